models:
  - name: subject_costs
    description: >
      One row per subject, with its cost beside its quality. A mean is over the solutions whose cost is known, so read
      `n_costed` with it.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject]
            holds: ["n_costed <= n_solutions", "(cost_per_solution is null) = (n_costed = 0)"]
    columns:
      - {name: subject, description: Whose code it is.}
      - {name: n_solutions, description: "Its solutions, with those that `[keep]` leaves out, and without failed requests."}
      - {name: n_costed, description: Those whose cost is known.}
      - {name: cost_per_solution, description: "Their mean cost. For a repair, its own."}
      - name: cost_per_correct_solution
        description: The cost of those that have a verdict, over the number that are correct. Null if none is.
      - {name: pass_rate, description: "pass@1, as in `pass_at_k`."}
      - {name: vs, description: "Violations per solution over the classified rules, as in `smell_rates`."}
      - {name: reported_vs, description: The same over every reported rule.}
      - {name: total_cost, description: The cost of all its solutions; null unless each is known.}
      - {name: known_cost, description: The sum of the costs that are known.}
      - {name: cost_with_original, description: The mean cost of a solution with its original and earlier rounds.}
      - {name: n_costed_with_original, description: The solutions behind that mean.}
      - {name: n_costed_and_judged, description: The solutions behind `cost_per_correct_solution`.}
      - {name: n_stated, description: "Solutions whose cost is what their record states, for lack of tokens or a price."}
      - {name: n_with_tokens, description: Solutions with both counts of tokens.}
      - {name: input_tokens_per_solution, description: "The mean, where it is known."}
      - {name: output_tokens_per_solution, description: The same.}
      - {name: why_unknown, description: "`no price`, `no tokens` or `some lack tokens`; null if every cost is known."}

  - name: repair_trajectories
    description: >
      One row per chain of repairs and round. Every round of a chain is measured on the same solutions, tools and
      rules, so its figures may differ from those of `smell_rates` and `fix_rates`.
    data_tests:
      - sound_rows:
          arguments:
            grain: [chain, round]
            holds: ["n_excluded >= 0", "(reported_vs is null) = (n_solutions = 0)"]
    columns:
      - {name: chain, description: Its last repair.}
      - {name: round, description: "0 for the original. A repair adds 1, or its `repair_with.rounds`."}
      - {name: subject, description: The subject that holds this round's code.}
      - {name: n_tasks, description: Tasks with a solution that was analysed in every round.}
      - {name: n_solutions, description: Those solutions.}
      - {name: n_excluded, description: "Solutions that some round lacks, or that a tool could not analyse there."}
      - {name: vs, description: "Violations per solution over the classified rules; null if its tools have none."}
      - {name: reported_vs, description: The same over every reported rule.}
      - {name: n_findings, description: "Findings of every reported rule, before two tools' counts of one are merged."}
      - {name: n_fixed, description: Findings of the row before that are gone. Null for the original.}
      - {name: n_introduced, description: Findings that are new since the row before.}
      - {name: n_unknown, description: Findings on either side whose fate is unknown.}
      - {name: n_tasks_judged, description: "Tasks with a solution that has a verdict in every round, analysed or not."}
      - {name: pass_rate, description: "The share of those solutions that is correct, averaged over the tasks."}
      - {name: tools, description: The tools that ran on every round.}
