"""Finds a study's files, in the usual layout and through study.toml's patterns. Reads none of them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lintlake.study.errors import InputError, suggestion
from lintlake.study.names import from_folder, refuse_case_twins, sample_of, to_folder
from lintlake.study.patterns import Pattern, is_clutter, walk
from lintlake.study.repair_records import repair_record_paths
from lintlake.study.settings import SETTINGS_FILE, Paths, Settings, read_settings

RECORD_SUFFIX = ".coverage.json"
APPLIED_FOLDER = "applied"  # what applying a study's patches gave
_TABLE_SUFFIXES = tuple(
    f"{suffix}{packed}"
    for suffix in (".csv", ".tsv", ".jsonl", ".json", ".parquet", ".xlsx")
    for packed in ("", ".gz")
)
# Each is one table, or a folder of them.
_METRICS = {"metrics" + suffix for suffix in ("", *_TABLE_SUFFIXES)}
_SAMPLES = {"samples" + suffix for suffix in ("", *_TABLE_SUFFIXES)}


class StudyFile(NamedTuple):
    path: str  # from the study folder, with forward slashes
    role: str  # settings, tasks, taxonomy, table, code, samples, loose, report, record, repair or applied
    subject: str | None = None
    task_id: str | None = None  # where the path names one for certain
    sample: int | None = None
    name: str = ""  # the path within its solution, or within its reports folder


@dataclass(frozen=True)
class Study:
    root: Path
    settings: Settings
    subjects: list[str]
    baseline: str | None
    other_files: list[StudyFile]  # all but the code
    patterned_code: list[StudyFile]
    read_as_patches: frozenset[StudyFile] = frozenset()  # or as their results; these have no other role

    @cached_property
    def code_files(self) -> list[StudyFile]:
        """Found when first needed, so that thousands of folders can be walked while reports are read."""
        usual = [file for folder in _subject_folders(self.root) for file in _code_files(self.root, folder)]
        others = {(file.subject, file.path) for file in self.other_files}
        files = _distinct([*usual, *self.patterned_code], self.settings)
        return [file for file in files if (file.subject, file.path) not in others]

    def with_role(self, *roles: str) -> list[StudyFile]:
        files = [*self.other_files, *(self.code_files if "code" in roles else ())]
        return [file for file in files if file.role in roles and file not in self.read_as_patches]

    def path_of(self, file: StudyFile) -> str:
        """As text, since making a Path costs as much as reading a small file."""
        is_absolute = not file.path.startswith("subjects/") and os.path.isabs(file.path)  # noqa: PTH117
        return file.path if is_absolute else f"{self.root}/{file.path}"

    def lineage(self, subject: str) -> list[str]:
        """The chain of repairs that ends in a subject, from the original on."""
        original = self.settings.subject(subject).repairs
        return [*(self.lineage(original) if original else []), subject]


def find_study(root: Path) -> Study:
    if not root.is_dir():
        raise InputError(root, "there is no such study folder", "Check the path, or run `lintlake init`.")
    settings = read_settings(root)
    folders = _subject_folders(root)
    found = [file for folder in folders for file in _subject_files(root, folder)]
    found += _patterned_files(root, settings.paths, None)
    for name, subject in settings.subjects.items():
        found += _patterned_files(root, subject, name)
        if subject.repair_with and subject.repair_with.model:
            found += (StudyFile(path, "repair", name) for path in repair_record_paths(root, to_folder(name)))
    files = _distinct(found, settings)
    with_files = {file.subject for file in files if file.subject}
    subjects = sorted({*map(from_folder, folders), *with_files, *settings.planned_subjects})
    refuse_case_twins("subjects", subjects)
    baseline = _checked_baseline(root, settings, subjects)
    others = [*_study_files(root, settings), *(file for file in files if file.role != "code")]
    return Study(root, settings, subjects, baseline, others, [file for file in files if file.role == "code"])


def _subject_folders(root: Path) -> list[str]:
    return sorted(
        folder.name for folder in root.glob("subjects/*") if folder.is_dir() and not is_clutter(folder.name)
    )


def _distinct(files: list[StudyFile], settings: Settings) -> list[StudyFile]:
    """The later of two wins, since a pattern says more about a file than its place does."""
    return list({(file.subject, file.path): file for file in _without_ignored(files, settings)}.values())


def _code_folders(root: Path, top: str) -> list[str]:
    return sorted(f"{top}/{folder.name}" for folder in (root / top).glob("[cC][oO][dD][eE]"))


def _code_files(root: Path, folder: str) -> Iterator[StudyFile]:
    subject = from_folder(folder)
    for top in _code_folders(root, f"subjects/{folder}"):
        yield from (_code_file(path, subject, path[len(top) + 1 :]) for path in walk(root, top))


def _subject_files(root: Path, folder: str) -> Iterator[StudyFile]:
    """All but its code."""
    subject, top = from_folder(folder), f"subjects/{folder}"
    for path in walk(root, top, passed_over=_code_folders(root, top)):
        part, _, name = path[len(top) + 1 :].partition("/")
        if part.casefold() == "reports" and name:
            yield StudyFile(path, _report_role(path), subject, name=name)
        elif part.casefold() in _METRICS and path.casefold().endswith(_TABLE_SUFFIXES):
            yield StudyFile(path, "table", subject)
        else:
            yield StudyFile(path, "samples" if part.casefold() in _SAMPLES else "loose", subject)


def _code_file(path: str, subject: str, name: str) -> StudyFile:
    task, _, within = name.partition("/")
    if not within:
        return StudyFile(path, "code", subject, from_folder(task.rpartition(".")[0] or task), 0, task)
    folder, _, rest = within.partition("/")
    sample = sample_of(folder) if rest else None
    return StudyFile(
        path, "code", subject, from_folder(task), sample or 0, within if sample is None else rest
    )


def _report_role(path: str) -> str:
    return "record" if path.endswith(RECORD_SUFFIX) else "report"


def _patterned_files(root: Path, paths: Paths, subject: str | None) -> Iterator[StudyFile]:
    for key, texts in (("code", paths.code), ("samples", paths.samples), ("reports", paths.reports)):
        for pattern in map(Pattern, texts):
            needed = {"subject"} if subject is None else set()
            for field in sorted((needed | ({"task"} if key == "code" else set())) - pattern.fields):
                raise InputError(
                    root / SETTINGS_FILE,
                    f"the {key} pattern '{pattern.text}' does not say which {field} a file belongs to",
                    f"Put {{{field}}} in it.",
                )
            matches = _matches(root, key, pattern, subject)
            if not matches and "{task}" in pattern.text:
                matches = _matches(root, key, pattern.spanning(), subject)
            if not matches:
                raise InputError(
                    root / SETTINGS_FILE,
                    f"the {key} pattern '{pattern.text}' matches no file",
                    "Patterns start at the study folder; correct or remove it.",
                )
            yield from matches
            for file in matches:
                if file.role == "report" and (root / f"{file.path}{RECORD_SUFFIX}").is_file():
                    yield file._replace(path=f"{file.path}{RECORD_SUFFIX}", role="record")


def _matches(root: Path, key: str, pattern: Pattern, subject: str | None) -> list[StudyFile]:
    return [
        _patterned_file(key, pattern, path, fields, subject or from_folder(fields["subject"]))
        for path, fields in pattern.files(root)
        if subject is None or from_folder(fields.get("subject", subject)) == subject
    ]


def _patterned_file(key: str, pattern: Pattern, path: str, fields: dict[str, str], subject: str) -> StudyFile:
    task_id = from_folder(fields["task"]) if "task" in fields else None
    sample = int(fields["sample"]) if "sample" in fields else None
    name = fields.get("file") or pattern.name_in(path)
    if key == "code":
        return StudyFile(path, "code", subject, task_id, sample or 0, name)
    if "/" in fields.get("task", "") and "{task" in pattern.text.rpartition("/")[2]:
        # Reports that are named after their tasks are alike but for the whole id.
        name = "/".join(path.split("/")[-1 - fields["task"].count("/") :])
    return StudyFile(path, _report_role(path) if key == "reports" else key, subject, task_id, sample, name)


def _without_ignored(files: list[StudyFile], settings: Settings) -> list[StudyFile]:
    ignored = [(None, Pattern(text)) for text in settings.paths.ignore] + [
        (name, Pattern(text)) for name, subject in settings.subjects.items() for text in subject.ignore
    ]
    if not ignored:
        return files
    return [
        file
        for file in files
        if not any(
            subject in (None, file.subject) and pattern.match(file.path) is not None
            for subject, pattern in ignored
        )
    ]


def _study_files(root: Path, settings: Settings) -> Iterator[StudyFile]:
    if (root / SETTINGS_FILE).exists():
        yield StudyFile(SETTINGS_FILE, "settings")
    names = sorted(walk(root, "", depth=1))
    for role, chosen in (("tasks", settings.tasks.file), ("taxonomy", settings.taxonomy.file)):
        usual = [name for name in names if name.casefold() in [role + suffix for suffix in _TABLE_SUFFIXES]]
        if not chosen and len(usual) > 1:
            raise InputError(
                root, f"it has both {usual[0]} and {usual[1]}", f"Remove one, or set `file` under [{role}]."
            )
        yield from (StudyFile(name, role) for name in ([chosen] if chosen else usual))
    if (root / APPLIED_FOLDER / "patches").is_dir():
        yield from (StudyFile(name, "applied") for name in walk(root, APPLIED_FOLDER))
    yield from (StudyFile(name, "table") for name in dict.fromkeys(table.file for table in settings.tables))


def _checked_baseline(root: Path, settings: Settings, subjects: list[str]) -> str | None:
    """The baseline, once every subject that study.toml names is known to exist."""
    named = [
        ("baseline", settings.baseline),
        *(("[subjects]", name) for name in settings.subjects),
        *(("repairs", subject.repairs) for subject in settings.subjects.values()),
        *(("exclude.subjects", name) for name in settings.exclude.subjects),
        *(("tables.subjects", name) for table in settings.tables for name in table.subjects),
    ]
    for key, name in named:
        if name and name not in subjects:
            raise InputError(
                root / SETTINGS_FILE,
                f"{key} names the subject '{name}', which has no folder or files",
                suggestion(name, subjects) or f"Create subjects/{name}/.",
            )
    for name in settings.subjects:
        chain = [name]
        while original := settings.subject(chain[-1]).repairs:
            if original in chain:
                raise InputError(
                    root / SETTINGS_FILE,
                    f"repairs go round in a circle ({' repairs '.join([*chain, original])})",
                    "Remove `repairs` from the original.",
                )
            chain.append(original)
    if settings.baseline in settings.exclude.subjects:
        raise InputError(root / SETTINGS_FILE, "the baseline is also left out", "Choose another baseline.")
    if settings.baseline is not None:
        return settings.baseline or None
    usual = [name for name in subjects if name.casefold() == "reference"]
    return next((name for name in usual if name not in settings.exclude.subjects), None)
