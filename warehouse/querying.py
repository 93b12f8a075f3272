"""Runs users' SQL against a warehouse without letting it change anything."""

import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb

from lintlake.ingest.meta import FORMAT_VERSION, read_meta
from lintlake.study.errors import LintlakeError
from lintlake.warehouse.database import opened

STALE = (
    "The marts are stale: the study was ingested, or dbt failed, after they were built. Run `lintlake build`."
)
_OLDER = "An earlier release built this warehouse. For newer tables and columns, run `lintlake build`."
# Table functions that write files or run other SQL, though they stand in a SELECT.
_ACTIVE_FUNCTION = re.compile(r"enable_logging|enable_profiling|\w*checkpoint|query|\w*serialized_sql")
# Statements that DuckDB allows as a step of WITH, and still calls the whole a SELECT.
_WRITING_STEPS = {"copy", "insert", "update", "delete", "merge", "truncate"}


def is_stale(connection: duckdb.DuckDBPyConnection) -> bool:
    return read_meta(connection).get("marts") != "current"


@contextmanager
def reading(warehouse: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """A read-only connection, whose SQL errors become messages."""
    with opened(warehouse, read_only=True) as connection:
        connection.execute("set python_enable_replacements = false")
        with suppress(duckdb.InvalidInputException):  # Jupyter without ipywidgets has no bar to turn off
            connection.execute("set enable_progress_bar = false")
        try:
            yield connection
        except (duckdb.CatalogException, duckdb.BinderException) as cause:
            is_older = read_meta(connection).get("format_version") != str(FORMAT_VERSION)
            raise LintlakeError(f"{cause}\n{_OLDER}" if is_older else str(cause)) from cause
        except duckdb.Error as cause:
            raise LintlakeError(str(cause)) from cause


@contextmanager
def reading_marts(warehouse: Path, *, allow_stale: bool = False) -> Iterator[duckdb.DuckDBPyConnection]:
    """Stale marts are refused, or read with a warning."""
    with reading(warehouse) as connection:
        if is_stale(connection):
            if not allow_stale:
                raise LintlakeError(STALE)
            print(f"Warning: {STALE}", file=sys.stderr)
        yield connection


def run_query(
    connection: duckdb.DuckDBPyConnection, sql: str, parameters: Mapping[str, object] | None = None
) -> duckdb.DuckDBPyConnection:
    """Execute one query, ready to fetch."""
    require_one_query(connection, sql)
    return connection.execute(sql, dict(parameters or {}))


def require_one_query(connection: duckdb.DuckDBPyConnection, sql: str) -> None:
    """Read-only DuckDB still allows COPY TO."""
    if not _is_one_query(connection, sql):
        raise LintlakeError(
            "Only one query at a time is run here, and nothing that writes. "
            "To save a result, use `lintlake export`; to add a table, write a model in the study's models/."
        )


def _is_one_query(connection: duckdb.DuckDBPyConnection, sql: str) -> bool:
    if len(connection.extract_statements(sql)) != 1:
        return False
    tokens = _tokens(sql)
    words = [token.strip().strip("\"'").lower() for token in tokens]
    for word, following, third in zip(words, words[1:], words[2:], strict=False):
        if following == "(" and _ACTIVE_FUNCTION.fullmatch(word):
            return False
        if following == "(" and word in ("as", "materialized") and third in _WRITING_STEPS:
            return False
    start = 0
    if words[0] == "explain":
        start = 2 if words[1] in ("analyze", "analyse") else 1
    # Only a query can stand in EXISTS. A statement's type would not tell: any that has a PIVOT is MULTI.
    try:
        connection.extract_statements(f"select exists ({''.join(tokens[start:])})")
    except duckdb.ParserException:
        return False
    return True


def _tokens(sql: str) -> list[str]:
    """As DuckDB reads them, each with the space after it. Comments and semicolons count as space."""
    data, found = sql.encode(), duckdb.tokenize(sql)  # its positions count bytes
    ends = [*(start for start, _ in found[1:]), len(data)]
    tokens: list[str] = []
    for (start, kind), end in zip(found, ends, strict=True):
        text = data[start:end].decode()
        if kind != duckdb.token_type.comment and text.strip() != ";":
            tokens.append(text)
        elif tokens:
            tokens[-1] += "\n"
    return tokens


def mart_names(connection: duckdb.DuckDBPyConnection) -> list[str]:
    """The tables in `main` that dbt built: ours, and the study's own models."""
    query = """select table_name from information_schema.tables
               where table_schema = 'main' and list_contains(?::json::varchar[], 'main.' || lower(table_name))
               order by 1"""
    return [
        name for (name,) in connection.execute(query, [read_meta(connection).get("tables", "[]")]).fetchall()
    ]
