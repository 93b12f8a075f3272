"""PMD, CPD, Checkstyle, SpotBugs and Sorald."""

import pytest

from lintlake.ingest.reports.records import Failure, Finding


def test_pmd_xml_fields(read, samples):
    report = read(samples / "pmd/generated.xml")
    message = "Avoid unused local variables such as 'foo'."
    assert report.findings[0] == Finding(
        "src/p/A.java",
        "UnusedLocalVariable",
        4,
        7,
        4,
        10,
        message,
        "3",
        package="p",
        type_name="A",
        method="f",
    )
    assert (report.version, report.listed_paths, report.column_unit) == ("7.19.0", None, "utf16")


def test_old_pmd_has_tab_stops_and_names_rules_that_did_not_run(read, samples):
    report = read(samples / "pmd/pmd6.3-error-configerror.xml")
    assert report.rules_not_run == ["LoosePackageCoupling", "NewRule"]
    assert report.column_unit == "tab8"


@pytest.mark.parametrize("line", ["A.java:3:\tAvoid short names: x", "A.java:3\tAvoid short names"])
def test_pmd_text_without_rule_names_cannot_be_counted(read, line):
    assert "rule name" in read(line).unusable


@pytest.mark.parametrize("path", ["C:\\My Code\\A.java", "subjects/llama3:8b/A.java", "é/A.java"])
def test_text_paths_keep_their_colons_and_spaces(read, path):
    assert read(f"{path}:3:\tShortVariable:\tAt B.java:9: x").findings[0][:3] == (path, "ShortVariable", 3)
    assert read(f"[WARN] {path}:3:5: At B.java:9: x [Regexp]").findings[0][:4] == (path, "Regexp", 3, 5)


@pytest.mark.parametrize(
    "last", ["src/B.java:4: what is this\n", "src/B.java:4", "src/A.j", "PMD Failure: p.B:4 Rule:X\n"]
)
def test_a_line_like_a_finding_is_never_dropped(refusal, last):
    assert "line 2 looks like a finding" in refusal(f"src/A.java:3:\tShortVariable:\tx\n{last}")


def test_pmd_csv_columns_are_read_by_name(read, refusal):
    report = read("Rule,End Line,File,Begin Column,Line,Priority\nNoPackage,4,A.java,7,3,2\n")
    assert report.findings == [Finding("A.java", "NoPackage", 3, 7, 4, severity="2")]
    assert "no column 'Rule'" in refusal("Problem,File,Line\n1,A.java,3\n")
    assert "line 2 has 2 cells" in refusal("Problem,File,Line,Rule\n1,A.java")
    assert "above the header" in refusal("1,A.java,3,X\nProblem,File,Line,Rule\n2,A.java,4,X\n")


def test_cpd_counts_duplications_and_keeps_occurrences(read, samples):
    report = read(samples / "cpd/cp1252.xml")
    assert (report.records, len(report.findings), len({f.key for f in report.findings})) == (10, 31, 10)
    assert report.listed_paths is None
    assert read(samples / "cpd/generated.xml").listed_paths == [
        "/project/src/p/A.java",
        "/project/src/p/Clean.java",
    ]


def test_cpd_text_is_not_fooled_by_the_code_it_quotes(read, refusal):
    heading = "Found a 3 line (50 tokens) duplication in the following files: \n"
    places = "Starting at line 1 of A.java\nStarting at line 7 of B.java\n"
    assert read(f"{heading}{places}\n{heading}{places}").records == 1
    assert read(f"{heading}{places}\na\nA.java:1: error: b\n[]\n" * 2).records == 2
    assert "ends within" in refusal(f"{heading}{places}\n")
    assert "occurrences" in refusal("lines,tokens,occurrences\n3,50,3,1,A.java,7,B.java\n")


@pytest.mark.parametrize(
    "prefix",
    [
        "[WARN] ",
        "[WARNING] ",
        "[INFO] [WARN] ",
        "[checkstyle] [WARN] ",
        "[ant:checkstyle] [WARN] ",
        "2031-01-02T03:04:05.678Z [\x1b[33mWARN\x1b[m] ",
    ],
)
def test_checkstyle_in_a_build_log(read, prefix):
    report = read(f"> Task :checkstyleMain\n{prefix}/a/B.java:2:5: Bad 'x[i]'. [MagicNumber]\nBUILD FAILED\n")
    assert report.findings == [
        Finding("/a/B.java", "MagicNumber", 2, 5, message="Bad 'x[i]'.", severity="warning")
    ]


def test_maven_repeats_checkstyles_findings(read):
    audit = "[INFO] Starting audit...\n[ERROR] /p/src/A.java:2:5: Magic. [MagicNumber]\nAudit done.\n"
    summary = "[ERROR] src/A.java:[2,5] (coding) MagicNumber: Magic.\n"
    assert read(audit + summary).records == 1
    assert read(summary).findings[0][:4] == ("src/A.java", "MagicNumber", 2, 5)
    assert "violationSeverity" in read(summary).warnings[0]
    assert "only counts" in read("[INFO] You have 0 Checkstyle violations.\n").unusable


def test_checkstyle_without_check_names_cannot_be_counted(read):
    report = read("Starting audit...\n/a/B.java:2:5: warning: Magic.\nAudit done.\n")
    assert (report.records, report.findings[0].severity) == (1, "warning")
    assert "check's name" in report.unusable
    assert read("Starting audit...\nAudit done.\n").unusable is None


def test_a_checkstyle_message_of_several_lines_is_one_finding(read):
    report = read("Starting audit...\n[WARN] B.java:2: First\nsecond [Regexp]\nAudit done.\n")
    assert [finding[:3] for finding in report.findings] == [("B.java", "Regexp", 2)]


def test_a_file_that_checkstyle_skipped_is_a_failure(read):
    report = read("[ERROR] B.java:1: Skipped. [TreeWalker]\n")
    assert (report.findings, report.failures) == ([], [Failure("B.java", "Skipped.")])


def test_an_unfinished_checkstyle_run_is_refused(refusal, runs):
    assert "haltOnException" in refusal(runs / "checkstyle-halted.txt")
    assert "cut off" in refusal(runs / "checkstyle-halted.xml")
    assert "no end" in refusal("Starting audit...\n[WARN] B.java:2: x [Regexp]\n")
    assert "counted 3 errors" in refusal("Checkstyle ends with 3 errors.\n")


def test_checkstyle_xml_names_clean_files_and_module_ids(read, samples):
    assert len(read(samples / "checkstyle/generated.xml").listed_paths) == 3
    ids = [(f.rule, f.module_id) for f in read(samples / "checkstyle/class-hash-id.xml").findings]
    assert ids == [("MethodName", None), ("MethodName", "twCheck")]
    assert read(samples / "checkstyle/entities.xml").findings[2].rule == "one.should.be.greater.than.two"


def test_spotbugs_takes_the_bugs_own_line_then_the_methods(read, samples):
    own = read(samples / "spotbugs/fb1.2-no-messages.xml").findings[0]
    assert (own.path, own.start_line) == ("hudson/plugins/warnings/WarningsResultBuilder.java", 25)
    report = read(samples / "spotbugs/fb2.0-missing-class.xml")
    assert (report.findings[0].start_line, report.findings[0].method) == (60, "parseValue")
    assert "com/sedsystems/core/lang/Pair.java" in report.listed_paths
    ranked = read(samples / "spotbugs/sb3.1-maven.xml").findings
    assert [(f.start_line, f.severity) for f in ranked] == [(286, "17"), (289, "17")]


def test_a_spotbugs_error_fails_the_class_it_names(read):
    report = read(
        "<BugCollection><Errors><Error><ErrorMessage>Exception analyzing p.A$1 using X</ErrorMessage></Error>"
        '</Errors><ClassStats class="p.A$1" sourceFile="A.java"/></BugCollection>'
    )
    assert [failure.path for failure in report.failures] == ["p/A.java"]


def test_sorald_mines_sonarqubes_rules(read, samples):
    report = read(samples / "sorald/mine-one-rule.json")
    assert (report.tool, report.producer) == ("sonarqube", "sorald")
    assert report.findings == [Finding("src/main/java/Main.java", "S1068", 2, 17, 2, 18)]


def test_sorald_repairs(read, refusal, samples):
    report = read(samples / "sorald/repair-with-crash.json")
    assert (report.tool, report.kind, len(report.warnings)) == ("sorald", "repairs", 1)
    assert report.repairs[0][1:] == ("S4973", 2163, 50, "performed")
    assert "lists 0" in refusal({"repairs": [{"ruleKey": "S1", "nbPerformedRepairs": 2}]})
