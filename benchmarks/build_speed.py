"""A `build` with nothing to do, and how quickly the command starts."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from ratios import Ratio
from timing import CHECKOUT, LINTLAKE, SHARED_DATA, timed

SMELL_STUDY = SHARED_DATA / "smell-study"


def _seconds(*command: str | Path, repeats: int) -> float:
    return median(timed(command).wall_seconds for _ in range(repeats))


def first_build(study: Path, lintlake: Path = LINTLAKE) -> float:
    shutil.rmtree(study / ".lintlake", ignore_errors=True)
    (study / "warehouse.duckdb").unlink(missing_ok=True)
    return timed([lintlake, "build", study]).wall_seconds


def copy_smell_study(study: Path) -> Path:
    study.mkdir()
    for path in [*SMELL_STUDY.glob("*.csv"), CHECKOUT / "examples" / "smell-study" / "study.toml"]:
        shutil.copyfile(path, study / path.name)
    return study


def measure() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder:
        smell = copy_smell_study(Path(folder) / "smell")
        first_build(smell)  # it may wait for `dbt compile`
        full = first_build(smell)
        unchanged = _seconds(LINTLAKE, "build", smell, repeats=5)
        select = _seconds(LINTLAKE, "sql", smell, "select 1", repeats=11)
    python = _seconds(sys.executable, "-c", "import duckdb", repeats=11)
    yield Ratio(
        "`build` of the smell paper's study with nothing changed", unchanged, "Its full build", full, 0.1
    )
    yield Ratio('`sql "select 1"`', select, "`import duckdb`", python, 3)
    yield Ratio("`--help`", _seconds(LINTLAKE, "--help", repeats=11), "`import duckdb`", python, 3)
