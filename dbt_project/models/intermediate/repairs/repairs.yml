models:
  - name: int_repair_sides
    description: >
      One row per repair and solution, with what is known of each side. A solution is wrecked if the repair left
      it unparsable, empty or cut off.
  - name: int_repair_tools
    description: One row per repair, solution and kept analyser, saying whether the two sides can be compared.
  - name: int_repair_rules
    description: One row per repair and kept rule, with its traits and whether it is a target.
  - name: int_repair_counts
    description: One row per repair, solution and rule that fired on either side, counting the findings by fate.
  - name: int_test_pairs
    description: One row per repair, solution and test, with its outcome on each side.
  - name: int_repair_task_rates
    description: >
      One row per repair, rival, measure and task, with the rate's numerator and denominator.
      The rival is null where a repair is measured alone.
  - name: int_repair_estimates
    description: One row per repair, rival and measure, with the pooled rates and their intervals.
