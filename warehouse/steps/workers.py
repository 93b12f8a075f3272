"""A pool of processes, and their work. Each function imports what it needs, so that they start quickly."""

import json
import multiprocessing
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from lintlake.warehouse.lifetime import end_with

Row = Sequence[Any]


def measure_file(row: Row) -> list[Row]:
    from lintlake.analysis.code_metrics import measure

    code, language = row
    return [measure(code, language or "")]


def list_functions(row: Row) -> list[Row]:
    from lintlake.analysis.functions import functions_in

    code, language = row
    return list(functions_in(code, language))


def follow_solution(row: Row) -> list[Row]:
    from lintlake.analysis.alignment.following import follow
    from lintlake.analysis.alignment.records import Finding, Version

    before_files, before_findings, after_files, after_findings, is_patch = row

    def version(files: list[tuple[str, str]] | None, findings: str | None) -> Version:
        found = [Finding(*fields) for fields in json.loads(f"[{findings or ''}]")]
        return Version(dict(sorted(files or ())), found, is_patch)

    followed = follow(version(before_files, before_findings), version(after_files, after_findings))
    return [(old, new, *code, fates) for old, new, code, fates in followed]


def worker_pool(n_workers: int) -> ProcessPoolExecutor:
    # Forking a process that runs DuckDB's threads can hang.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(n_workers, context, initializer=end_with, initargs=(os.getpid(),))
