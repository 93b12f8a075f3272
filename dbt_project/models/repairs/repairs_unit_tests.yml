unit_tests:
  - name: a_named_failure_takes_the_place_of_an_unnamed_pass
    model: int_test_pairs
    given:
      - input: ref('int_repair_pairs')
        rows: [{subject: tool, task_id: a, sample: 0, before_solution_id: 1, after_solution_id: 2}]
      - input: ref('fct_tests')
        rows:
          - {solution_id: 1, occurrence: 1, outcome: passed}
          - {solution_id: 1, occurrence: 2, outcome: passed}
          - {solution_id: 2, occurrence: 1, outcome: passed}
          - {solution_id: 2, class_name: T, test_name: sums, occurrence: 1, outcome: failed}
    expect:
      rows:
        - {test_name: sums, before_outcome: passed, after_outcome: failed}
        - {test_name: null, before_outcome: passed, after_outcome: passed}

  - name: a_finding_of_an_emptied_file_is_unknown_except_in_a_patch
    model: fct_violation_changes
    given:
      - input: ref('int_repair_findings')
        format: csv
        rows: |
          after_solution_id,is_after,finding_index,violation_id,unknown_reason,is_patch
          2,false,0,10,,false
          2,false,1,11,,false
          2,false,2,12,,false
          2,false,3,13,the rule ran on one side only,false
          2,true,0,20,,false
          2,true,1,21,,false
          2,false,4,14,,true
      - input: ref('int_alignments')
        format: sql
        rows: |
          select 't' as task_id, 2 as after_solution_id, 'A' as before_file, 'A' as after_file, list(fate) as fates
          from (values
              (0, 1, 'tokens', null, null::integer),
              (1, null, null, 'edited', null),
              (2, null, null, 'emptied', null),
              (4, null, null, 'emptied', null),
              (null, 0, null, null, 1)
          ) as fate (before_index, after_index, evidence, how_fixed, near_fixed_index)
      - {input: ref('fct_violations'), rows: []}
      - {input: ref('int_repair_files'), rows: []}
      - {input: ref('int_repair_gaps'), rows: []}
    expect:
      format: csv
      rows: |
        before_violation_id,after_violation_id,change,how_fixed,near_fixed_violation_id
        10,21,persisting,,
        11,,fixed,edited,
        12,,unknown,,
        13,,unknown,,
        14,,fixed,deleted,
        ,20,introduced,,11

  - name: a_stale_pass_is_broken_and_a_failed_request_is_unknown
    model: fct_test_changes
    given:
      - input: ref('int_test_pairs')
        format: csv
        rows: |
          subject,task_id,sample,test_name,before_outcome,after_outcome,exception,has_after_report
          r,ran,0,same,passed,passed,,true
          r,ran,0,better,failed,passed,,true
          r,ran,0,wrong,passed,failed,java.lang.AssertionError,true
          r,ran,0,renamed,passed,error,java.lang.NoSuchMethodError,true
          r,ran,0,gone,passed,,,true
          r,uncompiled,0,stale,passed,passed,,true
          r,errored,0,unasked,passed,,,false
      - input: ref('int_repair_sides')
        format: csv
        rows: |
          subject,task_id,sample,after_solution_id,after_answer_status,after_compiles
          r,ran,0,1,complete,true
          r,uncompiled,0,2,complete,false
          r,errored,0,3,errored,
    expect:
      format: csv
      rows: |
        test_name,change,cause_group,cause
        same,still_passes,,
        better,mended,,
        wrong,broken,changed behaviour,assertion
        renamed,broken,broken API,NoSuchMethodError
        gone,vanished,not run,missing from the report
        stale,broken,does not compile,does not compile
        unasked,unknown,,

  - name: followed_findings_are_counted_and_a_matrix_gives_the_net_change
    model: int_repair_counts
    given:
      - input: ref('int_repair_tools')
        format: csv
        rows: |
          subject,task_id,sample,tool,before_solution_id,after_solution_id,is_compared,is_count_only
          r,t,0,pmd,1,2,true,false
          r,t,0,checkstyle,1,2,true,true
      - input: ref('int_repair_rules')
        rows:
          - {subject: r, tool: pmd, rule: Followed, is_comparable: true}
          - {subject: r, tool: checkstyle, rule: Counted, is_comparable: true}
      - input: ref('fct_violation_changes')
        format: csv
        rows: |
          subject,task_id,sample,tool,rule,before_violation_id,change,how_fixed
          r,t,0,pmd,Followed,1,fixed,edited
          r,t,0,pmd,Followed,2,fixed,suppressed
          r,t,0,pmd,Followed,3,persisting,
          r,t,0,pmd,Followed,4,unknown,
          r,t,0,pmd,Followed,,introduced,
          r,t,0,pmd,LeftOut,5,fixed,edited
      - input: ref('fct_rule_counts')
        rows:
          - {solution_id: 1, tool: checkstyle, rule: Counted, n_violations: 5}
          - {solution_id: 2, tool: checkstyle, rule: Counted, n_violations: 2}
      - {input: ref('fct_violations'), rows: []}
      - {input: ref('stg_raw__settings'), format: sql, rows: from raw.settings limit 0}
    expect:
      format: csv
      rows: |
        rule,n_before,n_fixed,n_suppressed,n_persisting,n_unknown,n_introduced
        Followed,4,2,1,1,1,1
        Counted,5,3,0,2,0,0

  - name: a_fix_is_safe_only_with_evidence_for_every_step
    model: repair_verdicts
    given:
      - input: ref('int_repair_sides')
        format: sql
        rows: |
          from intermediate.int_repair_sides where false union all by name
          select 'r' as subject, 't' as task_id, range as sample, true as after_compiles from range(6)
      - input: ref('int_repair_tools')
        format: sql
        rows: |
          select 'r' as subject, 't' as task_id, range as sample, 'pmd' as tool,
              true as is_expected, true as is_before_analysed, true as is_compared, []::varchar[] as roles_in_doubt
          from range(6)
      - input: ref('fct_code_changes')
        format: sql
        rows: |
          from fct_code_changes where false union all by name
          select 'r' as subject, 't' as task_id, range as sample, 'edited' as status, 0 as n_working_statements_deleted
          from range(6)
      - input: ref('int_repair_rules')
        rows: [{subject: r, tool: pmd, is_target: true}]
      - input: ref('int_repair_counts')
        format: csv
        rows: |
          subject,task_id,sample,is_before_analysed,is_target,is_layout,n_before,n_fixed,n_suppressed,n_file_removed,n_introduced
          r,t,0,true,true,false,1,1,0,0,0
          r,t,0,true,false,true,0,0,0,0,1
          r,t,1,true,true,false,1,1,0,0,0
          r,t,2,true,true,false,1,1,0,0,0
          r,t,3,true,true,false,1,1,1,0,0
          r,t,4,true,true,false,1,1,0,0,1
      - input: ref('fct_test_changes')
        rows:
          - {subject: r, task_id: t, sample: 0, before_outcome: passed, change: still_passes}
          - {subject: r, task_id: t, sample: 2, before_outcome: passed, change: broken, cause: assertion}
    expect:
      rows:
        - {sample: 0, verdict: safe fix, is_safe_fix: true}  # its new finding is only about layout
        - {sample: 1, verdict: unverified fix, is_safe_fix: null}  # it has no test
        - {sample: 2, verdict: broke tests, is_safe_fix: false}
        - {sample: 3, verdict: fixed nothing, is_safe_fix: false}  # it suppressed the finding
        - {sample: 4, verdict: added violations, is_safe_fix: false}
        - {sample: 5, verdict: needless change, is_safe_fix: false}

  - name: a_wrecked_solution_counts_against_safety_and_a_suppression_is_not_safe
    model: int_repair_task_rates
    given:
      - input: ref('dim_subjects')
        rows: [{subject: r, repairs: m, is_excluded: false}]
      - input: ref('repair_verdicts')
        format: csv
        rows: |
          subject,task_id,sample,passed_before,changed,kept_working_code,added_nothing,still_compiles,still_passes
          r,t,0,true,true,true,true,true,true
          r,t,1,true,true,true,true,true,false
          r,t,2,true,true,true,true,true,
          r,t,3,false,true,true,,false,
      - input: ref('int_repair_counts')
        format: csv
        rows: |
          subject,task_id,sample,tool,rule,is_target,n_before,n_fixed,n_suppressed,n_file_removed,n_persisting,n_wrecked
          r,t,0,pmd,A,true,3,2,1,0,1,0
          r,t,0,pmd,B,false,1,0,0,0,1,0
          r,t,1,pmd,A,true,1,1,0,0,0,0
          r,t,2,pmd,A,true,1,1,0,0,0,0
          r,t,3,pmd,A,true,2,0,0,0,0,2
      - input: ref('fct_test_changes')
        rows:
          - {subject: r, task_id: t, sample: 0, change: still_passes}
          - {subject: r, task_id: t, sample: 1, change: broken}
          - {subject: r, task_id: t, sample: 1, change: vanished}
          - {subject: r, task_id: t, sample: 2, change: unknown}
    expect:
      rows:
        - {measure: fix_rate, n: 5, own_hits: 4, own_unsure: 0}
        - {measure: all_rules_fix_rate, n: 6, own_hits: 4, own_unsure: 0}
        - {measure: safe_fix_rate, n: 7, own_hits: 1, own_unsure: 1}
        - {measure: pass_rate, n: 3, own_hits: 1, own_unsure: 0}
        - {measure: solution_pass_rate, n: 2, own_hits: 1, own_unsure: 0}

  - name: a_rate_is_pooled_and_is_unknown_where_its_only_hits_are_unsure
    model: int_repair_series
    given:
      - input: ref('int_repair_task_rates')
        format: csv
        rows: |
          measure,task_id,n,own_hits,own_unsure
          fix_rate,b,3,0,0
          fix_rate,a,1,1,0
          safe_fix_rate,a,1,0,1
          safe_fix_rate,b,3,0,0
          pass_rate,a,2,0,0
      - {input: ref('stg_raw__settings'), format: sql, rows: "select 'statistics.min_tasks' as key, '2' as value"}
    expect:
      rows:
        - {measure: fix_rate, n_tasks: 2, rate: 0.25, hits: "[1, 0]"}
        - {measure: safe_fix_rate, n_tasks: 2, rate: null, hits: null}
        - {measure: pass_rate, n_tasks: 1, rate: 0, hits: null}

  - name: a_file_measured_on_one_side_is_in_no_median
    model: int_metric_series
    given:
      - input: ref('fct_file_metrics')
        rows:
          - {task_id: a, before_value: 1, after_value: 4, delta: 3}
          - {task_id: b, before_value: 3, after_value: 2, delta: -1}
          - {task_id: c, before_value: 100}
    expect:
      rows: [{n_files: 2, n_unpaired: 1, n_increased: 1, median_before: 2, mean_delta: 1, before_values: "[1, 3]"}]
