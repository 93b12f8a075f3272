"""What a failed call means: whether to try again, to give up this request, or to stop the run."""

import contextlib
import json
from enum import Enum, auto

from lintlake.study.errors import LintlakeError

_REJECTED, _BUSY, _PAYMENT_REQUIRED = (400, 413, 422), (408, 409, 425, 429), 402
# These come as HTTP 400 or 429, which otherwise concern only one request.
_NO_CREDIT = (
    "insufficient_quota",
    "billing_hard_limit_reached",
    "billing_error",
    "credit balance is too low",
    "specified api usage limits",
    "specified workspace api usage limits",
)
_BAD_KEY = ("api_key_invalid", "api key not valid", "api key expired")


class RejectedError(LintlakeError):
    """This request got no answer, though others may."""


class BrokenAnswerError(RejectedError):
    """The server took the request every time, and then failed to answer it."""


class NoAnswerError(Exception):
    """An HTTP 200 that reports a failure, or holds no answer."""

    def __init__(self, message: str, code: object = None) -> None:
        super().__init__(message)
        self.code = code


class FailureKind(Enum):
    NO_CREDIT = auto()
    WRONG_SETUP = auto()
    REJECTED = auto()
    TIMED_OUT = auto()
    UNREACHED = auto()
    BUSY = auto()
    BROKEN_ANSWER = auto()


def failure_kind(error: Exception) -> FailureKind:
    """Each client has its own errors, and lets its transport's through, so they are known by name."""
    status = getattr(error, "status_code", None) or getattr(error, "code", None)
    text = f"{error} {getattr(error, 'body', '')}".casefold()  # a message may leave the error's code out
    kinds = f"{type(error).__name__} {type(error.__cause__).__name__}"
    if status == _PAYMENT_REQUIRED or any(words in text for words in _NO_CREDIT):
        return FailureKind.NO_CREDIT
    if any(words in text for words in _BAD_KEY):
        return FailureKind.WRONG_SETUP
    if isinstance(error, NoAnswerError):
        return FailureKind.BROKEN_ANSWER
    if status in _REJECTED:
        return FailureKind.REJECTED
    if isinstance(status, int):
        return FailureKind.BUSY if status in _BUSY or status >= 500 else FailureKind.WRONG_SETUP
    if "ConnectError" in kinds or "ConnectTimeout" in kinds:
        return FailureKind.UNREACHED
    if "Timeout" in kinds:
        return FailureKind.TIMED_OUT
    if any(word in kinds for word in ("Connection", "Protocol", "ReadError", "WriteError", "JSONDecode")):
        return FailureKind.BUSY
    return FailureKind.WRONG_SETUP


def failed_sample(task_id: str, sample: int, reason: str) -> str:
    """The record that a build reads as `errored`."""
    record = {"task_id": task_id, "sample": sample, "response": "", "finish_reason": "error", "error": reason}
    return json.dumps(record) + "\n"


def wait_asked(error: Exception) -> float | None:
    """The seconds in the server's Retry-After header."""
    headers = getattr(getattr(error, "response", None), "headers", None) or {}
    with contextlib.suppress(ValueError):
        return max(0.01, float(headers.get("retry-after", "")))
    return None
