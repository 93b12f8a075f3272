"""`lintlake.connect`, `lintlake.query` and a study's own saved questions."""

import json
import re
import shutil
import subprocess
import sys
import tempfile

import duckdb
import nbformat
import pytest
from nbclient import NotebookClient

from lintlake import connect, query, questions
from lintlake.ingest.frames import pl
from lintlake.study.errors import LintlakeError
from lintlake.warehouse.swap import build_lock, work_folder
from support import CHECKOUT, lintlake, value, write

PMD_FINDINGS = "select count(*) from fct_violations where subject = 'generator-a' and tool = 'pmd'"
MANUAL = (CHECKOUT / "docs" / "notebooks.md").read_text(encoding="utf-8")


def count(connection):
    return connection.execute(PMD_FINDINGS).fetchone()[0]


def test_importing_lintlake_loads_no_library():
    check = "import sys, lintlake; assert not {'duckdb', 'polars', 'typer', 'pydantic'} & set(sys.modules)"
    subprocess.run([sys.executable, "-P", "-c", check], check=True)


def test_a_connection_reads_and_cannot_write_and_leaves_no_file(demo, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with connect(str(demo)) as connection:
        assert type(connection) is duckdb.DuckDBPyConnection
        assert not list(tmp_path.iterdir())
        assert connection.cursor().sql("select count(*) from fct_solutions").fetchall() == [(120,)]
        chosen = pl.DataFrame({"subject": ["reference"]})  # noqa: F841  (DuckDB finds it by name)
        assert len(connection.sql("from fct_solutions join chosen using (subject)")) == 30
        with pytest.raises(duckdb.Error, match="read-only"):
            connection.execute("delete from fct_solutions")


def test_a_connection_stays_open_through_a_build_and_the_next_has_the_new_numbers(own_demo):
    write(own_demo, {"queries/mine.sql": PMD_FINDINGS})
    first = connect(own_demo)
    before = query(own_demo, "mine").item()
    assert before > 0
    (own_demo / "subjects/generator-a/reports/pmd.xml").unlink()
    lintlake("ingest", own_demo)
    for ask in (lambda: connect(own_demo), lambda: query(own_demo, "mine")):
        with pytest.raises(LintlakeError, match=r"stale.*Run `lintlake build`"):
            ask()
    with pytest.warns(UserWarning, match="stale"):
        assert count(connect(own_demo, allow_stale=True)) == before
    lintlake("build", own_demo)
    assert (count(connect(own_demo)), query(own_demo, "mine").item(), count(first)) == (0, 0, before)


def test_it_goes_with_a_connection_of_the_users_own_and_reads_what_a_dead_one_left(own_demo):
    writer = "import duckdb, os, sys; c = duckdb.connect(sys.argv[1]); c.execute(sys.argv[2]); os._exit(0)"
    warehouse = own_demo / "warehouse.duckdb"
    statements = "create table late as select 7; create view seen as from warehouse.main.late"
    subprocess.run([sys.executable, "-c", writer, warehouse, statements], check=True)
    with duckdb.connect(warehouse, read_only=True):
        assert connect(own_demo).sql("from seen").fetchall() == [(7,)]


def test_a_build_under_way_is_told_from_one_that_was_killed(own_demo):
    warehouse = own_demo / "warehouse.duckdb"
    (work_folder(warehouse) / "build-copy").mkdir()
    with build_lock(warehouse), pytest.raises(LintlakeError, match="a build is under way"):
        connect(own_demo)
    assert count(connect(own_demo)) > 0


def test_mistakes_are_named(demo, tmp_path):
    mistakes = {
        "there is no such study": lambda: connect(tmp_path / "absent"),
        "no warehouse yet. Run `lintlake build`": lambda: connect(tmp_path),
        "Did you mean 'smells_overall'": lambda: query(demo, "smell_overall"),
        "Did you mean 'dimension'": lambda: query(demo, "smells_by_scenario", dimesion="topic"),
        "Add rule=VALUE to the call": lambda: query(demo, "rule_examples"),
    }
    for message, call in mistakes.items():
        with pytest.raises(LintlakeError, match=message):
            call()
    assert not list(tmp_path.iterdir())


def test_a_frame_has_what_the_command_prints(demo):
    printed = lintlake("query", demo, "smells_by_scenario", "-p", "scope=reported", "-f", "json").stdout
    assert query(demo, "smells_by_scenario", scope="reported").to_dicts() == json.loads(printed) != []


def test_a_studys_own_questions(own_demo):
    files = {
        "sized.sql": "-- How long?\n-- $least = 0\nselect sum(loc) n from fct_solutions where loc >= $least",
        "named.sql": "select subject from dim_subjects where subject in $name",
        "huge.sql": "select (2 ** 70)::hugeint as n",
        "top_rules.sql": "select 'mine' as whose",
        "dim_rules.sql": "select 'mine' as whose",
        "writes.sql": f"copy dim_rules to '{own_demo}/written.csv'",
        "unclosed.sql": "select 'a",
        "binary.sql": b"\x00\xff\x00\x01",
        "._sized.sql": b"\x00",
    }
    write(own_demo / "queries", files)
    frame = query(own_demo, "sized", least=20)
    assert frame.schema == {"n": pl.Int64}
    assert frame.item() == value(own_demo, "select sum(loc) from fct_solutions where loc >= 20")
    assert query(own_demo, "huge").item() == 2**70
    assert (
        query(own_demo / "warehouse.duckdb", "named", name=["reference", "' or true"]).item() == "reference"
    )
    listed = {name: rest for name, *rest in questions(own_demo).rows()}
    assert listed["sized"] == ["How long?", "least"]
    assert listed["unclosed"][0].startswith("Cannot be used")
    assert "._sized" not in listed

    assert "unclosed.sql: it is not SQL" in lintlake("query", own_demo, "unclosed", status=1).stderr
    for command in ("query", "export"):
        assert "nothing that writes" in lintlake(command, own_demo, "writes", status=1).stderr
    with pytest.raises(LintlakeError, match="nothing that writes"):
        query(own_demo, "writes")
    assert not (own_demo / "written.csv").exists()
    said = lintlake("export", own_demo, "top_rules.sql", "dim_rules").stderr
    assert "stands in for lintlake's own" in said
    assert "For your question, export dim_rules.sql" in said
    assert (own_demo / "exports/top_rules.csv").read_text(encoding="utf-8-sig").split() == ["whose", "mine"]


def test_the_example_notebook_runs_and_shows_errors_without_a_traceback(demo, tmp_path):
    (tmp_path / "lintlake-demo").symlink_to(demo)
    notebook = nbformat.read(CHECKOUT / "examples" / "first_look.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    notebook.cells += [
        nbformat.v4.new_code_cell(code) for code in re.findall(r"(?s)```python\n(.*?)```", MANUAL)
    ]
    mistake = nbformat.v4.new_code_cell("lintlake.connect('.')", metadata={"tags": ["raises-exception"]})
    notebook.cells.append(mistake)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in data for data in shown)
    assert any("generator-a" in data.get("text/html", "") for data in shown)
    [line] = mistake.outputs[0].traceback
    assert "there is no warehouse yet" in line


@pytest.mark.real_tools
def test_the_manuals_r_reads_the_warehouse(demo, tmp_path):
    has_r = shutil.which("Rscript") and not subprocess.call(["Rscript", "-e", "library(duckdb)"])
    if not has_r:
        pytest.skip("it needs R with the package duckdb, which CI does not install")
    (tmp_path / "lintlake-demo").symlink_to(demo)
    [code] = re.findall(r"(?s)```r\n(.*?)```", MANUAL)
    write(tmp_path, {"example.R": code})
    assert "generator-a" in subprocess.check_output(["Rscript", "example.R"], cwd=tmp_path, text=True)
