import runpy

import pytest

from support import CHECKOUT


@pytest.fixture(scope="module")
def scores(shared_data, tmp_path_factory):
    benchmark = runpy.run_path(CHECKOUT / "benchmarks" / "matcher_drill.py")
    drill = shared_data / "matcher-drill"
    return benchmark["scores"](drill, benchmark["build"](drill, tmp_path_factory.mktemp("drill")))


@pytest.mark.parametrize("change", ["fixed", "introduced"])
@pytest.mark.parametrize("with_layout", [True, False])
@pytest.mark.parametrize(
    ("method", "least"),
    [("lintlake", 0.99), ("lintlake, columns withheld", 0.99), ("lintlake, source withheld", 0.95)],
)
def test_precision_and_recall(scores, method, least, with_layout, change):
    assert min(scores[method, with_layout, change]) >= least


def test_the_papers_method_scores_as_an_independent_implementation_did(scores):
    assert scores["the paper's", True, "fixed"] == pytest.approx((0.162, 0.927), abs=0.0005)
    assert scores["the paper's", True, "introduced"] == pytest.approx((0.737, 0.408), abs=0.0005)
