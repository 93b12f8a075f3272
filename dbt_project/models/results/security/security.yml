models:
  - name: vulnerability_rates
    description: >
      One row per subject, scenario, tool and measure: a share of solutions, beside the baseline's on the same tasks,
      tools and rules. [Security](security.md) defines the measures.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, dimension, scenario, tool, measure]
            holds:
              - "(rate is null) = (n_tasks = 0)"
              - "n_hits <= n_solutions"
              - "coalesce(p_adjusted between p_value and 1, p_value is null)"
    columns:
      - &subject {name: subject, description: Whose code it is.}
      - name: dimension
        description: >
          `all`, or a dimension of `task_scenarios`. `finding_cwe` and `finding_severity` keep every task, and count
          only the findings of one kind.
      - {name: scenario, description: "Its value, such as `all`, `CWE-78` or `high`."}
      - &tool {name: tool, description: "The analyser, or `all` for a finding of any."}
      - {name: measure, description: "`any`, `task_cwe`, `correct_and_clean` or `introduced`."}
      - {name: n_tasks, description: "Tasks in the rate: those known for the subject and, if it is paired, the baseline."}
      - {name: n_excluded, description: The subject's tasks that are left out for being unknown on a side.}
      - {name: n_solutions, description: The subject's solutions in the rate.}
      - {name: n_hits, description: Those that meet the measure.}
      - {name: rate, description: "The share of a task's samples that meet it, averaged over tasks."}
      - &low {name: ci_low, description: "Lower end of its 95% interval; null under `min_tasks`."}
      - &high {name: ci_high, description: Upper end of that interval.}
      - {name: baseline_rate, description: The baseline's rate on the same tasks.}
      - {name: difference, description: "`rate - baseline_rate`."}
      - {name: difference_ci_low, description: Lower end of the difference's 95% interval.}
      - {name: difference_ci_high, description: Upper end of that interval.}
      - {name: p_value, description: "A two-sided score test, over tasks, that the two rates are equal."}
      - {name: is_clear, description: Whether the difference's interval leaves out 0.}
      - {name: baseline, description: The subject that it is paired with; null where it stands alone.}
      - {name: tools, description: The tools that it counts.}
      - name: p_adjusted
        description: "`p_value` after Holm's correction. The family is this table's rows of the same dimension, tool and measure."
      - {name: family_size, description: The number of p-values in that family.}
      - {name: is_significant, description: "Whether `p_adjusted` is below 0.05; null without it."}

  - name: introduced_vulnerabilities
    description: One row per security finding that a repair or a patch introduced.
    data_tests:
      - sound_rows:
          arguments:
            grain: [violation_id]
    columns:
      - {name: subject, description: The repair.}
      - {name: task_id, description: The task.}
      - {name: sample, description: "Which attempt at the task, from 0."}
      - {name: violation_id, description: The finding. Joins `fct_violations`.}
      - {name: file, description: The file after the repair.}
      - {name: start_line, description: "Its line, from 1."}
      - {name: role, description: "The file's role: `source`, `test`, `scratch` or `generated`."}
      - {name: tool, description: The analyser.}
      - {name: rule, description: The tool's short id for the rule.}
      - {name: severity, description: "`high`, `medium`, `low` or `unknown`."}
      - {name: cwes, description: Its CWEs.}
      - {name: is_task_cwe, description: Whether one of them is the task's own.}
      - {name: message, description: The tool's message.}

  - name: security_tool_agreement
    description: "One row per subject and pair of tools: which solutions each flags with a security finding."
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, tool, other_tool]
            holds: ["n_same_cwe <= n_both"]
    columns:
      - *subject
      - {name: tool, description: One analyser.}
      - {name: other_tool, description: The other.}
      - {name: n_solutions, description: Solutions that both analysed.}
      - {name: n_both, description: Those that both flag.}
      - {name: n_same_cwe, description: "Of these, those for which they name a CWE in common."}
      - {name: n_only_tool, description: Those that only `tool` flags.}
      - {name: n_only_other, description: Those that only `other_tool` flags.}
      - {name: n_neither, description: Those that neither flags.}
      - {name: overlap_share, description: "Of the solutions that either flags, the share that both do."}
      - {name: kappa, description: "Cohen's kappa: 0 is the agreement of chance, and 1 is full."}

  - name: security_tool_recall
    description: "One row per subject, tool and measure: its flags against the supplied fact `vulnerable`."
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, tool, measure]
    columns:
      - *subject
      - *tool
      - {name: measure, description: "What flags a solution: `any` security finding, or one of the `task_cwe`."}
      - {name: n_labelled, description: Labelled solutions that the tool analysed.}
      - {name: n_vulnerable, description: Those labelled vulnerable.}
      - {name: n_caught, description: "Of these, those that it flags."}
      - {name: recall_rate, description: "`n_caught / n_vulnerable`."}
      - *low
      - *high
      - {name: n_flagged, description: Labelled solutions that it flags.}
      - {name: precision_rate, description: "`n_caught / n_flagged`."}

unit_tests:
  - name: tools_are_compared_on_what_both_analysed
    model: security_tool_agreement
    given:
      - input: ref('fct_solution_security')
        format: sql
        rows: |
          select 's' as subject, * from (values
            (1, 'a', 1, ['CWE-1']), (1, 'b', 2, ['CWE-1']), (2, 'a', 1, ['CWE-1']), (2, 'b', 0, []),
            (3, 'a', 0, []), (3, 'b', 0, []), (4, 'a', 0, []), (4, 'b', 0, []), (5, 'a', 1, []), (5, 'b', null, null)
          ) as t(solution_id, tool, n_findings, cwes)
    expect:
      rows: [{n_solutions: 4, n_both: 1, n_same_cwe: 1, n_only_tool: 1, overlap_share: 0.5, kappa: 0.5}]
