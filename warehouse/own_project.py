"""A study's own part of the dbt project: its models, and the seeds and macros beside them.

A study may keep other things in folders called `seeds` and `macros`. So a file there counts only if the
project names what it holds.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from lintlake.ingest.fingerprints import files_fingerprint
from lintlake.warehouse.dbt_project import OUR_PROJECT

_MODEL_SUFFIXES = {".sql", ".py", ".yml", ".yaml", ".md"}
_YAML_SUFFIXES = {".yml", ".yaml"}
_REFERRED = re.compile(r"""\bref\(\s*(?:["']lintlake["']\s*,\s*)?["']([^"']+)""")
_LISTED = re.compile(r"""\bname:\s*["']?([\w.-]+)""")
# dbt calls `default__x` and `duckdb__x` for `x`, and `test_x` for the test `x`.
_DEFINED = re.compile(r"{%[-+]?\s*(?:macro|test|materialization)\s+((?:default__|duckdb__|test_)?(\w+))")


@dataclass(frozen=True)
class OwnProject:
    folders: dict[str, Path]  # by dbt's name for each: models, seeds, macros
    files: dict[str, list[Path]]  # by the same names
    notes: list[str]  # on the files that were passed over

    @property
    def selectors(self) -> list[str]:
        """What dbt has to build. There may be nothing."""
        return [f"path:{part}/study" for part in ("models", "seeds") if self.files[part]]

    @property
    def fingerprint(self) -> str:
        return " ".join(files_fingerprint(self.folders[part], paths) for part, paths in self.files.items())

    @property
    def places(self) -> dict[str, Path]:
        """Each file, by its path in the whole dbt project."""
        return {
            f"{part}/study/{path.relative_to(self.folders[part]).as_posix()}": path
            for part, paths in self.files.items()
            for path in paths
        }

    def explained(self, problem: str) -> str:
        """dbt's message, with the study's own paths, and with the files that dbt fails on without a name."""
        unreadable = [f"Failure in {place}" for place, path in self.places.items() if _stops_dbt(place, path)]
        problem = "\n".join([*unreadable, problem])
        for part, folder in self.folders.items():
            problem = problem.replace(f"{part}/study/", f"{folder.name}/")
        return problem.replace("lintlake: study/", "")  # as dbt names a YAML file


def find_own_project(models: Path, command_line: str = "") -> OwnProject:
    """dbt's command line can name a macro too."""
    folders = {"models": models, "seeds": models.parent / "seeds", "macros": models.parent / "macros"}
    model_files = _files(models, _MODEL_SUFFIXES)
    taken = [*model_files, *(OUR_PROJECT / "models").rglob("*"), *(OUR_PROJECT / "seeds").iterdir()]
    taken_names = {path.stem for path in taken if path.suffix in (".sql", ".py", ".csv")}
    all_seeds = _files(folders["seeds"], {".csv"})
    seed_names = {path.stem for path in all_seeds} - taken_names
    seed_lists = [
        path for path in _files(folders["seeds"], _YAML_SUFFIXES) if _listed_seeds(path) & seed_names
    ]
    all_macros = _files(folders["macros"], {".sql"})
    text = "\n".join([command_line, *map(_text, [*model_files, *seed_lists])])
    macros = _called_macros(all_macros, text)

    named = set(_REFERRED.findall("\n".join([text, *map(_text, macros)])))
    named.update(*map(_listed_seeds, [*model_files, *seed_lists]))
    seeds = [path for path in all_seeds if path.stem in named & seed_names]

    notes = []
    if clashing := [path for path in all_seeds if path.stem in taken_names]:
        notes.append(f"Not loaded, as a model or seed has that name: {_some(clashing, models)}.")
    if unnamed := [path for path in all_seeds if path.stem in seed_names - named]:
        notes.append(f"Not loaded, as no ref() or YAML names it: {_some(unnamed, models)}.")
    if uncalled := [path for path in all_macros if path not in macros]:
        notes.append(f"Not read, as no model calls a macro in it: {_some(uncalled, models)}.")
    files = {"models": model_files, "seeds": [*seeds, *seed_lists], "macros": macros}
    return OwnProject(folders, files, notes)


def _files(folder: Path, suffixes: set[str]) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix in suffixes
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def _listed_seeds(path: Path) -> set[str]:
    """Found without parsing the YAML, so that a broken one still goes to dbt, which says what is wrong."""
    if path.suffix not in _YAML_SUFFIXES:
        return set()
    section = re.search(r"^seeds:(.*?)(?=^\w|\Z)", _text(path), re.MULTILINE | re.DOTALL)
    return set(_LISTED.findall(section[1])) if section else set()


def _called_macros(paths: list[Path], text: str) -> list[Path]:
    """The files whose macros the text names, then those that these name, and so on."""
    defined = {path: {name for names in _DEFINED.findall(_text(path)) for name in names} for path in paths}
    called: list[Path] = []
    words = set(re.findall(r"\w+", text))
    while more := [path for path in paths if path not in called and defined[path] & words]:
        called += more
        words = set(re.findall(r"\w+", "\n".join(map(_text, more))))
    return called


def _stops_dbt(place: str, path: Path) -> bool:
    from dbt_common.clients.jinja import extract_toplevel_blocks
    from dbt_common.exceptions import CompilationError

    try:
        text = path.read_text(encoding="utf-8")
        if place.startswith("macros/") or path.suffix == ".md":
            extract_toplevel_blocks(text, allowed_blocks={"macro", "test", "materialization", "docs"})
    except (UnicodeDecodeError, CompilationError):
        return True
    return False


def _some(paths: list[Path], models: Path) -> str:
    names = ", ".join(path.relative_to(models.parent).as_posix() for path in paths[:3])
    return f"{names} and {len(paths) - 3} more" if len(paths) > 3 else names
