models:
  - name: subject_attributes
    description: One row per subject and attribute, such as its model, prompt or temperature.
    data_tests:
      - sound_rows: {arguments: {grain: [subject, attribute], holds: ["value is not null"]}}
    columns:
      - {name: subject, description: Whose attribute it is.}
      - {name: attribute, description: "Its name, in lower case."}
      - {name: value, description: "As text. A number has its shortest spelling: 0.20 is `0.2`, and 1.0 is `1`."}
      - name: source
        description: >
          The first that gives it of `study.toml` (the subject's `attributes`), `settings` (`[generate]` or
          `repair_with`) and `records`.

  - name: fct_solution_fields
    description: >
      One row per solution and other field of its record, such as a duration. The model, tokens and verdict are in
      `fct_solutions`. `study_notes` names the fields that were too large to keep, or may be secrets.
    data_tests:
      - sound_rows: {arguments: {grain: [solution_id, field], holds: ["value is not null", "shared_by >= 1"]}}
    columns:
      - {name: solution_id, description: Its solution.}
      - {name: subject, description: Whose solution it is.}
      - {name: task_id, description: Its task.}
      - {name: sample, description: Its sample.}
      - {name: field, description: "As the record spells it, with dots between nested keys: `usage.total_tokens`."}
      - {name: value, description: As text. A list is JSON.}
      - {name: number, description: "The value, where it is a number."}
      - {name: shared_by, description: "How many solutions its record holds. Divide by it before you sum a field."}

  - name: fct_solution_costs
    description: One row per solution other than a failed request, with what it cost. Unknown is null.
    data_tests:
      - sound_rows: {arguments: {grain: [solution_id], holds: ["cost is null or cost >= 0"]}}
    columns:
      - {name: solution_id, description: The grain.}
      - {name: subject, description: Whose solution it is.}
      - {name: task_id, description: Its task.}
      - {name: sample, description: Its sample.}
      - {name: input_tokens, description: "For a repair, over all its files and rounds."}
      - {name: output_tokens, description: "The same, reasoning included where the provider counts it."}
      - {name: price_name, description: "Its entry under `[prices]`: by its subject, its own model or its subject's model."}
      - {name: priced_cost, description: Its tokens at that price.}
      - {name: stated_cost, description: What its record says that it cost.}
      - {name: cost, description: "`priced_cost`, or else `stated_cost`. For a repair, its own."}
      - {name: cost_with_original, description: "With its original's and every earlier round's; null if one is unknown."}

unit_tests:
  - name: study_toml_wins_over_settings_and_they_over_records
    model: subject_attributes
    given:
      - input: ref('stg_raw__attributes')
        format: sql
        rows: |
          select * from (values
            ('a', 'model', 'served', 'records'), ('a', 'model', 'named', 'study.toml'),
            ('b', 'model', 'served', 'records'), ('b', 'model', 'asked', 'settings')
          ) as t(subject, attribute, value, source)
    expect:
      rows: [{subject: a, value: named}, {subject: b, value: asked}]
