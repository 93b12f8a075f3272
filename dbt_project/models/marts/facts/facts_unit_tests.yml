unit_tests:
  - name: a_finding_in_two_reports_stands_once_at_the_larger_multiplicity
    model: fct_violations
    given:
      - input: ref('dim_reports')
        rows:
          - {report_id: 100, run_id: 100, tool: pmd, kind: findings, is_page: false}
          - {report_id: 200, run_id: 200, tool: pmd, kind: findings, is_page: false}
      - input: source('raw', 'location_links')
        rows:
          - {report_id: 100, location_id: 0, solution_id: 1, file: A.java}
          - {report_id: 200, location_id: 0, solution_id: 1, file: A.java}
      - input: source('raw', 'findings')
        format: csv
        rows: |
          report_id,position,location_id,rule,start_line,start_column,state
          100,0,0,Twice,1,5,open
          100,1,0,Twice,1,5,open
          200,0,0,Twice,1,5,open
          100,2,0,AsText,2,5,open
          200,1,0,AsText,2,,open
          200,2,0,AsText,2,,open
          200,3,0,Closed,3,1,closed
      - input: source('raw', 'solutions')
        rows: [{solution_id: 1}]
      - input: source('raw', 'solution_files')
        rows: []
    expect:
      rows:
        - {rule: Twice, start_column: 5}
        - {rule: Twice, start_column: 5}
        - {rule: AsText, start_column: 5}
        - {rule: AsText, start_column: null}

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
      - input: source('raw', 'coverage')
        format: csv
        rows: |
          solution_id,tool,kind,evidence,status,shows_failures
          1,pmd,findings,named,analysed,false
          2,pmd,findings,assumed,analysed,false
          3,pmd,findings,assumed,analysed,false
          4,pmd,findings,assumed,analysed,false
          5,pmd,findings,assumed,analysed,false
      - input: ref('fct_rule_counts')
        rows: [{solution_id: 1, tool: pmd, n_violations: 2}]
      - {input: ref('stg_matrix_cells'), rows: []}
      - {input: ref('int_failures'), rows: []}
      - {input: ref('dim_reports'), rows: []}
      - {input: "source('raw', 'settings')", rows: []}
      - {input: "source('raw', 'subjects')", rows: []}
    expect:
      rows:
        - {task_id: smelly, status: analysed, n_violations: 2}
        - {task_id: clean, status: analysed, n_violations: 0}
        - {task_id: broken, status: failed, n_violations: null}
        - {task_id: cut, status: failed, n_violations: null}
        - {task_id: blank, status: not_run, n_violations: null}
        - {task_id: forgotten, status: not_run, n_violations: null}
