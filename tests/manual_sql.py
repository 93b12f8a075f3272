"""Holds the manual's SQL for VS to `smell_rates`, on any built study."""

import re

import pytest

from support import CHECKOUT, rows

_PAGE = (CHECKOUT / "docs" / "contrasts.md").read_text(encoding="utf-8")
BY_MEANS, BY_WEIGHTS = re.findall(r"```sql\n(.*?)```", _PAGE, re.DOTALL)


def assert_vs_follows_from_solutions(study):
    published = rows(
        study,
        """select subject, scope, smell, vs, baseline_vs from smell_rates
           where dimension = 'all' and n_tasks > 0""",
    )
    assert published
    by_means = {(subject, scope): vs for subject, scope, vs in rows(study, BY_MEANS)}
    assert by_means == pytest.approx({row[:2]: row[3] for row in published if row[2] == "all"})
    by_weights = {row[:3]: row[3:] for row in rows(study, BY_WEIGHTS)}
    for *key, vs, baseline_vs in published:
        nowhere = (0, None if baseline_vs is None else 0)
        assert by_weights.pop(tuple(key), nowhere) == pytest.approx((vs, baseline_vs)), key
    assert not by_weights
