models:
  - name: int_failures
    description: One row per error of an analyser or a compiler that belongs to a solution.
  - name: int_solution_facts
    description: One row per solution, with every piece of evidence on its size and correctness.
  - name: int_disabled_rules
    description: One row per subject, tool and rule that is known not to have run.
