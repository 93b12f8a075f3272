"""`compare` on one change of three files, in a repository and in one ten times as large."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from ratios import Ratio
from timing import LINTLAKE, timed

SIZES = (1_000, 10_000)
ROUNDS = 3


def _module(number: int, comparison: str) -> str:
    function = (
        "def scale_{0}_{1}(value):\n    if value {2} None:\n        return {1}\n    return value * {0}\n"
    )
    return "\n\n".join(function.format(number, n, comparison if n == 0 else "is") for n in range(40))


def _commit(n_files: int, comparison: str) -> str:
    """In the language of `git fast-import`."""
    parts = ["commit refs/heads/main\ncommitter bench <bench@example.org> 0 +0000\ndata 0\n"]
    for number in range(n_files):
        code = _module(number, comparison)
        parts.append(f"M 644 inline src/part_{number // 50}/module_{number}.py\ndata {len(code)}\n{code}\n")
    return "".join(parts)


def _repository(folder: Path, n_files: int) -> Path:
    subprocess.run(["git", "init", "--quiet", "--bare", folder], check=True)
    history = _commit(n_files, "is") + _commit(3, "==")
    subprocess.run(["git", "fast-import", "--quiet"], cwd=folder, input=history.encode(), check=True)
    return folder


def _cpu_seconds(repository: Path) -> float:
    return timed([LINTLAKE, "compare", repository, "main~", "main"]).cpu_seconds


def measure() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder:
        repositories = [_repository(Path(folder, str(size)), size) for size in SIZES]
        # The median passes over a first round that waits for `dbt compile`.
        rounds = [list(map(_cpu_seconds, repositories)) for _ in range(ROUNDS)]
    small, large = map(median, zip(*rounds, strict=True))
    work = f"`compare` of three files, in a repository of {SIZES[1]:,}"
    yield Ratio(work, large, f"In one of {SIZES[0]:,}", small, 1.5, unit="CPU s")
