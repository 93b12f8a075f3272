"""Writes a study's solutions as files, for people and for their own tools."""

from pathlib import Path

from lintlake.analysis.languages.registry import language_of
from lintlake.runners.files import as_bytes, write_files
from lintlake.runners.workspace import Workspace, solution_folder
from lintlake.study.errors import InputError
from lintlake.study.names import to_folder


def write_code(workspace: Workspace, out: Path) -> None:
    """Into SUBJECT/TASK/sample-N/, by which a build matches a report's paths. Nothing is overwritten."""
    if out.resolve().is_relative_to(workspace.root / "subjects"):
        raise InputError(out, "a build would read these files as more solutions", "Choose another folder.")
    folders = {out / to_folder(subject): _files(workspace, subject) for subject in workspace.subjects}
    for folder, files in folders.items():
        _refuse_other_code(folder, files)
    for folder, files in folders.items():
        write_files(folder, files)


def _files(workspace: Workspace, subject: str) -> dict[str, str]:
    return {
        f"{solution_folder(solution.key.task_id, solution.key.sample)}/{name}": code
        for solution in workspace.solutions_with_files(subject)
        for name, code in solution.answer.files
    }


def _refuse_other_code(folder: Path, files: dict[str, str]) -> None:
    """It may be someone's edit, and a tool would take it for a solution."""
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        code = files.get(path.relative_to(folder).as_posix())
        is_other = language_of(path.name) if code is None else path.read_bytes() != as_bytes(code)
        if is_other:
            raise InputError(
                path,
                "it is not the code that the study has now",
                f"Delete {folder}, or choose another --out.",
            )
