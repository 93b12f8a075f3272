models:
  - name: int_rate_variants
    description: One row per subject, overall scope and variant of the measure, with its increase rate.
  - name: int_rate_questions
    description: One row per rate that could have statistics, with the reason where it cannot.
  - name: int_rate_groups
    description: One row per comparison, scenario and unit (solution or line), with the tasks and smells to test.
  - name: int_rate_tests
    description: One row per rate that can be tested, with its interval, p-value and effect size.
  - name: int_rate_statistics
    description: One row per rate that could have statistics, with them or the reason.
    config: {materialized: ephemeral}
  - name: int_tested_rates
    description: One row per comparison, scenario and public smell, with its statistics and Holm's correction.
  - name: int_correlation_series
    description: One row per correlation, with the two lists of numbers.
  - name: int_correlations
    description: One row per correlation, with its coefficients and p-values.

unit_tests:
  - name: holm_steps_down_within_a_family_and_never_decreases
    model: int_tested_rates
    given:
      - input: ref('int_rate_estimates')
        format: csv
        rows: |
          group_id,smell_id,kind,dimension,scope
          1,1,baseline,all,type
          1,2,baseline,all,type
          1,3,baseline,all,type
          1,4,baseline,all,type
          1,5,baseline,all,level
      - input: ref('int_rate_statistics')
        format: sql
        rows: |
          select 1 as group_id, smell_id, 0 as without_smell_id, false as is_per_line, p_value::double as p_value,
              null::double as ci_low, null::double as ci_high
          from (values (1, 0.125), (2, 0.15625), (3, 0.5), (4, null), (5, 0.25)) as given (smell_id, p_value)
    expect:
      rows:
        - {smell_id: 1, family_size: 3, p_adjusted: 0.375}
        - {smell_id: 2, family_size: 3, p_adjusted: 0.375}
        - {smell_id: 3, family_size: 3, p_adjusted: 0.5}
        - {smell_id: 4, family_size: 3, p_adjusted: null}
        - {smell_id: 5, family_size: 1, p_adjusted: 0.25}

  - name: significance_is_judged_after_correction_and_an_interval_that_touches_zero_is_not_clear
    model: int_tested_rates
    given:
      - input: ref('int_rate_estimates')
        format: csv
        rows: |
          group_id,smell_id,increase_rate
          1,1,-0.5
          1,2,0.5
          1,3,0.5
          1,4,0.5
          1,5,0.5
          1,6,0.5
      - input: ref('int_rate_statistics')
        format: sql
        rows: |
          select 1 as group_id, 0 as without_smell_id, false as is_per_line, *
          from (
              values (1, 0.01, -0.75, -0.25), (2, 0.03, 0.25, 1), (3, 0.04, 0, 1), (4, null, null, null),
                  (5, 0.001, -0.5, 2), (6, 0.001, null, null)
          ) as given (smell_id, p_value, ci_low, ci_high)
    expect:
      rows:
        - {smell_id: 1, is_clear: true, is_significant: true}
        - {smell_id: 2, is_clear: true, is_significant: false}
        - {smell_id: 3, is_clear: false, is_significant: false}
        - {smell_id: 4, is_clear: null, is_significant: null}
        - {smell_id: 5, is_clear: false, is_significant: false}
        - {smell_id: 6, is_clear: null, is_significant: true}
