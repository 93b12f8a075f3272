"""Calls git so that it changes no repository and runs nothing that one names."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from lintlake.runners.processes import raise_if_stopping
from lintlake.study.errors import LintlakeError

# Without a protocol, a partial clone cannot fetch what it lacks.
_READ_ONLY = {
    "GIT_ALLOW_PROTOCOL": "none",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_LITERAL_PATHSPECS": "1",
}
_NO_SETTINGS = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_ATTR_NOSYSTEM": "1"}
# A hook that calls lintlake sets these for its own repository.
_OF_ANOTHER_REPOSITORY = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
)
DIFF_OPTIONS = ("--raw", "--numstat", "-z", "-M", "--no-abbrev", "--no-ext-diff", "--no-textconv")

Done = subprocess.CompletedProcess[bytes]


class Difference(NamedTuple):
    """One file of a diff. A side that is absent has no name."""

    before_file: str | None
    after_file: str | None
    blobs: tuple[str, str]
    is_regular: bool  # neither a link nor a submodule
    lines_added: int
    lines_deleted: int


def git(folder: Path, *arguments: str, given: bytes = b"", variables: Mapping[str, str] = _READ_ONLY) -> Done:
    raise_if_stopping()
    inherited = {name: value for name, value in os.environ.items() if name not in _OF_ANOTHER_REPOSITORY}
    command = ["git", "-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}", *arguments]
    environment = inherited | {"LC_ALL": "C", "GIT_TERMINAL_PROMPT": "0", **variables}
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, input=given, capture_output=True, check=False
        )
    except OSError as cause:
        raise LintlakeError(
            f"Patches need git, which cannot be started ({cause.strerror}). Install git, and run this again."
        ) from cause
    if done.returncode < 0:  # which says nothing of the patch
        raise LintlakeError("git was killed. Run the command again; what is finished is kept.")
    return done


def git_without_repository(folder: Path, *arguments: str, given: bytes = b"") -> Done:
    """In a scratch folder, unaffected by the user's settings or by a repository around it."""
    alone = _READ_ONLY | _NO_SETTINGS | {"GIT_DIR": os.devnull, "GIT_CONFIG_COUNT": "0"}
    return git(folder, *arguments, given=given, variables=alone)


def complaint(done: Done) -> str:
    """Its first error, or else its last words."""
    lines = (done.stderr or done.stdout).decode("utf-8", "replace").strip().splitlines() or ["no message"]
    return next((line for line in lines if line.startswith(("error:", "fatal:"))), lines[-1])[:300]


def differences(output: bytes) -> list[Difference]:
    """From a diff with DIFF_OPTIONS, which lists every file twice: with its ids, then with its lines."""
    words = iter(os.fsdecode(output).split("\0")[:-1])
    files, lines = [], []
    for word in words:
        if word.startswith(":"):
            old_mode, new_mode, old_blob, new_blob, status = word[1:].split()
            old = next(words)
            new = next(words) if status[0] in "RC" else old
            was_file, is_file = old_mode.startswith("100"), new_mode.startswith("100")
            # A file that replaces a link is new code, and one that a link replaces is gone.
            if status == "T" and was_file != is_file:
                status = "A" if is_file else "D"
            names = None if status == "A" else old, None if status == "D" else new
            files.append((*names, (old_blob, new_blob), was_file or is_file))
            continue
        added, deleted, name = word.split("\t", 2)
        if not name:  # two names follow
            next(words), next(words)
        lines.append((0, 0) if added == "-" else (int(added), int(deleted)))
    return [Difference(*file, *counts) for file, counts in zip(files, lines, strict=True)]
