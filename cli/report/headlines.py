"""The few findings that open the report. Each sums up all subjects, and its question has the rest."""

from collections.abc import Callable
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from lintlake.cli.findings.experiments import ExperimentFindings
from lintlake.cli.older_marts import has_rows, with_verdicts
from lintlake.cli.outline import Outline, literal, literals
from lintlake.cli.records import Record, records
from lintlake.cli.summaries.security import OVERALL_RATES
from lintlake.cli.wording import amount, clipped, listed, percentage, signed_amount

_MOST = 5
_FEW = 2  # so many subjects can each have their whole sentence


class Headline(NamedTuple):
    question: str  # its name
    text: str


class Headlines:
    def __init__(
        self, connection: DuckDBPyConnection, outline: Outline, findings: dict[str, list[str]]
    ) -> None:
        """`findings` has every question's sentences."""
        self._connection, self._outline, self._findings = connection, outline, findings

    def chosen(self) -> list[Headline]:
        """The first of each question before the second of any, in the order of their weight."""
        outline, experiment = self._outline, ExperimentFindings(self._connection, self._outline)
        found = {
            "patches": self._patches(),
            "overall": self._overall(),
            "fixes": self._findings.get("fixes", []),
            "contrasts": experiment.significant_contrasts(),
            "security": self._security(),
            "behaviour": self._findings.get("behaviour", []),
            "length": experiment.length_in_short(),
        }
        if outline.repairs and not (outline.baseline and set(outline.subjects) - set(outline.repairs)):
            found = {"fixes": found.pop("fixes"), **found}  # the study is about its repairs
        places = [(n, name) for n in range(_FEW + 1) for name, texts in found.items() if n < len(texts)]
        kept = places[:_MOST]
        return [
            Headline(name, text)
            for name, texts in found.items()
            for n, text in enumerate(texts)
            if (n, name) in kept
        ]

    def _overall(self) -> list[str]:
        outline, sentences = self._outline, self._findings.get("overall", [])
        models = [
            subject for subject in outline.subjects if subject not in outline.repairs
        ] or outline.subjects
        if len(models) <= _FEW:
            names = tuple(f"{clipped(subject, 80)} " for subject in models or [outline.baseline or ""])
            return [text for text in sentences if text.startswith((*names, "The study has no baseline"))]
        rows = records(
            self._connection,
            f"""from {with_verdicts(self._connection, "smell_rates")}
                where dimension = 'all' and scope = {literal(outline.scope)}
                    and subject in ({literals(models)})
                order by increase_rate desc, vs desc, subject""",
        )
        if not outline.baseline:
            sides = _named([row for row in rows if row["vs"] is not None], "vs", amount)
            return [f"Violations per solution, with no baseline to compare: {sides or 'unknown'}."]
        groups = _by_verdict(rows, "increase_rate", lambda rate: percentage(rate, signed=True))
        average = [text for text in sentences if text.startswith("The average model ")]
        return [f"Violations per solution against {clipped(outline.baseline, 80)}. {groups}", *average]

    def _patches(self) -> list[str]:
        agents = self._outline.agents or self._outline.patches
        if len(agents) <= _FEW:
            return self._findings.get("patches", [])
        rows = records(
            self._connection,
            f"""select agents.subject, rates.* exclude (subject)
                from unnest([{literals(agents)}]) as agents (subject)
                left join patch_rates as rates on rates.subject = agents.subject
                    and dimension = 'all' and scope = 'reported' and role = 'source'
                order by difference desc, introduced desc, agents.subject""",
        )
        if not self._outline.has_gold:
            known = [row for row in rows if row["introduced"] is not None]
            sides = _named(known, "introduced", amount)
            return [f"New findings per patch in source files, with no gold patches: {sides or 'unknown'}."]
        groups = _by_verdict(rows, "difference", signed_amount)
        texts = [f"New findings per patch in source files, against the gold patches. {groups}"]
        resolved = records(
            self._connection,
            f"""from patch_summary where subject in ({literals(agents)}) and n_resolved is not null
                order by n_resolved desc, subject""",
        )
        if sides := listed([_resolved(row) for row in resolved], 8):
            texts.append(f"Resolved, of the patches that each submitted: {sides}.")
        return texts

    def _security(self) -> list[str]:
        if not has_rows(self._connection, "vulnerability_rates"):
            return []
        rows = [row for row in records(self._connection, OVERALL_RATES) if row["measure"] == "any"]
        if not (sides := _named(sorted(rows, key=lambda row: -row["rate"]), "rate", percentage)):
            return []
        return [
            f"Solutions with a security finding: {sides}. Analysers miss much, so the rest may not be safe."
        ]


def _resolved(row: Record) -> str:
    unknown = f", {row['n_without_verdict']:,} unknown" if row["n_without_verdict"] else ""
    submitted = row["n_patches"] - row["n_missing"]
    return f"{clipped(row['subject'], 80)} ({row['n_resolved']:,} of {submitted:,}{unknown})"


def _named(rows: list[Record], column: str, as_text: Callable[[float], str]) -> str:
    return listed([f"{clipped(row['subject'], 80)} ({as_text(row[column])})" for row in rows], 8)


def _by_verdict(rows: list[Record], column: str, as_text: Callable[[float], str]) -> str:
    """The rows' subjects, grouped by what their intervals and tests say."""
    groups: dict[str, list[Record]] = {}
    for row in rows:
        if row[column] is not None:
            groups.setdefault(_verdict(row, column), []).append(row)
    verdicts = sorted(groups, key=lambda verdict: not verdict.startswith("Clearly"))
    said = [f"{verdict}: {_named(groups[verdict], column, as_text)}." for verdict in verdicts]
    if unknown := [clipped(row["subject"], 80) for row in rows if row[column] is None]:
        said.append(f"Cannot be compared: {listed(unknown)}.")
    return " ".join(said)


def _verdict(row: Record, column: str) -> str:
    if row["ci_low"] is None:
        return "With no interval"
    if not row["is_clear"]:
        return "No clear difference"
    way = "more" if row[column] > 0 else "fewer"
    if row["is_significant"] is False:
        return f"{way.capitalize()}, though the corrected test does not confirm it"
    return f"Clearly {way}"
