"""C#."""

from tree_sitter import Node

from lintlake.analysis.complexity.walker import Table
from lintlake.analysis.languages.braced import MISSING_OPERAND, Braced
from lintlake.analysis.languages.language import METHOD_AND_CLASS_CLOSING
from lintlake.analysis.lexing import Lexicon, nested, quoted_on_a_line
from lintlake.analysis.syntax import code_children, declared_name, grammar_in

_TYPES = "class_declaration struct_declaration interface_declaration enum_declaration record_declaration"
_FUNCTIONS = (
    "method_declaration constructor_declaration destructor_declaration operator_declaration "
    "conversion_operator_declaration local_function_statement"
)
_LOOPS = "for_statement foreach_statement while_statement do_statement"
_PLAIN = "|".join(quoted_on_a_line(quote, must_close=True) for quote in "\"'")
_HOLE = r"""\{\{|\{(?:[^{}"']|INNER)*+\}"""
_LITERAL = nested(
    r'\$*(?:""""(?s:.*?)""""|"""(?s:.*?)""")'
    rf'|(?:\$@|@\$)"(?:{_HOLE}|[^"]|"")*+"|@"(?:[^"]|"")*+"|\$"(?:{_HOLE}|[^"\\\n]|\\.)*+"|{_PLAIN}',
    _PLAIN,
    depth=2,
)


class CSharp(Braced):
    def name_node(self, declaration: Node) -> Node | None:
        return declared_name(next(iter(_variables(declaration)), declaration))


def _variables(field: Node) -> list[Node]:
    lists = (part for part in code_children(field) if part.type == "variable_declaration")
    return [one for part in lists for one in part.named_children if one.type == "variable_declarator"]


def _are_public(field: Node) -> list[bool]:
    return [any(part.text == b"public" for part in field.children)] * len(_variables(field))


_TABLE = Table(
    functions=_FUNCTIONS.split(),
    loops={*_LOOPS.split(), "catch_clause"},
    switches={"switch_statement", "switch_expression"},
    cases={"switch_section"},
    arms={"switch_expression_arm"},
    ternaries={"conditional_expression"},
    lambdas={"lambda_expression", "anonymous_method_expression"},
    calls={"invocation_expression"},
    types=_TYPES.split(),
    fields={"field_declaration"},
    are_public=_are_public,
)

CSHARP = CSharp(
    name="csharp",
    extensions=("cs",),
    fence_names=("c#",),
    sign=r"using System[\w.]*;",
    definition=r"(?:[a-z]+ )*(?:class|struct|interface|enum|record) (\w+)",
    lexicon=Lexicon(literal=_LITERAL),
    grammar=grammar_in("tree_sitter_c_sharp"),
    fault=MISSING_OPERAND,
    disguise=r"^[ \t]*#[ \t]*if",
    directive=r"^[ \t]*#.*",
    outline={
        "type": _TYPES,
        "function": _FUNCTIONS,
        "field": "field_declaration property_declaration event_field_declaration enum_member_declaration",
        "import": "using_directive",
        "statement": f"{_LOOPS} local_declaration_statement expression_statement if_statement "
        "switch_statement try_statement using_statement lock_statement return_statement throw_statement "
        "break_statement continue_statement goto_statement yield_statement labeled_statement",
        "clause": "catch_clause finally_clause switch_section switch_expression_arm accessor_declaration",
        "else": '"else"',
    },
    structure=_TABLE.structure,
    closing=METHOD_AND_CLASS_CLOSING,
    harmless_program="class Probe\n{\n}\n",
)
