models:
  - name: int_lineages
    description: One row per subject and member of the chain of repairs that ends in it, itself included.
  - name: int_failures
    description: One row per error of an analyser or a compiler that belongs to a solution.
  - name: int_solution_facts
    description: One row per solution, with every piece of evidence on its size and correctness.
  - name: int_disabled_rules
    description: One row per subject, tool and rule that is known not to have run.
  - name: int_weaknesses
    description: One row per finding of which its report or its rule gives a CWE, or says whether it is of security.
  - name: int_task_cwes
    description: One row per task that names a CWE.

unit_tests:
  - name: a_tasks_cwe_has_one_spelling
    model: int_task_cwes
    given:
      - input: ref('stg_raw__task_values')
        format: sql
        rows: |
          select * from (values
            ('a', 'cwe', 'CWE-020'), ('b', 'cwe', '20.0'), ('c', 'cwe', 'cwe-20: 3 ways'), ('d', 'topic', '20'),
            ('e', 'cwe', '78, CWE-79'), ('f', 'cwe', 'CWE-78; 079')
          ) as t(task_id, name, value)
    expect:
      format: sql
      rows: |
        select unnest(['a', 'b', 'c']) as task_id, ['CWE-20'] as cwes
        union all
        select unnest(['e', 'f']) as task_id, ['CWE-78', 'CWE-79'] as cwes
