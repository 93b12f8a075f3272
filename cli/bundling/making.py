"""Makes a bundle: copies the inputs, proves that they give the study's numbers, and packs both."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from lintlake.cli.bundling.archive import files_in, pack
from lintlake.cli.bundling.inputs import copy_inputs
from lintlake.cli.bundling.manifest import RESULTS, STUDY, Manifest, installed_code, installed_versions
from lintlake.cli.bundling.results import Comparison, Result, listed, write_results
from lintlake.cli.exporting.folder import refuse_inputs
from lintlake.cli.exporting.provenance import provenance
from lintlake.ingest.meta import read_meta
from lintlake.study.errors import InputError, LintlakeError
from lintlake.study.layout import find_study
from lintlake.study.source import sha256_of
from lintlake.warehouse.build import build_study, is_built
from lintlake.warehouse.dbt_project import our_models
from lintlake.warehouse.querying import reading_marts

# These only quote the inputs, or name the files that are left out.
_ABOUT_TEXT = {"study_notes", "fct_solution_fields", "subject_attributes"}
_KEEP_PATHS = "If a path that was removed is the cause, add --keep-paths."


@dataclass
class Bundled:
    n_inputs: int
    n_tables: int
    not_removed: dict[str, dict[str, str]]  # by file and kind, an example
    unsteady_tables: list[str]  # the study's own, which came out otherwise when built again


def make_bundle(root: Path, warehouse: Path, target: Path, *, keep_paths: bool) -> Bundled:
    study = find_study(root)
    if not is_built(root, warehouse):
        raise InputError(
            root,
            "its marts are missing or stale: they were not built from these files by this lintlake",
            "Run `lintlake build`, and then bundle it.",
        )
    with TemporaryDirectory(prefix="lintlake-bundle-") as temporary:
        scratch = Path(temporary)
        folder, rebuilt = scratch / "bundle", scratch / "rebuilt.duckdb"
        with reading_marts(warehouse) as connection:
            refuse_inputs(connection, root, [target])
            skip_bad = read_meta(connection).get("skipped_files", "0") != "0"
            left = copy_inputs(connection, study, folder, keep_paths=keep_paths)
        n_inputs = len(files_in(folder))
        try:
            build_study(folder / STUDY, rebuilt, skip_bad=skip_bad)
        except LintlakeError as error:
            raise LintlakeError(
                f"No bundle was written, as its copy of the study does not build.\n{error}\n{_KEEP_PATHS}"
            ) from error
        # A report's hash changes with its paths, so the results to store are those of the copy.
        results = write_results(rebuilt, folder / RESULTS)
        unsteady = _check_against(write_results(warehouse, scratch / "original"), results)
        for name in unsteady:
            results.pop(name).path.unlink()
        with reading_marts(rebuilt) as connection:
            tools = provenance(connection)["tools"]
        Manifest(
            versions=installed_versions(),
            code=installed_code(),
            tools=tools,
            skip_bad=skip_bad,
            own_tables=sorted({*results, *unsteady} - our_models()),
            not_removed={name: sorted(kinds) for name, kinds in left.items()},
            files={name: sha256_of(path) for name, path in files_in(folder).items()},
        ).write(folder)
        pack(folder, target)
    return Bundled(n_inputs, len(results), left, unsteady)


def _check_against(originals: dict[str, Result], results: dict[str, Result]) -> list[str]:
    """Refuses a copy whose numbers are not the study's. Returns the study's own tables that differ."""
    disagreements = [
        disagreement
        for name in sorted(originals.keys() & results.keys() - _ABOUT_TEXT)
        if (disagreement := Comparison(originals[name].path, results[name], "original").but_for_scrubbing())
    ]
    if ours := [one for one in disagreements if one.table in our_models()]:
        raise LintlakeError(
            f"No bundle was written, as its copy of the study gives other numbers:\n{listed(ours)}\n"
            f"{_KEEP_PATHS} To see what a fresh build gives, run `lintlake build` with a new --db."
        )
    return [one.table for one in disagreements]
