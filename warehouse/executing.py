"""Runs what dbt compiled on a warehouse: STEPS_FILE WAREHOUSE.

It is a program, so that its worker processes do not import the script that asked for a build.
It reports in the form of dbt's JSON log.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any, Literal, NamedTuple

from duckdb import DuckDBPyConnection

from lintlake.warehouse.database import opened
from lintlake.warehouse.dbt_project import OUR_PROJECT
from lintlake.warehouse.memory import limit_memory


class Step(NamedTuple):
    name: str
    kind: Literal["sql", "seed", "python", "test"]
    code: str
    subject: str = ""  # a seed's file, or a Python model's table


def _execute(connection: DuckDBPyConnection, step: Step) -> None:
    if step.kind == "sql":
        connection.execute(step.code)
    elif step.kind == "seed":
        connection.execute(step.code, {"file": str(OUR_PROJECT / step.subject)})
    elif step.kind == "test":
        if broken := connection.execute(step.code).fetchall():
            raise ValueError(f"{len(broken):,} rows break it, such as {broken[0]}")
    else:
        module: dict[str, Any] = {}
        exec(compile(step.code, step.name, "exec"), module)
        rows = module["model"](module["dbtObj"](lambda table: connection.sql(f"from {table}")), connection)
        connection.register("model_rows", rows)
        connection.execute(f"create or replace table {step.subject} as from model_rows")
        connection.unregister("model_rows")


def _report(event: str, message: str, **data: object) -> None:
    print(json.dumps({"info": {"name": event, "msg": message}, "data": data}), flush=True)


def main(steps_file: str, warehouse: str) -> None:
    steps = [Step(*fields) for fields in json.loads(Path(steps_file).read_bytes())]
    with opened(Path(warehouse), read_only=False) as connection:
        connection.execute("set enable_progress_bar = false")
        limit_memory(connection)
        for step in steps:
            started = time.perf_counter()
            try:
                _execute(connection, step)
            except Exception as error:
                _report("RunResultError", f"Failure in {step.name}: {str(error) or type(error).__name__}")
                sys.exit(1)
            _report("StepResult", step.name, total=len(steps), seconds=time.perf_counter() - started)


if __name__ == "__main__":
    main(*sys.argv[1:])
