"""Settings that know a linter by the format that it wrote, as release 1043459 did."""

from collections.abc import Set
from dataclasses import replace

from lintlake.study.analysers.checkstyle import CHECKSTYLE
from lintlake.study.analysers.registry import describe
from lintlake.study.layout import Study


def with_former_tool_names(study: Study, reported_by: Set[str]) -> Study:
    """Where no report is Checkstyle's, its name in study.toml means the linter that wrote its format."""
    former, settings = CHECKSTYLE.name, study.settings
    linters = sorted(tool for tool in reported_by if describe(tool).checkstyle_version)
    if former in reported_by or not linters:
        return study

    def renamed(tool: str) -> str:
        return linters[0] if tool == former else tool

    exclude = settings.exclude.model_copy(update={"tools": list(map(renamed, settings.exclude.tools))})
    subjects = {
        name: own.model_copy(update={"enabled_rules": {renamed(k): v for k, v in own.enabled_rules.items()}})
        for name, own in settings.subjects.items()
    }
    return replace(study, settings=settings.model_copy(update={"exclude": exclude, "subjects": subjects}))
