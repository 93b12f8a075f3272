"""Source languages, their syntax trees, and the names that code declares."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import tree_sitter_java
import tree_sitter_python
from tree_sitter import Language, Node, Parser, Query, QueryCursor, Tree

from lintlake.analysis.lexing import without_comments_or_literals

# A language's first extension is the one that lintlake gives to its files.
EXTENSIONS = {
    "java": ("java",),
    "python": ("py", "pyi", "pyw"),
    "c": ("c", "h"),
    "cpp": ("cpp", "cc", "cxx", "hpp", "hh", "hxx"),
    "csharp": ("cs",),
    "dart": ("dart",),
    "go": ("go",),
    "groovy": ("groovy",),
    "haskell": ("hs",),
    "javascript": ("js", "mjs", "cjs", "jsx"),
    "julia": ("jl",),
    "kotlin": ("kt", "kts"),
    "lua": ("lua",),
    "ocaml": ("ml",),
    "perl": ("pl", "pm"),
    "php": ("php",),
    "r": ("r",),
    "racket": ("rkt",),
    "ruby": ("rb",),
    "rust": ("rs",),
    "scala": ("scala",),
    "shell": ("sh", "bash"),
    "sql": ("sql",),
    "swift": ("swift",),
    "typescript": ("ts", "tsx"),
}
PARSED_LANGUAGES = ("java", "python")
JAVA_TYPES = frozenset(
    f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type")
)

_BY_EXTENSION = {extension: language for language, known in EXTENSIONS.items() for extension in known}
_NICKNAMES = {"c++": "cpp", "c#": "csharp", "golang": "go", "python3": "python", "py3": "python"}
_NAME = r"(?:[^\W\d]|\$)[\w$]*"
_PACKAGE = re.compile(rf"(?<![\w$.])package\s+({_NAME}(?:\s*\.\s*{_NAME})*)\s*;")
_TYPE_OR_BRACE = re.compile(
    rf"[{{}};]|(?<![\w$.])(?:public\b|(?:class|interface|enum)\s+({_NAME})"
    rf"(?=\s*(?:[{{<]|\Z|extends\b|implements\b|permits\b))|record\s+({_NAME})(?=\s*[(<]))"
)


class _JavaType(NamedTuple):
    name: str
    is_top_level: bool
    is_public: bool


def language_of(file_name: str) -> str | None:
    """The language that a file's extension names; None for what is not source code."""
    _, dot, extension = file_name.rpartition(".")
    return _BY_EXTENSION.get(extension.lower()) if dot else None


def language_named(label: str) -> str | None:
    """The language that a label such as `Java`, `py` or `c++` means."""
    label = label.strip().lower()
    return label if label in EXTENSIONS else _BY_EXTENSION.get(label) or _NICKNAMES.get(label)


def source_bytes(code: str) -> bytes:
    """The bytes that a tree's offsets refer to. Tree-sitter knows no bare CR, so that becomes LF."""
    data = code.encode("utf-8", "replace")
    return re.sub(rb"\r(?!\n)", b"\n", data) if b"\r" in data else data


def parse(code: str, language: str) -> Tree:
    """The syntax tree of Java or Python code. Broken code has a tree too, with error nodes."""
    return Parser(_grammar(language)).parse(source_bytes(code))


def captures(node: Node, language: str, query: str) -> dict[str, list[Node]]:
    """The nodes under `node` that a tree-sitter query captures, by capture name, in no set order."""
    return QueryCursor(_compiled(language, query)).captures(node)


def text_of(node: Node | None) -> str:
    return "" if node is None else (node.text or b"").decode("utf-8", "replace")


def code_children(node: Node | None) -> list[Node]:
    """A node's named children, less the comments that may lie between any two of them."""
    return [] if node is None else [child for child in node.named_children if not child.is_extra]


def java_package(code: str) -> str:
    """The package that Java code declares, or an empty string."""
    found = _PACKAGE.search(without_comments_or_literals(code, "java")) if "package" in code else None
    return "".join(found[1].split()) if found else ""


def declared_types(code: str) -> list[tuple[str, str]]:
    """The package and simple name of each Java type, nested ones too, in source order."""
    package = java_package(code)
    return [(package, declared.name) for declared in _java_types(code)]


def top_level_types(code: str) -> list[str]:
    return [declared.name for declared in _java_types(code) if declared.is_top_level]


def main_type_name(code: str) -> str | None:
    """The type that a Java file is named after: the public top-level one, else the first."""
    first = None
    for declared in _java_types(code):
        if declared.is_top_level and declared.is_public:
            return declared.name
        first = first or declared.name
    return first


def _java_types(code: str) -> Iterator[_JavaType]:
    # Read from tokens, because a tree loses the declarations of code that was cut off.
    depth, is_public = 0, False
    for token in _TYPE_OR_BRACE.finditer(without_comments_or_literals(code, "java")):
        text = token[0]
        if text == "{":
            depth += 1
        elif text == "}":
            depth -= depth > 0
        elif token.lastindex:
            yield _JavaType(token[1] or token[2], depth == 0, is_public)
        is_public = text == "public"


@cache
def _grammar(language: str) -> Language:
    if language not in PARSED_LANGUAGES:
        raise ValueError(f"no grammar for '{language}'; only Java and Python are parsed")
    return Language(tree_sitter_java.language() if language == "java" else tree_sitter_python.language())


@cache
def _compiled(language: str, query: str) -> Query:
    return Query(_grammar(language), query)
