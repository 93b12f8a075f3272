from lintlake.warehouse.steps.length_fits import length_fits


def model(dbt, session):
    return length_fits(session, dbt.ref("int_length_series"))
