models:
  - name: dataset_description
    description: >
      One row per part of the tasks and feature (the smell paper's Table 5). The parts are all tasks, and each
      value of a task column that has at most 12.
    data_tests:
      - sound_rows: {arguments: {grain: [dimension, scenario, feature], holds: ["n > 0", "coalesce(minimum <= maximum, true)"]}}
    columns:
      - &dimension {name: dimension, description: "A task column, or `all`."}
      - &scenario {name: scenario, description: The column's value.}
      - name: feature
        description: "`tasks`, a numeric column, a measure of the reference, `words in the prompt`, or `tasks per` and a column."
      - {name: n, description: "Tasks that have the feature; for `tasks per topic`, the number of topics."}
      - {name: mean, description: The feature's mean.}
      - {name: minimum, description: Its least value.}
      - {name: maximum, description: Its greatest value.}

  - name: scenario_spread
    description: One row per subject, dimension and overall scope, with the spread of VS over the scenarios, unweighted.
    data_tests:
      - sound_rows: {arguments: {grain: [subject, dimension, scope], holds: ["sd_vs >= 0", "min_vs <= max_vs"]}}
    columns:
      - &subject {name: subject, description: "Whose code it is, or `(average)` for the mean over models."}
      - {name: dimension, description: "A task column, or a measure of the reference."}
      - &scope {name: scope, description: "`reported` (every rule) or `classified` (the taxonomy's)."}
      - {name: n_scenarios, description: Scenarios with a compared task.}
      - {name: fewest_tasks, description: The size of the smallest. Small scenarios widen the spread by chance.}
      - {name: mean_vs, description: The mean of the scenarios' VS.}
      - {name: min_vs, description: The lowest.}
      - {name: max_vs, description: The highest.}
      - {name: sd_vs, description: Their population standard deviation.}
      - {name: baseline_sd_vs, description: The same for the baseline.}
      - {name: sd_increase_rate, description: The same for the scenarios' increase rates.}
      - {name: sd_increase, description: "`sd_vs / baseline_sd_vs - 1`, a fraction."}

  - name: scenario_extremes
    description: One row per subject, task column, ranking and scenario in its first three places (Table 7).
    data_tests:
      - sound_rows: {arguments: {grain: [subject, dimension, scope, among, ranking, scenario], holds: ["n_tasks > 0"]}}
    columns:
      - *subject
      - {name: dimension, description: A task column.}
      - *scope
      - {name: among, description: "`all` scenarios as in the paper, or those `large enough` for statistics."}
      - {name: ranking, description: "`best` and `worst` by VS; `most improved` (below the baseline) and `most worsened` by increase rate."}
      - {name: place, description: From 1. Ties share a place.}
      - *scenario
      - {name: n_tasks, description: Tasks compared.}
      - {name: vs, description: Violations per solution.}
      - {name: increase_rate, description: "Against the baseline, a fraction."}
      - {name: ci_low, description: "The low end of its 95% interval, which takes no account of the ranking."}
      - {name: ci_high, description: Its high end.}

  - name: smell_correlations
    description: >
      One row per subject and correlation (Tables 8, 10, 11 and 12). A correlation over a few bins is far
      stronger than one over the tasks within them, so each row says what its points are.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, other_subject, points, dimension, scope, x, y]
            holds: ["coalesce(abs(pearson) <= 1, why_no_statistics is not null)"]
    columns:
      - *subject
      - {name: other_subject, description: "The subject of `other_increase_rate`; otherwise null."}
      - {name: points, description: "`scenarios`, `bins`, `tasks` or `smell types`."}
      - {name: dimension, description: "The task column, the measure of the reference, or the types' level."}
      - {name: scope, description: "`reported`, `classified` or `type`."}
      - {name: x, description: "`baseline_vs`, `bin_number`, `complexity` or `increase_rate`."}
      - {name: "y", description: "`vs`, `increase_rate` or `other_increase_rate`."}
      - {name: n_points, description: Points at which both are known.}
      - {name: pearson, description: Pearson's r.}
      - {name: pearson_p_value, description: "Its two-sided p-value, uncorrected."}
      - {name: spearman, description: Spearman's rho.}
      - {name: spearman_p_value, description: "Its two-sided p-value, from Student's t, which is rough for a few points."}
      - {name: why_no_statistics, description: Why they are null.}
      - {name: is_significant, description: "Whether `pearson_p_value` is below 0.05; null without it."}

  - name: pass_at_k
    description: One row per subject with verdicts and k, with the unbiased estimate that one of k samples is correct.
    data_tests:
      - sound_rows: {arguments: {grain: [subject, k], holds: ["pass_at_k between 0 and 1"]}}
    columns:
      - {name: subject, description: Whose code it is.}
      - {name: k, description: "1 to 10, then round numbers, and the most samples that a task has."}
      - {name: n_tasks, description: Tasks with at least k judged samples.}
      - {name: n_excluded, description: The subject's other tasks.}
      - {name: pass_at_k, description: "The mean over those tasks, a fraction."}

unit_tests:
  - name: pass_at_k_is_unbiased_and_leaves_out_tasks_with_too_few_samples
    model: pass_at_k
    given:
      - input: ref('fct_solutions')
        format: csv
        rows: |
          subject,task_id,is_correct
          m,a,true
          m,a,false
          m,a,false
          m,a,false
          m,b,true
          m,b,
    expect:
      rows:
        - {k: 1, n_tasks: 2, n_excluded: 0, pass_at_k: 0.625}
        - {k: 2, n_tasks: 1, n_excluded: 1, pass_at_k: 0.5}
        - {k: 3, n_tasks: 1, n_excluded: 1, pass_at_k: 0.75}
        - {k: 4, n_tasks: 1, n_excluded: 1, pass_at_k: 1}
