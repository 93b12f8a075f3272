"""The functions in the files that patches change, on both sides."""

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.warehouse.steps.cache import refresh_cache
from lintlake.warehouse.steps.workers import list_functions

_KEY = "concat(code_hash, ':', language)"
_COLUMNS = """name varchar, digest varchar, cyclomatic integer, cognitive integer, is_test boolean,
    n_suppressions integer, n_skips integer"""


def patched_functions(
    session: DuckDBPyConnection, files: DuckDBPyRelation, solutions: DuckDBPyRelation
) -> DuckDBPyRelation:
    patched = f"(from ({solutions.sql_query()}) where origin in ('patch', 'base'))"
    source = f"(from ({files.sql_query()}) semi join {patched} using (solution_id))"
    inputs = f"select {_KEY} as key, code, language from {source}"
    cache = refresh_cache(session, "functions", _COLUMNS, inputs, list_functions)
    return session.sql(
        f"""select solution_id, file, functions.* exclude (key)
            from {source} join {cache} as functions on functions.key = {_KEY}"""
    )
