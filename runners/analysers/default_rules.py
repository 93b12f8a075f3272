"""The rules that a tool runs where the study gives it no rule file: those that the taxonomy classifies."""

import csv
from importlib.resources import files

from lintlake.runners.workspace import Workspace
from lintlake.study.taxonomy import study_taxonomy


def taxonomy_rules(tool: str) -> list[str]:
    seed = files("lintlake.dbt_project").joinpath("seeds", "smell_taxonomy.csv").read_text("utf-8")
    return [row["rule"] for row in csv.DictReader(seed.splitlines()) if row["tool"] == tool]


def default_rules(workspace: Workspace, tool: str) -> list[str]:
    own = [row.rule for row in study_taxonomy(workspace.study) if row.tool == tool]
    is_replaced = own and workspace.settings.taxonomy.mode == "replace"
    return sorted({*own, *(() if is_replaced else taxonomy_rules(tool))})
