"""What a question file may say. Every `.toml` file in `questions/` is read, with no registering.

    [overall]                       # a question
    position = 20
    question = "Is the code as clean as the baseline's?"
    source = "Smell paper, RQ1"

    [[overall.tables]]              # one of its tables
    name = "smells_overall"
    title = "Violations per solution"
    sql = "select subject, n_tasks, increase_rate, ci_low, ci_high, is_significant from $smell_rates ..."

A column's name decides how it is finished (`columns.py`). In the SQL, `$scope` is the study's overall scope,
`$baseline` its baseline, `$dimensions` the task columns that divide it, and `$has_average` whether it has
several models. `$smell_rates` and the others of `older_marts.py` are those marts with today's columns.
`$rates_and_average` adds the subject `(average)` to the first, and `$headline_rates` also what a row counts.
`$factor_contrasts` and `$model_comparisons` test no pair twice: see `tested_once.py`.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

Format = Literal["percent", "signed percent", "amount", "signed amount", "count", "p", "label"]


class _Definition(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    needs: list[str] = []  # a mart that must have rows, then any of its columns that an earlier release lacks


class TableDefinition(_Definition):
    name: str  # of its file and label, and for `export --finished`
    title: str
    sql: str
    note: str = ""  # how to read it
    shown: bool = False  # the report starts with it unfolded
    in_paper: bool = True  # false for a listing, or for the long form of another table
    n: tuple[str, str] = ("n_tasks", "task")  # the column that gives the caption's n, and what it counts
    significance: str = "at 0.05, after Holm's correction"  # how the column `is_significant` is meant
    headings: dict[str, str] = {}  # where a column's usual heading does not suit
    formats: dict[str, Format] = {}  # the same for its format
    folds: list[str] = []  # further columns that become a note if they say the same in every row
    each: str | None = None  # one table for each value of this column; `{}` in the title or a heading is it
    across: str | None = None  # the values of this column go across the top,
    values: list[str] = []  # each above these columns; the other columns name the row
    absent: int | None = None  # what a missing row means there, if not unknown
    most: int | None = None  # rows; a note tells of the rest


class Question(_Definition):
    name: str
    position: int  # in the report and the paper
    question: str
    source: str
    # Tables about `solutions` leave out the rows of subjects that have patches.
    about: Literal["solutions", "patches", "study"] = "solutions"
    method: str = ""  # for the paper's methods, if the study has a table of this question
    intervals: str = ""  # more for the methods, if one of those tables has an interval
    figures: list[str] = []
    spare_figures: list[str] = []  # those of them that only repeat a table, which the paper does not print
    tables: list[TableDefinition]


@cache
def questions() -> list[Question]:
    found = [
        Question(name=name, **keys)
        for path in sorted((Path(__file__).parent / "questions").glob("*.toml"))
        for name, keys in tomllib.loads(path.read_text(encoding="utf-8")).items()
    ]
    return sorted(found, key=lambda question: question.position)
