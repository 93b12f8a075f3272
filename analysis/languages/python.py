"""Python."""

import ast
import re
import warnings

import tree_sitter_python
from tree_sitter import Node

from lintlake.analysis.complexity.python import python_structure
from lintlake.analysis.languages.language import Language
from lintlake.analysis.lexing import HASH_COMMENT, Lexicon, quoted, with_line_feeds
from lintlake.analysis.python_names import global_names
from lintlake.analysis.syntax import source_bytes

_MAY_BE_NEWER = re.compile(r"""\b(?:(?:def|class) +\w+ *\[|type +\w+ *[=\[]|(?i:r?[ft]r?)["'])""")
# All but the letters that a formatter must keep. It may drop a string's prefix.
_NOT_KEPT = re.compile(r"[^acdeg-qstv-z]+")
_AFTER_3_11 = """
(function_definition type_parameters: (_) @type_parameters)
(class_definition type_parameters: (_) @type_parameters)
(type_alias_statement) @alias
(string (interpolation)) @template
"""


class Python(Language):
    def parses(self, code: str) -> bool:
        """Python 3 as `ast` reads it, with syntax that is newer than the running Python allowed."""
        code = with_line_feeds(code)
        try:
            if _ast_accepts(code):
                return True
            if not _MAY_BE_NEWER.search(code):
                return False
            root = self.parse(code)
            return not root.has_error and _ast_accepts(_in_older_syntax(code, root))
        except (RecursionError, MemoryError):  # `ast` gives up on very long chains of operators
            return not self.parse(code).has_error

    def valid_tree(self, code: str) -> Node | None:
        return self.parse(code) if self.parses(code) else None

    def outline_kind(self, node: Node, listed: str) -> str:
        is_lone_expression = node.child_count == 1 and node.type == "expression_statement"
        return "comment" if is_lone_expression and node.children[0].type == "string" else listed

    def is_respelt(self, before: str, after: str) -> bool:
        """Formatters change quotes, brackets, trailing commas, and the white space of docstrings."""
        if _NOT_KEPT.sub("", before.lower()) != _NOT_KEPT.sub("", after.lower()):  # this spares most parses
            return False
        try:
            return _program(before) == _program(after) and self._comments(before) == self._comments(after)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False

    def _comments(self, code: str) -> list[str]:
        nodes = self.captures(self.parse(code), "(comment) @comment").get("comment", [])
        return sorted("".join((node.text or b"").decode(errors="replace").split()) for node in nodes)

    def bound_names(self, code: str) -> set[str]:
        names = global_names(code)
        return names.bound if names else set()

    def needed_names(self, code: str) -> set[str]:
        names = global_names(code)
        return names.needed if names else super().needed_names(code)

    def is_self_contained(self, code: str) -> bool:
        return not self.needed_names(code)

    def starts_program(self, prompt: str) -> bool:
        # A prompt may stop at a signature, in a docstring, or at `return`.
        endings = ("", "\n" + " " * 16 + "0", " 0", '"""')
        return any(self.parses(prompt + ending) for ending in endings) and bool(re.search(r"\W\s", prompt))

    def is_fragment(self, code: str) -> bool:
        return bool(re.match(r"\s|return\b", self.first_line(code)))

    def restarts(self, prompt: str, code: str) -> bool:
        given = self.defined_names(self.lexicon.without_comments_or_literals(prompt))
        return bool(given) and given[-1] in self.defined_names(code)


PYTHON = Python(
    name="python",
    extensions=("py", "pyi", "pyw"),
    fence_names=("python3", "py3"),
    sign=r"(?:async )?def \w+ ?[(\[]|class \w+(?:\(.*\))?:|from [\w.]+ import [\w*(]"
    r"|import [\w.]+(?: as \w+|(?:, [\w.]+)*)[ \t\r]*$",
    weak_sign=r"print\(|(?:for|while|if|with) .*:[ \t\r]*$|return\b|[a-z_]\w* = \S",
    definition=r"(?:async +)?(?:def|class) +(\w+)",
    lexicon=Lexicon(
        HASH_COMMENT,
        quoted('"', must_close=True) + "|" + quoted("'", must_close=True),
        literal_prefix="[rRbBuUfF]{0,2}",
        open_literal=quoted('"') + "|" + quoted("'"),
    ),
    harmless_program="SIZE = 1\n",
    grammar=tree_sitter_python.language,
    outline={
        "type": "class_definition",
        "function": "function_definition",
        "import": "import_statement import_from_statement future_import_statement",
        "statement": "expression_statement if_statement while_statement for_statement try_statement "
        "with_statement match_statement return_statement raise_statement break_statement continue_statement "
        "assert_statement delete_statement global_statement nonlocal_statement print_statement "
        "exec_statement type_alias_statement",
        "clause": "elif_clause else_clause except_clause finally_clause case_clause pass_statement",
    },
    wrappers=("decorated_definition",),
    structure=python_structure,
)


def _ast_accepts(code: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(code)
    except (SyntaxError, ValueError):
        return False
    return True


def _program(code: str) -> str:
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(with_line_feeds(code))
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str(text)) as docstring):
                docstring.value = " ".join(text.split())
            case ast.Constant():
                node.kind = None  # the prefix `u`
    return ast.dump(tree)


def _in_older_syntax(code: str, root: Node) -> str:
    stand_ins = {"type_parameters": b"", "alias": b"pass", "template": b"''"}
    edits = sorted(
        (node.start_byte, node.end_byte, stand_ins[kind])
        for kind, nodes in PYTHON.captures(root, _AFTER_3_11).items()
        for node in nodes
    )
    data, pieces, position = source_bytes(code), [], 0
    for start, end, stand_in in edits:
        if start >= position:
            pieces += [data[position:start], stand_in]
            position = end
    return b"".join([*pieces, data[position:]]).decode("utf-8", "replace")
