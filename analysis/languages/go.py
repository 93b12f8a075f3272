"""Go."""

import re

from tree_sitter import Node

from lintlake.analysis.complexity.walker import Table
from lintlake.analysis.languages.braced import MISSING_OPERAND, Braced
from lintlake.analysis.lexing import Lexicon, quoted_on_a_line
from lintlake.analysis.syntax import grammar_in, text_of

_SUPPLIED = [
    "bytes",
    "crypto/md5",
    "fmt",
    "math",
    "math/rand",
    "regexp",
    "sort",
    "strconv",
    "strings",
    "time",
]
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

    def joined(self, prompt: str, completion: str) -> str:
        """A prompt without `package` is HumanEval-X's, whose harness supplies that and some imports."""
        start = self.as_file(prompt)
        return start + completion if start == prompt else self.with_fitting_imports(start + completion)

    def with_fitting_imports(self, program: str) -> str:
        bare = self.lexicon.without_comments_or_literals(program)
        for path in reversed(_SUPPLIED):
            name = path.rpartition("/")[2]
            if not re.search(rf"(?<![\w.]){name}\.[A-Z]", bare):
                program = re.sub(rf'(?m)^(?:import)?[ \t]*"{path}"[ \t\r]*\n', "", program, count=1)
            elif not re.search(rf'(?m)^(?:import)?[\s(]*"(?:\w+/)*{name}"', program):
                program = re.sub(r"(?m)^package .*\n\s*", rf'\g<0>import "{path}"\n', program, count=1)
        return program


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
