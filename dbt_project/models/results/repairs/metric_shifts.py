from lintlake.warehouse.steps.metric_shifts import metric_shifts


def model(dbt, session):
    return metric_shifts(session, dbt.ref("fct_file_metrics"))
