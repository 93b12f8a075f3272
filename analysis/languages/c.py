"""C. C++ builds on it."""

from tree_sitter import Node

from lintlake.analysis.complexity.walker import Table
from lintlake.analysis.languages.braced import Braced
from lintlake.analysis.lexing import Lexicon, quoted_on_a_line
from lintlake.analysis.syntax import declared_name, grammar_in

_CONTROL = (
    "if_statement while_statement for_statement do_statement switch_statement return_statement "
    "break_statement continue_statement goto_statement"
)
_DELIMITER = r'[^\s()\\"]{1,16}'
# A header named .h may be C++, so these are the literals of both. A ' after a digit separates thousands.
_LITERAL = (
    rf'\b(?:u8|[LuU])?R"(?:\((?s:.*?)\)|{_DELIMITER}\((?s:.*?)\){_DELIMITER})"'
    r"|(?:(?<!\d)|(?<=u8))'(?:[^'\\\n]|\\.){1,10}'|" + quoted_on_a_line('"', must_close=True)
)
# A branch that is never compiled, a digraph, and a macro that holds or swallows a bracket.
# Any header but the standard's may define such a macro.
_DISGUISE = (
    r"^[ \t]*#[ \t]*(?:if|define[ \t]+\w+(?:\(|.*[][(){}\\=])|define[ \t]+\w+[ \t]*$"
    r"|include(?![ \t]*<(?:[a-z_]+(?:\.h)?|(?:bits|sys)/[\w+]+\.h)>))|<%|%>|<:(?!:)|:>|\?\?[<>()]|\\$"
)


class CFamily(Braced):
    def parse(self, code: str) -> Node:
        """The grammar lacks `typeid(int)`, and has an operator of the same form and length."""
        return super().parse(code.replace("typeid(", "sizeof("))

    def outline_kind(self, node: Node, listed: str) -> str | None:
        is_only_used = node.type.endswith("_specifier") and node.child_by_field_name("body") is None
        return None if is_only_used else listed


def declared_fields(declaration: Node) -> list[Node]:
    """The names that a member's declaration gives to data. A method's name is followed by its parameters."""
    names = map(declared_name, declaration.children_by_field_name("declarator"))
    return [name for name in names if name and name.parent and name.parent.type != "function_declarator"]


TABLE = Table(
    functions={"function_definition"},
    loops={"for_statement", "while_statement", "do_statement"},
    switches={"switch_statement"},
    cases={"case_statement"},
    ternaries={"conditional_expression"},
    types={"struct_specifier", "union_specifier", "enum_specifier"},
    fields={"field_declaration"},
    are_public=lambda declaration: [True] * len(declared_fields(declaration)),
)

C = CFamily(
    name="c",
    extensions=("c", "h"),
    definition=r"(?:struct|class|enum) (\w+)[^;\n]*$|(?:[\w:<>,*&]+ +)+[*&]*(\w+) ?\([^;\n]*(?:\{.*)?$",
    lexicon=Lexicon(r"//(?:\\\n|[^\n])*|/\*(?s:.*?)(?:\*/|\Z)", _LITERAL),
    grammar=grammar_in("tree_sitter_c"),
    fault=r"[\w\])](?<!operator)\s*=\s*;",
    disguise=_DISGUISE,
    directive=r"^[ \t]*#.*",
    only_in_functions=tuple(_CONTROL.split()),
    outline={
        "type": "struct_specifier union_specifier enum_specifier",
        "function": "function_definition",
        "field": "field_declaration enumerator",
        "import": "preproc_include",
        "statement": f"{_CONTROL} declaration expression_statement labeled_statement type_definition "
        "preproc_def preproc_function_def preproc_call",
        "clause": "else_clause case_statement",
    },
    structure=TABLE.structure,
    harmless_program="int main(void) {\n    return 0;\n}\n",
)
