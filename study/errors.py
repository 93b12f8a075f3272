"""Errors that are the user's to mend. The command line prints them without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class LintlakeError(Exception):
    """A bad input or a failed run, with a message that is ready to print."""

    def _render_traceback_(self) -> list[str]:
        """What IPython and Jupyter show in place of a traceback."""
        return [f"Error: {self}"]


class InputError(LintlakeError):
    """A file that cannot be read: which, why, and what to do about it."""

    def __init__(self, path: Path | str, cause: str, mend: str) -> None:
        super().__init__(path, cause, mend)
        self.path, self.cause, self.mend = path, cause.rstrip("."), mend

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}. {self.mend}"


def file_trouble(error: OSError) -> str:
    return f"{error.filename or 'writing'}: {error.strerror}. Check the path, and the free space."


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists the first few."""
    by_folded = {candidate.casefold(): candidate for candidate in sorted(known)}
    if near := get_close_matches(name.casefold(), by_folded, n=1):
        return f"Did you mean '{by_folded[near[0]]}'?"
    names = list(by_folded.values())
    return f"Choose from: {first_few(names)}." if names else ""


def first_few(names: list[str]) -> str:
    return ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")


def raise_all(errors: Iterable[LintlakeError], advice: str = "") -> None:
    """Report every bad file at once, so that they can be mended in one go."""
    messages = list(dict.fromkeys(map(str, errors)))
    if len(messages) > 1:
        messages = [f"{len(messages)} files cannot be used:", *(f"  {message}" for message in messages)]
    if messages:
        raise LintlakeError("\n".join([*messages, advice]).rstrip())
