models:
  - name: fct_violation_cwes
    description: >
      One row per finding and CWE. Some tools also give CWEs to findings of style, so a row here does not make a
      security finding.
    data_tests:
      - sound_rows:
          arguments:
            grain: [violation_id, cwe]
    columns:
      - &violation {name: violation_id, description: The finding. Joins `fct_violations`.}
      - {name: cwe, description: "As `CWE-20`, without leading zeros."}
      - {name: cwe_source, description: "`report`; or `rule`, where the report gives none."}
      - {name: is_security, description: "Whether it is [a security finding](security.md#know-which-findings-count)."}

  - name: fct_security_findings
    description: One row per security finding that study.toml does not exclude.
    data_tests:
      - sound_rows:
          arguments:
            grain: [violation_id]
    columns:
      - *violation
      - &solution {name: solution_id, description: The solution.}
      - &subject {name: subject, description: Whose code it is.}
      - &task {name: task_id, description: The task.}
      - &sample {name: sample, description: "Which attempt at the task, from 0."}
      - {name: file, description: The file within the solution.}
      - {name: start_line, description: "Its line, from 1."}
      - {name: tool, description: The analyser.}
      - {name: rule, description: The tool's short id for the rule.}
      - {name: severity, description: "`high`, `medium`, `low` or `unknown`, from the tool's own word."}
      - {name: cwes, description: Its CWEs; empty where none is known.}
      - {name: is_task_cwe, description: Whether one of them is the task's own; null for a task without a CWE.}

  - name: fct_solution_security
    description: >
      One row per solution and tool that looks for security findings in its subject and language, and one for `all`
      of them together. Patches, and solutions that study.toml leaves out, have none.
    data_tests:
      - sound_rows:
          arguments:
            grain: [solution_id, tool]
            holds: ["coalesce(n_of_task_cwe <= n_findings, true)"]
    columns:
      - *solution
      - *subject
      - *task
      - *sample
      - {name: tool, description: "The analyser, or `all`."}
      - {name: n_findings, description: "Its security findings. Null unless the tool, or every tool, analysed it."}
      - {name: n_of_task_cwe, description: Those of the task's own CWE; also null for a task without one.}
      - {name: cwes, description: The CWEs of its security findings.}
      - {name: is_labelled_vulnerable, description: The supplied fact `vulnerable`.}
