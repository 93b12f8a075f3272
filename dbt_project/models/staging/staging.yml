seeds:
  - name: smell_taxonomy
    description: >
      One row per tool's rule. The rows of PMD, Checkstyle and Designite are Tables 2 and 3 of Ghosh Paul, Zhu and
      Bayley (arXiv:2510.03029), and the others are model-labelled. `label` is the rule's name in count matrices,
      and `tool_order` says which tool a matrix column goes to. `edition` is the first one to have the row.
      `overlapped_rules` are other tools' rules, under other canonical rules, that report some of the same flaws.
    config:
      column_types:
        smell_level: varchar
        smell_type: varchar
        canonical_rule: varchar
        label: varchar
        tool: varchar
        rule: varchar
        tool_order: integer
        edition: integer
        overlapped_rules: varchar

models:
  - name: stg_taxonomy
    description: One row per classified rule of a tool, after the study's own rows extend or replace its edition of the seed.
  - name: stg_matrix_columns
    description: "One row per column of a count matrix: its tool and rule, or that it is a total or unnamed."
  - name: stg_matrix_cells
    description: One row per cell of a count matrix. A blank cell is null.
  - name: int_file_measures
    description: One row per source file, with its size and complexity. Cached by content.
    config: {schema: intermediate}
  - name: int_patched_functions
    description: One row per file on either side of a patch, and one per function in it. Cached by content.
    config: {schema: intermediate}
