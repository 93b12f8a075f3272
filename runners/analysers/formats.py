"""Helps to rewrite tools' reports in their own formats."""

import csv
import io
import json
from collections.abc import Callable, Iterable, MutableMapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element, ParseError, indent, tostring

from defusedxml.ElementTree import fromstring

from lintlake.runners.analysers.source_tree import CrashError, Place, Span


def read_xml(text: str) -> Element:
    """Without namespaces, which ElementTree would write back under made-up prefixes."""
    try:
        root = fromstring(text.encode())
    except ParseError as cause:
        raise CrashError(f"its report is not whole ({cause})") from cause
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    root.attrib = {key: value for key, value in root.items() if "}" not in key and key != "timestamp"}
    return root


def xml_text(root: Element) -> str:
    indent(root, "")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def read_json(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError as cause:
        raise CrashError(f"its report is not whole ({cause})") from cause


def json_text(value: Any) -> str:
    """With each entry of an array on a line of its own."""
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(json_text, value)) + "\n]"
    if isinstance(value, dict) and any(isinstance(inner, list) for inner in value.values()):
        return "{" + ", ".join(f"{json.dumps(key)}: {json_text(inner)}" for key, inner in value.items()) + "}"
    return json.dumps(value)


def read_csv(text: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline="")))


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def merged(reports: Sequence[str], suffix: str) -> str:
    """One report with the entries of several, which one tool wrote about different files."""
    if suffix == "json":
        return json_text(_merged_json(list(map(read_json, reports))))
    if suffix == "csv":
        tables = list(map(read_csv, reports))
        return csv_text([tables[0][0], *(row for table in tables for row in table[1:])])
    root, *others = map(read_xml, reports)
    # What is said of no file, such as PMD's complaint about a rule, is in each of them.
    root.extend([child for other in others for child in other if _names_a_file(child)])
    return xml_text(root)


def _merged_json(reports: list[Any]) -> Any:
    if isinstance(reports[0], list):
        return [entry for report in reports for entry in report]
    first = max(reports, key=lambda report: bool(report.get("findings")))  # only they show a column's unit
    lists = (key for key, value in first.items() if isinstance(value, list))
    return first | {key: _merged_json([report[key] for report in reports]) for key in lists}


def _names_a_file(element: Element) -> bool:
    return any(inner.tag == "file" or "filename" in inner.attrib for inner in element.iter())


def with_texts_changed(report: str, suffix: str, change: Callable[[str], str]) -> str:
    """The same report, with `change` applied to each string, attribute, text or cell in it."""
    if suffix == "json":
        return json_text(_with_strings_changed(read_json(report), change)) + "\n"
    if suffix == "csv":
        return csv_text([change(cell) for cell in row] for row in read_csv(report))
    root = read_xml(report)
    for element in root.iter():
        element.attrib = {key: change(value) for key, value in element.items()}
        element.text = element.text and change(element.text)
    return xml_text(root)


def _with_strings_changed(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_strings_changed(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_strings_changed(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


def move(entry: MutableMapping[str, Any], keys: Sequence[str], rule: str, place: Place) -> bool:
    """Moves a finding whose line, column, end line and end column have these keys. False drops it."""
    span = Span(*(None if entry.get(key) is None else int(entry[key]) for key in keys))
    if (moved := place.moved(rule, span)) is None:
        return False
    for key, number in zip(keys, moved, strict=False):
        if number is not None:
            entry[key] = type(entry[key])(number)
    return True
