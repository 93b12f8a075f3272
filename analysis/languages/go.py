"""Go."""

import re

from tree_sitter import Node

from lintlake.analysis.complexity.walker import Table
from lintlake.analysis.languages.braced import MISSING_OPERAND, Braced
from lintlake.analysis.lexing import Lexicon, quoted_on_a_line
from lintlake.analysis.syntax import grammar_in, text_of

_SWITCHES = "expression_switch_statement type_switch_statement select_statement"
_CASES = "expression_case type_case communication_case"
_STATEMENTS = (
    f"{_SWITCHES} short_var_declaration assignment_statement expression_statement inc_statement "
    "dec_statement send_statement if_statement for_statement return_statement break_statement "
    "continue_statement goto_statement fallthrough_statement go_statement defer_statement labeled_statement"
)


class Go(Braced):
    def as_file(self, program: str) -> str:
        has_package = re.match(r"\s*package\b", self.without_comments(program))
        return program if has_package or not self.has_code(program) else f"package main\n\n{program}"


def _are_public(field: Node) -> list[bool]:
    names = field.children_by_field_name("name") or field.children_by_field_name("type")
    return [text_of(name).rpartition(".")[2][:1].isupper() for name in names]


_TABLE = Table(
    functions={"function_declaration", "method_declaration", "func_literal"},
    loops={"for_statement"},
    switches=_SWITCHES.split(),
    cases=_CASES.split(),
    types={"type_spec"},
    fields={"field_declaration"},
    are_public=_are_public,
)

GO = Go(
    name="go",
    extensions=("go",),
    fence_names=("golang",),
    sign=r"func (?:\([^()\n]*\) )?\w+\(|package \w+\r?\n",
    definition=r"func \([^()\n]*\) \w+|(?:func|type) (\w+)",
    lexicon=Lexicon(literal="|".join([*(quoted_on_a_line(q, must_close=True) for q in "\"'"), "`[^`]*`"])),
    grammar=grammar_in("tree_sitter_go"),
    fault=MISSING_OPERAND,
    only_in_functions=tuple(_STATEMENTS.split()),
    outline={
        "type": "type_spec type_alias",
        "function": "function_declaration method_declaration",
        "field": "field_declaration method_elem",
        "import": "import_declaration package_clause",
        "statement": f"{_STATEMENTS} var_declaration const_declaration type_declaration",
        "clause": f"{_CASES} default_case",
        "else": '"else"',
    },
    structure=_TABLE.structure,
    harmless_program="// Package main does nothing.\npackage main\n\nfunc main() {}\n",
)
