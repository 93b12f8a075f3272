"""An output folder that holds whole files of one build, and never loses a file of the user's."""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection
from filelock import FileLock
from platformdirs import user_cache_path

from lintlake.cli.exporting.provenance import provenance
from lintlake.cli.printing import printable
from lintlake.study.errors import InputError
from lintlake.study.source import sha256_of

MANIFEST = "manifest.json"
_UNFINISHED = ".lintlake-unfinished"
Entry = dict[str, Any]


@dataclass
class Delivery:
    """Files that wait beside the folder's own until all of them are whole."""

    stage: Path
    entries: dict[str, Entry] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def add(self, name: str, entry: Entry) -> Path:
        """Where to write the file that will be `name`."""
        self.entries[name] = entry
        path = self.stage / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path


@contextmanager
def delivering(
    connection: DuckDBPyConnection, study: Path, folder: Path, supersedes: Callable[[str, Entry], bool]
) -> Iterator[Delivery]:
    """`supersedes` picks the earlier files that this delivery makes obsolete, even within one build."""
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "it is a file", "Name a folder with --out.")
    with _lock(folder):
        earlier, origin = _read_manifest(folder), provenance(connection)
        delivery = Delivery(folder / _UNFINISHED)
        shutil.rmtree(delivery.stage, ignore_errors=True)  # left by a run that was killed
        was_there = folder.exists()
        delivery.stage.mkdir(parents=True)
        try:
            yield delivery
            refuse_inputs(connection, study, [folder / name for name in delivery.entries])
            listed: dict[str, Entry] = earlier.get("files", {})
            kept = {
                name: entry
                for name, entry in listed.items()
                if earlier.get("build") == origin["build"]
                and not supersedes(name, entry)
                and (folder / name).is_file()
            }
            _move_in(delivery, folder, listed)
            obsolete = sorted(listed.keys() - kept - delivery.entries.keys())
            _remove(delivery, folder, {name: listed[name] for name in obsolete})
            files = dict(sorted((kept | delivery.entries).items()))
            text = json.dumps({**origin, "files": files}, indent=1, ensure_ascii=False) + "\n"
            (delivery.stage / MANIFEST).write_bytes(text.encode())
            (delivery.stage / MANIFEST).replace(folder / MANIFEST)
        finally:
            shutil.rmtree(delivery.stage, ignore_errors=True)
            if not was_there:
                with suppress(OSError):
                    folder.rmdir()
    for note in delivery.notes:
        print(printable(note), file=sys.stderr)


def write_alone(connection: DuckDBPyConnection, study: Path, target: Path, content: bytes) -> None:
    """One file that the user named, whole or not at all, with no manifest."""
    refuse_inputs(connection, study, [target])
    with whole_or_nothing(target) as unfinished:
        unfinished.write_bytes(content)


@contextmanager
def whole_or_nothing(target: Path) -> Iterator[Path]:
    """A path to write to, which becomes the target if nothing goes wrong."""
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_name(f"{_UNFINISHED}-{os.getpid()}")
    try:
        yield unfinished
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def refuse_inputs(connection: DuckDBPyConnection, study: Path, targets: list[Path]) -> None:
    present = {target.name.casefold(): target for target in targets if target.exists()}
    if not present:
        return
    query = "select path from raw.files union all select path from duckdb_databases() where path is not null"
    for (name,) in connection.execute(query).fetchall():
        if name.replace("\\", "/").rpartition("/")[2].casefold() in present and (study / name).exists():
            for target in targets:
                if target.exists() and target.samefile(study / name):
                    raise InputError(target, "it is one of the study's own files", "Choose another --out.")


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """Exports into one folder take turns, as under `make -j`. The lock is kept out of that folder."""
    name = hashlib.sha256(bytes(folder.resolve())).hexdigest()[:2]
    with ExitStack() as held:
        with suppress(OSError):  # a read-only home must not stop an export
            held.enter_context(
                FileLock(user_cache_path("lintlake", ensure_exists=True) / f"export-{name}.lock")
            )
        yield


def _read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    if not path.exists():
        return {}
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes())
        if "lintlake_version" in manifest and all(
            (folder / name).parent.resolve().is_relative_to(folder.resolve()) and entry["sha256"]
            for name, entry in manifest["files"].items()
        ):
            return manifest
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise InputError(path, "it is not a manifest that lintlake wrote", "Move it, or choose another --out.")


def _move_in(delivery: Delivery, folder: Path, listed: dict[str, Entry]) -> None:
    for name, entry in delivery.entries.items():
        delivery.entries[name] = {"sha256": sha256_of(delivery.stage / name), **entry}
        target = folder / name
        if target.is_dir():
            raise InputError(
                target, "a folder stands where this file belongs", "Move it, or choose another --out."
            )
        if target.exists():
            try:  # Windows refuses while a spreadsheet has it open; learn that before replacing any
                target.open("r+b").close()
            except PermissionError as cause:
                raise InputError(
                    target,
                    "it cannot be replaced",
                    "Close the program that has it open, or make it writable.",
                ) from cause
    for name, entry in delivery.entries.items():
        target = folder / name
        if target.exists() and sha256_of(target) not in (entry["sha256"], listed.get(name, {}).get("sha256")):
            spare = next(path for n in count(1) if not (path := Path(f"{target}.{n}.bak")).exists())
            target.rename(spare)
            delivery.notes.append(f"Your own {name} was in the way, and is now {spare.name}.")
        target.parent.mkdir(parents=True, exist_ok=True)
        (delivery.stage / name).replace(target)


def _remove(delivery: Delivery, folder: Path, obsolete: dict[str, Entry]) -> None:
    removed = []
    written = {name.casefold(): folder / name for name in delivery.entries}
    for name, entry in obsolete.items():
        path = folder / name
        if not path.is_file() or (name.casefold() in written and path.samefile(written[name.casefold()])):
            continue
        if sha256_of(path) != entry["sha256"]:
            delivery.notes.append(f"{name} is out of date, but you changed it, so it stays.")
            continue
        path.unlink()
        removed.append(name)
        if entry.get("kind") == "sql":  # the manifest may have been its only record
            delivery.notes.append(f"{name} was the result of: {entry['sql']}")
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    if removed:
        more = f" and {len(removed) - 5} more" if len(removed) > 5 else ""
        delivery.notes.insert(0, f"Removed as out of date: {', '.join(removed[:5])}{more}.")
