"""Models and modules depend only on their own layer and on earlier ones."""

import ast
import re
from importlib.util import resolve_name

import pytest

from support import CHECKOUT

MODELS = CHECKOUT / "dbt_project" / "models"
LAYERS = ["staging", "facts", "comparisons", "repairs", "results", "audit"]
MAY_IMPORT = {
    "analysis": set(),
    "study": {"analysis"},
    "ingest": {"analysis", "study"},
    "runners": {"analysis", "study", "ingest"},
    "warehouse": {"analysis", "study", "ingest"},
    "cli": {"analysis", "study", "ingest", "runners", "warehouse"},
}
MODEL_FILES = {path.stem: path for path in MODELS.rglob("*") if path.suffix in (".sql", ".py")}
MACROS = {
    name: body
    for path in (CHECKOUT / "dbt_project" / "macros").glob("*.sql")
    for name, body in re.findall(r"macro (\w+)\((.*?)endmacro", path.read_text(encoding="utf-8"), re.DOTALL)
}


def layer_of(model):
    return LAYERS.index(MODEL_FILES[model].relative_to(MODELS).parts[0])


def with_macros(text):
    called = set(re.findall(r"(\w+)\(", text)) & MACROS.keys()
    return text + "".join(with_macros(MACROS[name]) for name in called)


def code_of(model):
    return with_macros(MODEL_FILES[model].read_text(encoding="utf-8"))


def test_no_model_refers_to_a_later_layer():
    refs = {
        (model, parent)
        for model in MODEL_FILES
        for parent in re.findall(r"""\bref\(\s*['"](\w+)""", code_of(model))
        if parent in MODEL_FILES  # and not a seed
    }
    assert ("fix_rates", "int_repair_tools") in refs  # which only a macro names
    assert {(model, parent) for model, parent in refs if layer_of(parent) > layer_of(model)} == set()


def test_only_staging_reads_raw():
    readers = {model for model in MODEL_FILES if re.search(r"\bsource\(|\braw\.", code_of(model))}
    # dbt cannot give an ephemeral model to Python, and a staging table would copy all the source code.
    assert {model for model in readers if layer_of(model) > 0} == {"int_alignments"}


def test_marts_list_their_columns():
    for name, path in MODEL_FILES.items():
        if not name.startswith(("stg_", "int_", "check_")):
            selects = re.findall(
                r"^select\b(.*?)\bfrom ", path.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
            )
            assert selects, name
            assert not re.search(r"\*\s*(,|$|exclude|replace)", "\n".join(selects), re.MULTILINE), name


def imported_names(path):
    package = ".".join(["lintlake", *path.parent.relative_to(CHECKOUT).parts])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_the_evidence_of_linking_rests_on_no_guess():
    guessing = {
        path.name
        for path in (CHECKOUT / "ingest" / "linking").glob("*.py")
        if any(".guesses" in name for name in imported_names(path))
    }
    assert guessing == {"link.py"}


def test_polars_comes_only_through_the_module_that_gives_ctrl_c_back():
    paths = (path for folder in MAY_IMPORT for path in (CHECKOUT / folder).rglob("*.py"))
    assert [path.name for path in paths if "polars" in imported_names(path)] == ["frames.py"]


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_no_module_imports_a_later_layer(folder):
    forbidden = tuple(f"lintlake.{other}." for other in MAY_IMPORT.keys() - MAY_IMPORT[folder] - {folder})
    backward = {
        (path.relative_to(CHECKOUT).as_posix(), name)
        for path in (CHECKOUT / folder).rglob("*.py")
        for name in imported_names(path)
        if f"{name}.".startswith(forbidden)
    }
    assert backward == set()
