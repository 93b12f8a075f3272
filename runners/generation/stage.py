"""The stage behind `lintlake generate`: one file under subjects/NAME/samples/ for each task and sample."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from lintlake.runners.files import write_atomically
from lintlake.runners.generation.asking import ModelClient
from lintlake.runners.generation.clients import Body
from lintlake.runners.generation.failures import BrokenAnswerError, RejectedError, failed_sample
from lintlake.runners.generation.prompts import WRITE, Template, task_variables
from lintlake.runners.generation.store import Request, is_answer
from lintlake.runners.jobs import in_parallel
from lintlake.runners.workspace import Work, Workspace
from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.registry import read_answers
from lintlake.study.errors import InputError, LintlakeError
from lintlake.study.names import to_folder
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.solutions import examples

_PREFIX = "generated-"
_REJECTIONS_TO_STOP = 5
_STATUS_NOTES = {"truncated": "cut off (raise max_tokens)", "refused": "refused", "empty": "without code"}

# Has a subject's requests sent by others, and gives each one's outcome as it comes.
AskElsewhere = Callable[[str, list[Request]], Iterator[tuple[Request, Body | RejectedError]]]


class _Sample(NamedTuple):
    task_id: str
    request: Request
    path: Path


def plan(workspace: Workspace) -> list[Work]:
    return [generation.plan() for generation in _generations(workspace)]


def perform(workspace: Workspace, ask_elsewhere: AskElsewhere | None = None) -> list[Work]:
    return [generation.perform(ask_elsewhere) for generation in _generations(workspace)]


def _generations(workspace: Workspace) -> list["_Generation"]:
    """All are prepared first, so that a mistake in the last prompt shows before anything is paid."""
    return [
        _Generation(workspace, name) for name in workspace.subjects if name in workspace.settings.generate
    ]


class _Generation:
    def __init__(self, workspace: Workspace, subject: str) -> None:
        self._workspace, self._subject, self._model = workspace, subject, workspace.settings.generate[subject]
        self._folder = workspace.folder(subject) / "samples"
        self._client = ModelClient(workspace, subject, self._model)
        self._cache = self._client.cache
        self._check_setup()
        template, chosen = Template(workspace, subject, self._model, WRITE), set(workspace.task_ids)
        samples = []
        for task in workspace.tasks:
            if workspace.selection.is_in_shard(task.task_id):
                prompt = template.render(task.task_id, task_variables(workspace, subject, task))
                samples += [
                    _Sample(task.task_id, Request(prompt, n), self._path(task.task_id, n))
                    for n in range(self._model.samples)
                ]
        self._wanted = {sample.path for sample in samples}
        self._current = {sample.path for sample in samples if self._is_current(sample)}
        self._done = sum(sample.task_id in chosen and sample.path in self._current for sample in samples)
        self._missing = [s for s in samples if s.task_id in chosen and s.path not in self._current]
        self._failed: dict[_Sample, RejectedError] = {}
        self._has_written = False

    def _check_setup(self) -> None:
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
        try:
            record = json.loads(sample.path.read_bytes())
            return record["request"] == self._cache.name(sample.request) and is_answer(record["response"])
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return False

    def _work(self, paid_calls: int, notes: list[str]) -> Work:
        counts = self._done, len(self._missing), len(self._failed), paid_calls
        return Work("generate", self._subject, self._model.model, *counts, notes=tuple(notes))

    def plan(self) -> Work:
        unpaid = {sample.request for sample in self._missing if not self._cache.find(sample.request)}
        size = sum(len(request.prompt) + len(self._model.system or "") for request in unpaid)
        return self._work(len(unpaid), [f"their prompts hold {size:,} characters"] if unpaid else [])

    def perform(self, ask_elsewhere: AskElsewhere | None) -> Work:
        try:
            paid_calls = self._fetch_through(ask_elsewhere) if ask_elsewhere else self._fetch_here()
            self._stop_if_all_rejected(1)
        except BaseException:
            # The user may build the study although this run stopped.
            if self._has_written or (self._failed and self._is_setup_right()):
                self._clean_up()
            raise
        removed = self._clean_up()
        notes = self._notes_on([sample for sample in self._missing if sample not in self._failed])
        if removed:
            notes.append(f"removed {removed:,} samples made under other settings; their responses are kept")
        if self._failed:
            tasks = examples(sample.task_id for sample in self._failed)
            first = next(iter(self._failed.values()))
            notes.append(f"failed, left out of the scores, and asked again next time: {tasks} ({first})")
        return self._work(paid_calls, notes)

    def _fetch_here(self) -> int:
        """Returns the number of paid calls."""
        in_parallel(f"Asking {self._model.model}", self._fetch, self._missing, self._workspace.selection.jobs)
        return self._client.paid_calls

    def _fetch_through(self, ask_elsewhere: AskElsewhere) -> int:
        """The paid calls are counted here, since a worker that is lost takes its count with it."""
        unpaid, paid_calls = defaultdict[Request, list[_Sample]](list), 0
        for sample in self._missing:
            if self._cache.find(sample.request):
                self._fetch(sample)
            else:
                unpaid[sample.request].append(sample)
        for request, outcome in ask_elsewhere(self._subject, list(unpaid)):
            paid_calls += not isinstance(outcome, RejectedError)
            for sample in unpaid[request]:
                self._take(sample, outcome)
        return paid_calls

    def _fetch(self, sample: _Sample) -> None:
        self._take(sample, self._client.outcome(sample.request))

    def _take(self, sample: _Sample, outcome: Body | RejectedError) -> None:
        if isinstance(outcome, RejectedError):
            self._failed[sample] = outcome
            self._stop_if_all_rejected(_REJECTIONS_TO_STOP * self._model.samples)
        else:
            self._write(sample, outcome)
            self._current.add(sample.path)
            self._has_written = True

    def _is_setup_right(self) -> bool:
        """Whether the server ever took a request with these settings."""
        errors = self._failed.copy().values()
        return bool(self._current) or any(isinstance(error, BrokenAnswerError) for error in errors)

    def _stop_if_all_rejected(self, least: int) -> None:
        if len(self._failed) >= least and not self._is_setup_right():
            said = next(iter(self._failed.copy().values()))
            raise LintlakeError(
                f"Every request failed. {said}. Check the server, the key and the [generate] section."
            )

    def _write(self, sample: _Sample, response: object) -> None:
        fields = {"request": self._cache.name(sample.request), "response": response}
        record = {"task_id": sample.task_id, "sample": sample.request.sample, **fields}
        write_atomically(sample.path, json.dumps(record) + "\n")

    def _clean_up(self) -> int:
        """Gives each failed request its row, and removes the outdated samples, which it counts."""
        for sample, error in self._failed.items():
            write_atomically(sample.path, failed_sample(sample.task_id, sample.request.sample, str(error)))
        # Also beyond --limit: one subject must not mix the answers to two prompts.
        workspace, removed = self._workspace, 0
        written = self._current | {sample.path for sample in self._failed}
        for solution in workspace.all_solutions(self._subject):
            path = self._path(*solution.key[1:])
            if path in written or not workspace.selection.is_in_shard(solution.key.task_id):
                continue
            is_still_owed = solution.answer.status == "errored" and path in self._wanted
            if not is_still_owed:
                path.unlink(missing_ok=True)
                removed += 1
        return removed

    def _notes_on(self, samples: list[_Sample]) -> list[str]:
        prompts = {task.task_id: task.texts.get("prompt", "") for task in self._workspace.tasks}
        context = AnswerContext(prompts=prompts, language=self._workspace.settings.language)
        answers = [answer for sample in samples for answer in read_answers(sample.path, context)]
        tokens = [(answer.input_tokens, answer.output_tokens) for answer in answers]
        notes = []
        if tokens and all(None not in pair for pair in tokens):
            given, written = (sum(count or 0 for count in side) for side in zip(*tokens, strict=True))
            notes.append(f"{given:,} tokens in, {written:,} out")
        for status, words in _STATUS_NOTES.items():
            if count := sum(answer.status == status for answer in answers):
                notes.append(f"{count:,} {words}")
        return notes
