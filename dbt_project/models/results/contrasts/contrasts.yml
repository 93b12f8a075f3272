models:
  - name: factor_contrasts
    description: >
      One row per attribute, pair of its values, and smell or other measure: subjects with one value against those with
      the other, paired by task, with every other attribute held equal. [Contrasts](contrasts.md) explains it.
    data_tests:
      - sound_rows:
          arguments:
            grain: [factor, level, against_level, scope, smell]
            holds:
              - (vs is null) = (n_tasks = 0)
              - not is_confounded or (vs is null and confounded_with is not null)
              - (ci_low is null or p_value is null) = (why_no_statistics is not null)
              - coalesce(p_adjusted between p_value and 1, p_value is null)
    columns:
      - {name: factor, description: The attribute.}
      - {name: level, description: "One of its values: the larger number, or the later text."}
      - {name: against_level, description: The value that it is compared with.}
      - {name: scope, description: "A scope of `smell_rates`, or `correctness`, `security` or `patches`."}
      - name: smell
        description: >
          As in `smell_rates`. In `correctness` it is `pass_rate`, in `security` `any` or `task_cwe`, and in `patches`
          `introduced` or `resolved`.
      - {name: n_tasks, description: Tasks that a matched pair has on both sides.}
      - {name: vs, description: "The mean per solution at `level`: of findings or, for a rate, the share of solutions."}
      - {name: against_vs, description: "The same at `against_level`."}
      - {name: increase_rate, description: "`vs / against_vs - 1`, a fraction. Null where `against_vs` is 0."}
      - {name: ci_low, description: "The low end of the increase rate's 95% interval, from a paired bootstrap over tasks."}
      - {name: ci_high, description: Its high end.}
      - {name: p_value, description: "A two-sided score test, over tasks, that the two means are equal."}
      - name: p_adjusted
        description: "`p_value` after Holm's correction. The family is this table's rows of the same factor and scope."
      - &family_size {name: family_size, description: The number of p-values in that family.}
      - &is_significant {name: is_significant, description: "Whether `p_adjusted` is below 0.05; null without it."}
      - {name: difference, description: "`vs - against_vs`."}
      - {name: difference_ci_low, description: The low end of its 95% interval.}
      - {name: difference_ci_high, description: Its high end.}
      - {name: is_confounded, description: "Whether no two subjects differ only in the factor, so that there is no estimate."}
      - name: confounded_with
        description: >
          The attributes that the factor cannot be told apart from. Beside an estimate, these are only `model` and what
          describes it.
      - {name: why_no_statistics, description: "Why the estimate, its interval or its p-value is null."}
      - {name: n_pairs, description: The most pairs of subjects that one task has.}
      - {name: subjects, description: "The matched subjects at `level`; in a confounded row, those nearest to a match."}
      - {name: against_subjects, description: "Those at `against_level`."}

  - name: length_adjusted_rates
    description: >
      One row per subject other than the baseline, and overall scope: its findings over the baseline's, as they are and
      at equal length. [Contrasts](contrasts.md#allow-for-the-codes-length) explains the regression.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, scope]
            holds:
              - (adjusted_rate_ratio is null) = (why_no_statistics is not null)
              - coalesce(adjusted_rate_ratio between adjusted_ci_low and adjusted_ci_high, true)
              - coalesce(n_without_length >= 0, n_tasks = 0)
    columns:
      - {name: subject, description: Whose code it is.}
      - {name: scope, description: "`reported` (every rule) or `classified` (the taxonomy's)."}
      - {name: n_tasks, description: Compared tasks that have a solution with lines of code on both sides.}
      - {name: n_without_length, description: The other compared tasks.}
      - {name: vs, description: "Violations per solution, over the solutions of those tasks whose length is known."}
      - {name: baseline_vs, description: The same for the baseline.}
      - {name: mean_loc, description: Lines of code per solution.}
      - {name: baseline_mean_loc, description: The same for the baseline.}
      - {name: rate_ratio, description: "`vs / baseline_vs`. 1 is no difference."}
      - {name: ci_low, description: "The low end of its 95% interval, from the regression without length."}
      - {name: ci_high, description: Its high end.}
      - {name: adjusted_rate_ratio, description: The ratio between solutions of equal length.}
      - {name: adjusted_ci_low, description: "The low end of its 95% interval, with errors clustered by task."}
      - {name: adjusted_ci_high, description: Its high end.}
      - {name: p_value, description: "A two-sided t test that `adjusted_rate_ratio` is 1."}
      - {name: p_adjusted, description: "`p_value` after Holm's correction. The family is this table's rows of the same scope."}
      - *family_size
      - *is_significant
      - {name: length_exponent, description: "Findings grow with this power of length. At 1, they are in proportion to it."}
      - {name: why_no_statistics, description: Why there is no adjusted ratio.}
