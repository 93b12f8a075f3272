"""Cuts a batch of XML into regular `file` elements, their findings, and the rest. It keeps no state."""

from typing import NamedTuple

from lintlake.ingest.bulk.xml_layouts import FILE_START, Layout, unescaped
from lintlake.ingest.frames import pl

OPEN, _CLOSE = "<file ", "</file>"


class Batch(NamedTuple):
    files: list[tuple[int, int, str]]  # each regular element's number, its text's number and its path
    findings: pl.DataFrame | None  # `file` is an element's number
    rest: list[tuple[int, bool, str]]  # the text's number, whether a mark comes first, and what was left


def cut(layout: Layout, texts: list[bytes]) -> Batch:
    pieces, findings = _pieces(layout, pl.Series(texts, dtype=pl.Binary).cast(pl.String)), None
    elements = pieces.filter("is_regular").select("file", "elements").explode("elements").drop_nulls()
    if len(elements):
        findings = layout.findings(elements["elements"]).with_columns(elements["file"])
        if len(odd := findings["file"].filter(~findings.drop_in_place("is_regular"))):
            is_odd = pl.col("file").is_in(odd.implode())
            pieces, findings = pieces.with_columns(pl.col("is_regular") & ~is_odd), findings.filter(~is_odd)
    return Batch(pieces.filter("is_regular").select("file", "text", "path").rows(), findings, _rest(pieces))


def _pieces(layout: Layout, texts: pl.Series) -> pl.DataFrame:
    """The texts, cut at each `<file `: the `elements` up to the closing tag, and the `tail` after that."""
    pieces = (
        pl.DataFrame({"piece": _split(texts, OPEN)})
        .with_row_index("text")
        .explode("piece")
        .with_row_index("file")
    )
    halves = _split(pieces["piece"], _CLOSE).list
    parts = _split(halves.first(), f"<{layout.tag}").list
    start, is_file = parts.first(), pieces["text"].diff().fill_null(1) == 0
    is_regular = is_file & (halves.len() == 2) & start.str.contains(FILE_START)
    paths = unescaped(pl.select(pl.when(is_regular).then(start.str.extract('"([^"]*)"'))).to_series())
    return pieces.with_columns(
        is_file=is_file,
        is_regular=paths.is_not_null(),
        path=paths,
        elements=parts.slice(1),
        tail=halves.last(),
    )


def _split(texts: pl.Series, tag: str) -> pl.Series:
    # Polars finds a pattern sooner than the same text as a literal.
    return texts.to_frame().select(pl.first().str.split(tag, literal=False)).to_series()


def _rest(pieces: pl.DataFrame) -> list[tuple[int, bool, str]]:
    """Regular elements with only white space between them leave one mark."""
    is_regular, piece, tail = pl.col("is_regular"), pl.col("piece"), pl.col("tail")
    runs_on = is_regular & is_regular.shift(-1, fill_value=False) & tail.str.contains(r"^[ \t\r\n]*$")
    left = pl.when(is_regular).then(tail).when("is_file").then(OPEN + piece).otherwise(piece)
    return pieces.filter(~runs_on).select("text", "is_regular", left).rows()
