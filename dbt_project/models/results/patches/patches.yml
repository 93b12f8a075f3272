models:
  - name: patch_rates
    description: >
      One row per subject with patches, scenario, role and smell. It is over the tasks whose changes in that role are
      known for both the subject and the baseline. A finer smell has a row only where either side changed it.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, dimension, scenario, role, scope, smell]
            holds:
              - "n_tasks > 0 and introduced >= 0 and fixed >= 0"
              - "coalesce(ci_low <= ci_high, true)"
    columns:
      - {name: subject, description: "The agent, or the gold patches."}
      - {name: dimension, description: "`all`, a column of the tasks such as `repo`, or `resolved`."}
      - {name: scenario, description: "Its value. Under `resolved`, the subject's own `resolved` or `unresolved` patches."}
      - {name: role, description: "`source`, `test`, `scratch`, `generated` or `all`."}
      - {name: scope, description: "`reported`, `classified`, `level`, `type`, `rule`, `severity` or `issue_type`."}
      - {name: smell, description: "`all`, or the scope's value. A rule that the taxonomy lacks is written `tool:rule`."}
      - {name: n_tasks, description: "Tasks compared."}
      - {name: introduced, description: "Findings introduced per patch: the mean over a task's samples, and then over tasks."}
      - {name: baseline_introduced, description: "The same for the gold patches of those tasks."}
      - {name: difference, description: "`introduced` minus the baseline's."}
      - {name: ci_low, description: "The lower end of the difference's 95% interval."}
      - {name: ci_high, description: "Its upper end."}
      - {name: p_value, description: "Wilcoxon's signed-rank test of the tasks' differences."}
      - {name: p_adjusted, description: "After Holm's correction over the rows with this dimension, role and scope."}
      - {name: family_size, description: "How many tests that correction is over."}
      - {name: is_clear, description: "Whether the interval leaves out 0."}
      - {name: is_significant, description: "Whether `p_adjusted` is below 0.05 and the interval, if there is one, excludes 0; null without a p-value."}
      - {name: why_no_statistics, description: "Why the row has no interval and no test."}
      - {name: n_tasks_with_new, description: "Tasks on which the subject introduced any."}
      - {name: introduced_per_100_lines, description: "Per 100 lines added or deleted in the compared source code of that role."}
      - {name: baseline_introduced_per_100_lines, description: "The same for the gold patches."}
      - {name: difference_per_100_lines, description: "The first minus the second."}
      - {name: per_100_lines_ci_low, description: "The lower end of its 95% interval; null where fewer than five tasks have a finding."}
      - {name: per_100_lines_ci_high, description: "Its upper end."}
      - {name: fixed, description: "Findings fixed per patch."}
      - {name: baseline_fixed, description: "The same for the gold patches."}
      - {name: fixed_difference, description: "The first minus the second."}
      - {name: fixed_ci_low, description: "The lower end of its 95% interval."}
      - {name: fixed_ci_high, description: "Its upper end."}
      - {name: fixed_p_value, description: "Wilcoxon's test of it, uncorrected."}
      - {name: fixed_per_100_lines, description: "Findings fixed per 100 changed lines."}
      - {name: baseline_fixed_per_100_lines, description: "The same for the gold patches."}
      - {name: fixed_per_100_lines_ci_low, description: "The lower end of the 95% interval of their difference."}
      - {name: fixed_per_100_lines_ci_high, description: "Its upper end."}
      - {name: baseline, description: "The subject with the gold patches."}

  - name: patch_head_to_head
    description: >
      One row per pair of agents, role and scope, over the tasks whose changes in that role are known for both.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, other_subject, role, scope]
            holds:
              - "subject < other_subject"
    columns:
      - {name: subject, description: "The first agent by name."}
      - {name: other_subject, description: "The other."}
      - {name: role, description: "`source`, `test`, `scratch`, `generated` or `all`."}
      - {name: scope, description: "`reported` or `classified`."}
      - {name: n_tasks, description: "Tasks compared."}
      - {name: introduced, description: "Findings that the first introduced per patch."}
      - {name: other_introduced, description: "The same for the other."}
      - {name: difference, description: "The first minus the second."}
      - {name: ci_low, description: "The lower end of the difference's 95% interval."}
      - {name: ci_high, description: "Its upper end."}
      - {name: p_value, description: "Wilcoxon's signed-rank test of the tasks' differences."}
      - {name: p_adjusted, description: "After Holm's correction over the rows with this dimension, role and scope."}
      - {name: is_clear, description: "Whether the interval leaves out 0."}
      - {name: is_significant, description: "Whether `p_adjusted` is below 0.05 and the interval, if there is one, excludes 0; null without a p-value."}
      - {name: why_no_statistics, description: "Why the row has no interval and no test."}
      - {name: introduced_per_100_lines, description: "The first's, per 100 changed lines."}
      - {name: other_introduced_per_100_lines, description: "The other's."}
      - {name: fixed, description: "Findings that the first fixed per patch."}
      - {name: other_fixed, description: "The same for the other."}

  - name: patch_summary
    description: >
      One row per subject with patches. Means and sums are over the patches that applied.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject]
            holds:
              - "n_applied + n_not_applying + n_empty + n_missing + n_not_tried = n_patches"
    columns:
      - {name: subject, description: "The agent, or the gold patches."}
      - {name: n_tasks, description: "The study's tasks."}
      - {name: n_patches, description: "Rows in `fct_patches`, missing patches too."}
      - {name: n_applied, description: "Those that applied, in either way."}
      - {name: n_with_fuzz, description: "Those of them that only GNU patch applied."}
      - {name: n_not_applying, description: "Those that did not apply."}
      - {name: n_empty, description: "Those that are empty or null."}
      - {name: n_missing, description: "Tasks without a prediction."}
      - {name: n_not_tried, description: "Those that `lintlake run` has yet to apply."}
      - {name: n_resolved, description: "Resolved patches; null for a subject without results."}
      - {name: n_without_verdict, description: "Patches whose `is_resolved` is unknown."}
      - {name: resolved_rate, description: "The share of tasks resolved, among those with a verdict. A missing patch is unresolved."}
      - {name: resolved_rate_of_submitted, description: "The same without the missing ones, for a run on only some of the tasks."}
      - {name: n_judged, description: "Patches whose changes in source files are known."}
      - {name: n_with_new_findings, description: "Those that introduced a finding there."}
      - {name: n_with_broken_file, description: "Patches that left a file unparsable."}
      - {name: median_source_lines_changed, description: "The median of `source_lines_changed` in `fct_patches`."}
      - {name: mean_file_overlap, description: "The mean of `file_overlap` there."}
      - {name: mean_function_overlap, description: "The mean of `function_overlap`."}
      - {name: mean_cyclomatic_change, description: "The mean of `cyclomatic_change`."}
      - {name: mean_cognitive_change, description: "The mean of `cognitive_change`."}
      - {name: n_suppressions_added, description: "Their sum."}
      - {name: n_tests_deleted, description: "Their sum."}
      - {name: n_tests_skipped, description: "Their sum."}
