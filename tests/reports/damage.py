"""Damages a real report as tools, terminals and people do, and finds what turned clean in silence."""

import json
import re
from contextlib import suppress

from lintlake.ingest.reports.registry import read_source
from lintlake.ingest.reports.unread import source_paths
from lintlake.study.errors import InputError
from lintlake.study.source import Source

LAYOUTS = [
    "{path}({line}): {rest}",
    "{path}, line {line}: {rest}",
    'File "{path}", line {line}: {rest}',
    "{path}|{line}|{rest}",
    "{rest} at {path}#L{line}",
    "{path}\n  {line}: {rest}",
    "{path}:{line} -- {rest}",
    "{path} {rest}",
]
ERRORS = [
    'Traceback (most recent call last):\n  File "/v/site-packages/tool/run.py", line 9, in main\nOSError: x',
    'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space',
    "Killed",
    "##[error]Process completed with exit code 137.",
    "ERROR: Job failed: execution took longer than 1h0m0s seconds",
]
_PLACE = re.compile(r"(?P<path>[^\s:=]+\.(?:java|py))[:(](?P<line>\d+)[\d:)]*\s*(?P<rest>.*)")


def changed_layout(text, chance):
    """Every line about one file is written in another way."""
    lines = text.split("\n")
    paths = sorted({path for line in lines for path in source_paths(line)})
    path, layout = chance.choice(paths or [""]), chance.choice(LAYOUTS)

    def rewrite(line):
        found = _PLACE.search(line)
        if found and found["path"].endswith(path):
            return line[: found.start()] + layout.format(**found.groupdict())
        return re.sub(r"[,;]", " ", line) if path and path in line else line

    return "\n".join(map(rewrite, lines))


def cut_within_a_line(text, chance):
    at = chance.randrange(1, len(text))
    return cut_within_a_line(text, chance) if {text[at - 1], text[at]} & {"\r", "\n"} else text[:at]


def cut_at_a_line_end(text, chance):
    lines = text.splitlines(keepends=True)
    return "".join(lines[: chance.randint(1, len(lines))])


def renamed_element(text, chance):
    """An element, an attribute, a key or a column is renamed, everywhere or from some point on."""
    names = re.findall(r'<(\w+)[ >]| (\w+)="|"(\w+)" ?:', text) or re.findall(
        r"(\w+)", text.partition("\n")[0]
    )
    name = chance.choice(sorted({"".join(groups) for groups in names}) or ["none"])
    start = chance.choice([0, 0, text.find(f"<{name}", chance.randrange(len(text)))])
    return text[:start] + re.sub(rf'(?<![^<\s/",;]){name}(?=[\s>=",;/])(?!/\w)', f"{name}X", text[start:])


def added_error(text, chance):
    """The tool stops early and says so: in its document where it has a way to, or else on the console."""
    with suppress(ValueError, KeyError, TypeError):
        document = json.loads(text)
        if "pmdVersion" in document:
            lost = document["files"].pop()
            document["processingErrors"] = [{"filename": lost["filename"], "message": "StackOverflowError"}]
        else:
            document["runs"][0] |= {"results": [], "invocations": [{"executionSuccessful": False}]}
        return json.dumps(document)
    return f"{cut_at_a_line_end(text, chance).rstrip()}\n{chance.choice(ERRORS)}\n"


DAMAGES = [changed_layout, cut_within_a_line, cut_at_a_line_end, renamed_element, added_error]


def read(text):
    """No reports for a file that is refused."""
    try:
        return read_source(Source("report", text.encode()))
    except InputError:
        return []


def flagged(reports):
    """The files or types that have a finding or do not compile, and whether a test failed."""
    places = set()
    for report in reports:
        places |= {f.path or f.type_name for f in report.findings if f.state == "open"}
        if report.kind == "compile":
            places |= {failure.path for failure in report.failures}
        if any(test.outcome in ("failed", "error") or test.exception == "NotRun" for test in report.tests):
            places.add("the tests")
    return places


def silently_clean(before, after):
    """What had a finding, and now passes for clean with no refusal, note or unmatched finding to show it."""
    vouching = [report for report in after if report.kind in ("findings", "compile") or report.tests]
    if not vouching or any(_shows_damage(report, before) for report in after):
        return set()
    # A finding whose place is damaged matches nothing, and the audit lists it.
    if flagged(after) - flagged(before):
        return set()
    lost = flagged(before) - flagged(after) - {f.path for report in after for f in report.failures}
    named = [path for report in after for line in report.unread_lines for path in source_paths(line)]
    return {path for path in lost - {None} if not any(path.endswith(name) for name in named)}


def _shows_damage(report, before):
    is_short = report.paging and len(report.findings) < report.paging.total
    has_failed = any(failure.path is None for failure in report.failures)
    has_new_note = set(report.warnings) - {warning for old in before for warning in old.warnings}
    return report.unusable or is_short or has_failed or has_new_note
