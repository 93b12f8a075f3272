from lintlake.warehouse.steps.series import correlations


def model(dbt, session):
    return correlations(session, dbt.ref("int_correlation_series"))
