from lintlake.warehouse.steps.series import metric_tests


def model(dbt, session):
    return metric_tests(session, dbt.ref("int_metric_series"))
