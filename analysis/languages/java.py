"""Java."""

import re

import tree_sitter_java
from tree_sitter import Node

from lintlake.analysis.complexity.java import TYPES, java_structure
from lintlake.analysis.java_names import main_type_name, top_level_types
from lintlake.analysis.languages.language import METHOD_AND_CLASS_CLOSING, Language
from lintlake.analysis.lexing import C_LIKE, open_braces
from lintlake.analysis.syntax import code_children

_DRIVER = re.compile(r"\bvoid\s+main\s*\(|@Test\b")
_FILE_ORDER = {
    "package_declaration": 0,
    "import_declaration": 1,
    "module_declaration": 2,
    **dict.fromkeys(TYPES, 2),
}
_RESERVED = frozenset(
    b"abstract assert boolean break byte case catch char class const continue default do double else enum "
    b"extends false final finally float for goto if implements import instanceof int interface long native "
    b"new null package private protected public return short static strictfp super switch synchronized "
    b"this throw throws transient true try void volatile while".split()
)


class Java(Language):
    def file_name(self, program: str) -> str:
        return f"{main_type_name(program) or 'Solution'}.java"

    def is_worth_parsing(self, code: str) -> bool:
        # A model that loops until it is cut off writes what is slowest for tree-sitter to recover from.
        return open_braces(code) == 0

    def valid_tree(self, code: str) -> Node | None:
        if not self.is_worth_parsing(code):
            return None
        root = self.parse(code)
        return root if _is_compilation_unit(root) else None

    def is_plausible(self, text: str, has_sign: bool) -> bool:
        return "{" in text

    def defined_names(self, code: str) -> list[str]:
        return top_level_types(code)

    def is_driver(self, code: str) -> bool:
        return bool(_DRIVER.search(code)) or not top_level_types(code)

    def is_whole(self, program: str) -> bool:
        return bool(self.parses(program))

    def starts_program(self, prompt: str) -> bool | None:
        return open_braces(prompt) > 0 or self.parses(prompt + "\nclass A {}")

    def is_fragment(self, code: str) -> bool:
        if top_level_types(code):
            return self.first_line(code)[:1].isspace() and open_braces(code) < 0
        return super().is_fragment(code)

    def restarts(self, prompt: str, code: str) -> bool:
        types = set(top_level_types(code))
        return bool(types) and (open_braces(prompt) > 0 or not types.isdisjoint(top_level_types(prompt)))

    def closing_for(self, prompt: str, completion: str) -> str:
        return self.closing if prompt or open_braces(completion) else ""


JAVA = Java(
    name="java",
    extensions=("java",),
    sign=r"(?:import|package) [\w. *]+;|(?:[a-z]+ ){0,4}(?:class|interface|enum) \w+[^\n{]*\s*\{"
    r"|(?:public|private|protected|static) .*[({;]"
    r"|(?![#>]).*(?:\) ?\{|[=(].*+(?<=;)|return\b.*;)[ \t\r]*$",
    lexicon=C_LIKE,
    grammar=tree_sitter_java.language,
    outline={
        "type": " ".join(sorted(TYPES)),
        "function": "method_declaration constructor_declaration compact_constructor_declaration "
        "annotation_type_element_declaration",
        "field": "field_declaration constant_declaration enum_constant",
        "import": "import_declaration package_declaration",
        "statement": "local_variable_declaration explicit_constructor_invocation switch_expression "
        "expression_statement if_statement while_statement for_statement enhanced_for_statement "
        "do_statement try_statement try_with_resources_statement return_statement throw_statement "
        "break_statement continue_statement yield_statement assert_statement synchronized_statement "
        "labeled_statement",
        "clause": "catch_clause finally_clause switch_block_statement_group switch_rule static_initializer",
        "else": '"else"',  # the grammar has no node for the clause that this word begins
    },
    structure=java_structure,
    closing=METHOD_AND_CLASS_CLOSING,
    harmless_program="class Probe {\n    int size;\n}\n",
    has_file_per_type=True,
)


def _is_compilation_unit(root: Node) -> bool:
    """A package, imports and types, in that order: not bare statements or methods."""
    order = [_FILE_ORDER.get(child.type, -1) for child in code_children(root)]
    if root.has_error or not order or -1 in order or order != sorted(order) or order.count(0) > 1:
        return False
    # The grammar allows `import Clock;`, which Sorald writes and javac rejects.
    imports = (child for child in root.children if child.type == "import_declaration")
    if any([part.type for part in code_children(one)] == ["identifier"] for one in imports):
        return False
    # The grammar reads a stray `else x = 1;` as a variable whose type is `else`.
    names = JAVA.captures(root, "[(identifier) (type_identifier)] @name").get("name", [])
    return all(name.text not in _RESERVED or _is_default_label(name) for name in names)


def _is_default_label(name: Node) -> bool:
    """The grammar takes the `default` of `case null, default` for a name."""
    return name.text == b"default" and name.parent is not None and name.parent.type == "switch_label"
