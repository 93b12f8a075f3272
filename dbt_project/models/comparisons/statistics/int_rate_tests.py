from lintlake.warehouse.steps.rate_tests import rate_tests


def model(dbt, session):
    return rate_tests(session, dbt.ref("int_rate_groups"), dbt.ref("int_task_values"))
