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
