"""What a result was made from. It holds no time and no absolute path, so equal inputs give equal bytes."""

import json
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.cli.records import records
from lintlake.ingest.fingerprints import fingerprint
from lintlake.ingest.meta import read_meta

# Always listed, as null where the warehouse did not record them.
_LIBRARIES = ("dbt-core", "duckdb", "numpy", "scipy")
# From the start of an absolute path, alone or in a command, to the last slash. A folder can have any name.
_FOLDERS = re.compile(r"""(?<![^\s="'])(-\w|)(?:/|[A-Za-z]:[/\\]|\\\\)[\w.].*[/\\]""")


def study_folder(study: Path) -> Path:
    """A study may be named by its warehouse file."""
    return study.parent if study.is_file() else study


def settings_of(connection: DuckDBPyConnection) -> dict[str, Any]:
    """Every setting in force, defaults included."""
    query = """select key, list(value order by try_cast(value as double), value)
               from raw.settings group by key order by key"""
    found = connection.execute(query).fetchall()
    return {key: values[0] if len(values) == 1 else values for key, values in found}


def build_id(connection: DuckDBPyConnection) -> str:
    meta = read_meta(connection)
    return fingerprint(meta.get("inputs"), meta.get("build"))


def without_folders(value: Any) -> Any:
    """An absolute path tells of the user's machine, so it becomes `.../name`."""
    if isinstance(value, dict):
        return {key: inner if key == "title" else without_folders(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(without_folders, value))
    return _FOLDERS.sub(r"\1.../", value) if isinstance(value, str) else value


def provenance(connection: DuckDBPyConnection) -> dict[str, Any]:
    settings, meta = without_folders(settings_of(connection)), read_meta(connection)
    built_with = dict.fromkeys(_LIBRARIES) | json.loads(meta.get("libraries", "{}"))
    inputs = records(connection, "select distinct path, sha256, size_bytes from raw.files order by all")
    return {
        "lintlake_version": meta.get("lintlake_version"),
        "build": build_id(connection),
        "libraries": built_with | {"matplotlib": version("matplotlib")},  # figures are drawn now
        "seed": int(settings["statistics.seed"]),
        "settings": settings,
        "subjects": records(
            connection,
            """select subject, repairs, is_baseline, is_excluded,
                   (select list(rule order by rule) from raw.target_rules as targets
                    where targets.subject = subjects.subject) as target_rules
               from raw.subjects order by subject""",
        ),
        "tools": records(
            connection,
            """select tool, version, list(distinct subject order by subject) as subjects
               from dim_reports where tool is not null group by all order by all""",
        ),
        "inputs": without_folders(inputs),
    }
