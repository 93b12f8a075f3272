"""Make the demo study's repaired subject and every report again."""

import argparse
import gzip
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path

from lintlake.ingest.errors import LintlakeError

from . import analysers
from .behaviour import compile_and_test
from .sources import lay_out
from .toolbox import HERE, Toolbox

STUDY = HERE.parent / "demo" / "study"


def repair(tools: Toolbox, original: Path, subject: Path, rules: Sequence[str], folder: Path) -> None:
    lay_out(original, folder)
    for rule in rules:
        tools.run_sorald(["repair", "--source", "code", "--rule-key", rule], folder)
    shutil.rmtree(subject / "code", ignore_errors=True)
    shutil.copytree(folder / "code", subject / "code")


def report(tools: Toolbox, subject: Path, reference: Path, folder: Path) -> None:
    lay_out(subject, folder)
    reports = {
        "pmd.xml": analysers.pmd(tools, folder),
        "checkstyle.xml": analysers.checkstyle(tools, folder),
        "sonar.json.gz": analysers.sonar(tools, folder),
        "ck-class.csv": analysers.ck(tools, folder),
        **compile_and_test(tools, folder, reference / "code"),
    }
    # A stale test result would make a solution that no longer compiles look tested.
    shutil.rmtree(subject / "reports", ignore_errors=True)
    for name, text in reports.items():
        path = subject / "reports" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(text.encode(), mtime=0) if path.suffix == ".gz" else text.encode())


def remake(tools: Toolbox, study: Path, scratch: Path) -> None:
    settings = tomllib.loads((study / "study.toml").read_text(encoding="utf-8"))
    subjects = study / "subjects"
    for name, subject in settings["subjects"].items():
        print(f"Repairing {subject['repairs']} into {name}", file=sys.stderr)
        original = subjects / subject["repairs"]
        repair(tools, original, subjects / name, subject["target_rules"], scratch / "repair" / name)
    for path in sorted(filter(Path.is_dir, subjects.iterdir())):
        print(f"Analysing and testing {path.name}", file=sys.stderr)
        report(tools, path, subjects / settings["baseline"], scratch / "report" / path.name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.remake_demo", description=__doc__)
    parser.add_argument("--study", type=Path, default=STUDY, help="a copy of the study to work on")
    args = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            remake(Toolbox(Path(scratch) / "home"), args.study.resolve(), Path(scratch).resolve())
    except LintlakeError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
