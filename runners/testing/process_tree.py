"""What a process and all its descendants take together. The system's own limits are for each process."""

import contextlib
from collections.abc import Callable

import psutil

MOST_THREADS = 512  # a process counts as one at least


class ProcessTree:
    def __init__(self, pid: int) -> None:
        self._root = psutil.Process(pid)
        self._members = {self._root}

    def refresh(self) -> None:
        """Outside a sandbox an orphan leaves the tree, so a process that was once seen stays a member."""
        with contextlib.suppress(psutil.Error):
            self._members.update(self._root.children(recursive=True))
        self._members = {member for member in self._members if member.is_running()}

    def threads(self) -> int:
        return self._total(psutil.Process.num_threads)

    def takes_more_than(self, limit: int) -> bool:
        """Resident sizes are quick to read, but count the pages that a fork shares once for each process."""
        return self._total(lambda member: member.memory_info().rss) > limit and self._total(_share) > limit

    def kill(self) -> None:
        for member in self._members:
            with contextlib.suppress(psutil.Error):
                member.kill()

    def _total(self, measure: Callable[[psutil.Process], int]) -> int:
        total = 0
        for member in self._members:
            with contextlib.suppress(psutil.Error):
                total += measure(member)
        return total


def _share(member: psutil.Process) -> int:
    memory = member.memory_full_info()
    return getattr(memory, "pss", memory.uss)  # only Linux divides shared pages among their users
