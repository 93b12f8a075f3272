"""Writes a study of random counts with known effects: python tests/planted_study.py FOLDER

| Planted                                  | Size                                    |
| family beta, against alpha               | twice the findings, and less secure     |
| prompt terse, against plain              | twice the magic numbers, and more right |
| temperature, which only beta varies      | nothing                                 |
| gamma, the only one prompted stepwise    | incorrect samples have twice the smells |
| `longer`                                 | 1.8 times the lines, as dense as before |

Long tasks are harder for everyone, so incorrect code is smellier overall, but not within a task.
"""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from support import checkstyle_xml, pmd_xml, write

TASKS = [f"t{number:03}" for number in range(100)]
RULES = ["MagicNumber", "LineLength"]
N_SAMPLES = 3


class Subject(NamedTuple):
    family: str | None = None
    prompt: str | None = None
    temperature: float = 0.2
    length: float = 1


SUBJECTS = {
    "reference": Subject(),
    "alpha-plain": Subject("alpha", "plain"),
    "alpha-terse": Subject("alpha", "terse"),
    "beta-plain": Subject("beta", "plain"),
    "beta-terse": Subject("beta", "terse"),
    "beta-terse-hot": Subject("beta", "terse", temperature=0.8),
    "gamma-stepwise": Subject("gamma", "stepwise"),
    "longer": Subject(length=1.8),
}


class Drawn(NamedTuple):
    """Each is `[task, sample]`, and `counts` is `[task, sample, rule]`."""

    loc: np.ndarray
    passed: np.ndarray
    counts: np.ndarray
    is_insecure: np.ndarray


def draw(seed=0):
    generator = np.random.default_rng(seed)
    sizes = generator.lognormal(2.7, 0.5, (len(TASKS), 1))
    drawn = {}
    for name, subject in SUBJECTS.items():
        shape = (len(TASKS), 1 if name == "reference" else N_SAMPLES)
        loc = np.maximum(3, subject.length * sizes * generator.lognormal(0, 0.2, shape)).astype(int)
        ease = np.where(sizes < np.median(sizes), 0.7, 0.2) + 0.2 * (subject.prompt == "terse")
        passed = generator.random(shape) < ease
        expected = 0.08 * loc * generator.gamma(8, 1 / 8, shape) * (2 if subject.family == "beta" else 1)
        if subject.family == "gamma":
            expected *= np.where(passed, 1, 2)
        counts = generator.poisson(expected[:, :, None] * [2 if subject.prompt == "terse" else 1, 1])
        is_insecure = generator.random(shape) < (0.3 if subject.family == "beta" else 0.1)
        drawn[name] = Drawn(loc, passed, counts, is_insecure)
    return drawn


def _path(task, sample):
    return f"{TASKS[task]}/sample-{sample}/Solution.java"


def _files(name, drawn):
    solutions = list(np.ndindex(drawn.loc.shape))
    family = SUBJECTS[name].family
    records = [
        {
            "task_id": TASKS[at[0]],
            "code": "class Solution {\n" + "    int field;\n" * (drawn.loc[at] - 2) + "}\n",
        }
        | ({} if name == "reference" else {"passed": bool(drawn.passed[at])})
        | ({"model": f"{family}-1"} if family else {})
        for at in solutions
    ]
    smells = {
        _path(*at): [
            (rule, 2, column + 1)
            for rule, n in zip(RULES, drawn.counts[at], strict=True)
            for column in range(n)
        ]
        for at in solutions
    }
    insecure = [
        {"check_id": "key", "path": _path(*at), "start": {"line": 2}, "extra": {"metadata": {"cwe": 798}}}
        for at in solutions
        if drawn.is_insecure[at]
    ]
    return {
        f"subjects/{name}/samples.jsonl": records,
        f"subjects/{name}/reports/checkstyle.xml": checkstyle_xml(smells),
        f"subjects/{name}/reports/semgrep.json": json.dumps(
            {"results": insecure, "errors": [], "paths": {"scanned": list(smells)}}
        ),
    }


def write_planted_study(folder):
    settings = "".join(
        f'[subjects.{name}]\nattributes = {{ family = "{one.family}", prompt = "{one.prompt}", '
        f"temperature = {one.temperature} }}\n"
        for name, one in SUBJECTS.items()
        if one.family
    )
    # A tool that only one side has must not count.
    only_here = pmd_xml({_path(task, 0): [("GodClass", 1, 1)] for task in range(len(TASKS))})
    write(folder, {"study.toml": settings, "subjects/beta-terse-hot/reports/pmd.xml": only_here})
    for name, drawn in draw().items():
        write(folder, _files(name, drawn))
    return folder


if __name__ == "__main__":
    write_planted_study(Path(sys.argv[1]))
