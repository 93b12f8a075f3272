"""Helps to rewrite tools' reports in their own formats."""

import csv
import io
import json
from collections.abc import Iterable, MutableMapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element, ParseError, indent, tostring

from defusedxml.ElementTree import fromstring

from lintlake.runners.analysers.bench import CrashError, Place, Span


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


def json_lines(entries: Iterable[Any]) -> str:
    """An array with one entry a line."""
    return "[\n" + ",\n".join(json.dumps(entry) for entry in entries) + "\n]"


def read_csv(text: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline="")))


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def move(entry: MutableMapping[str, Any], keys: Sequence[str], rule: str, place: Place) -> bool:
    """Moves a finding whose line, column, end line and end column have these keys. False drops it."""
    span = Span(*(None if entry.get(key) is None else int(entry[key]) for key in keys))
    if (moved := place.moved(rule, span)) is None:
        return False
    for key, number in zip(keys, moved, strict=False):
        if number is not None:
            entry[key] = type(entry[key])(number)
    return True
