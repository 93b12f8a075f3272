"""What a SARIF run says of itself: the files that it could not read, and whether it finished."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import Fields
from lintlake.ingest.reports.records import Failure
from lintlake.ingest.reports.sarif_places import Places
from lintlake.study.analysers.descriptor import Descriptor, Sarif
from lintlake.study.analysers.failure_words import tells_of_trouble

# Semgrep's `at line PATH:2` can hold spaces. Elsewhere a path ends where they begin.
_PATH = re.compile(r"at line (.+?\.\w+):\d|([^\s'\"`(]+\.\w+)")


@dataclass
class Notices:
    failures: list[Failure] = field(default_factory=list)
    rules_not_run: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_notices(
    run: Fields,
    tool: Descriptor,
    places: Places,
    wording: Callable[[Fields], str | None],
    has_failed_files: bool,
) -> Notices:
    """An error is one file's, or one rule's, or known to be harmless. Otherwise the whole run failed."""
    notices, dialect = Notices(), tool.sarif or Sarif()
    unplaced, is_unsuccessful, is_explained = [], False, has_failed_files
    for invocation in fields.children(run, "invocations"):
        is_unsuccessful |= invocation.get("executionSuccessful") is False
        execution = fields.children(invocation, "toolExecutionNotifications")
        for note in [*execution, *fields.children(invocation, "toolConfigurationNotifications")]:
            message = wording(fields.child(note, "message")) or "processing error"
            name = fields.text(fields.child(note, "descriptor"), "id") or ""
            level = fields.text(note, "level") or ("error" if "exception" in note else dialect.notice_level)
            if level != "error" and not (level == "warning" and tells_of_trouble(f"{name} {message}")):
                continue
            located = [places.finding(location, "").path for location in fields.children(note, "locations")]
            # A notice about the configuration may point at the configuration's own file.
            paths = [path for path in located if path and (note in execution or language_of(path))]
            rule = fields.text(fields.child(note, "associatedRule"), "id")
            if tool.is_harmless(name, message):
                notices.warnings.append(message)
                is_explained = True
            elif paths := paths or _paths_in(message):
                notices.failures += [Failure(path, message) for path in paths]
            elif rule:
                notices.rules_not_run.append(tool.rule_of(rule)[0])
            elif level == "error":
                notices.failures.append(Failure(None, message))
            else:
                unplaced.append(message)
    if is_explained or notices.failures or (notices.rules_not_run and not unplaced):
        notices.warnings += unplaced
    elif unplaced or is_unsuccessful:
        notices.failures.append(Failure(None, unplaced[0] if unplaced else "the tool says that it failed"))
    return notices


def _paths_in(message: str) -> list[str]:
    """The source file that a notice names in its first line. Later lines quote code, or a stack."""
    named = (found[1] or found[2] for found in _PATH.finditer(message.partition("\n")[0]))
    return [path for path in named if language_of(path)][:1]
