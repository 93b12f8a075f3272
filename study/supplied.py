"""Facts about solutions that a study supplies in a table: sizes, verdicts and cross-testing counts."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from lintlake.study.errors import suggestion
from lintlake.study.layout import Study
from lintlake.study.names import composed
from lintlake.study.settings import SuppliedTable
from lintlake.study.solutions import Gathered, Note, SolutionKey, examples
from lintlake.study.source import Source
from lintlake.study.tables import Table, cell_at, find_table, has_columns, name_key

_SIZES = ("loc", "cyclomatic", "cognitive", "classes", "methods", "fields")
_VERDICTS = ("passed", "compiled")
_CROSS_TESTS = {"reference_tests": "reference_tests_passed", "generated_tests": "generated_tests_passed"}
FACTS = (*_SIZES, *_VERDICTS, *_CROSS_TESTS, *_CROSS_TESTS.values())
_TRUTH = dict.fromkeys(("1", "1.0", "true", "yes", "pass", "passed"), 1.0) | dict.fromkeys(
    ("0", "0.0", "false", "no", "fail", "failed"), 0.0
)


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
        table = find_table(source, has_columns(settings.id))
        if table is None:
            raise source.error(
                f"it is not a table with the column '{settings.id}'", "Set `id` under its [[tables]] entry."
            )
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
        for name in (*FACTS, "subject", "sample")
    }
    whose, which = positions.pop("subject"), positions.pop("sample")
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
        if whose is not None and cell_at(cells, whose) != subject:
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
        return table.number(cell, line, name)
    if name not in _VERDICTS:
        return table.count(cell, line, name)
    if cell and cell.lower() not in _TRUTH:
        raise table.source.error(f"line {line}: '{cell}' is no verdict for '{name}'", "Write true or false.")
    return _TRUTH.get(cell.lower())
