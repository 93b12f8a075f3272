seeds:
  - name: sorald_rules
    description: One row per SonarQube rule that Sorald repairs, in the order in which the repair paper applies them.
    config:
      column_types: {position: integer, rule: varchar, issue_type: varchar}
  - name: rule_traits
    description: >
      One row per rule, or glob of rules: its type and severity where a report gives none, and whether it is about
      layout alone. SonarQube's rows are the defaults of its Java analyser 7.16. Ruff's and Flake8's severities
      are lintlake's own, model-labelled. ESLint's types are those that its rules state, and Cppcheck's errors
      and warnings are bugs.
    config:
      column_types: {tool: varchar, rule_pattern: varchar, issue_type: varchar, severity: varchar, is_layout: boolean}
  - name: file_roles
    description: >
      One row per rule that gives a changed file its role, by a regular expression for its path. The first match
      counts. A rule applies to `any` file, to an `added` one, or to one added `outside` the repository's own folders.
    config:
      column_types: {position: integer, role: varchar, applies_to: varchar, pattern: varchar}
  - name: compile_error_kinds
    description: One row per kind of javac error, with a regular expression for its message. The first match counts.
    config:
      column_types: {position: integer, error_kind: varchar, pattern: varchar}
