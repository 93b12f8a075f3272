"""Saved questions: ours, and any in the study's queries/ folder."""

import re
import sys
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeVar

from lintlake.study.errors import InputError, LintlakeError, suggestion
from lintlake.study.source import Source

LISTING_COLUMNS = ["name", "description", "parameters"]
_Value = TypeVar("_Value")
_OURS = Path(__file__).parents[1] / "queries"
_DEFAULT = re.compile(r"^--\s*\$(\w+)\s*=[ \t]*(.*?)\s*$", re.MULTILINE)


class SavedQuery(NamedTuple):
    """Its first comment line describes it; `-- $name = value` gives a default, null if empty."""

    name: str
    sql: str
    path: Path | None = None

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
            raise InputError(self.path or self.name, f"it is not SQL ({cause})", "Mend the query.") from cause
        names = [
            name.text
            for sign, name in pairwise(tokens)
            if sign.text == "$" and sign.token_type == sqlglot.TokenType.PARAMETER
        ]
        return list(dict.fromkeys(names))

    def bind(
        self, given: Mapping[str, _Value], how_to_give: str = "Add --param {name}=VALUE."
    ) -> dict[str, _Value | str | None]:
        names = self.parameters()
        values: dict[str, _Value | str | None] = {**self.defaults, **given}
        for name in given.keys() - set(names):
            raise LintlakeError(f"{self.name} has no parameter '{name}'. {suggestion(name, names)}".strip())
        for name in set(names) - values.keys():
            raise LintlakeError(f"{self.name} needs a value for '{name}'. {how_to_give.format(name=name)}")
        return {name: values[name] for name in names}


def our_query(name: str) -> SavedQuery:
    """Ours, even where the study has one of that name."""
    return SavedQuery(name, Source(_OURS / f"{name}.sql").text)


def saved_query(study: Path, name: str) -> SavedQuery:
    """Only its own file is read, so a mistake in another does not matter."""
    paths = query_files(study)
    if name not in paths:
        raise LintlakeError(f"There is no saved question '{name}'. {suggestion(name, paths)}")
    if paths[name].parent != _OURS and (_OURS / paths[name].name).exists():
        print(f"Note: {paths[name]} stands in for lintlake's own question of that name.", file=sys.stderr)
    return _read(paths[name])


def saved_queries(study: Path) -> dict[str, SavedQuery]:
    return {name: _read(path) for name, path in query_files(study).items()}


def listing(study: Path) -> list[tuple[str, str, str]]:
    """Rows of `LISTING_COLUMNS`. A file that cannot be read has the reason as its description."""
    rows = []
    for name, path in query_files(study).items():
        try:
            query = _read(path)
            rows.append((name, query.description, ", ".join(query.parameters())))
        except InputError as error:
            rows.append((name, f"Cannot be used: {error.cause}.", ""))
    return rows


def query_files(study: Path) -> dict[str, Path]:
    """The study's question wins over ours, so one that a later release adds changes no study's answer."""
    folder = study.parent if study.is_file() else study  # a study may be named by its warehouse
    paths = [*sorted(_OURS.glob("*.sql")), *sorted(folder.glob("queries/[!.]*.sql"))]
    return {path.stem: path for path in paths if path.is_file()}


def _read(path: Path) -> SavedQuery:
    return SavedQuery(path.stem, Source(path).text, path)
