"""A build's memory and its processes."""

import os
import subprocess
import sys

import duckdb
import psutil
import pytest
from jinja2 import Template

from lintlake.ingest.buffers import drop_buffers
from lintlake.warehouse.batching import build_in_batches
from lintlake.warehouse.memory import release_memory
from support import CHECKOUT, assert_ends, copy_study, derived_tables, lintlake, value

BATCH_OF = (CHECKOUT / "dbt_project" / "macros" / "batches.sql").read_text(encoding="utf-8")
BATCH_OF_SOLUTIONS = Template(BATCH_OF).module.batch_of("raw.solutions")
HELD = "select sum(memory_usage_bytes) from duckdb_memory()"
LIMIT = "select current_setting('memory_limit')"
# As a build starts the program that runs its models, and that its workers. All then fall silent.
BUILD = """
import subprocess, sys
from lintlake.warehouse.dbt_runner import python_command
subprocess.run(python_command(sys.argv[1], []))
"""
MODELS = """import time
from lintlake.warehouse.steps.workers import worker_pool
pool = worker_pool(1)
print(pool.submit(abs, -7).result(), flush=True)
pool.submit(time.sleep, 600).result()
"""


@pytest.fixture
def tasks():
    """Tasks a to d have 3, 3, 9 and 1 findings. The first and the last task have none."""
    with duckdb.connect() as connection:
        connection.execute(
            """create schema raw;
               create table raw.solutions as
                   select unnest(['0', 'a', 'b', 'c', 'd', 'é']) as task_id, unnest(range(6)) as solution_id;
               create table raw.location_links as
                   select 1 as report_id, solution_id as location_id, solution_id from raw.solutions;
               create table raw.findings as
                   select 1 as report_id, unnest([1, 1, 1, 2, 2, 2, 4] || repeat([3], 9)) as location_id;
               create table raw.matrix_rows (task_id varchar, counts integer[])"""
        )
        yield connection


@pytest.mark.parametrize(
    ("size", "batches"),
    [("1", ["0a", "b", "c", "dé"]), ("6", ["0ab", "c", "dé"]), ("16", ["0abcdé"])],
)
def test_each_task_is_in_one_batch(tasks, monkeypatch, size, batches):
    monkeypatch.setenv("LINTLAKE_BATCH", size)
    query = f"select string_agg(task_id, '' order by task_id) from {BATCH_OF_SOLUTIONS}"
    build_in_batches(tasks, "seen", query)
    assert [batch for (batch,) in tasks.execute("from seen").fetchall()] == batches
    assert tasks.execute(query).fetchall() == [("0abcdé",)]


def test_a_failed_batch_leaves_the_table_as_it_was(tasks, monkeypatch):
    monkeypatch.setenv("LINTLAKE_BATCH", "1")
    tasks.execute("create table seen as select 'old'")
    query = f"select if(task_id = 'c', error('no c'), task_id) from {BATCH_OF_SOLUTIONS}"
    with pytest.raises(duckdb.Error, match="no c"):
        build_in_batches(tasks, "seen", query)
    assert tasks.execute("from seen").fetchall() == [("old",)]


@pytest.mark.parametrize("size", ["0", "-1", "1e6"])
def test_a_wrong_batch_size_is_named(tasks, monkeypatch, size):
    monkeypatch.setenv("LINTLAKE_BATCH", size)
    with pytest.raises(ValueError, match=f"LINTLAKE_BATCH is '{size}'"):
        build_in_batches(tasks, "seen", "select 1")


def test_patches_in_batches_give_the_same_tables(patch_demo, tmp_path, monkeypatch):
    """test_rebuilding.py does the same for a repair, by both routes."""
    study = copy_study(patch_demo, tmp_path / "study")
    monkeypatch.setenv("LINTLAKE_BATCH", str(value(study, "select count(*) // 3 from raw.findings")))
    lintlake("build", study, "--force")
    assert derived_tables(study) == derived_tables(patch_demo)


def test_memory_is_released_and_a_users_limit_stays(tmp_path, monkeypatch):
    with duckdb.connect(tmp_path / "large.duckdb") as connection:
        [usual] = connection.execute(LIMIT).fetchone()
        connection.execute("create schema raw; create table raw.findings as from range(600000)")
        fill = "create or replace temp table held as from range(30_000_000)"
        connection.execute(fill)
        assert connection.execute(HELD).fetchone()[0] > 2e8
        drop_buffers(connection)
        assert connection.execute(HELD).fetchone()[0] <= 1e8
        assert connection.execute(LIMIT).fetchone() == (usual,)
        monkeypatch.setenv("LINTLAKE_MEMORY", "1GiB")
        connection.execute(fill)
        release_memory(connection)
        assert connection.execute(HELD).fetchone()[0] <= 1e8
        assert connection.execute(LIMIT).fetchone() == ("1.0 GiB",)


def test_a_users_limit_is_kept_and_named(own_demo):
    done = lintlake("build", own_demo, "--force", status=1, env=os.environ | {"LINTLAKE_MEMORY": "2MB"})
    assert "Out of Memory Error" in done.stderr
    assert "Raise LINTLAKE_MEMORY" in done.stderr


def test_the_models_and_their_workers_end_with_a_killed_build():
    with subprocess.Popen([sys.executable, "-P", "-c", BUILD, MODELS], stdout=subprocess.PIPE) as build:
        assert build.stdout.readline().strip() == b"7"
        started = psutil.Process(build.pid).children(recursive=True)
        build.kill()
    assert len(started) >= 2
    for process in started:
        assert_ends(process)
