"""Reads commits and files from a clone, and finds or fetches the clone that a task names."""

import hashlib
import io
import os
import re
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from lintlake.runners.files import scratch_folder
from lintlake.runners.patches.git import DIFF_OPTIONS, Difference, Done, complaint, differences, git
from lintlake.runners.tools.cache import cache_folder
from lintlake.study.errors import InputError, LintlakeError
from lintlake.study.settings import SETTINGS_FILE

URL = re.compile(r"(?:https?|ssh|git|file)://.+|\w[\w.-]*@[\w.-]+:.+")
_GITHUB_NAME = re.compile(r"\w[\w.-]*/[\w.-]+")
COMMIT_ID = re.compile(r"[0-9a-fA-F]{7,64}")
_FETCHABLE = re.compile(r"[0-9a-fA-F]{40,64}|refs/[\w./-]+")
_PATHS_AT_ONCE = 200  # command lines are short on Windows


class Entry(NamedTuple):
    mode: str
    blob: str


class Repository:
    def __init__(self, folder: Path, url: str | None = None) -> None:
        """With a `url`, the clone is lintlake's own, and may fetch from there."""
        self.folder, self._url = folder, url
        self._commits: dict[str, str] = {}
        self._is_up_to_date = url is None
        self._lock = threading.Lock()

    def commit(self, name: str) -> str:
        """The whole id of a revision."""
        with self._lock:
            if name not in self._commits:
                if not COMMIT_ID.fullmatch(name):  # a branch or a tag may have moved
                    self._update()
                self._commits[name] = self._resolved(name) or self._fetched(name)
            return self._commits[name]

    def entries(self, commit: str, paths: Sequence[str]) -> dict[str, Entry]:
        """The files, links and submodules among these paths."""
        found: dict[str, Entry] = {}
        for start in range(0, len(paths), _PATHS_AT_ONCE):
            found |= self._listed(commit, "--", *paths[start : start + _PATHS_AT_ONCE])
        # Given both a folder and a path within it, git lists all of that folder.
        return {name: found[name] for name in paths if name in found}

    def all_entries(self, commit: str) -> dict[str, Entry]:
        return self._listed("-r", commit)

    def _listed(self, *arguments: str) -> dict[str, Entry]:
        found = {}
        for line in os.fsdecode(self._read("ls-tree", "-z", "--full-tree", *arguments)).split("\0")[:-1]:
            about, _, name = line.partition("\t")
            mode, kind, blob = about.split()
            if kind != "tree":
                found[name] = Entry(mode, blob)
        return found

    def top_names(self, commit: str) -> set[str]:
        return set(os.fsdecode(self._read("ls-tree", "-z", "--full-tree", "--name-only", commit)).split("\0"))

    def contents(self, blobs: Iterable[str]) -> dict[str, bytes]:
        if not (wanted := list(dict.fromkeys(blobs))):
            return {}
        answer = io.BytesIO(
            self._read("cat-file", "--batch", given="".join(f"{b}\n" for b in wanted).encode())
        )
        found = {}
        for blob in wanted:
            size = answer.readline().split()[-1]
            if not size.isdigit():
                raise self._incomplete(f"it lacks the file {blob}")
            found[blob] = answer.read(int(size) + 1)[:-1]
        return found

    def differences(self, base: str, head: str) -> list[Difference]:
        return differences(self._read("diff-tree", "-r", *DIFF_OPTIONS, base, head))

    def _read(self, *arguments: str, given: bytes = b"") -> bytes:
        done = git(self.folder, *arguments, given=given)
        if done.returncode:
            raise self._incomplete(f"git cannot read it ({complaint(done)})")
        return done.stdout

    def _incomplete(self, cause: str) -> InputError:
        return InputError(self.folder, cause, "Use a whole clone, made without --depth or --filter.")

    def _resolved(self, name: str) -> str | None:
        done = git(self.folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
        return None if done.returncode else done.stdout.decode().strip()

    def _fetch(self, *wanted: str) -> Done:
        with FileLock(f"{self.folder}.lock"):
            return git(self.folder, "fetch", "--quiet", "--prune", "--", "origin", *wanted, variables={})

    def _update(self) -> None:
        if not self._is_up_to_date:
            done = self._fetch("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
            if done.returncode:
                raise LintlakeError(
                    f"Cannot fetch {self._url} ({complaint(done)}). Try again, or name commits by their ids."
                )
            self._is_up_to_date = True

    def _fetched(self, name: str) -> str:
        if self._url:
            self._update()
            if commit := self._resolved(name):
                return commit
            # It may be on no branch, as a pull request's commits are.
            if _FETCHABLE.fullmatch(name) and not self._fetch(name).returncode:
                return self._resolved(name) or self._resolved("FETCH_HEAD") or name
        raise InputError(
            self.folder,
            f"this repository has no commit '{name}'",
            "Check the name. Then `git fetch --unshallow` in a shallow clone, or else `git fetch origin ID`.",
        )


def open_clone(folder: Path, mend: str) -> Repository:
    """The folder must be the clone itself, since one within another project's clone would pass for it."""
    if not folder.is_dir():
        raise InputError(folder, "there is no such repository", mend)
    done = git(folder, "rev-parse", "--show-prefix")
    if done.returncode:
        raise InputError(folder, f"git cannot open it ({complaint(done)})", mend)
    if done.stdout.strip():
        raise InputError(folder, "it is a folder within a repository, and no clone", mend)
    return Repository(folder.resolve())


def find_repository(name: str, root: Path, places: dict[str, str]) -> Repository:
    mend = f'Name a clone or a URL under [repositories] in {SETTINGS_FILE}: "{name}" = "../clones/NAME".'
    place = next((place for known, place in places.items() if known.casefold() == name.casefold()), None)
    if place and not URL.fullmatch(place):
        return open_clone(root / Path(place).expanduser(), mend)
    if not place and not _GITHUB_NAME.fullmatch(name):
        raise LintlakeError(f"The repository '{name}' is not of the form OWNER/NAME. {mend}")
    return cloned(name, place or f"https://github.com/{name}.git", mend)


def cloned(name: str, url: str, mend: str) -> Repository:
    folder = cache_folder() / "repositories" / f"{hashlib.sha256(url.encode()).hexdigest()[:16]}.git"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            with scratch_folder(folder.parent) as scratch:
                done = git(
                    scratch, "clone", "--quiet", "--bare", "--template=", "--", url, "clone", variables={}
                )
                if done.returncode:
                    raise LintlakeError(f"Cannot clone '{name}' ({complaint(done)}). {mend}")
                (scratch / "clone").rename(folder)
    return Repository(folder, url)
