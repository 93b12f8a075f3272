"""The objects of a JSON report: one, an array, JSON Lines, or pages saved one after another."""

import re
from dataclasses import dataclass

from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.unread import refuse_findings_around
from lintlake.study.source import Source

# Narrow enough to pass over a log's `[INFO]` and `[12:00:01]`.
START = r"""(?:\{\s*(?:["}]|\Z)|\[\s*(?:[\[\]{]|\Z))"""

_NEXT_VALUE = re.compile(rf"[\s\ufeff]*+(?={START})")
_LINE_WITH_VALUE = re.compile(rf"^[ \t\ufeff]*+(?={START})", re.MULTILINE)


@dataclass(frozen=True)
class JsonDocument:
    objects: list[Fields]  # top-level arrays are flattened
    around: str = ""  # the log lines outside them

    def with_keys(self, *keys: str) -> list[Fields]:
        """Every object, if the first has all these keys."""
        return self.objects if self.objects and all(key in self.objects[0] for key in keys) else []


def read_json(source: Source, start: int) -> JsonDocument:
    text, objects = source.text, []
    around = [text[:start]]
    while True:
        value, end = source.json_at(start)
        for item in value if isinstance(value, list) else [value]:
            objects.extend(item if isinstance(item, list) else [item])
        following = _NEXT_VALUE.match(text, end) or _LINE_WITH_VALUE.search(text, end)
        start = following.end() if following else len(text)
        around.append(text[end:start])
        if not following:
            break
    refuse_findings_around("\n".join(around), "JSON")
    if not all(isinstance(item, dict) for item in objects):
        raise DamageError("its JSON has a list of plain values where a report has objects")
    return JsonDocument(objects, "\n".join(around))
