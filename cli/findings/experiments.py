"""The answers about attributes, length and rounds, in plain words that claim no more than the marts do."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.older_marts import has_rows
from lintlake.cli.outline import Outline, literal
from lintlake.cli.printing import counted
from lintlake.cli.records import Record, records
from lintlake.cli.tested_once import printed_contrasts
from lintlake.cli.wording import (
    amount,
    clipped,
    interval,
    listed,
    p_text,
    percentage,
)

_MOST = 8
# By the column `smell`: what is measured, and whether it is a share.
_MEASURES = {
    "all": ("violations per solution", False),
    "introduced": ("new findings per patch", False),
    "pass_rate": ("pass rate", True),
    "resolved": ("share of resolved tasks", True),
    "any": ("share of solutions with a security finding", True),
}


def contrast(row: Record) -> str:
    """One significant row of `factor_contrasts` as a sentence."""
    measure, is_share = _MEASURES[row["smell"]]
    factor, level, against = (clipped(row[name], 80) for name in ("factor", "level", "against_level"))
    is_more, as_text = row["vs"] > row["against_vs"], percentage if is_share else amount
    way = ("a higher" if is_more else "a lower") if is_share else "more" if is_more else "fewer"
    doubts = [f"corrected p {'' if row['p_adjusted'] < 0.001 else '= '}{p_text(row['p_adjusted'])}"]
    if is_share and row["difference_ci_low"] is not None:
        low, high = row["difference_ci_low"], row["difference_ci_high"]
        doubts.insert(0, f"95% interval {interval(low, high, signed=True).replace('%', '')} points")
    elif not is_share and row["ci_low"] is not None:
        span = interval(row["ci_low"], row["ci_high"], signed=True)
        doubts.insert(0, f"{percentage(row['increase_rate'], signed=True)}; 95% interval {span}")
    text = (
        f"With {factor} {level}, code has {way} {measure} than with {against}: {as_text(row['vs'])} against "
        f"{as_text(row['against_vs'])}, on {counted(row['n_tasks'], 'task')} ({'; '.join(doubts)})."
    )
    if row["confounded_with"]:
        text += f" Those subjects also differ in {clipped(row['confounded_with'], 80)}."
    return text


class ExperimentFindings:
    def __init__(self, connection: DuckDBPyConnection, outline: Outline) -> None:
        self._connection, self._outline = connection, outline

    def _ask(self, mart: str, rest: str, source: str | None = None) -> list[Record]:
        is_there = has_rows(self._connection, mart)  # an earlier release lacks it
        return records(self._connection, f"from {source or mart} {rest}") if is_there else []

    def _contrasts(self) -> list[Record]:
        scopes = f"{literal(self._outline.scope)}, 'correctness', 'security', 'patches'"
        order = "p_adjusted, factor, level, against_level, scope, smell"
        source = printed_contrasts(self._outline.baseline)
        rows = self._ask("factor_contrasts", f"where scope in ({scopes}) order by {order}", source)
        return [row for row in rows if row["smell"] in _MEASURES]

    def significant_contrasts(self) -> list[str]:
        """The surest first."""
        return [contrast(row) for row in self._contrasts() if row["is_significant"]]

    def contrasts(self) -> Iterator[str]:
        rows, significant = self._contrasts(), self.significant_contrasts()
        yield from significant[:_MOST]
        if n_tested := sum(row["p_adjusted"] is not None for row in rows):
            tested = f"{len(significant):,} of {n_tested:,}"
            yield f"Overall contrasts that are significant after correction for many tests: {tested}."
        confounded = {row["factor"]: row["confounded_with"] for row in rows if row["is_confounded"]}
        pairs = [
            f"{clipped(factor, 80)} (from {clipped(others, 80)})" for factor, others in confounded.items()
        ]
        if pairs:
            yield f"For some of their values, these cannot be told apart: {listed(pairs, 4)}."
        if rows:
            yield (
                "Where a contrast rests on two subjects alone, their difference is tested in one table only: "
                "against the baseline, here, or head to head."
            )

    def _at_equal_length(self) -> list[Record]:
        known = f"scope = {literal(self._outline.scope)} and adjusted_rate_ratio is not null"
        return self._ask("length_adjusted_rates", f"where {known} order by subject")

    def length_in_short(self) -> list[str]:
        groups: dict[str, list[str]] = {"Significantly different": [], "No significant difference": []}
        for row in self._at_equal_length():
            if row["subject"] not in self._outline.repairs:
                group = groups[
                    "Significantly different" if row["is_significant"] else "No significant difference"
                ]
                group.append(f"{clipped(row['subject'], 80)} ({amount(row['adjusted_rate_ratio'])})")
        said = " ".join(f"{verdict}: {listed(names, _MOST)}." for verdict, names in groups.items() if names)
        return [f"Violations at equal length, as a multiple of the baseline's. {said}"] if said else []

    def length(self) -> Iterator[str]:
        for row in self._at_equal_length()[:_MOST]:
            span = f"{amount(row['adjusted_ci_low'])} to {amount(row['adjusted_ci_high'])}"
            verdict = "significant" if row["is_significant"] else "not significant"
            yield (
                f"{clipped(row['subject'], 80)} has {amount(row['rate_ratio'])} times the baseline's "
                f"violations, and {amount(row['adjusted_rate_ratio'])} times at equal length "
                f"(95% interval {span}; {verdict} after correction)."
            )

    def correctness_tested(self) -> Iterator[str]:
        rows = self._ask(
            "correctness_contrast",
            f"""where scope = {literal(self._outline.scope)} and subject != '(average)' order by subject""",
        )
        for prefix, start in (("", "Over all tasks"), ("within_task_", "Within a task")):
            tested = [row for row in rows if row[f"{prefix}is_significant"] is not None]
            differing = [
                clipped(row["subject"], 80)
                + (
                    ""
                    if (rate := row[f"{prefix}increase_rate"]) is None
                    else f" ({percentage(rate, signed=True)})"
                )
                for row in tested
                if row[f"{prefix}is_significant"]
            ]
            if tested:
                yield (
                    f"{start}, incorrect code differs significantly from correct code for {len(differing):,} "
                    f"of {counted(len(tested), 'subject')}{': ' if differing else ''}{listed(differing)}."
                )

    def rounds(self) -> Iterator[str]:
        column = "vs" if self._outline.scope == "classified" else "reported_vs"
        chains: dict[str, list[Record]] = {}
        for row in self._ask("repair_trajectories", f"where {column} is not null order by chain, round"):
            chains.setdefault(row["chain"], []).append(row)
        for first, *_, last in [rows for rows in chains.values() if len(rows) > 1][:_MOST]:
            text = (
                f"From {clipped(first['subject'], 80)} to {clipped(last['subject'], 80)}, in "
                f"{counted(last['round'], 'round')}, violations per solution go from {amount(first[column])} "
                f"to {amount(last[column])}"
            )
            if first["pass_rate"] is not None:
                before, after = percentage(first["pass_rate"]), percentage(last["pass_rate"])
                text += f", and the pass rate from {before} to {after}"
            yield f"{text}."
