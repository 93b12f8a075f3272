"""Runs users' SQL against a warehouse without letting it change anything."""

import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import duckdb

from lintlake.ingest.meta import read_meta
from lintlake.study.errors import LintlakeError
from lintlake.warehouse.database import opened

_STALE = (
    "The marts are stale: the study was ingested, or dbt failed, after they were built. Run `lintlake build`."
)
# Table functions that write files or run other SQL, though they stand in a SELECT.
_ACTIVE_FUNCTIONS = re.compile(
    r"enable_logging|enable_profiling|checkpoint|\bquery\W*\(|serialized_sql", re.I
)


def is_stale(connection: duckdb.DuckDBPyConnection) -> bool:
    return read_meta(connection).get("marts") != "current"


@contextmanager
def reading(warehouse: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """A read-only connection, whose SQL errors become messages."""
    with opened(warehouse, read_only=True) as connection:
        connection.execute("set python_enable_replacements = false; set enable_progress_bar = false")
        try:
            yield connection
        except duckdb.Error as cause:
            raise LintlakeError(str(cause)) from cause


@contextmanager
def reading_marts(warehouse: Path, *, allow_stale: bool = False) -> Iterator[duckdb.DuckDBPyConnection]:
    """Stale marts are refused, or read with a warning."""
    with reading(warehouse) as connection:
        if is_stale(connection):
            if not allow_stale:
                raise LintlakeError(_STALE)
            print(f"Warning: {_STALE}", file=sys.stderr)
        yield connection


def run_query(
    connection: duckdb.DuckDBPyConnection, sql: str, parameters: Mapping[str, object] | None = None
) -> duckdb.DuckDBPyConnection:
    """Execute one query, ready to fetch. Read-only DuckDB still allows COPY TO, so check first."""
    if not _is_one_query(connection, sql):
        raise LintlakeError(
            "Only one query at a time is run here, and nothing that writes. "
            "To save a result, use `lintlake export`; to add a table, write a model in the study's models/."
        )
    return connection.execute(sql, dict(parameters or {}))


def _is_one_query(connection: duckdb.DuckDBPyConnection, sql: str) -> bool:
    explained = re.sub(r"^\s*explain\s+(analy[sz]e\s+)?", "", sql, flags=re.IGNORECASE)
    kinds = [statement.type for statement in connection.extract_statements(explained)]
    if kinds == [duckdb.StatementType.SELECT] and not _ACTIVE_FUNCTIONS.search(sql):
        return True
    # DuckDB turns PIVOT into several statements, so ask a parser that does not.
    import sqlglot

    try:
        trees = [tree for tree in sqlglot.parse(explained, read="duckdb") if tree]
    except sqlglot.errors.SqlglotError:
        return False
    return (
        len(trees) == 1
        and kinds[-1:] in ([duckdb.StatementType.SELECT], [getattr(duckdb.StatementType, "MULTI", None)])
        and isinstance(trees[0], sqlglot.exp.Query | sqlglot.exp.Pivot)
        and not trees[0].find(sqlglot.exp.DML, sqlglot.exp.Into)
        and not any(
            _ACTIVE_FUNCTIONS.search(f"{call.name}(") for call in trees[0].find_all(sqlglot.exp.Anonymous)
        )
    )


def mart_names(connection: duckdb.DuckDBPyConnection) -> list[str]:
    """The tables in `main` that dbt built: ours, and the study's own models."""
    query = """select table_name from information_schema.tables
               where table_schema = 'main' and list_contains(?::json::varchar[], 'main.' || lower(table_name))
               order by 1"""
    return [
        name for (name,) in connection.execute(query, [read_meta(connection).get("tables", "[]")]).fetchall()
    ]
