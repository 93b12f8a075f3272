"""An analyser that needs no code of its own: its descriptor gives a command that writes SARIF."""

from typing import Any
from urllib.parse import quote

from lintlake.ingest.reports.sarif_places import Places
from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import Analyser, written
from lintlake.runners.analysers.source_tree import Locate, SourceTree
from lintlake.runners.tools import launchers
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor

_KEYS = ("startLine", "startColumn", "endLine", "endColumn")
_CLEAN, _FINDINGS = 0, 1


class SarifCommand(Analyser):
    suffix, batch, shows_failures = "json", 100, False  # the files' names must fit a command line

    def __init__(self, workspace: Workspace, tool: Descriptor) -> None:
        self.tool = tool
        super().__init__(workspace)
        self._launcher = launchers.from_program(workspace.tools, tool.command[0])
        self.version = self._launcher.version

    def options(self) -> list[object]:
        return list(self.tool.command)

    def run(self, tree: SourceTree) -> str:
        arguments = [word.replace("{report}", "report.out") for word in self.tool.command[1:]]
        self.call(tree, [*self._launcher.command, *arguments, *tree.places], (_CLEAN, _FINDINGS))
        return written(tree.root / "report.out")

    def rewrite(self, report: str, locate: Locate) -> str:
        log = formats.read_json(report)
        for run in log.get("runs", []):
            places = Places(run, self.name)
            run["tool"]["driver"]["name"] = self.name
            run.pop("artifacts", None)
            _move_all(run.get("results") or [], places, locate)
            for invocation in run.get("invocations", []):
                _move_all(invocation.get("toolExecutionNotifications", []), places, locate)
        return formats.json_text(log) + "\n"


def _move_all(entries: list[Any], places: Places, locate: Locate) -> None:
    entries[:] = [entry for entry in entries if _moved(entry, places, locate)]


def _moved(entry: Any, places: Places, locate: Locate) -> bool:
    for location in entry.get("locations", [])[:1]:
        if not (place := locate(places.finding(location, "").path or "")):
            return False
        physical = location["physicalLocation"]
        physical["artifactLocation"] = {"uri": quote(place.path)}
        entry["locations"] = [location]
        return formats.move(physical.get("region", {}), _KEYS, entry.get("ruleId", ""), place)
    return True
