"""The lines that no reader claimed. Each is harmless, refuses the file, or is kept for linking to judge."""

import re

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports import ci, noise
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Log, Step

MEND = "If it is only a log line, remove it; otherwise save the report as XML, JSON or SARIF."

_FINDING = re.compile(
    r"\.[A-Za-z]\w{0,9}:\[?\d++[:,\]\t](?! \w+Warning: )"  # but not Python's own warnings
    r"|\.(?:java|py):\d*+(?: |\r?$)|\t-\t[A-Za-z]|PMD (?:Failure|Warning): "
    r"|::(?:error|warning|notice) [^\n]*file=|task\.logissue [^\n]*sourcepath="
    r"|(?<!\d)\d++:\d++:? ++[A-Z]{1,5}\d{3,4}\b|^[CRWEF]: *+\d++, *+\d++:",
    re.MULTILINE,
)
_TEXT_REPORT = re.compile(r"JUnit version \d|Found a \d+ line \(|\*{13} Module ")
_OTHER_REPORT = re.compile(
    r'<\?xml\s|<(?:violation|error|testcase) |"(?:ruleId|rule|message-?[iI]d|noqa_row|check_name)" ?:'
)
_FRAGMENT = re.compile(
    r'</[\w:-]+>|<[\w:-]+ [\w:]+=|"[\w-]+" ?:|^[ \t]*+[\[\]{},][\[\]{}, \t\r]*+$', re.MULTILINE
)
_TROUBLE = re.compile(r"(?i)\b(?:error|fail|exception|cannot|could not|unable|skip|timed? ?out|crash|abort)")
_POSITION_OR_CODE = re.compile(r"^\W*+(?:(?i:line) \d|\d++[:,)])|\b[A-Z]{1,5}\d{3,4}\b")


def opens_text_report(text: str) -> bool:
    """Whether XML or JSON after this text is only something that a text report quotes."""
    return bool(_FINDING.search(text) or _TEXT_REPORT.search(text))


def refuse_findings_around(text: str, syntax: str) -> None:
    """Log lines may surround XML or JSON. More findings, or pieces of another document, may not."""
    for pattern in (_FINDING, _TEXT_REPORT, _OTHER_REPORT, _FRAGMENT):
        for found in pattern.finditer(text):
            line = text[text.rfind("\n", 0, found.start()) + 1 :].partition("\n")[0].strip()
            if pattern is not _FINDING or not _is_harmless(line):
                raise DamageError(
                    f"a line outside its {syntax} looks like part of a report: {line[:120]!r}",
                    "Keep each report whole, in a file of its own.",
                )


def source_paths(text: str) -> list[str]:
    """The words of a line that could be source files. Installed libraries are nobody's solution."""
    paths = (path for path in noise.PATH.findall(text) if language_of(path))
    return [path for path in paths if not re.search(r"(?:site|dist)-packages|lib[/\\]python\d", path)]


def refuse_findings(log: Log) -> None:
    """In the steps of other programs, such as tests, only a study's files matter: see `naming_sources`."""
    steps = _analysers_steps(log) or log.steps
    suspects = [line for step in steps for line in step.unclaimed() if _looks_like_finding(line)]
    suspects += [line for line in log.unclaimed() if _OTHER_REPORT.search(line.text)]
    if _is_cut(log):
        suspects.append(log.lines[-1])
    if suspects:
        line = min(suspects, key=lambda suspect: suspect.number)
        raise DamageError(
            f"line {line.number} looks like a finding but cannot be read: {line.text[:120]!r}", MEND
        )


def refuse_unknown_layout(log: Log) -> None:
    """For a file that no reader knows, a closer cause than that."""
    refuse_findings(log)
    lines = [line for line in log.lines if line.text]
    if lines and all(source_paths(line.text) == [line.text] for line in lines):
        raise DamageError(
            "it lists only the names of files, as `flake8 --quiet` does",
            "If it is no report, move it away; otherwise run the tool again so that it lists its findings.",
        )


def naming_sources(log: Log) -> list[str]:
    """Lines that may be findings or failures in an unknown layout. Linking knows whose files they name."""
    found = {line.number: line for line in log.unclaimed() if _looks_like_finding(line)}
    for step in _analysers_steps(log):
        for line in step.lines:
            following = log.lines[line.number] if line.number < len(log.lines) else None
            if _needs_reading(line, following):
                found[line.number] = line
    return [f"line {n}: {line.text[:1000]}" for n, line in sorted(found.items()) if source_paths(line.text)]


def naming_trouble(log: Log) -> list[str]:
    """For the log around XML or JSON: the lines that say that something went wrong with a source file."""
    lines = [line for line in log.lines if not (line.is_command or _is_harmless(line.text))]
    troubled = filter(_is_trouble, lines)
    return [f"outside the document: {line.text[:1000]}" for line in troubled if source_paths(line.text)]


def _analysers_steps(log: Log) -> list[Step]:
    return [step for step in log.steps if step.tools or any(line.claimed for line in step.lines)]


def _looks_like_finding(line: Line) -> bool:
    return bool(_FINDING.search(line.text)) and not (line.is_command or _is_harmless(line.text))


def _is_harmless(text: str) -> bool:
    return noise.is_known(text) or noise.is_progress(text)


def _needs_reading(line: Line, following: Line | None) -> bool:
    if line.claimed or line.is_command or noise.is_known(line.text):
        return False
    if not noise.is_progress(line.text) or "[ERROR]" in line.tags:
        return True
    if following is None:  # the last line, without its end
        return bool(noise.PATH.fullmatch(line.text))
    return _is_message(following)  # then the file's name is its heading


def _is_message(line: Line) -> bool:
    if line.claimed or line.is_command or _is_harmless(line.text) or ci.exit_status(line.text) is not None:
        return False
    return bool(_POSITION_OR_CODE.search(line.text) or _is_trouble(line))


def _is_trouble(line: Line) -> bool:
    return bool(_TROUBLE.search(noise.PATH.sub("", line.tags + line.text)))


def _is_cut(log: Log) -> bool:
    """Whether the file ends within a path like the one on the line before."""
    last = log.lines[-1]
    if last.claimed or last.number == 1 or not last.text:
        return False
    before = log.lines[-2].location
    return before is not None and before.path.startswith(last.text[:8])
