"""JavaScript, with JSX. TypeScript builds on it."""

import re
from itertools import pairwise

from tree_sitter import Node

from lintlake.analysis.complexity.walker import Table
from lintlake.analysis.languages.braced import MISSING_OPERAND, Braced
from lintlake.analysis.lexing import Lexicon, nested, quoted_on_a_line
from lintlake.analysis.syntax import code_children, declared_name, grammar_in, text_of

_JSX = r"</[\w.:-]*>|/>|(?:[(=>?:]|\breturn)\s*<[A-Za-z][\w.]*(?: +[\w-]+=|>\s*[<{])"
_FUNCTION_VALUES = ("arrow_function", "function_expression", "generator_function")
_TEMPLATE = nested(
    r"`(?:[^`\\$]|\\(?s:.)|\$\{(?:[^{}`]|INNER|\{[^{}`]*+\})*+\}|\$)*+`", r"`(?:[^`\\]|\\(?s:.))*+`"
)
# A slash begins a pattern where an operand is due, and divides anywhere else.
_PATTERN = (
    r"(?=/)(?:(?<=[=(,:\[!&|?;{])|(?<=[=(,:\[!&|?;{] )|(?<==> )|(?<=return )|(?<![^\s]\s)(?<!\S)(?!/[ >]))"
    r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,500}+\]){1,2000}+/[a-z]*"
)
_STRINGS = [quoted_on_a_line(quote, must_close=True) for quote in "\"'"]


class Script(Braced):
    def valid_tree(self, code: str) -> Node | None:
        """To the grammar, a Markdown fence is an empty template that tags the next."""
        tokens = self.lexicon.tokenise(code).texts if "```" in code else []
        has_fence = any(one == "``" and following[0] == "`" for one, following in pairwise(tokens))
        return None if has_fence else super().valid_tree(code)

    def is_respelt(self, before: str, after: str) -> bool:
        """Formatters change quotes, brackets, semicolons and trailing commas."""
        if re.sub(r"\W+", "", before) != re.sub(r"\W+", "", after):  # this spares most parses
            return False
        old, new = self.valid_tree(before), self.valid_tree(after)
        return old is not None and new is not None and _spelt_plainly(old) == _spelt_plainly(new)

    def outline_kind(self, node: Node, listed: str) -> str | None:
        return "function" if _bound_function(node) else listed

    def name_node(self, declaration: Node) -> Node | None:
        return declared_name(_bound_function(declaration) or declaration)


def _spelt_plainly(root: Node) -> list[tuple[str, object]]:
    """The tree's nodes in order, each with its number of children or its text."""
    spelt: list[tuple[str, object]] = []
    pending = [root]
    while pending:
        node = pending.pop()
        parts = [part for part in node.children if part.type not in ("(", ")", ";", "comment")]
        if parts and node.type not in ("string", "regex"):
            ending = -2 if parts[-1].type in ("]", "}") else -1
            if len(parts) > 1 and parts[ending].type == "," and parts[ending - 1].is_named:
                del parts[ending]
            if node.type not in ("parenthesized_expression", "formal_parameters") or len(parts) > 1:
                spelt.append((node.type, len(parts)))
            pending += reversed(parts)
        elif node.type == "string":
            spelt.append((node.type, re.sub(r"""\\(["'])""", r"\1", text_of(node)[1:-1])))
        else:
            spelt.append((node.type, "" if node.children and not parts else text_of(node)))
    return spelt


def _bound_function(node: Node) -> Node | None:
    """The function of `const name = () => ...`, or of a field that is written so."""
    if node.type in ("lexical_declaration", "variable_declaration") and len(code_children(node)) == 1:
        node = code_children(node)[0]
    elif not node.type.endswith("field_definition"):
        return None
    value = node.child_by_field_name("value")
    return value if value is not None and value.type in _FUNCTION_VALUES else None


def _are_public(field: Node) -> list[bool]:
    if _bound_function(field):
        return []
    modifiers = {text_of(part) for part in field.children if part.type == "accessibility_modifier"}
    return [modifiers <= {"public"} and not text_of(declared_name(field)).startswith("#")]


TABLE = Table(
    functions={"function_declaration", "generator_function_declaration", "method_definition"}
    | set(_FUNCTION_VALUES),
    loops={"for_statement", "for_in_statement", "while_statement", "do_statement", "catch_clause"},
    switches={"switch_statement"},
    cases={"switch_case"},
    ternaries={"ternary_expression"},
    types={"class_declaration", "class"},
    fields={"field_definition"},
    are_public=_are_public,
    actions={"expression_statement", "try_statement"},
)

JAVASCRIPT = Script(
    name="javascript",
    extensions=("js", "mjs", "cjs", "jsx"),
    sign=r"(?:export |async )*function\*? ?\w*\(|(?:const|let) \w+ = |console\.log\(",
    definition=r"(?:export |default |async )*(?:(?:function\*?|class|interface) (\w+)"
    r"|(?:const|let|var) (\w+) = (?:async )?(?:function\b|(?:\([^()\n]*\)[^=\n]*|\w+ ?)=>))",
    lexicon=Lexicon(literal="|".join([*_STRINGS, _TEMPLATE, _PATTERN])),
    grammar=grammar_in("tree_sitter_javascript"),
    fault=MISSING_OPERAND,
    disguise=rf"{_JSX}|[)}}] /\S.*/",  # the text of an element, and a pattern that we took for a division
    outline={
        "type": "class_declaration",
        "function": "function_declaration generator_function_declaration method_definition",
        "field": "field_definition",
        "import": "import_statement",
        "statement": "lexical_declaration variable_declaration expression_statement if_statement "
        "while_statement for_statement for_in_statement do_statement switch_statement try_statement "
        "with_statement return_statement throw_statement break_statement continue_statement "
        "debugger_statement labeled_statement",
        "clause": "else_clause catch_clause finally_clause switch_case switch_default class_static_block",
    },
    wrappers=("export_statement",),
    structure=TABLE.structure,
    harmless_program="Math.abs(1);\n",
)
