"""ScenEval's tasks, in the flat shape of its loader and the nested shape of its paper."""

import re

from lintlake.study.answers.fields import Fields
from lintlake.study.tables import name_key

_PATH = re.compile(r"(?:[A-Za-z]:[\\/]|\.{0,2}\\)[^\n;{]*|[^\n;{]*\\[^\n;{]*\.\w{1,5}")


def is_sceneval(record: Fields) -> bool:
    return record.has("problemID") and (record.has("includedTopics") or record.has("parts"))


def as_task_row(record: Fields) -> Fields:
    """The task under lintlake's column names. Of several reference solutions, the first is taken."""
    origin = record.child("Source") if isinstance(record.get("Source"), dict) else record
    reference = next(iter(record.children("GivenSolutions")), record)
    parts = reference.children("solution")
    code = [
        text for part in parts if (text := part.text("partsOfSolution")) and not _PATH.fullmatch(text.strip())
    ]
    words = [
        part.text("content")
        for part in record.children("parts")
        if name_key(part.label("type") or "") == "text"
    ]
    stated = record.get("cyclomaticComplexity")
    row = {
        "task_id": record.label("problemID"),
        "topic": record.get("includedTopics") or record.get("subject"),
        "source": _source(origin),
        "complexity": next((v for v in (stated, record.get("complexity")) if v is not None), None)
        or _total(parts),
        "title": record.text("problemTitle"),
        "description": "\n\n".join(filter(None, words)),
        "canonical_solution": "\n\n".join(code) or record.text("givenSolution"),
    }
    return Fields(record.path, record.place, row)


def _source(origin: Fields) -> str | None:
    """`Text Book` or `Real World`. ScenEval's authors count W3Resource's exercises as textbook tasks."""
    kind = origin.label("sourceType")
    site = f"{origin.label('WebSourceName')} {origin.label('WebAddress')}"
    if name_key(kind or "") == "textbook" or "w3resource" in name_key(site):
        return "Text Book"
    return "Real World" if "stackoverflow" in name_key(site) else kind


def _total(parts: list[Fields]) -> int | None:
    counts = [part.whole("CyclomaticComplexity") for part in parts]
    return sum(count or 0 for count in counts) if counts and None not in counts else None
