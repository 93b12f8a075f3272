"""Hashes that tell whether inputs, our code or its libraries have changed."""

import hashlib
import platform
import re
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path


def fingerprint(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()


def stable_id(*parts: object) -> int:
    return int(fingerprint(*parts)[:15], 16)


def files_fingerprint(root: Path, paths: Iterable[Path]) -> str:
    return fingerprint(*((path.relative_to(root).as_posix(), path.read_bytes()) for path in sorted(paths)))


@cache
def library_versions() -> dict[str, str]:
    """Of Python, whose `ast` reads code for us, and of all that lintlake requires."""
    required = (line for line in metadata.requires("lintlake") or () if "extra ==" not in line)
    names = sorted(re.split(r"[^\w.-]", line)[0] for line in required)
    return {"python": platform.python_version(), **{name: metadata.version(name) for name in names}}


@cache
def code_fingerprint(*packages: str) -> str:
    """Identifies our own code and its libraries, so that nothing cached outlives what made it."""
    top = Path(__file__).parents[1]
    suffixes = {".py", ".sql", ".yml", ".csv"}
    files = (
        path
        for package in packages
        for path in (top / package).rglob("*")
        if path.suffix in suffixes and not {"target", "logs", ".user.yml"} & {*path.relative_to(top).parts}
    )
    return fingerprint(library_versions(), files_fingerprint(top, files))
