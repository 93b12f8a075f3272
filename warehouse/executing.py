"""Runs what dbt compiled on a warehouse: STEPS_FILE WAREHOUSE.

It is a program, so that its worker processes do not import the script that asked for a build.
It reports in the form of dbt's JSON log.
"""

import json
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any, Literal, NamedTuple

from duckdb import DuckDBPyConnection

from lintlake.warehouse.batching import build_in_batches
from lintlake.warehouse.database import opened, quoted
from lintlake.warehouse.dbt_project import OUR_PROJECT
from lintlake.warehouse.memory import is_small, limit_memory, release_memory
from lintlake.warehouse.steps.hidden_pandas import hide_pandas

_Lane = tuple[ThreadPoolExecutor, DuckDBPyConnection]


class Step(NamedTuple):
    name: str
    kind: Literal["sql", "batched", "seed", "python", "test", "descriptions"]
    code: str
    subject: str = ""  # a seed's file, or the table of a batched or Python model
    needs: Sequence[int] = ()  # the positions of the steps that must come first


def _execute(connection: DuckDBPyConnection, step: Step) -> None:
    if step.kind == "sql":
        connection.execute(step.code)
    elif step.kind == "batched":
        build_in_batches(connection, step.subject, step.code)
    elif step.kind == "seed":
        connection.execute(step.code, {"file": str(OUR_PROJECT / step.subject)})
    elif step.kind == "test":
        if broken := connection.execute(step.code).fetchall():
            raise ValueError(f"{len(broken):,} rows break it, such as {broken[0]}")
    elif step.kind == "descriptions":
        _describe(connection, json.loads(step.code))
    else:
        module: dict[str, Any] = {}
        exec(compile(step.code, step.name, "exec"), module)
        rows = module["model"](module["dbtObj"](lambda table: connection.sql(f"from {table}")), connection)
        connection.register("model_rows", rows)
        connection.execute(f"create or replace table {step.subject} as from model_rows")
        connection.unregister("model_rows")


def _describe(connection: DuckDBPyConnection, tables: dict[str, tuple[str, dict[str, str]]]) -> None:
    """As the macro `store_descriptions` does under dbt."""
    texts = {}
    for table, (description, columns) in tables.items():
        texts[f"table {table}"] = description
        for name in connection.sql(f"from {table}").columns if columns else ():
            texts[f"column {table}.{quoted(name)}"] = columns.get(name.lower(), "")
    escaped = {subject: text.replace("'", "''") for subject, text in texts.items() if text}
    statements = "".join(f"comment on {subject} is '{text}';" for subject, text in escaped.items())
    connection.execute(f"begin; {statements} commit")


def _report(event: str, message: str, **data: object) -> None:
    print(json.dumps({"info": {"name": event, "msg": message}, "data": data}), flush=True)


def _timed(connection: DuckDBPyConnection, step: Step, is_alone: bool) -> float:
    started = time.perf_counter()
    _execute(connection, step)
    if is_alone:
        release_memory(connection)
    return time.perf_counter() - started


def _execute_all(steps: list[Step], python_lane: _Lane, sql_lane: _Lane) -> None:
    order = TopologicalSorter({number: step.needs for number, step in enumerate(steps)})
    order.prepare()
    running: dict[Future[float], int] = {}
    while order.is_active():
        for number in sorted(order.get_ready()):
            # Nothing waits for descriptions, so they keep out of the busier lane.
            thread, cursor = python_lane if steps[number].kind in ("python", "descriptions") else sql_lane
            running[thread.submit(_timed, cursor, steps[number], python_lane is sql_lane)] = number
        for finished in wait(running, return_when=FIRST_COMPLETED).done:
            number = running.pop(finished)
            if error := finished.exception():
                _report(
                    "RunResultError", f"Failure in {steps[number].name}: {str(error) or type(error).__name__}"
                )
                sys.exit(1)
            _report("StepResult", steps[number].name, total=len(steps), seconds=finished.result())
            order.done(number)


@contextmanager
def _lane(connection: DuckDBPyConnection) -> Iterator[_Lane]:
    with connection.cursor() as cursor:
        cursor.execute("set enable_progress_bar = false")
        thread = ThreadPoolExecutor(1)
        try:
            yield thread, cursor
        finally:
            thread.shutdown(cancel_futures=True)


def main() -> None:
    hide_pandas()
    steps_file, warehouse = sys.argv[1:]
    steps = [Step(*fields) for fields in json.loads(Path(steps_file).read_bytes())]
    with opened(Path(warehouse), read_only=False) as connection:
        limit_memory(connection)
        with _lane(connection) as first, _lane(connection) as second:
            # A small study's statements each use one core, so its Python models run beside them.
            # A large study needs the memory for one thing at a time.
            _execute_all(steps, first, second if is_small(connection) else first)
