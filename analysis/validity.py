"""Whether code parses. Tree-sitter alone is too forgiving to say."""

import ast
import re
import warnings

from tree_sitter import Node

from lintlake.analysis.lexing import open_braces, with_line_feeds
from lintlake.analysis.syntax import JAVA_TYPES, captures, code_children, parse, source_bytes

_JAVA_FILE_ORDER = {
    "package_declaration": 0,
    "import_declaration": 1,
    "module_declaration": 2,
    **dict.fromkeys(JAVA_TYPES, 2),
}
_JAVA_RESERVED = frozenset(
    b"abstract assert boolean break byte case catch char class const continue default do double else enum "
    b"extends false final finally float for goto if implements import instanceof int interface long native "
    b"new null package private protected public return short static strictfp super switch synchronized "
    b"this throw throws transient true try void volatile while".split()
)
_MAY_BE_NEWER = re.compile(r"""\b(?:(?:def|class) +\w+ *\[|type +\w+ *[=\[]|(?i:r?[ft]r?)["'])""")
_PYTHON_AFTER_3_11 = """
(function_definition type_parameters: (_) @type_parameters)
(class_definition type_parameters: (_) @type_parameters)
(type_alias_statement) @alias
(string (interpolation)) @template
"""


def parses(code: str, language: str | None) -> bool | None:
    """Whether the language's own tools would read this code; None for a language that is not parsed."""
    if language == "java":
        return java_unit(code) is not None
    return is_python_module(code) if language == "python" else None


def java_unit(code: str) -> Node | None:
    """The tree of Java code that parses."""
    # A model that loops until it is cut off writes what is slowest for tree-sitter to recover from.
    if open_braces(code):
        return None
    root = parse(code, "java").root_node
    return root if _is_compilation_unit(root) else None


def _is_compilation_unit(root: Node) -> bool:
    """A package, imports and types, in that order: not bare statements or methods."""
    order = [_JAVA_FILE_ORDER.get(child.type, -1) for child in code_children(root)]
    if root.has_error or not order or -1 in order or order != sorted(order) or order.count(0) > 1:
        return False
    # The grammar allows `import Clock;`, which Sorald writes and javac rejects.
    imports = (child for child in root.children if child.type == "import_declaration")
    if any([part.type for part in code_children(one)] == ["identifier"] for one in imports):
        return False
    # The grammar reads a stray `else x = 1;` as a variable whose type is `else`.
    names = captures(root, "java", "[(identifier) (type_identifier)] @name").get("name", [])
    return all(name.text not in _JAVA_RESERVED or _is_default_label(name) for name in names)


def is_python_module(code: str) -> bool:
    """Python 3 as `ast` reads it, with syntax that is newer than the running Python allowed."""
    code = with_line_feeds(code)
    try:
        if _ast_accepts(code):
            return True
        if not _MAY_BE_NEWER.search(code):
            return False
        root = parse(code, "python").root_node
        return not root.has_error and _ast_accepts(_in_older_syntax(code, root))
    except (RecursionError, MemoryError):  # `ast` gives up on very long chains of operators
        return not parse(code, "python").root_node.has_error


def _is_default_label(name: Node) -> bool:
    """The grammar takes the `default` of `case null, default` for a name."""
    return name.text == b"default" and name.parent is not None and name.parent.type == "switch_label"


def _ast_accepts(code: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(code)
    except (SyntaxError, ValueError):
        return False
    return True


def _in_older_syntax(code: str, root: Node) -> str:
    stand_ins = {"type_parameters": b"", "alias": b"pass", "template": b"''"}
    edits = sorted(
        (node.start_byte, node.end_byte, stand_ins[kind])
        for kind, nodes in captures(root, "python", _PYTHON_AFTER_3_11).items()
        for node in nodes
    )
    data, pieces, position = source_bytes(code), [], 0
    for start, end, stand_in in edits:
        if start >= position:
            pieces += [data[position:start], stand_in]
            position = end
    return b"".join([*pieces, data[position:]]).decode("utf-8", "replace")
