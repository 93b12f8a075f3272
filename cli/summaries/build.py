"""What `build` prints at its end: what was read, what was left out and why, and the headline."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from shlex import quote

from duckdb import DuckDBPyConnection

from lintlake.cli.outline import headline_scope
from lintlake.cli.printing import counted, printable
from lintlake.cli.summaries.contrasts import contrast_headlines
from lintlake.cli.summaries.patches import patch_headline
from lintlake.cli.summaries.repairs import repair_headline
from lintlake.cli.summaries.security import security_headline
from lintlake.cli.summaries.smells import smell_headline

_HEADINGS = {"left out": "Left out", "assumed": "Assumed", "note": "Notes"}
_MOST_NOTES = 12


def what_was_read(connection: DuckDBPyConnection) -> str:
    [(subjects, tasks, solutions, reports, entries, matrix_rows, tests)] = connection.execute(
        """select (select count(*) from raw.subjects), (select count(*) from raw.tasks),
                  (select count(*) from raw.solutions), (select count(distinct file_id) from raw.reports),
                  (select count(*) from raw.findings where state = 'open'),
                  (select count(*) from raw.matrix_rows), (select count(*) from raw.test_results)"""
    ).fetchall()
    held = [(entries, "reported finding"), (matrix_rows, "matrix row"), (tests, "test result")]
    contents = ", ".join(counted(number, noun) for number, noun in held if number)
    return (
        f"Read {counted(subjects, 'subject')}, {counted(tasks, 'task')}, {counted(solutions, 'solution')} "
        f"and {counted(reports, 'report')}{f' ({contents})' if contents else ''}."
    )


def bullet(text: str) -> str:
    return textwrap.fill(
        printable(text),
        110,
        initial_indent="  - ",
        subsequent_indent="    ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def summary(connection: DuckDBPyConnection) -> str:
    scope = headline_scope(connection)
    headlines = [
        *smell_headline(connection, scope),
        *repair_headline(connection),
        *patch_headline(connection),
        *security_headline(connection),
        *contrast_headlines(connection, scope),
    ]
    return "\n\n".join(
        [what_was_read(connection), *_notes(connection), *headlines, *_later_edition(connection)]
    )


def open_warnings(connection: DuckDBPyConnection) -> int:
    [(count,)] = connection.execute("select count(*) from study_warnings where not is_accepted").fetchall()
    return int(count)


def audit_line(n_warnings: int, study: Path) -> str:
    advice = f" Read them before you publish: lintlake doctor {quote(str(study))}" if n_warnings else ""
    return f"The audit has {counted(n_warnings, 'warning')}.{advice}"


def _notes(connection: DuckDBPyConnection) -> Iterator[str]:
    for kind, heading in _HEADINGS.items():
        notes = connection.execute(
            """select concat_ws(': ', string_agg(subject, ', ' order by subject), message) from study_notes
               where kind = ? group by message order by 1""",
            [kind],
        ).fetchall()
        lines = [bullet(note) for (note,) in notes[:_MOST_NOTES]]
        if len(notes) > _MOST_NOTES:
            lines.append(bullet(f"and {len(notes) - _MOST_NOTES} more, in the table study_notes"))
        if lines:
            yield "\n".join([f"{heading}:", *lines])


def _later_edition(connection: DuckDBPyConnection) -> Iterator[str]:
    [(edition, n_findings, tools)] = connection.execute(
        """select max(needs_edition), sum(n_violations), string_agg(distinct tool, ', ' order by tool)
           from fct_rule_counts join dim_rules using (tool, rule) join fct_solutions using (solution_id)
           where needs_edition is not null and not is_excluded and left_out_reason is null"""
    ).fetchall()
    if edition:
        yield (
            f"Edition {edition} of the taxonomy would also classify {counted(n_findings, 'finding')} "
            f"of {tools}.\nTo count them, set `edition = {edition}` under [taxonomy] in study.toml."
        )
