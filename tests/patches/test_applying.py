"""Applying and analysing patches changes no clone, writes nowhere else, and runs nothing of theirs."""

import os

import pytest
from repositories import commit, diff, git

from lintlake.runners import experiment
from lintlake.runners.patches import applying
from lintlake.runners.records import read_back
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import LintlakeError
from support import write

EDIT = {"pkg/a.py": "x = 2\n"}


@pytest.fixture
def clone(tmp_path):
    commit(
        tmp_path / "clone", {"pkg/a.py": "x = 1\n", "pkg/__init__.py": "", "pkg/two words é.py": "y = 1\n"}
    )
    return tmp_path / "clone"


def study_of(clone, patches, place="../clone", base="HEAD", settings=""):
    base = git(clone, "rev-parse", "HEAD").strip() if base == "HEAD" else base
    files = {
        "study.toml": f'[repositories]\n"o/r" = "{place}"\n{settings}',
        "tasks.jsonl": [{"task_id": task, "repo": "o/r", "base_commit": base} for task in patches],
    }
    return write(
        clone.parent / "study", files | {f"subjects/a/{task}.patch": text for task, text in patches.items()}
    )


def applied(study):
    applying.perform(Workspace(study))
    return {patch.task_id: outcome for patch, outcome in Workspace(study).patches.items()}


def state(folder):
    return {path: (path.lstat().st_mtime_ns, path.lstat().st_size) for path in folder.rglob("*")}


def test_the_clone_is_unchanged_and_nothing_that_it_names_is_run(clone, tmp_path):
    trap = f"touch {tmp_path}/ran"
    hijack = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    theirs = {
        ".gitattributes": "* filter=f diff=d\n",
        ".pylintrc": f"[MAIN]\ninit-hook={hijack}",
        **dict.fromkeys(
            ("isort.py", "sitecustomize.py", "colorama.py", "difflib.py", "fractions.py"), hijack
        ),
    }
    commit(clone, theirs)
    patch = diff(clone, {"pkg/a.py": "import os\nfrom pkg import absent\nos.pth\n"})
    for key in ("filter.f.smudge", "filter.f.clean", "diff.d.textconv", "diff.external", "core.fsmonitor"):
        git(clone, "config", key, trap)
    write(clone, {".git/hooks/post-checkout": f"#!/bin/sh\n{trap}\n"})
    (clone / ".git/hooks/post-checkout").chmod(0o755)
    settings = '[analyze]\ntools = ["pylint"]\nrules.pylint = "pylintrc"\n'
    study, before = (
        write(study_of(clone, {"t": patch}, settings=settings), {"pylintrc": "[MAIN]\n"}),
        state(clone),
    )
    list(experiment.perform(Workspace(study)))
    assert state(clone) == before
    assert not (tmp_path / "ran").exists()
    # Pylint knows that `pkg` lacks the name only if it was given the rest of the project.
    assert "no-name-in-module" in (study / "subjects/a/reports/t/sample-0/lintlake-pylint.json").read_text()


def test_a_patch_that_also_moves_a_submodule_applies_as_in_a_checkout(clone):
    (clone / "vendor").mkdir()
    git(clone, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},vendor")
    commit(clone, {})
    git(clone, "update-index", "--cacheinfo", f"160000,{'2' * 40},vendor")
    patch = diff(clone, EDIT)
    assert "+Subproject commit" in patch
    outcome = applied(study_of(clone, {"t": patch}))["t"]
    assert (outcome.status, [file.name for file in outcome.files]) == ("applied", ["pkg/a.py"])


def test_a_file_that_cannot_be_read_fails_alone_also_in_a_checkout(clone):
    patch = diff(clone, {"pkg/a.py": "import os\n", "tmp.py": b"\0\xff\0" * 9})
    study = study_of(clone, {"t": patch}, settings='[analyze]\ntools = ["pylint"]\n')
    list(experiment.perform(Workspace(study)))
    [report] = read_back((study / "subjects/a/reports/t/sample-0/lintlake-pylint.json").read_text())
    assert [one.path.rpartition("/")[2] for one in report.failures] == ["tmp.py"]
    assert "W0611" in {one.rule for one in report.findings}


def test_a_file_that_replaces_a_link_is_new_and_one_that_becomes_a_link_is_gone(clone):
    (clone / "pkg/b.py").symlink_to("a.py")
    commit(clone, {})
    for name in ("a.py", "b.py"):
        (clone / "pkg" / name).unlink()
    (clone / "pkg/a.py").symlink_to("b.py")
    files = applied(study_of(clone, {"t": diff(clone, {"pkg/b.py": "import os\n"})}))["t"].files
    assert [(one.before_file, one.after_file, one.is_stored) for one in files] == [
        ("pkg/a.py", None, True),
        (None, "pkg/b.py", True),
    ]


def test_a_patch_cannot_write_outside_its_folder(clone, tmp_path):
    outside = write(tmp_path / "outside", {"kept.py": "x = 1\n"})
    (clone / "link").symlink_to(outside)
    commit(clone, {})

    def adding(path, text="x = 2\n", mode="100644"):
        header = f"diff --git a/{path} b/{path}\nnew file mode {mode}\n--- /dev/null\n+++ b/{path}\n"
        return f"{header}@@ -0,0 +1 @@\n+{text}"

    link = adding("l", f"{outside}\n\\ No newline at end of file\n", "120000")
    patches = {
        "up": adding(f"{'../' * 20}{outside}/new.py"),
        "through-a-link": adding("link/new.py"),
        "its-own-link": link + adding("l/new.py"),
        "ed": f"--- a/pkg/a.py\n+++ b/pkg/a.py\n1c\nx\n.\nw {outside}/new.py\n",
    }
    before = state(outside)
    outcomes = applied(study_of(clone, patches))
    assert state(outside) == before
    assert {task: one.status for task, one in outcomes.items()} == dict.fromkeys(patches, "does_not_apply")


def test_odd_files_are_applied_as_git_would(clone):
    patches = {
        "spaces": diff(clone, {"pkg/two words é.py": "y = 2\n"}),
        "binary": diff(clone, {"pkg/data.py": b"\0\1\2"}),
        "plain": "--- old/pkg/a.py\t2026-01-01\n+++ new/pkg/a.py\t2026-01-02\n@@ -1 +1 @@\n-x = 1\n+x = 2\n",
        "prose": "I could not fix it.\n",
    }
    outcomes = applied(study_of(clone, patches))
    assert {task: (one.status, *(file.name for file in one.files)) for task, one in outcomes.items()} == {
        "spaces": ("applied", "pkg/two words é.py"),
        "binary": ("applied", "pkg/data.py"),
        "plain": ("applied", "pkg/a.py"),
        "prose": ("does_not_apply",),
    }
    assert "not text" in outcomes["binary"].files[0].why_not_stored


def test_a_url_is_cloned_into_the_cache_and_fetched_again_for_a_new_commit(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("LINTLAKE_TOOLS", str(tmp_path / "cache"))
    for _ in range(2):
        commit(clone, {})
        assert applied(study_of(clone, {"t": diff(clone, EDIT)}, clone.as_uri()))["t"].status == "applied"
    assert len(list((tmp_path / "cache").glob("repositories/*.git"))) == 1


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"place": "../absent"}, r"no such repository.*\[repositories\]"),
        ({"place": "../clone/pkg"}, "a folder within a repository"),
        ({"base": "0" * 40}, "has no commit.*git fetch"),
    ],
)
def test_what_is_missing_is_named_with_its_mend(clone, options, said):
    with pytest.raises(LintlakeError, match=said):
        applied(study_of(clone, {"t": diff(clone, EDIT)}, **options))


def test_without_git_the_error_says_so(clone, monkeypatch):
    study = study_of(clone, {"t": diff(clone, EDIT)})
    monkeypatch.setenv("PATH", os.devnull)
    with pytest.raises(LintlakeError, match="Install git"):
        applied(study)
