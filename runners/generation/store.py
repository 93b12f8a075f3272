"""The responses that a study has paid for, and which of them answers a request."""

import json
import threading
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from lintlake.runners.generation.clients import Body, parameters_of
from lintlake.runners.records import digest
from lintlake.study.answers.bodies import attempt_in
from lintlake.study.errors import InputError
from lintlake.study.execution_settings import Model
from lintlake.study.source import Source

FOLDER = "responses"
_SHAPING = {"provider", "model", "system", "temperature", "top_p", "max_tokens", "seed", "options"}
_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


class Request(NamedTuple):
    prompt: str
    sample: int

    def seed(self, model: Model) -> int | None:
        return None if model.seed is None else model.seed + self.sample


class _Sent(NamedTuple):
    """A request as the provider sees it, however study.toml spells it."""

    question: str  # a digest of all but the limit
    limit: int | None  # on the answer's tokens


class _Entry(NamedTuple):
    path: Path
    limit: int | None


class ResponseCache:
    """One subject's view of responses/. Threads may share one."""

    def __init__(self, study: Path, subject: str, model: Model) -> None:
        self._folder, self._subject, self._model = study / FOLDER, subject, model
        self._settings = model.model_dump(mode="json", include=_SHAPING, exclude_none=True)
        self._lock = threading.Lock()
        self._by_question: dict[str, list[_Entry]] | None = None

    def name(self, request: Request) -> str:
        """Stored studies hold these names, in their samples too, so the recipe must not change."""
        return digest(self._settings, *request)

    def path(self, request: Request) -> Path:
        name = self.name(request)
        return self._folder / name[:2] / f"{name}-{digest(self._model.base_url)[:8]}.json"

    def find(self, request: Request) -> Path | None:
        path = self.path(request)
        if path.is_file() and is_answer(read_stored(path)["response"]):
            return path
        question, limit = _sent(self._model, request)
        # The very same request comes first, though its answer was cut off.
        entries = sorted(self._entries(question), key=lambda entry: entry.limit != limit)
        return next((entry.path for entry in entries if _serves(entry, limit)), None)

    def record(self, request: Request, response: Body) -> str:
        """What the request's file is to hold."""
        saved = {
            "subject": self._subject,
            "request": {**self._settings, "base_url": self._model.base_url, **request._asdict()},
            "response": response,
            "received": datetime.now(UTC).isoformat(timespec="seconds"),
        }
        if (path := self.path(request)).is_file():
            saved["replaces"] = read_stored(path)["response"]
        return json.dumps(saved) + "\n"

    def has_answers(self) -> bool:
        """Whether the server ever took a request with these settings."""
        return any(self._settings == _settings_in(saved["request"]) for _, saved in self._own())

    def has_held_failures(self) -> bool:
        """Whether a failure of this model was ever kept as an answer, as the first release did."""
        return any("replaces" in saved or not is_answer(saved["response"]) for _, saved in self._own())

    def _own(self) -> Iterator[tuple[Path, Body]]:
        """A subject's server may move. But two subjects' servers may give different models one name."""
        for path in sorted(self._folder.glob("??/[!.]*.json")):
            saved = read_stored(path)
            asked = saved.get("request")
            if isinstance(asked, dict) and asked.get("model") == self._model.model:
                is_same_server = _bare(asked.get("base_url")) == _bare(self._model.base_url)
                if is_same_server or saved["subject"] == self._subject:
                    yield path, saved

    def _entries(self, question: str) -> list[_Entry]:
        with self._lock:
            if self._by_question is None:
                found = defaultdict(list)
                for path, saved in self._own():
                    sent = _sent(*_asked_in(path, saved["request"]))
                    found[sent.question].append(_Entry(path, sent.limit))
                self._by_question = found
            return self._by_question.get(question, [])


def read_stored(path: Path) -> Body:
    for saved in Source(path).json_values:
        if isinstance(saved, dict) and {"subject", "response"} <= saved.keys():
            return saved
    raise _not_ours(path)


def is_answer(response: object) -> bool:
    """A refusal and an answer that was cut off are the model's own. A failure is the provider's."""
    attempt = attempt_in(response)
    return attempt is not None and attempt.ending != "errored"


def _not_ours(path: Path) -> InputError:
    return InputError(
        path, "it is not a response that lintlake kept", "Restore it, or delete it to ask again."
    )


def _bare(base_url: object) -> str:
    return str(base_url or "").rstrip("/")


def _settings_in(asked: Body) -> Body:
    return {key: value for key, value in asked.items() if key in _SHAPING}


def _asked_in(path: Path, asked: Body) -> tuple[Model, Request]:
    try:
        model = Model.model_validate(_settings_in(asked))
        return model, Request(asked["prompt"], int(asked["sample"]))
    except (ValidationError, KeyError, TypeError, ValueError) as cause:
        raise _not_ours(path) from cause


def _sent(model: Model, request: Request) -> _Sent:
    # Through JSON, as the kept requests went, and with 1.0 as 1.
    text = json.dumps(parameters_of(model, request.seed(model)), default=str)
    parameters = json.loads(text, parse_float=_number)
    limits = [parameters.pop(name) for name in _LIMITS if isinstance(parameters.get(name), int)]
    # Without a seed of its own, a further sample repeats the request on purpose.
    repetition = 0 if model.seed is not None and "seed" not in model.options else request.sample
    question = digest(model.provider, model.model, model.system or "", request.prompt, parameters, repetition)
    return _Sent(question, min(limits, default=None))


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _serves(entry: _Entry, limit: int | None) -> bool:
    """Whether the kept answer is one that the model could have given under this limit."""
    attempt = attempt_in(read_stored(entry.path)["response"])
    if attempt is None or attempt.ending == "errored":
        return False
    if entry.limit == limit:
        return True
    if attempt.ending not in ("complete", "refused"):
        return False
    if limit is None or (entry.limit is not None and entry.limit < limit):
        return True
    return attempt.output_tokens is not None and attempt.output_tokens < limit
