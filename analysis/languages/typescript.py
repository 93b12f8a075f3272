"""TypeScript, with JSX."""

import re
from dataclasses import replace

from lintlake.analysis.languages.javascript import JAVASCRIPT, TABLE, Script
from lintlake.analysis.syntax import Grammar, grammar_in

_WITH_ELEMENTS = grammar_in("tree_sitter_typescript", "language_tsx")
_TYPES = "class_declaration abstract_class_declaration interface_declaration enum_declaration"


class TypeScript(Script):
    def grammar_for(self, code: str) -> Grammar:
        """One grammar reads `<a>` as an element, and the other as a cast."""
        has_element = re.search(r"</[\w.:-]*>|/>", self.lexicon.with_plain_literals(code))
        return _WITH_ELEMENTS if has_element else super().grammar_for(code)


TYPESCRIPT = TypeScript(
    name="typescript",
    extensions=("ts", "tsx", "mts", "cts"),
    sign=r"(?:export |async )*function \w+(?:<.*>)?\((?:\w+\??|\)):"
    r"|(?:const|let) \w+(?: = \(\w+)?: (?:number|string|boolean)\b",
    definition=JAVASCRIPT.definition,
    lexicon=JAVASCRIPT.lexicon,
    grammar=grammar_in("tree_sitter_typescript", "language_typescript"),
    fault=JAVASCRIPT.fault,
    disguise=JAVASCRIPT.disguise,
    outline={
        **JAVASCRIPT.outline,
        "type": f"{_TYPES} type_alias_declaration",
        "field": "public_field_definition property_signature method_signature abstract_method_signature",
    },
    wrappers=JAVASCRIPT.wrappers,
    structure=replace(TABLE, types={*_TYPES.split(), "class"}, fields={"public_field_definition"}).structure,
    harmless_program=JAVASCRIPT.harmless_program,
)
