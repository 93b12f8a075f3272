from lintlake.warehouse.steps.rate_tests import rate_tests


def model(dbt, session):
    return rate_tests(
        session,
        dbt.ref("int_rate_questions"),
        dbt.ref("int_comparisons"),
        dbt.ref("int_scenario_tasks"),
        dbt.ref("int_task_values"),
        dbt.source("raw", "settings"),
    )
