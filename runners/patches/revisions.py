"""Two revisions of a repository, written as a study of one task and one patch."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from lintlake.runners.files import write_files
from lintlake.runners.patches.git import git
from lintlake.runners.patches.repository import URL, Repository, cloned, open_clone
from lintlake.study.analysers.defaults import default_tools
from lintlake.study.settings import SETTINGS_FILE

HEAD = "head"
_MEND = "Give a git repository's folder or URL."


class Revisions(NamedTuple):
    clone: Path
    base: str
    head: str


def find_revisions(place: str, base: str, head: str) -> Revisions:
    repository = cloned(place, place, _MEND) if URL.fullmatch(place) else _around(Path(place).expanduser())
    return Revisions(repository.folder, repository.commit(base), repository.commit(head))


def _around(folder: Path) -> Repository:
    """The repository that a folder lies in."""
    if folder.is_dir():
        folder = folder / git(folder, "rev-parse", "--show-cdup").stdout.decode().strip()
    return open_clone(folder, _MEND)


def usual_tools(revisions: Revisions) -> list[str]:
    """Those for this repository's languages whose cost follows the changed files."""
    names = open_clone(revisions.clone, _MEND).all_entries(revisions.head)
    return [tool.name for tool in default_tools([name] for name in names) if not tool.needs_project]


def write_study(
    folder: Path,
    revisions: Revisions,
    tools: Sequence[str],
    rule_sets: Mapping[str, Sequence[str] | str],
    ignored_rules: Sequence[str],
) -> None:
    settings = {
        "repositories.clone": str(revisions.clone),
        "analyze.tools": list(tools),
        "exclude.rules": list(ignored_rules),
        **{f"analyze.rules.{tool}": names for tool, names in rule_sets.items()},
    }
    task = {"task_id": "change", "repo": "clone", "base_commit": revisions.base}
    # JSON's strings and lists of them are TOML's too.
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items())
    files = {
        SETTINGS_FILE: "".join(lines),
        "tasks.jsonl": json.dumps(task),
        f"subjects/{HEAD}/commits.jsonl": json.dumps({"task_id": "change", "commit": revisions.head}),
    }
    write_files(folder, files)
