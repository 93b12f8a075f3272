"""A study's own tables can be out of date while our marts are current. They keep their rows, and a mark.

dbt's hooks keep the mark (see dbt_project/macros/build_state.sql).
"""

import json
import re

from duckdb import DuckDBPyConnection

from lintlake.ingest.meta import read_meta
from lintlake.study.errors import LintlakeError


def stale_tables(connection: DuckDBPyConnection) -> set[str]:
    """As `schema.name`, in lower case. One whose first build failed does not exist."""
    meta = read_meta(connection)
    return set(json.loads(meta.get("stale_tables", "[]"))) & set(json.loads(meta.get("tables", "[]")))


def stale_tables_read(connection: DuckDBPyConnection, sql: str) -> set[str]:
    """Those that a query reads, directly or through views."""
    stale = stale_tables(connection)
    if not stale:
        return set()
    views = connection.execute(
        "select lower(view_name), sql from duckdb_views() where not internal"
    ).fetchall()
    read = _names_read(sql)
    while more := set().union(*(_names_read(code) for name, code in views if name in read)) - read:
        read |= more
    return {table for table in stale if table.partition(".")[2] in read}


def refuse_stale_tables(connection: DuckDBPyConnection, sql: str) -> None:
    if stale := stale_tables_read(connection, sql):
        raise LintlakeError(stale_tables_message(stale))


def stale_tables_message(tables: set[str]) -> str:
    names = ", ".join(sorted(table.removeprefix("main.") for table in tables))
    return (
        f"The study's own {names} {'is' if len(tables) == 1 else 'are'} stale: not built, or built with an "
        "error, since the last change. Run `lintlake build`, and mend what it names."
    )


def _names_read(sql: str) -> set[str]:
    """With the arguments of table functions. Where sqlglot does not know the syntax, every word."""
    import sqlglot
    from sqlglot import exp

    try:
        tree = sqlglot.parse_one(sql, read="duckdb")
    except sqlglot.errors.SqlglotError:
        tree = None
    if tree is None or isinstance(tree, exp.Command):
        return set(re.findall(r"\w+", sql.lower()))
    parts = (
        part for table in tree.find_all(exp.Table) for part in table.find_all(exp.Identifier, exp.Literal)
    )
    return {part.name.lower().rpartition(".")[2] for part in parts}
