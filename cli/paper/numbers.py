"""numbers.tex: a macro for each headline number. And summary.tex, which says the headline with them."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lintlake.cli.finished.answers import Answers
from lintlake.cli.finished.columns import NUMBER_WRITERS, usual_format
from lintlake.cli.finished.finishing import AVERAGE
from lintlake.cli.paper.macro_names import macro_name
from lintlake.cli.printing import counted, printable
from lintlake.cli.records import records
from lintlake.cli.typesetting.text import latex, prose
from lintlake.cli.wording import clipped, listed

SOURCES: list[dict[str, Any]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_bytes().decode())[
    "numbers"
]
_MOST_SUBJECTS = 8  # in the summary
_INTERVAL = r"95\% interval "
_HEAD = (
    "% The headline numbers, as the tables round them. Write \\name{} before a space.\n"
    "% Low and High are the ends of a 95% interval, and P is a p-value after Holm's correction.\n"
)


class Numbers:
    def __init__(self, answers: Answers) -> None:
        self._answers, self._outline = answers, answers.outline
        # For each subject and ending, the number as text, or None if it is unknown.
        self._found: dict[str, dict[str, str | None]] = {}
        for source in SOURCES:
            if answers.has(source.get("needs", [])):
                self._read(source)

    def _read(self, source: dict[str, Any]) -> None:
        for row in records(self._answers.connection, self._answers.sql_of(source["sql"], source["about"])):
            own, write = self._found.setdefault(row["subject"], {}), NUMBER_WRITERS["amount"]
            for column, ending in source["macros"].items():
                if not column.endswith(("ci_low", "ci_high")):  # these follow their estimate
                    write = NUMBER_WRITERS[usual_format(column, compares_counts=source["about"] == "patches")]
                own[ending] = None if row[column] is None else write(row[column]).removeprefix("+")

    def macros(self) -> str:
        [counts] = records(
            self._answers.connection,
            """select (select count(distinct task_id) from task_scenarios) as TaskCount,
                   count(*) as SubjectCount, coalesce(sum(n_solutions), 0) as SolutionCount
               from dim_subjects where not is_excluded and role != 'base'""",
        )
        lines = [_HEAD, *(f"\\newcommand{{\\{name}}}{{{number:,}}}" for name, number in counts.items())]
        for subject, own in sorted(self._found.items()):
            lines.append(f"\n% {ascii(printable(subject))[1:-1]}")
            for ending, text in own.items():
                lines.append(f"\\newcommand{{\\{macro_name(subject, ending)}}}{{{latex(text or 'unknown')}}}")
        return "\n".join(lines) + "\n"

    def summary(self) -> str:
        return "\\noindent\n" + "".join(f"{sentence}\n" for sentence in self._sentences())

    def _said(self, subjects: list[str], needed: str, phrase: str) -> str:
        """The phrase for each subject that has the `needed` number. `{Ending}` in it is that macro."""
        said: list[str] = []
        known = [subject for subject in subjects if self._found.get(subject, {}).get(needed)]
        for subject in known[:_MOST_SUBJECTS]:
            own = self._found[subject]
            macros = {ending: f"\\{macro_name(subject, ending)}{{}}" for ending in own}
            who = "the average model" if subject == AVERAGE else prose(clipped(subject, 80))
            text = f"{phrase.format(**macros)} for {who}"
            if own.get(f"{needed}Low"):
                text += f" ({'' if said else _INTERVAL}{macros[f'{needed}Low']} to {macros[f'{needed}High']})"
            said.append(text)
        more = len(known) - len(said)
        return listed(said, len(said)) + (
            f"; the tables have {counted(more, 'more subject')}" if more else ""
        )

    def _sentences(self) -> Iterator[str]:
        outline = self._outline
        baseline = prose(clipped(outline.baseline or "", 80))
        if said := self._said(outline.agents, "Difference", "{Difference}"):
            yield f"New findings per patch in source files, minus the gold patches', are {said}."
        elif said := self._said(outline.patches, "Introduced", "{Introduced}"):
            yield f"New findings per patch in source files are {said}."
        if said := self._said([*outline.subjects, AVERAGE], "Increase", "{Increase}"):
            yield f"Against {baseline}, the increase in violations per solution is {said}."
        elif said := self._said([outline.baseline or "", *outline.subjects], "VS", "{VS}"):
            yield f"Violations per solution are {said}."
        if said := self._said(outline.repairs, "FixRate", "{FixRate}"):
            yield f"The fix rate is {said}."
        if said := self._said(outline.repairs, "SafeRate", "{SafeRate}"):
            yield f"The safe fix rate is {said}."
