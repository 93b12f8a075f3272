"""A count matrix: one row per solution, with its task id and then a count per rule."""

import re
from collections import Counter

from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.records import CountRow, Report
from lintlake.ingest.reports.rows import fitted
from lintlake.study.analysers.registry import DESCRIPTORS
from lintlake.study.analysers.rule_names import ids_by_name
from lintlake.study.source import Source
from lintlake.study.tables import Row, Table, find_tables, header_candidates, is_missing, is_number, name_key

_TOTAL = re.compile(r"(grand)?totals?:?")
_SUMMARY = re.compile(rf"{_TOTAL.pattern}|(sum|average|avg|mean|median):?")
_INDEX_NAME = re.compile(r"|index|unnamed:0|1")  # as pandas and R name it; `...1` loses its dots
_TASK_NAME = re.compile(r"(task|problem|testcase|question|exercise|solution)(id|name|no|number)?|id")
_FILE_NAME = re.compile(r"(file|class|program|snippet|sample|instance|script|submission)(id|name|path)?|path")
_OTHER_ROWS = re.compile(
    r"(rule|message|msg|check|smell|codesmell|symbol|violation|warning|error|category|type|severity"
    r"|model|llm|subject|tool)s?(id|name|key|code|type)?"
)
_COUNT_NAME = re.compile(r"n|0|(total)?(count|total|number|occurrence|freq|frequency|percent|percentage|%)s?")
_RULE_ID = re.compile(r"[a-z]+:S\d{3,5}|[A-Z]{1,5}\d{3,4}[-:( ]+[a-z]+-[a-z-]+\)?")


def read_table(source: Source) -> list[Report]:
    headers = [header for rows in header_candidates(source) if (header := _header(rows))]
    if not headers:
        return []
    if source.is_zip and len(headers) > 1:
        raise DamageError(
            f"{len(headers)} of its sheets look like count matrices", "Save each matrix as a file of its own."
        )
    header = max(headers, key=_labels)
    return [_report(table) for table in find_tables(source, lambda cells: cells == header)]


def _labels(cells: list[str]) -> int:
    """How many rule names a row would give as the header."""
    return 0 if _has_counts(cells) else sum(not is_missing(cell) for cell in cells[1:])


def _has_counts(cells: list[str]) -> bool:
    return any(map(is_number, cells[1:]))


def _header(rows: list[list[str]]) -> list[str] | None:
    """The row with most names, if numbers follow it. A title has fewer."""
    header = max(rows, key=_labels, default=[])
    return header if _labels(header) and any(map(_has_counts, rows[rows.index(header) :])) else None


def _report(table: Table) -> Report:
    for cells in table.above_header:
        if sum(map(is_number, cells[1:])) > _labels(table.header) / 2:
            raise DamageError(
                f"the counts of '{cells[0]}' stand above the header", "Move the header to the top."
            )
    rows = [(line, fitted(table, line, cells)) for line, cells in table.rows]
    task = 1 if _starts_with_index(table, rows) else 0
    warnings = []
    while rows and _SUMMARY.fullmatch(name_key(label := rows[-1][1][task] or rows[-1][1][0])):
        warnings.append(f"line {rows.pop()[0]} ('{label}') was taken for a summary, not a task")
    if (
        task == 0
        and _INDEX_NAME.fullmatch(name_key(table.header[0]))
        and all(c[0].isdigit() for _, c in rows)
    ):
        warnings.append("the numbers in its first column were taken for task ids; if so, name it `task_id`")
    sample = table.find("sample", "sample id", "sample index")
    if sample == task:
        sample = None
    columns = [at for at in range(task + 1, len(table.header)) if at != sample]
    names = [table.header[at] or f"number {at + 1}" for at in columns]
    _refuse_totals(table.header[task], [cells[task] for _, cells in rows], names)
    _refuse_text_columns(rows, columns, names)
    count_rows = [
        CountRow(
            task_id,
            number,
            tuple(table.count(cells[at], line, name) for at, name in zip(columns, names, strict=True)),
        )
        for (line, cells), (task_id, number) in zip(rows, _solutions(table, rows, task, sample), strict=True)
    ]
    if not columns or not count_rows:
        raise DamageError(
            "it looks like a count matrix but has no counts", "Give a row per task, a column per rule."
        )
    return Report(
        tool="matrix",
        format="table",
        kind="counts",
        records=len(count_rows),
        count_labels=[table.header[at] for at in columns],
        count_rows=count_rows,
        warnings=warnings,
    )


def _starts_with_index(table: Table, rows: list[Row]) -> bool:
    """Whether row numbers stand before the task ids. An unnamed first column can also hold the ids."""
    if not _INDEX_NAME.fullmatch(name_key(table.header[0])):
        return False
    if _TASK_NAME.fullmatch(name_key(table.header[1])):
        return True
    tasks = [cells for _, cells in rows if not _SUMMARY.fullmatch(name_key(cells[0]))]
    return all(cells[0].isdigit() for cells in tasks) and _is_text([cells[1] for cells in tasks])


def _is_text(column: list[str]) -> bool:
    filled = [cell for cell in column if not is_missing(cell)]
    return bool(filled) and not any(map(is_number, filled))


def _refuse_totals(heading: str, ids: list[str], labels: list[str]) -> None:
    """A table of totals for each rule, or for each model, has the shape of a matrix."""
    key = name_key(heading)
    if not ids or _TASK_NAME.fullmatch(key) or _FILE_NAME.fullmatch(key):
        return
    known = {word for tool in DESCRIPTORS for pair in ids_by_name(tool.name).items() for word in pair}
    are_rules = sum(cell in known or bool(_RULE_ID.fullmatch(cell)) for cell in ids) > len(ids) / 2
    names_no_rule = bool(labels) and all(_COUNT_NAME.fullmatch(name_key(label)) for label in labels)
    if are_rules or names_no_rule or _OTHER_ROWS.fullmatch(key):
        raise DamageError(
            f"its rows, such as '{ids[0]}', look like totals for rules or subjects, not like tasks",
            "Give a row per task and a column per rule. If they are tasks, name that column `task_id`.",
        )


def _refuse_text_columns(rows: list[Row], columns: list[int], names: list[str]) -> None:
    for at, name in zip(columns, names, strict=True):
        if _is_text([cells[at] for _, cells in rows]):
            raise DamageError(
                f"it looks like a count matrix, but column '{name}' holds text",
                "Keep only the task id, `sample` and counts; other facts about a task belong in tasks.csv.",
            )


def _solutions(table: Table, rows: list[Row], task: int, sample: int | None) -> list[tuple[str, int]]:
    """Each row's task and sample. Without a `sample` column, a task's rows are its samples in order."""
    solutions: dict[tuple[str, int], int] = {}
    seen: Counter[str] = Counter()
    for line, cells in rows:
        task_id = cells[task]
        if not task_id:
            raise DamageError(
                f"line {line} has no task id", "Fill it in, or remove the line if it is a total."
            )
        if _TOTAL.fullmatch(name_key(task_id)):
            raise DamageError(f"line {line} is a total among the tasks", "Remove it, or move it to the end.")
        number = seen[task_id] if sample is None else table.count(cells[sample], line, "sample")
        if number is None:
            raise DamageError(f"line {line} has no sample", "Number each task's samples from 0.")
        if (first := solutions.setdefault((task_id, number), line)) != line:
            raise DamageError(
                f"lines {first} and {line} are both task '{task_id}', sample {number}",
                "Remove or renumber one.",
            )
        seen[task_id] += 1
    return list(solutions)
