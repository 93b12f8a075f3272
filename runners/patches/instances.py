"""A study's first files, from SWE-bench's or Multi-SWE-bench's instances."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from lintlake.analysis.languages.registry import language_named, language_of
from lintlake.study.analysers.defaults import default_tools
from lintlake.study.answers.fields import Fields, shown
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.patches.predictions import task_of
from lintlake.study.settings import NEW_STUDY_TAXONOMY
from lintlake.study.tables import has_columns

_SCENARIOS = ("difficulty", "language", "repo_language", "category")
_CHANGED_FILE = re.compile(r"^\+\+\+ b/(\S+)", re.MULTILINE)


class Instance(NamedTuple):
    task: dict[str, Any]  # a row of the tasks file
    gold_patch: str


def read_instances(paths: list[Path]) -> dict[str, Instance]:
    """By id. Empty for another kind of benchmark."""
    instances: dict[str, Instance] = {}
    for path in paths:
        file = RecordFile(path, has_columns("repo"), skip_unclear_columns=True)
        first = file.first
        if not first.has("repo") or not (first.has("base_commit", "patch") or first.has("base", "fix_patch")):
            return {}
        instances |= {one.task["task_id"]: one for one in map(_instance, file.records)}
    return instances


def _instance(record: Fields) -> Instance:
    repo = "/".join(filter(None, (record.label("org"), record.label("repo"))))
    commit = record.label("base_commit") or record.child("base").label("sha")
    if not (task_id := task_of(record)) or not repo or not commit:
        raise record.error("it lacks an id, a repository or a base commit", "Mend or remove that instance.")
    task = {"task_id": task_id, "repo": repo, "base_commit": commit}
    task |= {name: shown(record.get(name)) for name in _SCENARIOS if record.get(name)}
    if prompt := record.text("problem_statement"):
        task["prompt"] = prompt
    return Instance(task, record.text("fix_patch" if record.has("fix_patch") else "patch") or "")


def settings_for(instances: list[Instance]) -> list[str]:
    """The lines of study.toml. Its analysers are those that need only the changed files."""
    patches = [_CHANGED_FILE.findall(one.gold_patch) for one in instances]
    changed = {language_of(name) for names in patches for name in names}
    stated = {
        language_named(one.task.get(key, "")) for one in instances for key in ("language", "repo_language")
    }
    tools = [
        tool.name
        for tool in default_tools(patches, stated)
        if not tool.needs_project and changed.intersection(tool.given_languages)
    ]
    lines = ['baseline = "reference"', NEW_STUDY_TAXONOMY]
    if tools:
        lines += ["", "[analyze]", "tools = [{}]".format(", ".join(f'"{tool}"' for tool in tools))]
    lines += [
        "",
        "# A repository that is not named here is cloned from GitHub into the user's cache.",
        "[repositories]",
    ]
    names = sorted({" ".join(one.task["repo"].split()) for one in instances})
    return [*lines, *(f'# "{name}" = "../clones/{name.rpartition("/")[2]}"' for name in names), ""]
