"""The stages of a run, spread over workers. One stage ends everywhere before the next one starts."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from lintlake.runners import experiment
from lintlake.runners.analysers import stage as analysing
from lintlake.runners.cluster import worker
from lintlake.runners.cluster.connecting import connected
from lintlake.runners.cluster.equipment import equipment
from lintlake.runners.cluster.gathering import gather_reports
from lintlake.runners.cluster.run_folder import RunFolder, new_run
from lintlake.runners.cluster.session import Briefing
from lintlake.runners.cluster.shares import SHARES_PER_THREAD, combined, cut
from lintlake.runners.cluster.worker import Job, Order
from lintlake.runners.generation import stage as generating
from lintlake.runners.generation.clients import Body
from lintlake.runners.generation.failures import RejectedError
from lintlake.runners.generation.store import Request
from lintlake.runners.repair import stage as repairing
from lintlake.runners.workspace import Work, Workspace
from lintlake.study.progress import progress_bar, tracked

if TYPE_CHECKING:
    from lintlake.runners.cluster.dispatch import Dispatcher

# A tool starts afresh for each share of a subject, which is worth it for so many solutions.
_WORTH_AN_ANALYSER, _WORTH_A_REPAIR_TOOL = 200, 20
_MOST_REQUESTS = 8  # in one order, since only the client sees that a server refuses them all


@contextmanager
def on_cluster(address: str, workspace: Workspace, *, unsandboxed: bool) -> Iterator[experiment.Stages]:
    with (
        new_run(workspace.root, workspace.selection.shard) as folder,
        connected(address, workspace, folder) as connection,
    ):
        from lintlake.runners.cluster.dispatch import Dispatcher  # now that Dask is known to be there

        stages = _SpreadStages(Dispatcher(connection), folder, unsandboxed)
        stages.brief(workspace)
        yield stages


class _SpreadStages(experiment.Stages):
    def __init__(self, dispatcher: "Dispatcher", folder: RunFolder, unsandboxed: bool) -> None:
        super().__init__(unsandboxed=unsandboxed)
        self._dispatcher, self._folder = dispatcher, folder
        self._briefing = Briefing(folder, "", {}, unsandboxed)
        self._briefed_on: Workspace | None = None
        self._snapshots = 0

    def brief(self, workspace: Workspace) -> Briefing:
        """Workers load the study from one file, and so never read it while others change it."""
        if workspace is not self._briefed_on:
            self._snapshots += 1
            snapshot, before = f"snapshot-{self._snapshots}", self._briefing
            (self._folder.path / snapshot).write_bytes(pickle.dumps(workspace))
            tools = equipment(workspace, before.equipment, unsandboxed=self.unsandboxed)
            self._briefed_on, self._briefing = workspace, before._replace(snapshot=snapshot, equipment=tools)
            if not before.snapshot or tools != before.equipment:
                self._dispatcher.to_all(Order(self._briefing, worker.check_in))
        return self._briefing

    def generate(self, workspace: Workspace) -> list[Work]:
        return generating.perform(workspace, partial(self._ask, workspace))

    def _ask(
        self, workspace: Workspace, subject: str, requests: list[Request]
    ) -> Iterator[tuple[Request, Body | RejectedError]]:
        briefing, shares = self.brief(workspace), SHARES_PER_THREAD * self._dispatcher.threads()
        size = max(1, min(_MOST_REQUESTS, len(requests) // shares))
        batches = [requests[start : start + size] for start in range(0, len(requests), size)]
        orders = [Order(briefing, partial(worker.ask, subject, batch)) for batch in batches]
        with progress_bar(f"Asking {workspace.settings.generate[subject].model}", len(requests)) as advance:
            for position, outcomes in self._dispatcher.results(orders):
                yield from zip(batches[position], outcomes, strict=True)
                advance(len(outcomes))

    def repair(self, workspace: Workspace) -> list[Work]:
        lines = []
        for number, subject in enumerate(repairing.repairs(workspace)):
            workspace = workspace.reloaded() if number else workspace
            own = workspace.settings.subject(subject)
            assert own.repairs and own.repair_with
            least = 1 if own.repair_with.command else _WORTH_A_REPAIR_TOOL
            worthwhile = len(workspace.solutions(own.repairs)) // least
            done = self._spread("Repairing", workspace, partial(worker.repair, subject), worthwhile)
            lines += [repairing.unless_all_failed(workspace, work) for work in done]
        return lines

    def analyse(self, workspace: Workspace) -> list[Work]:
        jobs, _ = analysing.prepare(workspace)  # once, or each share would rewrite every outdated report
        most = max((len(workspace.solutions_with_files(name)) for name in workspace.subjects), default=0)
        lines = self._spread("Analysing", workspace, worker.analyse, most // _WORTH_AN_ANALYSER)
        for job in tracked(jobs, "Joining reports"):
            if job.scanner and job.pending:
                gather_reports(job.scanner, job.store, job.pending)
        return [*lines, *analysing.pull(workspace)]

    def test(self, workspace: Workspace, *, only_javac: bool = False) -> list[Work]:
        job = partial(worker.test, self.unsandboxed, only_javac)
        return self._spread("Testing", workspace, job, len(workspace.task_ids))

    def _spread(
        self, description: str, workspace: Workspace, job: Job[list[Work]], worthwhile: int
    ) -> list[Work]:
        briefing = self.brief(workspace)
        shares = cut(workspace.task_ids, self._dispatcher.threads(), worthwhile)
        orders = [Order(briefing, partial(worker.on_share, job, share)) for share in shares]
        sizes, said = list(shares.values()), {}
        with progress_bar(description, sum(sizes)) as advance:
            for position, lines in self._dispatcher.results(orders):
                said[position] = lines
                advance(sizes[position])
        return combined(said[position] for position in sorted(said))
