"""The size and complexity of every source file."""

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.analysis.code_metrics import CodeMetrics
from lintlake.warehouse.steps.cache import refresh_cache
from lintlake.warehouse.steps.workers import measure_file

_KEY = "concat(code_hash, ':', language)"
_FLAGS = ("has_code", "parses", "is_in_doubt")


def file_measures(session: DuckDBPyConnection, files: DuckDBPyRelation) -> DuckDBPyRelation:
    columns = ", ".join(
        f"{name} {'boolean' if name in _FLAGS else 'integer'}" for name in CodeMetrics._fields
    )
    source = f"({files.sql_query()})"
    cache = refresh_cache(
        session,
        "file_measures",
        columns,
        f"select {_KEY} as key, solution_id, file from {source}",
        measure_file,
        load=f"select key, code, language from {source} join batch using (solution_id, file)",
    )
    return session.sql(
        f"""select solution_id, file, language, measures.* exclude (key)
            from {source} join {cache} as measures on measures.key = {_KEY}"""
    )
