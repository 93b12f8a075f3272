models:
  - name: int_security_outcomes
    description: >
      One row per basis, subject, tool or `all`, and solution of that subject or of the baseline: what was found in
      it with the tools and rules that both had.
  - name: int_security_series
    description: One row per row of `vulnerability_rates`, with its tasks' shares as lists.
  - name: int_security_estimates
    description: One row per row of `int_security_series`, with its intervals and its test.
  - name: int_recall_series
    description: One row per row of `security_tool_recall`, with its tasks' counts as lists.
  - name: int_recall_estimates
    description: One row per row of `int_recall_series`, with its interval.
