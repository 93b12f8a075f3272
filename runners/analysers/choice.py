"""Which analysers a run uses."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from lintlake.analysis.languages.registry import language_named
from lintlake.runners.analysers.analyser import Analyser
from lintlake.runners.analysers.checkstyle import Checkstyle
from lintlake.runners.analysers.command import CommandAnalyser
from lintlake.runners.analysers.cppcheck import Cppcheck
from lintlake.runners.analysers.design import Ck, Designite
from lintlake.runners.analysers.eslint import Eslint
from lintlake.runners.analysers.pmd import Cpd, Pmd
from lintlake.runners.analysers.python_linters import Pylint, Ruff
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.security import Bandit, Semgrep
from lintlake.runners.analysers.sonar import Sonar
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Work, Workspace
from lintlake.study.analysers.defaults import default_tools
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.analysers.registry import DESCRIPTORS, describe, tool_name
from lintlake.study.errors import LintlakeError, suggestion

# These need more than a command, such as a driver that keeps one solution from affecting another.
_OWN_RUNNERS: dict[str, type[Analyser]] = {
    runner.tool.name: runner
    for runner in (
        Pmd,
        Cpd,
        Checkstyle,
        Sonar,
        Ck,
        Designite,
        Ruff,
        Pylint,
        Eslint,
        Cppcheck,
        Bandit,
        Semgrep,
    )
}
_ASKED_BY_RULES = {runner.tool.name for runner in (Eslint, Bandit, Semgrep)}


def chosen_tools(workspace: Workspace, asked: Sequence[str] = ()) -> list[str]:
    """Those asked for, else those of study.toml, else the usual ones and what the study's settings need."""
    settings = workspace.settings
    if names := [analyser_name(name, settings.analyze.commands) for name in asked or settings.analyze.tools]:
        return list(dict.fromkeys(names))
    subjects = settings.subjects.values()
    has_sorald = any(subject.repair_with and subject.repair_with.tool for subject in subjects)
    solutions = (one for name in workspace.study.subjects for one in workspace.all_solutions(name))
    pieces = ([file.name for file in solution.answer.files] for solution in solutions)
    usual = [tool.name for tool in default_tools(pieces, _stated_languages(workspace))]
    if has_sorald or any(subject.sonarqube for subject in subjects):
        usual.append("sonarqube")
    if has_sorald:
        usual.append("ck")
    if settings.tools.designite:
        usual.append("designite")
    usual += [tool.name for tool in DESCRIPTORS if is_set_up(workspace, tool.name)]
    usual += settings.analyze.commands
    return [name for name in dict.fromkeys(usual) if name not in settings.exclude.tools]


def _stated_languages(workspace: Workspace) -> set[str | None]:
    settings = workspace.settings
    labels = {settings.language, *(subject.language for subject in settings.subjects.values())}
    labels |= {label for task in workspace.tasks for label in task.values.get("language", ())}
    return {language_named(label) for label in labels if label}


def is_set_up(workspace: Workspace, tool: str) -> bool:
    """Whether study.toml declares it or gives it rules, and so asks for it.

    The first release's keys did not: SonarJava's rules may be there for a run with --tool.
    """
    analyze = workspace.settings.analyze
    return tool in analyze.commands or (tool in _ASKED_BY_RULES and bool(getattr(analyze.rules, tool)))


def analyser_name(given: str, declared: Collection[str] = ()) -> str:
    name = "sonarqube" if given.lower() == "sorald" else tool_name(given)
    runnable = [*(tool.name for tool in DESCRIPTORS if tool.command or tool.name in _OWN_RUNNERS), *declared]
    if name not in runnable:
        raise LintlakeError(
            f"There is no analyser '{given}'. {suggestion(name, runnable)} "
            f"To run another, declare [analyze.commands.{name}] in study.toml."
        )
    return name


def as_set_up(workspace: Workspace, name: str) -> Descriptor:
    """A tool's descriptor, with what this study says of it."""
    tool = describe(name)
    if declared := workspace.settings.analyze.commands.get(name):
        languages, needs_project = tuple(declared.languages), declared.needs_project
        return replace(tool, kind="findings", languages=languages, also_given=(), needs_project=needs_project)
    if name in _OWN_RUNNERS and (read := _OWN_RUNNERS[name].languages_in(workspace)) is not None:
        return replace(tool, languages=read)
    return tool


class Scanners:
    """Finds each tool once."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.missing: dict[str, str] = {}  # how to get it, by tool
        self._found = workspace.kept("scanners", dict[str, Scanner])

    def of(self, tool: str) -> Scanner:
        if tool not in self._found:
            is_command = tool in self._workspace.settings.analyze.commands or tool not in _OWN_RUNNERS
            runner = CommandAnalyser if is_command else _OWN_RUNNERS[tool]
            self._found[tool] = Scanner(runner(self._workspace, as_set_up(self._workspace, tool)))
        return self._found[tool]

    def if_installed(self, tool: str) -> Scanner | None:
        try:
            return self.of(tool)
        except MissingToolError as error:
            self.missing[tool] = str(error)
            return None

    def refuse_if_needed(
        self, lacking: Sequence[str], asked: Sequence[str], is_spare: Callable[[str], bool]
    ) -> None:
        """A run can do without a missing tool only if nobody asked for it, and the others make it spare."""
        is_asked = bool(asked or self._workspace.settings.analyze.tools)
        needed = (one for one in lacking if is_asked or is_set_up(self._workspace, one) or not is_spare(one))
        if reasons := [self.missing[tool] for tool in needed]:
            raise MissingToolError("\n".join(dict.fromkeys(reasons)))

    def skipped(self, subject: str, tool: str) -> Work:
        return Work("analyze", subject, tool, notes=(f"skipped: {self.missing[tool]}",))
