"""Which figures a study has, and the query behind each."""

from collections.abc import Callable, Iterator
from functools import partial
from textwrap import dedent

from duckdb import DuckDBPyConnection
from matplotlib.figure import Figure

from lintlake.cli.figures import rate_plots, repair_plots, trajectory_plot
from lintlake.cli.figures.canvas import Chart
from lintlake.cli.figures.charting import (
    MOST_SCENARIOS,
    SUBJECTS_ACROSS,
    SUBJECTS_DOWN,
    Charting,
    groups,
)
from lintlake.cli.figures.labels import fitted
from lintlake.cli.figures.patch_catalogue import PatchCatalogue
from lintlake.cli.older_marts import has_rows, with_shares, with_verdicts
from lintlake.cli.outline import COMPLEXITIES, Outline, literal, slug
from lintlake.cli.tested_once import printed_contrasts

_MOST_BARS = 15


class Catalogue(Charting):
    def __init__(self, connection: DuckDBPyConnection, outline: Outline) -> None:
        super().__init__(connection, outline)
        self._patches = PatchCatalogue(connection, outline)
        self._scope = literal(outline.scope)

    def family(self, name: str) -> Iterator[Chart]:
        if name.startswith("patch_") and not self._outline.patches:
            return iter(())  # an earlier release's marts lack their tables
        charts: Iterator[Chart] = getattr(self._patches if name.startswith("patch_") else self, name)()
        return charts

    def increase_rates(self) -> Iterator[Chart]:
        columns = "n_tasks, vs, baseline_vs, increase_rate, ci_low, ci_high"
        overall = f"where dimension = 'all' and scope = {self._scope}"
        average = ""
        if self._outline.has_average:
            average = (
                f"union all\nselect 'average of models', true, {columns}\nfrom average_rates {overall}\n"
            )
        for part, subjects in groups(self._outline.subjects, SUBJECTS_DOWN):
            yield from self._chart(
                f"increase_rates{part}",
                f"Violations per solution against {self._outline.baseline}, over {self._outline.rules}.",
                f"select subject, false as is_average, {columns}\n"
                f"from smell_rates {overall} and subject in ({subjects})\n"
                f"{average}order by is_average, increase_rate desc, subject",
                rate_plots.increase_rates,
                needs="increase_rate",
            )

    def factor_contrasts(self) -> Iterator[Chart]:
        if not has_rows(self._connection, "factor_contrasts"):
            return
        for name, scope, smell, words in [
            ("smells", self._outline.scope, "all", "Violations per solution"),
            ("pass_rate", "correctness", "pass_rate", "Pass rate"),
            ("security", "security", "any", "Share with a security finding"),
        ]:
            sql = f"""
                select format('{{}}: {{}} / {{}}', factor, level, against_level) as subject,
                    false as is_average, n_tasks, vs, against_vs, increase_rate, ci_low, ci_high,
                    confounded_with
                from {printed_contrasts(self._outline.baseline)}
                where scope = {literal(scope)} and smell = '{smell}' and n_tasks > 0
                order by factor = 'model', factor, level, against_level"""
            total = self._count(sql)
            caption = f"{words} at one value of an attribute over another, with the rest held equal."
            if self._count(f"from ({sql}) where confounded_with is not null"):
                caption += " A model and what describes it, such as its family, change together."
            if total > SUBJECTS_DOWN:
                caption += f" The first {SUBJECTS_DOWN} of {total:,} contrasts."
            yield from self._chart(
                f"factor_contrasts-{name}",
                caption,
                f"{sql} limit {SUBJECTS_DOWN}",
                partial(rate_plots.increase_rates, axis=f"{words}, relative change (%)"),
                needs="increase_rate",
            )

    def violations_per_solution(self) -> Iterator[Chart]:
        rankings = with_shares(self._connection, "subject_rankings")
        everyone = [*filter(None, [self._outline.baseline]), *self._outline.subjects]
        for part, subjects in groups(everyone, SUBJECTS_DOWN):
            yield from self._chart(
                f"violations_per_solution{part}",
                f"Violations per solution, over {self._outline.rules}. Repairs are not ranked.",
                f"""
                select subject, n_tasks, vs, tools, counted_tools, share_of_findings from {rankings}
                where dimension = 'all' and scope = {self._scope} and subject in ({subjects})
                order by vs desc, subject""",
                rate_plots.violations_per_solution,
                needs="vs",
            )

    def _heat_maps(self, name: str, by: str, key: str, where: str, order: str, note: str) -> Iterator[Chart]:
        value, against, shown = "vs", "", "Violations per solution."
        if self._outline.baseline and self._outline.subjects:
            value, against = "increase_rate", f" against {self._outline.baseline}"
            shown = "Violations per solution, against the baseline (%)."
            shown += f" {rate_plots.DAGGER_NOTE}"
        subjects = self._outline.subjects or [*filter(None, [self._outline.baseline])]
        for part, group in groups(subjects, SUBJECTS_ACROSS):
            yield from self._chart(
                name + part,
                f"Violations per solution{against}, by {by}, over {self._outline.rules}.",
                f"select {key}, subject, n_tasks, vs, baseline_vs, increase_rate, ci_low, ci_high, is_clear\n"
                f"from {with_verdicts(self._connection, 'smell_rates')}\n"
                f"where subject in ({group})\n    and {where}\norder by {order}, subject",
                partial(rate_plots.heat_map, key=key, value=value, note=f"{shown} {note}"),
                needs=value,
            )

    def by_scenario(self) -> Iterator[Chart]:
        for dimension in self._outline.dimensions:
            where = f"dimension = {literal(dimension)} and scope = {self._scope}"
            largest = f"select scenario from smell_rates where {where}\n        group by scenario"
            total = self._count(largest)
            note = f"Rows: {fitted(dimension, 1.5)} (most tasks compared)."
            if total > MOST_SCENARIOS:
                where += f" and scenario in (\n        {largest} order by max(n_tasks) desc, scenario"
                where += f" limit {MOST_SCENARIOS})"
                note += f" The {MOST_SCENARIOS} largest of {total:,}."
            order = "try_cast(scenario as double), max(n_tasks) over (partition by scenario) desc, scenario"
            yield from self._heat_maps(
                f"by_scenario-{slug(dimension)}", dimension, "scenario", where, order, note
            )

    def by_smell_type(self) -> Iterator[Chart]:
        where = "dimension = 'all' and scope = 'type'"
        fired = f"select smell from smell_rates where {where} and vs > 0\n        group by smell"
        total = self._count(fired)
        where += f" and smell in (\n        {fired} order by max(vs) desc, smell limit {MOST_SCENARIOS})"
        note = f"The {MOST_SCENARIOS} most frequent of {total:,}." if total > MOST_SCENARIOS else ""
        order = "max(vs) over (partition by smell) desc, smell"
        yield from self._heat_maps("by_smell_type", "type of smell", "smell", where, order, note)

    def by_complexity(self) -> Iterator[Chart]:
        baseline = literal(self._outline.baseline or "")
        for measure, words in COMPLEXITIES.items():
            bins = f"select distinct scenario from task_scenarios where dimension = 'reference_{measure}'"
            if self._count(bins) < 2:
                continue
            for part, subjects in [*groups(self._outline.subjects, SUBJECTS_ACROSS)] or [("", "null")]:
                yield from self._chart(
                    f"by_complexity-{measure}{part}",
                    f"Violations per solution by the baseline's {words}, over {self._outline.rules}.",
                    f"""
                    select subject, bin_number, scenario as bin, n_tasks, vs from smell_rates
                    where dimension = 'reference_{measure}' and scope = {self._scope}
                        and subject in ({baseline}, {subjects})
                    order by subject != {baseline}, subject, bin_number""",
                    partial(rate_plots.complexity_lines, axis=f"The baseline's {words}"),
                    needs="vs",
                )

    def _per_repair(
        self, family: str, caption: str, sql: str, draw: Callable[..., Figure], needs: str, *, top: str = ""
    ) -> Iterator[Chart]:
        """`top` names the rows, where only the first are drawn."""
        for repair in self._outline.repairs:
            own, plot = dedent(sql).strip().replace("$repair", literal(repair)), draw
            if top:
                total = self._count(own)
                note = f"The {_MOST_BARS} most frequent of {total:,} {top}." if total > _MOST_BARS else ""
                own, plot = f"{own} limit {_MOST_BARS}", partial(draw, note=note)
            yield from self._chart(f"{family}-{slug(repair)}", f"{repair}: {caption}", own, plot, needs=needs)

    def repair_funnel(self) -> Iterator[Chart]:
        sql = """
            select subject, step, n_passed, n_failed, n_unknown from repair_funnel
            where subject = $repair order by position"""
        return self._per_repair(
            "repair_funnel", "the steps to a safe fix.", sql, repair_plots.funnel, "n_passed"
        )

    def repair_trajectory(self) -> Iterator[Chart]:
        if not has_rows(self._connection, "repair_trajectories"):
            return
        for chain, is_classified in self._connection.sql(
            "select chain, max(vs) > 0 from repair_trajectories group by chain order by chain"
        ).fetchall():
            vs, rules = (
                ("vs", "the classified rules") if is_classified else ("reported_vs", "every reported rule")
            )
            yield from self._chart(
                f"repair_trajectory-{slug(chain)}",
                f"{chain}, round by round. Violations per solution are over {rules}.",
                f"""
                select round, subject, n_solutions, n_excluded, {vs} as vs, n_fixed, n_introduced,
                    n_tasks_judged, pass_rate
                from repair_trajectories where chain = {literal(chain)} order by round""",
                trajectory_plot.trajectory,
                needs="vs",
            )

    def new_violations(self) -> Iterator[Chart]:
        sql = """
            select subject, tool || ' ' || rule as rule, is_layout, sum(n_introduced) as n_introduced
            from new_violations where subject = $repair and n_introduced > 0
            group by all order by 4 desc, 2"""
        caption, draw = "new violations by rule.", repair_plots.new_violations
        return self._per_repair("new_violations", caption, sql, draw, "n_introduced", top="rules")

    def test_failures(self) -> Iterator[Chart]:
        sql = """
            select subject, cause, cause_group, n_tests from test_failure_causes
            where subject = $repair order by n_tests desc, cause, cause_group"""
        caption, draw = "broken tests by cause.", repair_plots.test_failures
        return self._per_repair("test_failures", caption, sql, draw, "n_tests", top="causes")

    def metric_shifts(self) -> Iterator[Chart]:
        sql = """
            select subject, source, metric, shift, n_files, n_decreased, n_increased, median_delta, p_value
            from metric_shifts where subject = $repair order by source, metric"""
        caption = "files in which each metric fell or rose."
        return self._per_repair("metric_shifts", caption, sql, repair_plots.metric_shifts, "median_delta")
