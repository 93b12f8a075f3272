from lintlake.warehouse.steps.file_measures import file_measures


def model(dbt, session):
    return file_measures(session, dbt.source("raw", "solution_files"))
