"""Writes docs/tables.md from dbt's YAML. Run it after changing a mart: python docs/write_tables.py"""

from pathlib import Path
from typing import Any

import yaml

DOCS = Path(__file__).resolve().parent
MODELS = DOCS.parent / "dbt_project" / "models"
SECTIONS = {
    "facts": "Facts",
    "repairs": "What each repair did",
    "results/smells": "Results on smells",
    "results/statistics": "Descriptions and correlations",
    "results/contrasts": "Contrasts",
    "results/repairs": "Results on repairs",
    "results/patches": "Results on patches",
    "results/security": "Results on security",
    "results/experiments": "Results on experiments",
    "audit": "The audit",
}
INTRODUCTION = """# The tables

These are the marts, in the schema `main`. Rates are fractions, and null means unknown.
[The glossary](glossary.md) has the words, and [the recipes](recipes.md) some queries.
`docs/write_tables.py` writes this page from dbt's YAML; `lintlake dbt STUDY docs generate` also shows the
`raw`, `staging` and `intermediate` schemas.

```mermaid
erDiagram
    dim_subjects ||--o{ fct_solutions : subject
    task_scenarios }o--o{ fct_solutions : task_id
    fct_solutions ||--o{ fct_analyses : solution_id
    fct_solutions ||--o{ fct_violations : solution_id
    fct_solutions ||--o{ fct_rule_counts : solution_id
    fct_solutions ||--o{ fct_tests : solution_id
    dim_reports ||--o{ fct_violations : report_id
    dim_rules ||--o{ fct_violations : "tool, rule"
    fct_violations |o--o{ fct_violation_changes : "before_ and after_violation_id"
    fct_rule_counts }o..o{ smell_rates : "averaged into"
    fct_violation_changes }o..o{ fix_rates : "counted into"
    fct_violation_changes }o..o| repair_verdicts : "judged in"
```
"""


def _line(text: str) -> str:
    return " ".join(text.split()).replace("|", r"\|")


def _marts(folder: str) -> list[dict[str, Any]]:
    files = (
        yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted((MODELS / folder).rglob("*.yml"))
    )
    return [model for file in files for model in file.get("models", []) if "columns" in model]


def page() -> str:
    sections = {title: _marts(folder) for folder, title in SECTIONS.items()}
    lines = [INTRODUCTION, "| Section | Tables |", "|---|---|"]
    for title, marts in sections.items():
        links = ", ".join(f"[{mart['name']}](#{mart['name']})" for mart in marts)
        lines.append(f"| {title} | {links} |")
    for title, marts in sections.items():
        lines += ["", f"## {title}"]
        for mart in marts:
            lines += [
                "",
                f"### {mart['name']}",
                "",
                _line(mart["description"]),
                "",
                "| Column | Meaning |",
                "|---|---|",
            ]
            lines += [
                f"| `{column['name']}` | {_line(column['description'])} |" for column in mart["columns"]
            ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (DOCS / "tables.md").write_text(page(), encoding="utf-8", newline="\n")
