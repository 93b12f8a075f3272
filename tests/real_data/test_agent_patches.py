"""Published agents' patches on SWE-bench, against what git, GNU patch and Ruff gave on real checkouts.

A wheel stands in for the repository of each instance whose touched files it holds unchanged.
"""

import csv
import json
import re
import subprocess
import sys
import zipfile

import pytest
from repositories import commit

from support import copy_study, lintlake, rows, write

pytestmark = pytest.mark.real_tools

STATUSES = {"git_apply": "applied", "gnu_patch": "applied_with_fuzz", "fails": "does_not_apply", "": "empty"}
RUFF_RULES = 'target-version = "py311"\n[lint]\nselect = ["E", "W", "F", "B", "C90", "SIM", "RET"]\n'


def expected(data, name):
    with (data / "expected" / name).open(encoding="utf-8", newline="") as table:
        found = list(csv.DictReader(table))
    return [row | {"run": "reference"} if row.get("run") == "gold" else row for row in found]


def wheel_files(release, folder):
    if not folder.exists():
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
        subprocess.run([*download, "--dest", folder, release], check=True)
    prefix = "" if release.startswith("requests") else "src/"
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        return {prefix + name: wheel.read(name) for name in wheel.namelist() if name.endswith(".py")}


@pytest.fixture(scope="module")
def data(shared_data):
    return shared_data / "agent-patches"


@pytest.fixture(scope="module")
def study(data, tmp_path_factory):
    top = tmp_path_factory.mktemp("agents")
    stand_ins = [row for row in expected(data, "release_stand_ins.csv") if not row["files_not_in_wheel"]]
    releases = {row["instance_id"]: row["release"] for row in stand_ins}
    instances = []
    for instance in map(json.loads, (data / "instances.jsonl").read_text(encoding="utf-8").splitlines()):
        if release := releases.get(instance["instance_id"]):
            base = commit(top / "clones" / release, wheel_files(release, top / "wheels" / release))
            instances.append(instance | {"repo": release, "base_commit": base})
    study = top / "study"
    lintlake("init", study, "--from", write(top, {"instances.jsonl": instances}) / "instances.jsonl")
    for run in (data / "runs").iterdir():
        copy_study(run, study / "subjects" / run.name)
    places = "".join(f'"{release}" = "../clones/{release}"\n' for release in set(releases.values()))
    settings = f'[analyze]\ntools = ["ruff"]\nrules.ruff = "ruff.toml"\n[repositories]\n{places}'
    write(study, {"study.toml": settings, "ruff.toml": RUFF_RULES})
    assert re.search(r"results\.json.*line 548", lintlake("run", study, status=1).stderr)
    not_json = study / "subjects/coder-gpt4/results.json"
    not_json.write_text(re.sub(r",(\s*\])", r"\1", not_json.read_text()))
    lintlake("run", study)
    return study


def of_its_tasks(study, table):
    tasks = {task for (task,) in rows(study, "select distinct task_id from fct_patches")}
    assert len(tasks) == 10
    return [row for row in table if row["instance_id"] in tasks]


def test_each_patch_applies_as_it_did_and_has_its_published_verdict(study, data):
    sql = "select subject, task_id, status, is_resolved, n_files, lines_added, lines_deleted from fct_patches"
    found = {row[:2]: row[2:] for row in rows(study, sql)}
    right = {
        (row["run"], row["instance_id"]): (
            "missing" if row["oddities"] == "missing" else STATUSES[row["applies_with"]],
            json.loads(row["resolved"] or "null"),
            *(int(row[name] or 0) for name in ("files", "lines_added", "lines_deleted")),
        )
        for row in of_its_tasks(study, expected(data, "patches.csv"))
    }
    assert {key: found[key] for key in right} == right


def test_each_file_has_its_blobs_and_the_difference_of_its_ruff_counts(study, data):
    sql = (
        "select subject, task_id, file, blob_before, blob_after, n_introduced - n_fixed from fct_patch_files"
    )
    assert {row[:3]: row[3:] for row in rows(study, sql)} == {
        (row["run"], row["instance_id"], row["path"]): (
            row["blob_before"] or None,
            row["blob_after"] or None,
            int(row["ruff_after"] or 0) - int(row["ruff_before"] or 0)
            if row["path"].endswith(".py")
            else None,
        )
        for row in of_its_tasks(study, expected(data, "files.csv"))
    }
