"""The diagnostics of javac, alone or as Ant, Gradle and Maven pass them on. Warnings are not errors."""

import re
from collections import Counter, defaultdict

from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Log
from lintlake.ingest.reports.records import Failure, Report

# English, German, Japanese and Chinese are all that javac speaks.
_ERROR = re.compile(r" ?(?:error|Fehler|エラー|错误): ?(.*)")
_WARNING = re.compile(r" ?(?:warning|Warnung|警告):")
_TOTAL = re.compile(r"(\d{1,9}) (?:errors?|Fehler|个错误)|エラー(\d{1,9})個")
_WARNING_TOTAL = re.compile(r"\d+ (?:warnings?|Warnung(?:en)?|个警告)|警告\d+個")
_NO_ERROR = re.compile(r"\d+ warnings?|Note: .*(?:uses? unchecked or unsafe operations|a deprecated API)\.")
_MAVEN = re.compile(r"(.+?\.java):\[(\d{1,9})(?:,\d+)?\] (?:error: )?(.*)")
_SYMBOL = re.compile(r"(?:[Ss]ymbol|シンボル|符号) *: *(.+)")
_FAILED_RUN = re.compile(
    r"(?:(?:error|javac): (?=file not found|invalid flag|no source files|invalid \w+ release)"
    r"|(?=An exception has occurred in the compiler|The system is out of resources))(.*)"
)


def read_text(log: Log) -> list[Report]:
    lines = log.unclaimed()
    # Maven and Gradle list the errors again when they give up.
    listings: list[list[Failure]] = [[]]
    symbols: dict[Failure, list[str]] = defaultdict(list)  # in the order of equal errors
    without_file: list[Failure] = []
    totals = [0]  # of each listing
    recognised = has_warning = False
    for at, line in enumerate(lines):
        if line.claimed:
            continue
        place = line.location if line.location and line.location.path.endswith(".java") else None
        if place and ((error := _ERROR.fullmatch(place.rest)) or _WARNING.match(place.rest)):
            if error:
                listings[-1].append(Failure(place.path, error[1], place.line))
            else:
                has_warning = True
            _claim_excerpt(lines[at + 1 : at + 3])
        elif line.tags and (found := _MAVEN.fullmatch(line.text)):
            if "[ERROR]" in line.tags and not _WARNING.match(found[3]):
                listings[-1].append(Failure(found[1], found[3], int(found[2]) or None))
        elif listings[-1] and (symbol := _SYMBOL.fullmatch(line.text)):
            symbols[listings[-1][-1]].append(symbol[1])
        elif cause := _FAILED_RUN.fullmatch(line.text):
            failed_run = Failure(None, cause[1])
            return [Report(tool="javac", format="text", kind="compile", records=1, failures=[failed_run])]
        elif error := _ERROR.fullmatch(line.text):
            without_file.append(Failure(None, error[1]))
            continue
        elif total := _TOTAL.fullmatch(line.text):
            totals[-1] += int(total[1] or total[2])
            continue
        elif line.text.startswith(("Failed to execute goal", "* What went wrong")):
            listings.append([])
            totals.append(0)
            continue
        elif not _NO_ERROR.fullmatch(line.text):
            continue
        line.claimed = recognised = True
    failures = _listed_once(listings)
    stated = max(totals)
    # Any tool may write `error: ...`; it is javac's where javac's total includes it.
    if without_file and stated == len(failures) + len(without_file):
        failures, recognised = failures + without_file, True
    if not recognised:
        return []
    if stated > len(failures):
        raise DamageError(f"javac counted {stated} errors, but {len(failures)} can be read")
    warnings = []
    if "only showing the first" in log.text:
        warnings.append(
            "javac stopped listing errors, so other files may not compile either; raise -Xmaxerrs"
        )
    elif failures and not stated and len(listings) == 1:
        warnings.append("javac's count of errors is missing, so the output may be cut off")
    elif has_warning and not stated and not any(_WARNING_TOTAL.fullmatch(line.text) for line in lines):
        warnings.append("javac's count of warnings is missing, so the output may be cut off")
    return [
        Report(
            tool="javac",
            format="text",
            kind="compile",
            records=len(failures),
            failures=failures,
            warnings=warnings,
            missing_symbols=[symbols[failure].pop(0) if symbols[failure] else None for failure in failures],
        )
    ]


def _claim_excerpt(following: list[Line]) -> None:
    """A line of code and a caret under it. The code may look like anything."""
    if len(following) == 2 and following[1].text == "^":
        following[0].claimed = following[1].claimed = True


def _listed_once(listings: list[list[Failure]]) -> list[Failure]:
    """Equal errors within one listing are distinct; across listings they are repeats."""
    most: Counter[Failure] = Counter()
    for listing in listings:
        most |= Counter(listing)
    return list(most.elements())
