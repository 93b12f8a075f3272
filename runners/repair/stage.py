"""The `repair` stage. Each repaired solution's folder holds a hidden record of what it was made from."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from lintlake.runners.files import remove_folder, replace_folder, write_atomically
from lintlake.runners.generation.failures import failed_sample
from lintlake.runners.records import digest
from lintlake.runners.repair.by_model import ByModel
from lintlake.runners.repair.command import UserCommand
from lintlake.runners.repair.repairer import Outcome, Repaired, Repairer, Unanswered
from lintlake.runners.repair.sorald import Sorald
from lintlake.runners.reuse import firsts_and_repeats, reuse_key
from lintlake.runners.tally import Example, Tally
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Work, Workspace, solution_folder
from lintlake.study.errors import InputError, LintlakeError
from lintlake.study.names import from_folder, sample_of, to_folder
from lintlake.study.repair_records import REPAIR_RECORD
from lintlake.study.solutions import Solution

_WITHOUT_WHOLE_CODE = ("truncated", "refused", "errored", "empty")
_NO_REPAIR = "no repaired solution for "
_OWN_FIELDS = ("tool", "rules", "configuration", "original_hash", "reuse_key", "result_hash", "reused")
Key = tuple[str, int]


def repairs(workspace: Workspace) -> list[str]:
    """The chosen subjects that a repair makes, each after the one that it changes."""
    made = [name for name in workspace.subjects if workspace.settings.subject(name).repair_with]
    return sorted(made, key=lambda name: len(workspace.study.lineage(name)))


def plan(workspace: Workspace, coming: Mapping[str, int] | None = None, *, force: bool = False) -> list[Work]:
    """`coming` counts, by subject, the solutions that an earlier stage has yet to make."""
    lines, to_make = [], dict(coming or {})
    for subject in repairs(workspace):
        own = workspace.settings.subject(subject)
        assert own.repairs and own.repair_with
        try:
            run = _Run(workspace, subject, force)
            work, pending = Work("repair", subject, run.repairer.label, run.done), run.pending
        except MissingToolError as error:
            made = {one.key[1:] for one in workspace.solutions(subject)}
            work = Work("repair", subject, own.repair_with.tool or "its tool", len(made), notes=(str(error),))
            pending = [one for one in workspace.solutions(own.repairs) if one.key[1:] not in made]
        later = to_make.get(own.repairs, 0)
        to_make[subject] = len(pending) + later
        files = later + sum(len(solution.answer.files) for solution in pending)
        calls = files * own.repair_with.rounds if own.repair_with.model else 0
        notes = ("at most: clean files and kept answers cost nothing",) if calls else ()
        lines.append(replace(work, new=to_make[subject], paid_calls=calls, notes=work.notes + notes))
    return lines


def perform(workspace: Workspace, *, force: bool = False) -> list[Work]:
    check_settings(workspace)
    return [
        unless_all_failed(
            workspace, repair(workspace.reloaded() if number else workspace, subject, force=force)
        )
        for number, subject in enumerate(repairs(workspace))
    ]


def repair(workspace: Workspace, subject: str, *, force: bool = False) -> Work:
    return _Run(workspace, subject, force).perform()


def unless_all_failed(workspace: Workspace, work: Work) -> Work:
    """Then the means of repair is at fault, and not the code."""
    if work.done or not work.failed or work.failed < work.new:
        return work
    failure = next(note.removeprefix(_NO_REPAIR) for note in work.notes if note.startswith(_NO_REPAIR))
    means = workspace.settings.subject(work.subject).repair_with
    if means and means.command:
        failure += "\nIf that status means success, add it to `exit_codes`."
    raise LintlakeError(f"{work.what} repaired nothing for {work.subject}: {failure}")


def check_settings(workspace: Workspace) -> None:
    """Refuses a rule or a command that cannot work, before another subject or stage has been paid for."""
    for subject in repairs(workspace):
        with suppress(MissingToolError):  # that is for the repair itself to report
            repairer_of(workspace, subject)


def repairer_of(workspace: Workspace, subject: str) -> Repairer:
    means = workspace.settings.subject(subject).repair_with
    assert means
    return (Sorald if means.tool else ByModel if means.model else UserCommand)(workspace, subject)


class _Run:
    def __init__(self, workspace: Workspace, subject: str, force: bool) -> None:
        self.repairer = repairer_of(workspace, subject)
        self._configuration = digest(self.repairer.label, self.repairer.options())
        self._code = workspace.folder(subject) / "code"
        self._samples = workspace.folder(subject) / "samples"
        self._changed: list[str] = []
        self._crashed: list[str] = []
        self._failed: dict[Key, str] = {}
        self._reused: list[str] = []
        self._workspace, self._force = workspace, force
        self._shared: dict[str, Repaired] = {}  # by reuse key

        original, records = self.repairer.original, self._records(workspace)
        originals = {one.key[1:]: one for one in workspace.all_solutions(original)}
        whole = (one for one in workspace.solutions(original) if one.answer.status not in _WITHOUT_WHOLE_CODE)
        chosen = {one.key[1:]: one for one in whole}
        self._stale = {
            key
            for key, record in records.items()
            if not self._is_current(originals.get(key), record) or (force and key in chosen)
        }
        # Code without a record is the user's own, and is never replaced.
        # What is gone since the snapshot was outdated, and was removed by a worker that was then lost.
        unrecorded = (one for one in workspace.solutions(subject) if one.key[1:] not in records)
        self._foreign = {
            one.key[1:] for one in unrecorded if (workspace.root / (one.source_path or "")).exists()
        }
        kept = (self._foreign | records.keys()) - self._stale
        self.pending = [solution for key, solution in chosen.items() if key not in kept]
        self.done = len(chosen) - len(self.pending)
        # The row of a failed request stays only while its repair is still to be made.
        owed = {key for key, one in originals.items() if one.answer.status not in _WITHOUT_WHOLE_CODE}
        self._settled_failures = [
            self._failure_path(*one.key[1:])
            for one in workspace.all_solutions(subject)
            if one.answer.status == "errored"
            and workspace.selection.is_in_shard(one.key.task_id)
            and (one.answer.files or one.key[1:] not in owed)
        ]

    def _is_current(self, original: Solution | None, record: dict[str, Any]) -> bool:
        return (
            original is not None
            and record["original_hash"] == original.content_hash
            and record["configuration"] == self._configuration
            and (self._workspace.reuses or not record.get("reused"))
            and not self.repairer.must_redo(original, record)
        )

    def _failure_path(self, task_id: str, sample: int) -> Path:
        return self._samples / f"unanswered-{to_folder(task_id)}-{sample}.jsonl"

    def _records(self, workspace: Workspace) -> dict[Key, dict[str, Any]]:
        records = {}
        for path in self._code.glob(f"*/sample-*/{REPAIR_RECORD}"):
            task_id, sample = from_folder(path.parents[1].name), sample_of(path.parent.name)
            if sample is not None and workspace.selection.is_in_shard(task_id):
                records[task_id, sample] = _read_record(path)
        return records

    def perform(self) -> Work:
        for key in self._stale:
            remove_folder(self._code / solution_folder(*key))
        for path in self._settled_failures:
            path.unlink(missing_ok=True)
        repairer = self.repairer
        if repairer.is_deterministic and self._workspace.reuses and not self._force:
            self._repair_each_once()
        else:
            repairer.repair(self.pending, self._save)
        notes = [Tally(len(self._changed), " changed")] if self.pending else []
        if self._crashed:
            notes.append(Tally("it crashed on a rule, and went on to the next, in ", set(self._crashed)))
        if self._foreign:
            tasks = {task_id for task_id, _ in self._foreign}
            notes.append(Tally("kept, since lintlake did not make them: ", tasks))
        if self._failed:
            first = min(self._failed)
            example = Example(f". For {first[0]}, {self._failed[first]}")
            notes.append(Tally(_NO_REPAIR, {task_id for task_id, _ in self._failed}, example))
        counts = self.done, len(self.pending), len(self._failed), repairer.paid_calls
        return Work("repair", repairer.subject, repairer.label, *counts, tuple(notes), len(self._reused))

    def _reuse_key(self, original: Solution) -> str:
        return reuse_key(original, self._configuration, self.repairer.context_of(original))

    def _repair_each_once(self) -> None:
        self._find_earlier()
        for solutions in firsts_and_repeats(self.pending, self._reuse_key):
            unknown = []
            for original in solutions:
                if repaired := self._shared.get(self._reuse_key(original)):
                    self._save(original, repaired, is_reused=True)
                else:
                    unknown.append(original)
            self.repairer.repair(unknown, self._save)

    def _find_earlier(self) -> None:
        """In any subject. A repair that someone has edited since is no longer the tool's."""
        workspace, task_ids = self._workspace, {original.key.task_id for original in self.pending}
        made = (name for name, subject in workspace.settings.subjects.items() if subject.repair_with)
        for solution in (one for name in made for one in workspace.all_solutions(name)):
            subject, task_id, sample = solution.key
            path = workspace.folder(subject) / "code" / solution_folder(task_id, sample) / REPAIR_RECORD
            if task_id not in task_ids:
                continue
            with suppress(FileNotFoundError, InputError):
                record, files = _read_record(path), solution.sources()
                if record.get("result_hash") == digest(files):
                    log = {name: value for name, value in record.items() if name not in _OWN_FIELDS}
                    self._shared.setdefault(record["reuse_key"], Repaired(files, log))

    def _save(self, original: Solution, outcome: Outcome, *, is_reused: bool = False) -> None:
        _, task_id, sample = original.key
        failure = self._failure_path(task_id, sample)
        if isinstance(outcome, Unanswered):
            write_atomically(failure, failed_sample(task_id, sample, outcome.reason))
            outcome = f"a request failed, and is asked again next time: {outcome.reason}"
        else:
            failure.unlink(missing_ok=True)
        if isinstance(outcome, str):
            self._failed[task_id, sample] = outcome
            return
        record = {
            "tool": self.repairer.label,
            "rules": self.repairer.target_rules,
            "configuration": self._configuration,
            "original_hash": original.content_hash,
            **outcome.log,
        }
        # A crash may have been for want of time or memory.
        if self.repairer.is_deterministic and not outcome.has_crashed:
            key = self._reuse_key(original)
            record |= {"reuse_key": key, "result_hash": digest(outcome.files)}
            self._shared.setdefault(key, outcome)
        if is_reused:
            record["reused"] = True
            self._reused.append(task_id)
        files = {**outcome.files, REPAIR_RECORD: json.dumps(record, sort_keys=True) + "\n"}
        replace_folder(self._code / solution_folder(task_id, sample), files)
        if outcome.files != original.sources():
            self._changed.append(task_id)
        if outcome.has_crashed:
            self._crashed.append(task_id)


def _read_record(path: Path) -> dict[str, Any]:
    try:
        record = json.loads(path.read_bytes())
        return {"original_hash": record["original_hash"], "configuration": record["configuration"], **record}
    except (ValueError, TypeError, KeyError) as cause:
        raise InputError(path, "it is damaged", "Delete its folder, and repair again.") from cause
