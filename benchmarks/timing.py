"""Runs a command as a whole process and measures it, children included."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

CHECKOUT = Path(__file__).resolve().parents[1]
SHARED_DATA = CHECKOUT.parent / "shared" / "data"
LINTLAKE = Path(sys.executable).with_name("lintlake")
_SAMPLE_SECONDS = 0.02
_SAMPLES_PER_SEARCH = 25  # looking for children costs far more than reading their memory


class Timing(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    peak_bytes: int  # resident memory of the whole process tree, sampled


def timed(command: Sequence[str | Path], **options: Any) -> Timing:
    """`options` go to Popen. A command that fails ends the benchmark, with its output."""
    with tempfile.TemporaryFile() as output:
        cpu, start = children_cpu(), time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output, **options)
        root = psutil.Process(process.pid)
        tree, peak, samples = [root], 0, 0
        while process.poll() is None:
            samples += 1
            if samples % _SAMPLES_PER_SEARCH == 0:
                with suppress(psutil.Error):
                    tree = [root, *root.children(recursive=True)]
            peak = max(peak, sum(map(_resident, tree)))
            time.sleep(min(_SAMPLE_SECONDS, (time.perf_counter() - start) / 100))
        timing = Timing(time.perf_counter() - start, children_cpu() - cpu, peak)
        if process.returncode:
            output.seek(0)
            raise SystemExit(f"{command} failed:\n{output.read().decode(errors='replace')[-3000:]}")
    return timing


def children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _resident(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0
