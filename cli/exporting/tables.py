"""What to export: a mart, a saved question or the user's SQL, as rows in a repeatable order."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import sqlglot
from duckdb import DuckDBPyConnection, Error
from sqlglot import exp

from lintlake.cli.exporting.provenance import without_folders
from lintlake.cli.printing import Row, rows_of
from lintlake.cli.saved_queries import SavedQuery, query_files, saved_query
from lintlake.study.errors import LintlakeError, suggestion
from lintlake.study.source import sha256_of
from lintlake.warehouse.database import quoted
from lintlake.warehouse.querying import mart_names, run_query
from lintlake.warehouse.stale_tables import refuse_stale_tables, stale_tables, stale_tables_message

_INTEGERS = ("TINYINT", "SMALLINT", "INTEGER", "BIGINT", "HUGEINT")
_NUMBERS = {*_INTEGERS, *(f"U{name}" for name in _INTEGERS), "FLOAT", "DOUBLE", "DECIMAL"}


class Column(NamedTuple):
    name: str
    type: str

    @property
    def is_number(self) -> bool:
        return self.type.partition("(")[0] in _NUMBERS and not self.type.endswith("]")

    @property
    def is_text(self) -> bool:
        return not self.is_number and self.type != "BOOLEAN"

    @property
    def is_nested(self) -> bool:
        return self.type.endswith("]") or self.type.startswith(("STRUCT", "MAP"))

    @property
    def plain(self) -> str:
        """SQL for its value as a number, a truth value or text."""
        if not self.is_text:
            return quoted(self.name)
        return f"{'to_json' if self.is_nested else ''}({quoted(self.name)})::varchar"


@dataclass
class Table:
    connection: DuckDBPyConnection
    name: str
    kind: str  # mart, query or sql
    sql: str
    parameters: Mapping[str, str | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        refuse_stale_tables(self.connection, self.sql)
        self._tree, body = _parsed(self.sql)
        self.source = f"(\n{body}\n)"
        try:
            described = self.run(f"select * from {self.source} limit 0").description
        except (Error, LintlakeError):
            self.run(self.sql)  # so that the error speaks of the SQL as the user wrote it
            raise
        self.columns = [Column(column[0], str(column[1])) for column in described]
        if isinstance(self._tree, exp.Query | exp.Pivot) and not _is_ordered(self._tree):
            self.source = f"(select * from {self.source} order by all)"

    def run(self, sql: str) -> DuckDBPyConnection:
        return run_query(self.connection, sql, self.parameters)

    def plain_rows(self) -> Iterator[Row]:
        return rows_of(self.run(f"select {', '.join(c.plain for c in self.columns)} from {self.source}"))

    def entry(self) -> dict[str, Any]:
        """Its record in the manifest."""
        entry: dict[str, Any] = {"kind": self.kind, "sql": self.sql, "reads": _tables_read(self._tree)}
        if self.parameters:
            entry["parameters"] = dict(self.parameters)
        if files := _files_read(self._tree):
            entry["reads_files"] = {without_folders(name): sha256_of(Path(name)) for name in files}
        return entry


def _parsed(sql: str) -> tuple[exp.Expression | None, str]:
    """The query's tree, if sqlglot knows its syntax, and its text less any closing semicolon."""
    body = sql
    try:
        tokens = sqlglot.tokenize(sql, read="duckdb")
        while tokens and tokens[-1].token_type == sqlglot.TokenType.SEMICOLON:
            body = sql[: tokens.pop().start]
        tree = sqlglot.parse_one(body, read="duckdb")
    except sqlglot.errors.SqlglotError:
        return None, body
    return tree if isinstance(tree, exp.Expression) else None, body


def _is_ordered(tree: exp.Expression) -> bool:
    return any(isinstance(order.parent, exp.Query | exp.Pivot) for order in tree.find_all(exp.Order))


def marts_read(sql: str) -> list[str] | None:
    return _tables_read(_parsed(sql)[0])


def _tables_read(tree: exp.Expression | None) -> list[str] | None:
    if tree is None:
        return None
    names = set()
    for table in tree.find_all(exp.Table):
        if table.name and not _is_step(table) and not _is_file(table.name):
            names.add(f"{table.db}.{table.name}".lower().removeprefix("main.").removeprefix("."))
    return sorted(names)


def _is_step(table: exp.Table) -> bool:
    """Whether it names a WITH step. Within a step, its own name still means the table."""
    node: Any = table
    inside = set()
    while node is not None and not table.db:
        if isinstance(node, exp.CTE) and not (node.parent and node.parent.args.get("recursive")):
            inside.add(id(node))
        for step in getattr(node, "ctes", ()):
            if step.alias.lower() == table.name.lower() and id(step) not in inside:
                return True
        node = node.parent
    return False


def _files_read(tree: exp.Expression | None) -> list[str]:
    tables = list(tree.find_all(exp.Table)) if tree else []
    names = {node.name for table in tables for node in table.find_all(exp.Literal, exp.Identifier)}
    return sorted(filter(_is_file, names))


def _is_file(name: str) -> bool:
    try:
        return "." in name and Path(name).is_file()
    except OSError:
        return False


def chosen_tables(
    connection: DuckDBPyConnection,
    study: Path,
    names: list[str],
    own: SavedQuery | None,
    given: dict[str, str],
) -> list[Table]:
    """The named marts and saved questions, and the user's own SQL; every mart if there is neither."""
    marts = mart_names(connection)
    saved = query_files(study)
    if not names and not own and (stale := stale_tables(connection)):
        print(f"Left out: {stale_tables_message(stale)}", file=sys.stderr)
        marts = [name for name in marts if f"main.{name.lower()}" not in stale]
    tables, queries = [], []
    for name in dict.fromkeys(names or ([] if own else marts)):
        if name in marts:
            tables.append(Table(connection, name, "mart", f"select * from {quoted(name)} order by all"))
            if name in saved and saved[name].is_relative_to(study / "queries"):
                print(f"Note: {name} is the mart. For your question, export {name}.sql.", file=sys.stderr)
        elif name.removesuffix(".sql") in saved:
            queries.append(saved_query(study, name.removesuffix(".sql")))
        elif len(name.split()) > 1:
            raise LintlakeError("That looks like SQL, not a name. Give it with --sql.")
        else:
            refuse_stale_tables(connection, f"from {quoted(name)}")  # its model has never been built
            raise LintlakeError(
                f"There is no mart or saved question '{name}'. {suggestion(name, [*marts, *saved])}"
            )
    queries += [own] if own else []
    known = {name for query in queries for name in query.parameters()}
    for name in sorted(given.keys() - known):
        raise LintlakeError(f"Nothing to export has a parameter '{name}'. {suggestion(name, known)}".strip())
    if queries:
        connection.execute("set threads = 1")  # sums and ties then come out the same each time
    for query in queries:
        values = query.bind({name: given[name] for name in query.parameters() if name in given})
        tables.append(Table(connection, query.name, "sql" if query is own else "query", query.sql, values))
    folded = [table.name.casefold() for table in tables]
    for name in sorted(name for name in folded if folded.count(name) > 1):
        raise LintlakeError(f"Two of these would be written as '{name}'. Export them to different folders.")
    return tables
