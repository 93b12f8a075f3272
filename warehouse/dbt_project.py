"""Lays out our dbt project, with a study's own models, outside the installed package."""

import shutil
from collections.abc import Mapping
from pathlib import Path

OUR_PROJECT = Path(__file__).parents[1] / "dbt_project"
_PARTS = ("macros", "models", "seeds", "tests")
# Left to guess, dbt would read the task `007` as the number 7, which also joins to the task `7`.
_OWN_SEEDS = {"+schema": "main", "+column_types": {"task_id": "varchar", "subject": "varchar"}}


def our_models() -> set[str]:
    return {path.stem for path in (OUR_PROJECT / "models").rglob("*") if path.suffix in (".sql", ".py")}


def lay_out_project(scratch: Path, own_files: Mapping[str, Path] = {}) -> Path:
    """`own_files` has the study's files, by their paths in the project."""
    project = scratch / "dbt"
    for part in _PARTS:
        shutil.rmtree(project / part, ignore_errors=True)
        if (OUR_PROJECT / part).is_dir():
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(OUR_PROJECT / part, project / part, copy_function=shutil.copyfile, ignore=ignore)
    for folder in (path for path in project.rglob("*") if path.is_dir()):
        folder.chmod(0o755)  # the package may be installed read-only
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copyfile(OUR_PROJECT / name, project / name)
    for place, path in own_files.items():
        (project / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, project / place)
    if (project / "seeds" / "study").exists():  # dbt warns of settings for a folder that is not there
        _configure_own_seeds(project / "dbt_project.yml")
    return project


def _configure_own_seeds(path: Path) -> None:
    import yaml

    settings = yaml.safe_load(path.read_bytes())
    settings["seeds"]["lintlake"]["study"] = _OWN_SEEDS
    path.write_text(yaml.safe_dump(settings), encoding="utf-8")
