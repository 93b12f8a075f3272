"""The XML of SpotBugs and FindBugs. It reads bytecode, so code that does not compile leaves no trace."""

import re

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.ingest.reports.xml_stream import Element, XmlDocument
from lintlake.study import cwes

# Where a bug's line is looked for, best first.
_OWNERS = ("BugInstance", "Method", "Field", "Class")
_PARTS = {"SourceLine", "LongMessage", "ShortMessage", "Class", "Method"}


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root != "BugCollection":
        return []
    findings, errors, files = [], [], []
    parts: list[Element] = []
    class_paths: dict[str, str] = {}
    missing_classes, has_no_class = 0, False
    for element in document.elements(with_text={"LongMessage", "ShortMessage", "ErrorMessage"}):
        if element.name in _PARTS:
            parts.append(element)
        elif element.name == "BugInstance":
            findings.append(_finding(element, parts))
            parts = []
        elif element.name == "FileStats":
            files.append(fields.required(element.fields, "path"))
        elif element.name == "ClassStats" and (file := element.fields.get("sourceFile", "")).endswith(
            ".java"
        ):
            name = fields.required(element.fields, "class")
            class_paths[name] = "/".join([*name.split(".")[:-1], file])
        elif element.name == "ErrorMessage":
            errors.append(element.text)
        elif element.name == "MissingClass":
            missing_classes += 1
        elif element.name == "FindBugsSummary":
            has_no_class = element.fields.get("total_classes") == "0"
    return [
        Report(
            tool="spotbugs",
            format="xml",
            version=fields.tool_version(fields.text(document.root_fields, "version")),
            records=len(findings),
            findings=findings,
            failures=[Failure(_path_named_in(error, class_paths), error) for error in errors],
            listed_paths=list(dict.fromkeys(files or class_paths.values())) or None,
            unusable="it analysed no class" if has_no_class and not findings else None,
            warnings=[f"classes missing from its classpath: {missing_classes}"] if missing_classes else (),
        )
    ]


def _finding(bug: Element, parts: list[Element]) -> Finding:
    def best(name: str, owner: str = "BugInstance") -> Element | None:
        """The part marked primary, else the first without a role such as METHOD_CALLED."""
        found = [part for part in parts if part.name == name and part.is_in(owner)]
        return min(
            found,
            key=lambda part: (part.fields.get("primary") != "true", "role" in part.fields),
            default=None,
        )

    def line_in(owner: str) -> Element | None:
        if owner == "BugInstance":
            return best("SourceLine")
        own = (part for part in parts if part.name == "SourceLine" and part.is_in(owner))
        return next((part for part in own if "role" not in part.parent_fields), None)

    lines = [line.fields for line in map(line_in, _OWNERS) if line]
    place = next((line for line in lines if fields.position(line, "start")), lines[0] if lines else {})
    owner, method, message = best("Class"), best("Method"), best("LongMessage") or best("ShortMessage")
    package, _, type_name = (owner.fields.get("classname", "") if owner else "").rpartition(".")
    return Finding(
        fields.text(place, "sourcepath") or fields.text(place, "sourcefile"),
        fields.required(bug.fields, "type"),
        start_line=fields.position(place, "start"),
        end_line=fields.position(place, "end"),
        message=message.text if message else None,
        severity=fields.text(bug.fields, "rank"),  # `priority` is its confidence
        cwes=cwes.as_text(cwes.stated_cwes(bug.fields.get("cweid"))),
        is_security=bug.fields["category"] == "SECURITY" if "category" in bug.fields else None,
        # A report merged with its history keeps the bugs that have gone.
        state="closed" if fields.position(bug.fields, "last", first=0) else "open",
        package=package or None,
        type_name=type_name or None,
        method=fields.text(method.fields, "name") if method else None,
    )


def _path_named_in(error: str, class_paths: dict[str, str]) -> str | None:
    for name in re.findall(r"[\w$]+(?:\.[\w$]+)*", error.replace("/", ".")):
        if path := class_paths.get(name) or class_paths.get(name.rpartition(".")[0]):
            return path
    return None
