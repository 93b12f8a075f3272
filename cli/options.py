"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Shown(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


Study = Annotated[Path, typer.Argument(metavar="STUDY", help="The study folder.")]
Database = Annotated[
    Path | None, typer.Option("--db", metavar="FILE", help="The warehouse. [default: STUDY/warehouse.duckdb]")
]
Format = Annotated[
    Shown, typer.Option("--format", "-f", case_sensitive=False, help="How to print the result.")
]
SkipBad = Annotated[
    bool, typer.Option("--skip-bad", help="Go on past damaged reports, and leave what they covered unknown.")
]
Strict = Annotated[bool, typer.Option("--strict", help="Exit with 1 if the audit has a warning.")]
Parameters = Annotated[
    list[str] | None,
    typer.Option("--param", "-p", metavar="NAME=VALUE", help="A value for $NAME in the query."),
]


def parsed_parameters(given: list[str] | None) -> dict[str, str]:
    pairs = [text.partition("=") for text in given or ()]
    if not all(name and sign for name, sign, _ in pairs):
        raise typer.BadParameter("write it as NAME=VALUE", param_hint="--param")
    return {name: value for name, _, value in pairs}
