"""Signs, in the names and contents of one tool's reports, that one of them is missing."""

import re
from collections import defaultdict

from duckdb import DuckDBPyConnection

from lintlake.ingest.linking.stored import StoredReport, rules_by_solution
from lintlake.study.solutions import Solution

_MOST_SHARDS = 1000


def missing_shard(reports: list[StoredReport], siblings: list[list[StoredReport]]) -> str | None:
    """Why a shard of the subject's run seems absent. `siblings` are other subjects' reports."""
    families: dict[str, list[StoredReport]] = defaultdict(list)
    for report in reports:
        families[report.family].append(report)
    for shards in families.values():
        if gap := _numbering_gap(shards):
            return f"shard {gap} of {shards[0].file.name} is missing"
    stems = {report.stem for report in reports}
    tasks = {solution.key.task_id for report in reports for solution in report.named}
    for others in siblings:
        if stems < {other.stem for other in others}:
            for other in others:
                theirs = {solution.key.task_id for solution in other.named}
                if other.stem not in stems and theirs and not theirs & tasks:
                    return f"it lacks the shard {other.file.name}, which {other.subject} has"
    return None


def _numbering_gap(shards: list[StoredReport]) -> int | None:
    distinct = list({shard.stem: shard for shard in shards}.values())
    if sum(len(shard.named) for shard in distinct) > len(set().union(*(shard.named for shard in distinct))):
        return None  # they overlap, so the numbers are versions or dates
    stated = [re.search(r"(\d+)[-_]?of[-_]?(\d+)", shard.stem) for shard in distinct]
    if all(stated):
        numbers = {int(found[1]) for found in stated if found}
        last = max(int(found[2]) for found in stated if found)
        if 0 in numbers:  # 0-of-4 to 3-of-4
            last -= 1
    else:
        numbers = {int(found[-1]) for shard in distinct if (found := re.findall(r"\d+", shard.stem))}
        last = max(numbers) if len(numbers) > 1 and max(numbers) <= 2 * len(numbers) else 0
    return next((n for n in range(1, min(last, _MOST_SHARDS) + 1) if n not in numbers), None)


def partly_analysed(
    connection: DuckDBPyConnection, covers: dict[StoredReport, set[Solution]]
) -> dict[Solution, str]:
    """Solutions that lack one of a tool's configurations, such as Sun's beside Google's."""
    families: dict[str, set[Solution]] = defaultdict(set)
    for report, solutions in covers.items():
        families[report.family] |= solutions
    everyone = set().union(*families.values())
    if all(solutions == everyone for solutions in families.values()) or len(families) > 20:
        return {}
    fired: dict[str, dict[Solution | None, set[str]]] = defaultdict(lambda: defaultdict(set))
    for report, by_solution in rules_by_solution(connection, list(covers)).items():
        for solution, rules in by_solution.items():
            fired[report.family][solution] |= rules
    known = {family: set().union(*fired[family].values()) for family in families}
    names = {report.family: report.shape for report in covers}
    groups: dict[frozenset[str], set[Solution]] = defaultdict(set)
    for solution in everyone:
        groups[frozenset(family for family in families if solution in families[family])].add(solution)
    lacking: dict[Solution, str] = {}
    for present, solutions in groups.items():
        seen = set().union(*(known[family] for family in present))
        for absent in sorted(families.keys() - present):
            shared = families[absent] & set().union(*(families[family] for family in present))
            if any(fired[absent][solution] - seen for solution in shared):
                lacking |= dict.fromkeys(solutions, f"it lacks {names[absent]}, which has rules of its own")
    return lacking
