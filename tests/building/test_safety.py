"""Whatever happens to a build, the last good warehouse opens and answers as before."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import duckdb
import psutil
import pytest

from support import LINTLAKE, assert_ends, copy_study, lintlake, rows, value, write

REPORTS = "subjects/generator-a/reports"
PMD_FINDINGS = "select count(*) from fct_violations where subject = 'generator-a' and tool = 'pmd'"
# The real command, which signals itself as it reaches a function.
SIGNALLED_AT = """
import os, pkgutil, sys, time
from lintlake.cli.main import run
number, place = int(sys.argv.pop(1)), sys.argv.pop(1)
owner, _, name = place.rpartition(".")
setattr(pkgutil.resolve_name(owner), name, lambda *_, **__: (os.kill(os.getpid(), number), time.sleep(60)))
run()
"""
WAITING_MODEL = """
import pathlib, time
def model(dbt, session):
    reports = dbt.ref("dim_reports")
    pathlib.Path({mark!r}).touch()
    time.sleep(600)
    return reports
"""


def contents(study, schemas=("main", "raw")):
    """Every row of every table."""
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as connection:
        names = connection.execute(
            "select schema_name || '.' || table_name from duckdb_tables() where schema_name in ?", [schemas]
        ).fetchall()
        return {name: sorted(map(repr, connection.execute(f"from {name}").fetchall())) for (name,) in names}


@pytest.fixture
def changed(own_demo):
    """A built study with a table of the user's, which has since lost a report."""
    with duckdb.connect(own_demo / "warehouse.duckdb") as connection:
        connection.execute("create table my_notes as select 'mine' as note")
    (own_demo / REPORTS / "pmd.xml").unlink()
    return own_demo


@contextmanager
def left_as_it_was(study):
    before = contents(study)
    assert before["main.smell_rates"]
    yield
    assert contents(study) == before


def signalled(number, place, *arguments):
    command = [sys.executable, "-P", "-c", SIGNALLED_AT, str(int(number)), place, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, preexec_fn=heed_ctrl_c)


def heed_ctrl_c():
    """A test run in the background inherits a shell's order to ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def build_within_dbt(study):
    """Yields a build whose dbt has replaced some marts, and is still running."""
    mark = study.parent / "reached"
    write(study, {"models/waiting.py": WAITING_MODEL.format(mark=str(mark))})
    options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True, "preexec_fn": heed_ctrl_c}
    with subprocess.Popen([*LINTLAKE, "build", study], **options) as build:
        try:
            while not mark.exists():
                assert build.poll() is None, build.stderr.read()
                time.sleep(0.1)
            yield build
        finally:
            with suppress(ProcessLookupError):
                os.killpg(build.pid, signal.SIGKILL)
    (study / "models/waiting.py").unlink()


@pytest.mark.parametrize(
    ("command", "place", "number"),
    [
        ("build", "shutil.copymode", signal.SIGKILL),
        ("build", "lintlake.ingest.pipeline.link_reports", signal.SIGKILL),
        ("ingest", "lintlake.ingest.pipeline.load_reports", signal.SIGKILL),
        ("ingest", "lintlake.ingest.pipeline.write_meta", signal.SIGKILL),
        ("ingest", "lintlake.ingest.pipeline.link_reports", signal.SIGINT),
    ],
)
def test_a_kill_or_ctrl_c_before_dbt(changed, command, place, number):
    with left_as_it_was(changed):
        done = signalled(number, place, command, changed)
    assert done.returncode == (-number if number == signal.SIGKILL else 130)
    assert "Traceback" not in done.stderr


def test_ctrl_c_during_dbt_while_readers_go_on_and_a_second_build_is_told_to_wait(changed):
    before = value(changed, PMD_FINDINGS)
    with left_as_it_was(changed), build_within_dbt(changed) as build:
        for command in ("build", "ingest"):
            assert "another lintlake build is already running" in lintlake(command, changed, status=1).stderr
        assert lintlake("sql", changed, PMD_FINDINGS, "--format", "csv").stdout.split()[-1] == str(before)
        os.killpg(build.pid, signal.SIGINT)
        assert "Traceback" not in build.communicate(timeout=120)[1]
        assert build.returncode == 130
    assert not list(changed.glob(".lintlake/*/build-*"))


def test_after_kills_during_dbt_and_before_the_swap_a_build_keeps_the_users_tables(changed):
    with left_as_it_was(changed), build_within_dbt(changed) as build:
        [dbt] = psutil.Process(build.pid).children()
        build.kill()
        assert_ends(dbt)
    with left_as_it_was(changed):
        assert signalled(signal.SIGKILL, "pathlib.Path.replace", "build", changed).returncode < 0

    # A notebook that dies leaves its last table in the log alone.
    notebook = "import duckdb, os, sys; c = duckdb.connect(sys.argv[1]); c.execute(sys.argv[2]); os._exit(0)"
    statements = "create schema my; create table my.late as select 7; create view my.seen as from my_notes"
    subprocess.run([sys.executable, "-c", notebook, changed / "warehouse.duckdb", statements], check=True)
    assert (changed / "warehouse.duckdb.wal").exists()
    assert value(changed, PMD_FINDINGS) > 0
    lintlake("build", changed)
    assert value(changed, PMD_FINDINGS) == 0
    assert rows(changed, "from my.seen, my.late") == [("mine", 7)]
    assert not list(changed.glob(".lintlake/*/build-*"))


def test_a_failed_dbt_test(changed):
    lintlake("ingest", changed)
    with duckdb.connect(changed / "warehouse.duckdb") as connection:
        connection.execute("create table raw.twice as from raw.subjects union all from raw.subjects")
        connection.execute("drop table raw.subjects; alter table raw.twice rename to subjects")
    with left_as_it_was(changed):
        said = lintlake("build", changed, status=1).stderr
    assert "Failure in" in said
    assert "the warehouse is as it was" in said


@pytest.mark.parametrize(("command", "room"), [("build", 0.5), ("build", 1.2), ("ingest", 0.001)])
def test_a_full_disk(changed, command, room):
    """No file may grow past `room` times the warehouse's size."""
    limit = int((changed / "warehouse.duckdb").stat().st_size * room)

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    with left_as_it_was(changed):
        said = lintlake(command, changed, status=1, preexec_fn=fill_disk).stderr
    assert "as it was" in said
    assert "File too large" in said
    assert not list(changed.glob(".lintlake/*/build-*"))


@pytest.mark.parametrize(("command", "read_only"), [("build", True), ("build", False), ("ingest", True)])
def test_a_program_that_holds_the_file_is_named(changed, command, read_only):
    with left_as_it_was(changed), duckdb.connect(changed / "warehouse.duckdb", read_only=read_only):
        said = lintlake(command, changed, status=1).stderr
    assert f"another program (process {os.getpid()}) has it open" in said


def test_a_newer_format_is_refused(changed):
    with duckdb.connect(changed / "warehouse.duckdb") as connection:
        connection.execute("update raw.meta set value = '99' where key = 'format_version'")
    with left_as_it_was(changed):
        for command, *rest in (["build"], ["ingest"], ["export"], ["sql", "select 1"], ["dbt", "build"]):
            assert "format version 99" in lintlake(command, changed, *rest, status=1).stderr


def test_a_bad_report_stops_the_build_until_it_is_skipped_and_recorded(changed):
    report = changed / REPORTS / "checkstyle.xml"
    report.write_bytes(report.read_bytes()[:5000])
    with left_as_it_was(changed):
        for command in ("build", "ingest"):
            assert "checkstyle.xml: it is cut off" in lintlake(command, changed, status=1).stderr
    assert f"skipped {REPORTS}/checkstyle.xml" in lintlake("ingest", changed, "--skip-bad").stdout
    covered = """select distinct status from raw.coverage join raw.solutions using (solution_id)
                 where subject = 'generator-a' and tool = 'checkstyle'"""
    assert rows(changed, covered) == [("not_run",)]
    lintlake("ingest", changed, status=1)


def test_an_incremental_ingest_equals_a_fresh_one(changed, tmp_path):
    report, subjects = changed / REPORTS / "checkstyle.xml", changed / "subjects"
    report.write_text(report.read_text(encoding="utf-8").replace("MagicNumber", "NeedBraces"), "utf-8")
    lintlake("ingest", changed)
    shutil.copytree(subjects / "generator-b", subjects / "added")
    (subjects / "generator-b/reports/pmd.xml").rename(subjects / "generator-b/reports/moved.xml")
    shutil.rmtree(subjects / "reference/code/array-sum")
    lintlake("ingest", changed)
    write(subjects, {"reference/code/greeting/Greeting.java": "class Greeting {}"})
    lintlake("ingest", changed)
    assert "Nothing had changed" in lintlake("ingest", changed).stdout

    fresh = copy_study(changed, tmp_path / "fresh")
    (fresh / "warehouse.duckdb").unlink()
    lintlake("ingest", fresh)
    ours, theirs = contents(changed, ["raw"]), contents(fresh, ["raw"])
    assert {name for name in theirs if ours[name] != theirs[name]} <= {"raw.meta"}
    assert theirs["raw.findings"]
