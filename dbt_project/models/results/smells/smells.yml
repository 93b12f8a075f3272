models:
  - name: smell_rates
    description: >
      One row per subject, scenario and smell: violations per solution beside the baseline's, on the tools
      and tasks that both have. A smell that none of those tools can find has no row.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, dimension, scenario, scope, smell]
            holds:
              - n_tasks > 0 or vs is null
              - coalesce(share_of_findings between 0 and 1 + 1e-9, true)
              - coalesce(vs >= 0 and increase_rate >= -1, true)
              - (increase_rate is not null) = coalesce(subject != baseline and baseline_vs > 0, false)
              - (ci_low is null or p_value is null) = (why_no_statistics is not null)
              - coalesce(p_adjusted between p_value and 1, p_value is null)
    columns:
      - &subject {name: subject, description: Whose code it is.}
      - &dimension
        name: dimension
        description: "`all`, `correctness`, `language`, a task column in lower case, or `reference_` and `cyclomatic`, `cognitive` or `loc`."
      - &scenario {name: scenario, description: "`all`, `correct` or `incorrect`, the language, the column's value, or the bin."}
      - &scope {name: scope, description: "`reported` (every rule), `classified` (the taxonomy's), `level`, `type` or `rule`."}
      - &smell {name: smell, description: "The level, type or canonical rule; `all` in the first two scopes."}
      - &n_tasks {name: n_tasks, description: Tasks compared.}
      - &n_excluded {name: n_excluded, description: The scenario's other tasks that either side attempted.}
      - &vs {name: vs, description: "Violations per solution: the mean over tasks, of the mean over samples."}
      - &baseline_vs {name: baseline_vs, description: The baseline's VS on the same tasks.}
      - &increase_rate {name: increase_rate, description: "`vs / baseline_vs - 1`, a fraction. Null for the baseline itself, and where it is 0."}
      - &ci_low {name: ci_low, description: "The low end of the increase rate's 95% interval, from a paired bootstrap over tasks."}
      - &ci_high {name: ci_high, description: Its high end.}
      - &p_value {name: p_value, description: "Wilcoxon signed-rank test over tasks, two-sided."}
      - &p_adjusted
        name: p_adjusted
        description: "`p_value` after Holm's correction. The family is this table's rows of the same dimension and scope."
      - &family_size {name: family_size, description: The number of p-values in that family.}
      - &effect_size {name: effect_size, description: "Matched-pairs rank-biserial correlation, from -1 to 1; above 0 where the subject has more."}
      - &n_tasks_differing {name: n_tasks_differing, description: "Tasks on which the two sides differ, which are the ones that the test uses."}
      - &why_no_statistics {name: why_no_statistics, description: Why the interval or the p-value is null.}
      - &vs_per_100_loc {name: vs_per_100_loc, description: "All violations over all lines of code, times 100, on tasks whose sizes are known."}
      - &baseline_vs_per_100_loc {name: baseline_vs_per_100_loc, description: The same for the baseline.}
      - &increase_rate_per_100_loc {name: increase_rate_per_100_loc, description: The increase rate of those two.}
      - &bin_number {name: bin_number, description: A complexity bin's place in rising order.}
      - {name: baseline, description: The baseline's name.}
      - &tools {name: tools, description: The tools that ran on both sides.}
      - &is_clear {name: is_clear, description: Whether the interval excludes zero; null without an interval.}
      - &is_significant {name: is_significant, description: "Whether `p_adjusted` is below 0.05 and the interval, if there is one, excludes 0; null without a p-value."}
      - &counted_tools {name: counted_tools, description: "Those of `tools` that read these tasks' languages, and have a compared rule for this smell."}
      - &share_of_findings {name: share_of_findings, description: "The share of the subject's compared findings that the row counts: `vs` over that of the scope `reported`."}

  - name: fct_solution_smells
    description: >
      One row per compared solution and smell: the count behind `smell_rates`, on the tools and rules that its subject
      shares with the baseline. `reported` and `classified` always have a row, and a finer smell where the solution or
      the baseline's answer to its task has it. The baseline's own rows count all its tools and tasks.
    data_tests:
      - sound_rows:
          arguments:
            grain: [solution_id, scope, smell]
            holds: ["coalesce(n_violations >= 0, scope = 'classified') and weight > 0 and weight <= 1"]
    columns:
      - *subject
      - {name: task_id, description: The task.}
      - {name: sample, description: "Which attempt at the task, from 0."}
      - *scope
      - *smell
      - {name: n_violations, description: "Its findings; null in `classified` if no compared rule is in the taxonomy."}
      - {name: baseline_n_violations, description: "The mean of the baseline's samples of this task, on the same tools and rules."}
      - name: weight
        description: >
          1 over the task's compared samples and the subject's compared tasks. `sum(weight * n_violations)` is `vs`, and
          `sum(weight * baseline_n_violations)` is `baseline_vs`.
      - {name: solution_id, description: "Joins `fct_solutions`."}

  - name: subject_rankings
    description: >
      One row per subject that is no repair, scenario and smell, on the tools and tasks common to all of
      them. Single rules appear only over all tasks.
    data_tests:
      - sound_rows:
          arguments: {grain: [subject, dimension, scenario, scope, smell], holds: ["(vs is null) = (vs_rank is null)"]}
    columns:
      - *subject
      - *dimension
      - *scenario
      - *scope
      - *smell
      - *n_tasks
      - *n_excluded
      - *vs
      - *baseline_vs
      - *increase_rate
      - {name: vs_rank, description: 1 for the subject with the fewest violations.}
      - *bin_number
      - *tools
      - *counted_tools
      - *share_of_findings

  - name: average_rates
    description: >
      One row per scenario and smell: the mean over models, on the tools and tasks common to all of them and
      the baseline. Repairs are not models. Per 100 lines, the models' violations and lines are pooled.
    data_tests:
      - sound_rows: {arguments: {grain: [dimension, scenario, scope, smell], holds: ["n_tasks > 0 or vs is null"]}}
    columns:
      - *dimension
      - *scenario
      - *scope
      - *smell
      - *n_tasks
      - *n_excluded
      - *vs
      - *baseline_vs
      - *increase_rate
      - *ci_low
      - *ci_high
      - *p_value
      - *p_adjusted
      - *family_size
      - *effect_size
      - *n_tasks_differing
      - *why_no_statistics
      - *vs_per_100_loc
      - *baseline_vs_per_100_loc
      - *increase_rate_per_100_loc
      - *bin_number
      - *tools
      - *is_clear
      - *is_significant
      - *counted_tools
      - *share_of_findings

  - name: model_comparisons
    description: One row per pair of models and smell, over all the tasks and tools that both have.
    data_tests:
      - sound_rows: {arguments: {grain: [subject, other_subject, scope, smell], holds: ["subject < other_subject"]}}
    columns:
      - *subject
      - {name: other_subject, description: The model that stands in the baseline's place.}
      - *scope
      - *smell
      - *n_tasks
      - *n_excluded
      - *vs
      - {name: other_vs, description: The other model's VS on the same tasks.}
      - {name: increase_rate, description: "`vs / other_vs - 1`, a fraction."}
      - *ci_low
      - *ci_high
      - *p_value
      - *p_adjusted
      - *family_size
      - *effect_size
      - *n_tasks_differing
      - *why_no_statistics
      - *tools
      - *counted_tools
      - *share_of_findings
      - *is_clear
      - *is_significant

  - name: rate_sensitivity
    description: >
      One row per subject (or `(average)`), overall scope and variant: the result with everything, without each
      rule that fired, without each tool, and per 100 lines. The tasks stay the same.
    data_tests:
      - sound_rows: {arguments: {grain: [subject, scope, variant, left_out], holds: ["vs >= 0", "coalesce(baseline_vs >= 0, true)"]}}
    columns:
      - *subject
      - {name: scope, description: "`reported` (every rule) or `classified` (the taxonomy's)."}
      - {name: variant, description: "`everything`, `without rule`, `without tool` or `per 100 lines`."}
      - {name: left_out, description: "The rule or the tool. Where another tool has the same rule, that tool's count stays."}
      - *n_tasks
      - {name: vs, description: "Violations per solution, or per 100 lines."}
      - {name: baseline_vs, description: The same for the baseline.}
      - *increase_rate
      - *ci_low
      - *ci_high
      - {name: p_value, description: "Wilcoxon signed-rank test over tasks, two-sided and uncorrected."}
      - *why_no_statistics
      - {name: full_increase_rate, description: "The increase rate with everything, for comparison."}
      - {name: share_of_difference, description: The part of the gap in VS that the rule or tool makes. It can pass 1.}

  - name: top_rules
    description: >
      One row per subject (or `(average)`) and rule of the taxonomy that fired on either side, with its weight
      within its smell type (the smell paper's Table 13).
    data_tests:
      - sound_rows: {arguments: {grain: [subject, rule], holds: ["coalesce(weight between 0 and 1, vs = 0)"]}}
    columns:
      - *subject
      - {name: smell_level, description: "`implementation` or `design`."}
      - {name: smell_type, description: The taxonomy's type.}
      - {name: rule, description: The canonical rule.}
      - {name: rule_rank, description: 1 for the type's most frequent rule.}
      - {name: n_violations, description: "Its findings on the compared tasks, each task's samples averaged."}
      - {name: weight, description: Its share of the type's findings.}
      - {name: baseline_n_violations, description: The baseline's findings on the same tasks.}
      - *vs
      - *baseline_vs
      - *increase_rate

  - name: correctness_contrast
    description: One row per subject with verdicts and smell, for its correct and its incorrect code (Tables 14 and 15).
    data_tests:
      - sound_rows: {arguments: {grain: [subject, scope, smell], holds: ["n_correct_tasks > 0 or correct_vs is null"]}}
    columns:
      - *subject
      - *scope
      - *smell
      - {name: n_correct_tasks, description: Compared tasks with a correct sample.}
      - {name: n_incorrect_tasks, description: Compared tasks with an incorrect sample.}
      - {name: correct_vs, description: VS of the correct code.}
      - {name: incorrect_vs, description: VS of the incorrect code.}
      - {name: increase_rate, description: "`incorrect_vs / correct_vs - 1`, a fraction."}
      - name: baseline_increase_rate
        description: The same for the baseline's code on those two sets of tasks. It shows how much is owed to harder tasks.
      - {name: ci_low, description: "The low end of the 95% interval of `increase_rate`, from a bootstrap over tasks."}
      - *ci_high
      - {name: p_value, description: "A two-sided score test, over tasks, that the two VS are equal. Harder tasks alone can make it small."}
      - {name: p_adjusted, description: "`p_value` after Holm's correction. The family is this table's rows of the same scope."}
      - {name: is_significant, description: "Whether `p_adjusted` is below 0.05; null without it."}
      - *why_no_statistics
      - {name: n_mixed_tasks, description: Compared tasks with both a correct and an incorrect sample.}
      - {name: within_task_increase_rate, description: "The increase rate on those tasks alone, so that difficulty is held equal."}
      - {name: within_task_ci_low, description: "The low end of its 95% interval; null with fewer than `min_tasks` of them."}
      - {name: within_task_ci_high, description: Its high end.}
      - {name: within_task_p_value, description: The same test on those tasks.}
      - {name: within_task_p_adjusted, description: "That after Holm's correction, among the rows of the same scope."}
      - {name: within_task_is_significant, description: Whether that is below 0.05; null without it.}

  - name: unclassified_rates
    description: One row per subject and rule outside the taxonomy, over all tasks.
    data_tests:
      - sound_rows: {arguments: {grain: [subject, tool, rule], holds: ["n_tasks > 0 or vs is null"]}}
    columns:
      - *subject
      - {name: tool, description: "The analyser; `unknown` for a matrix column."}
      - {name: rule, description: The tool's short id.}
      - *n_tasks
      - *vs
      - *baseline_vs
      - *increase_rate

  - name: correctness_rates
    description: "One row per subject, over its kept solutions, analysed or not."
    data_tests:
      - sound_rows: {arguments: {grain: [subject], holds: ["coalesce(pass_rate between 0 and 1, n_tasks = 0)"]}}
    columns:
      - *subject
      - {name: n_tasks, description: Tasks with at least one verdict.}
      - {name: n_correct, description: Solutions that passed every test.}
      - {name: n_incorrect, description: Solutions that did not.}
      - {name: n_unknown, description: Solutions without a verdict.}
      - {name: pass_rate, description: The mean over tasks of the share of judged samples that are correct.}
      - {name: n_omission_errors, description: Solutions that fail a test generated from the reference.}
      - {name: n_commission_errors, description: Solutions whose own generated tests the reference fails.}
