from lintlake.cli import options


def ingest(study: options.Study, db: options.Database = None, skip_bad: options.SkipBad = False) -> None:
    """Only read a study's files: the first half of `build`.

    It fills the raw schema, and leaves the marts stale.

    \b
    Example:
      lintlake ingest my-study
    """
    from lintlake.cli.printing import short_path
    from lintlake.cli.summaries.build import bullet, what_was_read
    from lintlake.warehouse.build import ingest_study
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import is_stale, reading

    warehouse = warehouse_path(study, db)
    has_changed = ingest_study(study, warehouse, skip_bad=skip_bad)
    with reading(warehouse) as connection:
        print(what_was_read(connection) + ("" if has_changed else " Nothing had changed."))
        for (note,) in connection.execute(
            """select concat_ws(': ', subject, message) from raw.notes
               union all select format('skipped {}: {}', path, problem)
               from raw.files where problem is not null
               order by 1"""
        ).fetchall():
            print(bullet(note))
        if is_stale(connection):
            print(f"The marts in {short_path(warehouse)} are stale until `lintlake build` or `dbt build`.")
