from lintlake.warehouse.steps.series import repair_intervals


def model(dbt, session):
    return repair_intervals(session, dbt.ref("int_repair_series"))
