from lintlake.warehouse.steps.alignments import alignments


def model(dbt, session):
    pairs, findings = dbt.ref("int_repair_pairs"), dbt.ref("int_repair_findings")
    return alignments(session, pairs, findings, dbt.source("raw", "solution_files"))
