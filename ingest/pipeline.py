"""One ingest: a study folder into the raw schema, all of it or none."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from multiprocessing.pool import ThreadPool
from typing import TypeVar

from duckdb import DuckDBPyConnection

from lintlake.analysis.memory import rare_collections
from lintlake.ingest import store, study_rows
from lintlake.ingest.inventory import HashedFile, Inventory
from lintlake.ingest.linking.guesses.inferred import add_matrix_solutions, add_sourceless_solutions
from lintlake.ingest.linking.link import link_reports
from lintlake.ingest.linking.outdated import mark_outdated, outdated_notes, remember_earlier_code
from lintlake.ingest.linking.stored import StoredReport, load_reports
from lintlake.ingest.meta import FORMAT_VERSION, read_meta, write_meta
from lintlake.ingest.patch_rows import unread_languages, write_patches
from lintlake.ingest.report_rows import sync_reports
from lintlake.study.attributes import subject_attributes
from lintlake.study.coverage_record import read_record
from lintlake.study.errors import InputError, raise_all
from lintlake.study.former_names import with_former_tool_names
from lintlake.study.layout import RECORD_SUFFIX, Study
from lintlake.study.mistakes import (
    fields_not_kept,
    idle_settings,
    solution_mistakes,
    supplied_mistakes,
    widened_patterns,
)
from lintlake.study.names import TaskNames, refuse_case_twins
from lintlake.study.patches.finding import find_patches
from lintlake.study.patches.solutions import add_patch_solutions
from lintlake.study.scenarios import study_tasks
from lintlake.study.solutions import Note, gather_solutions
from lintlake.study.supplied import supplied_facts
from lintlake.study.taxonomy import study_taxonomy

T = TypeVar("T")


@dataclass
class _Errors:
    """Lets reading go on after a bad file, so that all of them are listed at once."""

    found: list[InputError]

    def attempt(self, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except InputError as error:
            self.found.append(error)
            return None


@rare_collections()
def ingest(connection: DuckDBPyConnection, inventory: Inventory, *, skip_bad: bool = False) -> bool:
    """Bring the raw schema up to date. Returns whether anything had changed."""
    meta = read_meta(connection)
    if inventory.is_ingested(meta, skip_bad=skip_bad):
        return False
    store.compress_as_rows_come(connection)
    connection.begin()
    try:
        store.create_schema(connection)
        skipped = _load(connection, inventory, meta.get("readers") != inventory.readers, skip_bad)
        write_meta(
            connection,
            format_version=str(FORMAT_VERSION),
            lintlake_version=version("lintlake"),
            readers=inventory.readers,
            inputs=inventory.fingerprint,
            inputs_but_code=inventory.others_fingerprint,
            skipped_files=str(skipped),
            marts="stale",
        )
    except BaseException:
        connection.rollback()
        raise
    connection.commit()
    return True


def _load(connection: DuckDBPyConnection, inventory: Inventory, reread: bool, skip_bad: bool) -> int:
    study, errors = inventory.study, _Errors([])
    tasks = errors.attempt(lambda: study_tasks(study)) or []
    taxonomy = errors.attempt(lambda: study_taxonomy(study)) or []
    patches = find_patches(study, tasks)
    study, tasks = patches.study, patches.tasks
    reported = set(study.with_role("report"))
    report_files = [file for file in inventory.others if file.file in reported]
    # Code is read while the bulk readers and DuckDB work. On Ctrl-C nothing waits for this thread.
    with ThreadPool(1) as beside, store.on_one_core(connection):
        gathering = beside.apply_async(gather_solutions, (study, tasks, inventory.source))
        bad = sync_reports(connection, study, report_files, reread=reread)
        gathered = gathering.get()
    outcomes = errors.attempt(lambda: add_patch_solutions(patches, gathered)) or {}
    facts = errors.attempt(lambda: supplied_facts(study, gathered)) or {}
    reports = load_reports(connection, report_files, set(bad))
    study = with_former_tool_names(study, {report.tool for report in reports})
    _attach_records(study, reports, errors)
    stopping = [] if skip_bad else list(bad.values())
    advice = "To go on without the bad reports, and leave what they covered unknown, add --skip-bad."
    raise_all([*errors.found, *gathered.errors, *stopping], advice if stopping else "")

    add_matrix_solutions(connection, reports, gathered)
    add_sourceless_solutions(study, reports, [task.task_id for task in tasks], gathered)
    ids = {gathered.solutions[key]: n for n, key in enumerate(sorted(gathered.solutions), 1)}
    task_ids = dict.fromkeys(
        [*(task.task_id for task in tasks), *(key.task_id for key in gathered.solutions)]
    )
    refuse_case_twins("tasks", task_ids)

    files = [*inventory.others, *inventory.code]
    if reread:
        remember_earlier_code(connection, gathered.solutions, files)
    store.rewrite(connection, "raw.files", (_file_row(study, file, bad.get(file.file_id)) for file in files))
    store.rewrite(connection, "raw.taxonomy", taxonomy)
    study_rows.write_settings(connection, study)
    study_rows.write_solutions(connection, ids)
    attributes = subject_attributes(study, tasks, list(ids))
    store.rewrite(connection, "raw.attributes", attributes.claims)
    write_patches(connection, outcomes, ids)
    study_rows.write_supplied_facts(connection, facts, ids)
    mark_outdated(connection, reports, gathered.solutions)
    refused = link_reports(connection, study, reports, ids, TaskNames(task_ids))
    if not skip_bad:
        raise_all(refused, advice)
    if not study.subjects:
        gathered.notes.append(
            Note(None, "the study has no subjects: add subjects/NAME/, or [paths] in study.toml")
        )
    notes = [
        *gathered.notes,
        *study_rows.write_tasks(connection, tasks, list(ids)),
        *solution_mistakes(study, ids),
        *attributes.notes,
        *fields_not_kept(ids),
        *supplied_mistakes(facts, gathered.solutions),
        *widened_patterns(study),
        *unread_languages(outcomes, reports),
        *idle_settings(study, task_ids, {report.tool for report in reports if report.tool}),
    ]
    notes += outdated_notes(reports, list(ids))
    store.rewrite(connection, "raw.notes", dict.fromkeys(notes))
    return len(bad) + len({error.path for error in refused})


def _attach_records(study: Study, reports: list[StoredReport], errors: _Errors) -> None:
    paths = {file.path for file in study.with_role("record")}
    for report in reports:
        if (path := report.file.path + RECORD_SUFFIX) in paths:
            try:
                report.record = read_record(study.root / path)
            except InputError as error:
                errors.found.append(error)


def _file_row(study: Study, hashed: HashedFile, error: InputError | None) -> tuple[object, ...]:
    file = hashed.file
    return (
        hashed.file_id,
        file.path,
        "patches" if file in study.read_as_patches else file.role,
        file.subject,
        hashed.sha256,
        hashed.size_bytes,
        error and error.cause,
    )
