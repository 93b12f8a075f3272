"""A query's answer as Python values."""

from typing import Any

from duckdb import DuckDBPyConnection

Record = dict[str, Any]


def records(connection: DuckDBPyConnection, sql: str) -> list[Record]:
    result = connection.execute(sql)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def first_column(connection: DuckDBPyConnection, sql: str) -> list[Any]:
    return [row[0] for row in connection.execute(sql).fetchall()]
