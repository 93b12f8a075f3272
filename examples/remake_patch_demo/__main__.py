"""`python -m examples.remake_patch_demo [DIR]` writes the demo of patches into DIR, or examples/demo."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

from lintlake.runners import experiment
from lintlake.runners.workspace import Workspace

HERE = Path(__file__).parent
SHIPPED = HERE.parent / "demo"
TASKS: dict[str, dict[str, Any]] = tomllib.loads((HERE / "tasks.toml").read_text(encoding="utf-8"))
SUBJECTS = ("reference", "agent-a", "agent-b", "agent-c")
# With these, the base commit has the same id everywhere.
GIT_VARIABLES = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"} | {
    f"GIT_{who}_{what}": value
    for who in ("AUTHOR", "COMMITTER")
    for what, value in {"NAME": "demo", "EMAIL": "demo@example.org", "DATE": "2026-01-01T00:00:00Z"}.items()
}


def git(clone: Path, *arguments: str) -> str:
    environment = os.environ | GIT_VARIABLES
    return subprocess.check_output(["git", *arguments], cwd=clone, env=environment).decode()


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def write_records(path: Path, records: list[dict[str, str]]) -> None:
    write(path, "".join(json.dumps(record) + "\n" for record in records))


def make_repository(clone: Path) -> str:
    """Returns its only commit."""
    for path in (HERE / "repository").rglob("*.py"):
        write(clone / path.relative_to(HERE / "repository"), path.read_text(encoding="utf-8"))
    git(clone, "init", "--quiet")
    git(clone, "add", "--all")
    git(clone, "commit", "--quiet", "--message", "Start")
    return git(clone, "rev-parse", "HEAD").strip()


def edited(clone: Path, name: str, edit: dict[str, str]) -> str:
    if "copy_of" in edit:
        return (clone / edit["copy_of"]).read_text(encoding="utf-8")
    if "old" not in edit:
        return edit["new"]
    before, after = (clone / name).read_text(encoding="utf-8").split(edit["old"])
    return before + edit["new"] + after


def attempt(clone: Path, task: dict[str, Any], subject: str) -> tuple[str, str]:
    """The subject's patch, and the list of results that it belongs in."""
    if not task[subject]:
        return "", "no_generation"
    for edit in task[subject]:
        name = edit.get("file", task["file"])
        write(clone / name, edited(clone, name, edit))
    git(clone, "add", "--all")
    patch = git(clone, "diff", "--cached")
    program = (clone / task["file"]).read_text(encoding="utf-8") + task["check"]
    check = subprocess.run([sys.executable, "-IS", "-c", program], capture_output=True, check=False)
    git(clone, "reset", "--hard", "--quiet")
    # The results are those of a harness that tries `git apply` alone.
    if misquoted := task.get("misquoted", {}).get(subject):
        return patch.replace(*misquoted), "no_apply"
    return patch, "applied" if check.returncode else "resolved"


def write_subject(study: Path, clone: Path, subject: str) -> None:
    predictions = []
    results: dict[str, list[str]] = {"no_generation": [], "no_apply": [], "applied": [], "resolved": []}
    for task_id, task in TASKS.items():
        if subject in task:
            patch, result = attempt(clone, task, subject)
            predictions.append({"instance_id": task_id, "model_patch": patch})
            results[result].append(task_id)
    results["applied"] += results["resolved"]
    write_records(study / "subjects" / subject / "predictions.jsonl", predictions)
    write(study / "subjects" / subject / "results.json", json.dumps(results, indent=1) + "\n")


def files_of(study: Path) -> set[str]:
    paths = (path.relative_to(study) for path in study.rglob("*") if path.is_file())
    return {path.as_posix() for path in paths if path.parts[0] != ".lintlake"}


def remake(target: Path, scratch: Path) -> None:
    study, clone = scratch / "study", scratch / "stockroom"
    start = {"repo": "stockroom", "base_commit": make_repository(clone)}
    for name in ("study.toml", "rules.toml"):
        write(study / name, (SHIPPED / "patches" / name).read_text(encoding="utf-8"))
    tasks = [{"task_id": task_id, **start, "prompt": task["issue"]} for task_id, task in TASKS.items()]
    write_records(study / "tasks.jsonl", tasks)
    for subject in SUBJECTS:
        write_subject(study, clone, subject)
    shutil.copytree(study, target / "patches", dirs_exist_ok=True)
    given = files_of(study)
    list(experiment.perform(Workspace(study)))
    with zipfile.ZipFile(target / "patches.zip", "w") as archive:
        for name in sorted(files_of(study) - given):
            # A bare ZipInfo has a fixed date, so equal files give an equal archive.
            archive.writestr(zipfile.ZipInfo(name), (study / name).read_bytes(), zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        remake(Path(sys.argv[1]) if sys.argv[1:] else SHIPPED, Path(folder))
