"""Flake8's text, and Ruff's, which imitates it. Without a sign of Ruff, such lines are Flake8's."""

import re

from lintlake.ingest.reports import ruff
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Log
from lintlake.ingest.reports.records import Finding, Report
from lintlake.study.analysers.ruff import SYNTAX_ERROR

_CODE = r"[A-Z]{1,5}\d{1,4}"
_DIAGNOSTIC = re.compile(
    rf"(?:(?P<code>{_CODE})|\[(?P<bracketed>{_CODE}|invalid-syntax)\]|invalid-syntax:|SyntaxError:)"
    r"(?P<fixable> \[\*\])?(?: (?P<message>.*))?"
)
# Ruff's default layout has the place on a line of its own, then the code in a numbered frame.
_ARROW = re.compile(r"--> (.+):(\d{1,9}):(\d{1,9})")
_FRAME = re.compile(r"\d*+ *+[|+-]")
_RUFF_TOTAL = re.compile(
    r"Found (\d{1,9}) errors?(?: \(\d+ fixed, (\d{1,9}) remaining\))?\.|All checks passed!"
)
_RUFF_RULES = ("RUF", "UP0", "PLC", "PLE", "PLR", "PLW", SYNTAX_ERROR)


def read_text(log: Log) -> list[Report]:
    lines = log.unclaimed()
    entries: list[Finding] = []
    totals: list[int] = []
    is_ruff = in_frame = False
    for at, line in enumerate(lines):
        place = line.location
        in_frame = in_frame and bool(line.text)
        if in_frame and _FRAME.match(line.text):
            pass
        elif at and (arrow := _ARROW.fullmatch(line.text)):
            if not (found := _DIAGNOSTIC.fullmatch(lines[at - 1].text)):
                continue
            entries.append(_finding(arrow[1], int(arrow[2]), int(arrow[3]), found))
            lines[at - 1].claimed = is_ruff = in_frame = True
        elif (
            place and (found := _DIAGNOSTIC.fullmatch(place.rest.lstrip())) and _is_python_linter(line, found)
        ):
            entries.append(_finding(place.path, place.line, place.column, found))
            is_ruff = is_ruff or bool(found["fixable"]) or entries[-1].rule.startswith(_RUFF_RULES)
            in_frame = True
        elif total := _RUFF_TOTAL.fullmatch(line.text):
            totals.append(int(total[2] or total[1] or 0))
        else:
            continue
        line.claimed = True
    if totals and sum(totals) != len(entries):
        raise DamageError(
            f"Ruff counted {sum(totals)} findings, but {len(entries)} can be read",
            "Run Ruff again with `--output-format json`.",
        )
    if not entries and not totals:
        return []
    no_files = "Ruff found no Python files" if not entries and "No Python files found" in log.text else None
    return [ruff.report("ruff" if is_ruff or totals else "flake8", "text", entries, no_files)]


def _is_python_linter(line: Line, found: re.Match[str]) -> bool:
    """Both write a column, except in the layout with the code in brackets."""
    return line.location is not None and (line.location.column is not None or bool(found["bracketed"]))


def _finding(path: str, line: int | None, column: int | None, found: re.Match[str]) -> Finding:
    rule = found["code"] or found["bracketed"] or SYNTAX_ERROR
    return Finding(path, rule, line or None, column or None, message=found["message"])
