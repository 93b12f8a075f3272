from lintlake.warehouse.steps.series import sampled_rate_intervals


def model(dbt, session):
    return sampled_rate_intervals(session, dbt.ref("int_security_series"))
