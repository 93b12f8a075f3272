"""Where a worker starts on an order.

This module travels with the order, and imports lintlake only when called. So the scheduler needs no lintlake,
and a worker that lacks it, or has another, can say so.
"""

import asyncio
from typing import Any

PACKAGES = ("analysis", "ingest", "runners", "study")
_MEND = "Install the same lintlake and libraries on every machine, and start the worker again."
Reply = tuple[str, Any]  # "done" and a result, "failed" and a message, or "stopped"


def enter(fingerprint: str, order: bytes, dask_worker: Any = None) -> Reply:
    from distributed import get_worker

    worker = dask_worker or get_worker()
    name = worker.address if worker.name == worker.address else f"{worker.name} ({worker.address})"
    try:
        from lintlake.ingest.fingerprints import code_fingerprint

        if code_fingerprint(*PACKAGES) != fingerprint:
            return (
                "failed",
                f"The worker {name} has another version of lintlake, Python or a library. {_MEND}",
            )
        from lintlake.runners.cluster.worker import serve
    except ImportError as error:
        return "failed", f"The worker {name} cannot load lintlake ({error}). {_MEND}"
    return serve(order, name)


async def enter_beside(fingerprint: str, order: bytes, dask_worker: Any) -> Reply:
    """For `Client.run`, which would otherwise keep the worker from answering the scheduler."""
    return await asyncio.to_thread(enter, fingerprint, order, dask_worker)
