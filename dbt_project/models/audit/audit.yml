models:
  - name: study_funnel
    description: >
      One row per subject and step from what was read to what is compared. Patches have steps of their own, and count
      only the findings that they introduced.
    config: {materialized: replaced_table}
    data_tests:
      - sound_rows:
          arguments: {grain: [subject, step_number], holds: ["n_solutions_removed >= 0", "n_findings_removed >= 0"]}
    columns:
      - {name: subject, description: Whose code it is.}
      - {name: step_number, description: The step's place.}
      - {name: step, description: What a solution or finding must satisfy. A filter that is off removes nothing.}
      - {name: n_solutions, description: Solutions left after it.}
      - {name: n_findings, description: "Their findings, before two tools' counts of one rule are merged."}
      - {name: n_solutions_removed, description: Solutions that it removed.}
      - {name: n_findings_removed, description: Findings that it removed.}

  - name: study_notes
    description: One row per thing that was left out, assumed or noticed while the study was read.
    config: {materialized: replaced_table}
    data_tests:
      - sound_rows: {arguments: {grain: [kind, subject, message], holds: ["message is not null"]}}
    columns:
      - {name: kind, description: "`left out`, `assumed` or `note`."}
      - {name: subject, description: Whom it concerns; null for the whole study.}
      - {name: message, description: What and why.}

  - name: study_warnings
    description: One row per thing that the audit found, gravest kind first. A sound study has none.
    config: {materialized: replaced_table}
    data_tests:
      - sound_rows:
          arguments:
            grain: [warning_number]
            holds: ["seen is not null and effect is not null and advice is not null"]
    columns:
      - {name: warning_number, description: Its place in the list.}
      - {name: check_name, description: The check that raised it.}
      - {name: subject, description: The subject that it is about; null for the whole study.}
      - {name: seen, description: What was seen.}
      - {name: effect, description: What it does to the result.}
      - {name: advice, description: What to do.}
      - {name: is_accepted, description: "Whether `accept` under [audit] names its check, so that `--strict` passes it."}
  - name: int_compared_sides
    description: One row per audited comparison and side.
  - name: int_independent_solutions
    description: One row per usable solution that is no repair.
  - name: int_near_matches
    description: One row per task, sample and two subjects whose counts are equal there, but for one rule at most.
  - name: int_patch_funnel
    description: One row per patch, with the steps of the funnel that it passes.
  - name: check_absent_files
    description: One row per repair, other than by patches, whose findings count as fixed because it lacks their files.
  - name: check_patch_results
    description: One row per subject and way in which the harness applied otherwise, and per subject that lacks many patches.
  - name: check_patch_gaps
    description: One row per subject and reason for which patches that were given enter no rate, or not every one.
  - name: check_patch_dominance
    description: One row per subject and patch or role that brings most of its new findings.
  - name: check_one_sided
    description: One row per subject and tool or rule that is silent there, and fires on many of another's tasks.
  - name: check_near_copies
    description: One row per pair of subjects whose counts are equal, but for at most one rule, on most solutions.
  - name: check_verdicts
    description: One row per subject with solutions whose supplied verdict is not that of their tests.
  - name: check_attributes
    description: One row per subject and attribute to which two sources give different values.
  - name: check_extraction
    description: One row per subject whose answers needed a choice of program, and per subject with unparsed ones.
  - name: check_prompt_lines
    description: One row per comparison in which one side's solutions hold clearly less of their prompts.
  - name: int_headline_variants
    description: One row per subject and variant of its headline, with the headline beside it.
  - name: check_confounding
    description: One row per set of attributes that cannot be told apart.
  - name: check_dominant_rule
    description: One row per subject and rule that makes most of a clear difference from the baseline.
  - name: check_sensitivity
    description: One row per subject and tool that its headline depends on, and per subject where size explains it.
  - name: check_overlapping_rules
    description: One row per warning that two tools' rules overlap in part, so that one finding may count twice.
  - name: check_layout
    description: One row per note of ingest that looks like a mistake in the study's layout.
  - name: check_differing_runs
    description: One row per subject and tool with two runs that disagree on one rule in the same files.
  - name: check_tool_setup
    description: One row per tool of several versions, and per subject that lacks others' tools or rules.
  - name: check_uneven_gaps
    description: One row per comparison in which one side has clearly more unusable solutions.
  - name: check_stated_totals
    description: One row per total column of a count matrix that is not the sum of its rules.
  - name: check_unused_evidence
    description: One row per subject with unmatched findings or unusable reports, and one for unclassified rules.
  - name: check_uncounted_language
    description: One row per subject with tasks in a language that no classified rule reads.
  - name: check_scenarios
    description: One row per task column with similar labels, and per column with small scenarios.
