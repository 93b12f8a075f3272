"""Checkstyle."""

import re
import zipfile
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import UNICODE_NAMES, Analyser, written
from lintlake.runners.analysers.source_tree import CrashError, Locate, SourceTree
from lintlake.runners.processes import run
from lintlake.runners.tools import launchers
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.checkstyle import CHECKSTYLE, FAILURE_SOURCES, rule_and_module_id
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.errors import InputError

DEFAULT_RULES = Path(__file__).with_name("rulesets") / "checkstyle.xml"
# Checkstyle cannot parse a module's declaration, and its own configurations leave that file out too.
_WITHOUT_MODULE_FILES = (
    '<module name="BeforeExecutionExclusionFileFilter">'
    '<property name="fileNamePattern" value="module-info[.]java$"/></module>'
)
# These look at a folder's other files, or may: a name with a package can be anyone's check.
_MAY_RELATE_FILES = re.compile(r"^(JavadocPackage|Translation)|\.")
_BUILT_IN = ("sun_checks.xml", "google_checks.xml")
_DOCTYPE = (
    '<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "configuration_1_3.dtd">'
)


class Checkstyle(Analyser):
    tool, suffix = CHECKSTYLE, "xml"

    def __init__(self, workspace: Workspace, tool: Descriptor | None = None) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.checkstyle(workspace.tools)
        self.version = self._launcher.version
        self._path, text = self._read_rules(self.settings.rules.checkstyle)
        try:
            self._checker = formats.read_xml(text)
        except (CrashError, ValueError) as cause:
            raise InputError(self._path, "it is not a Checkstyle configuration", "Mend its XML.") from cause
        # One unparsable file must not end the run, and no result may come from an earlier one.
        for name in ("haltOnException", "charset", "cacheFile", "basedir"):
            for own in self._checker.findall(f"property[@name='{name}']"):
                self._checker.remove(own)
        self._checker.insert(0, Element("property", name="haltOnException", value="false"))
        self._checker.insert(0, Element("property", name="charset", value="UTF-8"))
        for check in self._checker.iterfind(".//module[@name='Indentation']"):
            width = _property(check, "basicOffset")
            self.indentation = "Indentation", int(width) if width.isdigit() else 4
        names = (module.get("name", "") for module in self._checker.iter("module"))
        self.judges_files_alone = not any(map(_MAY_RELATE_FILES.search, names))

    def _read_rules(self, name: str | None) -> tuple[Path, str]:
        root, jar = self.workspace.root, self._launcher.classpath
        if name and name.lstrip("/") in _BUILT_IN and jar and not (root / name).exists():
            with zipfile.ZipFile(jar) as archive:
                return root / name.lstrip("/"), archive.read(name.lstrip("/")).decode()
        path = self.workspace.file(name, "analyze.rules.checkstyle") if name else DEFAULT_RULES
        return path, path.read_text("utf-8-sig", "replace")

    def options(self) -> list[object]:
        return [tostring(self._checker)]

    def enabled_rules(self) -> list[str]:
        modules = [m for m in self._checker.iter("module") if _property(m, "severity") != "ignore"]
        names = {module.get("name", "").rpartition(".")[2].removesuffix("Check") for module in modules}
        return [name for name in names - FAILURE_SOURCES if not name.endswith(("Filter", "Holder"))]

    def run(self, tree: SourceTree) -> str:
        report, rules = tree.root / "checkstyle.out", tree.root / "rules.xml"
        text = tostring(self._checker, "unicode").replace("${config_loc}", self._path.parent.as_posix())
        text = f"{text.rpartition('</module>')[0]}{_WITHOUT_MODULE_FILES}</module>"
        rules.write_bytes(f'<?xml version="1.0"?>\n{_DOCTYPE}\n{text}'.encode())
        folders = tree.listing([f'"{(tree.root / folder).as_posix()}"' for folder in tree.targets])
        command = [*self._launcher.command, "-c", str(rules), "-f", "xml", "-o", str(report), f"@{folders}"]
        done = run(command, self.workspace.root, self.seconds_for(tree), UNICODE_NAMES)
        # Its exit status counts findings, so only the report can tell whether it finished.
        if not report.exists() or not written(report).rstrip().endswith("</checkstyle>"):
            done.refuse_if_killed(self.name)
            raise CrashError(done.complaint)
        listed = {tree.relative(file.attrib["name"]) for file in formats.read_xml(written(report))}
        if (
            done.status is None
            or "CheckstyleException:" in done.output
            or "Exception in thread" in done.output
        ):
            raise CrashError(done.complaint)
        for skipped in tree.places.keys() - listed:
            if not skipped.endswith("/module-info.java"):
                tree.failures[tree.target_at(skipped)] = "Checkstyle's configuration skips a file of it"
        return written(report)

    def rewrite(self, report: str, locate: Locate) -> str:
        root = formats.read_xml(report)
        files: dict[str, Element] = {}
        for file in root:
            if place := locate(file.attrib["name"]):
                kept = files.setdefault(place.path, Element("file", name=place.path))
                for found in file:
                    rule, _ = rule_and_module_id(found.get("source", "Checker"))
                    if rule in FAILURE_SOURCES:
                        found.set("message", found.get("message", "").partition("\n")[0])
                        kept.append(found)
                    elif formats.move(found.attrib, ("line", "column"), rule, place):
                        kept.append(found)
        root[:] = [files[path] for path in sorted(files)]
        return formats.xml_text(root)


def _property(module: Element, name: str) -> str:
    found = module.find(f"property[@name='{name}']")
    return "" if found is None else found.get("value", "")
