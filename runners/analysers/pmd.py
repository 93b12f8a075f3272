"""PMD, and its copy-paste detector."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import Analyser, classpath, contents, joined, written
from lintlake.runners.analysers.source_tree import Locate, SourceTree, folder_of
from lintlake.runners.drivers import driver
from lintlake.runners.processes import run
from lintlake.runners.tools import launchers
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.analysers.pmd import CPD, PMD
from lintlake.study.errors import LintlakeError

DEFAULT_RULES = Path(__file__).with_name("rulesets") / "pmd.xml"
_VIOLATIONS, _FILE_FAILED = 4, 5


class Pmd(Analyser):
    tool, suffix, judges_files_alone = PMD, "xml", True  # it knows other files only from the class path

    def __init__(self, workspace: Workspace, tool: Descriptor | None = None) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.pmd(workspace.tools)
        self.version, self._classpath = self._launcher.version, classpath(workspace)
        self._rule_sets = list(map(self._rule_set, self.settings.rules.pmd)) or [DEFAULT_RULES]

    def _rule_set(self, name: str) -> Path | str:
        is_built_in = (
            re.match(r"(category|rulesets)/java/", name) and not (self.workspace.root / name).exists()
        )
        return name if is_built_in else self.workspace.file(name, "analyze.rules.pmd")

    def options(self) -> list[object]:
        rule_sets = [one.read_bytes() if isinstance(one, Path) else one for one in self._rule_sets]
        return [rule_sets, contents(self._classpath)]

    def enabled_rules(self) -> list[str] | None:
        if self._rule_sets == [DEFAULT_RULES]:
            return re.findall(r'\.xml/(\w+)"', DEFAULT_RULES.read_text("utf-8"))
        if not self._launcher.java:
            return None
        done = run([*driver(self._launcher, "PmdRules"), *self._rule_sets], self.workspace.root)
        if done.status != 0:
            raise LintlakeError(f"PMD cannot load its rules: {done.complaint}\nMend analyze.rules.pmd.")
        return re.findall(r"^enabled (.+?)\r?$", done.output, re.MULTILINE)

    def run(self, tree: SourceTree) -> str:
        report = tree.root / "pmd.out"
        options = ["--no-cache", "--no-progress", "--threads", "0", "--encoding", "UTF-8", "--format", "xml"]
        options += [f"--rulesets={rule_set}" for rule_set in self._rule_sets]
        if self._classpath:
            options.append(f"--aux-classpath={joined(self._classpath)}")
        options += [f"--report-file={report}", f"--dir={tree.root}"]
        command = [*self._launcher.command, "check", *options]
        self.call(tree, command, (0, _VIOLATIONS, _FILE_FAILED), self.workspace.root)
        return written(report)

    def rewrite(self, report: str, locate: Locate) -> str:
        root = formats.read_xml(report)
        root[:] = sorted((child for child in root if _moved(child, locate)), key=_order)
        return formats.xml_text(root)


def _order(element: Element) -> tuple[bool, str]:
    return element.tag != "file", element.get("name") or element.get("filename") or ""


def _moved(element: Element, locate: Locate) -> bool:
    key = "name" if element.tag == "file" else "filename"
    if key not in element.attrib:
        return True
    if not (place := locate(element.attrib[key])):
        return False
    element.set(key, place.path)
    if element.tag != "file":
        element.text = None  # a stack trace
        return True
    keys = ("beginline", "begincolumn", "endline", "endcolumn")
    element[:] = [found for found in element if formats.move(found.attrib, keys, found.attrib["rule"], place)]
    return len(element) > 0


class Cpd(Analyser):
    """Only what a solution repeats within itself is its smell, so each is searched alone."""

    tool, suffix, shows_failures = CPD, "xml", False

    def __init__(self, workspace: Workspace, tool: Descriptor | None = None) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.pmd(workspace.tools)
        self.version = self._launcher.version
        if not self._launcher.java:
            raise MissingToolError(
                f"cpd needs PMD's jars, which are not beside {self._launcher.place}. "
                "Run: lintlake tools install pmd"
            )

    def options(self) -> list[object]:
        return [self.settings.cpd_tokens]

    def enabled_rules(self) -> list[str]:
        return ["CPD"]

    def run(self, tree: SourceTree) -> str:
        folders = tree.listing(list(tree.targets))
        self.call(tree, [*driver(self._launcher, "CpdEach"), folders, str(self.settings.cpd_tokens)])
        reports = [formats.read_xml(written(tree.root / f"{folder}.xml")) for folder in tree.targets]
        merged = Element(reports[0].tag, reports[0].attrib)
        merged.extend(child for report in reports for child in report)
        return formats.xml_text(merged)

    def rewrite(self, report: str, locate: Locate) -> str:
        root = formats.read_xml(report)
        for duplication in root.iterfind("duplication"):
            duplication[:] = [one for one in duplication.iterfind("file") if _moved_copy(one, locate)]
        kept = [
            child
            for child in root
            if (len(child) > 1 if child.tag == "duplication" else _moved_copy(child, locate))
        ]
        root[:] = sorted(kept, key=_order_by_solution)
        return formats.xml_text(root)


def _order_by_solution(element: Element) -> tuple[bool, str]:
    """The list of files comes first."""
    named = element[0] if element.tag == "duplication" else element
    return element.tag != "file", folder_of(named.get("path") or named.attrib["filename"])


def _moved_copy(element: Element, locate: Locate) -> bool:
    key = "path" if element.tag == "file" else "filename"
    if not (place := locate(element.attrib[key])):
        return False
    element.set(key, place.path)
    element.text = None
    return formats.move(element.attrib, ("line", "column", "endline", "endcolumn"), "CPD", place)
