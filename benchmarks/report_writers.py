"""Writes generated findings in the layouts of Checkstyle's and PMD's own reports."""

import json
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

_CHECKS = (
    ("whitespace.WhitespaceAround", "'{}' is not followed by whitespace."),
    ("coding.MagicNumber", "'{}' is a magic number."),
    ("FinalParameters", "Parameter {} should be final."),
    ("indentation.Indentation", "'{}' has incorrect indentation level 8, expected level should be 4."),
    ("javadoc.MissingJavadocMethod", "Missing a Javadoc comment."),
    ("sizes.LineLength", "Line is longer than 80 characters (found 93)."),
    ("blocks.NeedBraces", "'{}' construct must use '{{}}'s."),
    ("naming.LocalVariableName", "Name '{}' must match pattern '^[a-z][a-zA-Z0-9]*$'."),
    ("coding.HiddenField", "'{}' hides a field."),
    ("imports.UnusedImports", "Unused import - {}."),
)
_PMD_RULES = (
    ("MethodArgumentCouldBeFinal", "Parameter '{}' is not assigned and could be declared final"),
    ("CommentRequired", "Public method and constructor comments are required"),
    ("ShortVariable", "Avoid variables with short names like {}"),
    ("OnlyOneReturn", "A method should have only one exit point, and that should be its last statement"),
    ("ControlStatementBraces", "This statement should have braces"),
    ("UselessParentheses", "Useless parentheses around `{}`."),
    ("LocalVariableNamingConventions", "The local variable name '{}' doesn't match '[a-z][a-zA-Z0-9]*'"),
    ("UnusedLocalVariable", "Avoid unused local variables such as '{}'."),
    ("SystemPrintln", "Usage of System.out/err"),
    ("UnusedPrivateField", "Avoid unused private fields such as '{}'."),
)


class Hit(NamedTuple):
    line: int
    column: int
    word: str
    draw: int  # from 0 to 999; it picks the rule


class ReportWriter(NamedTuple):
    tool: str
    file_name: str
    head: str
    entry: Callable[[str, list[Hit]], str]
    separator: str
    tail: str

    @contextmanager
    def writing(self, path: Path) -> Iterator[Callable[[str, list[Hit]], None]]:
        """Yields a function that adds one source file's findings."""
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8", newline="") as report:
            report.write(self.head)
            separator = ""

            def add(source: str, hits: list[Hit]) -> None:
                nonlocal separator
                if entry := self.entry(source, hits):
                    report.write(separator + entry)
                    separator = self.separator

            yield add
            report.write(self.tail)


@cache
def _xml_message(template: str, word: str) -> str:
    return escape(template.format(word), {"'": "&apos;", '"': "&quot;"})


def _checkstyle_file(path: str, hits: list[Hit]) -> str:
    errors = []
    for line, column, word, draw in hits:
        check, message = _CHECKS[draw // 100]
        place = f'line="{line}"' if check == "sizes.LineLength" else f'line="{line}" column="{column}"'
        errors.append(
            f'<error {place} severity="warning" message="{_xml_message(message, word)}" '
            f'source="com.puppycrawl.tools.checkstyle.checks.{check}Check"/>\n'
        )
    return f'<file name="{path}">\n{"".join(errors)}</file>\n'


def _pmd_file(path: str, hits: list[Hit]) -> str:
    violations = []
    for line, column, word, draw in hits:
        rule, message = _PMD_RULES[draw // 100]
        method = ' method="solve"' if line > 5 else ""
        violations.append(
            f'<violation beginline="{line}" endline="{line}" begincolumn="{column}" '
            f'endcolumn="{column + len(word)}" rule="{rule}" ruleset="Code Style" class="Solution"{method} '
            f'externalInfoUrl="https://docs.pmd-code.org/pmd_rules_java.html#{rule.lower()}" priority="3">\n'
            f"{escape(message.format(word))}\n</violation>\n"
        )
    return f'<file name="{path}">\n{"".join(violations)}</file>\n' if hits else ""


def _sarif_result_template() -> str:
    region = {"startLine": "%d", "startColumn": "%d", "endLine": "%d", "endColumn": "%d"}
    place = {"physicalLocation": {"artifactLocation": {"uri": "file://%s"}, "region": region}}
    result = {"ruleId": "%s", "ruleIndex": "%d", "message": {"text": "%r"}, "locations": [place]}
    text = json.dumps(result, indent=2).replace('"%d"', "%d").replace('"%r"', "%s")
    return textwrap.indent(text, " " * 8)


_SARIF_RESULT = _sarif_result_template()
_SARIF_DRIVER = {
    "name": "PMD",
    "version": "7.19.0",
    "rules": [{"id": rule, "properties": {"priority": 3}} for rule, _ in _PMD_RULES],
}
_SARIF_HEAD, _SARIF_TAIL = json.dumps(
    {"version": "2.1.0", "runs": [{"tool": {"driver": _SARIF_DRIVER}, "results": [None]}]}, indent=2
).split("        null")


def _sarif_results(path: str, hits: list[Hit]) -> str:
    results = []
    for line, column, word, draw in hits:
        rule, message = _PMD_RULES[draw // 100]
        text = json.dumps(message.format(word))
        results.append(
            _SARIF_RESULT % (rule, draw // 100, text, path, line, column, line, column + len(word))
        )
    return ",\n".join(results)


_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_PMD_ROOT = '<pmd xmlns="http://pmd.sourceforge.net/report/2.0.0" version="7.19.0">\n'
_CHECKSTYLE_ROOT = '<checkstyle version="13.3.0">\n'

CHECKSTYLE_XML = ReportWriter(
    "checkstyle", "checkstyle.xml", _DECLARATION + _CHECKSTYLE_ROOT, _checkstyle_file, "", "</checkstyle>\n"
)
PMD_XML = ReportWriter("pmd", "pmd.xml", _DECLARATION + _PMD_ROOT, _pmd_file, "", "</pmd>\n")
SARIF = ReportWriter("pmd", "pmd.sarif", _SARIF_HEAD, _sarif_results, ",\n", _SARIF_TAIL)
WRITERS = {"Checkstyle XML": CHECKSTYLE_XML, "PMD XML": PMD_XML, "SARIF": SARIF}
