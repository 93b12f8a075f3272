models:
  - name: repair_funnel
    description: >
      One row per repair and step on the way to a safe fix, counting solutions.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, step]
            holds:
              - "n_failed <= n_failed_alone"
    columns:
      - {name: subject, description: The repair.}
      - {name: position, description: "The step's place, from 0."}
      - {name: step, description: "`solutions`, then the steps of `repair_verdicts`."}
      - {name: n_passed, description: Solutions that pass this step and all before it.}
      - {name: n_failed, description: Solutions whose first failed step is this one.}
      - {name: n_unknown, description: "Solutions that have failed no step so far, but lack evidence for one."}
      - {name: n_failed_alone, description: "Solutions that fail this step, whatever the others say."}
      - {name: n_unknown_alone, description: Solutions without evidence for this step.}

  - name: safe_fix_rates
    description: >
      One row per repair: the share of its target findings that went, and the share that went safely.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject]
            holds:
              - "n_safe + n_safety_unknown <= n_fixed"
              - "n_fixed <= n_targets"
    columns:
      - {name: subject, description: The repair.}
      - {name: n_targets, description: "Target findings that were fixed, persist, or lay in code that the repair wrecked."}
      - {name: n_fixed, description: Those that are gone.}
      - {name: n_safe, description: "Those edited or deleted in a solution whose verdict is `safe fix`."}
      - {name: n_safety_unknown, description: "Those edited or deleted in a solution whose verdict is `unverified fix`."}
      - {name: fix_rate, description: "The naive rate, as in `fix_rates`."}
      - {name: fix_ci_low, description: Lower end of its 95% interval.}
      - {name: fix_ci_high, description: Upper end of that interval.}
      - {name: safe_fix_rate, description: "`n_safe / n_targets`: what is shown to be safe. Null if nothing is, and some fixes lack evidence."}
      - {name: ci_low, description: "Lower end of its 95% interval; null under `min_tasks`."}
      - {name: ci_high, description: Upper end of that interval.}
      - {name: safe_fix_rate_at_most, description: The rate if every unverified fix were safe.}
      - {name: n_solutions_with_target, description: Solutions that had something to fix.}
      - {name: n_solutions_safe, description: "Those whose verdict is `safe fix`."}
      - {name: n_solutions_unknown, description: "Those that fail no step, but lack evidence for one."}
      - {name: n_gutted, description: Solutions with a gutted file.}
      - {name: n_needless_changes, description: Solutions that were changed though they had nothing to fix.}
      - {name: n_new, description: "New findings, layout rules aside."}
      - {name: new_finding_rate, description: "The share of solutions with such a finding, among those of which it is known."}
      - {name: new_finding_ci_low, description: The lower end of its 95% interval.}
      - {name: new_finding_ci_high, description: The upper end.}

  - name: repair_head_to_head
    description: >
      One row per ordered pair of repairs of one subject, and measure. Both rates are over the same findings,
      tests or solutions: those judged for both, under the target rules and analysers that both have.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, other_subject, measure]
            holds:
              - "coalesce(difference, 0) between -1 and 1"
    columns:
      - {name: repairs, description: The subject that was repaired.}
      - {name: subject, description: The repair.}
      - {name: other_subject, description: The repair that it is compared with.}
      - {name: measure, description: "`fix_rate`, `all_rules_fix_rate`, `safe_fix_rate`, `pass_rate`, `solution_pass_rate`, or `new_finding_rate`, of which less is better."}
      - {name: n_tasks, description: Tasks in the comparison.}
      - {name: n_compared, description: "Findings, tests or solutions in it."}
      - {name: rate, description: The repair's rate.}
      - {name: ci_low, description: "Lower end of its 95% interval; null under `min_tasks`."}
      - {name: ci_high, description: Upper end of that interval.}
      - {name: other_rate, description: The other's rate.}
      - {name: other_ci_low, description: Lower end of its 95% interval.}
      - {name: other_ci_high, description: Upper end of that interval.}
      - {name: difference, description: "`rate - other_rate`."}
      - {name: difference_ci_low, description: "Lower end of its 95% interval, with the tasks paired."}
      - {name: difference_ci_high, description: Upper end of that interval.}
      - {name: p_value, description: Wilcoxon's two-sided signed-rank test of the tasks' differences in counts.}
      - {name: n_safety_unknown, description: "For the safe fix rate, the repair's fixes that lack evidence."}
      - {name: other_n_safety_unknown, description: The same for the other.}
