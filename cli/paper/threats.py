"""The threats to validity: the audit's warnings, what the build assumed, and the limits of the method."""

import re
from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.exporting.provenance import without_folders
from lintlake.cli.outline import Outline
from lintlake.cli.printing import counted
from lintlake.cli.records import Record, records
from lintlake.cli.wording import clipped, listed

_MOST_OF_A_KIND = 8
_LONGEST = 1000


def threats(connection: DuckDBPyConnection, outline: Outline) -> Iterator[tuple[str, str]]:
    """Paragraphs of plain text, each with its heading."""
    checks: dict[str, list[Record]] = {}
    for warning in records(connection, "from study_warnings order by warning_number"):
        checks.setdefault(warning["check_name"], []).append(warning)
    if not checks:
        yield "Audit", "An automatic audit of the data raised no warning."
    for name, warnings in checks.items():
        yield name.replace("_", " ").capitalize(), " ".join(_warned(warnings))
    if assumed := " ".join(_assumed(connection)):
        yield "Assumptions", assumed
    yield "Reach of the results", " ".join(_limits(outline))


def _warned(warnings: list[Record]) -> Iterator[str]:
    """Warnings that follow each other say a shared effect once."""
    shown = warnings[:_MOST_OF_A_KIND]
    for warning, following in zip(shown, [*shown[1:], None], strict=True):
        yield clipped(warning["seen"], _LONGEST)
        if following is None or following["effect"] != warning["effect"]:
            yield clipped(warning["effect"], _LONGEST)
    if more := len(warnings) - len(shown):
        yield f"The audit has {counted(more, 'more warning')} of this kind."
    if warnings[0]["is_accepted"]:
        yield "The study's settings mark this as accepted."


def _assumed(connection: DuckDBPyConnection) -> Iterator[str]:
    notes = records(
        connection,
        """select message, list(subject order by subject) filter (where subject is not null) as subjects
           from study_notes where kind = 'assumed' group by message order by message""",
    )
    for note in notes[:_MOST_OF_A_KIND]:
        # Advice on the settings is for the study's author, and not for a reader.
        sentences = re.split(r"(?<=\.) (?=[A-Z])", without_folders(note["message"]))
        text = " ".join([sentences[0], *(said for said in sentences[1:] if "study.toml" not in said)])
        who = listed([clipped(subject, 80) for subject in note["subjects"] or ()])
        text = f"For {who}, {text}" if who else text[:1].upper() + text[1:]
        yield clipped(text.rstrip("."), _LONGEST) + "."
    if len(notes) > _MOST_OF_A_KIND:
        yield f"The build made {counted(len(notes) - _MOST_OF_A_KIND, 'more assumption')}."


def _limits(outline: Outline) -> Iterator[str]:
    yield "Intervals cover the choice of tasks, and not that of rules, tools or prompts."
    if outline.patches:
        yield (
            "They treat tasks as independent, though those of one repository share its style. "
            "A patch is judged only on the files that it changes."
        )
    yield "A finding is what an analyser reported, and is not shown to be a defect."
