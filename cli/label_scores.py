"""Lays out what labelled samples show: each labeller's precision, and how far labellers agree."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from lintlake.analysis.statistics.labelling import cohens_kappa, precision, weighted_precision
from lintlake.ingest.labels import Label, Labeller
from lintlake.study.errors import LintlakeError

CLAIM = ("subject", "method", "change")
PRECISION = (
    *("n_labelled", "n_unlabelled", "n_right", "precision", "ci_low", "ci_high", "p_value"),
    "weighted_precision",
)
AGREEMENT = ("other_labeller", "n_shared", "n_agreed", "kappa")
Score = dict[str, Any]


def scores(labellers: Sequence[Labeller], threshold: float) -> list[Score]:
    """A row for each labeller, for each pair of them, and for all together; apart for each claim."""
    claims = {item: label.claim for one in reversed(labellers) for item, label in one.labels.items()}
    rows = []
    for claim in sorted(set(claims.values())):
        own = [
            one._replace(labels={item: label for item, label in one.labels.items() if claims[item] == claim})
            for one in labellers
        ]
        own = [one for one in own if _verdicts(one)]
        found = [_precision(one.name, list(one.labels.values()), threshold) for one in own]
        if len(own) > 1:
            found += [_precision("(together)", _together(own), threshold), *_agreements(own)]
        rows += [dict(zip(CLAIM, claim, strict=True)) | row for row in found]
    return rows


def disputed(labellers: Sequence[Labeller]) -> list[str]:
    verdicts = {pair for one in labellers for pair in _verdicts(one).items()}
    return sorted(item for item, is_right in verdicts if is_right and (item, False) in verdicts)


def _verdicts(labeller: Labeller) -> dict[str, bool]:
    return {item: label.is_right for item, label in labeller.labels.items() if label.is_right is not None}


def _together(labellers: Sequence[Labeller]) -> list[Label]:
    """A disputed item counts as wrong: dropping the hard ones would flatter the method."""
    labels = [(item, label) for one in labellers for item, label in one.labels.items()]
    strictest_last = sorted(labels, key=lambda pair: (None, True, False).index(pair[1].is_right))
    return list(dict(strictest_last).values())


def _precision(name: str, labels: list[Label], threshold: float) -> Score:
    given = [(one.rule, one.n_of_rule or 0, one.is_right) for one in labels if one.is_right is not None]
    n_right = sum(is_right for _, _, is_right in given)
    return {
        "labeller": name,
        "n_labelled": len(given),
        "n_unlabelled": len(labels) - len(given),
        "n_right": n_right,
        **precision(n_right, len(given), threshold)._asdict(),
        "weighted_precision": weighted_precision(given) if all(size for _, size, _ in given) else None,
    }


def _agreements(labellers: Sequence[Labeller]) -> Iterator[Score]:
    for one, other in combinations(labellers, 2):
        if not (one.has_item_ids and other.has_item_ids) and one.labels.keys() != other.labels.keys():
            raise LintlakeError(
                f"The rows of {one.name} and {other.name} cannot be paired. Keep the column 'item' in both."
            )
        ours, theirs = _verdicts(one), _verdicts(other)
        pairs = [(ours[item], theirs[item]) for item in ours.keys() & theirs.keys()]
        yield {
            "labeller": one.name,
            "other_labeller": other.name,
            "n_shared": len(pairs),
            "n_agreed": sum(a == b for a, b in pairs),
            "kappa": cohens_kappa(pairs),
        }
