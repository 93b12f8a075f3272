"""Cuts a batch of XML into regular `file` elements, their findings, and the rest. It keeps no state."""

from typing import NamedTuple

import polars as pl

from lintlake.ingest.bulk.xml_layouts import Layout, unescaped

OPEN, _CLOSE = "<file ", "</file>"


class Batch(NamedTuple):
    files: list[tuple[int, str]]  # each regular element's text, by its number, and its path
    findings: pl.DataFrame | None  # `file` is a position in `files`
    rest: list[tuple[int, bool, str]]  # the text's number, whether a mark comes first, and what was left


def cut(layout: Layout, texts: list[str]) -> Batch:
    pieces = _pieces(layout, texts)
    files = pieces.filter("is_regular")
    elements = (
        files.select(element=pl.col("body").str.split(f"<{layout.tag}").list.slice(1))
        .with_row_index("file")
        .explode("element")
        .drop_nulls()
    )
    findings = layout.findings(elements["element"]).with_columns(elements["file"]) if len(elements) else None
    return Batch(files.select("text", "path").rows(), findings, _rest(pieces))


def _pieces(layout: Layout, texts: list[str]) -> pl.DataFrame:
    """The texts, cut at each `<file `: its `body` up to the closing tag, and the `tail` after that."""
    piece, body, tail = pl.col("piece"), pl.col("body"), pl.col("tail")
    pieces = (
        pl.DataFrame({"piece": pl.Series(texts).str.split(OPEN)})
        .with_row_index("text")
        .explode("piece")
        .with_columns(
            piece.str.splitn(_CLOSE, 2).struct.rename_fields(["body", "tail"]).struct.unnest(),
            is_file=pl.col("text").diff().fill_null(1) == 0,
        )
        .with_columns(
            is_regular=pl.col("is_file") & tail.is_not_null() & body.str.contains(layout.file_pattern)
        )
    )
    paths = unescaped(pieces.select(pl.when("is_regular").then(body.str.extract('"([^"]*)"'))).to_series())
    return pieces.with_columns(path=paths, is_regular=paths.is_not_null())


def _rest(pieces: pl.DataFrame) -> list[tuple[int, bool, str]]:
    """Regular elements with only white space between them leave one mark."""
    is_regular, piece, tail = pl.col("is_regular"), pl.col("piece"), pl.col("tail")
    runs_on = is_regular & is_regular.shift(-1, fill_value=False) & tail.str.contains(r"^[ \t\r\n]*$")
    left = pl.when(is_regular).then(tail).when("is_file").then(OPEN + piece).otherwise(piece)
    return pieces.filter(~runs_on).select("text", "is_regular", left).rows()
