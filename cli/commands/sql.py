import contextlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import options
from lintlake.study.errors import LintlakeError

_HELP = "End a query with ;   .tables lists the tables   .schema TABLE shows one   .quit leaves"


def sql(
    study: options.Study,
    statement: Annotated[
        str | None, typer.Argument(metavar="[SQL]", help="A query. Without one, a prompt opens.")
    ] = None,
    shown: options.Format = options.Shown.TABLE,
    param: options.Parameters = None,
    db: options.Database = None,
) -> None:
    """Ask the warehouse anything, in SQL. It only reads.

    \b
    Example:
      lintlake sql my-study "select * from smell_rates limit 5"
    """
    from lintlake.warehouse.database import warehouse_path

    warehouse = warehouse_path(study, db)
    if statement is None:
        _prompt(warehouse, shown)
    else:
        answer(warehouse, statement, shown, dict(options.parsed_parameters(param)))


def answer(warehouse: Path, statement: str, shown: options.Shown, parameters: dict[str, str | None]) -> None:
    from lintlake.cli.printing import print_result
    from lintlake.warehouse.querying import reading_marts, run_query
    from lintlake.warehouse.stale_tables import stale_tables_message, stale_tables_read

    with reading_marts(warehouse, allow_stale=True) as connection:
        if stale := stale_tables_read(connection, statement):
            print(f"Warning: {stale_tables_message(stale)}", file=sys.stderr)
        print_result(run_query(connection, statement, parameters), shown)


def _prompt(warehouse: Path, shown: options.Shown) -> None:
    """The warehouse is open only while a query runs, so a build can go on meanwhile."""
    from lintlake.warehouse.querying import reading

    with reading(warehouse):
        is_interactive = sys.stdin.isatty()
    if is_interactive:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (importing it gives `input` history and editing)
        print(_HELP, file=sys.stderr)
    pending, has_failed, has_ended = "", False, False
    while not has_ended:
        try:
            try:
                pending += _read_line("     ...> " if pending else "lintlake> ", is_interactive) + "\n"
            except EOFError:
                has_ended = True
            if pending.strip().rstrip(";") in (".quit", ".exit", "quit", "exit", "\\q"):
                break
            statements, pending = _finished_statements(pending, has_ended)
            for statement in statements:
                answer(warehouse, statement, shown, {})
        except KeyboardInterrupt:
            pending = ""
            print(file=sys.stderr)
        except LintlakeError as error:
            has_failed = True
            print(f"Error: {error}", file=sys.stderr)
    raise typer.Exit(int(has_failed and not is_interactive))


def _read_line(prompt: str, is_interactive: bool) -> str:
    if is_interactive and not sys.stdout.isatty():
        print(prompt, end="", file=sys.stderr, flush=True)
    return input(prompt if is_interactive and sys.stdout.isatty() else "")


def _finished_statements(text: str, has_ended: bool) -> tuple[list[str], str]:
    """The statements that are complete, and the rest."""
    import sqlglot

    if text.strip().startswith("."):
        command, _, table = text.strip().rstrip(";").partition(" ")
        known = {".tables": "show tables", ".schema": f"describe {table}"}
        if command not in known:
            print(_HELP, file=sys.stderr)
        return [known[command]] if command in known else [], ""
    try:
        tokens = sqlglot.tokenize(text, read="duckdb")
    except sqlglot.errors.TokenError:  # within a string or a comment
        return ([text], "") if has_ended else ([], text)
    statements, start, has_words = [], 0, False
    for token in tokens:
        if token.token_type != sqlglot.TokenType.SEMICOLON:
            has_words = True
            continue
        if has_words:
            statements.append(text[start : token.start])
        start, has_words = token.end + 1, False
    rest = text[start:] if has_words else ""
    return ([*statements, rest], "") if has_ended and rest else (statements, rest)
