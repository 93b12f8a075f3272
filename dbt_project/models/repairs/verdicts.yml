models:
  - name: fct_test_changes
    description: >
      One row per repair, solution and test that ran on either side.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, task_id, sample, class_name, test_name, occurrence]
            holds:
              - "(cause is not null) = (change in ('broken', 'vanished'))"
              - "change not in ('still_passes', 'broken', 'vanished') or before_outcome = 'passed'"
    columns:
      - {name: subject, description: The repair.}
      - {name: task_id, description: The task.}
      - {name: sample, description: "Which attempt at the task, from 0."}
      - {name: class_name, description: The test's class; null for a pass that JUnit's console only counted.}
      - {name: test_name, description: The test; null likewise.}
      - {name: occurrence, description: "Tells tests of one name apart, from 1."}
      - {name: before_outcome, description: "`passed`, `failed`, `error` or `skipped`; null if it did not run."}
      - {name: after_outcome, description: "The same, after the repair."}
      - {name: change, description: "`still_passes`, `broken` or `vanished` if it passed before; else `mended`, `still_fails`, `skipped_before` or `new`; or `unknown`."}
      - {name: cause_group, description: "`broken API`, `changed behaviour`, `does not compile`, `not run` or `unknown`."}
      - {name: cause, description: "`assertion`, `expected exception not thrown`, `timeout`, the exception's name, or why it did not run."}
      - {name: expected_exception, description: The exception that is no longer thrown.}
      - {name: exception, description: "What the test, or its whole class, threw after the repair."}
      - {name: message, description: Its message.}

  - name: fct_file_metrics
    description: >
      One row per repair, file and metric that was measured on either side. Files that do not parse are not
      measured.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, task_id, sample, file, after_file, source, metric]
    columns:
      - {name: subject, description: The repair.}
      - {name: task_id, description: The task.}
      - {name: sample, description: "Which attempt at the task, from 0."}
      - {name: file, description: "Its name before the repair, or an added file's own; null where a tool names only types."}
      - {name: after_file, description: "Its name after the repair, if it was measured there."}
      - {name: source, description: "`ck`, `designite` or `lintlake`. They define equally named metrics differently."}
      - {name: metric, description: "NOC, NPA, LCOM1, WMC, CBO, RFC and LOC are summed over the file's types, and DIT is their maximum. Ours are in lower case."}
      - {name: before_value, description: Before the repair; null if unknown.}
      - {name: after_value, description: After the repair; null if unknown.}
      - {name: delta, description: After minus before.}

  - name: repair_verdicts
    description: >
      One row per repair and solution. Each step is true, false, or null where there is no evidence.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, task_id, sample]
            holds:
              - "(verdict = 'safe fix') = (is_safe_fix is true)"
    columns:
      - {name: subject, description: The repair.}
      - {name: repairs, description: The subject that was repaired.}
      - {name: task_id, description: The task.}
      - {name: sample, description: "Which attempt at the task, from 0."}
      - {name: verdict, description: "The first that holds of `stopped compiling`, `broke tests`, `gutted`, `needless change`, `nothing to fix`, `unchanged`, `fixed nothing`, `deleted working code`, `added violations`, `safe fix`, `unverified fix` and `unknown`."}
      - {name: is_safe_fix, description: Whether all seven steps hold.}
      - {name: had_target, description: The original has a finding of a target rule.}
      - {name: changed, description: The code differs.}
      - {name: fixed_target, description: "A target finding is gone, other than by suppression or its file's removal."}
      - {name: still_compiles, description: "It compiles. Where the original does not compile either: false if the repair added errors or stopped parsing, else null."}
      - {name: still_passes, description: Every test that passed before passes.}
      - {name: added_nothing, description: "No finding is new, layout rules aside."}
      - {name: kept_working_code, description: No working statement was deleted.}
      - {name: is_needless_change, description: It was changed though it had nothing to fix.}
      - {name: passed_before, description: "The original passed a test, or is known to be correct."}
      - {name: tools_with_new, description: "The analysers that have a new finding, layout rules aside."}
      - {name: is_gutted, description: A file lost working code and is left with at most half of its statements.}
      - {name: became_correct, description: It was incorrect and is now correct.}
      - {name: n_targets, description: Target findings before the repair.}
      - {name: n_targets_fixed, description: "Those that are gone, in any way."}
      - {name: n_new, description: "New findings, layout rules aside."}
      - {name: n_new_layout, description: New findings of layout rules.}
      - {name: n_tests, description: Tests that passed before; null without test reports.}
      - {name: n_tests_lost, description: Those known to pass no longer.}
      - {name: n_working_statements_deleted, description: "From `fct_code_changes`."}
      - {name: tools_in_doubt, description: The analysers that cannot say whether anything is new.}
      - name: outcome
        description: >
          `resolved`, `unresolved` or `not judged`, a comma, and the first that holds of `no patch`, `does not apply`,
          `broke a file`, `added findings` (in source files), `added nothing` and `findings unknown`.
