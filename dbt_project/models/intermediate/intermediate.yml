models:
  - name: int_file_measures
    description: One row per source file, with its size and complexity. Cached by content.
  - name: int_failures
    description: One row per error of an analyser or a compiler that belongs to a solution.
  - name: int_solution_facts
    description: One row per solution, with every piece of evidence on its size and correctness.
  - name: int_disabled_rules
    description: One row per subject, tool and rule that is known not to have run.
  - name: int_comparisons
    description: >
      One row per comparison: a subject with the baseline (`baseline`), the same on what all subjects share
      (`common`), or two models (`pair`). It names the tools and rules that all its members ran.
  - name: int_basis_rules
    description: One row per basis (a set of comparable tools and rules) and rule, with the name it counts under.
  - name: int_smells
    description: One row per basis, counted rule, and each scope and smell that the rule belongs to.
  - name: int_usable_solutions
    description: One row per basis, solution that all its tools analysed, and slice (all, correct or incorrect).
  - name: int_task_values
    description: One row per basis, subject, task, slice and smell with a count above zero, averaged over samples.
  - name: int_comparison_tasks
    description: One row per comparison, attempted task and slice, saying whether every member has it.
  - name: int_scenario_tasks
    description: One row per comparison, scenario and task. `group_id` stands for the first two.
  - name: int_rate_estimates
    description: One row per comparison, scenario and smell, with equations 1 to 3.
  - name: int_repair_pairs
    description: One row per repair, task and sample, with the solution on either side; a missing side is null.
