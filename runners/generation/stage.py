"""The stage behind `lintlake generate`: one file under subjects/NAME/samples/ for each task and sample."""

import json
from pathlib import Path
from typing import NamedTuple

from lintlake.ingest.answers.records import AnswerContext
from lintlake.ingest.answers.registry import read_answers
from lintlake.ingest.errors import InputError, LintlakeError
from lintlake.ingest.study.names import to_folder
from lintlake.ingest.study.settings import SETTINGS_FILE
from lintlake.ingest.study.solutions import examples
from lintlake.runners.files import write_atomically
from lintlake.runners.generation.asking import Asker, RejectedError, Request, read_kept
from lintlake.runners.generation.prompts import WRITE, Template, task_variables
from lintlake.runners.jobs import in_parallel
from lintlake.runners.workspace import Work, Workspace

_PREFIX = "generated-"
_REJECTIONS_TO_STOP = 5


class _Sample(NamedTuple):
    task_id: str
    request: Request
    path: Path


def plan(workspace: Workspace) -> list[Work]:
    return [generation.plan() for generation in _generations(workspace)]


def perform(workspace: Workspace) -> list[Work]:
    return [generation.perform() for generation in _generations(workspace)]


def _generations(workspace: Workspace) -> list["_Generation"]:
    """All are prepared first, so that a mistake in the last prompt shows before anything is paid."""
    return [
        _Generation(workspace, name) for name in workspace.subjects if name in workspace.settings.generate
    ]


class _Generation:
    def __init__(self, workspace: Workspace, subject: str) -> None:
        self._workspace, self._subject, self._model = workspace, subject, workspace.settings.generate[subject]
        self._folder, self._asker = (
            workspace.folder(subject) / "samples",
            Asker(workspace.root, subject, self._model),
        )
        self._refuse_mistakes()
        template, chosen = Template(workspace, subject, self._model, WRITE), set(workspace.task_ids)
        samples = []
        for task in workspace.tasks:
            if workspace.selection.is_in_shard(task.task_id):
                prompt = template.render(task.task_id, task_variables(workspace, subject, task))
                samples += [
                    _Sample(task.task_id, Request(prompt, n), self._path(task.task_id, n))
                    for n in range(self._model.samples)
                ]
        self._current = {sample.path for sample in samples if self._is_current(sample)}
        self._done = sum(sample.task_id in chosen and sample.path in self._current for sample in samples)
        self._missing = [s for s in samples if s.task_id in chosen and s.path not in self._current]
        self._rejected: dict[_Sample, str] = {}

    def _refuse_mistakes(self) -> None:
        workspace, subject = self._workspace, self._subject
        if not workspace.tasks:
            raise InputError(
                workspace.root, "it has no tasks to ask about", "Add tasks.csv with task_id and prompt."
            )
        for solution in workspace.all_solutions(subject):
            if f"/samples/{_PREFIX}" not in (solution.source_path or ""):
                raise InputError(
                    workspace.root / SETTINGS_FILE,
                    f"[generate] would add to '{subject}', which has other code ({solution.source_path})",
                    "Give the model another name.",
                )

    def _path(self, task_id: str, sample: int) -> Path:
        return self._folder / f"{_PREFIX}{to_folder(task_id)}-{sample}.jsonl"

    def _is_current(self, sample: _Sample) -> bool:
        if not sample.path.is_file():
            return False
        return f'"request": "{self._asker.name(sample.request)}"'.encode() in sample.path.read_bytes()

    def _work(self, paid_calls: int, notes: list[str]) -> Work:
        counts = self._done, len(self._missing), len(self._rejected), paid_calls
        return Work("generate", self._subject, self._model.model, *counts, notes=tuple(notes))

    def plan(self) -> Work:
        unpaid = {sample.request for sample in self._missing if not self._asker.kept(sample.request)}
        size = sum(len(request.prompt) + len(self._model.system or "") for request in unpaid)
        return self._work(len(unpaid), [f"their prompts hold {size:,} characters"] * bool(unpaid))

    def perform(self) -> Work:
        in_parallel(f"Asking {self._model.model}", self._fetch, self._missing, self._workspace.selection.jobs)
        self._stop_if_all_rejected(1)
        notes = self._account([sample for sample in self._missing if sample not in self._rejected])
        if removed := self._remove_outdated():
            notes.append(f"removed {removed:,} samples made under other settings; their responses are kept")
        for sample, said in self._rejected.items():
            self._write(sample, {"response": "", "finish_reason": "error", "error": said})
        if self._rejected:
            tasks = examples(sample.task_id for sample in self._rejected)
            notes.append(
                f"rejected, and asked again next time: {tasks} ({next(iter(self._rejected.values()))})"
            )
        return self._work(self._asker.paid_calls, notes)

    def _fetch(self, sample: _Sample) -> None:
        try:
            kept = read_kept(self._asker.ask(sample.request))
        except RejectedError as error:
            self._rejected[sample] = str(error)
            self._stop_if_all_rejected(_REJECTIONS_TO_STOP * self._model.samples)
        else:
            self._write(sample, {"request": self._asker.name(sample.request), "response": kept["response"]})
            self._current.add(sample.path)

    def _stop_if_all_rejected(self, least: int) -> None:
        """Then the settings are at fault, and the model must not be marked down for it."""
        if len(self._rejected) >= least and not self._current:
            said = next(iter(self._rejected.copy().values()))
            raise LintlakeError(
                f"Every request was rejected. {said}. Check its [generate] section and its key."
            )

    def _write(self, sample: _Sample, fields: dict[str, object]) -> None:
        record = {"task_id": sample.task_id, "sample": sample.request.sample, **fields}
        write_atomically(sample.path, json.dumps(record) + "\n")

    def _remove_outdated(self) -> int:
        """Also beyond --limit: one subject must not mix the answers to two prompts."""
        workspace, current = self._workspace, self._current | {sample.path for sample in self._rejected}
        earlier = [
            self._path(*solution.key[1:])
            for solution in workspace.all_solutions(self._subject)
            if workspace.selection.is_in_shard(solution.key.task_id) and solution.answer.status != "errored"
        ]
        paths = [path for path in earlier if path not in current]
        for path in paths:
            path.unlink(missing_ok=True)
        return len(paths)

    def _account(self, samples: list[_Sample]) -> list[str]:
        prompts = {task.task_id: task.texts.get("prompt", "") for task in self._workspace.tasks}
        context = AnswerContext(prompts=prompts, language=self._workspace.settings.language)
        answers = [answer for sample in samples for answer in read_answers(sample.path, context)]
        tokens = [(answer.input_tokens, answer.output_tokens) for answer in answers]
        notes = []
        if tokens and all(None not in pair for pair in tokens):
            given, written = (sum(count or 0 for count in side) for side in zip(*tokens, strict=True))
            notes.append(f"{given:,} tokens in, {written:,} out")
        for status, words in (
            ("truncated", "cut off (raise max_tokens)"),
            ("refused", "refused"),
            ("empty", "without code"),
        ):
            if count := sum(answer.status == status for answer in answers):
                notes.append(f"{count:,} {words}")
        return notes
