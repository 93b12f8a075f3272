"""Signs in a log that an analyser did not finish, or that it found more than was read."""

import re

from lintlake.ingest.reports import ci
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Log, Step

_MEND = "Run the tool again, and save the output of a run that finishes."
_TRACE = re.compile(
    r"Traceback \(most recent call last\)|Exception in thread |(?:Caused by: )?java\.lang\.\w+Error"
)
_OWN_FRAME = re.compile(
    rf"(?:File |at ).*[/\\.](?:{ci.ANALYSER}|astroid|pyflakes|pycodestyle)[/\\.\"]", re.IGNORECASE
)
_STOPPED = re.compile(
    r"(?:.*: line \d+: +\d+ )?(?:Killed|Terminated|Aborted|Segmentation fault|Bus error)"
    r"(?: {2,}| \(|: \d| by |$)"
    r"|\^C|KeyboardInterrupt|MemoryError|RecursionError|Fatal Python error|\.\.\. stopped$"
    r"|# (?:A fatal error has been detected|There is insufficient memory)"
    r"|ruff failed|(?:error: )?Ruff crashed|thread .* panicked at|There was a critical error during execution"
    r"|Failed to execute goal \S*maven-pmd-plugin(?!.*(?:You have|has found) \d)"
    rf"|.*\b(?:{ci.ANALYSER}): (?:command not found|not found|error: )"
    rf"|.*No module named '?(?:{ci.ANALYSER})\b"
    r"|.*Argument list too long|xargs: .*(?:terminated|aborting)"
    r"|The operation was canceled|The runner has received a shutdown"
    r"|.* has (?:timed out|exceeded the maximum)"
    r"|ERROR: Job failed: (?:execution took longer|canceled)|Job's log exceeded limit|Build timed out"
    r"|Build was aborted|Sending interrupt signal|This step has been truncated"
)
_XARGS = 123  # its status where any of its commands gave one from 1 to 125
# Pylint's status with every kind of message. Shells use those from 124 for their own trouble.
_LARGEST_ORDINARY = 31
_STOPPED_STATUSES = {124, 130, 134, 137, 139, 143}  # of `timeout`, and of the usual signals


def refuse_unfinished(log: Log, tools: set[str]) -> None:
    """Only the steps that ran these tools matter: a test may well crash in another."""
    for step in log.steps:
        claimed = [line for line in step.lines if line.claimed]
        if claimed or step.tools & tools:
            _refuse_crash(step, claimed)
            _refuse_exit_status(step, claimed)


def refuse_crash_around(log: Log, has_entries: bool) -> None:
    """For the log around XML or JSON. A tool that is stopped can still close its document."""
    for step in log.steps:
        if step.tools or len(log.steps) == 1:
            _refuse_crash(step, [])
            if not (stated := step.exit()) or not stated[1]:
                continue
            if stated[1] in _STOPPED_STATUSES:
                raise _stopped(stated[0])
            if not has_entries:
                raise _disagreement(stated[0])


def has_analysers_trace(lines: list[Line]) -> bool:
    return any(_OWN_FRAME.match(line.text) for line in lines)


def _refuse_crash(step: Step, claimed: list[Line]) -> None:
    lines = [line for line in step.unclaimed() if not line.is_command]
    # After a tool's last word, a trace that does not pass through an analyser is the next program's.
    has_ended = bool(claimed) and claimed[-1].is_mark and not has_analysers_trace(lines)
    for line in lines:
        is_trace = _TRACE.match(line.text) and not (has_ended and line.number > claimed[-1].number)
        if is_trace or _STOPPED.match(line.text):
            raise _stopped(line)


def _refuse_exit_status(step: Step, claimed: list[Line]) -> None:
    if not (stated := step.exit()) or not stated[1]:
        return
    line, status = stated
    closing = claimed[-1] if claimed and claimed[-1].is_mark else None
    if closing and any(
        _is_output(other) for other in step.lines if closing.number < other.number < line.number
    ):
        return  # it is the status of whatever ran next
    if all(other.is_mark for other in claimed):
        raise _disagreement(line)
    # Checkstyle exits with its count of errors.
    counts = {int(count) % 256 for count in re.findall(r"\d{1,9}", closing.text)} if closing else set()
    if status > _LARGEST_ORDINARY and status not in {_XARGS, *counts}:
        raise _stopped(line)


def _is_output(line: Line) -> bool:
    return bool(line.text) and "[Pipeline]" not in line.tags and not ci.HOUSEKEEPING.match(line.text)


def _stopped(line: Line) -> DamageError:
    return DamageError(f"{line} shows that the run crashed or was stopped", _MEND)


def _disagreement(line: Line) -> DamageError:
    return DamageError(
        f"{line} says that the run failed or found something, but no finding can be read", _MEND
    )
