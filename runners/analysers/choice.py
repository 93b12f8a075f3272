"""Which analysers a run uses."""

from collections.abc import Sequence

from lintlake.runners.analysers.analyser import Analyser
from lintlake.runners.analysers.checkstyle import Checkstyle
from lintlake.runners.analysers.design import Ck, Designite
from lintlake.runners.analysers.pmd import Cpd, Pmd
from lintlake.runners.analysers.python_linters import Pylint, Ruff
from lintlake.runners.analysers.sarif_command import SarifCommand
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.sonar import Sonar
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.registry import DESCRIPTORS, describe, tool_name
from lintlake.study.errors import LintlakeError, suggestion

# These need more than a command, such as a driver that keeps one solution from affecting another.
_OWN_RUNNERS: dict[str, type[Analyser]] = {
    runner.tool.name: runner for runner in (Pmd, Cpd, Checkstyle, Sonar, Ck, Designite, Ruff, Pylint)
}


def chosen_tools(workspace: Workspace, asked: Sequence[str] = ()) -> list[str]:
    """Those asked for, else those of study.toml, else the usual ones and what the study's repairs need."""
    settings = workspace.settings
    if names := [analyser_name(name) for name in asked or settings.analyze.tools]:
        return list(dict.fromkeys(names))
    subjects = settings.subjects.values()
    has_sorald = any(subject.repair_with and subject.repair_with.tool for subject in subjects)
    usual = [tool.name for tool in DESCRIPTORS if tool.is_default]
    if has_sorald or any(subject.sonarqube for subject in subjects):
        usual.append("sonarqube")
    if has_sorald:
        usual.append("ck")
    if settings.tools.designite:
        usual.append("designite")
    return [name for name in usual if name not in settings.exclude.tools]


def analyser_name(given: str) -> str:
    name = "sonarqube" if given.lower() == "sorald" else tool_name(given)
    runnable = [tool.name for tool in DESCRIPTORS if tool.command or tool.name in _OWN_RUNNERS]
    if name not in runnable:
        raise LintlakeError(f"There is no analyser '{given}'. {suggestion(name, runnable)}")
    return name


class Scanners:
    """Finds each tool once."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._found: dict[str, Scanner] = {}

    def of(self, tool: str) -> Scanner:
        if tool not in self._found:
            runner = _OWN_RUNNERS.get(tool)
            analyser = runner(self._workspace) if runner else SarifCommand(self._workspace, describe(tool))
            self._found[tool] = Scanner(analyser)
        return self._found[tool]
