from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from lintlake.cli import options
from lintlake.study.errors import InputError


def init(
    study: options.Study,
    benchmark: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="BENCHMARK",
            help="Take the tasks from this file, such as HumanEval's or SWE-bench's.",
        ),
    ] = None,
    tasks: Annotated[
        int | None, typer.Option("--tasks", "-n", min=1, metavar="N", help="Draw N of them. [default: all]")
    ] = None,
    stratify: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="Keep this column's proportions. Repeatable.")
    ] = None,
    balanced: Annotated[
        bool, typer.Option("--balanced", help="Draw equally many from each stratum.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed draws the same tasks.")] = 0,
) -> None:
    """Start a study folder, empty or from a benchmark.

    From a benchmark it takes the tasks, the tests and the reference solutions.

    \b
    Examples:
      lintlake init my-study
      lintlake init my-study --from HumanEval.jsonl.gz --tasks 50
    """
    if (tasks or stratify or balanced or seed) and not benchmark:
        raise typer.BadParameter("a sample needs a benchmark to draw from", param_hint="--from")
    if (stratify or balanced) and not tasks:
        raise typer.BadParameter("say how many tasks to draw", param_hint="--tasks")
    settings = study / "study.toml"
    if settings.exists():
        raise InputError(settings, "it already exists", "Edit it, or choose another folder.")
    if benchmark:
        from lintlake.runners.generation.new_study import from_benchmark

        _write(study, *from_benchmark(benchmark, tasks, stratify or [], seed, balanced=balanced))
        return
    study.mkdir(parents=True, exist_ok=True)
    settings.write_bytes((Path(__file__).parents[1] / "templates" / "study.toml").read_bytes())
    (study / "subjects").mkdir(exist_ok=True)
    print(
        f"""Wrote {settings}. Add your files, or describe where they are in it:

  tasks.csv                      task_id, then any scenario columns (optional)
  subjects/NAME/code/TASK/...    a subject's code; or subjects/NAME/samples.jsonl
  subjects/NAME/reports/...      analyser reports and test results

A subject called `reference` is the baseline. Then run: lintlake build {quote(str(study))}"""
    )


def _write(study: Path, files: dict[str, str], account: list[str], next_step: str) -> None:
    from lintlake.runners.files import write_atomically

    for taken in (*study.glob("tasks.*"), *study.glob("subjects/reference/*")):
        raise InputError(taken, "the benchmark would replace it", "Move it, or choose another folder.")
    for name, text in files.items():
        write_atomically(study / name, text)
    print(*account, f"Wrote {', '.join(files)} in {study}.", sep="\n")
    print(f"{next_step}, then run: lintlake run {quote(str(study))}")
