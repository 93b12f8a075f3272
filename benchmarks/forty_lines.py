"""Counts a built study's changes by a common method beside lintlake's: python benchmarks/forty_lines.py STUDY

That method pairs findings of one file whose rule and message are equal, if they are at most 40 lines apart.
"""

import sys
from collections import Counter
from pathlib import Path

import duckdb

REACH = 40
SIDES = """
    with findings as (
        select changes.subject, changes.task_id, changes.sample, changes.file, changes.role, changes.tool,
            changes.rule, violations.message, violations.start_line,
            violations.violation_id = before_violation_id as is_before
        from fct_violation_changes as changes, unnest([before_violation_id, after_violation_id]) as sides (id)
        join fct_violations as violations on sides.id = violations.violation_id
        where change != 'unknown'
    )
    select role, list(start_line) filter (where is_before),
        list(start_line) filter (where is_before is not true)
    from findings group by subject, task_id, sample, file, role, tool, rule, message"""


def n_pairs(before: list[int], after: list[int]) -> int:
    """As many as can be made, which is the kindest reading of the method."""
    olds, paired = sorted(before, reverse=True), 0
    for line in sorted(after):
        while olds and olds[-1] < line - REACH:
            olds.pop()
        if olds and olds[-1] <= line + REACH:
            olds.pop()
            paired += 1
    return paired


def main(study: Path) -> None:
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as connection:
        counted = connection.sql("select role, change, count(*) from fct_violation_changes group by all")
        ours = {(role, change): count for role, change, count in counted.fetchall()}
        theirs: Counter[tuple[str, str]] = Counter()
        for role, before, after in connection.sql(SIDES).fetchall():
            paired = n_pairs(before or [], after or [])
            theirs[role, "persisting"] += paired
            theirs[role, "fixed"] += len(before or []) - paired
            theirs[role, "introduced"] += len(after or []) - paired
    print(f"{'role':10} {'change':11} {'lintlake':>8} {'40 lines':>8}")
    for role, change in sorted(theirs):
        print(f"{role:10} {change:11} {ours.get((role, change), 0):8,} {theirs[role, change]:8,}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
