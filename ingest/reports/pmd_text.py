"""PMD's text output."""

import re

from lintlake.ingest.reports import pmd
from lintlake.ingest.reports.log import Log
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.study.analysers.descriptor import UNNAMED_RULE

# Copying from a terminal turns the tabs into spaces.
_NAMED_VIOLATION = re.compile(r"(?:\t| {2,})([\w.$-]+):(?:\t| {2,}|$)(.*)")
_PROBLEM = re.compile(r"([^\t]+)\t-\t([A-Za-z][^\t ]*(?: |Exception|Error)[^\t]*)$")  # not a row of a table
_SUPPRESSION = re.compile(r"\w+ rule violation suppressed by ")


def read_text(log: Log) -> list[Report]:
    findings, failures, rules_not_run = [], [], []
    recognised = False
    for line in log.unclaimed():
        place = line.location
        if place and (named := _NAMED_VIOLATION.match(place.rest)):
            findings.append(Finding(place.path, named[1], place.line, message=named[2].strip() or None))
        elif place and place.rest.startswith("\t"):
            findings.append(Finding(place.path, UNNAMED_RULE, place.line, message=place.rest.strip()))
        elif problem := _PROBLEM.match(line.text):
            # A misconfigured rule stands where a failure has its path.
            if re.fullmatch(r"\w+", problem[1]):
                rules_not_run.append(problem[1])
            else:
                failures.append(Failure(problem[1], problem[2]))
        elif line.text != "No problems found!" and not _SUPPRESSION.match(line.text):
            continue
        line.claimed = recognised = True
    return [pmd.report("text", None, findings, failures, rules_not_run)] if recognised else []
