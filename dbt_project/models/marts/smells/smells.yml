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
              - coalesce(vs >= 0 and increase_rate >= -1, true)
              - (increase_rate is not null) = coalesce(subject != baseline and baseline_vs > 0, false)
    columns:
      - &subject {name: subject, description: Whose code it is.}
      - &dimension
        name: dimension
        description: "`all`, `correctness`, a task column in lower case, or `reference_` and `cyclomatic`, `cognitive` or `loc`."
      - &scenario {name: scenario, description: "`all`, `correct` or `incorrect`, the column's value, or the bin."}
      - &scope {name: scope, description: "`reported` (every rule), `classified` (the taxonomy's), `level`, `type` or `rule`."}
      - &smell {name: smell, description: "The level, type or canonical rule; `all` in the first two scopes."}
      - &n_tasks {name: n_tasks, description: Tasks compared.}
      - &n_excluded {name: n_excluded, description: The scenario's other tasks that either side attempted.}
      - &vs {name: vs, description: "Violations per solution: the mean over tasks, of the mean over samples."}
      - &baseline_vs {name: baseline_vs, description: The baseline's VS on the same tasks.}
      - &increase_rate {name: increase_rate, description: "`vs / baseline_vs - 1`, a fraction. Null for the baseline itself, and where it is 0."}
      - &ci_low {name: ci_low, description: The low end of the increase rate's 95% interval.}
      - &ci_high {name: ci_high, description: Its high end.}
      - &p_value {name: p_value, description: "Wilcoxon signed-rank test over tasks, two-sided."}
      - &vs_per_100_loc {name: vs_per_100_loc, description: "All violations over all lines of code, times 100, on tasks whose sizes are known."}
      - &baseline_vs_per_100_loc {name: baseline_vs_per_100_loc, description: The same for the baseline.}
      - &increase_rate_per_100_loc {name: increase_rate_per_100_loc, description: The increase rate of those two.}
      - &bin_number {name: bin_number, description: A complexity bin's place in rising order.}
      - {name: baseline, description: The baseline's name.}
      - &tools {name: tools, description: The tools that the row counts.}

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

  - name: average_rates
    description: >
      One row per scenario and smell: the mean over models, on the tools and tasks common to all of them and
      the baseline. Repairs are not models.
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
      - *vs_per_100_loc
      - *baseline_vs_per_100_loc
      - *increase_rate_per_100_loc
      - *bin_number
      - *tools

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
