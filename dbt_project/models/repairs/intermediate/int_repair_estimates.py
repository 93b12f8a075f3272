from lintlake.warehouse.steps.series import rate_intervals


def model(dbt, session):
    return rate_intervals(session, dbt.ref("int_repair_series"))
