"""Designite and CK."""

from lintlake.ingest.reports.records import Finding

IMPLEMENTATION = (
    "Project Name,Package Name,Type Name,Method Name,"
    "Implementation Smell,Cause of the Smell,Method start line no\n"
)


def test_a_smell_has_a_method_and_no_line(read, samples):
    assert read(samples / "designite/ent-a-ImplementationSmells.csv").findings[1] == Finding(
        None,
        "Magic Number",
        message="The method contains a magic number: 1000",
        project="DJ",
        package="Designite.metrics",
        type_name="PackageMetrics",
        method="extractMetrics",
    )


def test_both_editions_spell_a_smell_alike(read, samples):
    for name in ("ent-a-DesignSmells", "oss-a-designCodeSmells"):
        rules = {finding.rule for finding in read(samples / f"designite/{name}.csv").findings}
        assert {rule for rule in rules if "dependent" in rule.lower()} == {"Cyclic-Dependent Modularization"}


def test_stray_quotes_and_commas_swallow_no_row(read):
    for causes in (['a, "b', 'c"'], ['a, "b', "c"], ['"a" and b', "c, d"]):
        report = read(IMPLEMENTATION + "".join(f"P,p,T,m,Long Statement,{cause},7\n" for cause in causes))
        assert [finding.message for finding in report.findings] == causes


def test_a_cut_smell_is_refused(refusal):
    assert "line 2 has 5 cells" in refusal(IMPLEMENTATION + "P,p,T,m,Long Sta")


def test_designite_metrics(read, samples):
    report = read(samples / "designite/oss-b-typeMetrics.csv")
    first = report.measures[0]
    assert (report.kind, report.listed_paths, first.type_name) == ("metrics", None, "InterfaceParent")
    assert (first.metrics["NC"], first.metrics["LCOM"]) == (2, None)
    assert read(samples / "designite/ent-a-TypeMetrics.csv").measures[0].path.endswith("/MethodMetrics.java")
    assert read(samples / "designite/oss-b-methodMetrics.csv").measures[0][4:] == (
        "foo",
        {"LOC": 13, "CC": 3, "PC": 0},
    )


def test_ck_metrics(read, samples):
    computer, office = read(samples / "ck/small-class.csv").measures
    assert (computer.package, computer.type_name, computer.metrics["wmc"]) == (
        "com.montpellier",
        "Computer",
        4,
    )
    assert (computer.metrics["tcc"], office.metrics["tcc"]) == (1, None)
    assert all(m.metrics["tcc"] != -1 for m in read(samples / "ck/windows-class.csv").measures)
    method = read(samples / "ck/small-method.csv").measures[0]
    assert (method.method, method.metrics["constructor"], method.metrics["line"]) == ("Computer/0", 1, 6)


def test_only_cks_last_row_may_be_cut(read, refusal):
    header, whole, cut = "file,class,type,cbo,wmc\n", "A.java,A,class,1,2\n", "B.java,B,class,1"
    report = read(header + whole + cut)
    assert (report.records, report.failures[0].path, len(report.warnings)) == (1, "B.java", 1)
    assert "line 2 has 4 cells" in refusal(f"{header}{cut}\n{whole}")
    assert "'x' is not a number" in refusal(f"{header}{whole}B.java,B,class,x,2\n")


def test_a_row_of_totals_is_not_a_type(refusal):
    assert "line 3 has no" in refusal("Project Name,Package Name,Type Name,LOC\nP,p,T,9\nTotal,,,9\n")
