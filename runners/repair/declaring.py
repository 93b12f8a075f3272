"""Adds a repair to study.toml, which is where a build learns what a subject repairs."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from filelock import FileLock

from lintlake.runners.files import write_atomically
from lintlake.runners.repair.stage import repairer_of
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import InputError, LintlakeError, suggestion
from lintlake.study.layout import find_study
from lintlake.study.names import refuse_case_twins
from lintlake.study.settings import SETTINGS_FILE, parse_settings
from lintlake.study.source import Source


def declare(root: Path, name: str, entry: Mapping[str, Any]) -> bool:
    """Returns False if study.toml says just this already. The rest of the file keeps its text."""
    path, subjects = root / SETTINGS_FILE, find_study(root).subjects
    with FileLock(root / ".study.lock"):
        text = Source(path).text if path.exists() else ""
        if tomllib.loads(text).get("subjects", {}).get(name) == entry:
            return False
        if name in subjects:
            raise InputError(
                path,
                f"the study has a subject '{name}' already",
                "Choose another --name, or edit its section here and run `lintlake repair` without --from.",
            )
        if (original := entry["repairs"]) not in subjects:
            raise LintlakeError(f"The study has no subject '{original}'. {suggestion(original, subjects)}")
        refuse_case_twins("subjects", [*subjects, name])
        lines = [f"[subjects.{_value(name)}]", *_assignments(entry)]
        text = (text.rstrip() + "\n\n").lstrip() + "\n".join(lines) + "\n"
        parse_settings(path, text)
        before = path.read_bytes() if path.exists() else None
        write_atomically(path, text)
        try:
            repairer_of(Workspace(root), name)
        except LintlakeError:
            # A mistake that stayed in the file would stop every later run, and the corrected command too.
            if before is None:
                path.unlink()
            else:
                write_atomically(path, before)
            raise
    return True


def _assignments(table: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _assignments(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key} = {_value(value)}"


def _value(value: object) -> str:
    """JSON's strings, numbers and arrays are TOML's too."""
    return json.dumps(value, ensure_ascii=False)
