"""Compare lintlake's Java measures with PMD's own, on every solution in a file of samples.

    python benchmarks/pmd_agreement.py samples.jsonl --pmd "pmd"

Complexity comes from PMD's two rules with their thresholds at 1. PMD has no measure like `loc`
(LINES_OF_CODE includes comments and blank lines; NCSS counts statements), so `loc` is compared with the
lines on which a node of PMD's syntax tree begins or ends. Those leave out a line that holds only tokens
from the middle of a node, such as a lone `else`.
"""

import argparse
import json
import re
import shlex
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lintlake.analysis.code_metrics import measure
from lintlake.analysis.complexity.java import java_structure
from lintlake.analysis.languages.java import JAVA
from lintlake.analysis.syntax import source_bytes
from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.registry import read_answers

RULESET = """<?xml version="1.0"?>
<ruleset name="agreement" xmlns="http://pmd.sourceforge.net/ruleset/2.0.0">
  <description>Report every method's complexity.</description>
  <rule ref="category/java/design.xml/CyclomaticComplexity">
    <properties>
      <property name="methodReportLevel" value="1"/>
      <property name="classReportLevel" value="600"/>
    </properties>
  </rule>
  <rule ref="category/java/design.xml/CognitiveComplexity">
    <properties><property name="reportLevel" value="1"/></properties>
  </rule>
  <rule name="NodeLines" language="java" message="A node begins or ends here."
        class="net.sourceforge.pmd.lang.rule.xpath.XPathRule">
    <properties><property name="xpath"><value>
      let $nodes := /*//*[not(self::ModifierList)] return (
        for $line in distinct-values($nodes ! pmd:startLine(.)) return $nodes[pmd:startLine(.) = $line][1],
        for $line in distinct-values($nodes ! pmd:endLine(.)) return $nodes[pmd:endLine(.) = $line][1]
      )
    </value></property></properties>
  </rule>
</ruleset>
"""
METHOD_VALUE = re.compile(r"The (?:method|constructor) .* has a (cyclomatic|cognitive) complexity of (\d+)")
COMPLEXITIES = ("cyclomatic", "cognitive")


@dataclass
class PmdValues:
    """One file's values. A method is known by the line of its name."""

    methods: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    lines: set[int] = field(default_factory=set)
    parses: bool = True


def run_pmd(pmd: list[str], programs: list[str]) -> tuple[list[PmdValues], str]:
    with tempfile.TemporaryDirectory() as name:
        code, ruleset, output = (Path(name, part) for part in ("code", "ruleset.xml", "pmd.json"))
        code.mkdir()
        for number, program in enumerate(programs):
            (code / f"{number}.java").write_bytes(program.encode())
        ruleset.write_text(RULESET, encoding="utf-8")
        options = ["-d", code, "-R", ruleset, "-f", "json", "-r", output, "--encoding", "UTF-8"]
        flags = ["--no-progress", "--no-cache", "--no-fail-on-violation", "--no-fail-on-error"]
        done = subprocess.run([*pmd, "check", *options, *flags], capture_output=True, text=True, check=False)
        if done.returncode:
            raise SystemExit(f"PMD failed:\n{done.stderr[-2000:]}")
        report = json.loads(output.read_text(encoding="utf-8"))
    values = [PmdValues() for _ in programs]
    for error in report["processingErrors"]:
        values[int(Path(error["filename"]).stem)].parses = False
    for file in report["files"]:
        own = values[int(Path(file["filename"]).stem)]
        for violation in file["violations"]:
            if violation["rule"] == "NodeLines":
                own.lines |= {violation["beginline"], violation["endline"]}
            elif found := METHOD_VALUE.match(violation["description"]):
                own.methods[found[1]][violation["beginline"]] += int(found[2])
    return values, report["pmdVersion"]


def comparisons(program: str, pmd: PmdValues) -> Iterator[tuple[str, object, object]]:
    """What is compared, lintlake's value and PMD's."""
    metrics = measure(program, "java")
    yield "parses, per file", metrics.parses, pmd.parses
    if not (metrics.parses and pmd.parses):
        return
    yield "loc, per file", metrics.loc, len(pmd.lines)
    functions, data = java_structure(JAVA.parse(program)).functions, source_bytes(program)
    for name in COMPLEXITIES:
        yield f"{name}, per file", getattr(metrics, name), pmd.methods[name].total()
        ours: Counter[int] = Counter()
        for function in functions:
            ours[data.count(b"\n", 0, function.start_byte) + 1] += getattr(function, name)
        for line in ours.keys() | pmd.methods[name].keys():
            yield f"{name}, per method", ours[line], pmd.methods[name][line]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--pmd", default="pmd", help="the command that starts PMD 7")
    arguments = parser.parse_args()
    files = [
        (answer.task_id, file.code)
        for answer in read_answers(arguments.samples, AnswerContext(language="java"))
        for file in answer.files
        if file.name.endswith(".java") and JAVA.has_code(file.code)
    ]
    values, version = run_pmd(shlex.split(arguments.pmd), [code for _, code in files])
    compared, agreed = Counter[str](), Counter[str]()
    for (task_id, code), pmd in zip(files, values, strict=True):
        for what, ours, theirs in comparisons(code, pmd):
            compared[what] += 1
            agreed[what] += ours == theirs
            if ours != theirs:
                print(f"{task_id}: {what}: lintlake {ours}, PMD {theirs}")
    print(f"\nAgreement with PMD {version} on {len(files):,} files that have code")
    for what, count in sorted(compared.items()):
        print(f"{what:24} {agreed[what]:>7,} of {count:>7,}  {agreed[what] / count:.2%}")


if __name__ == "__main__":
    main()
