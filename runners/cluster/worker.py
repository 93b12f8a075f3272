"""What a worker does with an order: a stage, on one share."""

import pickle
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Generic, NamedTuple, TypeVar

from lintlake.runners import experiment
from lintlake.runners.cluster.entry import Reply
from lintlake.runners.cluster.session import Briefing, Session, UnfitError, session_of
from lintlake.runners.files import scratch_folder
from lintlake.runners.generation.asking import ModelClient
from lintlake.runners.generation.clients import Body
from lintlake.runners.generation.failures import RejectedError
from lintlake.runners.generation.store import Request
from lintlake.runners.records import digest
from lintlake.runners.repair import stage as repairing
from lintlake.runners.testing import stage as testing
from lintlake.runners.testing.run import TestRun
from lintlake.runners.workspace import Share, Work, Workspace
from lintlake.study.errors import LintlakeError, file_trouble

T = TypeVar("T")
Job = Callable[[Session, Workspace], T]


class Order(NamedTuple, Generic[T]):
    briefing: Briefing
    job: Job[T]


def serve(pickled: bytes, name: str) -> Reply:
    """Nothing is raised: Dask would log it, and takes a KeyboardInterrupt for the end of the worker."""
    briefing, job = pickle.loads(pickled)
    try:
        session = session_of(briefing.folder)
        with session.working(briefing) as workspace:
            return "done", pickle.dumps(job(session, workspace))
    except KeyboardInterrupt:
        return "stopped", None
    except UnfitError as error:
        message = f"The worker {name} {error}"
    except Exception as error:
        message = f"{_plainly(error)}\nThis happened on the worker {name}."
    with suppress(OSError):
        briefing.folder.stop()  # at once, since others may be paying for requests
    return "failed", message


def _plainly(error: Exception) -> str:
    if isinstance(error, OSError):
        return file_trouble(error)
    if isinstance(error, LintlakeError):
        return str(error)
    return f"lintlake failed with {error!r}. Run without --cluster to see where."


def check_in(session: Session, workspace: Workspace) -> None:
    """A worker that gets this far has been checked."""


def ask(
    subject: str, requests: list[Request], session: Session, workspace: Workspace
) -> list[Body | RejectedError]:
    model = workspace.settings.generate[subject]
    client = workspace.kept(("client", subject), lambda: ModelClient(workspace, subject, model))
    return [client.outcome(request) for request in requests]


def on_share(job: Job[T], share: Share, session: Session, workspace: Workspace) -> T:
    with session.folder.lock(f"share-{digest(share)}"):
        return job(session, workspace.narrowed(share))


def repair(subject: str, session: Session, workspace: Workspace) -> list[Work]:
    return [repairing.repair(workspace, subject)]


def analyse(session: Session, workspace: Workspace) -> list[Work]:
    return experiment.analyse(workspace)


def test(unsandboxed: bool, only_javac: bool, session: Session, workspace: Workspace) -> list[Work]:
    def start() -> TestRun:
        scratch = session.hold(scratch_folder())
        return session.hold(closing(TestRun(workspace, scratch, unsandboxed=unsandboxed)))

    run = workspace.kept(("tests", threading.get_ident()), start)
    run.workspace = workspace
    return testing.perform_in(run, only_javac=only_javac)
