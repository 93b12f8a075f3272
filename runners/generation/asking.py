"""Asks a model, waits when its server is busy, and keeps every response so that none is paid for twice."""

import contextlib
import json
import random
import threading
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from lintlake.ingest.errors import InputError, LintlakeError
from lintlake.ingest.source import Source
from lintlake.ingest.study.execution_settings import Model
from lintlake.runners.files import write_atomically
from lintlake.runners.generation.clients import Body, Send, connect, key_of
from lintlake.runners.processes import _STOP
from lintlake.runners.records import digest

FOLDER = "responses"
_SHAPING = {"provider", "model", "system", "temperature", "top_p", "max_tokens", "seed", "options"}
_ANSWER_KEYS = ("choices", "content", "stop_reason", "candidates", "prompt_feedback")
_REJECTED, _BUSY = (400, 413, 422), (408, 409, 425, 429)
_LONGEST_WAIT = 120
_SHORTEST_KEY = 12  # a shorter one is a stand-in such as EMPTY, and may be a word of the answer


class RejectedError(LintlakeError):
    """The server will not take this request, though it may take others."""


class Request(NamedTuple):
    prompt: str
    sample: int


class Asker:
    def __init__(self, study: Path, subject: str, model: Model) -> None:
        self._folder, self._subject, self._model = study / FOLDER, subject, model
        self._parameters = model.model_dump(mode="json", include=_SHAPING, exclude_none=True)
        self._lock, self._key = threading.Lock(), ""
        self._send: Send | None = None
        self.paid_calls = 0

    def name(self, request: Request) -> str:
        return digest(self._parameters, *request)

    def _path(self, request: Request) -> Path:
        name = self.name(request)
        return self._folder / name[:2] / f"{name}-{digest(self._model.base_url)[:8]}.json"

    def kept(self, request: Request) -> Path | None:
        """A subject's server may move. But two subjects' servers may give different models one name."""
        path = self._path(request)
        if path.is_file():
            return path
        elsewhere = sorted(path.parent.glob(f"{self.name(request)}-*.json"))
        return next((other for other in elsewhere if read_kept(other)["subject"] == self._subject), None)

    def ask(self, request: Request) -> Path:
        """The file that holds the request and its response."""
        if kept := self.kept(request):
            return kept
        path, send = self._path(request), self._connected()
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.stem}.lock")):
            if not path.is_file():
                saved = {
                    "subject": self._subject,
                    "request": {**self._parameters, "base_url": self._model.base_url, **request._asdict()},
                    "response": self._response(send, request),
                    "received": datetime.now(UTC).isoformat(timespec="seconds"),
                }
                write_atomically(path, self._without_key(json.dumps(saved)) + "\n")
                with self._lock:
                    self.paid_calls += 1
        return path

    def _connected(self) -> Send:
        with self._lock:
            if self._send is None:
                self._key = key_of(self._model)
                self._send = connect(self._model, self._key)
            return self._send

    def _response(self, send: Send, request: Request) -> Body:
        model, attempt = self._model, 0
        while True:
            try:
                body = send(request.prompt, None if model.seed is None else model.seed + request.sample)
                if any(body.get(key) for key in _ANSWER_KEYS):
                    return body
                raise ConnectionError(f"the response holds no answer: {json.dumps(body)}")
            except Exception as error:  # each client has its own, and lets its transport's through
                if problem := self._final(error, attempt):
                    raise problem from None
                _pause(_wait_asked(error) or min(_LONGEST_WAIT, 2**attempt * random.uniform(0.5, 1)))
            attempt += 1

    def _final(self, error: Exception, attempt: int) -> LintlakeError | None:
        """None if another attempt may succeed."""
        model, kind = self._model, type(error).__name__
        status = getattr(error, "status_code", None) or getattr(error, "code", None)
        said = f"{model.model} for '{self._subject}': {' '.join(self._without_key(str(error)).split())[:400]}"
        is_busy = isinstance(status, int) and (status in _BUSY or status >= 500)
        is_unreached = any(word in kind for word in ("Connect", "Protocol", "ReadError"))
        if status in _REJECTED:
            return RejectedError(said)
        if "insufficient_quota" in said:
            mend = "Add credit to the account"
        elif is_busy or is_unreached:
            # A server that was never reached is more likely misnamed than busy.
            if attempt < (model.retries if is_busy or self.paid_calls else min(model.retries, 2)):
                return None
            mend = f"It failed {attempt + 1} times. Check the server, or lower --jobs"
        elif "Timeout" in kind:
            mend = "It is not asked again by itself, since the call may be billed. Raise `seconds`"
        else:
            mend = "Check the key, `model`, `base_url` and `options`"
        return LintlakeError(f"{said.rstrip('.')}. {mend}, then run again: the answers so far are kept.")

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_KEY else text


def read_kept(path: Path) -> Body:
    for saved in Source(path).json_values:
        if isinstance(saved, dict) and {"subject", "response"} <= saved.keys():
            return saved
    raise InputError(
        path, "it is not a response that lintlake kept", "Restore it, or delete it to ask again."
    )


def _wait_asked(error: Exception) -> float | None:
    headers = getattr(getattr(error, "response", None), "headers", None) or {}
    with contextlib.suppress(ValueError):
        return min(5 * _LONGEST_WAIT, max(0.01, float(headers.get("retry-after", ""))))
    return None


def _pause(seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        if _STOP.is_set():
            raise KeyboardInterrupt
        time.sleep(min(left, 0.2))
