"""Builds every table of the dbt project: ours from what dbt compiled, and a study's own through dbt."""

import json
import sys
from pathlib import Path

from duckdb import DuckDBPyConnection

from lintlake.ingest.meta import read_meta, write_meta
from lintlake.warehouse.compiling import compiled_steps
from lintlake.warehouse.database import opened, quoted
from lintlake.warehouse.dbt_project import lay_out_project
from lintlake.warehouse.dbt_runner import DbtError, python_command, run_dbt_quietly, run_quietly
from lintlake.warehouse.own_project import OwnProject
from lintlake.warehouse.swap import work_folder


def build_marts(warehouse: Path, copy: Path) -> None:
    steps, log = copy.with_name("compiled.json"), work_folder(warehouse) / "build.log"
    steps.write_text(compiled_steps(), encoding="utf-8")
    command = python_command("from lintlake.warehouse.executing import main; main()", [str(steps), str(copy)])
    run_quietly("Building marts", command, {}, log)


def build_own_tables(warehouse: Path, copy: Path, own: OwnProject) -> str | None:
    """Call it after `build_marts`. Returns what went wrong, if anything: the marts are good either way."""
    for note in own.notes:
        print(note, file=sys.stderr)
    if not own.selectors:
        return None
    # At a syntax error, dbt stops before its hooks have run. All are then stale, and none may go.
    with opened(copy, read_only=False) as connection:
        meta = read_meta(connection)
        others = set(json.loads(meta["tables"])) - set(json.loads(meta["model_tables"]))
        write_meta(connection, stale_tables=json.dumps(sorted(others)))
        forget_model_tables(connection)
    project = lay_out_project(work_folder(warehouse), own.places)
    # Unit tests check logic, not the study, so they stay out.
    arguments = ["build", "--select", *own.selectors, "--exclude-resource-type", "unit_test"]
    try:
        run_dbt_quietly("Building the study's models", project, copy, [*arguments, "--no-write-json"])
    except DbtError as error:
        return own.explained(error.problem)
    return None


def drop_retired_tables(connection: DuckDBPyConnection) -> None:
    """Those that a model once built, and none builds now. Call it after a run with the study's own models."""
    meta = read_meta(connection)
    if "model_tables" not in meta:
        return
    current = json.loads(meta["model_tables"])
    retired = connection.execute(
        """select if(table_type = 'VIEW', 'view', 'table'), table_schema, table_name
           from information_schema.tables where lower(table_schema || '.' || table_name) in ?::varchar[]""",
        [sorted(set(json.loads(meta["tables"])) - set(current))],
    ).fetchall()
    for kind, schema, name in retired:
        connection.execute(f"drop {kind} {quoted(schema)}.{quoted(name)}")
        if schema not in ("staging", "intermediate"):
            print(f"Dropped the {kind} {name}, whose model is gone.", file=sys.stderr)
    stale = set(json.loads(meta.get("stale_tables", "[]"))) & set(current)
    write_meta(connection, tables=json.dumps(sorted(current)), stale_tables=json.dumps(sorted(stale)))


def forget_model_tables(connection: DuckDBPyConnection) -> None:
    """Plain dbt lists our models alone, so only a list from the coming run may be used to drop any."""
    if read_meta(connection):
        connection.execute("delete from raw.meta where key = 'model_tables'")
