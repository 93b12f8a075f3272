from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import options

FAMILIES = (
    *("increase_rates", "violations_per_solution", "by_scenario", "by_smell_type", "by_complexity"),
    *("repair_funnel", "new_violations", "test_failures", "metric_shifts", "repair_trajectory"),
    "factor_contrasts",
)
PATCH_FAMILIES = (
    *("patch_differences", "patch_outcomes", "patch_roles", "patch_rules", "patch_scenarios"),
    *("patch_head_to_head", "patch_footprints"),
)
_ALL = (*FAMILIES, *PATCH_FAMILIES)


class Drawn(StrEnum):
    PDF = "pdf"
    SVG = "svg"
    PNG = "png"


def figures(
    study: options.Study,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]...", help=f"Any of: {', '.join(_ALL)}. [default: all]"),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="DIR", help="Where to write. [default: STUDY/exports/figures]"),
    ] = None,
    formats: Annotated[
        list[Drawn] | None,
        typer.Option("--format", "-f", case_sensitive=False, help="Repeat it for several. [default: all]"),
    ] = None,
    db: options.Database = None,
) -> None:
    """Draw the figures that a study has data for, each with its CSV.

    \b
    Example:
      lintlake figures my-study increase_rates --format pdf
    """
    from lintlake.cli.exporting.provenance import study_folder
    from lintlake.cli.figures.saving import save_figures
    from lintlake.cli.outline import outline_of
    from lintlake.cli.printing import counted
    from lintlake.study.errors import LintlakeError, suggestion
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading_marts

    for name in sorted({*(names or ())} - {*_ALL}):
        raise LintlakeError(f"There is no figure '{name}'. {suggestion(name, _ALL)}")
    home = study_folder(study)
    folder = out or home / "exports" / "figures"
    wanted, kinds = list(dict.fromkeys(names or _ALL)), list(dict.fromkeys(map(str, formats or Drawn)))
    with reading_marts(warehouse_path(study, db)) as connection:
        charts = save_figures(connection, home, folder, wanted, kinds)
        outline = outline_of(connection)
    print(f"Drew {counted(len(charts), 'figure')} in {folder}")
    expected = [] if outline.has_only_patches else [*FAMILIES]
    if outline.patches:
        expected += PATCH_FAMILIES
    drawn = {chart.family for chart in charts}
    if lacking := [name for name in dict.fromkeys(names or expected) if name not in drawn]:
        print(f"The study has nothing to draw for: {', '.join(lacking)}.")
