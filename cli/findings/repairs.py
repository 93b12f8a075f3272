"""The answers to the repair paper's questions, in plain words. What lacks evidence is called unknown."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.outline import Outline, literal
from lintlake.cli.printing import counted
from lintlake.cli.records import Record, records
from lintlake.cli.wording import clipped, interval, listed, percentage

_MOST_REPAIRS = 5


def _rate(rate: float, row: Record) -> str:
    span = (
        "no interval" if row["ci_low"] is None else f"95% interval {interval(row['ci_low'], row['ci_high'])}"
    )
    return f"{percentage(rate)}; {span}"


class RepairFindings:
    def __init__(self, connection: DuckDBPyConnection, outline: Outline) -> None:
        self._connection, self._repairs = connection, outline.repairs

    def _rows(self, mart: str, repair: str, rest: str = "") -> list[Record]:
        return records(self._connection, f"select * from {mart} where subject = {literal(repair)} {rest}")

    def _each(self) -> Iterator[tuple[str, str]]:
        return ((repair, clipped(repair, 80)) for repair in self._repairs[:_MOST_REPAIRS])

    def fixes(self) -> Iterator[str]:
        for repair, who in self._each():
            for row in self._rows("fix_rates", repair, "and scope = 'target'"):
                yield self._fixed(who, row) + "".join(map(self._safe, self._rows("safe_fix_rates", repair)))
        if len(self._repairs) > _MOST_REPAIRS:
            yield f"The tables have {counted(len(self._repairs) - _MOST_REPAIRS, 'more repair')}."

    @staticmethod
    def _fixed(who: str, row: Record) -> str:
        unknown = ""
        if row["n_unknown"]:
            unknown = f" The fate of {counted(row['n_unknown'], 'target finding')} is unknown."
        if row["fix_rate"] is None:
            return f"{who} has no fix rate: no target finding could be followed.{unknown}"
        ways = {
            "deleted with their code": "n_deleted",
            "suppressed": "n_suppressed",
            "in removed files": "n_file_removed",
        }
        judged = counted(row["n_fixed"] + row["n_persisting"], "target finding")
        gone = listed([f"{row[column]:,} {way}" for way, column in ways.items() if row[column]])
        text = f"{who} removed {row['n_fixed']:,} of {judged} ({_rate(row['fix_rate'], row)})"
        text += f", counting {gone}." if gone else "."
        if row["n_from_counts"]:
            text += " Some were judged by counts alone, so that is a lower bound."
        return text + unknown

    @staticmethod
    def _safe(row: Record) -> str:
        if row["safe_fix_rate"] is None:
            return " Whether those fixes are safe is unknown." if row["n_safety_unknown"] else ""
        text = (
            " Safe fixes, which broke nothing and added nothing but layout findings: "
            f"{row['n_safe']:,} of {row['n_targets']:,} ({_rate(row['safe_fix_rate'], row)})."
        )
        if row["n_safety_unknown"]:
            text += f" The evidence is lacking for {row['n_safety_unknown']:,} more."
        return text

    def additions(self) -> Iterator[str]:
        for repair, who in self._each():
            rows = self._rows("new_violations", repair, "and n_introduced > 0")
            steps = {row["step"]: row for row in self._rows("repair_funnel", repair)}
            unknown, solutions = steps["added nothing"]["n_unknown_alone"], steps["solutions"]["n_passed"]
            if not rows and unknown == solutions:
                yield f"Whether {who} added violations is unknown."
                continue
            kinds = {
                "about layout alone": sum(row["n_introduced"] for row in rows if row["is_layout"]),
                "classed as bugs or vulnerabilities": sum(
                    row["n_introduced"] for row in rows if row["issue_type"] in ("bug", "vulnerability")
                ),
            }
            among = listed([f"{number:,} {kind}" for kind, number in kinds.items() if number])
            text = f"{who} added {counted(sum(row['n_introduced'] for row in rows), 'violation')}"
            text += f", with {among}." if among else "."
            for row in self._rows("safe_fix_rates", repair):
                if row.get("new_finding_rate") is not None:  # the first release's marts lack it
                    ends = {"ci_low": row["new_finding_ci_low"], "ci_high": row["new_finding_ci_high"]}
                    share = _rate(row["new_finding_rate"], ends)
                    text += f" Solutions with a new finding, layout aside: {share}."
            if unknown:
                text += f" For {unknown:,} of {counted(solutions, 'solution')} it is unknown."
            yield text

    def behaviour(self) -> Iterator[str]:
        for repair, who in self._each():
            said = [
                text for row in self._rows("repair_pass_rates", repair) for text in self._passes(who, row)
            ]
            if not said:
                said = [
                    f"Whether the code still works after {who} is unknown: no passing test was run again."
                ]
            if files := sum(row["n_files"] for row in self._rows("compile_failures", repair)):
                said.append(f"It stopped {counted(files, 'file')} from compiling.")
            yield " ".join(said)

    @staticmethod
    def _passes(who: str, row: Record) -> Iterator[str]:
        if row["n_solutions"]:
            yield (
                f"{who} broke {row['n_solutions_broken']:,} of {counted(row['n_solutions'], 'solution')} "
                f"that passed a test before."
            )
            if row["n_solutions_unknown"]:
                yield f"For {row['n_solutions_unknown']:,} more it is unknown."
        if row["n_solutions_mended"]:
            yield f"It made {counted(row['n_solutions_mended'], 'incorrect solution')} correct."
        if row["pass_rate"] is not None:
            yield (
                f"Of {counted(row['n_tests'], 'test')} that passed, {row['n_still_pass']:,} still do "
                f"({_rate(row['pass_rate'], row)})."
            )

    def structure(self) -> Iterator[str]:
        for repair, who in self._each():
            rows = self._rows("metric_shifts", repair, "and n_files > 0 order by source, metric")
            moved = []
            for shift, verb in (("increased", "rose"), ("decreased", "fell")):
                if names := [f"{row['metric']} ({row['source']})" for row in rows if row["shift"] == shift]:
                    moved.append(f"{listed(names)} {verb}")
            measured = counted(len(rows), "metric")
            if moved:
                yield f"After {who}, {'; '.join(moved)} (p < 0.05, uncorrected, among {measured})."
            elif rows:
                yield f"After {who}, no clear shift shows among {measured}."
