models:
  - name: int_factor_smells
    description: One row per matched pair of subjects, task that both have, and smell, with both sides' means.
    config: {materialized: ephemeral}
  - name: int_factor_outcomes
    description: One row per matched pair of subjects, task that both have, and measure that is no smell.
    config: {materialized: ephemeral}
  - name: int_factor_series
    description: One row per contrast and measure, with its tasks' means as lists.
  - name: int_factor_estimates
    description: One row per row of `int_factor_series`, with its intervals and its test.
  - name: int_correctness_series
    description: >
      One row per subject, smell that it has and set of tasks (`all`, or `mixed` for those with both verdicts), with
      the means of their incorrect and their correct samples as lists.
  - name: int_correctness_estimates
    description: One row per row of `int_correctness_series`, with its interval and its test.
  - name: int_length_series
    description: One row per row of `length_adjusted_rates`, with both sides' solutions as a list.
  - name: int_length_fits
    description: One row per row of `int_length_series`, with its two regressions.

unit_tests:
  - name: strata_weigh_the_same_and_a_pair_enters_both_sides_or_neither
    model: int_factor_series
    given:
      - input: ref('int_factor_pairs')
        format: csv
        rows: |
          contrast_id,subject,against,stratum,is_confounded
          1,a1,b1,one,false
          1,a2,b1,one,false
          1,a3,b3,two,false
      - input: ref('int_factor_smells')
        format: sql
        rows: |
          select 'reported' as scope, 'all' as smell, 1 as n_own, 1 as n_other, *
          from (values ('a1', 'b1', 't1', 2, 1), ('a2', 'b1', 't1', 4, 1), ('a3', 'b3', 't1', 9, 7), ('a3', 'b3', 't2', 2, 0))
              as given (subject, against, task_id, own_mean, other_mean)
      - input: ref('int_factor_outcomes')
        format: sql
        rows: select 'nobody' as subject
      - input: ref('stg_raw__settings')
        format: sql
        rows: select 'statistics.min_tasks' as key, '2' as value
    expect:
      rows: [{n_tasks: 2, n_pairs: 3, vs: 4, against_vs: 2}]
