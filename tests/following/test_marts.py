"""One study in which each task is a case, built once and read as users would."""

import pytest

from support import lintlake, pmd_text, pmd_xml, rows, write

OLD = "class A {\n    int f(int n) {\n        g(7);\n        return n * 9;\n    }\n}\n"
NEW = "class A {\n\n    int f(int n)\n    {\n        g(WEEK);\n        return n * 9;\n    }\n}\n"
OTHER = "class B {\n    long id = 42;\n}\n"
SEVEN, NINE, MOVED_NINE = ("Magic", 3, 11), ("Magic", 4, 20), ("Magic", 6, 20)
HOSTILE = "class A { // [bold]x[/bold] \x1b[2J\n}\n"

# For each task and file, its code and findings before and after.
TASKS = {
    "edited": {"A.java": ((OLD, [SEVEN, NINE, ("Off", 1, 1)]), (NEW, [MOVED_NINE, ("Curly", 4, 5)]))},
    "same": {"A.java": ((OLD, [NINE, NINE]), (OLD, [NINE, NINE]))},
    "broken": {"A.java": ((OLD, [SEVEN]), (OLD[:-3], []))},
    "blank": {"A.java": ((OLD, [SEVEN]), ("// nothing\n", []))},
    "missing": {"A.java": ((OLD, [SEVEN]), None)},
    "extra": {"A.java": (None, (OLD, [SEVEN]))},
    "emptied": {
        "A.java": ((OLD, [SEVEN]), (OLD, [SEVEN])),
        "B.java": ((OTHER, [("Magic", 2, 15)]), ("", [])),
    },
    "removed": {"A.java": ((OLD, []), (OLD, [])), "B.java": ((OTHER, [("Magic", 2, 15)]), None)},
    "hostile": {"A.java": ((HOSTILE, []), (HOSTILE + "\n", []))},
}
SETTINGS = """
[subjects.fix]
repairs = "original"
enabled_rules.pmd = ["Magic", "Curly"]
[subjects.second]
repairs = "fix"
[subjects.bare-fix]
repairs = "bare"
[subjects.counted]
repairs = "bare"
[subjects.design-fix]
repairs = "design"
"""
DESIGNITE = "Project Name,Package Name,Type Name,Method Name,Code Smell\n"


def make(folder):
    files = {"study.toml": SETTINGS}
    for side, subject in enumerate(["original", "fix"]):
        found = {}
        for task, name, version in ((t, n, v[side]) for t, named in TASKS.items() for n, v in named.items()):
            if version:
                files[f"subjects/{subject}/code/{task}/{name}"], found[f"code/{task}/{name}"] = version
        files[f"subjects/{subject}/reports/pmd.xml"] = pmd_xml(found)
    files |= {
        "subjects/second/code/edited/A.java": NEW.replace("9;", "9; // NOPMD"),
        "subjects/second/reports/pmd.txt": pmd_text({"code/edited/A.java": [("Curly", 4, 5)]}),
        "subjects/bare/reports/edited/pmd.xml": pmd_xml({"/old/A.java": [SEVEN, NINE, ("Name", 5, 1)]}),
        "subjects/bare-fix/reports/edited/pmd.xml": pmd_xml({"/new/A.java": [MOVED_NINE, ("Name", 7, 1)]}),
        "subjects/counted/reports/counts.csv": "task_id,pmd:Magic,pmd:Name,GodClass\nedited,2,1,0\n",
        "subjects/design/code/edited/A.java": OLD.replace("}\n}", "}\n    void old() { h(5); }\n}"),
        "subjects/design/reports/smells.csv": DESIGNITE + "p,(default package),A,f,Magic Number\n"
        "p,(default package),A,old,Magic Number\n",
        "subjects/design-fix/code/edited/A.java": OLD.replace(" f(", " scale("),
        "subjects/design-fix/reports/smells.csv": DESIGNITE + "p,(default package),A,scale,Magic Number\n",
    }
    lintlake("build", write(folder, files))


@pytest.fixture(scope="module")
def study(made_once):
    return made_once("following", make)


def changes(study, subject, task):
    return rows(
        study,
        """select rule, change, before_line, after_line, coalesce(how_fixed, unknown_reason, evidence)
           from fct_violation_changes where subject = ? and task_id = ? order by all""",
        subject,
        task,
    )


def test_a_reformatted_file_with_a_rule_that_ran_on_one_side(study):
    assert changes(study, "fix", "edited") == [
        ("Curly", "introduced", None, 4, "no counterpart"),
        ("Magic", "fixed", 3, None, "edited"),
        ("Magic", "persisting", 4, 6, "same token"),
        ("Off", "unknown", 1, None, "the rule ran on one side only"),
    ]


@pytest.mark.parametrize(
    ("task", "reason"),
    [
        ("broken", "does not parse"),
        ("blank", "has no code"),
        ("missing", "the repair has no solution"),
        ("extra", "no solution before"),
    ],
)
def test_a_side_that_was_not_analysed_leaves_every_change_unknown(study, task, reason):
    [(_, change, _, _, why)] = changes(study, "fix", task)
    assert change == "unknown"
    assert reason in why


def test_an_emptied_file_fixes_nothing_and_a_removed_one_says_so(study):
    assert changes(study, "fix", "emptied") == [
        ("Magic", "persisting", 3, 3, "unchanged file"),
        ("Magic", "unknown", 2, None, "the repair emptied the file"),
    ]
    assert changes(study, "fix", "removed") == [("Magic", "fixed", 2, None, "file_removed")]


def test_a_second_stage_is_followed_from_the_first_even_into_a_text_report(study):
    assert changes(study, "second", "edited") == [
        ("Curly", "persisting", 4, 4, "no column: same line of code"),
        ("Magic", "fixed", 6, None, "suppressed"),
    ]


def test_reports_without_source_say_that_their_evidence_is_weaker(study):
    assert changes(study, "bare-fix", "edited") == [
        ("Magic", "fixed", 3, None, "no source: no counterpart"),
        ("Magic", "persisting", 4, 6, "no source: same position"),
        ("Name", "persisting", 5, 7, "no source: same position"),
    ]
    query = "select distinct status, n_statements_deleted from fct_code_changes where subject = 'bare-fix'"
    assert rows(study, query) == [(None, None)]


def test_counts_on_one_side_fix_nothing(study):
    assert {row[1] for row in changes(study, "counted", "edited")} == {"unknown"}


def test_findings_without_lines_follow_a_renamed_method(study):
    assert [(change, why) for _, change, _, _, why in changes(study, "design-fix", "edited")] == [
        ("fixed", "deleted"),
        ("persisting", "no line: same type and method"),
    ]


@pytest.mark.parametrize(("side", "owner"), [("before", "repairs"), ("after", "subject")])
def test_every_finding_of_either_side_is_in_exactly_one_row(study, side, owner):
    found = f"""select repairs.subject, violation_id from dim_subjects as repairs
                join fct_violations as found on found.subject = repairs.{owner}
                where repairs is not null order by all"""
    followed = f"""select subject, {side}_violation_id as id from fct_violation_changes
                   where id is not null order by all"""
    assert rows(study, followed) == rows(study, found) != []


def test_code_changes(study):
    query = """select task_id, before_file, after_file, status, n_working_statements_deleted
               from fct_code_changes where subject = 'fix' and task_id not in ('broken', 'extra')
               order by all"""
    assert rows(study, query) == [
        ("blank", "A.java", "A.java", "emptied", 4),
        ("edited", "A.java", "A.java", "edited", 0),
        ("emptied", "A.java", "A.java", "unchanged", 0),
        ("emptied", "B.java", "B.java", "emptied", 2),
        ("hostile", "A.java", "A.java", "reformatted", 0),
        ("missing", None, None, None, None),
        ("removed", "A.java", "A.java", "unchanged", 0),
        ("removed", "B.java", None, "removed", 2),
        ("same", "A.java", "A.java", "unchanged", 0),
    ]


def test_the_papers_method_takes_a_moved_finding_for_fixed(study):
    chosen = "where subject = 'fix' and task_id = 'edited' order by all"
    assert rows(study, f"select side, start_line, change from paper_violation_changes {chosen}") == [
        ("after", 4, "introduced"),  # its line, `    {`, stands nowhere in the original
        ("after", 6, "persisting"),
        ("before", 1, "unknown"),
        ("before", 3, "fixed"),
        ("before", 4, "fixed"),
    ]
    assert rows(
        study, f"select side, start_line, change, paper_change from method_disagreements {chosen}"
    ) == [("before", 4, "persisting", "fixed")]


def test_the_demos_sorald_repair(demo):
    query = """
        select changes.rule, change, near.rule, count(*) from fct_violation_changes as changes
        left join fct_violations as near on near_fixed_violation_id = near.violation_id
        where changes.rule in (select rule from raw.target_rules) and changes.subject = 'generator-b-sorald'
        group by all order by all"""
    found = rows(demo, query)
    assert sum(n for _, change, _, n in found if change == "fixed") == 43
    assert [row for row in found if row[1] != "fixed"] == [
        ("S1132", "introduced", "S4973", 1),
        ("S2164", "introduced", "S2184", 2),
    ]


def test_diff_puts_counterparts_side_by_side_with_each_fate_below(study):
    lines = lintlake("diff", study, "fix", "edited").stdout.splitlines()
    assert lines[0] == "edited (edited): 1 fixed, 1 introduced, 1 persisting, 1 unknown"
    [at] = [n for n, line in enumerate(lines) if "g(7);" in line]
    assert lines[at].split() == ["3-", "g(7);", "5+", "g(WEEK);"]
    assert lines[at + 1].strip() == "^ fixed (edited) pmd Magic: found"
    assert "persisting (now at line 6)" in lines[at + 3]


def test_diff_without_a_task_shows_what_changed_and_code_stays_text(study):
    shown = lintlake("diff", study, "fix").stdout
    assert {line.split()[0].rstrip(":") for line in shown.splitlines() if line[:1].isalpha()} == {*TASKS} - {
        "same"
    }
    assert "[bold]x[/bold] ?[2J" in shown
    assert "fix: no solution" in shown
    assert "1 of 2 files" in lintlake("diff", study, "fix", "emptied", "--limit", "1").stderr
    assert "Magic" not in lintlake("diff", study, "fix", "--rule", "curly").stdout


def test_diff_without_source_lists_the_findings(study):
    shown = lintlake("diff", study, "bare-fix").stdout
    assert "^ fixed (line 3) pmd Magic" in shown
    assert "weaker evidence" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["original"], "is not a repair"),
        (["fixx"], "Did you mean 'fix'?"),
        (["fix", "editd"], "Did you mean 'edited'?"),
        (["fix", "--sample", "3"], "no sample 3"),
        (["fix", "--rule", "Magik"], "Did you mean 'Magic'?"),
    ],
)
def test_diff_says_what_is_wrong_with_its_arguments(study, arguments, message):
    assert message in lintlake("diff", study, *arguments, status=1).stderr
