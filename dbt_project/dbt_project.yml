name: lintlake
version: "1.0.0"
profile: lintlake
require-dbt-version: ">=1.11.0"

flags:
  send_anonymous_usage_stats: false
  skip_nodes_if_on_run_start_fails: true

# Tables only: a DuckDB view stores the file's name, and breaks when the file is renamed.
models:
  lintlake:
    +materialized: table
    # The layers, in order. A model refers only to its own layer and to earlier ones.
    staging:
      +materialized: replaced_table
      +schema: staging
      raw:
        +materialized: ephemeral
    facts:
      +materialized: replaced_table
      intermediate:
        +schema: intermediate
    comparisons:
      +materialized: replaced_table
      +schema: intermediate
    repairs:
      +materialized: replaced_table
      intermediate:
        +schema: intermediate
    results:
      +materialized: replaced_table
      contrasts:
        intermediate:
          +schema: intermediate
      security:
        intermediate:
          +schema: intermediate
    audit:
      +materialized: ephemeral

seeds:
  lintlake:
    +schema: staging
    +full_refresh: true # an earlier release's table may have other columns

on-run-start: "{{ guard_warehouse() }}"
on-run-end:
  - "{{ record_build(results) }}"
  - "{{ store_descriptions(results) }}"
