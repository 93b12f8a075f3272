"""C++."""

from dataclasses import replace

from tree_sitter import Node

from lintlake.analysis.languages import c
from lintlake.analysis.syntax import grammar_in, text_of


def _are_public(declaration: Node) -> list[bool]:
    label = declaration.prev_named_sibling
    while label is not None and label.type != "access_specifier":
        label = label.prev_named_sibling
    holder = declaration.parent and declaration.parent.parent
    is_class = holder is not None and holder.type == "class_specifier"
    return [text_of(label) == "public" if label else not is_class] * len(c.declared_fields(declaration))


_TABLE = replace(
    c.TABLE,
    loops={*c.TABLE.loops, "for_range_loop", "catch_clause"},
    lambdas={"lambda_expression"},
    types={*c.TABLE.types, "class_specifier"},
    are_public=_are_public,
)
_MORE = {
    "type": "class_specifier",
    "import": "using_declaration",
    "statement": "for_range_loop try_statement throw_statement co_return_statement co_yield_statement "
    "alias_declaration static_assert_declaration",
    "clause": "catch_clause",
}

CPP = replace(
    c.C,
    name="cpp",
    extensions=("cpp", "cc", "cxx", "hpp", "hh", "hxx"),
    fence_names=("c++",),
    sign=r"#include ?[<\"]|using namespace \w+;|public:\s*$",
    grammar=grammar_in("tree_sitter_cpp"),
    only_in_functions=(*c.C.only_in_functions, "for_range_loop"),
    outline={kind: f"{nodes} {_MORE.get(kind, '')}" for kind, nodes in c.C.outline.items()},
    wrappers=("template_declaration",),
    structure=_TABLE.structure,
    harmless_program="int main() {\n    return 0;\n}\n",
)
