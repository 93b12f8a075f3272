"""The reports that one analyser has left in one subject's folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from filelock import FileLock

from lintlake.runners.analysers.source_tree import CrashError, Locate, Place, folder_of
from lintlake.runners.records import (
    digest,
    is_readable,
    read_back,
    recorded_reports,
    remove_report,
    write_report,
)
from lintlake.runners.workspace import Workspace
from lintlake.study.coverage_record import CoverageRecord, CoveredSolution
from lintlake.study.errors import InputError
from lintlake.study.layout import RECORD_SUFFIX

Rewrite = Callable[[str, Locate], str]


class ReportStore:
    def __init__(self, workspace: Workspace, subject: str, tool: str) -> None:
        self._workspace, self._tool = workspace, tool
        self._folder = workspace.folder(subject) / "reports"
        self._hashes = {s.key[1:]: s.content_hash for s in workspace.all_solutions(subject)}
        self._is_readable = cache(is_readable)

    def _reports(self) -> list[tuple[Path, CoverageRecord]]:
        """One tool's name may start with another's."""
        found = recorded_reports(self._folder, f"lintlake-{self._tool}-*")
        return [(path, record) for path, record in found if record.tool in (None, self._tool)]

    @property
    def exists(self) -> bool:
        return any(self._folder.glob(f"lintlake-{self._tool}-*"))

    def has_used(self, configuration: str) -> bool:
        return any(record.configuration == configuration for _, record in self._reports())

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / ".lock"):
            yield

    def _is_current(self, entry: CoveredSolution) -> bool:
        return self._hashes.get((entry.task_id, entry.sample)) == entry.content_hash

    def _holds(self, path: Path, record: CoverageRecord, configuration: str | None) -> bool:
        """A record vouches for nothing unless its report can be read. Each shard reads only its own."""
        if configuration not in (None, record.configuration):
            return False
        is_ours = any(self._workspace.selection.is_in_shard(one.task_id) for one in record.solutions or ())
        return not is_ours or self._is_readable(path)

    def done(self, configuration: str | None) -> set[tuple[str, int]]:
        """Tasks and samples. Without a configuration, any will do."""
        return {
            (entry.task_id, entry.sample)
            for path, record in self._reports()
            if self._holds(path, record, configuration)
            for entry in record.solutions or ()
            if self._is_current(entry) and (self._workspace.reuses or not entry.reused)
        }

    def entries(self, configuration: str) -> Iterator[tuple[Path, CoveredSolution]]:
        """Each with its report, which has not been checked."""
        for path, record in self._reports():
            if record.configuration == configuration:
                yield from ((path, entry) for entry in record.solutions or ())

    def add(self, report: str, record: CoverageRecord, suffix: str) -> Path:
        """For a report that has been read back."""
        with self._locked():
            return self._write(report, record, suffix)

    def _write(self, report: str, record: CoverageRecord, suffix: str) -> Path:
        # The marts hold the name, so reuse must not change it.
        said = record.model_dump(exclude={"solutions": {"__all__": {"reuse_key", "reused"}}})
        number = int(digest(said), 16)  # in digits, by which ingest knows the parts of one run
        path = self._folder / f"lintlake-{self._tool}-{number:020}.{suffix}"
        write_report(path, report, record)
        return path

    def prune(self, configuration: str, rewrite: Rewrite, again: set[tuple[str, int]]) -> None:
        """Remove what is damaged, or was said under other rules, of changed or gone code, or of `again`."""

        def is_kept(entry: CoveredSolution) -> bool:
            # Another shard may know of code that is newer than this one's view of the study.
            is_ours = self._workspace.selection.is_in_shard(entry.task_id)
            return not is_ours or (self._is_current(entry) and (entry.task_id, entry.sample) not in again)

        if not self._folder.is_dir():
            return
        with self._locked():
            for path, record in self._reports():
                kept = list(filter(is_kept, record.solutions or ()))
                if kept and self._holds(path, record, configuration):
                    if kept == record.solutions:
                        continue
                    smaller = record.model_copy(update={"solutions": kept})
                    self._write(_only(path, kept, rewrite), smaller, path.suffix[1:])
                remove_report(path)
            for orphan in self._folder.glob(f"lintlake-{self._tool}-*{RECORD_SUFFIX}"):
                if not orphan.with_name(orphan.name.removesuffix(RECORD_SUFFIX)).exists():
                    orphan.unlink()


def _only(path: Path, entries: list[CoveredSolution], rewrite: Rewrite) -> str:
    folders = {entry.folder for entry in entries}
    try:
        smaller = rewrite(
            path.read_bytes().decode(), lambda at: Place(at) if folder_of(at) in folders else None
        )
        read_back(smaller)
    except (CrashError, InputError, LookupError, ValueError, TypeError) as cause:
        raise InputError(path, "it is damaged", "Delete it, and analyze again.") from cause
    return smaller
