"""Describes what a program may rely on in the installed lintlake.

To pin a release, run this on it: python tests/contract/describe.py DEMO_STUDY > tests/contract/COMMIT.json
"""

import importlib
import inspect
import json
import pkgutil
import sys
from pathlib import Path
from typing import get_args, get_origin

import duckdb
import typer.main
from pydantic import BaseModel

from lintlake.cli.main import app
from lintlake.cli.saved_queries import saved_queries
from lintlake.study.coverage_record import CoverageRecord
from lintlake.study.settings import Settings

PACKAGES = ("analysis", "cli", "ingest", "runners", "warehouse")
PYTHON_NAMES = {
    "lintlake.ingest.errors": ("InputError", "LintlakeError"),
    "lintlake.ingest.reports.fields": ("DamageError",),
    "lintlake.ingest.reports.json_document": ("JsonDocument",),
    "lintlake.ingest.reports.log": ("Log",),
    "lintlake.ingest.reports.records": ("Report",),
    "lintlake.ingest.reports.registry": ("read_report",),
    "lintlake.ingest.reports.xml_stream": ("XmlDocument",),
    "lintlake.ingest.source": ("Source",),
    "lintlake.runners.generation.asking": ("RejectedError",),
    "lintlake.runners.tools.toolbox": ("MissingToolError",),
    "lintlake.warehouse.build": ("build_study", "ingest_study"),
    "lintlake.warehouse.database": ("WarehouseHeldError",),
}


def commands(command=None, words="lintlake"):
    """Each command with its flags, and its arguments by position."""
    command = command or typer.main.get_command(app)
    flags = [flag for option in command.params for flag in option.opts if flag.startswith("-")]
    arguments = [option.name for option in command.params if not option.opts[0].startswith("-")]
    found = {words: [*(f"{at}:{name}" for at, name in enumerate(arguments, 1)), *flags]}
    for name, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{words} {name}")
    return found


def keys(annotation, prefix=""):
    """Dotted keys, with NAME for one that the user chooses."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield prefix + name
            yield from keys(field.annotation, f"{prefix}{name}.")
    for inner in get_args(annotation):
        yield from keys(inner, f"{prefix}NAME." if get_origin(annotation) is dict else prefix)


def questions(study):
    """Each saved question with its parameters and its columns."""
    found = {}
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as connection:
        for name, query in saved_queries(study).items():
            given = dict.fromkeys(query.parameters()) | query.defaults
            columns = [column for column, *_ in connection.execute(query.sql, given).description]
            found[name] = [*(f"${parameter}" for parameter in given), *columns]
    return found


def marts(study):
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as connection:
        listed = connection.execute(
            """select table_name, list(column_name || ' ' || data_type order by column_index)
               from duckdb_columns() where schema_name = 'main' and not internal group by 1 order by 1"""
        )
        return dict(listed.fetchall())


def modules():
    for name in PACKAGES:
        package = importlib.import_module(f"lintlake.{name}")
        yield package.__name__
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            # These two are programs, which run when they are imported.
            if not found.name.endswith((".__main__", ".run_python")):
                yield found.name


def python_names():
    """A function with its parameters, and an error with the classes that catch it."""
    found = {}
    for module, names in PYTHON_NAMES.items():
        for name in names:
            thing = getattr(importlib.import_module(module), name)
            if isinstance(thing, type) and issubclass(thing, Exception):
                found[f"{module}.{name}"] = [base.__name__ for base in thing.__mro__[1:-2]]
            else:
                found[f"{module}.{name}"] = list(inspect.signature(thing).parameters)
    return found


def contract(study):
    return {
        "commands": commands(),
        "keys": {"study.toml": list(keys(Settings)), "coverage record": list(keys(CoverageRecord))},
        "questions": questions(study),
        "marts": marts(study),
        "python_names": python_names(),
    }


if __name__ == "__main__":
    print(json.dumps(contract(Path(sys.argv[1])) | {"modules": list(modules())}, indent=1))
