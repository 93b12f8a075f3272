"""The builds that people wait for, beside the first release's.

The release is taken from git and installed under build/, once. LINTLAKE_RELEASE names a `lintlake` command of
that release to use instead.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from build_speed import SMELL_STUDY, copy_smell_study, first_build
from generated_studies import write_study
from ratios import Ratio
from timing import CHECKOUT, LINTLAKE, timed

RELEASE = "1043459"


class Work(NamedTuple):
    name: str
    build: Callable[[Path, Path], float]
    target: int
    rounds: int = 1


def _release_command() -> Path:
    if chosen := os.environ.get("LINTLAKE_RELEASE"):
        return Path(chosen)
    folder = CHECKOUT / "build" / f"release-{RELEASE}"
    if not folder.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", CHECKOUT, folder], check=True)
    subprocess.run(["git", "-C", folder, "checkout", "--quiet", RELEASE], check=True)
    subprocess.run(["make", "-s", "-C", folder, f"PYTHON={sys.executable}", ".venv/installed"], check=True)
    return folder / ".venv" / "bin" / "lintlake"


def _changed_demo(folder: Path, lintlake: Path) -> float:
    demo = folder / "demo"
    if not demo.exists():
        shutil.copytree(CHECKOUT / "examples" / "demo" / "study", demo)
        # The release knows only the taxonomy's first edition, and both sides must do the same work.
        settings = demo / "study.toml"
        settings.write_text(re.sub(r"(?m)^edition = .*\n", "", settings.read_text("utf-8")), "utf-8")
        first_build(demo, lintlake)
    with min(demo.glob("subjects/reference/code/*/*.java")).open("a", encoding="utf-8") as source:
        source.write("// changed\n")
    return timed([lintlake, "build", demo]).wall_seconds


def _new_small_study(folder: Path, lintlake: Path) -> float:
    study = Path(tempfile.mkdtemp(dir=folder)) / "small"
    write_study(study, 60, 600, with_repair=False)
    return first_build(study, lintlake)


def _smell_study(folder: Path, lintlake: Path) -> float:
    return first_build(copy_smell_study(Path(tempfile.mkdtemp(dir=folder)) / "smell"), lintlake)


def measure() -> Iterator[Ratio]:
    works = [
        Work("`build` of the demo after one changed file", _changed_demo, target=3, rounds=3),
        Work("The first `build` of a new study of 60 solutions", _new_small_study, target=3),
    ]
    if SMELL_STUDY.is_dir():
        works.append(Work("`build` of the smell paper's study", _smell_study, target=2))
    release = _release_command()
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        for work, build, target, rounds in works:
            times = [(build(Path(ours), LINTLAKE), build(Path(theirs), release)) for _ in range(rounds)]
            now, then = map(median, zip(*times, strict=True))
            yield Ratio(work, now, f"Release {RELEASE}", then, target, is_speedup=True)
