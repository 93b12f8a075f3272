models:
  - name: fct_violation_changes
    description: >
      One row per finding followed across a repair. Every finding of either side is in exactly one row, and each
      stage of a chain is followed from the stage before it. Rules that study.toml excludes keep their rows.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, before_violation_id, after_violation_id]
            holds:
              - rule is not null
              - (change = 'unknown') = (evidence is null)
              - how_fixed is null or change = 'fixed'
              - near_fixed_violation_id is null or change = 'introduced'
    columns:
      - &subject {name: subject, description: The repair.}
      - &task_id {name: task_id, description: The task.}
      - &sample {name: sample, description: "Which attempt at the task, from 0."}
      - {name: file, description: "The finding's file: before the repair if it was there, else after."}
      - &tool {name: tool, description: The analyser.}
      - &rule {name: rule, description: The tool's short id for the rule.}
      - {name: change, description: "`persisting`, `fixed`, `introduced` or `unknown`."}
      - {name: before_line, description: "Its line before the repair, as reported, from 1."}
      - {name: before_column, description: "Its column before the repair, as reported, from 1."}
      - {name: after_line, description: Its line after the repair.}
      - {name: after_column, description: Its column after the repair.}
      - {name: before_file, description: "Its file before the repair; for a new finding, what its file was called then."}
      - {name: after_file, description: "Its file after the repair; for a fixed finding, what its file became."}
      - {name: before_violation_id, description: The finding before the repair. Joins `fct_violations`.}
      - {name: after_violation_id, description: The finding after the repair. Joins `fct_violations`.}
      - &before_solution {name: before_solution_id, description: The solution that was repaired; null if there is none.}
      - &after_solution {name: after_solution_id, description: The repaired solution; null if there is none.}
      - {name: message, description: "The tool's message, after the repair if it has one there."}
      - {name: severity, description: "The tool's severity, likewise."}
      - {name: issue_type, description: "`bug`, `vulnerability` or `smell`, where the report says."}
      - name: evidence
        description: >
          Why the two findings are one, such as `same token`, or `no counterpart`. Weaker evidence starts with
          `no column:`, `no line:` or `no source:`.
      - name: how_fixed
        description: "`edited`, `deleted` with its code, `suppressed` or `file_removed`; null without source."
      - {name: unknown_reason, description: Why the change is unknown.}
      - name: near_fixed_violation_id
        description: "For an introduced finding, the fixed one whose edit it sits in or next to, if any."
      - {name: role, description: "Its file's role: `source`, `test`, `scratch` or `generated`."}

  - name: fct_code_changes
    description: >
      One row per repair, task, sample and pair of files. Comments count as neither tokens nor statements.
      Where either side has no source, the status and the counts are null.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, task_id, sample, before_file, after_file]
            holds:
              - status is null or n_tokens_deleted <= n_tokens_before
              - status is null or n_working_statements_deleted <= n_statements_deleted
    columns:
      - *subject
      - *task_id
      - *sample
      - *before_solution
      - *after_solution
      - {name: before_file, description: The file before the repair; null if it was added.}
      - {name: after_file, description: The file after the repair; null if it was removed.}
      - name: status
        description: >
          `unchanged`, `reformatted` (layout only), `edited`, `renamed` (edited or not), `emptied`, `added` or `removed`.
      - {name: n_tokens_before, description: Tokens before the repair.}
      - {name: n_tokens_after, description: Tokens after the repair.}
      - {name: n_tokens_deleted, description: Tokens with no counterpart after the repair.}
      - {name: n_tokens_added, description: Tokens with no counterpart before the repair.}
      - {name: n_statements_before, description: "Statements, declarations and imports before the repair."}
      - {name: n_statements_after, description: The same after the repair.}
      - {name: n_statements_deleted, description: "Statements that were deleted: not moved, edited or rewritten."}
      - name: n_working_statements_deleted
        description: >
          Those of them that are no import, and that no fixed finding called unused, unreachable or needless.
          Deleting a statement to be rid of its magic number counts.

  - name: paper_violation_changes
    description: >
      One row per repair and finding of either side, judged by line numbers as the repair paper does (III-C, III-D).
      That method pairs no findings, so a persisting one has a row on each side.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, violation_id]
            holds: ["(side, change) not in (('after', 'fixed'), ('before', 'introduced'))"]
    columns:
      - *subject
      - *task_id
      - *sample
      - &file {name: file, description: The finding's file.}
      - *tool
      - *rule
      - &side {name: side, description: "`before` or `after` the repair."}
      - &violation_id {name: violation_id, description: Joins `fct_violations`.}
      - &start_line {name: start_line, description: "Its first line, from 1."}
      - &start_column {name: start_column, description: Its column. The method does not use it.}
      - &end_line {name: end_line, description: "Its last line; the first, where the report gives none."}
      - {name: change, description: "`persisting`, `fixed`, `introduced` or `unknown`."}
      - {name: evidence, description: "Which of the paper's checks decided, or why the change is unknown."}

  - name: method_disagreements
    description: One row per repair and finding whose change differs between lintlake's method and the paper's.
    data_tests:
      - sound_rows: {arguments: {grain: [subject, violation_id], holds: [change != paper_change]}}
    columns:
      - *subject
      - *task_id
      - *sample
      - *file
      - *tool
      - *rule
      - *side
      - *violation_id
      - *start_line
      - *start_column
      - *end_line
      - {name: change, description: Its change in `fct_violation_changes`.}
      - {name: evidence, description: Its evidence there.}
      - {name: other_line, description: "Its line on the other side, if it persists."}
      - {name: paper_change, description: Its change in `paper_violation_changes`.}
      - {name: paper_evidence, description: Its evidence there.}
