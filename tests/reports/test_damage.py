"""No damage to a real report makes a solution clean in silence, except where the file cannot show it."""

import random
import re

import pytest
from reports import damage

from lintlake.study.source import Source

LARGEST = 30_000  # bytes; larger reports have no other layouts, and only take longer
# The rows of "What a cut can hide" in docs/formats.md, by a report's tool and format.
WITHOUT_END_MARK = re.compile(r"(flake8|ruff|pylint|pmd|cpd) text|(ruff|mypy) json")
TABLE = re.compile(r"\w+ csv|designite .*")


def cannot_show(report, how, damaged):
    form = f"{report.tool} {report.format}"
    if how is damage.cut_at_a_line_end:
        return TABLE.fullmatch(form) or WITHOUT_END_MARK.fullmatch(form)
    return how is damage.cut_within_a_line and TABLE.fullmatch(form) and re.match(r'[\d",;]', damaged[-1])


def check(folder, tries):
    """How many reports were damaged."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.stat().st_size < LARGEST)
    silent, n_reports = [], 0
    for path in paths:
        text = Source(path).text
        if not damage.flagged(before := damage.read(text)):
            continue
        n_reports += 1
        for how in damage.DAMAGES:
            chance = random.Random(f"{path.name} {how.__name__}")
            for damaged in {how(text, chance) for _ in range(tries)}:
                lost = damage.silently_clean(before, damage.read(damaged))
                if lost and not cannot_show(before[0], how, damaged):
                    silent.append((path.name, how.__name__, lost))
    assert silent == []
    return n_reports


def test_our_own_runs(runs):
    assert check(runs, tries=6) > 20


def test_other_peoples_reports(samples):
    assert check(samples, tries=4) > 50


@pytest.mark.parametrize("after", ["t1/a.py:1:8: F401 x\n", "t1/a.py:1:8: F401 x\nF401 in the other one\n"])
def test_a_silent_loss_would_be_seen(after):
    before = damage.read("t1/a.py:1:8: F401 x\nt2/b.py:1:8: F401 x\n")
    assert damage.silently_clean(before, damage.read(after)) == {"t2/b.py"}


@pytest.mark.parametrize(
    "text",
    [
        '<checkstyle>\n<file name="A.java"><issue line="1" source="A"/></file></checkstyle>',
        '<pmd>\n<file name="A.java"><issue/></file></pmd>',
        '<pmd-cpd>\n<issue tokens="9"/></pmd-cpd>',
        '<BugCollection>\n<issue type="A" priority="1"/></BugCollection>',
        '<testsuite>\n<issue classname="A"><failure/></issue></testsuite>',
    ],
)
def test_an_entry_under_an_unknown_name_is_refused(refusal, text):
    assert "<issue> at line 2" in refusal(text)
