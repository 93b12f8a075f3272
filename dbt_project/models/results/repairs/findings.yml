models:
  - name: fix_rates
    description: >
      One row per repair and rule that fired before it, and two totals per repair: over its target rules and over
      all.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, scope, tool, rule]
            holds:
              - "n_before = n_fixed + n_persisting + n_unknown"
              - "n_wrecked between 0 and n_unknown"
              - "coalesce(n_edited + n_deleted + n_suppressed + n_file_removed, 0) <= n_fixed"
              - "(fix_rate is null) = (n_before = n_unknown)"
    columns:
      - {name: subject, description: The repair.}
      - {name: scope, description: "`rule`; or a total over `target` rules or `all` rules."}
      - {name: tool, description: The analyser; null in a total.}
      - {name: rule, description: The analyser's rule; null in a total.}
      - {name: n_before, description: Findings before the repair.}
      - {name: n_fixed, description: Those that are gone.}
      - {name: n_persisting, description: Those that are still there.}
      - {name: n_unknown, description: Those whose fate is unknown. They enter no rate here.}
      - {name: fix_rate, description: "`n_fixed / (n_fixed + n_persisting)`."}
      - {name: ci_low, description: "Lower end of a total's 95% interval; null under `min_tasks`."}
      - {name: ci_high, description: Upper end of that interval.}
      - {name: paper_fix_rate, description: "The rate by the paper's method, which calls a moved finding fixed."}
      - {name: is_target, description: Whether the repair aims at the rule.}
      - {name: is_layout, description: Whether the rule is about layout alone.}
      - {name: issue_type, description: "The rule's usual type: `bug`, `vulnerability` or `smell`."}
      - {name: sorald_position, description: "The rule's place among Sorald's 30, in the order of application."}
      - {name: n_wrecked, description: "Of the unknown, those in code that the repair left unparsable, empty, cut off, or unanalysed for not compiling."}
      - {name: n_introduced, description: New findings of the same rules.}
      - {name: n_edited, description: "Of the fixed, those whose code was edited. This and the next three are null without source."}
      - {name: n_deleted, description: "Of the fixed, those deleted with their code."}
      - {name: n_suppressed, description: "Of the fixed, those silenced by a comment or annotation."}
      - {name: n_file_removed, description: "Of the fixed, those whose file was removed."}
      - {name: n_from_counts, description: "Findings judged by a count matrix. Where there are any, the rate is a lower bound."}
      - {name: paper_n_before, description: Findings that the paper's method judged.}
      - {name: paper_n_fixed, description: Those that it calls fixed.}
      - {name: n_claimed, description: Repairs that Sorald's statistics say it performed.}
      - {name: n_crashed, description: Repairs on which they say it crashed.}

  - name: new_violations
    description: >
      One row per repair, rule, type and severity of the findings that it introduced, by our method or the
      paper's.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, tool, rule, issue_type, tool_severity]
            holds:
              - "n_solutions <= n_introduced"
    columns:
      - {name: subject, description: The repair.}
      - {name: tool, description: The analyser.}
      - {name: rule, description: The analyser's rule.}
      - {name: issue_type, description: "`bug`, `vulnerability`, `smell` or `unknown`: from the report, or else from `rule_traits`."}
      - {name: severity, description: "`high`, `medium`, `low` or `unknown`."}
      - {name: tool_severity, description: "The analyser's own word or number, or the rule's default."}
      - {name: is_layout, description: Whether the rule is about layout alone.}
      - {name: is_target, description: Whether the repair aims at the rule.}
      - {name: n_introduced, description: "New findings. From a count matrix, the net rise."}
      - {name: n_solutions, description: Solutions that have one.}
      - {name: paper_n_introduced, description: New findings by the paper's method; null where it cannot be applied.}

  - name: fix_side_effects
    description: >
      One row per repair, fixed rule and new rule that come together: in the same place, or, for a target rule, in
      two or more solutions and over twice as often as without the fix, where no fix in the same place accounts
      for it.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, fixed_tool, fixed_rule, new_tool, new_rule]
            holds:
              - "share_of_fixes between 0 and 1"
              - "rate_with_fix between 0 and 1"
              - "coalesce(rate_without_fix, 0) between 0 and 1"
    columns:
      - {name: subject, description: The repair.}
      - {name: fixed_tool, description: The analyser of the fixed rule.}
      - {name: fixed_rule, description: The rule that was fixed.}
      - {name: new_tool, description: The analyser of the new rule.}
      - {name: new_rule, description: The rule that came with it.}
      - {name: is_target, description: Whether the repair aims at the fixed rule.}
      - {name: is_layout, description: Whether the new rule is about layout alone.}
      - {name: n_introduced, description: New findings in the place of such a fix.}
      - {name: n_fixes, description: Fixed findings of the rule.}
      - {name: share_of_fixes, description: The share of them with such a new finding in their place.}
      - {name: n_solutions_with_fix, description: Solutions in which the rule was fixed.}
      - {name: n_solutions_with_both, description: Those that gained the new rule anywhere.}
      - {name: rate_with_fix, description: "`n_solutions_with_both / n_solutions_with_fix`."}
      - {name: rate_without_fix, description: The share of the other compared solutions that gained it.}
