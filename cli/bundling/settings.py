"""study.toml as a bundle holds it: its paths lead into the bundle, and it has no command or address."""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import tomlkit

from lintlake.cli.bundling.archive import stays_inside
from lintlake.cli.bundling.credentials import SECRET_NAME, apparent_secrets, is_key_like
from lintlake.cli.bundling.manifest import OUTSIDE
from lintlake.cli.bundling.private_paths import letters
from lintlake.study.patterns import Pattern
from lintlake.study.sections import words_of
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.source import Source
from lintlake.study.stand_ins import REMOVED

Table = dict[str, Any]

# Keys as paths through the tables, where * is any name or position.
PATTERNS = [f"{table}.{key}" for table in ("paths", "subjects.*") for key in ("code", "samples", "reports")]
IGNORED = ["paths.ignore", "subjects.*.ignore"]
FILES = ["models", "tasks.file", "taxonomy.file", "tables.*.file"]
_MODELS = ["generate.*", "subjects.*.repair_with.model"]
RULES_AND_PROMPTS = ["analyze.rules.*", *(f"{model}.prompt_file" for model in _MODELS)]
RUNNERS_FILES = ["test.folder", *RULES_AND_PROMPTS]
_COMMANDS = [
    *("analyze.commands.*.command", "analyze.commands.*.version_command", "subjects.*.repair_with.command"),
    *("test.commands.*.run", "test.commands.*.compile", "test.commands.*.program"),
]
_ADDRESSES = ["subjects.*.sonarqube.url", *(f"{model}.base_url" for model in _MODELS)]
_OPTIONS = [f"{model}.options" for model in _MODELS]
_KEY_VARIABLES = ["subjects.*.sonarqube.token_variable", *(f"{model}.key_variable" for model in _MODELS)]
_OF_THIS_MACHINE = [
    *("repositories", "tools", "cluster", "analyze.classpath"),
    *("test.commands.*.variables", "test.commands.*.files"),
    *("test.python", "test.classpath", "test.sources", "test.node_modules", "test.readable"),
]


class Setting(NamedTuple):
    table: Table
    key: str

    @property
    def texts(self) -> list[str]:
        value = self.table[self.key]
        return [value] if isinstance(value, str) else list(value)

    def set_texts(self, texts: list[str]) -> None:
        if not texts:
            del self.table[self.key]
        else:
            self.table[self.key] = texts[0] if isinstance(self.table[self.key], str) else texts


def written_settings(study: Path) -> Table:
    path = study / SETTINGS_FILE
    return tomllib.loads(Source(path).text) if path.exists() else {}


def write_settings(study: Path, written: Table) -> None:
    (study / SETTINGS_FILE).write_bytes(tomlkit.dumps(written).encode())


def settings_at(written: Table, keys: list[str]) -> list[Setting]:
    return [setting for key in keys for setting in _found(written, key.split("."))]


def texts_at(written: Table, keys: list[str]) -> list[str]:
    return [text for setting in settings_at(written, keys) for text in setting.texts]


def _found(node: Any, steps: list[str]) -> Iterator[Setting]:
    children: dict[Any, Any] = dict(enumerate(node)) if isinstance(node, list) else node
    for name in children if steps[0] == "*" else children.keys() & {steps[0]}:
        if len(steps) > 1:
            yield from _found(children[name], steps[1:])
        else:
            yield Setting(node, name)


def leaving_paths(written: Table) -> list[str]:
    """Those that lead anywhere but into the bundle."""
    paths = texts_at(written, [*PATTERNS, *FILES, *RUNNERS_FILES])
    return [path for path in paths if not stays_inside(path.removeprefix(f"../{OUTSIDE}/"))]


class Relocation:
    """Gives each folder outside the study a place in the bundle. One within another stays within it."""

    def __init__(self, study: Path, written: Table) -> None:
        folders = [Pattern(text).folder for text in texts_at(written, PATTERNS)]
        for file in texts_at(written, [*FILES, *RUNNERS_FILES]):
            folders.append(file.replace("\\", "/").rstrip("/").rpartition("/")[0] or file)
        root = study.resolve()
        # Without following links, whose targets' names are private too.
        found = {text: Path(os.path.normpath(root / text)) for text in folders if not stays_inside(text)}
        outside = [path for path in dict.fromkeys(found.values()) if not path.is_relative_to(root)]
        self.folders = [path for path in outside if set(outside).isdisjoint(path.parents)]
        homes = {root: ".", **{top: f"../{OUTSIDE}/{letters(n)}" for n, top in enumerate(self.folders)}}
        self._moves = {}
        for text, path in sorted(found.items(), key=lambda pair: -len(pair[0])):
            top = next(top for top in homes if path.is_relative_to(top))
            self._moves[text] = Path(homes[top], path.relative_to(top)).as_posix()

    def moved(self, path: str) -> str | None:
        """A path or pattern, from the bundle's study folder. None if it lies in no folder of inputs."""
        if stays_inside(path):
            return path
        path = path.replace("\\", "/").removeprefix("./")
        for old, new in self._moves.items():
            if f"{path}/".startswith(f"{old.removeprefix('./')}/"):
                moved = (new + path.removeprefix(old.removeprefix("./"))).removeprefix("./")
                return moved if stays_inside(moved.removeprefix(f"../{OUTSIDE}/")) else None
        return None

    def move_settings(self, written: Table) -> None:
        for setting in settings_at(written, [*PATTERNS, *IGNORED, *FILES, *RUNNERS_FILES]):
            setting.set_texts(list(filter(None, map(self.moved, setting.texts))))
        if tools := written.get("report_tools"):
            written["report_tools"] = {
                self.moved(pattern) or PureWindowsPath(pattern).name: tool for pattern, tool in tools.items()
            }


def key_variables(written: Table) -> list[str]:
    return texts_at(written, _KEY_VARIABLES)


def secrets_in(written: Table) -> dict[str, str]:
    """A tool may have echoed them into its report."""
    lines = [" ".join(setting.texts) for setting in settings_at(written, [*_COMMANDS, *_ADDRESSES])]
    lines += texts_at(written, ["repositories.*"])
    for table, key in settings_at(written, [*_OPTIONS, "test.commands.*.variables"]):
        lines.append(str(table[key]))
    found = [secret for line in lines for secret in apparent_secrets(line) if is_key_like(secret)]
    return dict.fromkeys(found, f"a secret in {SETTINGS_FILE}")


def remove_private_settings(written: Table, repair_tools: dict[str, str]) -> None:
    """Any argument or address may be a secret, and no rebuild needs one, so none is kept.

    `repair_tools` has that attribute by subject. It has a hash of the command, for which a number now stands.
    """
    tools = sorted(set(repair_tools.values()))
    for name, subject in written.get("subjects", {}).items():
        if subject.get("repair_with", {}).get("command") and name in repair_tools:
            tool = f"{repair_tools[name].rpartition(' #')[0]} {REMOVED}-{tools.index(repair_tools[name]):02}"
            subject.setdefault("attributes", {}).setdefault("repair_tool", tool)
    for table, key in settings_at(written, _OF_THIS_MACHINE):
        del table[key]
    for table, key in settings_at(written, _COMMANDS):
        programs = [PureWindowsPath(word).name for word in words_of(table[key]) if "=" not in word]
        table[key] = [*programs[:1], REMOVED]
    for table, key in settings_at(written, _ADDRESSES):
        table[key] = "https://removed.invalid"
    # An option is an attribute of its subject, so unequal ones stay unequal, and in their order.
    private = [one for table, key in settings_at(written, _OPTIONS) for one in _private_options(table[key])]
    values = sorted({str(table[key]) for table, key in private})
    for table, key in private:
        table[key] = f"{REMOVED}-{values.index(str(table[key])):02}"


def _private_options(options: Table, are_headers: bool = False) -> Iterator[Setting]:
    """The others, such as `reasoning_effort = "high"`, are part of the method."""
    for name, value in options.items():
        if isinstance(value, dict):
            yield from _private_options(value, are_headers or "header" in name or "query" in name)
        elif are_headers or SECRET_NAME.search(name) or (isinstance(value, str) and is_key_like(value)):
            yield Setting(options, name)
