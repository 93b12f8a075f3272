"""Whether findings persist when a real formatter reprints HumanEvalPack's references.

    python benchmarks/formatting_drill.py [FOLDER of js.jsonl and cpp.jsonl]
    python benchmarks/formatting_drill.py --install     # only fetches the formatters

A formatter keeps the order of the code. So the nth finding of a rule before it is the nth after it,
which gives the right answer without lintlake's own way of following.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import duckdb

from lintlake.runners.files import write_files
from lintlake.runners.tools.cache import package_folder
from lintlake.runners.tools.catalogue import Package
from lintlake.runners.tools.install import install

HUMANEVALPACK = Path(__file__).resolve().parents[2] / "shared" / "data" / "languages" / "humanevalpack"
_PRETTIER_SUM = "BTnIlluKDaNehpeqxmLdnGWzqQymkp9A7bk0oPcKBeXaTGreVa0Kc/Wmu/T1baKNCbxvDPBVCaRP4ZGCfL16QA=="
_CLANG_FORMAT_SUM = "c19d177badee30701cdfc7d943102a806bf8455bd5061efda2082f68752ef843"
PRETTIER = Package("prettier", "3.10.3", "", npm={"prettier@3.10.3": _PRETTIER_SUM})
CLANG_FORMAT = Package("clang-format", "23.1.8", "", wheels={"2_28_x86_64.whl": _CLANG_FORMAT_SUM})
# Besides the layout rules: these count lines, or are about tokens that a formatter adds and removes.
AFFECTED_RULES = ["max-lines", "max-lines-per-function", "no-extra-parens", "no-extra-semi"]


class Drill(NamedTuple):
    extension: str
    analyser: str
    formatter: Package
    command: tuple[str, ...]  # from the formatter's folder


DRILLS = (
    Drill("js", "eslint", PRETTIER, ("node_modules/.bin/prettier", "--no-config", "--write")),
    Drill("cpp", "cppcheck", CLANG_FORMAT, ("bin/clang-format", "--style=LLVM", "-i")),
)


class Score(NamedTuple):
    files: int  # analysed on both sides
    findings: int  # before formatting, of the rules that it cannot affect
    persisting: int
    rightly_paired: int
    introduced: int


_CHANGES = """
    with changes as (
        select * from fct_violation_changes join intermediate.int_repair_rules using (subject, tool, rule)
        where tool = $tool and not is_layout and not list_contains($affected, rule)
    ),
    ranked as (
        select
            violation_id,
            rank() over (partition by solution_id, tool, rule order by start_line, start_column) as place
        from fct_violations
    )
    select
        (select count(*) from (
            select task_id from fct_analyses where tool = $tool and status = 'analysed'
            group by task_id having count(*) = 2
        )),
        count(before_violation_id),
        count(*) filter (change = 'persisting'),
        count(*) filter (change = 'persisting' and old.place = new.place),
        count(*) filter (change = 'introduced')
    from changes
    left join ranked as old on before_violation_id = old.violation_id
    left join ranked as new on after_violation_id = new.violation_id"""


def build(data: Path, study: Path, sample: slice = slice(None)) -> Path:
    """One study of both languages, whose subject `formatted` repairs `reference`."""
    for drill in DRILLS:
        lines = (data / f"{drill.extension}.jsonl").read_text("utf-8").splitlines()[sample]
        files = {
            f"{row['task_id'].replace('/', '-')}/solution.{drill.extension}": (
                row["prompt"] + row["canonical_solution"]
            )
            for row in map(json.loads, lines)
        }
        for subject in ("reference", "formatted"):
            write_files(study / "subjects" / subject / "code", files)
        command = [package_folder(drill.formatter) / drill.command[0], *drill.command[1:], *files]
        subprocess.run(command, cwd=study / "subjects/formatted/code", check=True, stdout=subprocess.DEVNULL)
    write_files(study, {"study.toml": '[subjects.formatted]\nrepairs = "reference"\n'})
    for stage in ("analyze", "build"):
        command = [sys.executable, "-P", "-m", "lintlake.cli", stage, study]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return study


def scores(study: Path) -> dict[str, Score]:
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as warehouse:
        return {
            drill.analyser: Score(
                *warehouse.execute(_CHANGES, {"tool": drill.analyser, "affected": AFFECTED_RULES}).fetchall()[
                    0
                ]
            )
            for drill in DRILLS
        }


if __name__ == "__main__":
    for one in DRILLS:
        install(one.formatter)
    if sys.argv[1:] != ["--install"]:
        with tempfile.TemporaryDirectory() as scratch:
            measured = scores(build(Path(sys.argv[1]) if sys.argv[1:] else HUMANEVALPACK, Path(scratch)))
        print("| Analyser | Files | Findings | `persisting` | With the right partner | `introduced` |")
        print("|---|---|---|---|---|---|")
        for analyser, score in measured.items():
            print(f"| {analyser} | {' | '.join(map(str, score))} |")
