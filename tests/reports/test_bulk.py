"""A bulk reader gives exactly what the general reader gives, or hands the file to it."""

import gzip
import json
import random

import pytest
from reports.bulk_comparison import taken_in_bulk
from reports.fuzz import VALUES, mutated

from lintlake.warehouse.build import ingest_study
from support import JAVA, checkstyle_xml, rows, write

USUAL = ["a", "x y", "é", "日本", "😀", "'", "=", " ", "\xa0", "\x85", "\u2028", "/", "--", "]]", " line="]
USUAL += ["&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&#10;", "&#x9;", "&#13;", "&#233;", "&amp;#38;"]
ODD = ["\t", "\n", "\r\n", "\r", ">", "<", "&", '"', "\x01", "\x1f", "\ufffe", "&#0;", "&#x1F600;", "&nbsp;"]
ODD += ["&#xD800;", "&#1;", "<!-- c -->", "<![CDATA[x]]>", "]]>", "</file>", '<file name="b">']
BETWEEN = [
    *("<!--", "-->", "<![CDATA[", "]]>", "<?pi ", "?>", "text", "<group>", "</group>", '<file name="c"/>'),
    '<!-- <file name="d"><error source="A"/><violation rule="A"></violation></file> -->',
    '<file name="e"><exception><![CDATA[Trace\n at x]]></exception></file>',
    '<error filename="f" msg="ParseException"/><configerror rule="R" msg="m"/>',
    '<suppressedviolation filename="g" msg="m"/>',
]
SOURCES = ["a.b.MagicNumberCheck", "a.b.RightCurlyCheck#Same", "LeftCurlyEol", "E501", "a.b.TreeWalker"]


class Writer:
    """Writes reports as the tools do, but departs from that at each choice with the chance `oddness`."""

    def __init__(self, seed, oddness):
        self.chance, self.oddness = random.Random(seed), oddness

    def pick(self, usual, odd):
        return self.chance.choice(odd if self.chance.random() < self.oddness else usual)

    def some(self, make, most=4):
        return [make() for _ in range(self.chance.randint(0, most))]

    def text(self):
        return "".join(self.some(lambda: self.pick(USUAL, ODD)))

    def number(self):
        return self.pick(["0", "1", "007", "80", "999999999"], ["-1", "", " 3", "1.0", "9" * 10, "٣", "x"])

    def attributes(self, required, **values):
        kept = [item for item in values.items() if item[0] == required or self.chance.random() < 0.8]
        kept = self.pick([kept], [kept[::-1], kept + kept[:1], [*kept, ("extra", "1")], kept[:-1]])
        return "".join(self.pick([' {}="{}"'], [" {}='{}'", '\n{} = "{}"']).format(*item) for item in kept)

    def error(self):
        own = {"line": self.number(), "column": self.number(), "severity": self.pick(["info"], ["ERROR", ""])}
        source = self.pick(SOURCES, ["", "unnamed", " A ", "é"])
        end = self.pick(["/>", " />"], ["></error>", ">"])
        return f"<error{self.attributes('source', **own, message=self.text(), source=source)}{end}"

    def violation(self):
        own = {name: self.number() for name in ("beginline", "endline", "begincolumn", "endcolumn")}
        own["rule"] = self.pick(["NoPackage", "Checker"], ["", "unnamed", "A B"])
        own |= {name: self.text() for name in ("ruleset", "package", "class", "method", "variable")}
        content = self.chance.choice(["", "\n", "\r\n", "\r"]).join(self.some(self.text))
        return f"<violation{self.attributes('rule', **own, priority=self.number())}>{content}</violation>"

    def xml(self, root, finding):
        def gap():
            return self.pick(["", "\n", "\r\n  "], BETWEEN)

        def file():
            name = self.pick(["A.java", "C:\\b c\\B.java", f"d{self.text()}"], ["", " "])
            return f'<file name="{name}">{"".join(self.some(lambda: gap() + finding()))}</file>{gap()}'

        before = self.pick(
            ["", "\ufeff", '<?xml version="1.0" encoding="ISO-8859-1"?>\n', "[INFO] Starting\n"],
            [file(), f'<!DOCTYPE {root} [<!ATTLIST error column CDATA "9">]>', "A.java:1:\tR:\tm\n"],
        )
        end = self.pick([f"</{root}>\n"], ["", f"</{root}>{file()}", f"</{root}><{root}/>"])
        text = f'{before}<{root} version="6.1">{"".join(self.some(file, 8))}{end}'
        return text.encode(self.pick(["utf-8"], ["cp1252", "utf-16"]), errors="replace")

    def checkstyle(self):
        return self.xml("checkstyle", self.error)

    def pmd(self):
        return self.xml("pmd", self.violation)

    def members(self, **choices):
        """Of a JSON object. None stands for an absent one."""
        picked = {name: self.pick(usual, VALUES) for name, usual in choices.items()}
        return {name: value for name, value in picked.items() if value is not None}

    def location(self):
        artifact = self.members(uri=["A.java", "file:///b%20c/B.java"], uriBaseId=[None, "SRC"])
        region = self.members(startLine=[1, 2, 7, "3"], startColumn=[None, 0, 1, 4], endLine=[None, 9])
        place = self.members(artifactLocation=[artifact, artifact, {"index": 0}], region=[region])
        return self.members(physicalLocation=[place])

    def result(self):
        message = self.members(text=[self.text(), " m {0} "], id=[None, "m"], arguments=[None, None, ["x"]])
        return self.members(
            ruleId=["R0", "R1", "a.b.TreeWalker", "E999"],
            ruleIndex=[None, 0, 1],
            level=[None, "note"],
            message=[message],
            locations=[[self.location()]] * 5 + [self.some(self.location)],
            suppressions=[None] * 9 + [[{}]],
            kind=[None] * 9 + ["pass"],
        )

    def sarif(self):
        rules = [{"id": f"R{n}", "properties": {"priority": n + 1}} for n in range(2)]
        name = self.chance.choice(["PMD", "Checkstyle", "ruff", "Other"])
        run = self.members(
            originalUriBaseIds=[{"SRC": {"uri": "file:///src/"}}],
            artifacts=[[{"location": {"uri": "C.java"}}]],
            tool=[{"driver": {"name": name, "rules": rules}}],
        )
        results = {"results": self.some(self.result, 20)}
        run = self.pick([run | results, results | run], [{"properties": {"results": []}} | run | results])
        log = {"version": self.pick(["2.1.0"], ["1.0"]), "runs": self.pick([[run]], [[run, run]])}
        return (json.dumps(log, indent=self.chance.choice([None, 1])) * self.pick([1], [2])).encode()


def saved(folder, contents):
    files = {str(number): content for number, content in enumerate(contents)}
    write(folder, files)
    return [folder / name for name in files]


@pytest.mark.parametrize("form", ["checkstyle", "pmd", "sarif"])
class TestGeneratedReports:
    def test_as_the_tools_write_them_they_are_all_taken(self, tmp_path, form):
        paths = saved(tmp_path, [getattr(Writer(seed, 0), form)() for seed in range(60)])
        assert taken_in_bulk(paths) == paths
        assert taken_in_bulk(paths, chunk_bytes=4000) == paths

    def test_odd_ones_are_read_exactly_or_handed_back(self, tmp_path, form):
        reports = [getattr(Writer(seed, 0.003 * (1 + seed % 8)), form)() for seed in range(400)]
        assert 40 < len(taken_in_bulk(saved(tmp_path, reports), chunk_bytes=1500)) < 360


@pytest.mark.parametrize("name", ["checkstyle.xml", "pmd.xml", "checkstyle.sarif"])
def test_a_real_report_is_taken_and_its_damaged_copies_agree(runs, tmp_path, name):
    data, chance = (runs / name).read_bytes(), random.Random(0)
    paths = saved(tmp_path, [data, gzip.compress(data), *(mutated(data, chance) for _ in range(150))])
    taken = taken_in_bulk(paths, chunk_bytes=5000)
    assert taken[:2] == paths[:2]
    assert 10 < len(taken) < 140


def test_other_peoples_reports_agree(samples):
    assert len(taken_in_bulk(sorted(path for path in samples.rglob("*") if path.is_file()))) > 10


def test_findings_stored_before_a_file_is_handed_back_are_not_counted_twice(tmp_path):
    report = checkstyle_xml({f"t{n}.java": [("MagicNumber", 2, 1)] for n in (1, 2)})
    odd = 'message="a\tb"'.join(report.rsplit('message="found"', 1))
    write(tmp_path / "subjects/a", {"code/t1.java": JAVA, "code/t2.java": JAVA, "reports/cs.xml": odd})
    ingest_study(tmp_path, tmp_path / "warehouse.duckdb")
    assert rows(tmp_path, "select message from raw.findings order by position") == [("found",), ("a b",)]


def test_a_sarif_log_of_several_batches_is_stored_whole_and_in_order(tmp_path):
    def result(line):
        place = {"artifactLocation": {"uri": "t1.java"}, "region": {"startLine": line}}
        return {"ruleId": "R", "message": {"text": "m"}, "locations": [{"physicalLocation": place}]}

    run = {"tool": {"driver": {"name": "Other"}}, "results": [result(line) for line in range(1, 60_001)]}
    log = json.dumps({"version": "2.1.0", "runs": [run]})
    write(tmp_path / "subjects/a", {"code/t1.java": JAVA, "reports/a.sarif": log})
    ingest_study(tmp_path, tmp_path / "warehouse.duckdb")
    assert rows(tmp_path, "select count(*), bool_and(start_line = position + 1) from raw.findings") == [
        (60_000, True)
    ]


def test_what_looks_like_the_next_sarif_result_within_one_is_not_taken_for_it(tmp_path):
    def result(line):
        place = {"artifactLocation": {"uri": "t1.java"}, "region": {"startLine": line}}
        notes = [{"message": {"text": '}, {"message"'}}] * 9
        found = {"message": {"text": "m"}, "ruleId": "R", "locations": [{"physicalLocation": place}]}
        return found | {"relatedLocations": notes}

    run = {"tool": {"driver": {"name": "Other"}}, "results": [result(line) for line in range(1, 2001)]}
    log = json.dumps({"version": "2.1.0", "runs": [run]})
    write(tmp_path / "subjects/a", {"code/t1.java": JAVA, "reports/a.sarif": log})
    ingest_study(tmp_path, tmp_path / "warehouse.duckdb")
    assert rows(tmp_path, "select start_line from raw.findings order by position") == [
        (line,) for line in range(1, 2001)
    ]
