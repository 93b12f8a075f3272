"""Lays out our dbt project, with a study's own models, outside the installed package."""

import shutil
from pathlib import Path

from lintlake.ingest.inventory import code_fingerprint, files_fingerprint, fingerprint
from lintlake.warehouse.swap import work_folder

_OURS = Path(__file__).parents[1] / "dbt_project"
_PARTS = ("macros", "models", "seeds", "tests")
_SUFFIXES = {".sql", ".py", ".yml", ".yaml", ".md"}


def _own_files(models: Path) -> list[Path]:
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
        files_fingerprint(models, _own_files(models)),
    )


def lay_out_project(warehouse: Path, models: Path) -> Path:
    project = work_folder(warehouse) / "dbt"
    for part in _PARTS:
        shutil.rmtree(project / part, ignore_errors=True)
        if (_OURS / part).is_dir():
            shutil.copytree(_OURS / part, project / part, copy_function=shutil.copyfile, ignore=_compiled)
    for folder in (path for path in project.rglob("*") if path.is_dir()):
        folder.chmod(0o755)  # the package may be installed read-only
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copyfile(_OURS / name, project / name)
    for path in _own_files(models):
        target = project / "models" / "study" / path.relative_to(models)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)
    return project


def _compiled(_: str, names: list[str]) -> list[str]:
    return [name for name in names if name == "__pycache__"]
