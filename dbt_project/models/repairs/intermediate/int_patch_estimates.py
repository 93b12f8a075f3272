from lintlake.warehouse.steps.count_differences import count_differences


def model(dbt, session):
    return count_differences(session, dbt.ref("int_patch_series"))
