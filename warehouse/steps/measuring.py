"""Runs in worker processes, so it imports no more than it needs."""

from collections.abc import Sequence
from typing import Any

from lintlake.analysis.code_metrics import measure


def measure_file(row: Sequence[Any]) -> list[Sequence[Any]]:
    code, language = row
    return [measure(code, language or "")]
