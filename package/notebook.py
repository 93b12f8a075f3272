"""A study's warehouse from Python. DuckDB and polars are imported when first needed."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from lintlake.ingest.frames import pl


def connect(
    study: Path | str, *, db: Path | str | None = None, allow_stale: bool = False
) -> DuckDBPyConnection:
    """A read-only DuckDB connection to the study's warehouse, as it is now.

    It may stay open while `lintlake build` runs. It keeps the numbers that it began with, so connect
    again after a build. `allow_stale` turns the refusal of stale marts into a warning.
    """
    from lintlake.warehouse.snapshots import open_snapshot
    from lintlake.warehouse.stale_tables import stale_tables, stale_tables_message

    warehouse = _warehouse(study, db)
    with _reading(warehouse, allow_stale) as connection:
        if stale := stale_tables(connection):
            warnings.warn(stale_tables_message(stale), stacklevel=2)
        return open_snapshot(warehouse)


def query(
    study: Path | str,
    name: str,
    /,
    *,
    db: Path | str | None = None,
    allow_stale: bool = False,
    **parameters: object,
) -> pl.DataFrame:
    """The answer to a saved question, ours or the study's own, from the latest build.

    lintlake.query("my-study", "smells_by_scenario", dimension="topic")
    """
    from lintlake.cli.saved_queries import saved_query
    from lintlake.ingest.frames import pl
    from lintlake.warehouse.querying import require_one_query
    from lintlake.warehouse.stale_tables import stale_tables_message, stale_tables_read

    question = saved_query(_existing(study), name)
    values = question.bind(parameters, how_to_give="Add {name}=VALUE to the call.")
    with _reading(_warehouse(study, db), allow_stale) as connection:
        if stale := stale_tables_read(connection, question.sql):
            _refuse_or_warn(stale_tables_message(stale), allow_stale)
        require_one_query(connection, question.sql)
        result = connection.sql(question.sql, params=values or None)
        # A sum of integers would arrive as a decimal, whose quotients polars rounds to whole numbers.
        sums = [position for position, column in enumerate(result.description) if str(column[1]) == "HUGEINT"]
        frame: pl.DataFrame = result.pl()
    as_integers = frame.with_columns(pl.nth(sums).cast(pl.Int64, strict=False))
    return as_integers if as_integers.null_count().equals(frame.null_count()) else frame


def questions(study: Path | str) -> pl.DataFrame:
    """The saved questions: each one's name, description and parameters."""
    from lintlake.cli.saved_queries import LISTING_COLUMNS, listing
    from lintlake.ingest.frames import pl

    return pl.DataFrame(listing(_existing(study)), schema=LISTING_COLUMNS, orient="row")


def _existing(study: Path | str) -> Path:
    from lintlake.study.errors import InputError

    path = Path(study).expanduser()
    if not path.exists():
        raise InputError(path.absolute(), "there is no such study", "Give the path of the study's folder.")
    return path


def _warehouse(study: Path | str, db: Path | str | None) -> Path:
    from lintlake.warehouse.database import warehouse_path

    return warehouse_path(_existing(study), Path(db).expanduser() if db else None)


@contextmanager
def _reading(warehouse: Path, allow_stale: bool) -> Iterator[DuckDBPyConnection]:
    from lintlake.warehouse.querying import STALE, is_stale, reading
    from lintlake.warehouse.swap import is_being_built

    if is_being_built(warehouse):
        message = f"{warehouse}: a build is under way, and will replace its numbers. Wait for it to end."
        _refuse_or_warn(message, allow_stale)
    with reading(warehouse) as connection:
        if is_stale(connection):
            _refuse_or_warn(STALE, allow_stale)
        yield connection


def _refuse_or_warn(message: str, allow_stale: bool) -> None:
    from lintlake.study.errors import LintlakeError

    if not allow_stale:
        raise LintlakeError(f"{message} To read the old numbers, add allow_stale=True.")
    warnings.warn(message, stacklevel=2)
