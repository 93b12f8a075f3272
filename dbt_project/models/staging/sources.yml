sources:
  - name: raw
    schema: raw
    description: A study's files as `lintlake ingest` read them. Nothing here is derived.
    tables:
      - {name: meta, description: "The warehouse's format version, and whether its marts are current."}
      - {name: files, description: "One row per input file and subject, with its SHA-256 and size."}
      - {name: settings, description: "One row per value in study.toml, defaults included, under a dotted key."}
      - {name: notes, description: What ingest wants the user to know.}
      - {name: subjects, description: "One row per subject, with the subject it repairs."}
      - {name: target_rules, description: One row per rule that a repair claims to fix.}
      - {name: taxonomy, description: The study's own taxonomy rows.}
      - {name: tasks, description: One row per task that is listed or attempted.}
      - {name: task_values, description: "One row per task, column and value. Long texts are not scenarios."}
      - {name: solutions, description: "One row per solution, with the raw response and its prose."}
      - {name: solution_files, description: "One row per file of a solution, with its code."}
      - {name: supplied_facts, description: One row per solution and fact taken from a supplied table.}
      - {name: reports, description: "One row per run in a report file, with its tool, version and format."}
      - {name: locations, description: One row per path or type that a report names.}
      - {name: findings, description: "One row per entry of a report, closed and suppressed ones too."}
      - {name: failures, description: One row per error of an analyser or a compiler.}
      - {name: test_results, description: One row per test case of a report.}
      - {name: measures, description: "One row per row of a metrics or coverage table, its values as JSON."}
      - {name: repair_attempts, description: One row per repair that a tool says it tried.}
      - {name: matrix_columns, description: One row per count column of a matrix.}
      - {name: matrix_rows, description: "One row per row of a matrix, its counts as a list."}
      - {name: report_links, description: "One row per report: its tool, its run, and why it vouches for nothing."}
      - {name: location_links, description: "One row per location: its solution and file, or why it has none."}
      - {name: coverage, description: "One row per solution and tool that the reports bear on, with the evidence."}
      - {name: enabled_rules, description: "One row per subject, tool and rule known to be on or off."}
