"""The reports that one analyser has left in one subject's folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from lintlake.ingest.errors import InputError
from lintlake.ingest.study.coverage_record import CoverageRecord, CoveredSolution
from lintlake.ingest.study.layout import RECORD_SUFFIX
from lintlake.runners.analysers.bench import CrashError, Locate, Place, folder_of
from lintlake.runners.records import digest, recorded_reports, remove_report, write_report
from lintlake.runners.workspace import Workspace

Rewrite = Callable[[str, Locate], str]


class Shelf:
    def __init__(self, workspace: Workspace, subject: str, tool: str) -> None:
        self._workspace, self._tool = workspace, tool
        self._folder = workspace.folder(subject) / "reports"
        self._hashes = {s.key[1:]: s.content_hash for s in workspace.all_solutions(subject)}

    def _reports(self) -> list[tuple[Path, CoverageRecord]]:
        return list(recorded_reports(self._folder, f"lintlake-{self._tool}-*"))

    @property
    def exists(self) -> bool:
        return any(self._folder.glob(f"lintlake-{self._tool}-*"))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / ".lock"):
            yield

    def _is_current(self, entry: CoveredSolution) -> bool:
        return self._hashes.get((entry.task_id, entry.sample)) == entry.content_hash

    def done(self, configuration: str | None) -> set[tuple[str, int]]:
        """Tasks and samples. Without a configuration, any will do."""
        return {
            (entry.task_id, entry.sample)
            for _, record in self._reports()
            if configuration in (None, record.configuration)
            for entry in record.solutions or ()
            if self._is_current(entry)
        }

    def add(self, report: str, record: CoverageRecord, suffix: str) -> None:
        with self._locked():
            self._write(report, record, suffix)

    def _write(self, report: str, record: CoverageRecord, suffix: str) -> None:
        # In digits, by which ingest knows the parts of one run.
        number = int(digest(record.model_dump()), 16)
        write_report(self._folder / f"lintlake-{self._tool}-{number:020}.{suffix}", report, record)

    def prune(self, configuration: str, rewrite: Rewrite, again: set[tuple[str, int]]) -> None:
        """Remove what was said under other rules, of code that has changed or gone, and of `again`."""

        def is_kept(entry: CoveredSolution) -> bool:
            # Another shard may know of code that is newer than this one's view of the study.
            is_ours = self._workspace.selection.is_in_shard(entry.task_id)
            return not is_ours or (self._is_current(entry) and (entry.task_id, entry.sample) not in again)

        if not self._folder.is_dir():
            return
        with self._locked():
            for path, record in self._reports():
                kept = list(filter(is_kept, record.solutions or ()))
                if record.configuration == configuration and kept:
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
        return rewrite(path.read_bytes().decode(), lambda at: Place(at) if folder_of(at) in folders else None)
    except (CrashError, LookupError, ValueError, TypeError) as cause:
        raise InputError(path, "it is damaged", "Delete it, and analyze again.") from cause
