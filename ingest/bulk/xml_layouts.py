"""The exact shape in which Checkstyle and PMD write a `file` element, and how to get its findings out."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from lintlake.ingest.bulk.reading import MARK
from lintlake.ingest.frames import pl
from lintlake.ingest.reports.checkstyle import OWN_SOURCE, is_another_tools_failure
from lintlake.study.analysers.checkstyle import rule_and_module_id
from lintlake.study.analysers.descriptor import UNNAMED_RULE
from lintlake.study.analysers.pmd import RENAMED
from lintlake.study.analysers.registry import tool_by_prefix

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
FILE_START = f'^name="{_TEXT}">{_SPACE}$'  # after its `<file `, up to its first finding

Parser = Callable[[pl.Series], pl.DataFrame]


@dataclass(frozen=True)
class Layout:
    """Attributes are in the order that the tool writes them: first where a finding is, then what it is."""

    tool: str
    tag: str
    positions: dict[str, str]  # each attribute's column in raw.findings
    attributes: dict[str, str]  # each one's pattern
    required: str
    has_content: bool
    columns: Callable[[pl.DataFrame], pl.DataFrame]  # from `attributes` to raw.findings' columns

    @property
    def marked_file(self) -> str:
        return f'<file name="{MARK}"><{self.tag} {self.required}="{MARK}"/></file>'

    def findings(self, elements: pl.Series) -> pl.DataFrame:
        """From elements without their `<tag`. A row means nothing unless it `is_regular`."""
        # This counts bytes, not characters, but regular positions are ASCII.
        middle = elements.str.find(f' (?:{"|".join(self.attributes)})="').fill_null(0)
        where = _once_each(elements.str.head(middle), self._where)
        what = _once_each(elements.str.slice(middle), self._what)
        is_regular = where.drop_in_place("is_regular") & what.drop_in_place("is_regular")
        return where.hstack(what).with_columns(is_regular)

    def _where(self, texts: pl.Series) -> pl.DataFrame:
        texts = _matching(texts, self._pattern(dict.fromkeys(self.positions, _NUMBER)))
        return _values(texts, self.positions).select(
            pl.all().cast(pl.Int64).replace(0, None).name.map(self.positions.__getitem__),
            is_regular=texts.is_not_null(),
        )

    def _what(self, texts: pl.Series) -> pl.DataFrame:
        end = f">{_CONTENT}</{self.tag}>" if self.has_content else " ?/>"
        texts = _matching(texts, self._pattern(self.attributes) + end + _SPACE)
        halves = texts.str.splitn(">", 2).struct
        values = _values(halves[0], self.attributes).with_columns(content=halves[1])
        return self.columns(values).with_columns(is_regular=texts.is_not_null())

    def _pattern(self, attributes: dict[str, str]) -> str:
        return "".join(
            f'(?: {name}="{value}"){"" if name == self.required else "?"}'
            for name, value in attributes.items()
        )


def _once_each(texts: pl.Series, parse: Parser) -> pl.DataFrame:
    """Most findings repeat another's words, or its line and column."""
    distinct = pl.Categories.random()
    coded = texts.cast(pl.Categorical(distinct))
    return parse(distinct.to_series())[coded.to_physical()]


def _matching(texts: pl.Series, pattern: str) -> pl.Series:
    """Null where a text does not match."""
    return pl.select(pl.when(texts.str.contains(f"^{pattern}$")).then(texts)).to_series()


def _values(tags: pl.Series, names: Collection[str]) -> pl.DataFrame:
    parts = tags.str.splitn('"', 2 * len(names) + 1).struct.unnest()
    return parts.select(
        # An attribute stands in its own place, or earlier where others are absent.
        pl.coalesce(
            pl.when(pl.nth(2 * at) == f" {name}=").then(pl.nth(2 * at + 1)) for at in range(place + 1)
        ).alias(name)
        for place, name in enumerate(names)
    )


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


def _checkstyle_columns(errors: pl.DataFrame) -> pl.DataFrame:
    errors = errors.with_columns(message=unescaped(errors["message"]))
    others = errors.filter(~pl.col("source").str.contains(OWN_SOURCE, literal=True))
    # These are for the general reader, as unnamed rules are.
    foreign = {
        source
        for source, message in others.select("source", "message").iter_rows()
        if tool_by_prefix(source) or is_another_tools_failure(source, message or "")
    }
    sources = errors["source"].drop_nulls().unique()
    checks = {source: rule_and_module_id(UNNAMED_RULE if source in foreign else source) for source in sources}
    rule, module_id = (
        pl.col("source").replace_strict(
            {source: names[at] for source, names in checks.items()}, default=None, return_dtype=pl.String
        )
        for at in (0, 1)
    )
    return errors.select("severity", rule=rule, message="message", module_id=module_id)


def _pmd_columns(violations: pl.DataFrame) -> pl.DataFrame:
    content = violations["content"].str.splitn("<", 2).struct[0]
    if content.str.contains("\r", literal=True).any():
        content = content.str.replace_all(r"\r\n?", "\n")
    return violations.select(
        pl.col("rule").replace(RENAMED),
        message=unescaped(content),
        severity="priority",
        type_name=unescaped(violations["class"]),
        method=unescaped(violations["method"]),
    )


CHECKSTYLE = Layout(
    tool="checkstyle",
    tag="error",
    positions={"line": "start_line", "column": "start_column"},
    attributes={"severity": "[a-z]+", "message": _TEXT, "source": _WORD},
    required="source",
    has_content=False,
    columns=_checkstyle_columns,
)
PMD = Layout(
    tool="pmd",
    tag="violation",
    positions={
        "beginline": "start_line",
        "endline": "end_line",
        "begincolumn": "start_column",
        "endcolumn": "end_column",
    },
    attributes={"rule": _WORD}
    | dict.fromkeys(("ruleset", "package", "class", "method", "variable", "externalInfoUrl"), _TEXT)
    | {"priority": _NUMBER},
    required="rule",
    has_content=True,
    columns=_pmd_columns,
)
