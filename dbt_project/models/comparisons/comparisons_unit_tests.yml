unit_tests:
  - name: a_rule_of_two_tools_counts_once
    model: int_solution_counts
    given:
      - input: ref('int_usable_solutions')
        rows:
          - {basis_id: 1, solution_id: 1, subject: m, task_id: t, slice: all, n_samples: 2}
          - {basis_id: 1, solution_id: 2, subject: m, task_id: t, slice: all, n_samples: 2}
      - input: ref('fct_rule_counts')
        rows:
          - {solution_id: 1, tool: pmd, rule: EmptyCatchBlock, n_violations: 2}
          - {solution_id: 1, tool: checkstyle, rule: EmptyCatchBlock, n_violations: 3}
          - {solution_id: 2, tool: pmd, rule: NotCompared, n_violations: 9}
      - input: ref('int_basis_rules')
        rows:
          - {basis_id: 1, tool: pmd, rule: EmptyCatchBlock, counted_rule: EmptyCatchBlock}
          - {basis_id: 1, tool: checkstyle, rule: EmptyCatchBlock, counted_rule: EmptyCatchBlock}
      - input: ref('int_smells')
        rows: [{basis_id: 1, counted_rule: EmptyCatchBlock, smell_id: 7}]
    expect:
      rows: [{solution_id: 1, smell_id: 7, n_violations: 3}]

  - name: samples_are_averaged_with_the_clean_ones
    model: int_task_values
    given:
      - input: ref('int_usable_solutions')
        rows:
          - {basis_id: 1, solution_id: 1, subject: m, task_id: t, slice: all, n_samples: 2}
          - {basis_id: 1, solution_id: 2, subject: m, task_id: t, slice: all, n_samples: 2}
      - input: ref('int_solution_counts')
        rows: [{basis_id: 1, solution_id: 1, smell_id: 7, n_violations: 3}]
      - {input: ref('int_comparisons'), rows: []}
    expect:
      rows: [{subject: m, task_id: t, smell_id: 7, value: 1.5}]

  - name: each_side_sums_its_paired_tasks
    model: int_rate_totals
    given:
      - input: ref('int_comparisons')
        rows: [{comparison_id: 1, basis_id: 1, kind: baseline, subject: m, against: b}]
      - input: ref('int_scenario_tasks')
        format: csv
        rows: |
          group_id,comparison_id,dimension,scenario,task_id,slice,is_paired,has_loc
          1,1,all,all,t1,all,true,false
          1,1,all,all,t2,all,true,false
          1,1,all,all,t3,all,false,false
      - input: ref('int_task_values')
        format: csv
        rows: |
          basis_id,subject,task_id,slice,smell_id,value
          1,m,t1,all,1,3
          1,m,t2,all,1,3
          1,m,t3,all,1,50
          1,b,t1,all,1,1
          1,b,t2,all,1,3
          1,m,t1,all,2,1
    expect:
      rows:  # 6, 4 and 1, times 2^60
        - {is_against: false, smell_id: 1, total: 6917529027641081856}
        - {is_against: true, smell_id: 1, total: 4611686018427387904}
        - {is_against: false, smell_id: 2, total: 1152921504606846976}

  - name: the_increase_is_a_ratio_of_means_and_null_on_a_zero_baseline
    model: int_rate_estimates
    given:
      - input: ref('int_comparisons')
        rows: [{comparison_id: 1, basis_id: 1, kind: baseline, subject: m, against: b}]
      - input: ref('int_scenario_tasks')
        format: csv
        rows: |
          group_id,comparison_id,dimension,scenario,task_id,slice,is_paired,has_loc
          1,1,all,all,t1,all,true,false
          1,1,all,all,t2,all,true,false
          1,1,all,all,t3,all,false,false
      - {input: ref('int_basis_rules'), rows: []}
      - input: ref('int_smells')
        rows:
          - {basis_id: 1, scope: reported, smell: all, smell_id: 1}
          - {basis_id: 1, scope: classified, smell: all, smell_id: 2}
      - input: ref('int_rate_totals')
        format: sql
        rows: |
          select 1 as group_id, is_against, smell_id, (n * pow(2, 60))::hugeint as total, null::hugeint as total_with_loc
          from (values (false, 1, 2), (false, 1, 4), (true, 1, 4), (false, 2, 1)) as parts (is_against, smell_id, n)
    expect:
      rows:
        - {scope: reported, n_tasks: 2, n_excluded: 1, vs: 3, baseline_vs: 2, increase_rate: 0.5}
        - {scope: classified, n_tasks: 2, n_excluded: 1, vs: 0.5, baseline_vs: 0, increase_rate: null}

  - name: a_solution_is_usable_if_every_tool_for_its_language_analysed_it
    model: int_usable_solutions
    given:
      - input: ref('int_comparisons')
        rows: [{basis_id: 1, tools: "[pmd, ruff, checkstyle]", members: "[m]"}]
      - input: ref('int_tool_languages')
        rows: [{tool: pmd, language: java}, {tool: checkstyle, language: java}, {tool: ruff, language: python}]
      - input: ref('fct_solutions')
        format: csv
        rows: |
          solution_id,subject,task_id,language,is_correct,left_out_reason
          1,m,a,java,true,
          2,m,a,java,,
          3,m,a,java,true,
          4,m,a,java,true,not known to compile
          5,m,b,python,false,
      - input: ref('fct_analyses')
        format: csv
        rows: |
          solution_id,subject,tool,status
          1,m,pmd,analysed
          1,m,ruff,not_run
          2,m,pmd,analysed
          3,m,pmd,analysed
          3,m,checkstyle,failed
          4,m,pmd,analysed
          5,m,pmd,not_run
          5,m,ruff,analysed
    expect:
      rows:
        - {solution_id: 1, slice: all, n_samples: 2, task_number: 0}
        - {solution_id: 1, slice: correct, n_samples: 1, task_number: 0}
        - {solution_id: 2, slice: all, n_samples: 2, task_number: 0}
        - {solution_id: 5, slice: all, n_samples: 1, task_number: 1}
        - {solution_id: 5, slice: incorrect, n_samples: 1, task_number: 1}

  - name: only_what_may_describe_a_model_is_estimated_beside_it
    model: int_factor_pairs
    given:
      - input: ref('dim_subjects')
        format: sql
        rows: |
          select *, false as is_excluded, 'repair' as role, 1 as n_solutions
          from (values ('a', 'one'), ('b', 'one'), ('c', 'two'), ('d', 'two'), ('e', 'three'), ('f', 'three'))
              as given (subject, repairs)
      - input: ref('subject_attributes')
        format: csv
        rows: |
          subject,attribute,value,source
          a,model,m1,records
          b,model,m2,records
          a,style,x,study.toml
          b,style,y,study.toml
          c,model,m3,records
          d,model,m4,records
          c,prompt,plain,study.toml
          d,prompt,terse,study.toml
          e,model,m5,settings
          f,model,m6,settings
          e,provider,p,settings
          f,provider,q,settings
    expect:
      rows:
        - {factor: style, subject: b, against: a, is_confounded: false, is_worth_a_warning: true}
        - {factor: model, subject: b, against: a, is_confounded: false, is_worth_a_warning: true}
        - {factor: prompt, subject: d, against: c, is_confounded: true, is_worth_a_warning: true}
        - {factor: model, subject: d, against: c, is_confounded: true, is_worth_a_warning: true}
        - {factor: model, subject: f, against: e, is_confounded: false, is_worth_a_warning: false}

  - name: an_attribute_that_one_side_lacks_is_not_equal_and_numbers_are_ordered_as_numbers
    model: int_factor_pairs
    given:
      - input: ref('dim_subjects')
        format: sql
        rows: |
          select unnest(['a', 'b', 'c', 'reference']) as subject, null::varchar as repairs, false as is_excluded,
              'model' as role, 1 as n_solutions
      - input: ref('subject_attributes')
        format: csv
        rows: |
          subject,attribute,value,source
          a,shots,2,study.toml
          b,shots,10,study.toml
          c,shots,20,study.toml
          c,temperature,1,records
    expect:
      rows:
        - {subject: b, against: a, is_confounded: false}
        - {subject: c, against: a, is_confounded: true}
        - {subject: c, against: b, is_confounded: true}
