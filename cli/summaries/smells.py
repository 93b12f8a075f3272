"""The headline on smells, as `build` prints it."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.outline import share_text
from lintlake.cli.printing import as_table, percent


def smell_headline(connection: DuckDBPyConnection, scope: str) -> Iterator[str]:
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


def _vs(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}"
