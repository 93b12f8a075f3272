from lintlake.warehouse.steps.patched_functions import patched_functions


def model(dbt, session):
    return patched_functions(session, dbt.source("raw", "solution_files"), dbt.source("raw", "solutions"))
