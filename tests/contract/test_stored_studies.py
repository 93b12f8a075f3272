"""What users stored with a release opens, whole, in this one. `store_study.py` made each archive."""

import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from running import snapshot

from lintlake.cli.outline import outline_of
from lintlake.cli.records import records
from lintlake.cli.saved_queries import saved_queries
from lintlake.ingest.meta import FORMAT_VERSION
from lintlake.warehouse.querying import reading_marts, run_query
from support import CHECKOUT, lintlake, rows, value

# Each of these was right in the release, so it must read the same afterwards.
KEPT = [
    "from my_notes",
    "from mine.noted",
    "from my_model",
    "select subject, task_id, sample, compiles, is_correct, content_hash, input_tokens from fct_solutions",
    "select subject, task_id, rule, start_line from fct_violations",
    "select task_id, rule, start_line, is_in_prompt from fct_violations where subject = 'reference'",
    "select subject, task_id, tool, status, evidence from fct_analyses",
    "select subject, task_id, test_name, outcome from fct_tests",
    "select subject, task_id, rule, change from fct_violation_changes where rule = 'F401'",
]


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*.tar.xz")), ids=lambda path: path.name)
def stored(request, tmp_path):
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "study"


def contents(study):
    found = {query: rows(study, f"from ({query}) order by all") for query in KEPT}
    assert all(found.values())
    return found


def what_the_headline_counts(study):
    with reading_marts(study / "warehouse.duckdb") as connection:
        answer = records(
            connection, saved_queries(study)["smells_overall"].sql.replace("$scope", "'classified'")
        )
        [baseline] = [row for row in answer if row["subject"] == "reference"]
        assert baseline["counted_tools"] and baseline["share_of_findings"]
        return baseline["counted_tools"], baseline["share_of_findings"], outline_of(connection).rules


def format_version(study):
    return int(value(study, "select value from raw.meta where key = 'format_version'"))


def test_it_answers_as_it_is_and_stays_unchanged(stored, tmp_path):
    before = snapshot(stored)
    assert "naïve" in lintlake("query", stored, "my_question").stdout
    with reading_marts(stored / "warehouse.duckdb") as connection:
        for name in json.loads(Path(__file__).with_name("1043459.json").read_bytes())["questions"]:
            query = saved_queries(stored)[name]
            assert run_query(connection, query.sql, dict.fromkeys(query.parameters()) | query.defaults)
    for newer in ("patch_summary", "costs"):
        assert "run `lintlake build`" in lintlake("query", stored, newer, status=1).stderr
    assert "F401" in lintlake("diff", stored, "tidied").stdout
    lintlake("doctor", stored)
    lintlake("export", stored, "--out", tmp_path / "tables")
    lintlake("report", stored, "--out", tmp_path / "report.html")
    lintlake("paper", stored, "--out", tmp_path / "paper")
    assert (tmp_path / "tables" / "my_model.csv").is_file()
    assert snapshot(stored) == before


def test_a_rebuild_keeps_all_of_it_and_nothing_is_paid_for_again(stored):
    before, files, counted = contents(stored), snapshot(stored), what_the_headline_counts(stored)
    lintlake("build", stored, "--force")
    assert what_the_headline_counts(stored) == counted
    assert (contents(stored), format_version(stored)) == (before, FORMAT_VERSION)
    changed = {name for name, data in files.items() if (stored / name).read_bytes() != data}
    assert changed == {"warehouse.duckdb"}

    for sample in stored.glob("subjects/asked/samples/*"):
        sample.unlink()
    lintlake("generate", stored)  # its server is long gone
    assert len(list(stored.glob("subjects/asked/samples/*"))) == 2


def test_plain_dbt_refreshes_it_without_an_ingest(stored, tmp_path):
    before = contents(stored)
    arguments = ["--exclude-resource-type", "unit_test", "--target-path", tmp_path, "--log-path", tmp_path]
    done = subprocess.run(
        [Path(sys.executable).with_name("dbt"), "build", *arguments],
        cwd=CHECKOUT / "dbt_project",
        env=os.environ | {"LINTLAKE_DB": str(stored / "warehouse.duckdb")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout
    assert (contents(stored), format_version(stored)) == (before, FORMAT_VERSION)
    assert value(stored, "select comment from duckdb_tables() where table_name = 'smell_rates'")
    lintlake("export", stored, "my_model")
