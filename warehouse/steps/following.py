"""Runs in worker processes, so it imports no more than it needs."""

import json
from collections.abc import Sequence
from typing import Any

from lintlake.analysis.alignment.following import follow
from lintlake.analysis.alignment.records import Finding, Version


def follow_solution(row: Sequence[Any]) -> list[Sequence[Any]]:
    before, after = (
        Version(dict(sorted(files or ())), [Finding(*fields) for fields in json.loads(f"[{findings or ''}]")])
        for files, findings in (row[:2], row[2:])
    )
    return [(old, new, *code, fates) for old, new, code, fates in follow(before, after)]
