"""Saved questions: ours, and any in the study's queries/ folder."""

import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from lintlake.study.errors import InputError, LintlakeError, suggestion
from lintlake.study.source import Source

_OURS = Path(__file__).parents[1] / "queries"
_DEFAULT = re.compile(r"^--\s*\$(\w+)\s*=[ \t]*(.*?)\s*$", re.MULTILINE)


class SavedQuery(NamedTuple):
    """Its first comment line describes it; `-- $name = value` gives a default, null if empty."""

    name: str
    sql: str

    @property
    def description(self) -> str:
        first = self.sql.lstrip().partition("\n")[0]
        return first[2:].strip() if first.startswith("--") else ""

    @property
    def defaults(self) -> dict[str, str | None]:
        return {name: value or None for name, value in _DEFAULT.findall(self.sql)}

    def parameters(self) -> list[str]:
        import sqlglot

        try:
            tokens = sqlglot.tokenize(self.sql, read="duckdb")
        except sqlglot.errors.SqlglotError as cause:
            raise InputError(self.name, f"it is not SQL ({cause})", "Mend the query.") from cause
        names = [
            name.text
            for sign, name in pairwise(tokens)
            if sign.text == "$" and sign.token_type == sqlglot.TokenType.PARAMETER
        ]
        return list(dict.fromkeys(names))

    def bind(self, given: dict[str, str]) -> dict[str, str | None]:
        names, values = self.parameters(), self.defaults | given
        for name in given.keys() - set(names):
            raise LintlakeError(f"{self.name} has no parameter '{name}'. {suggestion(name, names)}".strip())
        for name in set(names) - values.keys():
            raise LintlakeError(f"{self.name} needs a value for '{name}'. Add --param {name}=VALUE.")
        return {name: values[name] for name in names}


def our_query(name: str) -> SavedQuery:
    """Ours, even where the study has one of that name."""
    return SavedQuery(name, Source(_OURS / f"{name}.sql").text)


def saved_queries(study: Path) -> dict[str, SavedQuery]:
    paths = [*sorted(_OURS.glob("*.sql")), *sorted(study.glob("queries/*.sql"))]
    return {path.stem: SavedQuery(path.stem, Source(path).text) for path in paths}
