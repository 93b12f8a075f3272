"""Cppcheck."""

import re
from dataclasses import replace

from lintlake.analysis.languages.registry import descriptor, language_of
from lintlake.ingest.reports.records import Report
from lintlake.runners.analysers.converting import REPORT, ConvertingAnalyser
from lintlake.runners.analysers.source_tree import SourceTree
from lintlake.runners.tools import launchers
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.cppcheck import CPPCHECK
from lintlake.study.analysers.descriptor import Descriptor

# The one-definition rule, like unusedFunction, would compare one solution with another.
_OPTIONS = (
    "--enable=warning,style,performance,portability",
    "--suppress=ctuOneDefinitionRuleViolation",
    "--quiet",
    "--xml",
)
_ONLY_IN_CPP = re.compile(r"::|\b(?:class|namespace) +\w+\s*[:{;]|\btemplate\s*<|#include *<\w+>")


class Cppcheck(ConvertingAnalyser):
    tool, notices_broken_code = CPPCHECK, True

    def __init__(self, workspace: Workspace, tool: Descriptor) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.from_program(workspace.tools, self.name)
        self.version = self._launcher.version

    def options(self) -> list[object]:
        return list(_OPTIONS)

    def reports_on(self, tree: SourceTree, files: list[str]) -> list[Report]:
        headers = [path for path in files if _is_cpp_header(tree, path)]
        reports = self._checked(tree, [path for path in files if path not in headers])
        # A header's findings come with each file that includes it, too.
        seen = {finding for report in reports for finding in report.findings}
        for report in self._checked(tree, headers, "--language=c++"):
            reports.append(replace(report, findings=[one for one in report.findings if one not in seen]))
        return reports

    def _checked(self, tree: SourceTree, files: list[str], *options: str) -> list[Report]:
        command = [*self._launcher.command, *_OPTIONS, *options, f"--output-file={REPORT}"]
        return self.reports_of(tree, [*command, f"--file-list={tree.listing(files)}"]) if files else []


def _is_cpp_header(tree: SourceTree, path: str) -> bool:
    """Cppcheck takes every `.h` for C, and then fails on a class."""
    if not path.endswith(".h"):
        return False
    code = (tree.root / path).read_bytes().decode()
    return bool(_ONLY_IN_CPP.search(descriptor(language_of(path)).lexicon.without_comments_or_literals(code)))
