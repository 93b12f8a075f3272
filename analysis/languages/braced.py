"""What the languages share whose blocks are in braces, and whose grammars fall short of their compilers."""

import re
from dataclasses import dataclass

from tree_sitter import Node

from lintlake.analysis.languages.language import Language
from lintlake.analysis.syntax import declared_name

MISSING_OPERAND = r"(?:=|&&|\|\||(?<!\+)\+|(?<!-)-)\s*[;)}]"
_OPENING = {")": "(", "]": "[", "}": "{"}


@dataclass(frozen=True, eq=False)
class Braced(Language):
    """A grammar knows no macro and no syntax newer than itself, so its error alone proves nothing.

    Code is broken only if it also has a fault that no compiler would pass. Otherwise that is unknown.
    """

    # Patterns for code whose comments are blank and whose literals are `0`.
    fault: str | None = None  # besides brackets that do not pair, and a quote left open
    disguise: str | None = None  # shows that the compiler may see other tokens than we do
    directive: str = r"\A#!(?!\[).*"  # lines that hold no tokens of the language
    only_in_functions: tuple[str, ...] = ()  # nodes that the grammar also allows at the top level

    def valid_tree(self, code: str) -> Node | None:
        root = self.parse(code)
        is_valid = not root.has_error and not any(n.type in self.only_in_functions for n in root.children)
        return root if is_valid else None

    def is_worth_parsing(self, code: str) -> bool:
        # A model that loops until it is cut off writes what is slowest for tree-sitter to recover from.
        return self._open_braces(code) == 0 or self._is_disguised(self.lexicon.with_plain_literals(code))

    def is_broken(self, code: str) -> bool:
        bare = self.lexicon.with_plain_literals(code)
        if self._is_disguised(bare):
            return False
        bare = re.sub(self.directive, "", bare, flags=re.MULTILINE)
        has_fault = self.fault is not None and re.search(self.fault, bare) is not None
        return has_fault or '"' in bare or "`" in bare or not _brackets_pair(bare)

    def name_node(self, declaration: Node) -> Node | None:
        return declared_name(declaration)

    def is_fragment(self, code: str) -> bool:
        return self.first_line(code)[:1].isspace() or self._open_braces(code) < 0

    def restarts(self, prompt: str, code: str) -> bool:
        # A prompt may end in a comment, and an answer may space the signature otherwise.
        given, written = map(self.lexicon.without_comments, (prompt, code))
        if not given.strip():
            return False
        is_named = not set(self.defined_names(given)[-1:]).isdisjoint(self.defined_names(written))
        return is_named or (not given.rstrip().endswith("\n{") and super().restarts(given, written))

    def _open_braces(self, code: str) -> int:
        bare = self.lexicon.with_plain_literals(code)
        return bare.count("{") - bare.count("}")

    def _is_disguised(self, bare: str) -> bool:
        return self.disguise is not None and re.search(self.disguise, bare, re.MULTILINE) is not None


def _brackets_pair(bare: str) -> bool:
    opened = []
    for bracket in re.findall(r"[][(){}]", bare):
        if bracket not in _OPENING:
            opened.append(bracket)
        elif not opened or opened.pop() != _OPENING[bracket]:
            return False
    return not opened
