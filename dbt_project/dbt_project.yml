name: lintlake
version: "1.0.0"
profile: lintlake
require-dbt-version: ">=1.11.0"

flags:
  send_anonymous_usage_stats: false

# Tables only: a DuckDB view stores the file's name, and breaks when the file is renamed.
models:
  lintlake:
    +materialized: table
    staging:
      +materialized: replaced_table
      +schema: staging
    intermediate:
      +materialized: replaced_table
      +schema: intermediate
    marts:
      +materialized: replaced_table
    audit:
      +materialized: ephemeral

seeds:
  lintlake:
    +schema: staging

on-run-start: "{{ guard_warehouse() }}{{ limit_memory() }}"
on-run-end: "{{ record_build(results) }}"
