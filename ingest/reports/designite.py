"""DesigniteJava's smell and metric tables, of both editions. Smells name a type or a method, never a line."""

from lintlake.ingest.reports import rows
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.records import Finding, Measure, Report
from lintlake.study.errors import InputError
from lintlake.study.source import Source
from lintlake.study.tables import Row, Table, cell_at, find_tables, name_key

_SCOPES = [
    ("Project Name", "Project"),
    ("Package Name", "Package"),
    ("Type Name", "Class"),
    ("Method Name", "Method"),
]
_SMELLS = [
    f"{kind} Smell"
    for kind in ("Code", "Design", "Implementation", "Architecture", "Test", "Testability", "")
]
_CAUSES = ("Cause of the Smell", "Description")
# The editions spell one smell differently.
_OPEN_SOURCE_NAMES = {"Cyclically-dependent Modularization": "Cyclic-Dependent Modularization"}
_PATHS = ("File path", "File")


def read_csv(source: Source) -> list[Report]:
    return [
        _smells(table) if table.find(*_SMELLS) is not None else _metrics(table) for table in _tables(source)
    ]


def _is_header(cells: list[str]) -> bool:
    keys = {name_key(cell) for cell in cells}
    has_scopes = all(keys & set(map(name_key, names)) for names in _SCOPES[:2])
    return has_scopes and bool(keys & {"loc", *map(name_key, _SMELLS)})


def _tables(source: Source) -> list[Table]:
    """Designite quotes nothing, though causes hold quote marks. A spreadsheet saves them quoted properly."""
    try:
        tables = list(find_tables(source, _is_header, quoted=source.is_zip or '"' in source.text))
    except InputError:
        if source.is_zip or any(line.startswith('"') for line in source.text.splitlines()):
            raise
    else:
        # A cell of several lines means that a stray quote mark swallowed the rows after it.
        if source.is_zip or not any("\n" in cell for t in tables for _, cells in t.rows for cell in cells):
            return tables
    return list(find_tables(source, _is_header, quoted=False))


def _whole_rows(table: Table) -> list[Row]:
    """Unquoted commas split the cause or the path: fixed cells are taken from both ends."""
    free = table.find(*_CAUSES, *_PATHS)
    width = rows.width_of(table.header)
    scopes = [at for names in _SCOPES[1:3] if (at := table.find(*names)) is not None]
    whole = []
    for line, cells in rows.data_rows(table):
        filled = cells[: rows.width_of(cells)]
        if free is not None and len(filled) > width:
            end = free + 1 + len(filled) - width
            pieces = filled[free:end]
            joined = ", ".join(map(str.strip, pieces)) if free == table.find(*_CAUSES) else ",".join(pieces)
            cells = [*filled[:free], joined, *filled[end:]]
        row = line, rows.fitted(table, line, cells)
        for scope in scopes:  # a row of totals or units names no code
            rows.required_at(table, row, scope)
        whole.append(row)
    return whole


def _smells(table: Table) -> Report:
    scopes = [table.find(*names) for names in _SCOPES]
    smell = next(at for at in map(table.find, _SMELLS) if at is not None)
    cause, path, method_line = table.find(*_CAUSES), table.find(*_PATHS), table.find("Method start line no")
    findings = []
    for row in _whole_rows(table):
        # The method's line is not the smell's, but a row that ends in anything else has run into the next.
        rows.position_at(table, row, method_line)
        project, package, type_name, method = (cell_at(row[1], at) or None for at in scopes)
        name = rows.required_at(table, row, smell)
        findings.append(
            Finding(
                cell_at(row[1], path) or None,
                _OPEN_SOURCE_NAMES.get(name, name),
                message=cell_at(row[1], cause) or None,
                project=project,
                package=package,
                type_name=type_name,
                method=method,
            )
        )
    level = table.header[smell].lower().removesuffix("smell").strip(" _")
    if level in ("code", ""):
        level = "design" if scopes[3] is None else "implementation"
    return Report(tool="designite", format=f"{level}-smells", records=len(findings), findings=findings)


def _metrics(table: Table) -> Report:
    scopes, path = [table.find(*names) for names in _SCOPES], table.find(*_PATHS)
    if scopes[2] is None:
        raise DamageError(
            "its Designite metrics have no column 'Type Name'", "Give the type or method metrics."
        )
    whole = _whole_rows(table)
    columns = rows.metric_columns(table, whole, skip=[*scopes, path])
    measures = []
    for row in whole:
        file, project, package, type_name, method = (cell_at(row[1], at) or None for at in [path, *scopes])
        values = rows.metrics(table, row, columns, undefined_at_minus_one={"lcom"})
        measures.append(Measure(file, project, package, type_name, method, values))
    return Report(
        tool="designite",
        format="type-metrics" if scopes[3] is None else "method-metrics",
        kind="metrics",
        records=len(measures),
        measures=measures,
        listed_paths=None if path is None else list(dict.fromkeys(m.path for m in measures if m.path)),
    )
