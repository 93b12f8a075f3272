"""One round of repair by a model that is shown a solution's findings."""

from collections.abc import Mapping, Sequence

from lintlake.analysis.java_names import top_level_types
from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports.records import Finding
from lintlake.runners.generation.asking import ModelClient
from lintlake.runners.generation.failures import BrokenAnswerError, RejectedError
from lintlake.runners.generation.prompts import MEND, Template, task_variables
from lintlake.runners.generation.store import Request
from lintlake.runners.workspace import Workspace
from lintlake.study.answers.records import AnswerContext, total_tokens
from lintlake.study.answers.registry import read_answers
from lintlake.study.execution_settings import Model
from lintlake.study.solutions import Solution

_REJECTIONS_TO_STOP = 5


class RepairClient:
    """Threads may share one. Each file that has findings is a request of its own."""

    def __init__(self, workspace: Workspace, subject: str, model: Model) -> None:
        self._workspace, self._subject = workspace, subject
        self._template = Template(workspace, subject, model, MEND)
        self._client = ModelClient(workspace, subject, model)
        self._tasks = {task.task_id: task for task in workspace.tasks}
        self._is_accepted = False
        self._rejections: list[RejectedError] = []
        self.unanswered: dict[Solution, str] = {}  # those for which a request failed, and why
        self._answers: dict[
            Solution, list[tuple[int | None, int | None]]
        ] = {}  # each one's tokens in and out

    @property
    def paid_calls(self) -> int:
        return self._client.paid_calls

    def tokens(self, solution: Solution) -> dict[str, int | None]:
        """Over all its files and rounds, whether this run paid for the answers or an earlier one did."""
        used = self._answers.get(solution, [])
        return {
            "input_tokens": total_tokens([given for given, _ in used]),
            "output_tokens": total_tokens([written for _, written in used]),
        }

    def mend(
        self, solution: Solution, files: Mapping[str, str], findings: Sequence[Finding], round: int
    ) -> dict[str, str] | None:
        """All the files, mended; None if a request failed, or if no answer held a whole file."""
        self.unanswered.pop(solution, None)
        requests = self._requests(solution, files, findings, round)
        answers = {name: self._answer(solution, name, files[name], asked) for name, asked in requests.items()}
        if solution in self.unanswered:
            return None  # a partial repair would be scored as the model's whole answer
        mended = {name: code for name, code in answers.items() if code}
        return {**files, **mended} if mended or not requests else None

    def _requests(
        self, solution: Solution, files: Mapping[str, str], findings: Sequence[Finding], round: int
    ) -> dict[str, Request]:
        _, task_id, sample = solution.key
        task = self._tasks.get(task_id)
        shared = task_variables(self._workspace, self._subject, task) if task else {"task_id": task_id}
        requests = {}
        for name, code in files.items():
            # In a fixed order, so that the same findings make the same request.
            own = sorted((f.start_line or 0, f.rule, f.message or "") for f in findings if f.path == name)
            listed = [{"line": line, "rule": rule, "message": message} for line, rule, message in own]
            variables = {"file": name, "code": code, "language": language_of(name), "findings": listed}
            if listed:
                prompt = self._template.render(task_id, {**shared, **variables, "round": round})
                requests[name] = Request(prompt, sample)
        return requests

    def _answer(self, solution: Solution, name: str, before: str, request: Request) -> str | None:
        try:
            kept = self._client.ask(request)
        except RejectedError as error:
            # One file may be too long for the model. If none was ever taken, the settings are at fault.
            self._rejections.append(error)
            self.unanswered[solution] = str(error)
            self._is_accepted |= isinstance(error, BrokenAnswerError)
            if not self._is_accepted and len(self._rejections) >= _REJECTIONS_TO_STOP:
                if not self._client.cache.has_answers():
                    raise
                self._is_accepted = True
            return None
        self._is_accepted = True
        language = language_of(name)
        answer, *_ = read_answers(kept, AnswerContext(language=language, task_id=solution.key.task_id))
        self._answers.setdefault(solution, []).append((answer.input_tokens, answer.output_tokens))
        programs = [file.code for file in answer.files if language_of(file.name) == language]
        if answer.status not in ("complete", "unknown") or not programs:
            return None
        types = set(top_level_types(before))
        return max(programs, key=lambda code: (len(types & set(top_level_types(code))), len(code)))
