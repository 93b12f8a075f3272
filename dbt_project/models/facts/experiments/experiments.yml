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
