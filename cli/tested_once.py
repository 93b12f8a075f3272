"""Which of its tests the report and the paper print for a pair of subjects, so that it has one answer.

A contrast that rests on one pair repeats a row of another mart, by another test. docs/contrasts.md says which
of the two to quote.
"""

from duckdb import DuckDBPyConnection

from lintlake.cli.older_marts import has_rows, with_verdicts
from lintlake.cli.outline import literal


def _is_of(one: str, other: str) -> str:
    return f"list_sort([contrast.subjects, contrast.against_subjects]) = list_sort([{one}, {other}])"


def printed_contrasts(baseline: str | None) -> str:
    """What to select from in place of `factor_contrasts`. Pass and resolved rates have no other test."""
    return f"""(
    select * from factor_contrasts as contrast
    where is_confounded or not (
        (scope != 'correctness' and smell != 'resolved' and exists (
            from dim_subjects as other where {_is_of("other.subject", literal(baseline or ""))}
        ))
        or (scope = 'patches' and smell = 'introduced' and exists (
            from patch_head_to_head as pair where {_is_of("pair.subject", "pair.other_subject")}
        ))
        or (factor = 'model' and scope not in ('correctness', 'security', 'patches') and exists (
            from model_comparisons as pair where {_is_of("pair.subject", "pair.other_subject")}
        ))
        or (factor = 'model' and exists (
            from factor_contrasts as twin
            where twin.factor != 'model' and not twin.is_confounded
                and {_is_of("twin.subjects", "twin.against_subjects")}
        ))
    )
)"""


def printed_model_pairs(connection: DuckDBPyConnection) -> str:
    """The same for `model_comparisons`."""
    source = with_verdicts(connection, "model_comparisons")
    if not has_rows(connection, "factor_contrasts"):
        return source
    return f"""(
    select * from {source} as pair
    where not exists (
        from factor_contrasts as contrast
        where factor != 'model' and not is_confounded and {_is_of("pair.subject", "pair.other_subject")}
    )
)"""
