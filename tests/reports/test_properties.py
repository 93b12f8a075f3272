import csv
import io
import random
from collections import Counter
from xml.sax.saxutils import escape, quoteattr

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from reports.fuzz import mutated, outcome, seeds

SEEDED = settings(
    max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
VIOLATIONS = st.lists(
    st.tuples(
        st.from_regex(r"(C:\\|/)?[a-zé]{1,4}([ ,;%&/][a-z]{1,4})?\.java", fullmatch=True),
        st.sampled_from(["ShortVariable", "NoPackage"]),
        st.integers(1, 5000),
        st.text("ab é<>&\"',;:[]{}1", max_size=20),
    ),
    min_size=1,
    max_size=6,
)


@SEEDED
@given(VIOLATIONS)
def test_what_is_written_in_any_format_is_read_back(read, violations):
    table = io.StringIO()
    csv.writer(table).writerows(
        [("File", "Rule", "Line", "Description", "Problem"), *[(*v, 1) for v in violations]]
    )
    files = "".join(
        f"<file name={quoteattr(path)}>"
        f'<violation rule="{rule}" beginline="{line}">{escape(text)}</violation></file>'
        for path, rule, line, text in violations
    )
    for content in (
        table.getvalue(),
        f"<pmd>{files}</pmd>",
        "".join(f"{path}:{line}:\t{rule}:\t{text}\n" for path, rule, line, text in violations),
        "".join(f"[WARN] {path}:{line}: x{text} [{rule}]\n" for path, rule, line, text in violations),
    ):
        assert [finding[:3] for finding in read(content).findings] == [v[:3] for v in violations]


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("checkstyle.xml", b"<checkstyle", b"</checkstyle>"),
        ("pylint.json", b"[", b"]"),
        ("checkstyle.txt", b"Starting", b"Audit done."),
        ("junit.txt", b"JUnit", b"Failures: 6"),
    ],
)
def test_a_report_with_an_end_mark_is_refused_wherever_it_is_cut(runs, tmp_path, name, first, last):
    data = (runs / name).read_bytes()
    cuts = range(data.rindex(last) + len(last) - 1, data.index(first), -61)
    assert {outcome(tmp_path / "cut", data[:cut]) for cut in cuts} == {"refused"}


def test_damaged_reports_are_read_or_refused(runs, samples, tmp_path):
    chance = random.Random(1)
    damaged = (mutated(data, chance) for data in seeds(runs, samples) for _ in range(5))
    outcomes = Counter(outcome(tmp_path / "report", data) for data in damaged)
    assert min(outcomes["read"], outcomes["refused"]) > 100
