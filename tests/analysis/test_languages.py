"""A language is described in one module, and the rest of the source asks its descriptor."""

import ast
import re
from unittest.mock import patch

import pytest

from lintlake.analysis.alignment.code import Code
from lintlake.analysis.code_metrics import measure
from lintlake.analysis.extraction.responses import separate
from lintlake.analysis.languages import registry
from lintlake.study.answers.records import AnswerContext, CodeFile
from lintlake.study.answers.registry import read_answers
from support import CHECKOUT

FOLDERS = ("analysis", "study", "ingest", "runners", "warehouse", "cli")
# Where a word that is also a language's name means something else.
HOMONYMS = {
    "cli/exporting/": {"sql"},  # the text of a query
    "runners/testing/typescript.py": {"typescript"},  # the folder of the npm package
    "runners/tools/": {"java"},  # the JDK, as a tool to install
    "study/analysers/sonarqube.py": {"java", "python"},  # Sonar's repositories of rules
    "warehouse/": {"python", "sql"},  # the kinds of dbt model
}
PROGRAM = """\
load("rules.star", "rule")

# Twice a positive number.
def twice(n):
    if n > 0:
        return 2 * n
    return 0
"""


def languages_named(node):
    if isinstance(node, ast.Tuple | ast.List | ast.Set):
        return {name for item in node.elts for name in languages_named(item)}
    if isinstance(node, ast.Constant):
        return {node.value} & registry.LANGUAGES.keys()
    constant = re.fullmatch(r"([A-Z]+)\.name", ast.unparse(node))  # as in JAVA.name
    return {constant[1].lower()} & registry.LANGUAGES.keys() if constant else set()


def conditions_on_languages(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare):
            for operand in (node.left, *node.comparators):
                yield from ((node.lineno, name) for name in languages_named(operand))
        elif isinstance(node, ast.MatchValue):
            yield from ((node.lineno, name) for name in languages_named(node.value))


@pytest.mark.parametrize(
    "source",
    ['x == "java"', 'x not in ("cobol", "java")', "x != JAVA.name", 'match x:\n case "java": pass'],
)
def test_a_condition_on_a_language_is_seen_in_any_spelling(source):
    assert [name for _, name in conditions_on_languages(source)] == ["java"]


def test_no_condition_names_a_language():
    found = []
    for path in (path for folder in FOLDERS for path in (CHECKOUT / folder).rglob("*.py")):
        file = path.relative_to(CHECKOUT).as_posix()
        allowed = {name for place, names in HOMONYMS.items() if file.startswith(place) for name in names}
        conditions = conditions_on_languages(path.read_text(encoding="utf-8"))
        found += [f"{file}:{line}: {name}" for line, name in conditions if name not in allowed]
    assert found == []


@pytest.fixture
def starlark():
    """The manual's example, registered for one test."""
    manual = (CHECKOUT / "docs" / "architecture.md").read_text(encoding="utf-8")
    module = {}
    exec(re.search(r"## Adding a language.*?```python\n(.*?)```", manual, re.DOTALL)[1], module)
    with patch.dict(registry.LANGUAGES), patch.dict(registry._BY_EXTENSION), patch.dict(registry._BY_LABEL):
        registry.register(module["STARLARK"])
        yield


def test_a_new_language_is_extracted_and_gets_its_extension(starlark, tmp_path):
    path = tmp_path / "answer.md"
    path.write_text(f"Here:\n```bazel\n{PROGRAM}```\nRun:\n```sh\nbazel build\n```", encoding="utf-8")
    [answer] = read_answers(path, AnswerContext(task_id="a"))
    assert answer.files == (CodeFile("solution.star", PROGRAM),)
    assert separate('Here:\n```\nload("a.star", "b")\n```').language == "starlark"


def test_a_new_language_is_parsed_and_measured(starlark):
    metrics = measure(PROGRAM, registry.language_of("BUILD.bzl"))
    assert (metrics.parses, metrics.lines, metrics.loc, metrics.max_cyclomatic) == (True, 7, 5, 2)
    assert measure("def twice(:\n", "starlark").parses is False


def test_a_new_language_has_declarations_for_following_findings(starlark):
    root = Code({"a.star": PROGRAM}).files["a.star"].root
    assert [(one.kind, one.name) for one in root.declarations] == [("function", "twice")]
