"""`ingest` and `build`, from a study folder to its warehouse."""

import errno
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from lintlake.analysis.memory import rare_collections
from lintlake.ingest.fingerprints import code_fingerprint, fingerprint, library_versions
from lintlake.ingest.inventory import Inventory, take_inventory
from lintlake.ingest.meta import read_meta, write_meta
from lintlake.study.errors import InputError, LintlakeError
from lintlake.warehouse.database import opened, table_names
from lintlake.warehouse.marts import build_marts, build_own_tables, drop_retired_tables
from lintlake.warehouse.migrations import migrate
from lintlake.warehouse.own_project import OwnProject, find_own_project
from lintlake.warehouse.swap import build_lock, working_copy


@rare_collections()
def ingest_study(study: Path, warehouse: Path, *, skip_bad: bool = False) -> bool:
    """Update the raw schema in place. Returns whether anything had changed."""
    inventory = take_inventory(study)
    with _writing(warehouse):
        if warehouse.exists():
            return _ingest(inventory, warehouse, skip_bad)
        with working_copy(warehouse) as copy:  # so that a first ingest that fails leaves no file
            return _ingest(inventory, copy, skip_bad)


def build_study(study: Path, warehouse: Path, *, skip_bad: bool = False, force: bool = False) -> bool:
    """Ingest and build the marts, on a copy. Returns whether there was anything to do.

    A mistake in the study's own models is raised once the new marts are in place.
    """
    inventory = take_inventory(study)
    own = find_own_project(study / inventory.study.settings.models)
    project = _project_fingerprint(own)
    with _writing(warehouse):
        if not force and _is_current(warehouse, inventory, project, skip_bad):
            return False
        with working_copy(warehouse) as copy:
            _ingest(inventory, copy, skip_bad)
            del inventory  # the models can use the memory
            build_marts(warehouse, copy)
            problem = build_own_tables(warehouse, copy, own)
            with opened(copy, read_only=False) as connection:
                drop_retired_tables(connection)
                build = f"{project} failed" if problem else project  # so that the next build tries again
                write_meta(connection, marts="current", build=build, libraries=json.dumps(library_versions()))
    if problem:
        raise LintlakeError(
            f"The marts are current, but dbt could not build all of the study's own tables.\n{problem}"
        )
    return True


def is_built(study: Path, warehouse: Path) -> bool:
    """Whether a build would have nothing to do, but for bad reports that the last one skipped."""
    inventory = take_inventory(study)
    own = find_own_project(study / inventory.study.settings.models)
    return _is_current(warehouse, inventory, _project_fingerprint(own), skip_bad=True)


def _project_fingerprint(own: OwnProject) -> str:
    return fingerprint(code_fingerprint("analysis", "dbt_project", "warehouse"), own.fingerprint)


def _ingest(inventory: Inventory, warehouse: Path, skip_bad: bool) -> bool:
    from lintlake.ingest.pipeline import ingest

    with opened(warehouse, read_only=False) as connection:
        if not read_meta(connection) and any(name.startswith("raw.") for name in table_names(connection)):
            raise InputError(
                warehouse.name,
                "it has a `raw` schema that lintlake did not make",
                "Choose another file with --db.",
            )
        migrate(connection)
        return ingest(connection, inventory, skip_bad=skip_bad)


def _is_current(warehouse: Path, inventory: Inventory, project: str, skip_bad: bool) -> bool:
    if not warehouse.exists():
        return False
    with opened(warehouse, read_only=True) as connection:
        meta = read_meta(connection)
        return (
            inventory.is_ingested(meta, skip_bad=skip_bad)
            and (meta.get("marts"), meta.get("build")) == ("current", project)
            and set(json.loads(meta["tables"])) <= table_names(connection)
        )


@contextmanager
def _writing(warehouse: Path) -> Iterator[None]:
    if "?" in str(warehouse):  # it takes the rest for a URL's query, and misplaces its log
        raise InputError(
            warehouse, "DuckDB cannot write to a path with `?` in it", "Rename the folder, or use --db."
        )
    try:
        with build_lock(warehouse):
            yield
    except (OSError, duckdb.OperationalError, duckdb.FatalException) as cause:
        is_full = getattr(cause, "errno", None) == errno.ENOSPC or "No space left" in str(cause)
        raise InputError(
            warehouse,
            f"it could not be written, and is as it was ({str(cause).splitlines()[0]})",
            "Free some disk space; a build needs room for a second copy."
            if is_full
            else "Check the folder's permissions, its free space and the free memory, or use --db.",
        ) from cause
