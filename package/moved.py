"""Keeps a module importable by the path that it had in a release."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# The old path and today's, below `lintlake`. A package's entry holds for modules without one of their own.
MOVED = {
    "analysis.block_choice": "analysis.extraction.block_choice",
    "analysis.continuations": "analysis.extraction.continuations",
    "analysis.fences": "analysis.extraction.fences",
    "analysis.java_metrics": "analysis.complexity.java",
    "analysis.java_recursion": "analysis.complexity.java_recursion",
    "analysis.language_guess": "analysis.extraction.language_guess",
    "analysis.prompt_lines": "analysis.extraction.prompt_lines",
    "analysis.python_metrics": "analysis.complexity.python",
    "analysis.responses": "analysis.extraction.responses",
    "analysis.structure": "analysis.complexity.structure",
    "analysis.validity": "analysis.languages.registry",
    "cli.report.repair_findings": "cli.findings.repairs",
    "cli.report.smell_findings": "cli.findings.smells",
    "cli.report.wording": "cli.wording",
    "cli.summary": "cli.summaries.build",
    "ingest.answers": "study.answers",
    "ingest.errors": "study.errors",
    "ingest.limits": "study.limits",
    "ingest.linking.gaps": "ingest.linking.guesses.gaps",
    "ingest.linking.identity": "ingest.linking.guesses.identity",
    "ingest.linking.inferred": "ingest.linking.guesses.inferred",
    "ingest.linking.matching": "ingest.linking.guesses.matching",
    "ingest.linking.placement": "ingest.linking.guesses.placement",
    "ingest.linking.sourceless": "ingest.linking.guesses.sourceless",
    "ingest.progress": "study.progress",
    "ingest.reports.sonar_rules": "study.analysers.sonarqube",
    "ingest.source": "study.source",
    "ingest.study": "study",
    "ingest.tables": "study.tables",
    "ingest.tasks": "study.tasks",
    "runners.analysers.bench": "runners.analysers.source_tree",
    "runners.analysers.examining": "runners.analysers.scanner",
    "runners.analysers.shelf": "runners.analysers.report_store",
    "runners.testing.bench": "runners.testing.run",
    "warehouse.steps.correlations": "warehouse.steps.series",
    "warehouse.steps.following": "warehouse.steps.workers",
    "warehouse.steps.measuring": "warehouse.steps.workers",
    "warehouse.steps.metric_shifts": "warehouse.steps.series",
    "warehouse.steps.repair_estimates": "warehouse.steps.series",
}


def current_path(name: str) -> str | None:
    for old in sorted(MOVED, key=len, reverse=True):
        if f"{name}.".startswith(f"lintlake.{old}."):
            return name.replace(f"lintlake.{old}", f"lintlake.{MOVED[old]}", 1)
    return None


class MovedModules:
    """Both paths give one module, so that an error class is caught under either."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        current = current_path(name)
        return ModuleSpec(name, self, loader_state=current) if current else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)
