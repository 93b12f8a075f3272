"""Applying and analysing the patches to 41 SWE-bench instances, beside a checkout and a Ruff run for each.

LINTLAKE_CLONES names a folder with clones of the three repositories, each as NAME, OWNER/NAME or
OWNER+NAME/repo.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from ratios import Ratio
from timing import LINTLAKE, SHARED_DATA, children_cpu, timed

from lintlake.runners.workspace import Workspace
from lintlake.study.patches.records import Patch

DATA = SHARED_DATA / "agent-patches"
REPOSITORIES = ("pallets/flask", "psf/requests", "pytest-dev/pytest")
RULES = 'target-version = "py311"\n[lint]\nselect = ["E", "W", "F", "B", "C90", "SIM", "RET"]\n'
ROUNDS = 3
# `lintlake run` without its build.
_STAGES = """
import sys
from pathlib import Path
from lintlake.cli.run_options import open_workspace
from lintlake.runners.experiment import perform
list(perform(open_workspace(Path(sys.argv[1]), None, None, None, None)))
"""


def _clone_of(name: str, folder: Path) -> Path:
    places = [folder / name.partition("/")[2], folder / name, folder / name.replace("/", "+") / "repo"]
    if not (found := [place for place in places if place.is_dir()]):
        raise SystemExit(f"LINTLAKE_CLONES has no clone of {name}. Clone it to {places[0]}.")
    return found[0].resolve()


def _write_study(study: Path, clones: dict[str, Path]) -> None:
    timed([LINTLAKE, "init", study, "--from", DATA / "instances.jsonl"])
    for file in filter(Path.is_file, (DATA / "runs").rglob("*")):
        copy, content = study / "subjects" / file.relative_to(DATA / "runs"), file.read_bytes()
        copy.parent.mkdir(parents=True, exist_ok=True)
        # One run's results were published with a trailing comma.
        copy.write_bytes(re.sub(rb",(\s*[\]}])", rb"\1", content) if file.name == "results.json" else content)
    places = "".join(f'"{name}" = {json.dumps(str(place))}\n' for name, place in clones.items())
    (study / "study.toml").write_text(
        f'[analyze]\ntools = ["ruff"]\nrules.ruff = "ruff.toml"\n[repositories]\n{places}', encoding="utf-8"
    )
    (study / "ruff.toml").write_text(RULES, encoding="utf-8")


def _ours(study: Path, copy: Path) -> float:
    shutil.copytree(study, copy)
    return timed([sys.executable, "-c", _STAGES, copy]).cpu_seconds


def _whole_repositories(patches: Sequence[Patch], trees: dict[str, Path], rules: Path) -> float:
    """To its advantage, it keeps one work tree for each repository, and never analyses the base."""
    ruff = [LINTLAKE.with_name("ruff"), "check", f"--config={rules}", "--no-cache", "--exit-zero"]
    ruff += ["--output-format=json", f"--output-file={rules.with_name('report.json')}"]
    ways = (["git", "apply"], ["patch", "--batch", "--forward", "--fuzz=5", "-p1"])
    start = children_cpu()
    for patch in patches:
        tree = trees[patch.base.repo]
        subprocess.run(["git", "checkout", "--quiet", "--force", patch.base.commit], cwd=tree, check=True)
        subprocess.run(["git", "clean", "--quiet", "-dfx"], cwd=tree, check=True)
        tries = (subprocess.run(way, cwd=tree, input=patch.diff, capture_output=True) for way in ways)
        if any(done.returncode == 0 for done in tries):
            subprocess.run(ruff, cwd=tree, capture_output=True, check=True)
    return children_cpu() - start


def measure() -> Iterator[Ratio]:
    if not (place := os.environ.get("LINTLAKE_CLONES")):
        print("patch_speed is not run: LINTLAKE_CLONES is not set.", file=sys.stderr)
        return
    clones = {name: _clone_of(name, Path(place)) for name in REPOSITORIES}
    with tempfile.TemporaryDirectory() as folder:
        study, trees = Path(folder, "study"), {name: Path(folder, name) for name in clones}
        _write_study(study, clones)
        for name, tree in trees.items():
            subprocess.run(
                ["git", "clone", "-q", "--shared", "--no-checkout", clones[name], tree], check=True
            )
        patches = sorted(
            (one for one in Workspace(study).patches if one.has_content), key=lambda one: one.base
        )
        ours, theirs = [], 0.0
        # Each round has all of our work and a part of the other's, so both meet the same load.
        for n in range(ROUNDS):
            ours.append(_ours(study, Path(folder, f"copy-{n}")))
            part = patches[len(patches) * n // ROUNDS : len(patches) * (n + 1) // ROUNDS]
            theirs += _whole_repositories(part, trees, study / "ruff.toml")
    work = f"Applying and analysing {len(patches)} patches"
    yield Ratio(work, median(ours), "A checkout and Ruff for each", theirs, 3, is_speedup=True, unit="CPU s")
