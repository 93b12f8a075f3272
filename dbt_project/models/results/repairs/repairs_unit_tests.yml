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
