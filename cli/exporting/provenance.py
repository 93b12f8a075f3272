"""What a result was made from. It holds no time and no absolute path, so equal inputs give equal bytes."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.ingest.inventory import fingerprint
from lintlake.ingest.meta import read_meta

Record = dict[str, Any]

_LIBRARIES = ("dbt-core", "duckdb", "matplotlib", "numpy", "scipy")


def study_folder(study: Path) -> Path:
    """A study may be named by its warehouse file."""
    return study.parent if study.is_file() else study


def records(connection: DuckDBPyConnection, sql: str) -> list[Record]:
    result = connection.execute(sql)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def settings_of(connection: DuckDBPyConnection) -> dict[str, Any]:
    """Every setting in force, defaults included."""
    query = """select key, list(value order by try_cast(value as double), value)
               from raw.settings group by key order by key"""
    found = connection.execute(query).fetchall()
    return {key: values[0] if len(values) == 1 else values for key, values in found}


def build_id(connection: DuckDBPyConnection) -> str:
    meta = read_meta(connection)
    return fingerprint(meta.get("inputs"), meta.get("build"))


def provenance(connection: DuckDBPyConnection) -> dict[str, Any]:
    settings = settings_of(connection)
    return {
        "lintlake_version": read_meta(connection).get("lintlake_version"),
        "build": build_id(connection),
        "libraries": {name: version(name) for name in _LIBRARIES},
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
        "inputs": records(connection, "select distinct path, sha256, size_bytes from raw.files order by all"),
    }
