models:
  - name: repair_pass_rates
    description: >
      One row per repair: how much of what passed before it passes after it.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject]
            holds:
              - "coalesce(abs(pass_rate * n_tests - n_still_pass), 0) < 0.001"
    columns:
      - {name: subject, description: The repair.}
      - {name: n_tests, description: Tests that passed before and whose fate is known; null without test reports.}
      - {name: pass_rate, description: "`n_still_pass / n_tests`."}
      - {name: ci_low, description: "Lower end of its 95% interval; null under `min_tasks`."}
      - {name: ci_high, description: Upper end of that interval.}
      - {name: n_still_pass, description: Those that still pass.}
      - {name: n_broken, description: "Those that fail, or whose code no longer compiles."}
      - {name: n_vanished, description: Those that are now skipped or unreported. They are not passes.}
      - {name: n_unknown, description: "Tests that passed before, where the repair is missing or untested."}
      - {name: n_mended, description: Tests that failed before and pass now. They enter no rate.}
      - {name: n_broken_api, description: "Of the broken, those that can no longer reach the code."}
      - {name: n_changed_behaviour, description: "Of the broken, those that reach it and get another result."}
      - {name: n_not_compiled, description: "Of the broken, those whose code no longer compiles."}
      - {name: n_solutions, description: "Solutions that passed anything before and whose fate is known. A `passed` field is enough."}
      - {name: n_solutions_broken, description: Those that lost a pass.}
      - {name: n_solutions_unknown, description: Solutions that passed anything before and whose fate is unknown.}
      - {name: n_solutions_mended, description: Solutions that were incorrect and are now correct.}
      - {name: solution_pass_rate, description: "The share of `n_solutions` that lost no pass."}
      - {name: solution_ci_low, description: Lower end of its 95% interval.}
      - {name: solution_ci_high, description: Upper end of that interval.}

  - name: test_failure_causes
    description: >
      One row per repair and cause for which a test that passed no longer does.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, cause_group, cause]
            holds:
              - "share between 0 and 1"
    columns:
      - {name: subject, description: The repair.}
      - {name: cause_group, description: "`broken API`, `changed behaviour`, `does not compile`, `not run` or `unknown`."}
      - {name: cause, description: "As in `fct_test_changes`."}
      - {name: n_tests, description: Tests lost to it.}
      - {name: n_solutions, description: Solutions that they belong to.}
      - {name: share, description: Its share of the repair's lost tests.}
      - {name: example_tasks, description: The first few tasks.}

  - name: compile_failures
    description: >
      One row per repair and kind of error that it added to the files that stopped compiling.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, error_kind]
            holds:
              - "n_files <= n_files_with_error"
    columns:
      - {name: subject, description: The repair.}
      - {name: error_kind, description: "A kind of `compile_error_kinds`, `other`, `no code` or `no compiler output`."}
      - {name: n_files, description: "Files whose first error is of this kind, so that each counts once. A solution without compiler output counts as one."}
      - {name: n_files_with_error, description: Files with any error of this kind.}
      - {name: n_errors, description: The compiler's messages of this kind.}
      - {name: n_files_unknown_before, description: "Of `n_files`, those whose original has no evidence that it compiled."}
      - {name: example_tasks, description: The first few tasks.}
      - {name: example_message, description: One of the messages.}

  - name: test_coverage
    description: >
      One row per subject for which EvoSuite generated tests.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject]
            holds:
              - "n_solutions_unmeasured >= 0"
    columns:
      - {name: subject, description: Whose code the tests were generated from.}
      - {name: n_classes, description: Classes with a row in its statistics.}
      - {name: n_solutions, description: Solutions that they belong to.}
      - {name: n_solutions_unmeasured, description: The subject's other solutions.}
      - {name: mean_coverage, description: "The mean over classes of EvoSuite's `Coverage`, itself a mean over criteria."}
      - {name: line_coverage, description: The mean over classes; null unless EvoSuite was asked for it.}
      - {name: branch_coverage, description: Likewise.}
      - {name: method_coverage, description: Likewise.}
      - {name: weak_mutation_score, description: Likewise.}
      - {name: n_goals, description: Coverage goals of all criteria.}
      - {name: n_covered_goals, description: Those that a test covers.}
      - {name: goal_coverage, description: "`n_covered_goals / n_goals`."}
