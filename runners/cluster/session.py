"""What a worker keeps from one share of a run to the next, and how it learns that the run has ended."""

import os
import pickle
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from typing import NamedTuple, TypeVar

from lintlake.runners import experiment
from lintlake.runners.cluster.equipment import Equipment, differences, equipment, sandbox
from lintlake.runners.cluster.run_folder import RunFolder
from lintlake.runners.processes import raise_if_stopping, stopped_by
from lintlake.runners.workspace import Share, Workspace
from lintlake.study.errors import LintlakeError

T = TypeVar("T")
_WATCH_SECONDS = 0.2


class UnfitError(LintlakeError):
    """Its message follows the worker's name."""


class Briefing(NamedTuple):
    """What a worker must know for a stage."""

    folder: RunFolder
    snapshot: str  # a file's name
    equipment: Equipment  # the client's
    unsandboxed: bool


class Session:
    def __init__(self, folder: RunFolder) -> None:
        self.folder, self._stop = folder, threading.Event()
        self._held = ExitStack()
        self._at_work, self._change = 0, threading.Condition()
        self._loading = threading.Lock()
        self._loaded: tuple[str, Workspace] | None = None
        self._equipment: Equipment = {}
        self._join()

    def _join(self) -> None:
        study = self.folder.path.parents[2]
        if not os.access(self.folder.path, os.R_OK):
            raise UnfitError(f"does not see the study at {study}. Put it on a disk that all workers share.")
        for path in (self.folder.path, study, *study.glob("subjects/*/")):
            if not os.access(path, os.W_OK):
                raise UnfitError(f"cannot write to {path}. Check its user, and how the disk is mounted.")
        self._held.enter_context(self.folder.lock(f"worker-{uuid.uuid4().hex}"))
        if not self.folder.is_running():
            self._stop.set()
        elif not self.folder.has_client():
            self._held.close()
            raise UnfitError(
                f"does not see the file locks in {study}. Use a disk whose locks hold between machines."
            )
        threading.Thread(target=self._close_at_end, daemon=True).start()

    def _close_at_end(self) -> None:
        with suppress(OSError):
            while self.folder.is_running() and self.folder.has_client():
                time.sleep(_WATCH_SECONDS)
        with self._change:
            self._stop.set()
            self._change.wait_for(lambda: not self._at_work)
        self._loaded = None
        self._held.close()

    def hold(self, resource: AbstractContextManager[T]) -> T:
        """Until the run ends."""
        return self._held.enter_context(resource)

    @contextmanager
    def working(self, briefing: Briefing) -> Iterator[Workspace]:
        """Raises KeyboardInterrupt once the run has ended."""
        if not self.folder.is_running():  # the watcher may not have seen it yet
            self._stop.set()
        with stopped_by(self._stop):
            with self._change:
                raise_if_stopping()
                self._at_work += 1
            try:
                yield self._workspace(briefing)
            finally:
                with self._change:
                    self._at_work -= 1
                    self._change.notify()

    def _workspace(self, briefing: Briefing) -> Workspace:
        """Every share comes this way, so a worker that joins late is checked too."""
        with self._loading:
            if not self._loaded or self._loaded[0] != briefing.snapshot:
                whole: Workspace = pickle.loads((self.folder.path / briefing.snapshot).read_bytes())
                workspace = whole.narrowed(Share("", None))
                self._check(workspace, briefing)
                self._loaded = briefing.snapshot, workspace
            return self._loaded[1]

    def _check(self, workspace: Workspace, briefing: Briefing) -> None:
        if not self._loaded and experiment.asks_for_tests(workspace) and not briefing.unsandboxed:
            sandbox(workspace, unsandboxed=False)
        self._equipment = equipment(workspace, self._equipment, unsandboxed=briefing.unsandboxed)
        if unlike := differences(self._equipment, briefing.equipment):
            raise UnfitError(
                f"has other tools than this machine: {'; '.join(unlike)}. "
                "Install them once, into a LINTLAKE_TOOLS that all machines see."
            )


_sessions: dict[RunFolder, Session] = {}
_joining = threading.Lock()


def session_of(folder: RunFolder) -> Session:
    with _joining:
        if folder not in _sessions:
            _sessions[folder] = Session(folder)
        return _sessions[folder]
