from lintlake.warehouse.steps.compared_means import compared_means


def model(dbt, session):
    return compared_means(session, dbt.ref("int_factor_series"))
