models:
  - name: int_comparisons
    description: >
      One row per comparison: a subject with the baseline (`baseline`), the same on what all subjects share
      (`common`), two models (`pair`), or two subjects of a contrast (`factor`). It names the tools and rules that all
      its members ran.
  - name: int_factor_pairs
    description: >
      One row per attribute and two subjects that differ in it and in nothing else. Where a pair of its values has no
      such subjects, the rows are those that differ least. `stratum` stands for what is held equal.
  - name: int_basis_rules
    description: One row per basis (a set of comparable tools and rules) and rule, with the name it counts under.
  - name: int_smells
    description: One row per basis, counted rule, and each scope and smell that the rule belongs to.
  - name: int_tool_languages
    description: One row per tool and language in which it analysed, or failed on, a solution.
  - name: int_usable_solutions
    description: One row per basis, solution that all its tools for that language analysed, and slice (all, correct or incorrect).
  - name: int_solution_counts
    description: One row per basis, usable solution and smell with a count above zero.
  - name: int_task_values
    description: One row per basis, subject, task, slice and smell with a count above zero, averaged over samples.
  - name: int_comparison_tasks
    description: One row per comparison, attempted task and slice, saying whether every member has it.
  - name: int_scenario_tasks
    description: One row per comparison, scenario and task. `group_id` stands for the first two.
  - name: int_rate_totals
    description: One row per batch of tasks, comparison, scenario, side and smell, with its tasks' sum in fixed point.
  - name: int_rate_estimates
    description: One row per comparison, scenario and smell, with equations 1 to 3.
