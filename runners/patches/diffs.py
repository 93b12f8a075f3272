"""Applies a diff to copies of the files that it names, as SWE-bench's harness would to a checkout."""

import codecs
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from lintlake.runners.files import scratch_folder
from lintlake.runners.patches.git import (
    DIFF_OPTIONS,
    Difference,
    Done,
    complaint,
    differences,
    git_without_repository,
)
from lintlake.runners.patches.repository import Entry, Repository
from lintlake.study.errors import LintlakeError
from lintlake.study.patches.records import PatchStatus, blob_id

_HEADER = re.compile(
    rb"^[ \t]*(diff --git|---|\+\+\+|\*\*\*|Index:|(?:rename|copy) (?:from|to)) (.+?)\r?$", re.M
)
_QUOTED = re.compile(rb'"((?:[^"\\]|\\.)*)"')
_HARNESS_OPTIONS = ("--batch", "--forward", "--fuzz=5", "-p1")
# No stray files, and no call of a version control system.
_CLEAN_OPTIONS = ("--no-backup-if-mismatch", "--reject-file=-", "--get=0")
_LINK, _SUBMODULE = "120000", "160000"


class Outcome(NamedTuple):
    status: PatchStatus
    reason: str | None
    differences: list[Difference]
    contents: dict[str, bytes]  # by blob


def apply_diff(repository: Repository, commit: str, diff: bytes) -> Outcome:
    """Both programs refuse a path that leads out of their folder, by `..` or through a link."""
    names = set(filter(_is_within, _names_in(diff)))
    # A path that the commit lacks may lead through one of its links or files.
    folders = {str(parent) for name in names for parent in PurePosixPath(name).parents[:-1]}
    entries = repository.entries(commit, sorted(names | folders))
    contents = repository.contents(entry.blob for entry in entries.values() if entry.mode != _SUBMODULE)
    with scratch_folder() as scratch:
        before, after = scratch / "a", scratch / "b"
        for folder in (before, after):
            _lay_out(folder, entries, contents)
        done = git_without_repository(after, "apply", "--whitespace=nowarn", given=diff)
        reason = complaint(done) if done.returncode else None
        if reason:
            shutil.rmtree(after)
            _lay_out(after, entries, contents)
            if not _gnu_patch_applies(after, diff):
                return Outcome("does_not_apply", reason, [], {})
        compared = git_without_repository(scratch, "diff", "--no-index", *DIFF_OPTIONS, "a", "b")
        if compared.returncode > 1:
            raise LintlakeError(f"git cannot compare a patch's files ({complaint(compared)}).")
        changed = [_with_blobs(one, scratch, contents, len(commit)) for one in differences(compared.stdout)]
    return Outcome("applied_with_fuzz" if reason else "applied", reason, changed, contents)


def _names_in(diff: bytes) -> Iterator[str]:
    """Every path that a header may mean. One that the commit lacks costs nothing."""
    for keyword, rest in _HEADER.findall(diff):
        quoted = [codecs.escape_decode(name)[0] for name in _QUOTED.findall(rest)]
        # `diff --git a/NAME b/NAME`, and a name before a date, may both hold spaces.
        names = [*quoted, rest.partition(b"\t")[0].strip(), *rest.split(), rest[: len(rest) // 2]]
        for name in map(os.fsdecode, names):
            is_bare = keyword.startswith((b"rename", b"copy")) or "/" not in name
            yield re.sub(r"(?<![^/])\./|(?<=/)/", "", name if is_bare else name.partition("/")[2])


def _is_within(name: str) -> bool:
    parts = name.replace("\\", "/").split("/")
    is_odd = "\0" in name or len(name) > 1000 or PureWindowsPath(name).anchor
    return not is_odd and not {"", ".", "..", ".git"} & {part.lower() for part in parts}


def _lay_out(folder: Path, entries: dict[str, Entry], contents: dict[str, bytes]) -> None:
    folder.mkdir()
    # Links come last, so that no file is written through one.
    for name, entry in sorted(entries.items(), key=lambda item: item[1].mode == _LINK):
        path = folder / name
        if not path.parent.resolve().is_relative_to(folder) or os.path.lexists(path):
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        if entry.mode == _SUBMODULE:  # as a checkout leaves it
            path.mkdir()
        elif entry.mode == _LINK and os.name == "posix":
            path.symlink_to(os.fsdecode(contents[entry.blob]))
        else:
            path.write_bytes(contents[entry.blob])
            path.chmod(0o755 if entry.mode == "100755" else 0o644)


def _gnu_patch_applies(folder: Path, diff: bytes) -> bool:
    # It would hand a script to `ed`, which is no diff and must not be run.
    if b"like an ed script" in _run_gnu_patch(folder, diff, "--dry-run", "--verbose").stdout:
        return False
    return _run_gnu_patch(folder, diff).returncode == 0


def _run_gnu_patch(folder: Path, diff: bytes, *options: str) -> Done:
    command = [_gnu_patch(), *_HARNESS_OPTIONS, *_CLEAN_OPTIONS, *options]
    environment = {name: value for name, value in os.environ.items() if name != "POSIXLY_CORRECT"}
    done = subprocess.run(command, cwd=folder, env=environment, input=diff, capture_output=True, check=False)
    if done.returncode in (-2, -9, -15):
        raise LintlakeError("GNU patch was killed. Run the command again; what is finished is kept.")
    return done


@cache
def _gnu_patch() -> str:
    for program in filter(None, map(shutil.which, ("gpatch", "patch"))):
        if b"GNU" in subprocess.run([program, "--version"], capture_output=True, check=False).stdout:
            return program
    raise LintlakeError(
        "git rejects a patch, and the harness would then try GNU patch, which is not on PATH. "
        "Install it (`apt install patch`, `brew install gpatch`), and run this again."
    )


def _with_blobs(difference: Difference, scratch: Path, contents: dict[str, bytes], digits: int) -> Difference:
    """Without the folders `a` and `b`. Adds each side to `contents`."""
    before, after = (name and name[2:] for name in (difference.before_file, difference.after_file))
    blobs = []
    for folder, name in (("a", before), ("b", after)):
        content = b""
        if name:
            path = scratch / folder / name
            content = os.fsencode(path.readlink()) if path.is_symlink() else path.read_bytes()
        blobs.append(blob_id(content, digits))
        contents[blobs[-1]] = content
    return difference._replace(before_file=before, after_file=after, blobs=(blobs[0], blobs[1]))
