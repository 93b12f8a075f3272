unit_tests:
  - name: an_unknown_step_is_not_passed_and_a_later_failure_settles_it
    model: repair_funnel
    given:
      - input: ref('repair_verdicts')
        format: csv
        rows: |
          subject,had_target,changed,fixed_target,still_compiles,still_passes,added_nothing,kept_working_code
          tool,true,true,true,true,true,true,true
          tool,true,true,true,true,,true,true
          tool,true,true,true,,,false,true
    expect:
      format: csv
      rows: |
        position,n_passed,n_failed,n_unknown
        0,3,0,0
        1,3,0,0
        2,3,0,0
        3,3,0,0
        4,2,0,1
        5,1,0,2
        6,1,1,1
        7,1,0,1

  - name: only_lost_tests_have_a_share_in_the_causes
    model: test_failure_causes
    given:
      - input: ref('fct_test_changes')
        rows:
          - {subject: tool, task_id: a, sample: 0, change: broken, cause: assertion}
          - {subject: tool, task_id: a, sample: 0, change: vanished, cause: now skipped}
          - {subject: tool, task_id: a, sample: 0, change: still_fails}
    expect:
      rows: [{cause: assertion, share: 0.5}, {cause: now skipped, share: 0.5}]

  - name: a_finding_of_unknown_fate_is_in_no_fix_rate
    model: fix_rates
    given:
      - input: ref('int_repair_rules')
        rows:
          - {subject: r, tool: pmd, rule: Target, is_target: true}
          - {subject: r, tool: pmd, rule: Unfollowed, is_target: true}
          - {subject: r, tool: pmd, rule: Other, is_target: false}
      - input: ref('int_repair_counts')
        format: csv
        rows: |
          subject,tool,rule,n_before,n_fixed,n_persisting,n_unknown
          r,pmd,Target,4,3,0,1
          r,pmd,Target,2,0,1,1
          r,pmd,Unfollowed,1,0,0,1
          r,pmd,Other,4,1,3,0
      - input: ref('int_repair_pairs')
        rows: [{subject: r}, {subject: no-findings}]
      - {input: ref('int_repair_estimates'), rows: []}
      - {input: ref('int_repair_tools'), rows: []}
      - {input: ref('paper_violation_changes'), rows: []}
      - {input: ref('fct_violations'), rows: []}
      - {input: ref('stg_raw__settings'), format: sql, rows: from raw.settings limit 0}
      - {input: ref('stg_raw__repair_attempts'), format: sql, rows: from raw.repair_attempts limit 0}
      - {input: ref('stg_raw__location_links'), format: sql, rows: from raw.location_links limit 0}
    expect:
      format: csv
      rows: |
        subject,scope,rule,n_before,n_unknown,fix_rate
        r,rule,Target,6,2,0.75
        r,rule,Unfollowed,1,1,
        r,rule,Other,4,0,0.25
        r,target,,7,3,0.75
        r,all,,11,3,0.5
        no-findings,target,,0,0,
        no-findings,all,,0,0,

  - name: unsure_fixes_raise_only_the_upper_bound
    model: safe_fix_rates
    given:
      - input: ref('repair_verdicts')
        rows:
          - {subject: r, had_target: true, verdict: safe fix, is_safe_fix: true}
          - {subject: r, had_target: true, verdict: unverified fix}
          - {subject: idle, had_target: false, verdict: nothing to fix, is_safe_fix: false}
      - input: ref('int_repair_estimates')
        format: csv
        rows: |
          subject,other_subject,measure,n,n_hits,n_unsure,rate
          r,,fix_rate,8,6,0,0.75
          r,,safe_fix_rate,8,2,3,0.25
          r,rival,safe_fix_rate,1,1,0,1
    expect:
      format: csv
      rows: |
        subject,n_targets,n_fixed,safe_fix_rate,safe_fix_rate_at_most,n_solutions_safe,n_solutions_unknown
        r,8,6,0.25,0.625,1,1
        idle,0,0,,,0,0

  - name: only_what_passed_before_and_ran_again_is_in_a_pass_rate
    model: repair_pass_rates
    given:
      - input: ref('fct_test_changes')
        format: csv
        rows: |
          subject,before_outcome,change
          r,passed,still_passes
          r,passed,broken
          r,passed,vanished
          r,passed,unknown
          r,failed,unknown
          r,failed,mended
      - input: ref('repair_verdicts')
        format: csv
        rows: |
          subject,passed_before,still_passes
          r,true,true
          r,true,false
          r,true,
          r,false,true
      - {input: ref('int_repair_estimates'), rows: []}
    expect:
      rows: [{n_tests: 3, n_unknown: 1, n_mended: 1, n_solutions: 2, n_solutions_broken: 1, n_solutions_unknown: 1}]

  - name: a_shift_needs_a_p_value_below_five_percent
    model: metric_shifts
    given:
      - input: ref('int_metric_tests')
        format: csv
        rows: |
          metric,n_files,p_value,effect_size
          a,0,,
          b,9,,
          c,9,0.05,1
          d,9,0.049,0.5
          e,9,0.049,-0.5
    expect:
      rows:
        - {metric: a, shift: not measured}
        - {metric: b, shift: nothing changed}
        - {metric: c, shift: no clear shift}
        - {metric: d, shift: increased}
        - {metric: e, shift: decreased}
