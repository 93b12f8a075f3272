"""Writes how each patch applied into the raw schema."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from duckdb import DuckDBPyConnection

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest import store
from lintlake.ingest.linking.stored import StoredReport
from lintlake.study.analysers.registry import describe
from lintlake.study.patches.records import Applied, Patch
from lintlake.study.patches.solutions import key_of
from lintlake.study.solutions import Note, Solution, examples


def write_patches(
    connection: DuckDBPyConnection, outcomes: dict[Patch, Applied], ids: dict[Solution, int]
) -> None:
    by_key = {solution.key: number for solution, number in ids.items()} if outcomes else {}
    patches = (
        (by_key[key_of(patch)], *patch.base, outcome.status, outcome.reason, patch.published)
        for patch, outcome in outcomes.items()
    )
    store.rewrite(connection, "raw.patches", patches)
    files = (
        (
            by_key[key_of(patch)],
            *(file.before_file, file.after_file, file.blob_before, file.blob_after),
            *(file.lines_added, file.lines_deleted, language_of(file.name), file.is_outside_project),
        )
        for patch, outcome in outcomes.items()
        for file in outcome.files
    )
    store.rewrite(connection, "raw.patch_files", files)


def unread_languages(outcomes: dict[Patch, Applied], reports: Iterable[StoredReport]) -> Iterator[Note]:
    read: set[str] = set()
    for report in reports:
        read.update((report.record and report.record.languages) or describe(report.tool).languages)
    unread = defaultdict(list)
    for patch, outcome in outcomes.items():
        for language in {language_of(file.name) for file in outcome.files} - read - {None}:
            unread[patch.subject, language].append(patch.task_id)
    for (subject, language), task_ids in sorted(unread.items()) if read else ():
        yield Note(subject, f"no analyser read the {language} files that it changes for {examples(task_ids)}")
