"""Rust."""

from tree_sitter import Node

from lintlake.analysis.complexity.walker import Table
from lintlake.analysis.languages.braced import Braced
from lintlake.analysis.lexing import Lexicon, nested
from lintlake.analysis.syntax import code_children, grammar_in

_TYPES = "struct_item enum_item union_item trait_item"
_BLOCK_COMMENT = nested(r"/\*(?:[^*/]|\*(?!/)|INNER|/)*+(?:\*/|\Z)", r"/\*(?s:.*?)(?:\*/|\Z)")
_RAW_STRINGS = [rf'\b[bc]?r{"#" * n}"(?s:.*?)"{"#" * n}' for n in range(6)]
# A ' that does not close after one character begins a lifetime or a label.
_STRING_OR_CHARACTER = r""""(?:[^"\\]|\\(?s:.))*+"|'(?:[^'\\\n]|\\(?:u\{\w+\}|x\w\w|.))'"""


class Rust(Braced):
    def outline_kind(self, node: Node, listed: str) -> str | None:
        """A block's last expression, which gives its value, is a statement with no node of its own."""
        is_held = node.parent is not None and node.parent.type == "block"
        return listed if is_held or node.type not in _VALUES.split() else None

    def name_node(self, declaration: Node) -> Node | None:
        if declaration.type != "impl_item":
            return super().name_node(declaration)
        implemented = declaration.child_by_field_name("type")
        return implemented and (implemented.child_by_field_name("type") or implemented)


def _are_public(field: Node) -> list[bool]:
    return [code_children(field)[0].text == b"pub"]


_VALUES = (
    "call_expression macro_invocation binary_expression unary_expression type_cast_expression "
    "field_expression index_expression struct_expression tuple_expression return_expression identifier "
    "boolean_literal integer_literal"
)
_TABLE = Table(
    functions={"function_item"},
    ifs={"if_expression"},
    loops={"for_expression", "while_expression", "loop_expression"},
    switches={"match_expression"},
    arms={"match_arm"},
    lambdas={"closure_expression"},
    exits={"try_expression"},
    jumps={"break_expression", "continue_expression"},
    types=_TYPES.split(),
    fields={"field_declaration"},
    are_public=_are_public,
)

RUST = Rust(
    name="rust",
    extensions=("rs",),
    sign=r"(?:pub )?fn \w+[(<]",
    definition=r"(?:pub )?(?:fn|struct|enum|trait) (\w+)|impl\b[^{\n]*",
    lexicon=Lexicon(rf"//[^\n]*|{_BLOCK_COMMENT}", "|".join([*_RAW_STRINGS, _STRING_OR_CHARACTER])),
    grammar=grammar_in("tree_sitter_rust"),
    fault=r"\blet (?:mut )?\w+\s*=\s*;",  # a macro may take any other tokens
    only_in_functions=("let_declaration",),
    outline={
        "type": f"{_TYPES} impl_item mod_item",
        "function": "function_item function_signature_item macro_definition",
        "field": "field_declaration enum_variant const_item static_item",
        "import": "use_declaration extern_crate_declaration",
        "statement": f"let_declaration expression_statement type_item {_VALUES}",
        "clause": "else_clause match_arm",
    },
    structure=_TABLE.structure,
    harmless_program="fn main() {}\n",
)
