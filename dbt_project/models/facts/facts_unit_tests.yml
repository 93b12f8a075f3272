# dbt takes an ephemeral input only as SQL. The empty `from raw...` gives it the columns that a test leaves out.
unit_tests:
  - name: a_finding_in_two_reports_stands_once_at_the_larger_multiplicity
    model: fct_violations
    given:
      - input: ref('dim_reports')
        rows:
          - {report_id: 100, run_id: 100, tool: pmd, kind: findings, is_page: false}
          - {report_id: 200, run_id: 200, tool: pmd, kind: findings, is_page: false}
      - input: ref('stg_raw__location_links')
        format: sql
        rows: |
          from raw.location_links where false union all by name from (values
              (100, 0, 1, 'A.java'),
              (200, 0, 1, 'A.java')
          ) as given (report_id, location_id, solution_id, file)
      - input: ref('stg_raw__findings')
        format: sql
        rows: |
          from raw.findings where false union all by name from (values
              (100, 0, 0, 'Twice', 1, 5, 'open'),
              (100, 1, 0, 'Twice', 1, 5, 'open'),
              (200, 0, 0, 'Twice', 1, 5, 'open'),
              (100, 2, 0, 'AsText', 2, 5, 'open'),
              (200, 1, 0, 'AsText', 2, null, 'open'),
              (200, 2, 0, 'AsText', 2, null, 'open'),
              (200, 3, 0, 'Closed', 3, 1, 'closed')
          ) as given (report_id, position, location_id, rule, start_line, start_column, state)
      - input: ref('stg_raw__solutions')
        format: sql
        rows: |
          from raw.solutions where false union all by name from (values
              (1)
          ) as given (solution_id)
      - {input: ref('stg_raw__solution_files'), format: sql, rows: from raw.solution_files limit 0}
      - {input: ref('stg_raw__module_ids'), format: sql, rows: "select '' as module_id, '' as check_name limit 0"}
    expect:
      rows:
        - {rule: Twice, start_column: 5}
        - {rule: Twice, start_column: 5}
        - {rule: AsText, start_column: 5}
        - {rule: AsText, start_column: null}

  - name: the_fuller_of_two_equal_findings_stays_whatever_the_reports_ids
    model: fct_violations
    given:
      - input: ref('dim_reports')
        rows:
          - {report_id: 100, run_id: 100, tool: ruff, kind: findings, is_page: false, format: sarif}
          - {report_id: 200, run_id: 200, tool: ruff, kind: findings, is_page: false, format: json}
      - input: ref('stg_raw__location_links')
        format: sql
        rows: |
          from raw.location_links where false union all by name from (values
              (100, 0, 1, 'a.py'),
              (200, 0, 1, 'a.py')
          ) as given (report_id, location_id, solution_id, file)
      - input: ref('stg_raw__findings')
        format: sql
        rows: |
          from raw.findings where false union all by name from (values
              (100, 0, 0, 'EndsInFirst', 1, 5, 3, 'sarif', 'open'),
              (200, 0, 0, 'EndsInFirst', 1, 5, null, 'json', 'open'),
              (100, 1, 0, 'EndsInSecond', 2, 5, null, 'sarif', 'open'),
              (200, 1, 0, 'EndsInSecond', 2, 5, 4, 'json', 'open'),
              (100, 2, 0, 'EndsInBoth', 3, 5, 5, 'sarif', 'open'),
              (200, 2, 0, 'EndsInBoth', 3, 5, 5, 'json', 'open')
          ) as given (report_id, position, location_id, rule, start_line, start_column, end_line, message, state)
      - input: ref('stg_raw__solutions')
        format: sql
        rows: from raw.solutions where false union all by name select 1 as solution_id
      - {input: ref('stg_raw__solution_files'), format: sql, rows: from raw.solution_files limit 0}
      - {input: ref('stg_raw__module_ids'), format: sql, rows: "select '' as module_id, '' as check_name limit 0"}
    expect:
      rows:
        - {rule: EndsInFirst, end_line: 3, message: sarif}
        - {rule: EndsInSecond, end_line: 4, message: json}
        - {rule: EndsInBoth, end_line: 5, message: json}

  - name: clean_is_zero_and_everything_else_is_unknown
    model: fct_analyses
    given:
      - input: ref('fct_solutions')
        format: csv
        rows: |
          solution_id,subject,task_id,answer_status,parses,origin
          1,m,smelly,unknown,true,record
          2,m,clean,unknown,true,record
          3,m,broken,unknown,false,record
          4,m,cut,truncated,true,record
          5,m,blank,empty,,record
          6,m,forgotten,unknown,true,record
      - input: ref('stg_raw__coverage')
        format: sql
        rows: |
          from raw.coverage where false union all by name from (values
              (1, 'pmd', 'findings', 'named', 'analysed', false),
              (2, 'pmd', 'findings', 'assumed', 'analysed', false),
              (3, 'pmd', 'findings', 'assumed', 'analysed', false),
              (4, 'pmd', 'findings', 'assumed', 'analysed', false),
              (5, 'pmd', 'findings', 'assumed', 'analysed', false)
          ) as given (solution_id, tool, kind, evidence, status, shows_failures)
      - input: ref('fct_rule_counts')
        rows: [{solution_id: 1, tool: pmd, n_violations: 2}]
      - {input: ref('stg_matrix_cells'), rows: []}
      - {input: ref('int_failures'), rows: []}
      - {input: ref('dim_reports'), rows: []}
      - {input: ref('stg_raw__settings'), format: sql, rows: from raw.settings limit 0}
      - {input: ref('stg_raw__subjects'), format: sql, rows: from raw.subjects limit 0}
    expect:
      rows:
        - {task_id: smelly, status: analysed, n_violations: 2}
        - {task_id: clean, status: analysed, n_violations: 0}
        - {task_id: broken, status: failed, n_violations: null}
        - {task_id: cut, status: failed, n_violations: null}
        - {task_id: blank, status: not_run, n_violations: null}
        - {task_id: forgotten, status: not_run, n_violations: null}

  - name: our_trouble_leaves_a_verdict_unknown_and_a_supplied_one_wins
    model: int_solution_facts
    given:
      - input: ref('stg_raw__solutions')
        format: sql
        rows: |
          from raw.solutions where false union all by name from (values
              (1, 'm', 'claims', 'complete', true, 'code'),
              (2, 'm', 'partly-run', 'complete', null, 'code'),
              (3, 'm', 'fails-anyway', 'complete', null, 'code'),
              (4, 'm', 'request-failed', 'errored', null, 'none'),
              (5, 'm', 'refused', 'refused', null, 'none'),
              (6, 'm', 'author-skipped', 'complete', null, 'code'),
              (7, 'untested', 'claims', 'complete', true, 'code')
          ) as given (solution_id, subject, task_id, answer_status, passed, extraction)
      - input: ref('fct_tests')
        format: csv
        rows: |
          solution_id,outcome,exception
          1,failed,AssertionError
          2,passed,
          2,skipped,NotRun
          3,failed,AssertionError
          3,skipped,NotRun
          6,passed,
          6,skipped,
      - {input: ref('int_file_measures'), rows: []}
      - {input: ref('int_failures'), rows: []}
      - {input: ref('stg_matrix_cells'), rows: []}
      - {input: ref('stg_raw__supplied_facts'), format: sql, rows: from raw.supplied_facts limit 0}
      - {input: ref('stg_raw__coverage'), format: sql, rows: from raw.coverage limit 0}
    expect:
      format: csv
      rows: |
        solution_id,is_correct,is_correct_by_tests,correctness_source
        1,true,false,passed field
        2,,,
        3,false,false,test results
        4,,,
        5,false,false,does not compile
        6,true,true,test results
        7,true,,passed field

  - name: a_matrix_does_not_double_its_reports_and_prompt_lines_can_be_left_out
    model: fct_rule_counts
    given:
      - input: ref('fct_violations')
        format: csv
        rows: |
          solution_id,tool,rule,is_in_prompt
          1,pmd,InBoth,false
          1,pmd,InBoth,false
          1,pmd,InPrompt,true
      - input: ref('stg_matrix_cells')
        format: csv
        rows: |
          solution_id,role,tool,rule,n_violations
          1,rule,pmd,InBoth,2
          1,rule,pmd,InMatrix,3
          1,rule,pmd,Silent,0
      - {input: ref('stg_raw__settings'), format: sql, rows: "select 'exclude.prompt_lines' as key, 'true' as value"}
      - input: ref('stg_raw__solutions')
        format: sql
        rows: select 1 as solution_id, 'm' as subject, 't' as task_id, 0 as sample
    expect:
      rows: [{rule: InBoth, n_violations: 2}, {rule: InMatrix, n_violations: 3}]
