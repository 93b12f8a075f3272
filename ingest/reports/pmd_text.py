"""PMD's text output, alone or as Maven and Gradle print it. Their totals must agree with what is listed."""

import re

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports import pmd
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Log
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.study.analysers.descriptor import UNNAMED_RULE

_MEND = "Use PMD's XML report, which Maven writes to target/pmd.xml."
# Copying from a terminal turns the tabs into spaces.
_NAMED_VIOLATION = re.compile(r"(?:\t| {2,})([\w.$-]+):(?:\t| {2,}|$)(.*)")
_PROBLEM = re.compile(r"([^\t]+)\t-\t([A-Za-z][^\t ]*(?: |Exception|Error)[^\t]*)$")  # not a row of a table
_SUPPRESSION = re.compile(r"\w+ rule violation suppressed by ")
_MAVEN_VIOLATION = re.compile(r"PMD (?:Failure|Warning): (.+?):(\d{1,9}) Rule:(\S+) Priority:(\d) ?(.*)")
_MAVEN_PROBLEM = re.compile(
    r"(.+?\.\w+): ((?:PMD|Parse|Lex|FileAnalysis|Semantic)Exception: .*|Error while .*)"
)
_TOTAL = re.compile(
    r"Found (\d{1,9}) violations?\.|(?:> )?(\d{1,9}) PMD rule violations were found"
    r"|.*(?:You have|PMD \S+ has found) (\d{1,9}) "
    r"(?:PMD violation|(?:violation|warning)(?=.*pmd\.xml|s?\.?$))"
    r"(?:s? and (\d{1,9}) warning)?"
)
_ERROR_TOTAL = re.compile(
    r"(?:An|(\d{1,9})) errors? occurred while executing PMD"
    r"|There (?:are|were) (\d{1,9}) (?:PMD )?processing error"
)


def read_text(log: Log) -> list[Report]:
    lines = log.unclaimed()
    found = {line.number: finding for line in lines if (finding := _finding(line))}
    failures, rules_not_run = [], []
    recognised = False
    for line in lines:
        # Maven logs errors even where it lists no violation, so they alone are no report.
        maven_problem = _MAVEN_PROBLEM.fullmatch(line.text) if found else None
        if line.number not in found and (problem := _PROBLEM.match(line.text) or maven_problem):
            # A misconfigured rule stands where a failure has its path.
            if re.fullmatch(r"\w+", problem[1]):
                rules_not_run.append(problem[1])
            else:
                failures.append(Failure(problem[1], problem[2]))
        elif line.text == "No problems found!" or _SUPPRESSION.match(line.text):
            line.claim_as_mark()
        elif line.number not in found:
            continue
        line.claimed = recognised = True
    if not recognised:
        return []
    stated = _checked_total(log, len(found), len(failures) + len(rules_not_run))
    repeats = _repeated_by_maven(log)
    # One finding twice can be two findings on a line, so only a total decides that.
    if stated == len(found) - len(repeats) or (not stated and len({line.text for line in repeats}) > 1):
        for line in repeats:
            del found[line.number]
    return [pmd.report("text", None, list(found.values()), failures, rules_not_run)]


def _repeated_by_maven(log: Log) -> list[Line]:
    """With both `verbose` and `printFailingErrors`, Maven lists its failures twice."""
    repeats = []
    for step in log.steps:
        lines = [line for line in step.lines if line.claimed and line.text.startswith("PMD Failure: ")]
        half = len(lines) // 2
        if [line.text for line in lines[:half]] == [line.text for line in lines[half:]]:
            repeats += lines[half:]
    return repeats


def _finding(line: Line) -> Finding | None:
    place = line.location
    if place and (named := _NAMED_VIOLATION.match(place.rest)):
        return Finding(place.path, named[1], place.line, message=named[2].strip() or None)
    if place and place.rest.startswith("\t"):
        return Finding(place.path, UNNAMED_RULE, place.line, message=place.rest.strip())
    if not (found := _MAVEN_VIOLATION.fullmatch(line.text)):
        return None
    # Maven adds a full stop, and names the class where there is one.
    where, message = found[1], found[5].removesuffix(".") or None
    finding = Finding(where, found[3], int(found[2]) or None, message=message, severity=found[4])
    package, _, type_name = where.rpartition(".")
    if "/" in where or "\\" in where or (type_name.islower() and language_of(where)):
        return finding
    return finding._replace(path=None, package=package or None, type_name=type_name)


def _checked_total(log: Log, findings: int, errors: int) -> int:
    stated = 0
    for line in log.unclaimed():
        if total := _TOTAL.match(line.text):
            count = sum(int(number) for number in total.groups() if number)
            # Each module of a build has its own total, and Maven may repeat the last one as it gives up.
            stated = max(stated, count) if line.text.startswith("Failed to execute") else stated + count
            if stated > findings:
                raise DamageError(
                    f"PMD counted {stated} violations by {line}, but {findings} can be read", _MEND
                )
            line.claim_as_mark()
        elif (total := _ERROR_TOTAL.match(line.text)) and int(total[1] or total[2] or 1) > errors:
            raise DamageError(f"PMD counted more errors at {line} than the {errors} that can be read", _MEND)
    return stated
