"""Seeded studies of any size, shaped like real ones.

    python benchmarks/generated_studies.py FOLDER 30000 1000000 --repair

The Java parses, and every finding stands on a line of it. The findings are drawn at random, so they
measure speed and say nothing about the code.
"""

import argparse
import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from report_writers import CHECKSTYLE_XML, PMD_XML, WRITERS, Hit, ReportWriter

_NOUNS = ("count", "index", "total", "left", "right", "limit", "best", "step", "size", "width", "depth")
_VERBS = ("find", "merge", "scan", "reduce", "rank", "split", "walk", "pack")
_TOPICS = ("arrays", "strings", "graphs", "maths", "sorting", "trees", "parsing", "dates")
_STATEMENTS = (
    ("int {new} = {a} * {n} + {b};",),
    ("{a} = Math.max({a}, {b} - {n});",),
    ("if ({a} > {n}) {b}++;",),
    ("if ({a} < {b} && {b} != {n}) {{", "    return {a};", "}}"),
    ("for (int i = 0; i < values.length; i++) {{", "    {a} += values[i] % {n};", "}}"),
    ("while ({a} > {n}) {{", "    {a} /= 2;", "    {b} -= {a};", "}}"),
    ('System.out.println("{a} is " + {a});',),
)
_REPAIRED_SHARE = 0.4
_PMD_SHARE = 0.3


class Solution(NamedTuple):
    task_id: str
    lines: list[str]
    checkstyle: list[Hit]
    pmd: list[Hit]


def write_study(folder: Path, n_solutions: int, n_findings: int, with_repair: bool, seed: int = 0) -> Path:
    """A baseline, a model and perhaps its repair, which share the solutions and findings about equally.

    Each subject has a code folder, one Checkstyle report and one PMD report.
    """
    n_subjects = 3 if with_repair else 2
    n_tasks = n_solutions // n_subjects
    each = n_findings // n_subjects
    _write_tasks(folder, n_tasks, seed)
    subjects = {
        "reference": _solutions(n_tasks, round(each * 0.8), _PMD_SHARE, seed + 1),
        "model": _solutions(n_tasks, round(each * (1.1 if with_repair else 1.2)), _PMD_SHARE, seed + 2),
    }
    if with_repair:
        chance = random.Random(seed + 3)
        originals = _solutions(n_tasks, round(each * 1.1), _PMD_SHARE, seed + 2)
        subjects["repaired"] = (_repaired(solution, chance) for solution in originals)
        _write(folder / "study.toml", '[subjects.repaired]\nrepairs = "model"\n')
    for name, solutions in subjects.items():
        reports = folder / "subjects" / name / "reports"
        with (
            CHECKSTYLE_XML.writing(reports / "checkstyle.xml") as checkstyle,
            PMD_XML.writing(reports / "pmd.xml") as pmd,
        ):
            for path, solution in _with_code_written(folder, name, solutions):
                checkstyle(path, solution.checkstyle)
                pmd(path, solution.pmd)
    return folder


def write_single_report(folder: Path, form: str, n_solutions: int, n_findings: int, seed: int = 0) -> Path:
    """A study of one subject with one report, which is returned. `form` is a key of WRITERS."""
    writer = WRITERS[form]
    report = folder / "subjects/model/reports" / writer.file_name
    with writer.writing(report) as add:
        for path, solution in _one_tool(folder, writer, n_solutions, n_findings, seed):
            add(path, solution.checkstyle + solution.pmd)
    return report


def write_small_reports(folder: Path, form: str, n_solutions: int, n_findings: int, seed: int = 0) -> Path:
    """A study of one subject with a report for each solution. Returns the folder of reports."""
    writer, reports = WRITERS[form], folder / "subjects/model/reports"
    for path, solution in _one_tool(folder, writer, n_solutions, n_findings, seed):
        with writer.writing(reports / solution.task_id / writer.file_name) as add:
            add(path, solution.checkstyle + solution.pmd)
    return reports


def _one_tool(
    folder: Path, writer: ReportWriter, n_solutions: int, n_findings: int, seed: int
) -> Iterator[tuple[str, Solution]]:
    solutions = _solutions(n_solutions, n_findings, float(writer.tool == "pmd"), seed)
    return _with_code_written(folder, "model", solutions)


def _with_code_written(
    folder: Path, subject: str, solutions: Iterable[Solution]
) -> Iterator[tuple[str, Solution]]:
    """Each solution with the path that an analyser on another machine would give it."""
    for solution in solutions:
        path = f"subjects/{subject}/code/{solution.task_id}/Solution.java"
        _write(folder / path, "\n".join(solution.lines) + "\n")
        yield f"/data/study/{path}", solution


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def _task_id(number: int) -> str:
    return f"task-{number:06}"


def _write_tasks(folder: Path, n_tasks: int, seed: int) -> None:
    chance = random.Random(seed)
    rows = (
        f"{_task_id(n)},{chance.choice(_TOPICS)},{chance.choice(('easy', 'medium', 'hard'))}\n"
        for n in range(n_tasks)
    )
    _write(folder / "tasks.csv", "task_id,topic,difficulty\n" + "".join(rows))


def _solutions(n_tasks: int, n_findings: int, pmd_share: float, seed: int) -> Iterator[Solution]:
    """Sizes have a long tail, longer code has more findings, and a few solutions are clean."""
    chance = random.Random(seed)
    sizes = [min(12.0, chance.lognormvariate(0, 0.6)) for _ in range(n_tasks)]
    weights = [0 if number % 25 == 24 else size for number, size in enumerate(sizes)]
    scale, reached, given = n_findings / (sum(weights) or 1), 0.0, 0
    for number, (size, weight) in enumerate(zip(sizes, weights, strict=True)):
        reached += weight * scale
        count, given = round(reached) - given, round(reached)
        lines, n_pmd = _java(size, chance), round(count * pmd_share)
        yield Solution(
            _task_id(number), lines, _hits(lines, count - n_pmd, chance), _hits(lines, n_pmd, chance)
        )


def _java(size: float, chance: random.Random) -> list[str]:
    lines = ["import java.util.List;", "", "public class Solution {", "    private int calls;"]
    for method in range(1 + int(size * 1.5)):
        names = chance.sample(_NOUNS, 2)
        title = f"{chance.choice(_VERBS)}{names[0].title()}{method}"
        lines += ["", f"    public int {title}(int[] values, int {names[0]}, int {names[1]}) {{"]
        for number in range(chance.randint(3, 8)):
            statement, new = chance.choice(_STATEMENTS), f"{chance.choice(_NOUNS)}{number}"
            words = {"a": chance.choice(names), "b": chance.choice(names), "n": chance.randint(3, 999)}
            lines += ["        " + line.format(new=new, **words) for line in statement]
            if "{new}" in statement[0]:
                names.append(new)
        lines += [f"        return {names[-1]};", "    }"]
    return [*lines, "}"]


def _hits(lines: list[str], count: int, chance: random.Random) -> list[Hit]:
    """Each stands at the start of a word of the code."""
    hits = []
    for number in chance.choices([n for n, line in enumerate(lines) if line], k=count):
        line = lines[number]
        word = chance.choice(line.split())
        hits.append(Hit(number + 1, line.index(word) + 1, word, int(chance.random() ** 2 * 1000)))
    return sorted(hits)


def _repaired(solution: Solution, chance: random.Random) -> Solution:
    """Drops the unused import, adds a constructor, and edits a line. Other findings only move."""
    if chance.random() > _REPAIRED_SHARE:
        return solution
    lines = list(solution.lines)
    edited = chance.choice([n for n, line in enumerate(lines, 1) if n > 4 and line.endswith(";")])
    lines[edited - 1] = lines[edited - 1].removesuffix(";") + " /* checked */;"
    lines = [*lines[2:4], "", "    Solution() {", "        calls = 1;", "    }", *lines[4:]]

    def moved(hits: list[Hit]) -> list[Hit]:
        kept = [
            hit._replace(line=hit.line + (2 if hit.line > 4 else -2))
            for hit in hits
            if hit.line not in (1, edited)
        ]
        return sorted([*kept, Hit(4, 5, "Solution()", chance.randrange(1000))])

    return Solution(solution.task_id, lines, moved(solution.checkstyle), moved(solution.pmd))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("solutions", type=int)
    parser.add_argument("findings", type=int)
    parser.add_argument("--repair", action="store_true")
    options = parser.parse_args()
    write_study(options.folder, options.solutions, options.findings, options.repair)
