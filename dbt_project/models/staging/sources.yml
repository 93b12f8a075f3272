sources:
  - name: raw
    schema: raw
    description: A study's files as `lintlake ingest` read them. Nothing here is derived.
    tables:
      - {name: meta, description: "The warehouse's format version, and whether its marts are current."}
      - {name: files, description: &files "One row per input file and subject, with its SHA-256 and size."}
      - {name: settings, description: &settings "One row per value in study.toml, defaults included, under a dotted key."}
      - {name: notes, description: &notes One row per thing that ingest wants the user to know.}
      - {name: subjects, description: &subjects "One row per subject, with the subject it repairs."}
      - {name: target_rules, description: One row per rule that a repair claims to fix.}
      - {name: taxonomy, description: The study's own taxonomy rows.}
      - {name: tasks, description: &tasks One row per task that is listed or attempted.}
      - {name: task_values, description: &task_values "One row per task, column and value. Long texts are not scenarios."}
      - {name: solutions, description: &solutions "One row per solution, with the raw response and its prose."}
      - {name: solution_files, description: &solution_files "One row per file of a solution, with its code."}
      - {name: solution_fields, description: &solution_fields One row per solution and other field of its record.}
      - {name: attributes, description: &attributes "One row per subject, attribute and source that gives it."}
      - {name: patches, description: &patches "One row per patch: how it applied, and what its harness published."}
      - {name: patch_files, description: &patch_files One row per file that a patch changed.}
      - {name: earlier_code, description: One row per upgrade and solution whose extracted code it changed.}
      - {name: earlier_reports, description: One row per such upgrade and report file that was there before it.}
      - {name: supplied_facts, description: &supplied_facts One row per solution and fact taken from a supplied table.}
      - {name: reports, description: &reports "One row per run in a report file, with its tool, version and format."}
      - {name: locations, description: &locations One row per path or type that a report names.}
      - {name: findings, description: &findings "One row per entry of a report, closed and suppressed ones too."}
      - {name: failures, description: &failures One row per error of an analyser or a compiler.}
      - {name: test_results, description: &test_results One row per test case of a report.}
      - {name: measures, description: &measures "One row per row of a metrics or coverage table, its values as JSON."}
      - {name: repair_attempts, description: &repair_attempts One row per repair that a tool says it tried.}
      - {name: matrix_columns, description: One row per count column of a matrix.}
      - {name: matrix_rows, description: &matrix_rows "One row per row of a matrix, its counts as a list."}
      - {name: report_links, description: &report_links "One row per report: its tool, its run, and why it vouches for nothing."}
      - {name: location_links, description: &location_links "One row per location: its solution and file, or why it has none."}
      - {name: coverage, description: &coverage "One row per solution and tool that the reports bear on, with the evidence."}
      - {name: enabled_rules, description: &enabled_rules "One row per subject, tool and rule known to be on or off."}

# The models in raw/ are ephemeral: dbt writes them into the queries that use them, so nothing is copied.
models:
  - {name: stg_raw__attributes, description: *attributes}
  - {name: stg_raw__coverage, description: *coverage}
  - {name: stg_raw__enabled_rules, description: *enabled_rules}
  - {name: stg_raw__failures, description: *failures}
  - {name: stg_raw__files, description: *files}
  - {name: stg_raw__findings, description: *findings}
  - {name: stg_raw__location_links, description: *location_links}
  - {name: stg_raw__locations, description: *locations}
  - {name: stg_raw__matrix_rows, description: *matrix_rows}
  - {name: stg_raw__measures, description: *measures}
  - {name: stg_raw__module_ids, description: "One row per id of a configured Checkstyle check, with the check."}
  - {name: stg_raw__notes, description: *notes}
  - {name: stg_raw__patch_files, description: *patch_files}
  - {name: stg_raw__patches, description: *patches}
  - {name: stg_raw__repair_attempts, description: *repair_attempts}
  - {name: stg_raw__report_links, description: *report_links}
  - {name: stg_raw__reports, description: *reports}
  - {name: stg_raw__settings, description: *settings}
  - {name: stg_raw__solution_fields, description: *solution_fields}
  - {name: stg_raw__solution_files, description: *solution_files}
  - {name: stg_raw__solutions, description: *solutions}
  - {name: stg_raw__subjects, description: *subjects}
  - {name: stg_raw__supplied_facts, description: *supplied_facts}
  - {name: stg_raw__target_rules, description: "One row per rule that a repair claims to fix, in lower case."}
  - {name: stg_raw__task_values, description: *task_values}
  - {name: stg_raw__tasks, description: *tasks}
  - {name: stg_raw__test_results, description: *test_results}
