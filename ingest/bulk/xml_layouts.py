"""The exact shape in which Checkstyle and PMD write a `file` element, and how to get its findings out."""

from collections.abc import Callable
from dataclasses import dataclass

import polars as pl

from lintlake.ingest.bulk.reading import MARK
from lintlake.ingest.reports import checkstyle

_SPACE = r"[ \t\r\n]*"
_NOT_XML = r"\x00-\x08\x0b\x0c\x0e-\x1f\x{FFFE}\x{FFFF}"
_HEX = "[0-9a-fA-F]"
# Only references to characters that XML surely allows.
_REFERENCE = (
    "&(?:amp|lt|gt|quot|apos|#(?:9|10|13|3[2-9]|[4-9][0-9]|[1-9][0-9]{2,3})"
    f"|#x(?:[9aAdD]|[2-9a-fA-F]{_HEX}|[1-9a-cA-C]{_HEX}{{2,3}}));"
)
_NAMED = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'"}
# A parser turns a tab or a line end in an attribute into a space, so those are left to it.
_TEXT = rf'(?:[^"<>&\t\r\n{_NOT_XML}]|{_REFERENCE})*'
_CONTENT = rf"(?:[^<>&{_NOT_XML}]|{_REFERENCE})*"
_NUMBER = "[0-9]{1,9}"
_WORD = "[A-Za-z0-9_.#$:-]+"


@dataclass(frozen=True)
class Layout:
    tool: str
    tag: str
    attributes: dict[str, str]  # each one's pattern, in the order that the tool writes them
    required: str
    has_content: bool
    columns: Callable[[pl.DataFrame], pl.DataFrame]  # from the attributes to raw.findings' columns

    @property
    def file_pattern(self) -> str:
        """A regular `file` element after its `<file `, with whatever follows it."""
        attributes = "".join(
            f'(?: {name}="{value}"){"" if name == self.required else "?"}'
            for name, value in self.attributes.items()
        )
        end = f">{_CONTENT}</{self.tag}>" if self.has_content else " ?/>"
        return f'^name="{_TEXT}">(?:{_SPACE}<{self.tag}{attributes}{end})*{_SPACE}$'

    @property
    def marked_file(self) -> str:
        return f'<file name="{MARK}"><{self.tag} {self.required}="{MARK}"/></file>'

    def findings(self, elements: pl.Series) -> pl.DataFrame:
        """From regular elements, each without its `<tag`."""
        table = pl.DataFrame({"tag": elements})
        if self.has_content:
            table = elements.str.splitn(">", 2).struct.rename_fields(["tag", "content"]).struct.unnest()
        parts = table["tag"].str.splitn('"', 2 * len(self.attributes) + 1).struct.unnest()
        values = [
            # An attribute stands in its own place, or earlier where others are absent.
            pl.coalesce(
                pl.when(pl.nth(2 * at) == f" {name}=").then(pl.nth(2 * at + 1)) for at in range(place + 1)
            ).alias(name)
            for place, name in enumerate(self.attributes)
        ]
        return self.columns(parts.select(values).hstack(table.drop("tag")))


def unescaped(values: pl.Series) -> pl.Series:
    """As `fields.text` gives an XML value: trimmed, and null where blank."""
    if values.str.contains("&", literal=True).any():
        numeric = values.filter(values.str.contains("&#", literal=True)).str.extract_all(r"&#\w+;")
        references = _NAMED | {
            found: chr(int(found[3:-1], 16) if found[2] == "x" else int(found[2:-1]))
            for found in numeric.explode().drop_nulls().unique()
        }
        values = values.str.replace_many(references)
    return values.str.strip_chars().replace("", None)


def _position(name: str) -> pl.Expr:
    return pl.col(name).cast(pl.Int64).replace(0, None)


def _checkstyle_columns(errors: pl.DataFrame) -> pl.DataFrame:
    checks = {source: checkstyle.rule_and_module_id(source) for source in errors["source"].unique()}
    rule, module_id = (
        pl.col("source").replace_strict(
            {source: names[at] for source, names in checks.items()}, return_dtype=pl.String
        )
        for at in (0, 1)
    )
    return errors.select(
        "severity",
        rule=rule,
        start_line=_position("line"),
        start_column=_position("column"),
        message=unescaped(errors["message"]),
        module_id=module_id,
    )


def _pmd_columns(violations: pl.DataFrame) -> pl.DataFrame:
    content = violations["content"].str.splitn("<", 2).struct[0]
    if content.str.contains("\r", literal=True).any():
        content = content.str.replace_all(r"\r\n?", "\n")
    return violations.select(
        "rule",
        start_line=_position("beginline"),
        start_column=_position("begincolumn"),
        end_line=_position("endline"),
        end_column=_position("endcolumn"),
        message=unescaped(content),
        severity="priority",
        type_name=unescaped(violations["class"]),
        method=unescaped(violations["method"]),
    )


CHECKSTYLE = Layout(
    tool="checkstyle",
    tag="error",
    attributes={"line": _NUMBER, "column": _NUMBER, "severity": "[a-z]+", "message": _TEXT, "source": _WORD},
    required="source",
    has_content=False,
    columns=_checkstyle_columns,
)
PMD = Layout(
    tool="pmd",
    tag="violation",
    attributes=dict.fromkeys(("beginline", "endline", "begincolumn", "endcolumn"), _NUMBER)
    | {"rule": _WORD}
    | dict.fromkeys(("ruleset", "package", "class", "method", "variable", "externalInfoUrl"), _TEXT)
    | {"priority": _NUMBER},
    required="rule",
    has_content=True,
    columns=_pmd_columns,
)
