import csv
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from lintlake.cli import options
from lintlake.study.errors import InputError, first_few

labels = typer.Typer(no_args_is_help=True, rich_markup_mode=None)


@labels.callback()
def _labels() -> None:
    """Check a sample of a repair's findings by eye.

    \b
    Examples:
      lintlake labels draw my-study
      lintlake labels score my-study first.csv second.xlsx
    """


class Change(StrEnum):
    INTRODUCED = "introduced"
    FIXED = "fixed"
    PERSISTING = "persisting"


class Method(StrEnum):
    LINTLAKE = "lintlake"
    PAPER = "paper"


def _fraction(value: float) -> float:
    if not 0.0001 <= value <= 0.9999:
        raise typer.BadParameter("give a fraction between 0 and 1, such as 0.95")
    return value


@labels.command()
def draw(
    study: options.Study,
    subject: Annotated[str | None, typer.Option(help="The repair, if the study has several.")] = None,
    change: Annotated[Change, typer.Option(help="Which findings to draw from.")] = Change.INTRODUCED,
    method: Annotated[
        Method, typer.Option(help="Whose way of following findings to check.")
    ] = Method.LINTLAKE,
    confidence: Annotated[float, typer.Option(callback=_fraction, help="Sets the sample's size.")] = 0.95,
    margin: Annotated[float, typer.Option(callback=_fraction, help="The margin of error allowed.")] = 0.05,
    size: Annotated[int | None, typer.Option(min=1, help="A size of your own instead.")] = None,
    seed: Annotated[int | None, typer.Option(help="Another seed than study.toml's.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The CSV file, if not in STUDY/labels/.")
    ] = None,
    db: options.Database = None,
) -> None:
    """Draw a sample into a CSV file, with code excerpts.

    The sample is stratified by rule.

    \b
    Example:
      lintlake labels draw my-study --change fixed
    """
    from lintlake.analysis.statistics.labelling import sample_size
    from lintlake.study.names import to_folder
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.label_sample import COLUMNS, chosen_repair, draw_sample
    from lintlake.warehouse.querying import reading_marts

    if out and out.suffix.lower() != ".csv":
        raise typer.BadParameter("the sample is a CSV file, so end its name in .csv", param_hint="--out")
    with reading_marts(warehouse_path(study, db)) as connection:
        repair = chosen_repair(connection, subject)
        sample = draw_sample(
            connection, repair, change, method, lambda n: size or sample_size(n, confidence, margin), seed
        )
    name = f"{to_folder(repair)}-{change}{'-paper' if method is Method.PAPER else ''}.csv"
    path = out or study / "labels" / name
    _write_new(path, [COLUMNS, *sample.rows])
    print(
        f"Drew {len(sample.rows):,} of {sample.population:,} {change} findings, from {sample.n_rules:,} "
        f"rules, into {path}.\nIn the column 'label', write yes where the finding really is {change} and no "
        "where it is not. Then run `lintlake labels score`."
    )
    if size and len(sample.rows) > size:
        print(f"That is more than {size:,}, since every rule is drawn at least once.")


def _write_new(path: Path, rows: list[tuple[Any, ...]]) -> None:
    def as_text(cell: Any) -> Any:
        return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell

    if path.exists():
        raise InputError(path, "it exists, and may hold labels", "Remove it, or choose another with --out.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Excel reads UTF-8 only after a byte order mark.
        with path.open("x", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(map(as_text, row) for row in rows)
    except OSError as cause:
        raise InputError(path, f"it cannot be written ({cause.strerror})", "Choose another --out.") from cause


@labels.command()
def score(
    study: options.Study,
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Labelled samples. Without any, those in STUDY/labels/."),
    ] = None,
    threshold: Annotated[float, typer.Option(callback=_fraction, help="The precision to beat.")] = 0.70,
    shown: options.Format = options.Shown.TABLE,
) -> None:
    """Report precision, its interval and test, and Cohen's kappa.

    \b
    Example:
      lintlake labels score my-study first.csv second.xlsx
    """
    from lintlake.cli.label_scores import AGREEMENT, CLAIM, PRECISION, disputed, scores
    from lintlake.cli.printing import print_rows, printable
    from lintlake.ingest.labels import read_labellers

    labellers = read_labellers(study, files or [])
    found = scores(labellers, threshold)
    is_table = shown is options.Shown.TABLE
    for measures in (PRECISION, AGREEMENT) if is_table else (PRECISION + AGREEMENT,):
        columns = [*CLAIM, "labeller", *measures]
        rows = [[row.get(name) for name in columns] for row in found if row.keys() & set(measures)]
        if rows:
            if measures is AGREEMENT:
                print()
            print_rows(columns, rows, shown)
    notes = [f"p_value is the exact one-sided binomial test that precision exceeds {threshold:g}."]
    if any(row.get("kappa", 0) is None for row in found):
        notes.append("Kappa is undefined where two share no item, or both gave one label throughout.")
    if items := disputed(labellers):
        notes.append(printable(f"Disputed, and counted as wrong in (together): {first_few(items)}"))
    sys.stdout.flush()
    print("", *notes, sep="\n", file=sys.stderr)
