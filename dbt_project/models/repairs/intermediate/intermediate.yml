models:
  - name: int_repair_pairs
    description: One row per repair, task and sample, with the solution on either side; a missing side is null.
  - name: int_repair_files
    description: One row per repair, solution and file name of either side, with its role and whether the repair broke it.
  - name: int_repair_gaps
    description: One row per repair, solution, analyser and file that cannot be compared, where other files can.
  - name: int_repair_findings
    description: One row per repair and finding of either side, with why it cannot be followed, if it cannot.
  - name: int_alignments
    description: One row per repaired solution and pair of files, with the fates of its findings. Cached by content.
  - name: int_repair_sides
    description: >
      One row per repair and solution, with what is known of each side. A solution is wrecked if the repair left
      it unparsable, empty or cut off.
  - name: int_added_compile_errors
    description: One row per repair, solution and error of the compiler that its original does not have.
  - name: int_repair_tools
    description: One row per repair, solution and kept analyser, saying whether the two sides can be compared.
  - name: int_repair_rules
    description: One row per repair and kept rule, with its traits and whether it is a target.
  - name: int_repair_counts
    description: One row per repair, solution and rule that fired on either side, counting the findings by fate.
  - name: int_test_pairs
    description: One row per repair, solution and test, with its outcome on each side.
  - name: int_repair_task_rates
    description: >
      One row per repair, rival, measure and task, with the rate's numerator and denominator.
      The rival is null where a repair is measured alone.
  - name: int_repair_series
    description: One row per repair, rival and measure, with the pooled rates and each task's counts as lists.
  - name: int_repair_estimates
    description: One row per repair, rival and measure, with the pooled rates and their intervals.
  - name: int_metric_series
    description: One row per repair and metric, with its summary and the paired files' values as lists.
  - name: int_metric_tests
    description: One row per repair and metric, with its summary and the tests of a shift.
  - name: int_patch_roles
    description: One row per patch and role in which all changes are known, with the lines that it changed there.
  - name: int_patch_counts
    description: One row per such patch and role, and smell of which it introduced or fixed a finding.
  - name: int_patch_series
    description: One row per pair of patch subjects, scenario, role and smell, with each task's counts as lists.
  - name: int_patch_estimates
    description: One row per row of `int_patch_series`, with its intervals and tests.
  - name: int_patch_rates
    description: One row per row of `int_patch_series`, with its means and its corrected p-value.

unit_tests:
  - name: an_error_is_added_unless_the_original_has_it_on_any_line
    model: int_added_compile_errors
    given:
      - input: ref('int_repair_pairs')
        rows: [{subject: r, task_id: t, sample: 0, before_solution_id: 1, after_solution_id: 2}]
      - input: ref('int_failures')
        format: csv
        rows: |
          solution_id,kind,report_id,position,line,message,symbol
          1,compile,10,1,3,cannot find symbol,class Clock
          1,compile,10,2,4,incompatible types,
          1,compile,10,3,5,T$1 is not abstract,
          2,compile,20,1,6,cannot find symbol,class Clock
          2,compile,20,2,7,cannot find symbol,class Clock
          2,compile,20,3,7,cannot find symbol,variable total
          2,compile,20,4,8,incompatible types,
          2,compile,20,5,9,incompatible types,
          2,compile,20,6,9,T$2 is not abstract,
          2,compile,30,1,9,incompatible types,
    expect:
      rows:
        - {position: 3, message: cannot find symbol, has_errors_before: true}
        - {position: 5, message: incompatible types, has_errors_before: true}

  - name: the_fullest_report_orders_the_errors_whatever_the_reports_ids
    model: int_added_compile_errors
    given:
      - input: ref('int_repair_pairs')
        rows:
          - {subject: r, task_id: fuller, sample: 0, before_solution_id: 1, after_solution_id: 2}
          - {subject: r, task_id: equally_full, sample: 0, before_solution_id: 3, after_solution_id: 4}
      - input: ref('int_failures')
        format: csv
        rows: |
          solution_id,kind,report_id,position,line,message
          2,compile,10,1,9,incompatible types
          2,compile,20,1,6,cannot find symbol
          2,compile,20,2,9,incompatible types
          4,compile,10,3,9,incompatible types
          4,compile,20,3,6,cannot find symbol
    expect:
      rows:
        - {task_id: fuller, report_rank: 1, position: 1, message: cannot find symbol}
        - {task_id: fuller, report_rank: 1, position: 2, message: incompatible types}
        - {task_id: equally_full, report_rank: 1, position: 3, message: cannot find symbol}
        - {task_id: equally_full, report_rank: 2, position: 3, message: incompatible types}
