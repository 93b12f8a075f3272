"""A study of patches to a small repository, from predictions to the marts."""

import shutil

import pytest
from patched_study import BRANCHING, CORE
from repositories import git

from support import lintlake, rows, value, write


@pytest.fixture
def study(patched_study):
    return patched_study


def by_task(study, columns, table="fct_patches"):
    return {
        task: rest[0] if len(rest) == 1 else tuple(rest)
        for task, *rest in rows(study, f"select task_id, {columns} from {table} where subject = 'agent'")
    }


def test_every_task_keeps_its_row_and_only_a_patch_that_applied_is_judged(study):
    found = by_task(study, "status, is_resolved, n_introduced, n_fixed")
    assert found == {
        "branch": ("applied", True, 1, 0),
        "adds-only": ("applied", None, 1, 0),
        "replaces": ("applied", None, 1, 1),
        "renames": ("applied", None, 0, 0),
        "breaks": ("applied", None, None, None),
        "renames-and-breaks": ("applied", None, None, None),
        "docs": ("applied", False, 0, 0),
        "hides": ("applied", None, 0, 1),
        "in-go": ("applied", None, None, None),
        "fuzzy": ("applied_with_fuzz", None, 1, 0),
        "stale": ("does_not_apply", False, None, None),
        "empty": ("empty", False, None, None),
        "null": ("empty", False, None, None),
        "missing": ("missing", False, None, None),
        "commit": ("applied", None, 1, 1),
        "errored": ("applied", None, 0, 0),
    }


def test_a_broken_file_is_named_and_counts_against_the_patch(study):
    sql = """select task_id, file, change, unknown_reason from fct_violation_changes
             where subject = 'agent' and contains(task_id, 'breaks') order by all"""
    assert rows(study, sql) == [
        ("breaks", "pkg/core.py", "unknown", "the repair broke pkg/core.py"),
        ("breaks", "pkg/other.py", "introduced", None),
        ("breaks", "pkg/other.py", "persisting", None),
        ("renames-and-breaks", "pkg/core.py", "unknown", "the repair broke pkg/kernel.py"),
    ]
    assert by_task(study, "outcome")["breaks"] == "not judged, broke a file"


def test_a_file_that_only_another_patch_touched_is_not_compared(study):
    sql = "select file, change from fct_violation_changes where subject = 'agent' and task_id = 'adds-only'"
    assert rows(study, sql) == [("pkg/new.py", "introduced")]


def test_files_have_gits_ids_and_a_role(study):
    clone = study.parent / "clone"
    ids = [
        git(clone, "hash-object", write(study.parent, {"f": code}) / "f").strip()
        for code in (CORE, BRANCHING)
    ]
    sql = """select file, status, role, blob_before, blob_after, n_introduced from fct_patch_files
             where subject = 'agent' and task_id = 'branch' and file != 'try_it.py' order by 1"""
    assert rows(study, sql) == [
        ("build/lib/core.py", "added", "generated", None, ids[0], 1),
        ("pkg/core.py", "modified", "source", *ids, 1),
    ]


def test_size_overlap_complexity_and_what_it_hid(study):
    columns = "n_files, lines_added, file_overlap, function_overlap, cyclomatic_change"
    assert by_task(study, columns)["branch"] == (3, 15, 1, 0.5, 1)
    assert by_task(study, "n_suppressions_added, n_tests_deleted, n_tests_skipped")["hides"] == (1, 1, 1)


def test_rates_are_paired_with_the_gold_patch_by_role(study):
    sql = """select role, n_tasks, introduced * n_tasks, baseline_introduced from patch_rates
             where subject = 'agent' and dimension = 'all' and scope = 'reported'
             and role in ('source', 'all')"""
    assert sorted(rows(study, sql)) == [("all", 9, pytest.approx(7), 0), ("source", 9, pytest.approx(5), 0)]
    sql = """select introduced, introduced_per_100_lines from patch_rates
             where subject = 'agent' and scenario = 'resolved' and role = 'source' and scope = 'reported'"""
    assert rows(study, sql) == [(1, 50)]
    assert not rows(study, "from smell_rates")


def test_each_distinct_file_is_stored_and_analysed_once(study):
    sql = """select count(distinct blob), count(distinct (name, blob)) from (
                 select language, unnest([before_file, file]) as name,
                     unnest([blob_before, blob_after]) as blob
                 from fct_patch_files) where blob is not null and language = 'python'"""
    [(blobs, named_blobs)] = rows(study, sql)
    assert (
        len([path for path in (study / "applied/files").rglob("*") if path.is_file()]) == blobs + 1
    )  # and Go's
    assert len(list(study.glob(".lintlake/analysed/*/*"))) == named_blobs


def test_it_builds_and_runs_again_without_the_repository(study, tmp_path):
    copy = shutil.copytree(
        study, tmp_path / "study", ignore=shutil.ignore_patterns("warehouse.*", ".lintlake")
    )
    assert "with git: 0 done" in lintlake("run", copy).stdout
    assert rows(copy, "from fct_patches order by all") == rows(study, "from fct_patches order by all")
    assert "elsewhere" in value(
        copy, "select message from study_notes where contains(message, 'does not list')"
    )
