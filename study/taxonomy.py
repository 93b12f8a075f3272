"""A study's own taxonomy, which extends or replaces the seed."""

from typing import NamedTuple

from lintlake.study.analysers.registry import stored_rule
from lintlake.study.errors import InputError
from lintlake.study.layout import Study
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.source import Source
from lintlake.study.tables import find_table, has_columns, text_at


class TaxonomyRow(NamedTuple):
    position: int
    smell_level: str
    smell_type: str
    canonical_rule: str
    label: str
    tool: str
    rule: str


def study_taxonomy(study: Study) -> list[TaxonomyRow]:
    if files := study.with_role("taxonomy"):
        return _read(Source(study.root / files[0].path))
    if study.settings.taxonomy.mode == "replace":
        raise InputError(
            study.root / SETTINGS_FILE, "there is no taxonomy to replace ours with", "Add a taxonomy.csv."
        )
    return []


def _read(source: Source) -> list[TaxonomyRow]:
    table = find_table(source, has_columns("smell_level", "smell_type", "tool"))
    if table is None or (rule_position := table.find("rule", "tool_rule_id")) is None:
        raise source.error(
            "it is not a taxonomy",
            "Give it the columns smell_level, smell_type, canonical_rule, tool and rule.",
        )
    rows: dict[tuple[str, str], TaxonomyRow] = {}
    types: dict[str, str] = {}
    levels: dict[str, str] = {}
    for line, cells in table.rows:
        level, smell_type, canonical, tool = (
            text_at(cells, table.find(name))
            for name in ("smell_level", "smell_type", "canonical_rule", "tool")
        )
        rule = text_at(cells, rule_position) or canonical
        canonical, label = canonical or rule, text_at(cells, table.find("label", "matrix_column"))
        tool, rule = stored_rule(tool, rule)
        row = TaxonomyRow(line, level.lower(), smell_type, canonical, label or canonical, tool, rule)
        if not all(row):
            raise source.error(f"line {line} lacks a level, type, tool or rule", "Fill it in.")
        if (
            rows.setdefault((row.tool, rule), row).canonical_rule != canonical
            or types.setdefault(canonical, smell_type) != smell_type
            or levels.setdefault(smell_type, row.smell_level) != row.smell_level
        ):
            raise source.error(
                f"line {line} classifies {rule} against an earlier line",
                "Give each rule one canonical rule, each of those one type, and each type one level.",
            )
    return list(rows.values())
