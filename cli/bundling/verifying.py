"""Rebuilds a bundle in a scratch folder, and compares every cell with the results that it holds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from lintlake.cli.bundling.archive import ASK_AGAIN, files_in, unpack
from lintlake.cli.bundling.manifest import (
    MANIFEST,
    RESULTS,
    STUDY,
    Manifest,
    installed_code,
    installed_versions,
    read_manifest,
)
from lintlake.cli.bundling.results import Comparison, Disagreement, Result, header_of, write_results
from lintlake.cli.bundling.settings import leaving_paths, write_settings, written_settings
from lintlake.cli.printing import printable
from lintlake.study.errors import InputError, LintlakeError
from lintlake.study.names import from_folder
from lintlake.study.settings import SETTINGS_FILE, read_settings
from lintlake.study.source import sha256_of
from lintlake.warehouse.build import build_study
from lintlake.warehouse.dbt_project import our_models


@dataclass
class Verification:
    version_differences: list[str]
    changed_files: list[str]
    agreeing: list[Result] = field(default_factory=list)
    disagreements: list[Disagreement] = field(default_factory=list)
    not_run: list[str] = field(default_factory=list)  # tables of the study's own models
    not_bundled: list[str] = field(default_factory=list)  # tables and columns that only this lintlake makes

    @property
    def has_passed(self) -> bool:
        return bool(self.agreeing) and not self.disagreements and not self.changed_files


def verify_bundle(bundle: Path, *, run_models: bool) -> Verification:
    with TemporaryDirectory(prefix="lintlake-verify-") as temporary:
        scratch = Path(temporary)
        folder, warehouse = scratch / "bundle", scratch / "rebuilt.duckdb"
        unpack(bundle, folder)
        manifest = read_manifest(bundle, folder)
        found = Verification(list(_version_differences(manifest)), list(_changed_files(manifest, folder)))
        try:
            _check_settings(folder / STUDY)
            if not run_models:  # seeds and macros are looked for beside the models
                no_models = {"models": str(scratch / "nothing" / "models")}
                write_settings(folder / STUDY, written_settings(folder / STUDY) | no_models)
            build_study(folder / STUDY, warehouse, skip_bad=manifest.skip_bad)
        except LintlakeError as error:
            lines = [*str(error).replace(f"{folder}/", "").splitlines(), *found.changed_files]
            lines += found.version_differences
            raise LintlakeError(
                "\n".join([f"{bundle} cannot be rebuilt.", *map(printable, lines)])
            ) from error
        stored = {from_folder(path.stem): path for path in sorted(folder.glob(f"{RESULTS}/*.csv"))}
        _compare(found, manifest, stored, write_results(warehouse, scratch / "rebuilt"), run_models)
    return found


def _check_settings(study: Path) -> None:
    if not study.is_dir():
        raise InputError(study, "the bundle lacks this folder", ASK_AGAIN)
    read_settings(study)  # which checks their form
    for path in leaving_paths(written_settings(study)):
        raise InputError(study / SETTINGS_FILE, f"the path '{path}' leaves the bundle's folder", ASK_AGAIN)


def _compare(
    found: Verification, manifest: Manifest, stored: dict[str, Path], rebuilt: dict[str, Result], ran: bool
) -> None:
    for name in sorted(stored.keys() - rebuilt.keys()):
        if name in manifest.own_tables and not ran:
            found.not_run.append(name)
        else:
            found.disagreements.append(Disagreement(name, [": it is bundled, and was not rebuilt"]))
    lacking = sorted((rebuilt.keys() & our_models()) - stored.keys())
    for name in sorted(stored.keys() & rebuilt.keys()):
        if disagreement := Comparison(stored[name], rebuilt[name], "bundled").in_every_cell():
            found.disagreements.append(disagreement)
            continue
        found.agreeing.append(rebuilt[name])
        columns = header_of(stored[name])
        lacking += [f"{name}.{column}" for column in header_of(rebuilt[name].path) if column not in columns]
    if found.version_differences:  # a later lintlake makes more
        found.not_bundled = lacking
    else:
        found.disagreements += [Disagreement(name, [": it is missing from the bundle"]) for name in lacking]


def _version_differences(manifest: Manifest) -> Iterator[str]:
    installed = installed_versions()
    for name in sorted(manifest.versions.keys() | installed.keys()):
        theirs, ours = manifest.versions.get(name, "none"), installed.get(name, "none")
        if theirs != ours:
            yield f"{name}: bundled with {theirs}, rebuilt with {ours}"
    if manifest.versions == installed and manifest.code != installed_code():
        yield "lintlake: the same version number, but other code"


def _changed_files(manifest: Manifest, folder: Path) -> Iterator[str]:
    files = files_in(folder)
    for name in sorted((manifest.files.keys() | files.keys()) - {MANIFEST}):
        if name not in files:
            yield f"{name} is missing"
        elif name not in manifest.files:
            yield f"{name} was added"
        elif sha256_of(files[name]) != manifest.files[name]:
            yield f"{name} was changed"
