"""The figures of a study of patches, and the query behind each."""

from collections.abc import Iterator
from functools import partial
from textwrap import dedent

from lintlake.cli.figures import patch_plots
from lintlake.cli.figures.canvas import Chart
from lintlake.cli.figures.charting import (
    MOST_SCENARIOS,
    SUBJECTS_DOWN,
    Charting,
    groups,
)
from lintlake.cli.figures.labels import fitted
from lintlake.cli.figures.rate_plots import DAGGER_NOTE, heat_map
from lintlake.cli.outline import literal, slug

_AGENTS_ACROSS = 4  # a difference needs a wider cell than a percentage does
_MOST_RULES = 15
_RATES = "n_tasks, introduced, baseline_introduced, difference, ci_low, ci_high, is_clear"
_HEADLINE = "dimension = 'all' and role = 'source' and scope = 'reported'"


class PatchCatalogue(Charting):
    def _heat_maps(
        self, name: str, caption: str, sql: str, *, key: str, value: str, note: str
    ) -> Iterator[Chart]:
        for part, agents in groups(self._outline.agents, _AGENTS_ACROSS):
            own = dedent(sql).replace("$agents", agents)
            draw = partial(heat_map, key=key, value=value, note=note)
            yield from self._chart(name + part, caption, own, draw, needs=value)

    def _rate_maps(self, name: str, by: str, sql: str, *, key: str, note: str = "") -> Iterator[Chart]:
        """Differences from the gold patches, or amounts in a study that has none."""
        shown, value = "New findings per patch", "introduced"
        if key != "role":
            shown += " in source files"
        if self._outline.has_gold:
            shown, value, note = f"{shown}, minus the gold patches'", "difference", f"{DAGGER_NOTE} {note}"
        return self._heat_maps(name, f"{shown}, by {by}.", sql, key=key, value=value, note=f"{shown}. {note}")

    def patch_differences(self) -> Iterator[Chart]:
        for part, agents in groups(self._outline.agents, SUBJECTS_DOWN):
            yield from self._chart(
                f"patch_differences{part}",
                "New findings per patch, minus those of the same tasks' gold patches, "
                f"over {self._outline.patch_rules}.",
                f"""
                select subject, {_RATES}
                from (select subject from patch_summary where subject in ({agents}))
                left join (from patch_rates where {_HEADLINE}) using (subject)
                order by difference desc nulls last, subject""",
                patch_plots.differences,
                needs="difference",
            )

    def patch_outcomes(self) -> Iterator[Chart]:
        sql = """
            with submitted as (from fct_patches where status != 'missing' and subject in ($agents))
            select outcome, subject, count(task_id) as n_patches
            from (select distinct outcome from submitted) cross join (select distinct subject from submitted)
            left join submitted using (outcome, subject)
            group by all order by outcome, subject"""
        note = "Submitted patches. Findings are those in source files."
        return self._heat_maps(
            "patch_outcomes",
            "Submitted patches by outcome.",
            sql,
            key="outcome",
            value="n_patches",
            note=note,
        )

    def patch_roles(self) -> Iterator[Chart]:
        sql = f"""
            select role, subject, {_RATES} from patch_rates
            where dimension = 'all' and scope = 'reported' and subject in ($agents)
            order by list_position(['source', 'test', 'scratch', 'generated', 'all'], role), subject"""
        return self._rate_maps("patch_roles", "the file's role", sql, key="role")

    def patch_rules(self) -> Iterator[Chart]:
        rules = "from patch_rates where dimension = 'all' and role = 'source' and scope = 'rule'"
        total = self._count(f"select distinct smell {rules} and introduced > 0")
        note = f"The {_MOST_RULES} most frequent of {total:,}." if total > _MOST_RULES else ""
        # A rule has no row where neither side changed it.
        sql = f"""
            with rules as ({rules}),
            frequent as (
                select smell, max(introduced) as most from rules where introduced > 0
                group by smell order by most desc, smell limit {_MOST_RULES}
            )
            select smell as rule, subject, compared.n_tasks, coalesce(introduced, 0) as introduced,
                if(compared.baseline is null, null, coalesce(difference, 0)) as difference,
                ci_low, ci_high, is_clear
            from (select subject, n_tasks, baseline from patch_rates where {_HEADLINE}) as compared
            cross join frequent left join rules using (subject, smell)
            where subject in ($agents) order by most desc, rule, subject"""
        return self._rate_maps("patch_rules", "rule", sql, key="rule", note=note)

    def patch_scenarios(self) -> Iterator[Chart]:
        rates = "from patch_rates where role = 'source' and scope = 'reported'"
        dimensions = self._connection.execute(
            f"""select dimension {rates} group by dimension having count(distinct scenario) > 1
                order by dimension != 'repo', count(distinct scenario), dimension"""
        ).fetchall()
        for (dimension,) in dimensions:
            own = f"{rates} and dimension = {literal(dimension)}"
            total = self._count(f"select distinct scenario {own}")
            note = f"Rows: {fitted(dimension, 1.5)} (most tasks compared)."
            if total > MOST_SCENARIOS:
                note += f" The {MOST_SCENARIOS} largest of {total:,}."
            sql = f"""
                with rates as ({own}),
                largest as (
                    select scenario, max(n_tasks) as most from rates
                    group by scenario order by most desc, scenario limit {MOST_SCENARIOS}
                )
                select scenario, subject, {_RATES}
                from rates join largest using (scenario) where subject in ($agents)
                order by try_cast(scenario as double), most desc, scenario, subject"""
            name = f"patch_scenarios-{slug(dimension)}"
            by = "whether the patch resolved its task" if dimension == "resolved" else dimension
            yield from self._rate_maps(name, by, sql, key="scenario", note=note)

    def patch_head_to_head(self) -> Iterator[Chart]:
        pairs = "from patch_head_to_head where role = 'source' and scope = 'reported'"
        for agent in self._outline.agents:
            yield from self._chart(
                f"patch_head_to_head-{slug(agent)}",
                f"{agent}: new findings per patch in source files, minus each other agent's.",
                f"""
                with pairs as ({pairs})
                select subject, other_subject, n_tasks, difference, ci_low, ci_high
                from pairs where subject = {literal(agent)}
                union all
                select other_subject, subject, n_tasks, 0 - difference, 0 - ci_high, 0 - ci_low
                from pairs where other_subject = {literal(agent)}
                order by difference desc, other_subject limit {SUBJECTS_DOWN}""",
                patch_plots.head_to_head,
                needs="difference",
            )

    def patch_footprints(self) -> Iterator[Chart]:
        for part, agents in groups(self._outline.agents, SUBJECTS_DOWN):
            yield from self._chart(
                f"patch_footprints{part}",
                "Patches' overlap with the gold patch, and their size.",
                f"""
                select subject, n_applied, mean_file_overlap, mean_function_overlap,
                    median_source_lines_changed
                from patch_summary where subject in ({agents})
                order by mean_file_overlap desc nulls last, subject""",
                patch_plots.footprints,
                needs="mean_file_overlap",
            )
