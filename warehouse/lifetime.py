"""Ends a build's processes with the build, which cannot do that itself after a SIGKILL."""

import os
import sys
import threading
import time
from contextlib import suppress

_LOOK_EVERY_SECONDS = 0.2


def end_with(parent: int) -> None:
    """The parent gives its own id, since it may be gone by the time that this runs."""
    threading.Thread(target=_watch, args=[parent], daemon=True).start()


def _watch(parent: int) -> None:
    if sys.platform == "win32":  # an orphan keeps its parent's id there
        import psutil

        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
    else:
        while os.getppid() == parent:
            time.sleep(_LOOK_EVERY_SECONDS)
    os._exit(1)
