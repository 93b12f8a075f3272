"""What `build` prints at its end: what was read, what was left out and why, and the headline."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from shlex import quote

from duckdb import DuckDBPyConnection

from lintlake.cli.contrast_summary import contrast_headlines
from lintlake.cli.outline import share_text
from lintlake.cli.patch_summary import patch_headline
from lintlake.cli.printing import as_table, percent, printable
from lintlake.cli.repair_summary import repair_headline
from lintlake.cli.security_summary import security_headline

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


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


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
    scope = _headline_scope(connection)
    headlines = [
        *_headline(connection, scope),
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
        if notes[_MOST_NOTES:]:
            lines.append(bullet(f"and {len(notes) - _MOST_NOTES} more, in the table study_notes"))
        if lines:
            yield "\n".join([f"{heading}:", *lines])


def _headline_scope(connection: DuckDBPyConnection) -> str:
    [(is_classified,)] = connection.execute(
        "select bool_or(vs > 0) from smell_rates where dimension = 'all' and scope = 'classified'"
    ).fetchall()
    return "classified" if is_classified else "reported"


def _headline(connection: DuckDBPyConnection, scope: str) -> Iterator[str]:
    rows = connection.execute(
        """select subject, n_tasks, n_excluded, vs, baseline_vs, increase_rate, ci_low, ci_high,
               pass_rate, share_of_findings, counted_tools
           from smell_rates left join (select subject, pass_rate from correctness_rates) using (subject)
           where dimension = 'all' and scope = ? order by subject is distinct from baseline, subject""",
        [scope],
    ).fetchall()
    if not rows:
        return
    rows += connection.execute(
        """select '(average of models)', n_tasks, n_excluded, vs, baseline_vs, increase_rate,
               ci_low, ci_high, null, share_of_findings, counted_tools
           from average_rates where dimension = 'all' and scope = ?
           and (select count(*) from subject_rankings join dim_subjects using (subject)
                where role = 'model' and dimension = 'all' and scope = 'reported') > 1""",
        [scope],
    ).fetchall()
    table = as_table(
        [
            "subject",
            "tasks",
            "left out",
            "VS",
            "baseline VS",
            "increase",
            "95% interval",
            "pass rate",
            "counted",
            "tools",
        ],
        [
            (
                subject,
                tasks,
                excluded,
                _vs(vs),
                _vs(base),
                percent(increase, signed=True),
                "" if low is None else f"{low:+.1%} to {high:+.1%}",
                percent(passed),
                share_text(share),
                tools,
            )
            for subject, tasks, excluded, vs, base, increase, low, high, passed, share, tools in rows
        ],
        right=range(1, 9),
    )
    rules = "the taxonomy's rules" if scope == "classified" else "every reported rule"
    yield (
        f"Violations per solution (VS), over {rules}:\n{table}\n"
        '"counted" is the share of its compared findings that a row holds.'
    )
    yield from _by_language(connection, scope)


def _by_language(connection: DuckDBPyConnection, scope: str) -> Iterator[str]:
    rows = connection.execute(
        """select scenario, subject, n_tasks, vs, baseline_vs, increase_rate, share_of_findings, counted_tools
           from smell_rates where dimension = 'language' and scope = ? and n_tasks > 0
           qualify count(distinct scenario) over () > 1
           order by scenario, subject is distinct from baseline, subject""",
        [scope],
    ).fetchall()
    cells = [
        (language, subject, tasks, _vs(vs), _vs(base), percent(rate, signed=True), share_text(share), tools)
        for language, subject, tasks, vs, base, rate, share, tools in rows
    ]
    if cells:
        headings = ["language", "subject", "tasks", "VS", "baseline VS", "increase", "counted", "tools"]
        yield f"By language:\n{as_table(headings, cells, right=range(2, 7))}"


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


def _vs(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}"
