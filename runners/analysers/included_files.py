"""The files that a study's own rules pull in, as Ruff's `extend`, PMD's `ref` and ESLint's `import` do.

Each tool has its own syntax, so any name of an existing file counts. One too many costs only a rerun.
"""

import re
from pathlib import Path

from lintlake.runners.workspace import Workspace
from lintlake.study.settings import SETTINGS_FILE

_FILE_NAME = re.compile(r"[\w./-]{1,200}?\.(?:toml|xml|ya?ml|json|[cm]?[jt]s|ini|cfg|properties)\b")


def included_files(workspace: Workspace, tool: str) -> list[Path]:
    named = getattr(workspace.settings.analyze.rules, tool, None)
    names = [named] if isinstance(named, str) else named if isinstance(named, list) else []
    own = _existing([workspace.root], [str(Path(name).expanduser()) for name in names])
    files = list(own)
    for file in files:  # which grows
        found = _FILE_NAME.findall(file.read_text("utf-8", "replace"))
        files += [path for path in _existing([file.parent, workspace.root], found) if path not in files]
    return [file for file in files[len(own) :] if file.name != SETTINGS_FILE]


def _existing(folders: list[Path], names: list[str]) -> list[Path]:
    paths = (folder / name for name in names for folder in folders)
    return list(dict.fromkeys(path.resolve() for path in paths if path.is_file()))
