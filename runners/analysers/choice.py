"""Which analysers a run uses."""

from collections.abc import Sequence

from lintlake.runners.analysers.analyser import Analyser
from lintlake.runners.analysers.checkstyle import Checkstyle
from lintlake.runners.analysers.design import Ck, Designite
from lintlake.runners.analysers.pmd import Cpd, Pmd
from lintlake.runners.analysers.python_linters import Pylint, Ruff
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.sonar import Sonar
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import LintlakeError, suggestion
from lintlake.study.names import tool_name

_KINDS: list[type[Analyser]] = [Pmd, Cpd, Checkstyle, Sonar, Ck, Designite, Ruff, Pylint]
ANALYSERS = {kind.name: kind for kind in _KINDS}


def chosen_tools(workspace: Workspace, asked: Sequence[str] = ()) -> list[str]:
    """Those asked for, else those of study.toml, else the usual ones and what the study's repairs need."""
    settings = workspace.settings
    if names := [analyser_name(name) for name in asked or settings.analyze.tools]:
        return list(dict.fromkeys(names))
    subjects = settings.subjects.values()
    has_sorald = any(subject.repair_with and subject.repair_with.tool for subject in subjects)
    usual = ["pmd", "cpd", "checkstyle", "ruff", "pylint"]
    usual += ["sonarqube"] * (has_sorald or any(subject.sonarqube for subject in subjects))
    usual += ["ck"] * has_sorald + ["designite"] * bool(settings.tools.designite)
    return [name for name in usual if name not in settings.exclude.tools]


def analyser_name(given: str) -> str:
    name = "sonarqube" if given.lower() == "sorald" else tool_name(given)
    if name not in ANALYSERS:
        raise LintlakeError(f"There is no analyser '{given}'. {suggestion(name, ANALYSERS)}")
    return name


class Scanners:
    """Finds each tool once."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._found: dict[str, Scanner] = {}

    def of(self, tool: str) -> Scanner:
        if tool not in self._found:
            self._found[tool] = Scanner(ANALYSERS[tool](self._workspace))
        return self._found[tool]
