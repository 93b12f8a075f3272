"""Fits Java tests to a solution, and finds what to run in them. Edits keep every line where it was."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from tree_sitter import Node

from lintlake.analysis.complexity.java import TYPES
from lintlake.analysis.java_names import java_package, main_type_name, top_level_types
from lintlake.analysis.languages.java import JAVA
from lintlake.analysis.syntax import code_children, name_of, source_bytes, text_of

_IMPORT = re.compile(r"\bimport\s+((?:static\s+)?[\w$.]+\*?)\s*;")
_MAIN = re.compile(r"\bstatic\b[\w\s]*\bvoid\s+main\s*\(")
_TEST = re.compile(r"@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b")
_DISABLED = re.compile(r"@(?:[\w.]+\.)?(?:Ignore|Disabled)\b")
_CHECKS = re.compile(r"\b[Aa]ssert|\bextends\s+[\w.]*Test(?:s|Case|Base)?\b|@RunWith\b")
_LAUNCHES_JUNIT = re.compile(r"\b(?:JUnitCore|TestRunner|LauncherFactory|ConsoleLauncher)\b")
_APART = "OfTest"
_SPLICED_MAIN = "lintlakeMain"


@dataclass
class JavaTests:
    sources: dict[str, str] = field(default_factory=dict)
    mains: list[tuple[str, str, str]] = field(default_factory=list)  # class, method, the name to report
    junit_classes: list[str] = field(default_factory=list)  # for JUnit to search
    junit: int | None = None  # 4 or 5
    holds_solution: bool = False
    set_apart: list[str] = field(default_factory=list)  # classes renamed, since the answer has their name

    def as_written(self, class_name: str | None) -> str | None:
        for name in self.set_apart:
            class_name = class_name and class_name.replace(name + _APART, name)
        return class_name


def bare(code: str) -> str:
    return JAVA.lexicon.without_comments_or_literals(code)


def with_imports(code: str, imports: Iterable[str]) -> str:
    lines = "".join(f"import {name}; " for name in dict.fromkeys(imports))
    if not lines or not java_package(code):
        return lines + code
    declared = (n for n in JAVA.parse(code).children if n.type == "package_declaration")
    at, data = next((node.end_byte for node in declared), 0), source_bytes(code)
    return (data[:at] + lines.encode() + data[at:]).decode()


def in_package(code: str, package: str) -> str:
    return code if java_package(code) or not package else f"package {package}; {code}"


def classes(sources: Iterable[str]) -> Iterator[tuple[str, Node]]:
    """Each top-level type, by its qualified name."""
    for code in sources:
        package = java_package(code)
        for node in JAVA.parse(code).children:
            if node.type in TYPES:
                yield f"{package}.{name_of(node)}".lstrip("."), node


def members(node: Node) -> list[Node]:
    return code_children(node.child_by_field_name("body"))


def _methods(node: Node) -> list[Node]:
    return [member for member in members(node) if member.type == "method_declaration"]


def _main_of(node: Node) -> str:
    """The code of a class's `main`, or nothing."""
    methods = (bare(text_of(method)) for method in _methods(node))
    return next((code for code in methods if _MAIN.search(code.partition("{")[0])), "")


def main_classes(sources: Iterable[str]) -> list[str]:
    return [name for name, node in classes(sources) if _main_of(node)]


def junit_version(code: str) -> int | None:
    """JUnit 5 also runs the tests of 3 and 4."""
    text = bare(code) if "junit." in code else ""
    if "org.junit.jupiter" in text or "org.junit.platform" in text:
        return 5
    return 4 if re.search(r"\bjunit\.", text) else None


def enabled_tests(sources: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The methods marked as tests, each after its class if that is an inner one that none extends."""
    sources = list(sources)
    inherited = set(re.findall(r"\bextends\s+(?:\w+\.)*(\w+)", "\n".join(sources)))
    for code in sources:
        found = JAVA.captures(JAVA.parse(code), "(method_declaration) @method")
        for method in found.get("method", []):
            around: Node | None = method
            while around and not _DISABLED.search(_modifiers(around)):
                around = around.parent
            if around is None and _TEST.search(_modifiers(method)):
                owner = method.parent and method.parent.parent
                is_inner = (
                    owner and owner.type == "class_declaration" and owner.parent and owner.parent.parent
                )
                inner_class = name_of(owner) if owner and is_inner else ""
                yield "" if inner_class in inherited else inner_class, name_of(method)


def _modifiers(node: Node) -> str:
    return "".join(bare(text_of(child)) for child in node.children if child.type == "modifiers")


def preferring_classes_of(
    jars: Iterable[Path], tests: Mapping[str, str], solution: Mapping[str, str]
) -> dict[str, str]:
    """An answer's own `Assertions` or `Test` would win over the one that `import org.junit.*` brings."""
    taken = [name_of(node) for _, node in classes(solution.values())]
    offered = {name for jar in jars for name in _classes_in(jar)}

    def hidden(code: str) -> list[str]:
        named = {name.rpartition(".")[2] for name in imports_of(code)}
        packages = [name.removesuffix("*") for name in imports_of(code) if name.endswith("*")]
        candidates = (package + name for package in packages for name in taken if name not in named)
        return [name for name in candidates if name in offered]

    return {file: with_imports(code, hidden(code)) for file, code in tests.items()}


@cache
def _classes_in(jar: Path) -> set[str]:
    with ZipFile(jar) as archive:
        return {name.removesuffix(".class").replace("/", ".") for name in archive.namelist()}


def from_files(files: Mapping[str, str], solution: Mapping[str, str]) -> JavaTests:
    own_packages = {java_package(code) for code in solution.values()}
    package = own_packages.pop() if len(own_packages) == 1 else ""
    tests = JavaTests({name: in_package(code, package) for name, code in files.items()})
    tests.junit = junit_version("\n".join(files.values()))
    answers = dict(classes(solution.values()))
    subject = next(map(main_type_name, solution.values()), None)
    for name, node in classes(list(tests.sources.values())):
        simple, main = name_of(node), _main_of(node)
        if name in answers:
            if not _must_stay_apart(node, answers[name], is_subject=simple in (subject, "Solution")):
                continue  # a stub or a data type, for which the answer's own class stands
            tests.sources = {f: renamed(code, simple, simple + _APART) for f, code in tests.sources.items()}
            tests.set_apart.append(simple)
            name += _APART
        tests.junit_classes.append(name)
        if main and not _LAUNCHES_JUNIT.search(main):
            tests.mains.append((name, "main", simple))
    return tests


def _must_stay_apart(ours: Node, answers: Node, *, is_subject: bool) -> bool:
    """Whether the answer has only by chance a class with the name of a test, or of the tests' helper."""
    code = bare(text_of(ours))
    if _main_of(ours) or _TEST.search(code) or _CHECKS.search(code):
        return True
    is_utility = all("static" in _modifiers(method) for method in _methods(ours))
    is_lacking = set(map(name_of, _methods(ours))) - set(map(name_of, _methods(answers)))
    return is_utility and bool(is_lacking) and not is_subject


def from_inline(test: str, prompt: str, solution: Mapping[str, str]) -> JavaTests:
    if test.lstrip().startswith("}"):
        return _spliced(test, prompt, solution)
    # It counts on the prompt's imports, which an answer in a chat may have narrowed.
    imports = ["java.util.*", *(found for code in (prompt, *solution.values()) for found in imports_of(code))]
    return from_files({"Test.java": with_imports(test, imports)}, solution)


def imports_of(code: str) -> list[str]:
    return _IMPORT.findall(bare(code)) if re.search(r"^\s*import\b|; import ", code, re.MULTILINE) else []


def _spliced(test: str, prompt: str, solution: Mapping[str, str]) -> JavaTests:
    """MultiPL-E's tests close the solution's method, add `main` to its class, and close that."""
    found = [(file, *one) for file, code in solution.items() for one in classes([code])]
    asked = top_level_types(prompt)[-1:]
    for file, name, node in sorted(found, key=lambda one: one[1].rpartition(".")[2] not in asked)[:1]:
        data = source_bytes(solution[file])
        members = re.sub(r"\bvoid\s+main\b", f"void {_SPLICED_MAIN}", test.lstrip()[1:], count=1)
        code = f"{data[: node.end_byte - 1].decode()}{members}\n{data[node.end_byte :].decode()}"
        sources = {**solution, file: with_imports(code, ["java.util.*", *imports_of(prompt)])}
        return JavaTests(sources, [(name, _SPLICED_MAIN, name.rpartition(".")[2])], holds_solution=True)
    return JavaTests({"Test.java": test}, [("Test", "main", "Test")])


def renamed(code: str, old: str, new: str) -> str:
    """Another name for a type, except within strings."""
    pattern = rf'"(?:\\.|[^"\\\n])*"|(?<![\w$]){re.escape(old)}(?![\w$])'
    return re.sub(pattern, lambda found: new if found[0] == old else found[0], code)
