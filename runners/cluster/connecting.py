"""Reaches a scheduler, or starts one with its workers: here, or through a job queue."""

import asyncio
import importlib
import logging
import re
import shlex
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from lintlake.runners.cluster.run_folder import RunFolder
from lintlake.runners.workspace import Workspace
from lintlake.study.cluster_settings import Cluster
from lintlake.study.errors import InputError, LintlakeError

_QUEUES = {"slurm": "SLURMCluster", "pbs": "PBSCluster", "sge": "SGECluster"}
_SILENT = logging.CRITICAL + 1
_CONNECT_SECONDS, _WAIT_SECONDS, _QUEUE_SECONDS = 10, 60, 3600
# Dask serves some pages over HTTP even without its dashboard.
_ONLY_HERE = "127.0.0.1:0"
_NO_DASHBOARD = {"dashboard": False, "dashboard_address": _ONLY_HERE}
_DASK_SETTINGS = {
    "distributed.worker.profile.enabled": False,
    "distributed.nanny.pre-spawn-environ": {},  # these would be set in this process too, and slow the build
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
}


class Connection(NamedTuple):
    client: Any
    threads: int  # that were asked for, and may be yet to come
    wait_seconds: float  # for a worker
    advice: str  # if none comes


@contextmanager
def connected(address: str, workspace: Workspace, folder: RunFolder) -> Iterator[Connection]:
    distributed, settings = _library("distributed"), workspace.settings.cluster
    warnings.filterwarnings("ignore", module="distributed|dask")
    with ExitStack() as stack:
        logging.disable()  # what goes wrong is reported in our own words
        stack.callback(logging.disable, logging.NOTSET)
        stack.enter_context(_library("dask").config.set(_DASK_SETTINGS))
        if address == "local":
            threads, seconds, advice = workspace.selection.jobs, _WAIT_SECONDS, "Try fewer --jobs."
            client = stack.enter_context(distributed.Client(stack.enter_context(_local(threads))))
            client.register_plugin(_ignoring_interrupts())
        elif address in _QUEUES:
            logs = workspace.root / ".lintlake" / "worker-logs"
            threads, seconds = settings.workers * settings.cores, _QUEUE_SECONDS
            advice = f"Look at the queue, and at the jobs' logs in {logs}. `interface` chooses the network."
            cluster = stack.enter_context(job_queue(address, settings, logs, folder.path.parent))
            client = stack.enter_context(distributed.Client(cluster))
            _submit(cluster, settings.workers)
        else:
            threads, seconds, advice = (
                0,
                _WAIT_SECONDS,
                f"Start some with: dask worker {shlex.quote(address)}",
            )
            client = stack.enter_context(_reach(address))
        stack.callback(folder.end)  # while the workers are still there to stop their tools
        yield Connection(client, threads, settings.wait_seconds or seconds, advice)


def _library(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError as cause:
        raise LintlakeError(
            f'--cluster needs Dask ({name}). In lintlake\'s environment, run: pip install "lintlake[cluster]"'
        ) from cause


def _reach(address: str) -> Any:
    distributed = _library("distributed")

    async def greet() -> None:
        """A client would wait for ever on a port where something else listens."""
        security = distributed.Security().get_connection_args("client")
        await (await distributed.comm.connect(address, timeout=_CONNECT_SECONDS, **security)).close()

    try:
        asyncio.run(asyncio.wait_for(greet(), _CONNECT_SECONDS + 1))
        return distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as cause:  # Dask has no one error for a bad address, certificate or peer
        reason = " ".join(str(cause).split()).rstrip(".") or "no answer"
        raise LintlakeError(
            f"Cannot reach a Dask scheduler at {address} ({reason}). "
            "Check the address, that `dask scheduler` runs there, and any TLS certificates."
        ) from cause


def _local(workers: int) -> Any:
    _library("cryptography")
    return _library("distributed").LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        protocol="tls",
        security=True,  # or any user of this machine could run code as us
        dashboard_address=None,
        scheduler_kwargs=_NO_DASHBOARD,
        memory_limit=0,
        silence_logs=_SILENT,
    )


def _ignoring_interrupts() -> Any:
    """A terminal sends Ctrl-C to the workers too, but it is for the client to stop them in order."""

    def setup(plugin: object, worker: object) -> None:
        signal.signal(signal.SIGINT, lambda *_: None)  # SIG_IGN would pass on to the code under test

    return type("IgnoringInterrupts", (_library("distributed").WorkerPlugin,), {"setup": setup})()


def job_queue(kind: str, settings: Cluster, logs: Path, certificates: Path) -> Any:
    """A scheduler that has submitted no job yet. Its certificates are made for this run alone."""
    _library("cryptography")
    # dask-jobqueue writes these paths into its scripts without quotes.
    if unfit := re.search(r"[^\w@+=:,./-]", str(logs)):
        raise InputError(
            logs.parents[1], f"a job script cannot hold the {unfit[0]!r} in this path", "Rename it."
        )
    try:
        return getattr(_library("dask_jobqueue"), _QUEUES[kind])(
            cores=settings.cores,
            processes=1,
            memory=settings.memory,
            walltime=settings.walltime,
            queue=settings.queue,
            interface=settings.interface,
            job_name="lintlake",
            job_extra_directives=settings.directives,
            job_script_prologue=settings.setup,
            python=shlex.quote(sys.executable),
            worker_extra_args=["--no-dashboard", "--dashboard-address", _ONLY_HERE],
            log_directory=str(logs),
            security=True,
            shared_temp_directory=str(certificates),
            scheduler_options=_NO_DASHBOARD,
            silence_logs=_SILENT,
            **{"project" if kind == "sge" else "account": settings.account},
        )
    except (ValueError, RuntimeError) as cause:
        raise LintlakeError(f"Cannot start a scheduler: {cause}. Check [cluster] in study.toml.") from cause


def _submit(cluster: Any, jobs: int) -> None:
    async def submit() -> None:
        cluster.scale(jobs=jobs)
        await cluster  # or a refusal would only be logged

    command = cluster.job_cls.submit_command
    try:
        cluster.sync(submit)
    except (OSError, RuntimeError, ValueError) as cause:
        for job in cluster.workers.values():
            job.status = _library("distributed").Status.failed  # or closing the cluster fails an assertion
        if isinstance(cause, FileNotFoundError):
            raise LintlakeError(f"There is no {command} here. Run this where you submit jobs.") from cause
        said = " ".join(str(cause).rpartition("stderr:")[2].split()).rstrip(".")
        raise LintlakeError(f"{command} refused the job: {said}. Check [cluster] in study.toml.") from cause
