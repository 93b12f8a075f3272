"""Asks a model, tries again when its provider is in trouble, and keeps every answer."""

import json
import random
import threading
from pathlib import Path

from filelock import FileLock

from lintlake.runners.files import write_atomically
from lintlake.runners.generation.clients import Body, Send, connect, key_of
from lintlake.runners.generation.failures import (
    BrokenAnswerError,
    FailureKind,
    NoAnswerError,
    RejectedError,
    failure_kind,
    wait_asked,
)
from lintlake.runners.generation.store import Request, ResponseCache, is_answer, read_stored
from lintlake.runners.generation.throttle import Throttle
from lintlake.runners.processes import pause
from lintlake.runners.workspace import Workspace
from lintlake.study.answers.bodies import attempt_in
from lintlake.study.errors import LintlakeError
from lintlake.study.execution_settings import Model

_LONGEST_WAIT = 120
_FAILURES_TO_STOP = 20  # in a row
_SHORTEST_KEY = 12  # a shorter one is a stand-in such as EMPTY, and may be a word of the answer


class ModelClient:
    def __init__(self, workspace: Workspace, subject: str, model: Model) -> None:
        self._subject, self._model = subject, model
        self.cache = workspace.kept(
            ("responses", subject), lambda: ResponseCache(workspace.root, subject, model)
        )
        self._throttle = workspace.kept(("throttle", subject), lambda: Throttle(workspace.root, model))
        self._lock, self._key = threading.Lock(), ""
        self._send: Send | None = None
        self._failed_in_a_row: list[Request] = []
        self.paid_calls = 0

    def ask(self, request: Request) -> Path:
        """The file that holds the request and its answer. Any error but RejectedError ends the run."""
        if kept := self.cache.find(request):
            return kept
        path, send = self.cache.path(request), self._connected()
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.stem}.lock")):
            if kept := self.cache.find(request):  # another thread or shard was asking
                return kept
            record = self.cache.record(request, self._answer(send, request))
            write_atomically(path, self._without_key(record))
        with self._lock:
            self.paid_calls += 1
            self._failed_in_a_row.clear()
        return path

    def outcome(self, request: Request) -> Body | RejectedError:
        """The response, or why there is none."""
        try:
            response: Body = read_stored(self.ask(request))["response"]
        except RejectedError as error:
            return error
        return response

    def _connected(self) -> Send:
        with self._lock:
            if self._send is None:
                self._key = key_of(self._model)
                self._send = connect(self._model, self._key)
            return self._send

    def _answer(self, send: Send, request: Request) -> Body:
        attempts = 0
        while True:
            attempts += 1
            try:
                with self._throttle.turn():
                    return _checked(send(request.prompt, request.seed(self._model)))
            except Exception as error:
                kind = failure_kind(error)
                if attempts > self._retries(kind):
                    raise self._final_error(request, kind, self._describe(error), attempts) from None
                growing = min(_LONGEST_WAIT, 2 ** (attempts - 1) * random.uniform(0.5, 1))
                pause(min(5 * _LONGEST_WAIT, wait_asked(error) or growing))

    def _retries(self, kind: FailureKind) -> int:
        # A server that was never reached is more likely misnamed than busy.
        if kind is FailureKind.UNREACHED and not self.paid_calls:
            return min(self._model.retries, 2)
        # A call that timed out may be billed, so it waits for the next run.
        may_pass = kind in (FailureKind.UNREACHED, FailureKind.BUSY, FailureKind.BROKEN_ANSWER)
        return self._model.retries if may_pass else 0

    def _final_error(self, request: Request, kind: FailureKind, message: str, attempts: int) -> LintlakeError:
        if kind is FailureKind.NO_CREDIT:
            return _stop(
                f"The account has no credit left. {message}", "Add credit, or raise its spending limit"
            )
        if kind is FailureKind.WRONG_SETUP:
            return _stop(message, "Check the key, `model`, `base_url` and `options`")
        if kind is FailureKind.UNREACHED:
            return _stop(message, f"It failed {attempts} times. Check the server and `base_url`")
        if kind is FailureKind.REJECTED:
            return RejectedError(message)
        if kind is FailureKind.TIMED_OUT:
            message += ". Raise `seconds`"
        elif attempts > 1:
            message += f". It failed {attempts} times"
        if self._is_outage(request):
            mend = "Check the server, or lower --jobs"
            return _stop(f"{_FAILURES_TO_STOP} requests in a row failed. {message}", mend)
        return BrokenAnswerError(message) if kind is FailureKind.BROKEN_ANSWER else RejectedError(message)

    def _is_outage(self, request: Request) -> bool:
        """Counts a failure. One that an earlier run saw does not count, or it would stop every later run."""
        path = self.cache.path(request)
        mark = path.with_name(f".{path.stem}.failed")
        if mark.exists():
            return False
        mark.touch()
        with self._lock:
            self._failed_in_a_row.append(request)
            prompts = {failed.prompt for failed in self._failed_in_a_row}
            return len(self._failed_in_a_row) >= _FAILURES_TO_STOP and len(prompts) > 1

    def _describe(self, error: Exception) -> str:
        words = " ".join(self._without_key(str(error) or type(error).__name__).split())
        return f"{self._model.model} for '{self._subject}': {words[:400].rstrip('.')}"

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_KEY else text


def _checked(body: Body) -> Body:
    """The error leaves a partial answer out, since `failure_kind` would search its words too."""
    if is_answer(body):
        return body
    attempt, choices = attempt_in(body), body.get("choices")
    first = choices[0] if isinstance(choices, list) and choices and isinstance(choices[0], dict) else {}
    error = body.get("error") or first.get("error")
    if error:
        code = error.get("code") if isinstance(error, dict) else None
        raise NoAnswerError(f"the response reports an error: {json.dumps(error)}", code)
    if attempt and attempt.finish_reason:
        raise NoAnswerError(f"the provider broke off the answer ({attempt.finish_reason})")
    raise NoAnswerError("the response holds no answer")


def _stop(message: str, mend: str) -> LintlakeError:
    return LintlakeError(f"{message}. {mend}, then run again: the answers so far are kept.")
