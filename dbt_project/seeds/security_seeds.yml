seeds:
  - name: security_rules
    description: >
      One row per rule, or glob of rules, with what a report may leave unsaid: its CWEs, and whether it is a matter
      of security. The rows come from Bandit 1.9's plug-ins (also for Ruff's and Flake8's `S` rules), Cppcheck 1.90's
      `--errorlist`, the rule data of SonarQube's Java, Python and JavaScript analysers, and GitHub's tables of
      CodeQL's queries. ESLint's, PMD's and the globs are model-labelled. CodeQL's `* *` is a title without an id.
    config:
      column_types: {tool: varchar, rule_pattern: varchar, is_security: boolean, cwes: varchar}
  - name: security_tools
    description: One row per tool whose purpose is security, so that it has a rate even where it finds nothing.
    config:
      column_types: {tool: varchar}
