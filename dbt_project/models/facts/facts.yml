models:
  - name: dim_subjects
    description: "One row per subject: whoever produced a body of code."
    data_tests:
      - sound_rows: {arguments: {grain: [subject], holds: ["(repairs is null) = (stage = 0)"]}}
    columns:
      - &subject {name: subject, description: Whose code it is.}
      - {name: role, description: "`baseline`, `repair` or `model`; `base` for the code that patches change."}
      - {name: repairs, description: The subject that a repair changed.}
      - {name: original, description: The first subject of its chain of repairs; itself if it is no repair.}
      - {name: stage, description: How many repairs lie between the original and it.}
      - {name: is_excluded, description: Whether study.toml leaves it out.}
      - {name: n_solutions, description: Solutions read.}
      - {name: n_tasks, description: Tasks attempted.}
      - {name: tools, description: The kept tools that analysed at least one of its solutions.}
      - {name: is_patch, description: Whether its solutions are patches to repositories.}

  - name: fct_solutions
    description: >
      One row per solution: one subject's code for one task and sample. Empty, refused, cut-off and
      left-out solutions keep their rows.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, task_id, sample]
            holds: ["sample >= 0", "(is_correct is null) = (correctness_source is null)"]
    columns:
      - &solution_id {name: solution_id, description: Joins the fact tables. It changes as solutions are added.}
      - *subject
      - &task_id {name: task_id, description: "The task, as text."}
      - &sample {name: sample, description: "Which attempt at the task, from 0."}
      - {name: language, description: The language of its largest file.}
      - {name: n_files, description: Source files.}
      - {name: loc, description: "Lines with code, not blank or comment-only; or the supplied value."}
      - {name: cyclomatic, description: "Cyclomatic complexity, summed over functions; or the supplied value."}
      - {name: cognitive, description: "Cognitive complexity, summed over functions; or the supplied value."}
      - {name: n_classes, description: Types declared.}
      - {name: n_methods, description: Methods and functions declared.}
      - {name: n_fields, description: Fields declared.}
      - {name: answer_status, description: "`complete`, `unknown` (no finish reason), `truncated`, `refused`, `errored` or `empty`."}
      - {name: parses, description: "Whether every file parses; null without code, without a grammar, or where only a compiler could tell."}
      - {name: compiles, description: "From a `compiled` field, the compiler, a passed test or a failed parse; else null."}
      - {name: is_correct, description: "Whether it passed every test; a supplied `passed` wins. Null without evidence, and for a failed request."}
      - {name: correctness_source, description: "`passed field`, `does not compile`, `test results` or `cross-testing`."}
      - {name: n_tests_passed, description: Passed tests in its test reports.}
      - {name: n_tests_failed, description: Failures and errors in its test reports.}
      - {name: has_omission_error, description: It fails a test generated from the reference.}
      - {name: has_commission_error, description: The reference fails a test generated from it.}
      - {name: left_out_reason, description: Why study.toml leaves it out of every rate; null if it is kept.}
      - {name: origin, description: "How we know of it: `folder`, `record`, `matrix`, `report`, `patch` or `base`."}
      - {name: source_path, description: The file that it was read from.}
      - {name: content_hash, description: SHA-256 of its file names and code.}
      - {name: extraction, description: How its code was taken from the answer.}
      - {name: model, description: The model that the response names.}
      - {name: input_tokens, description: Prompt tokens that the response reports.}
      - {name: output_tokens, description: Output tokens that the response reports.}
      - {name: is_correct_by_tests, description: "The verdict of its tests alone, whatever `passed` says; null without one."}
      - {name: n_tests_not_run, description: "Tests that `lintlake test` could not run. `fct_tests` gives the reason, with the exception `NotRun`."}
      - {name: had_choice, description: "Whether its response held another program, which extraction left out."}
      - {name: unparsed_files, description: Its files that do not parse.}

  - name: fct_analyses
    description: One row per solution and tool of the study, including clean solutions and failed or missing runs.
    data_tests:
      - sound_rows:
          arguments:
            grain: [solution_id, tool]
            holds:
              - status in ('analysed', 'failed', 'not_run')
              - (status = 'analysed') = (reason is null)
              - status != 'analysed' or evidence is not null
    columns:
      - *solution_id
      - *subject
      - *task_id
      - *sample
      - &tool {name: tool, description: "The analyser, in lower case."}
      - {name: status, description: "`analysed`, `failed` or `not_run`. Only `analysed` enters a rate."}
      - {name: reason, description: Why it is not `analysed`.}
      - {name: evidence, description: "Why a report covers it: `record`, `declared`, `listed`, `placed`, `named`, `matrix` or `assumed`."}
      - {name: n_violations, description: "The tool's findings, of every rule. Zero when clean; null unless analysed."}
      - {name: failure_message, description: The tool's own words for its failure.}
      - &report_id {name: report_id, description: "The report behind the row, in `dim_reports`."}
      - {name: failed_files, description: "Where it failed on some files and read the others: those files. A repair is still judged on the rest."}

  - name: fct_violations
    description: >
      One row per finding that belongs to a solution. A finding that two reports of one tool share stands
      once. Findings of failed solutions and left-out rules are here too, and enter no rate.
    data_tests:
      - sound_rows: {arguments: {grain: [violation_id], holds: ["tool is not null and rule is not null"]}}
    columns:
      - {name: violation_id, description: The same for as long as its report is unchanged.}
      - *solution_id
      - *subject
      - *task_id
      - *sample
      - {name: file, description: The file's name within its solution; null where the report does not tell.}
      - *tool
      - &rule {name: rule, description: "The tool's short id, such as `MagicNumber` or `S1118`."}
      - &start_line {name: start_line, description: "As reported, from 1."}
      - {name: start_column, description: "As reported, shifted to start at 1."}
      - {name: end_line, description: "As reported, from 1."}
      - {name: end_column, description: "As reported, shifted to start at 1."}
      - {name: type_name, description: The type that the report names.}
      - {name: method, description: The method that the report names.}
      - {name: message, description: The tool's text.}
      - {name: severity, description: The tool's own word or number.}
      - {name: issue_type, description: "`bug`, `vulnerability` or `smell`, where the report says."}
      - {name: is_in_prompt, description: Whether its line came from the prompt.}
      - *report_id
      - &report_position {name: report_position, description: "Its place among the report's entries, from 0."}

  - name: unmatched_findings
    description: One row per reported finding that belongs to no one solution. None of them enters a rate.
    data_tests:
      - sound_rows: {arguments: {grain: [report_id, report_position], holds: ["problem is not null"]}}
    columns:
      - *subject
      - {name: report_path, description: The report's file.}
      - *report_position
      - *tool
      - *rule
      - {name: path, description: The path or type as the report gives it.}
      - *start_line
      - {name: problem, description: Why it has no solution.}
      - *report_id

  - name: fct_rule_counts
    description: >
      One row per solution, tool and rule that fired, from findings and count matrices alike. A missing row
      is zero only where `fct_analyses` says `analysed`.
    data_tests:
      - sound_rows: {arguments: {grain: [solution_id, tool, rule], holds: ["n_violations > 0"]}}
    columns:
      - *solution_id
      - *subject
      - *task_id
      - *sample
      - {name: tool, description: "The analyser; `unknown` for a matrix column outside the taxonomy."}
      - *rule
      - {name: n_violations, description: "How often it fired, less the prompt's lines if study.toml leaves those out."}

  - name: fct_tests
    description: One row per test run on a solution. A test that two reports share stands once.
    data_tests:
      - sound_rows:
          arguments:
            grain: [solution_id, class_name, test_name, occurrence]
            holds: ["outcome in ('passed', 'failed', 'error', 'skipped')"]
    columns:
      - *solution_id
      - *subject
      - *task_id
      - *sample
      - {name: class_name, description: The test's class.}
      - {name: test_name, description: "Null for an error of a whole suite, or where the output names only failures."}
      - {name: occurrence, description: "Tells apart tests of one name, from 1."}
      - {name: outcome, description: "`passed`, `failed`, `error` or `skipped`."}
      - {name: exception, description: The type of what was thrown.}
      - {name: message, description: The failure's text.}
      - {name: seconds, description: How long it ran.}
      - *report_id

  - name: dim_rules
    description: One row per tool's rule that the taxonomy or a report names.
    data_tests:
      - sound_rows: {arguments: {grain: [tool, rule], holds: ["(canonical_rule is null) = (smell_level is null)"]}}
    columns:
      - *tool
      - *rule
      - {name: canonical_rule, description: Its name in the taxonomy; null if it is unclassified.}
      - {name: smell_type, description: "Its type, such as `Magic Number`."}
      - {name: smell_level, description: "`implementation` or `design`."}
      - {name: is_tool_excluded, description: Whether study.toml leaves its tool out.}
      - {name: is_excluded, description: Whether study.toml leaves it or its tool out.}
      - {name: needs_edition, description: "If it is unclassified, the later edition of the taxonomy that would classify it."}

  - name: dim_reports
    description: One row per run in a report file, and per bad file that was skipped.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, path, report_id]
            holds: ["length(sha256) = 64", "tool is not null or problem is not null"]
    columns:
      - {name: report_id, description: Changes with the file's content; null for a skipped file.}
      - *subject
      - {name: path, description: "The file, from the study folder."}
      - {name: sha256, description: The file's hash.}
      - {name: tool, description: Whose rules or results these are.}
      - {name: version, description: "The tool's version, where the report or its record gives it."}
      - {name: producer, description: "The program that wrote it, where that is not the tool."}
      - {name: kind, description: "`findings`, `counts`, `metrics`, `tests`, `compile`, `coverage` or `repairs`."}
      - {name: format, description: The format that it was read as.}
      - {name: records, description: "Its entries, as `lintlake inspect` counts them."}
      - {name: column_unit, description: What its columns count.}
      - {name: run_id, description: Shared by the pages of one export.}
      - {name: is_page, description: Whether it comes from a server that pages its results.}
      - {name: problem, description: Why it vouches for no solution.}
      - {name: warnings, description: What its reader noticed.}

  - name: task_scenarios
    description: One row per task and scenario that it is in. A task with two topics has a row for each.
    data_tests:
      - sound_rows: {arguments: {grain: [task_id, dimension, scenario], holds: ["scenario is not null"]}}
    columns:
      - *task_id
      - {name: dimension, description: "`all`, a task column, `language` where tasks differ in it, or `reference_` and `cyclomatic`, `cognitive` or `loc`."}
      - {name: scenario, description: "The column's value, the language, or the bin."}
      - {name: bin_number, description: A bin's place in rising order.}
      - {name: measured, description: "The reference's complexity, averaged over its samples."}
