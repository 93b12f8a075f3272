"""The hidden record that `lintlake repair` keeps beside each solution. A model's says what it used."""

from collections.abc import Iterator
from pathlib import Path

from lintlake.study.answers.fields import Fields
from lintlake.study.source import Source

REPAIR_RECORD = ".lintlake-repair.json"


def repair_record_paths(root: Path, folder: str) -> Iterator[str]:
    found = (root / "subjects" / folder / "code").glob(f"*/sample-*/{REPAIR_RECORD}")
    return (path.relative_to(root).as_posix() for path in sorted(found))


def read_repair_record(path: Path) -> Fields:
    source = Source(path)
    saved = next(iter(source.json_values), None)
    if not isinstance(saved, dict):
        raise source.error("it is damaged", "Delete its folder, and repair again.")
    return Fields(path, "the record", saved)
