"""Sends orders to the workers, and awaits their replies. Dask decides who does what, and what is redone."""

import pickle
import queue
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import cloudpickle
from distributed import KilledWorker
from distributed.client import ClosedClientError

from lintlake.ingest.fingerprints import code_fingerprint
from lintlake.runners.cluster import entry
from lintlake.runners.cluster.connecting import Connection
from lintlake.runners.cluster.worker import Order
from lintlake.study.errors import LintlakeError

T = TypeVar("T")
_POLL_SECONDS, _QUIET_SECONDS = 1, 5
_RESUME = "Run the command again: what is finished is kept."


class Dispatcher:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._client = connection, connection.client
        self._fingerprint = code_fingerprint(*entry.PACKAGES)
        cloudpickle.register_pickle_by_value(entry)

    def threads(self) -> int:
        with _plain_errors():
            return max(self._connection.threads, self._wait_for_a_worker())

    def _wait_for_a_worker(self) -> int:
        """Returns the number of threads that are there."""
        start, seconds, has_said = time.monotonic(), self._connection.wait_seconds, False
        while not (threads := self._threads_now()):
            waited = time.monotonic() - start
            if waited > seconds:
                raise LintlakeError(
                    f"No worker has come in {seconds:g} seconds (`wait_seconds` under [cluster]). "
                    f"What is finished is kept. {self._connection.advice}"
                )
            if waited > _QUIET_SECONDS and not has_said:
                print(f"Waiting for a worker, for up to {seconds:g} seconds.", file=sys.stderr)
                has_said = True
            time.sleep(0.2)
        return threads

    def _threads_now(self) -> int:
        if self._client.status != "running":
            raise ConnectionError
        return sum(self._client.nthreads().values())

    def to_all(self, order: Order[None]) -> None:
        """Every worker that fails is named. One that does not answer is checked if it ever takes a share."""
        with _plain_errors():
            self._wait_for_a_worker()
            replies = self._client.run(
                entry.enter_beside, self._fingerprint, pickle.dumps(order), on_error="return"
            )
        failures = []
        for address, reply in sorted(replies.items()):
            if isinstance(reply, tuple) and reply[0] == "failed":
                failures.append(reply[1])
            elif isinstance(reply, Exception) and not isinstance(reply, OSError):
                failures.append(
                    f"The worker {address} cannot take work ({reply!r}). Check its Python and Dask."
                )
        if failures:
            raise LintlakeError("\n".join(failures))

    def results(self, orders: Sequence[Order[T]]) -> Iterator[tuple[int, T]]:
        """Each order's position and result, once, as they come."""
        finished = queue.SimpleQueue[Any]()
        with _plain_errors():
            pickled = [pickle.dumps(order) for order in orders]
            futures = self._client.map(entry.enter, [self._fingerprint] * len(orders), pickled, pure=False)
            positions, was_stopped = {future: position for position, future in enumerate(futures)}, False
            for future in futures:
                future.add_done_callback(finished.put)
            while positions:
                future, (ending, said) = self._next_reply(finished)
                position = positions.pop(future)
                future.release()  # or Dask would do it again when its worker is lost
                if ending == "failed":
                    raise LintlakeError(said)
                if ending == "stopped":
                    was_stopped = True  # the reason is in a reply that is still to come
                else:
                    yield position, pickle.loads(said)
        if was_stopped:
            raise LintlakeError(f"The workers were stopped, or lost sight of the study's folder. {_RESUME}")

    def _next_reply(self, finished: "queue.SimpleQueue[Any]") -> tuple[Any, entry.Reply]:
        while True:
            with suppress(queue.Empty):
                future = finished.get(timeout=_POLL_SECONDS)
                try:
                    return future, future.result(timeout=_QUIET_SECONDS)
                except TimeoutError:  # its worker was lost with the reply
                    future.add_done_callback(finished.put)
            self._wait_for_a_worker()


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except KilledWorker as cause:
        raise LintlakeError(
            f"Several workers died on the same tasks, the last being {cause.last_worker.address}. "
            f"They may lack memory or time. {_RESUME}"
        ) from cause
    except (OSError, CancelledError, ClosedClientError) as cause:
        raise LintlakeError(f"The connection to the Dask scheduler was lost. {_RESUME}") from cause
