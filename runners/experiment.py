"""`lintlake run`: the stages that a study asks for, in order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lintlake.runners.analysers import stage as analysing
from lintlake.runners.analysers.choice import chosen_tools
from lintlake.runners.generation import stage as generating
from lintlake.runners.patches import analysing as analysing_patches
from lintlake.runners.patches import applying
from lintlake.runners.repair import stage as repairing
from lintlake.runners.testing import stage as testing
from lintlake.runners.workspace import Work, Workspace
from lintlake.study.layout import RECORD_SUFFIX

_ANALYSES = (analysing, analysing_patches)


def asks_for_analysis(workspace: Workspace) -> bool:
    """Unless the study brings its own reports, makes no code, and has no [analyze]."""
    settings = workspace.settings
    is_asked = "analyze" in settings.model_fields_set or bool(settings.planned_subjects)
    return is_asked or not _brings_reports(workspace)


def asks_for_tests(workspace: Workspace) -> bool:
    return "test" in workspace.settings.model_fields_set


def _brings_reports(workspace: Workspace) -> bool:
    records = {file.path for file in workspace.study.with_role("record")}
    return any(file.path + RECORD_SUFFIX not in records for file in workspace.study.with_role("report"))


def needs_javac(workspace: Workspace) -> bool:
    """Without [test], a repair is still compiled, since that runs no code.

    But javac lacks the code's libraries here, so it must not overrule what the study says of compiling.
    """
    settings, study = workspace.settings, workspace.study
    answers = (solution.answer for name in study.subjects for solution in workspace.all_solutions(name))
    return (
        any(len(study.lineage(name)) > 1 for name in study.subjects)
        and not workspace.patches
        and not (settings.keep.compiles or _brings_reports(workspace) or study.with_role("table"))
        and all(answer.passed is None and answer.compiled is None for answer in answers)
    )


def check_rules(workspace: Workspace) -> None:
    """A mistyped rule must not wait to be found until the stages before its own have run."""
    repairing.check_settings(workspace)
    if asks_for_analysis(workspace):
        analysing.check_rules(workspace, chosen_tools(workspace))


def plan_analysis(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    return [work for stage in _ANALYSES for work in stage.plan(workspace, tools, force=force)]


def analyse(workspace: Workspace, tools: Sequence[str] = (), *, force: bool = False) -> list[Work]:
    return [work for stage in _ANALYSES for work in stage.perform(workspace, tools, force=force)]


def plan(workspace: Workspace) -> list[Work]:
    check_rules(workspace)
    lines = generating.plan(workspace) if workspace.settings.generate else []
    lines += repairing.plan(workspace, {work.subject: work.new for work in lines})
    is_analysed, is_tested = asks_for_analysis(workspace), asks_for_tests(workspace)
    stages = {"analysed": is_analysed, "tested": is_tested}
    later = " and ".join(word for word, is_due in stages.items() if is_due)
    lines = [
        replace(w, notes=(*w.notes, f"these will then be {later}")) if w.new and later else w for w in lines
    ]
    lines += applying.plan(workspace)
    lines += plan_analysis(workspace) if is_analysed else []
    if is_tested or needs_javac(workspace):
        lines += testing.plan(workspace, only_javac=not is_tested)
    return lines


class Stages:
    """The stages that a cluster can take over, as one machine does them."""

    def __init__(self, *, unsandboxed: bool = False) -> None:
        self.unsandboxed = unsandboxed

    def generate(self, workspace: Workspace) -> list[Work]:
        return generating.perform(workspace)

    def repair(self, workspace: Workspace) -> list[Work]:
        return repairing.perform(workspace)

    def analyse(self, workspace: Workspace) -> list[Work]:
        return analyse(workspace)

    def test(self, workspace: Workspace, *, only_javac: bool = False) -> list[Work]:
        return testing.perform(workspace, unsandboxed=self.unsandboxed, only_javac=only_javac)


def perform(
    workspace: Workspace, *, unsandboxed: bool = False, stages: Stages | None = None
) -> Iterator[Work]:
    stages = stages or Stages(unsandboxed=unsandboxed)
    is_analysed = asks_for_analysis(workspace)
    if workspace.settings.generate or repairing.repairs(workspace):
        check_rules(workspace)
    if workspace.settings.generate:
        yield from stages.generate(workspace)
        workspace = workspace.reloaded()
    if repairing.repairs(workspace):
        yield from stages.repair(workspace)
        workspace = workspace.reloaded()
    if workspace.patches:
        yield from applying.perform(workspace)
        workspace = workspace.reloaded()
    if is_analysed:
        yield from stages.analyse(workspace)
    if asks_for_tests(workspace):
        yield from stages.test(workspace)
    elif needs_javac(workspace):
        yield from stages.test(workspace, only_javac=True)
