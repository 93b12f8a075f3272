"""SonarJava, as Sorald's `mine` runs it: without a server."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import Analyser, classpath, contents, written
from lintlake.runners.analysers.source_tree import CrashError, Locate, SourceTree, Target
from lintlake.runners.drivers import driver
from lintlake.runners.tools import launchers
from lintlake.runners.tools.toolbox import Toolbox
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.analysers.sonarqube import PARSE_FAILURE, SONARQUBE, sonar_rule
from lintlake.study.errors import InputError, suggestion
from lintlake.study.settings import SETTINGS_FILE

_KEYS = ("startLine", "startColumn", "endLine", "endColumn")
# The log names a file where a check crashed, which leaves that file's findings incomplete.
_COPY = re.compile(r"(?<![\w.])(s\d+)[\\/]")


class SoraldJars:
    def __init__(self, tools: Toolbox) -> None:
        self.launcher, self._plugin = launchers.from_jar(tools, "sorald"), tools.jars("sonarjava")[0]
        self.plugin_version = launchers.jar_version(self._plugin)

    def command(self, name: str, scratch: Path) -> tuple[str, ...]:
        """Sorald downloads SonarJava by itself unless it finds it in the home folder, so it gets one."""
        home = scratch / "home"
        for cache in (".cache", "Library/Caches", "AppData/Local"):
            plugin = home / cache / "sorald" / "sonar-java-plugin.jar"
            plugin.parent.mkdir(parents=True, exist_ok=True)
            try:
                plugin.symlink_to(self._plugin)
            except OSError:
                shutil.copyfile(self._plugin, plugin)
        return driver(self.launcher, name, f"-Duser.home={home}", f"-Djava.io.tmpdir={home}")


class Sonar(Analyser):
    tool, suffix, batch = SONARQUBE, "json", 400
    indentation = "S1120", 2

    def __init__(self, workspace: Workspace, tool: Descriptor | None = None) -> None:
        super().__init__(workspace, tool)
        self._jars, self._classpath = SoraldJars(workspace.tools), classpath(workspace)
        self.version = self._jars.plugin_version
        self._rules = sorted(set(map(sonar_rule, self.settings.rules.sonarqube)))
        self._known: list[str] = []

    def options(self) -> list[object]:
        return [self._jars.launcher.version, self._rules, contents(self._classpath)]

    def enabled_rules(self) -> list[str]:
        return [rule for rule in self._rules or self._known if rule != PARSE_FAILURE]

    def run(self, tree: SourceTree) -> str:
        groups: dict[Target | None, list[str]] = {}
        for path in tree.places:
            target = tree.target_at(path)
            groups.setdefault(target if _spans_files(target) else None, []).append(path)
        libraries = ",".join(map(str, self._classpath))
        request = {"rules": self._rules, "classpath": libraries, "groups": list(groups.values())}
        (tree.root / "request.json").write_text(json.dumps(request), "ascii")
        self.call(tree, [*self._jars.command("SonarMine", tree.root), "request.json", "answer.json"])
        answer = formats.read_json(written(tree.root / "answer.json"))
        self._known = answer["known"]
        for rule in sorted({*self._rules} - {*self._known}):
            raise InputError(
                self.workspace.root / SETTINGS_FILE,
                f"analyze.rules.sonarqube names '{rule}', and SonarJava has no such rule to run here",
                suggestion(rule, self._known),
            )
        reason = "SonarJava could not parse or analyse it"
        for path in answer["failed"]:
            if len(tree.target_at(path).files) == 1:
                tree.failures[tree.target_at(path)] = reason
            else:  # in the report, so that the solution's other files still count
                failure = {"ruleKey": PARSE_FAILURE, "filePath": path, "message": reason}
                answer["issues"].append(failure | dict.fromkeys(_KEYS, 1))
        for error in answer["errors"]:
            if (named := _COPY.search(error)) and named[1] in tree.targets:
                reason = _COPY.sub("", tree.scrubbed(error)).partition("\n")[0][:300]
                tree.failures.setdefault(tree.targets[named[1]], reason)
            elif error.startswith("Error executing sensor"):
                raise CrashError(error)
        # As `mine` does, one rule's issues at one place are one. Sorting keeps the same message each time.
        issues = sorted(answer["issues"], key=lambda issue: issue.get("message", ""), reverse=True)
        unique = {(i["ruleKey"], i["filePath"], *(i[key] for key in _KEYS)): i for i in issues}
        return self._report(list(unique.values()))

    def rewrite(self, report: str, locate: Locate) -> str:
        issues = [
            {**issue, "ruleKey": rule["ruleKey"], "filePath": place.path}
            for rule in formats.read_json(report)["minedRules"]
            for issue in rule["warningLocations"]
            if (place := locate(issue["filePath"])) and formats.move(issue, _KEYS, rule["ruleKey"], place)
        ]
        return self._report(issues)

    def _report(self, issues: list[dict[str, Any]]) -> str:
        rules: dict[str, list[dict[str, Any]]] = {}
        for issue in sorted(issues, key=lambda at: [at[key] for key in ("ruleKey", "filePath", *_KEYS)]):
            rules.setdefault(issue.pop("ruleKey"), []).append(dict(sorted(issue.items())))
        mined = [{"ruleKey": rule, "warningLocations": found} for rule, found in rules.items()]
        about = {"soraldVersion": self._jars.launcher.version}
        return formats.json_text({"executionInfo": about, "minedRules": mined}) + "\n"


def _spans_files(target: Target) -> bool:
    """SonarJava reads each file alone, but its Spring rules then compare all the files of a run."""
    return any("springframework" in code for code in target.files.values())
