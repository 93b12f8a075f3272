"""The answers about patches, in plain words that claim no more than the marts do."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.outline import Outline, literal, literals
from lintlake.cli.printing import counted
from lintlake.cli.records import Record, records
from lintlake.cli.wording import amount, amount_interval, clipped, listed, p_text, signed_amount

_MOST_AGENTS = 8
_OVERALL = "dimension = 'all' and scope = 'reported'"


def _patches(number: int) -> str:
    return f"{number:,} {'patch' if number == 1 else 'patches'}"


def _who(row: Record, column: str = "subject") -> str:
    return clipped(row[column], 80)


def _submitted(row: Record) -> str:
    """One row of `patch_summary` as a sentence. A run may cover only some of the tasks."""
    submitted = _patches(row["n_patches"] - row["n_missing"])
    text = f"{_who(row)} submitted {submitted}: {row['n_applied']:,} applied"
    if row["n_resolved"] is not None:
        text += f", {row['n_resolved']:,} resolved"
        if row["n_without_verdict"]:
            text += f", {row['n_without_verdict']:,} without a verdict"
    if row["n_with_broken_file"]:
        text += f", {row['n_with_broken_file']:,} with a broken file"
    if row["n_not_tried"]:
        text += f", {row['n_not_tried']:,} not yet tried"
    return f"{text}."


def comparison(row: Record | None) -> str:
    """One row of `patch_rates` as a sentence."""
    if row is None:
        return "None could be compared, so its new findings are unknown."
    own, tasks = amount(row["introduced"]), counted(row["n_tasks"], "task")
    if row["difference"] is None:
        return f"It introduced {own} findings per patch in source files, on {tasks}."
    text = (
        f"It introduced {own} findings per patch in source files, and the gold patches "
        f"{amount(row['baseline_introduced'])}, on {tasks}"
    )
    difference = signed_amount(row["difference"])
    if row["ci_low"] is None:
        return f"{text}: {difference}, with no interval ({row['why_no_statistics']})."
    figures = f"{difference}; 95% interval {amount_interval(row)}"
    if not row["is_clear"]:
        return f"{text}: no clear difference ({figures})."
    text += f": {'more' if row['difference'] > 0 else 'fewer'} ({figures})"
    if row["is_significant"] is False:
        text += f", though the corrected rank test does not confirm it (p = {p_text(row['p_adjusted'])})"
    return f"{text}."


class PatchFindings:
    def __init__(self, connection: DuckDBPyConnection, outline: Outline) -> None:
        self._connection, self._outline = connection, outline
        self._agents = outline.agents or outline.patches
        self._of_agents = f"subject in ({literals(self._agents)})"

    def _ask(self, sql: str) -> list[Record]:
        return records(self._connection, sql)

    def patches(self) -> Iterator[str]:
        for agent in self._agents[:_MOST_AGENTS]:
            own = f"subject = {literal(agent)}"
            rates = self._ask(f"from patch_rates where {own} and {_OVERALL} and role = 'source'")
            for summary in self._ask(f"from patch_summary where {own}"):
                yield f"{_submitted(summary)} {comparison(next(iter(rates), None))}"
        if len(self._agents) > _MOST_AGENTS:
            yield f"The table has {counted(len(self._agents) - _MOST_AGENTS, 'more agent')}."
        if not self._outline.has_gold:
            yield "The study has no gold patches, so there are no differences."

    def patch_kinds(self) -> Iterator[str]:
        for role in ("test", "scratch", "generated"):
            rows = self._ask(
                f"""from patch_rates where {self._of_agents} and {_OVERALL} and role = '{role}'
                    and introduced > 0 order by introduced desc, subject"""
            )
            amounts = [
                f"{amount(row['introduced'])} for {_who(row)} "
                f"(from {row['n_tasks_with_new']:,} of {counted(row['n_tasks'], 'task')})"
                for row in rows
            ]
            if amounts:
                yield f"Outside the headline, new findings per patch in {role} files: {listed(amounts, 4)}."
        rows = self._ask(
            f"""select smell, count(*) as n_agents from (
                    from patch_rates
                    where {self._of_agents} and dimension = 'all' and role = 'source' and scope = 'rule'
                    qualify introduced > 0 and introduced = max(introduced) over (partition by subject)
                ) group by smell order by count(*) desc, smell"""
        )
        leading = [f"{_who(row, 'smell')} (for {counted(row['n_agents'], 'agent')})" for row in rows]
        if leading:
            yield f"The most frequent new rule in source files is {listed(leading, 4)}."

    def patch_scenarios(self) -> Iterator[str]:
        rows = self._ask(
            f"""select subject, max(introduced) filter (where scenario = 'resolved') as resolved,
                    max(introduced) filter (where scenario = 'unresolved') as unresolved
                from patch_rates
                where {self._of_agents} and dimension = 'resolved' and role = 'source' and scope = 'reported'
                group by subject having count(*) = 2 order by subject"""
        )
        sides = [
            f"{amount(row['resolved'])} against {amount(row['unresolved'])} for {_who(row)}" for row in rows
        ]
        if sides:
            yield (
                f"New findings in a resolved against an unresolved patch: {listed(sides, _MOST_AGENTS)}. "
                "The two sets hold different tasks, and the difference is not tested."
            )

    def patch_head_to_head(self) -> Iterator[str]:
        rows = self._ask(
            """from patch_head_to_head where role = 'source' and scope = 'reported' and ci_low is not null
               order by abs(difference) desc, subject, other_subject"""
        )
        clear = []
        for row in rows:
            if row["is_clear"] and row["is_significant"]:
                less, more = _who(row), _who(row, "other_subject")
                if row["difference"] > 0:
                    less, more = more, less
                clear.append(f"{less} adds {amount(abs(row['difference']))} fewer per patch than {more}")
        if rows:
            yield (
                f"Of {counted(len(rows), 'pair')} with enough tasks in common, clearly apart after "
                f"correction for many tests: {listed(clear, 4) or 'none'}."
            )

    def patch_footprints(self) -> Iterator[str]:
        rows = self._ask(f"from patch_summary where {self._of_agents} and n_applied > 0 order by subject")
        kinds = {
            "Suppressions added": "n_suppressions_added",
            "Tests deleted": "n_tests_deleted",
            "Tests skipped": "n_tests_skipped",
        }
        said = []
        for kind, column in kinds.items():
            counts = [f"{row[column]:,} by {_who(row)}" for row in rows if row[column]]
            said.append(f"{kind}: {listed(counts, 4) or 'none found'}.")
        if rows:
            yield " ".join(said)
