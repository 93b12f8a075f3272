models:
  - name: metric_shifts
    description: >
      One row per repair and metric: whether it moved, over the files measured on both sides.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, source, metric]
            holds:
              - "(p_value is null) = (n_increased + n_decreased = 0)"
              - "coalesce(effect_size, 0) between -1 and 1"
    columns:
      - {name: subject, description: The repair.}
      - {name: source, description: "`ck`, `designite` or `lintlake`."}
      - {name: metric, description: "As in `fct_file_metrics`."}
      - {name: shift, description: "`increased` or `decreased` at p < 0.05, `no clear shift`, `nothing changed` or `not measured`."}
      - {name: n_files, description: Files measured on both sides.}
      - {name: n_unpaired, description: Files without a value on one side or both. They enter nothing else here.}
      - {name: n_increased, description: Files in which it rose.}
      - {name: n_decreased, description: Files in which it fell.}
      - {name: median_before, description: The median before the repair.}
      - {name: median_after, description: The median after it.}
      - {name: median_delta, description: The median of after minus before.}
      - {name: mean_delta, description: The mean of after minus before.}
      - {name: normality_statistic, description: "D'Agostino and Pearson's K² of the values before; null under 8 files, or if all are equal."}
      - {name: normality_p_value, description: Its p-value. A small one rejects normality.}
      - {name: delta_normality_p_value, description: The same test of the differences.}
      - {name: wilcoxon_statistic, description: The smaller of the two rank sums.}
      - {name: p_value, description: Wilcoxon's two-sided signed-rank test over files; null where nothing changed.}
      - {name: task_p_value, description: The same over each task's mean difference. Prefer it where tasks have several samples or files.}
      - {name: mean_signed_rank, description: The mean signed rank of the files that changed.}
      - {name: effect_size, description: "The rank-biserial correlation, from -1 (all changes are falls) to 1."}
