seeds:
  - name: sorald_rules
    description: One row per SonarQube rule that Sorald repairs, in the order in which the repair paper applies them.
  - name: rule_traits
    description: >
      One row per rule, or glob of rules: its type and severity where a report gives none, and whether it is about
      layout alone. SonarQube's rows are the defaults of its Java analyser 7.16.
    config:
      column_types: {rule_pattern: varchar, severity: varchar, is_layout: boolean}
  - name: compile_error_kinds
    description: One row per kind of javac error, with a regular expression for its message. The first match counts.
