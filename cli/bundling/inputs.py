"""Copies a study's inputs, and nothing else, into a bundle's folder."""

from collections.abc import Iterator
from pathlib import Path

from duckdb import DuckDBPyConnection

from lintlake.analysis.languages.registry import language_of
from lintlake.cli.bundling import settings
from lintlake.cli.bundling.containers import edited_value
from lintlake.cli.bundling.credentials import users_secrets
from lintlake.cli.bundling.manifest import STUDY
from lintlake.cli.bundling.private_paths import PrivatePaths
from lintlake.cli.bundling.scrubbing import Kind, Scrubber
from lintlake.ingest.labels import label_files
from lintlake.ingest.linking.paths import folded, task_mentions
from lintlake.study.answers.registry import is_answer_file
from lintlake.study.coverage_record import read_record
from lintlake.study.errors import InputError
from lintlake.study.layout import APPLIED_FOLDER, Study
from lintlake.study.names import TaskNames
from lintlake.study.patches.subject_files import DIFF_SUFFIXES, LOGS
from lintlake.study.patterns import Pattern, is_clutter, walk
from lintlake.study.progress import tracked
from lintlake.study.settings import SETTINGS_FILE
from lintlake.warehouse.own_project import find_own_project


def copy_inputs(
    connection: DuckDBPyConnection, study: Study, folder: Path, *, keep_paths: bool
) -> dict[str, dict[str, str]]:
    """Returns what could not be removed, by file and kind."""
    written = settings.written_settings(study.root)
    relocation = settings.Relocation(study.root, written)
    secrets = users_secrets(study.root, settings.key_variables(written)) | settings.secrets_in(written)
    own_folders = [study.root.absolute(), study.root.resolve(), Path.home(), *relocation.folders]
    paths = PrivatePaths(connection, own_folders, _seen_folders(study))
    scrubber = Scrubber(connection, paths, secrets, keep_paths)
    edit_setting = scrubber.edit(f"{STUDY}/{SETTINGS_FILE}", Kind.OUTPUT)
    # A model may be named by its path. These get their stand-ins first, since contrasts go by their order.
    for (value,) in connection.execute("select distinct value from subject_attributes order by 1").fetchall():
        paths.pattern.sub(lambda found: paths.shortened(found[0]), value)
    files = dict(_beside_the_build(study, written, paths.tasks)) | dict(_read_by_the_build(connection, study))
    files.pop(SETTINGS_FILE, None)

    (folder / STUDY).mkdir(parents=True)
    for subject in study.root.glob("subjects/*"):  # a folder makes a subject, even if it is empty
        if subject.is_dir() and not is_clutter(subject.name):
            (folder / STUDY / "subjects" / subject.name).mkdir(parents=True)
    places = {path: _place(study, relocation, path) for path in files}
    for path in tracked(sorted(files, key=lambda path: places[path]), "Copying inputs"):
        name = (
            places[path].removeprefix("../") if places[path].startswith("../") else f"{STUDY}/{places[path]}"
        )
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(scrubber.file(name, (study.root / path).read_bytes(), files[path]))

    for setting in settings.settings_at(written, settings.PATTERNS):
        setting.set_texts([text for text in setting.texts if _matches_any(Pattern(text), files)])
    relocation.move_settings(written)
    tools = "select subject, value from subject_attributes where attribute = 'repair_tool'"
    settings.remove_private_settings(written, dict(connection.execute(tools).fetchall()))
    written = edited_value(written, edit_setting)
    settings.write_settings(folder / STUDY, written)
    return dict(sorted(scrubber.left.items()))


def _read_by_the_build(connection: DuckDBPyConnection, study: Study) -> Iterator[tuple[str, Kind]]:
    """The build also lists files that it does not read: logs, stray notes, and what is not source code."""
    for path, role in connection.execute("select distinct path, role from raw.files order by all").fetchall():
        name = path.lower().removesuffix(".gz")
        if role == "code":
            if language_of(path):
                yield path, Kind.CODE
        elif role == "applied":
            if path.startswith(f"{APPLIED_FOLDER}/files/"):
                yield path, Kind.CODE
            elif path.startswith(f"{APPLIED_FOLDER}/patches/"):
                yield path, Kind.OUTPUT
        elif role == "patches":
            if not name.endswith(LOGS):
                yield path, Kind.CODE if name.endswith(DIFF_SUFFIXES) else Kind.OUTPUT
        elif role in ("tasks", "taxonomy"):
            yield path, Kind.DEFINITION
        elif role != "loose" or is_answer_file(study.root / path):
            yield path, Kind.OUTPUT


def _beside_the_build(study: Study, written: settings.Table, tasks: TaskNames) -> Iterator[tuple[str, Kind]]:
    """Labels, the study's own SQL, and the tests, rules and prompts that the runners were given."""
    root = study.root
    for path in label_files(root):
        yield f"labels/{path.name}", Kind.OUTPUT
    for path in filter(Path.is_file, root.glob("queries/[!.]*.sql")):
        yield f"queries/{path.name}", Kind.DEFINITION
    models = Path(study.settings.models)
    for path in find_own_project(root / models).places.values():
        yield (models.parent / path.relative_to((root / models).parent)).as_posix(), Kind.DEFINITION
    for place in settings.texts_at(written, settings.RULES_AND_PROMPTS):
        if (root / place).is_file():
            yield place, Kind.DEFINITION
        for name in walk(root, place.rstrip("/")):  # a folder of Semgrep's rules
            if name.endswith((".yml", ".yaml")):
                yield name, Kind.DEFINITION
    tests = study.settings.test.folder.rstrip("/")
    if not root.resolve().is_relative_to((root / tests).resolve()):
        for name in walk(root, tests):
            if any(task_mentions(folded(name.removeprefix(tests)), tasks)):
                yield name, Kind.DEFINITION


def _seen_folders(study: Study) -> Iterator[str]:
    for file in study.with_role("record"):
        solutions = read_record(study.root / file.path).solutions or []
        yield from (solution.folder for solution in solutions if solution.folder)


def _place(study: Study, relocation: settings.Relocation, path: str) -> str:
    if (place := relocation.moved(path)) is None:
        raise InputError(
            study.root / path,
            "its path cannot be written into a bundle",
            "Rename it, or move it into the study.",
        )
    return place


def _matches_any(pattern: Pattern, files: dict[str, Kind]) -> bool:
    """A pattern without a file would stop the rebuild."""
    wide = pattern.spanning()
    return any(wide.match(path) is not None for path in files)
