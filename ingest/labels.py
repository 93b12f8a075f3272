"""A labelled sample, as a spreadsheet or a script saved it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lintlake.study.errors import InputError
from lintlake.study.source import Source
from lintlake.study.tables import Table, cell_at, find_tables, name_key

# Spreadsheets write TRUE and FALSE in their user's language.
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(
        ("yes", "y", "true", "t", "1", "1.0", "tp", "truepositive", "correct", "right", "ok", "✓", "✔"), True
    ),
    **dict.fromkeys(
        ("no", "n", "false", "f", "0", "0.0", "fp", "falsepositive", "incorrect", "wrong", "✗", "✘"), False
    ),
    **dict.fromkeys(("wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"), True),
    **dict.fromkeys(("falsch", "faux", "falso", "onwaar"), False),
    **dict.fromkeys(("", "?", "unsure", "unclear", "unknown", "skip", "na", "n/a"), None),
}


class Label(NamedTuple):
    is_right: bool | None  # None where the labeller gave no verdict
    claim: tuple[str, str, str]  # subject, method and change
    rule: str
    n_of_rule: int | None


class Labeller(NamedTuple):
    name: str
    labels: dict[str, Label]  # by item
    has_item_ids: bool


def label_files(study: Path) -> list[Path]:
    found = sorted(study.glob("labels/[!.~]*"))  # not a spreadsheet's lock file
    return [path for path in found if path.suffix.lower() in (".csv", ".tsv", ".xlsx")]


def read_labellers(study: Path, files: Sequence[Path]) -> list[Labeller]:
    """One for each filled-in column whose name starts with `label`. Files default to `STUDY/labels/`."""
    if not study.is_dir():
        raise InputError(study, "it is not a folder", "Give the study first, then the labelled files.")
    folder = study / "labels"
    paths = [folder / file if not file.exists() and (folder / file).exists() else file for file in files]
    paths = list({path.resolve(): path for path in paths or label_files(study)}.values())
    are_stems_unique = len({path.stem for path in paths}) == len(paths)
    labellers = []
    for path in paths:
        found = _read(Source(path), path.stem if are_stems_unique else str(path))
        if files and not found:
            raise InputError(path, "nothing in it is labelled", "Write yes or no in the column 'label'.")
        labellers += found
    if not labellers:
        raise InputError(
            folder, "it has no labelled sample", "Run `lintlake labels draw`, and fill in the column 'label'."
        )
    return labellers


def _read(source: Source, name: str) -> list[Labeller]:
    tables = list(find_tables(source, lambda cells: any(map(_is_label_column, cells))))
    if not tables:
        raise source.error("it has no column 'label'", "Give a sample from `lintlake labels draw`.")
    return [
        labeller
        for number, table in enumerate(tables, 1)
        for labeller in _labellers(table, name + (f" sheet {number}" if len(tables) > 1 else ""))
    ]


def _is_label_column(name: str) -> bool:
    key = name_key(name)
    is_about_labels = key in ("labeller", "labeler", "labelledby", "labeledby") or key.endswith(
        ("note", "notes", "comment", "comments", "reason", "date")
    )
    return key.startswith("label") and not is_about_labels and not set(name) & set(",;\t")


def _labellers(table: Table, name: str) -> Iterator[Labeller]:
    columns = [at for at, heading in enumerate(table.header) if _is_label_column(heading)]
    for at in columns:
        labels = _column(table, at)
        if any(label.is_right is not None for label in labels.values()):
            own_name = f"{name} {table.header[at]}" if len(columns) > 1 else name
            yield Labeller(own_name, labels, table.find("item") is not None)


def _column(table: Table, column: int) -> dict[str, Label]:
    item, subject, method, change, tool, rule, size = map(
        table.find, ("item", "subject", "method", "change", "tool", "rule", "n_of_rule")
    )
    labels: dict[str, Label] = {}
    for number, (line, cells) in enumerate(table.rows, 1):
        key = f"row {number}" if item is None else cell_at(cells, item)
        if not key:
            # A total or a remark under the table; but a drawn row must not drop out unseen.
            if cell_at(cells, rule) and cell_at(cells, column):
                raise table.source.error(f"line {line} has a label but no item", "Restore that cell.")
            continue
        word = cell_at(cells, column).casefold()
        word = word if word in _WORDS else name_key(word)
        if word not in _WORDS:
            raise table.source.error(
                f"line {line} has the label '{cell_at(cells, column)[:40]}'",
                "Write yes or no, or leave it empty. Remarks belong in the column 'note'.",
            )
        label = Label(
            _WORDS[word],
            (cell_at(cells, subject), cell_at(cells, method), cell_at(cells, change)),
            f"{cell_at(cells, tool)}:{cell_at(cells, rule)}",
            table.count(cell_at(cells, size), line, "n_of_rule"),
        )
        if labels.setdefault(key, label).is_right != label.is_right:
            raise table.source.error(
                f"line {line} gives {key} a second, different label",
                "Keep one row for each item, and give each labeller a file or a 'label' column of their own.",
            )
    return labels
