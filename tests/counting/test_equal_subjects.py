"""Each subject has the baseline's code and findings, saved in a way that fools a naive reading."""

import gzip
import json

import pytest
from manual_sql import assert_vs_follows_from_solutions

from lintlake.study.answers.records import Answer, CodeFile
from lintlake.study.solutions import Solution, SolutionKey
from support import JAVA, checkstyle_xml, lintlake, pmd_text, pmd_xml, rows, write

FOUND = {
    "t1": [("CommentRequired", 1, 1), ("CommentRequired", 2, 5), ("CommentRequired", 2, 5)],
    "t2": [("CloseResource", 3, 5)],
    "t3": [],
    "t4": [("CommentRequired", 1, 1), ("CloseResource", 4, 5)],
    "t11": [("CommentSize", 5, 5)],
    "t12": [],
}
SHARDS = [["t1", "t3"], ["t2", "t4"], ["t11", "t12"]]


def paths(tasks=FOUND, form="code/{}/Solution.java"):
    return {form.format(task): FOUND[task] for task in tasks}


def code(tasks=FOUND):
    return {f"code/{task}/Solution.java": JAVA for task in tasks}


def per_task(tasks, name="reports/{}/pmd.txt"):
    return {name.format(task): pmd_text(paths([task], "/tmp/work/Solution.java")) for task in tasks}


def without(*absent):
    return [task for task in FOUND if task not in absent]


def record(tasks, text=JAVA):
    answer = Answer("", 0, (CodeFile("Solution.java", text),))
    content_hash = Solution(SolutionKey("", "", 0), answer, "folder").content_hash
    return [{"task_id": task, "content_hash": content_hash} for task in tasks]


# By subject: its files, and the tasks that can be compared.
CASES = {
    "windows-paths": (
        code() | {"reports/all.xml": pmd_xml(paths(form="C:\\Users\\Zoë K\\x\\..\\{}\\Solution.java"))},
        6,
    ),
    "gzipped": (code() | {"reports/all.xml.gz": gzip.compress(pmd_xml(paths()).encode())}, 6),
    "flat-files": (
        {f"code/{task}.java": JAVA for task in FOUND}
        | {"reports/all.xml": pmd_xml(paths(form="/x/{}.java"))},
        6,
    ),
    "records-under-another-name": (
        {
            "samples.jsonl": [{"task_id": task, "code": JAVA} for task in FOUND],
            "reports/all.xml": pmd_xml(paths(form="out/{}/src/main/java/Main.java")),
        },
        6,
    ),
    "no-path-matches": (code() | {"reports/all.xml": pmd_xml(paths(form="run/x{}/Solution.java"))}, 0),
    "one-path-mangled": (
        code() | {"reports/all.xml": pmd_xml(paths(without("t1")) | paths(["t1"], "tmp8x/Solution.java"))},
        3,
    ),
    "a-stray-file": (
        code() | {"reports/all.xml": pmd_xml(paths() | {"lib/Helper.java": FOUND["t1"]})},
        6,
    ),
    "tests-beside-the-code": (
        code() | {"reports/all.xml": pmd_xml(paths() | {"code/t3/SolutionTest.java": FOUND["t1"]})},
        6,
    ),
    "whole-study-report": (
        code()
        | {
            "reports/all.xml": pmd_xml(
                paths(form="subjects/whole-study-report/code/{}/Solution.java")
                | {"subjects/reference/code/t3/Solution.java": FOUND["t1"]}
            )
        },
        6,
    ),
    "all-shards": (
        code() | {f"reports/pmd-{n}.xml": pmd_xml(paths(shard)) for n, shard in enumerate(SHARDS, 1)},
        6,
    ),
    "last-shard-missing": (
        code() | {f"reports/pmd-{n}.xml": pmd_xml(paths(shard)) for n, shard in enumerate(SHARDS[:2], 1)},
        3,
    ),
    "middle-shard-missing": (
        code()
        | {"reports/part1.xml": pmd_xml(paths(SHARDS[0])), "reports/part3.xml": pmd_xml(paths(SHARDS[2]))},
        2,
    ),
    "stated-shard-missing": (code() | {"reports/1-of-2.xml": pmd_xml(paths(SHARDS[1]))}, 2),
    "empty-clean-reports": (code() | per_task(FOUND), 6),
    "per-task-report-missing": (code() | per_task(without("t1")), 5),
    "task-named-report-missing": (code() | per_task(without("t1"), "reports/pmd/{}.txt"), 5),
    "orphan-empty-report": (code() | per_task(without("t1")) | {"reports/t99/pmd.txt": ""}, 5),
    "empty-answers": (
        {
            "samples.jsonl": [
                {"task_id": "t1", "response": ""},
                {"task_id": "t2", "response": "I'm sorry, but I can't help with that."},
                {"task_id": "t4", "response": f"```java\n{JAVA}```", "finish_reason": "length"},
                {"task_id": "t11", "code": "// TODO\n"},
                {"task_id": "t3", "code": JAVA},
                {"task_id": "t12", "code": JAVA},
            ],
            "reports/all.xml": pmd_xml({"code/t11/Solution.java": FOUND["t11"]}),
        },
        2,
    ),
    "several-samples": (
        {
            f"code/{task}/sample-{n}/Solution.java": JAVA
            for task in FOUND
            for n in range(3 if task == "t1" else 1)
        }
        | {
            "reports/all.xml": pmd_xml(
                paths(form="{}/sample-0/Solution.java") | {"t1/sample-2/Solution.java": FOUND["t1"]},
                errors=["t1/sample-1/Solution.java"],
            )
        },
        6,
    ),
    "samples-not-told-apart": (
        {
            "samples.jsonl": [{"task_id": task, "code": JAVA} for task in [*FOUND, "t1"]],
            "reports/all.xml": pmd_xml(paths()),
        },
        5,
    ),
    "xml-and-text": (code() | {"reports/run.xml": pmd_xml(paths()), "reports/run.txt": pmd_text(paths())}, 6),
    "unparsable-in-text": (
        code()
        | {
            "code/t1/Solution.java": "int f() { return 1; }",
            "reports/run.txt": pmd_text(paths(without("t1"))),
        },
        5,
    ),
    "code-added-or-changed-later": (
        code()
        | {
            "reports/all.xml": pmd_xml(paths(without("t1")) | {"code/t2/Solution.java": FOUND["t1"]}),
            "reports/all.xml.coverage.json": json.dumps(
                {"solutions": record(without("t1", "t2")) + record(["t2"], "class Old {}")}
            ),
        },
        4,
    ),
    "a-tool-more": (
        code()
        | {
            "reports/all.xml": pmd_xml(paths()),
            "reports/cs.xml": checkstyle_xml({"code/t1/Solution.java": [("MagicNumber", 2, 2)]}),
        },
        6,
    ),
    "a-rule-fewer": (
        code()
        | {
            "reports/all.xml": pmd_xml(
                {p: [f for f in own if f[0] != "CloseResource"] for p, own in paths().items()}
            ),
            "reports/all.xml.coverage.json": json.dumps({"rules": ["CommentRequired", "CommentSize"]}),
        },
        6,
    ),
    "a-configuration-missing-for-one-task": (
        code()
        | {
            f"reports/{task}/{name}.xml": pmd_xml(
                {"Solution.java": [f for f in FOUND[task] if (f[0] == "CloseResource") == (name == "bugs")]}
            )
            for task in FOUND
            for name in ("docs", "bugs")
            if (task, name) != ("t4", "bugs")
        },
        5,
    ),
    "as-a-matrix": (
        {
            "reports/counts.csv": "Task,Comment Required,CloseResource,comment size,Total\n"
            "t1,3,0,0,3\nt2,0,1,0,1\nt3,0,0,0,0\nt4,1,1,0,2\nt11,0,,1,1\nt12,0,0,0,0\n"
        },
        5,
    ),
    "damaged-shard": (
        code()
        | {"reports/s-1.xml": pmd_xml(paths(SHARDS[0])), "reports/s-2.xml": pmd_xml(paths(SHARDS[1]))[:-40]},
        1,
    ),
    "damaged-per-task-report": (
        code()
        | {f"reports/{task}/r.xml": pmd_xml(paths([task]))[: -9 if task == "t1" else None] for task in FOUND},
        5,
    ),
}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    root = tmp_path_factory.mktemp("equal")
    write(root / "subjects/reference", code() | {"reports/all.xml": pmd_xml(paths())})
    for subject, (files, _) in CASES.items():
        write(root / "subjects" / subject, files)
    lintlake("build", root, "--skip-bad")
    return root


@pytest.mark.parametrize("subject", CASES)
def test_the_increase_is_zero_or_the_tasks_are_left_out(study, subject):
    [(n_tasks, n_excluded, vs, baseline_vs)] = rows(
        study,
        """select n_tasks, n_excluded, vs, baseline_vs from smell_rates
           where subject = ? and dimension = 'all' and scope = 'reported'""",
        subject,
    )
    assert (n_tasks, n_excluded) == (CASES[subject][1], len(FOUND) - CASES[subject][1])
    assert vs == baseline_vs
    if n_excluded:
        assert rows(study, "select message from study_notes where subject = ? and kind = 'left out'", subject)


def test_the_baseline_counts_equal_rows_of_one_report(study):
    assert rows(
        study,
        """select vs, increase_rate from smell_rates
           where subject = 'reference' and dimension = 'all' and scope = 'classified'""",
    ) == [(pytest.approx(7 / 6), None)]


def test_an_assumption_is_stated_only_where_one_was_made(study):
    assumed = {
        subject for (subject,) in rows(study, "select subject from study_notes where kind = 'assumed'")
    }
    assert {"reference", "all-shards"} <= assumed
    assert not {"empty-clean-reports", "code-added-or-changed-later", "as-a-matrix"} & assumed


def test_unmatched_findings_are_kept(study):
    assert rows(
        study, "select path, count(*) from unmatched_findings where subject = 'a-stray-file' group by 1"
    ) == [("lib/Helper.java", 3)]


def test_attempts_without_usable_code_keep_their_rows(study):
    assert rows(
        study,
        """select task_id, answer_status, status from fct_solutions join fct_analyses using (subject, task_id)
           where subject = 'empty-answers' and tool = 'pmd' and status != 'analysed' order by 1""",
    ) == [
        ("t1", "empty", "not_run"),
        ("t11", "empty", "not_run"),
        ("t2", "refused", "not_run"),
        ("t4", "truncated", "failed"),
    ]


def test_vs_follows_from_each_solutions_counts(study):
    assert_vs_follows_from_solutions(study)
