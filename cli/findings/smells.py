"""The answers to the smell paper's questions, in plain words that claim no more than the marts do."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.older_marts import with_verdicts
from lintlake.cli.outline import Outline, literal
from lintlake.cli.printing import counted
from lintlake.cli.records import Record, records
from lintlake.cli.wording import amount, clipped, interval, listed, p_text, percentage

_MOST_SUBJECTS = 8
_AVERAGE = "(average)"


def comparison(who: str, baseline: str | None, row: Record) -> str:
    """One row of `smell_rates` or `average_rates` as a sentence."""
    tasks = counted(row["n_tasks"], "task")
    if row["n_excluded"]:
        tasks += f" ({row['n_excluded']:,} left out)"
    if row["vs"] is None:
        return f"{who} has no task that can be counted, so its violations are unknown."
    if baseline is None or row["baseline_vs"] is None:
        return f"{who} has {amount(row['vs'])} violations per solution, on {tasks}."
    rate, both = row["increase_rate"], f"{amount(row['vs'])} against {amount(row['baseline_vs'])}, on {tasks}"
    if rate is None:
        return f"{who} has no increase rate, since {baseline} has no violations: {both}."
    more = f"{percentage(abs(rate))} {'more' if rate > 0 else 'fewer'}"
    size = f"{more} violations per solution than" if rate else "as many violations per solution as"
    if row["ci_low"] is None:
        why = row["why_no_statistics"].removeprefix("no interval: ")
        doubt = f"There is no interval ({why}), so chance is not ruled out."
        return f"{who} has {size} {baseline}: {both}. {doubt}"
    span = interval(row["ci_low"], row["ci_high"], signed=True)
    if not row["is_clear"]:
        return (
            f"{who} shows no clear difference from {baseline}: {both}. "
            f"That is {percentage(rate, signed=True)}, but the 95% interval, {span}, includes zero."
        )
    doubt = ""
    if row["is_significant"] is False:
        doubt = f", though the corrected rank test does not confirm it (p = {p_text(row['p_adjusted'])})"
    return f"{who} has {size} {baseline}: {both}. The 95% interval is {span}{doubt}."


class SmellFindings:
    def __init__(self, connection: DuckDBPyConnection, outline: Outline) -> None:
        self._connection, self._outline = connection, outline
        self._scope = f"scope = {literal(outline.scope)}"
        self._baseline = outline.baseline and clipped(outline.baseline, 80)
        # The narrower questions are answered for one subject; the tables have the rest.
        models = [subject for subject in outline.subjects if subject not in outline.repairs]
        focus = next(iter(models or outline.subjects), outline.baseline or "")
        self._smell_rates = with_verdicts(connection, "smell_rates")
        self._average_rates = with_verdicts(connection, "average_rates")
        if outline.has_average:
            self._who, self._subject = "the average model", f"subject = {literal(_AVERAGE)}"
            self._rates = self._average_rates
        else:
            self._who, self._subject = clipped(focus, 80), f"subject = {literal(focus)}"
            self._rates = f"(select * from {self._smell_rates} where {self._subject})"

    def _ask(self, sql: str) -> list[Record]:
        return records(self._connection, sql)

    def overall(self) -> Iterator[str]:
        outline = self._outline
        subjects = outline.subjects
        if not subjects and outline.baseline:
            subjects = [outline.baseline]
        overall = f"dimension = 'all' and {self._scope}"
        for subject in subjects[:_MOST_SUBJECTS]:
            for row in self._ask(
                f"select * from {self._smell_rates} where {overall} and subject = {literal(subject)}"
            ):
                against = self._baseline if subject != outline.baseline else None
                yield comparison(clipped(subject, 80), against, row) + self._dominant_rule(subject, row)
        if len(subjects) > _MOST_SUBJECTS:
            yield f"The table has {counted(len(subjects) - _MOST_SUBJECTS, 'more subject')}."
        if outline.has_average:
            for row in self._ask(f"select * from {self._average_rates} where {overall}"):
                text = comparison("The average model", self._baseline, row)
                yield text + self._dominant_rule(_AVERAGE, row)
        if subjects and not outline.baseline:
            yield "The study has no baseline, so there are no increase rates."

    def _dominant_rule(self, subject: str, row: Record) -> str:
        """As in the audit, a rule that is simply the most frequent, and leaves the rate as it is, is none."""
        if not row["is_clear"]:
            return ""
        return "".join(
            f" Most of the gap is one rule: without {clipped(rule['left_out'], 80)} it is "
            f"{percentage(rule['increase_rate'], signed=True)}."
            for rule in self._ask(
                f"""select * from rate_sensitivity where subject = {literal(subject)} and {self._scope}
                    and variant = 'without rule' and share_of_difference > 0.5
                    and increase_rate / full_increase_rate < 0.75
                    order by share_of_difference desc, left_out limit 1"""
            )
        )

    def scenarios(self) -> Iterator[str]:
        if not self._baseline or not self._outline.subjects:
            return
        for dimension in self._outline.dimensions[:2]:
            rows = self._ask(
                f"""select * from {self._rates} where dimension = {literal(dimension)} and {self._scope}
                    order by increase_rate desc, scenario"""
            )
            tested, name = [row for row in rows if row["ci_low"] is not None], clipped(dimension, 80)
            if len(tested) < 2:
                yield f"By {name}, too few scenarios have an interval for them to be ranked."
                continue
            high, low = (
                f"{clipped(row['scenario'], 80)} ({percentage(row['increase_rate'], signed=True)}; "
                f"{interval(row['ci_low'], row['ci_high'], signed=True)})"
                for row in (tested[0], tested[-1])
            )
            text = f"By {name}, the increase rate of {self._who} is highest for {high} and lowest for {low}."
            if tested[0]["ci_low"] <= tested[-1]["ci_high"]:
                text += " Those intervals overlap."
            if n_unranked := len(rows) - len(tested):
                text += f" {n_unranked:,} of {len(rows):,} went unranked for want of an interval."
            yield text

    def complexity(self) -> Iterator[str]:
        correlations = with_verdicts(self._connection, "smell_correlations")
        found = {
            row["points"]: row
            for row in self._ask(
                f"""select * from {correlations} where {self._subject} and {self._scope} and y = 'vs'
                    and dimension = 'reference_cyclomatic' and x in ('complexity', 'bin_number')
                    and pearson is not null"""
            )
        }
        if tasks := found.get("tasks"):
            way = "rise" if tasks["pearson"] > 0 else "fall"
            trend = f"{way} with" if tasks["is_significant"] else "show no clear link to"
            bins = ""
            if "bins" in found:
                bins = f" Over bins, which hide the scatter, r = {amount(found['bins']['pearson'])}."
            yield (
                f"The violations of {self._who} {trend} the baseline's cyclomatic complexity: "
                f"r = {amount(tasks['pearson'])} over {counted(tasks['n_points'], 'task')}.{bins}"
            )

    def types(self) -> Iterator[str]:
        rows = self._ask(
            f"""select * from {self._rates} where dimension = 'all' and scope = 'type' and vs > 0
                order by vs desc, smell"""
        )
        if not rows:
            return
        commonest = listed([f"{clipped(row['smell'], 80)} ({amount(row['vs'])})" for row in rows[:3]])
        text = f"The most frequent for {self._who}, per solution: {commonest}."
        if tested := [row for row in rows if row["p_adjusted"] is not None and row["ci_low"] is not None]:
            worse = [
                f"{clipped(row['smell'], 80)} ({percentage(row['increase_rate'], signed=True)})"
                for row in sorted(tested, key=lambda row: -row["increase_rate"])
                if row["is_significant"] and row["is_clear"] and row["increase_rate"] > 0
            ]
            text += (
                f" Clearly above the baseline, after correction for many tests: {listed(worse, 4) or 'none'}."
            )
        if rare := [
            clipped(row["smell"], 80) for row in rows if row["baseline_vs"] and row["ci_low"] is None
        ]:
            text += f" There is too little data for an interval on {listed(rare, 4)}."
        if new := [clipped(row["smell"], 80) for row in rows if row["baseline_vs"] == 0]:
            text += f" The baseline has no {listed(new, 4)}, so no rate is given there."
        yield text

    def correctness(self) -> Iterator[str]:
        rows = self._ask(
            f"""select * from correctness_contrast where {self._scope} and subject != '{_AVERAGE}'
                and correct_vs is not null and incorrect_vs is not null order by subject"""
        )
        sides = [
            f"{amount(row['incorrect_vs'])} against {amount(row['correct_vs'])} "
            f"for {clipped(row['subject'], 80)}"
            for row in rows
        ]
        if sides:
            yield (
                f"Violations per solution in incorrect against correct code: {listed(sides, 5)}. "
                "The two sets hold different tasks, so harder tasks alone may explain a difference."
            )
