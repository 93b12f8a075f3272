"""Fits Java tests to a solution, and finds what to run in them. Edits keep every line where it was."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from tree_sitter import Node

from lintlake.analysis.lexing import without_comments_or_literals
from lintlake.analysis.syntax import JAVA_TYPES, java_package, parse, source_bytes, text_of, top_level_types

_IMPORT = re.compile(r"\bimport\s+((?:static\s+)?[\w$.]+\*?)\s*;")
_MAIN = re.compile(r"\bstatic\b[\w\s]*\bvoid\s+main\s*\(")
_JUNIT = re.compile(
    r"@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|RunWith)\b"
    r"|\bextends\s+[\w.]*Test(?:s|Case|Base)?\b"
)
_SPLICED_MAIN = "lintlakeMain"


@dataclass
class JavaTests:
    sources: dict[str, str] = field(default_factory=dict)
    mains: list[tuple[str, str, str]] = field(default_factory=list)  # class, method, the name to report
    junit_classes: list[str] = field(default_factory=list)
    junit: int | None = None  # 4 or 5
    holds_solution: bool = False


def bare(code: str) -> str:
    return without_comments_or_literals(code, "java")


def with_imports(code: str, imports: Iterable[str]) -> str:
    lines = "".join(f"import {name}; " for name in dict.fromkeys(imports))
    if not lines or not java_package(code):
        return lines + code
    declared = (n for n in parse(code, "java").root_node.children if n.type == "package_declaration")
    at, data = next((node.end_byte for node in declared), 0), source_bytes(code)
    return (data[:at] + lines.encode() + data[at:]).decode()


def in_package(code: str, package: str) -> str:
    return code if java_package(code) or not package else f"package {package}; {code}"


def classes(sources: Iterable[str]) -> Iterator[tuple[str, Node]]:
    """Each top-level type, by its qualified name."""
    for code in sources:
        package = java_package(code)
        for node in parse(code, "java").root_node.children:
            if node.type in JAVA_TYPES:
                yield f"{package}.{text_of(node.child_by_field_name('name'))}".lstrip("."), node


def main_classes(sources: Iterable[str]) -> list[str]:
    def has_main(node: Node) -> bool:
        body = node.child_by_field_name("body")
        methods = [m for m in body.children if m.type == "method_declaration"] if body else []
        return any(_MAIN.search(bare(text_of(method)).partition("{")[0]) for method in methods)

    return [name for name, node in classes(sources) if has_main(node)]


def from_files(files: Mapping[str, str], solution: Mapping[str, str]) -> JavaTests:
    packages = {java_package(code) for code in solution.values()}
    package = packages.pop() if len(packages) == 1 else ""
    tests = JavaTests({name: in_package(code, package) for name, code in files.items()})
    text = "\n".join(map(bare, files.values()))
    tests.junit = 5 if "org.junit.jupiter" in text else 4 if re.search(r"\bjunit\.", text) else None
    for name, node in classes(tests.sources.values()) if tests.junit else ():
        code = bare(text_of(node))
        if _JUNIT.search(code) and not re.search(r"\b(abstract|interface)\b", code.partition("{")[0]):
            tests.junit_classes.append(name)
    # Models often add a Main of their own, which must not run in place of the test's.
    taken = {name for name, _ in classes(solution.values())}
    for name in [] if tests.junit_classes else main_classes(tests.sources.values()):
        simple, suffix = name.rpartition(".")[2], "OfTest" * (name in taken)
        tests.sources = {file: renamed(code, simple, simple + suffix) for file, code in tests.sources.items()}
        tests.mains.append((name + suffix, "main", simple))
    return tests


def from_inline(test: str, prompt: str, solution: Mapping[str, str]) -> JavaTests:
    if test.lstrip().startswith("}"):
        return _spliced(test, prompt, solution)
    # It counts on the prompt's imports, which an answer in a chat may have narrowed.
    imports = ["java.util.*", *(found for code in (prompt, *solution.values()) for found in _imports(code))]
    return from_files({"Test.java": with_imports(test, imports)}, solution)


def _imports(code: str) -> list[str]:
    return _IMPORT.findall(bare(code)) if re.search(r"^\s*import\b|; import ", code, re.MULTILINE) else []


def _spliced(test: str, prompt: str, solution: Mapping[str, str]) -> JavaTests:
    """MultiPL-E's tests close the solution's method, add `main` to its class, and close that."""
    found = [(file, *one) for file, code in solution.items() for one in classes([code])]
    asked = top_level_types(prompt)[-1:]
    for file, name, node in sorted(found, key=lambda one: one[1].rpartition(".")[2] not in asked)[:1]:
        data = source_bytes(solution[file])
        members = re.sub(r"\bvoid\s+main\b", f"void {_SPLICED_MAIN}", test.lstrip()[1:], count=1)
        code = f"{data[: node.end_byte - 1].decode()}{members}\n{data[node.end_byte :].decode()}"
        sources = {**solution, file: with_imports(code, ["java.util.*", *_imports(prompt)])}
        return JavaTests(sources, [(name, _SPLICED_MAIN, name.rpartition(".")[2])], holds_solution=True)
    return JavaTests({"Test.java": test}, [("Test", "main", "Test")])


def renamed(code: str, old: str, new: str) -> str:
    """Another name for a type, except within strings."""
    pattern = rf'"(?:\\.|[^"\\\n])*"|(?<![\w$]){re.escape(old)}(?![\w$])'
    return re.sub(pattern, lambda found: new if found[0] == old else found[0], code)
