"""Polars, which every module takes from here, and rows as its frames."""

import signal
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

__all__ = ["as_frame", "pl"]

# Polars takes Ctrl-C over unknown to Python, and waiting for dbt or a tool would then ignore it.
try:
    signal.signal(signal.SIGINT, signal.getsignal(signal.SIGINT))
except (TypeError, ValueError):  # the handler is not Python's, or this is one of dbt's threads
    if hasattr(signal, "siginterrupt"):
        signal.siginterrupt(signal.SIGINT, True)

_TYPES: dict[str, pl.DataType] = {
    "BIGINT": pl.Int64(),
    "BOOLEAN": pl.Boolean(),
    "DOUBLE": pl.Float64(),
    "INTEGER": pl.Int32(),
    "INTEGER[]": pl.List(pl.Int32),
    "JSON": pl.String(),
    "VARCHAR": pl.String(),
    "VARCHAR[]": pl.List(pl.String),
}


def as_frame(rows: Sequence[Sequence[Any]], columns: Mapping[str, str]) -> pl.DataFrame:
    """`columns` gives each field's name and SQL type."""
    return pl.DataFrame(
        _series(name, values, _TYPES[kind])
        for (name, kind), values in zip(columns.items(), zip(*rows, strict=True), strict=True)
    )


def _series(name: str, values: Sequence[Any], kind: pl.DataType) -> pl.Series:
    if not isinstance(kind, pl.List):
        try:
            return pl.Series(name, values, kind)
        except TypeError:  # counts that came through numpy as floats; DuckDB casts them
            return pl.Series(name, values, pl.Float64 if kind.is_integer() else kind)
    # Polars makes a series of each list, which is slow for thousands of them.
    items = pl.Series(name, [item for value in values for item in value], kind.inner).implode()
    lengths = pl.Series(list(map(len, values)), dtype=pl.Int64)
    spans = pl.DataFrame({"start": lengths.cum_sum() - lengths, "length": lengths})
    return spans.select(pl.lit(items).list.slice(pl.col("start"), pl.col("length"))).to_series()
