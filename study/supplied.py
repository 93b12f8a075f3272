"""Facts about solutions that a study supplies in a table: sizes, verdicts and cross-testing counts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from lintlake.study.errors import suggestion
from lintlake.study.layout import Study
from lintlake.study.names import composed
from lintlake.study.settings import SuppliedTable
from lintlake.study.solutions import Gathered, Note, SolutionKey, examples
from lintlake.study.source import Source
from lintlake.study.tables import VERDICTS, Table, cell_at, find_tables, has_columns, is_missing, name_key

_SIZES = ("loc", "cyclomatic", "cognitive", "classes", "methods", "fields")
_OUTCOMES = ("passed", "compiled", "vulnerable")
_CROSS_TESTS = {"reference_tests": "reference_tests_passed", "generated_tests": "generated_tests_passed"}
FACTS = (*_SIZES, *_OUTCOMES, *_CROSS_TESTS, *_CROSS_TESTS.values())


def supplied_facts(study: Study, gathered: Gathered) -> dict[SolutionKey, dict[str, float]]:
    """Rows about code that has changed since are left out, with a note in `gathered`."""
    tables = [
        SuppliedTable(file=file.path, subjects=[file.subject])
        for file in study.with_role("table")
        if file.subject
    ]
    facts: dict[SolutionKey, dict[str, float]] = {}
    outdated: dict[str, list[str]] = defaultdict(list)
    of_baseline = defaultdict(list)
    for key, solution in gathered.solutions.items():
        if key.subject == study.baseline:
            of_baseline[key.task_id].append(solution)
    for settings in [*tables, *study.settings.tables]:
        source = Source(study.root / settings.file)
        sheets = list(find_tables(source, has_columns(settings.id)))
        if not sheets:
            raise source.error(
                f"it is not a table with the column '{settings.id}'", "Set `id` under its [[tables]] entry."
            )
        table = sheets[0]
        if len(sheets) > 1:
            message = f"only the first of the {len(sheets)} sheets with tasks in {settings.file} is read"
            gathered.notes.append(Note(None, message))
        gathered.notes += _unknown_subjects(study, table, settings)
        gathered.notes += _unread_cells(table, settings)
        for subject in settings.subjects or study.subjects:
            for key, line, row, (own, other) in _rows(table, settings, subject, len(study.subjects)):
                if (own and key in gathered.solutions and own != gathered.solutions[key].content_hash) or (
                    other and all(other != solution.content_hash for solution in of_baseline[key.task_id])
                ):
                    outdated[subject].append(key.task_id)
                    continue
                known = facts.setdefault(key, {})
                for name, value in row.items():
                    if known.setdefault(name, value) != value:
                        raise source.error(
                            f"line {line} gives a second, different '{name}' for task '{key.task_id}'",
                            "Keep one of them.",
                        )
    gathered.notes += [
        Note(subject, f"supplied rows were left out, as the code has changed since: {examples(task_ids)}")
        for subject, task_ids in outdated.items()
    ]
    return facts


def _subject_position(table: Table, settings: SuppliedTable) -> int | None:
    column = settings.columns.get("subject")
    return _position(table, column) if column else table.find("subject")


def _subject_key(name: str) -> str:
    """Two subjects never differ only by case."""
    return composed(name).casefold()


def _unknown_subjects(study: Study, table: Table, settings: SuppliedTable) -> Iterator[Note]:
    """A table may well describe more subjects than the study has."""
    whose = _subject_position(table, settings)
    if whose is None:
        return
    known = {_subject_key(subject): subject for subject in study.subjects}
    spellings = {name_key(key): subject for key, subject in known.items()}
    counts = Counter(cell_at(cells, whose) for _, cells in table.rows)
    named = set(map(_subject_key, counts))
    wanted = set(map(_subject_key, settings.subjects or study.subjects))
    unknown = {name: n for name, n in counts.items() if _subject_key(name) not in known}
    for name in unknown:
        if (meant := spellings.get(name_key(name))) and _subject_key(meant) in wanted:
            raise table.source.error(
                f"it has rows for '{name}', and the study has no such subject",
                f"Did you mean '{meant}'? Spell the two alike.",
            )
    if settings.subjects and not wanted & named:
        unknown = dict(counts)
    if unknown:
        is_suspect = not wanted & named or any(
            is_missing(name) or get_close_matches(_subject_key(name), wanted, cutoff=0.75) for name in unknown
        )
        yield Note(
            None,
            f"{sum(unknown.values()):,} of the {len(table.rows):,} rows of {settings.file} are not read, "
            f"being about none of its subjects: {examples(f'{name!r}' for name in unknown)}",
            "unmatched_rows" if is_suspect else None,
        )


def _unread_cells(table: Table, settings: SuppliedTable) -> Iterator[Note]:
    if lines := [line for line, cells in table.rows if "".join(cells[len(table.header) :]).strip()]:
        yield Note(None, f"line {lines[0]} of {settings.file} has more cells than its header has names")
    if settings.columns:
        return
    names = (*FACTS, "subject", "sample")
    read = {table.find(name) for name in (*names, settings.id)}
    for position, column in enumerate(table.header):
        if position not in read and (near := get_close_matches(column.lower(), names, n=1, cutoff=0.8)):
            yield Note(None, f"the column '{column}' of {settings.file} is not read, though like '{near[0]}'")


def _rows(
    table: Table, settings: SuppliedTable, subject: str, subject_count: int
) -> Iterator[tuple[SolutionKey, int, dict[str, float], list[str]]]:
    """Each row's solution, line, facts, and the hashes of the code that it is about."""
    for name in settings.columns.keys() - {*FACTS, "subject", "sample"}:
        raise table.source.error(f"study.toml maps the unknown fact '{name}'", suggestion(name, FACTS))
    positions = {
        name: _position(table, settings.columns[name].replace("{subject}", subject))
        if name in settings.columns
        else table.find(name)
        for name in (*FACTS, "sample")
    }
    whose, which = _subject_position(table, settings), positions.pop("sample")
    if all(position is None for position in positions.values()):
        raise table.source.error(
            f"it has none of the columns {', '.join(FACTS)}", "Map yours with `columns` under [[tables]]."
        )
    is_per_subject = any("{subject}" in column for column in settings.columns.values())
    if whose is None and not settings.subjects and not is_per_subject and subject_count > 1:
        raise table.source.error(
            "nothing says whose solutions it describes", "Add a `subject` column, or set `subjects`."
        )
    task_position, seen = table.require(settings.id), Counter[str]()
    hashes = [table.find("content_hash"), table.find("baseline_hash")]
    for line, cells in table.rows:
        if whose is not None and _subject_key(cell_at(cells, whose)) != _subject_key(subject):
            continue
        task_id = composed(cell_at(cells, task_position))
        sample = table.count(cell_at(cells, which), line, "sample")
        key = SolutionKey(subject, task_id, seen[task_id] if sample is None else sample)
        seen[task_id] += 1
        row = {
            name: value
            for name, position in positions.items()
            if (value := _value(table, cell_at(cells, position), line, name)) is not None
        }
        for total, passed in _CROSS_TESTS.items():
            if row.get(passed, 0) > row.get(total, 0):
                raise table.source.error(f"line {line}: {passed} is more than {total}", "Mend that row.")
        yield key, line, row, [cell_at(cells, position) for position in hashes]


def _position(table: Table, column: str) -> int:
    """A column by its name or, under a row of group labels, as `Group.Name`."""
    groups, group = table.above_header[-1] if table.above_header else [], ""
    names = {}
    for position, name in enumerate(table.header):
        group = cell_at(groups, position) or group
        names[position] = [name, f"{group}.{name}"]
    found = [position for position, own in names.items() if name_key(column) in map(name_key, own)]
    if len(found) > 1:
        raise table.source.error(
            f"it has several columns called '{column}'", f"Name one with its group: '{names[found[0]][1]}'."
        )
    return found[0] if found else table.require(column)


def _value(table: Table, cell: str, line: int, name: str) -> float | None:
    if name in _SIZES:
        size = table.number(cell, line, name)
        if size is not None and not 0 <= size < 2**31:
            raise table.source.error(
                f"line {line}: '{name}' cannot be {cell}, which is {'negative' if size < 0 else 'too large'}",
                "Mend that cell, or empty it if the value is unknown.",
            )
        return size
    if name not in _OUTCOMES:
        return table.count(cell, line, name)
    if not is_missing(cell) and cell.lower() not in VERDICTS:
        raise table.source.error(f"line {line}: '{cell}' is no verdict for '{name}'", "Write true or false.")
    return VERDICTS.get(cell.lower())
