"""What holds for any two versions, even broken code with findings that point nowhere."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from lintlake.analysis.alignment.following import follow
from lintlake.analysis.alignment.fragments import Fragments
from lintlake.analysis.alignment.records import Finding, Version
from lintlake.analysis.alignment.side_by_side import line_pairs
from lintlake.analysis.lexing import split_lines

LINES = [
    *("class A {", "class B {", "int f(int x) {", "void g() {", "}", "} else {", "if (x > 7) {", "x += 7;"),
    *("\treturn x * y;", 'g("é😀", 7, x);', "// NOPMD", "/* a", "*/", '@SuppressWarnings("all")', "", "  "),
    *(
        "def f(x):",
        "class A:",
        "    y = x * 7",
        "    return y  # noqa",
        '"""',
        "# pylint: disable=all",
        "(",
        "'",
    ),
]
NAMES = ["A.java", "B.java", "a.py", "a.js"]
code = st.builds(
    str.join, st.sampled_from(["\n", "\n", "\r\n", " "]), st.lists(st.sampled_from(LINES), max_size=14)
)
findings = st.builds(
    Finding,
    file=st.sampled_from([*NAMES, None]),
    tool=st.sampled_from(["pmd", "pylint"]),
    rule=st.sampled_from(["R", "UnusedLocalVariable"]),
    line=st.none() | st.integers(0, 16),
    column=st.none() | st.integers(0, 20),
    end_line=st.none() | st.integers(0, 16),
    column_unit=st.sampled_from(["char", "tab8", "utf8", "utf16"]),
    message=st.sampled_from([None, "'7' is magic", "'x' is short", "No newline at end of file"]),
    type_name=st.sampled_from([None, "A"]),
    method=st.sampled_from([None, "f"]),
)
versions = st.builds(Version, st.dictionaries(st.sampled_from(NAMES), code), st.lists(findings, max_size=25))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def fates(before, after):
    return [fate for file in follow(before, after) for fate in file.fates]


def by_content(before, after):
    def of(version, index):
        return None if index is None else version.findings[index]

    return Counter(
        (of(before, old), of(after, new), evidence, how, of(before, near))
        for old, new, evidence, how, near, _ in fates(before, after)
    )


@seeded
@given(versions, st.sampled_from(["", "\n\n"]))
def test_identical_sides_change_nothing(version, trailing):
    # Blank lines at the end keep the shortcut for unchanged files from being all that is tested.
    padded = {name: text + "\n" * 20 for name, text in version.files.items()}
    before = version._replace(files=padded)
    after = version._replace(files={name: text + trailing for name, text in padded.items()})
    assert all(None not in (fate.before_index, fate.after_index) for fate in fates(before, after))


@seeded
@given(versions, versions)
def test_every_finding_is_in_exactly_one_change(before, after):
    found = fates(before, after)
    for side, version in enumerate((before, after)):
        assert sorted(fate[side] for fate in found if fate[side] is not None) == [
            *range(len(version.findings))
        ]
    paired = [(before.findings[old], after.findings[new]) for old, new, *_ in found if None not in (old, new)]
    assert all((old.tool, old.rule) == (new.tool, new.rule) for old, new in paired)
    names = [(file.before_file, file.after_file) for file in follow(before, after)]
    assert len(names) == len({*names})


@seeded
@given(versions, versions, st.randoms(use_true_random=False))
def test_row_order_does_not_matter(before, after, chance):
    def shuffled(version):
        files, found = [*version.files.items()], version.findings
        return Version(
            dict(chance.sample(files, len(files))), chance.sample(found, len(found)), version.is_patch
        )

    assert by_content(shuffled(before), shuffled(after)) == by_content(before, after)


@seeded
@given(st.sampled_from(NAMES), code, code)
def test_side_by_side_shows_every_line_once_and_in_order(name, before, after):
    rows = line_pairs(name, before, after)
    for side, text in enumerate((before, after)):
        assert [row[side] for row in rows if row[side]] == [*range(1, len(split_lines(text)) + 1)]


@seeded
@given(code, code, st.integers(1, 5), st.integers(0, 2))
def test_the_papers_fragment_test_is_a_plain_search(before, after, line, more):
    lines = split_lines(after)[line - 1 : line + more]
    expected = "\n".join(lines) in "\n".join(split_lines(before)) if lines else None
    assert (
        Fragments(before, after).are_old(Finding("A.java", "pmd", "R", line, end_line=line + more))
        == expected
    )
