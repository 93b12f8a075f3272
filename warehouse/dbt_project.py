"""Lays out our dbt project, with a study's own models, outside the installed package."""

import shutil
from pathlib import Path

from lintlake.ingest.fingerprints import code_fingerprint, files_fingerprint, fingerprint

OUR_PROJECT = Path(__file__).parents[1] / "dbt_project"
OWN_MODELS = "models/study"
_PARTS = ("macros", "models", "seeds", "tests")
_SUFFIXES = {".sql", ".py", ".yml", ".yaml", ".md"}


def own_files(models: Path) -> list[Path]:
    return [
        path
        for path in models.rglob("*")
        if path.suffix in _SUFFIXES
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(models).parts)
    ]


def project_fingerprint(models: Path) -> str:
    return fingerprint(
        code_fingerprint("analysis", "dbt_project", "warehouse"),
        files_fingerprint(models, own_files(models)),
    )


def lay_out_project(scratch: Path, models: Path | None = None) -> Path:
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
    if models:
        for path in own_files(models):
            target = project / OWN_MODELS / path.relative_to(models)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    return project
