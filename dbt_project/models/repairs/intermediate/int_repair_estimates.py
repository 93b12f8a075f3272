from lintlake.warehouse.steps.repair_estimates import repair_estimates


def model(dbt, session):
    return repair_estimates(session, dbt.ref("int_repair_task_rates"), dbt.source("raw", "settings"))
