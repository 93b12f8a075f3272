"""What lintlake asks of a language. The defaults serve one of which it knows only the name."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tree_sitter import Node

from lintlake.analysis import syntax
from lintlake.analysis.complexity.structure import Structure
from lintlake.analysis.lexing import Lexicon, open_braces, with_line_feeds

METHOD_AND_CLASS_CLOSING = "\n    }\n}\n"
_DRIVER_NAME = re.compile(r"[mM]ain$|demo|example|run_tests|test|Test|check$")
_IMPORT = re.compile(r"(?:import|from|package|using|use) |#include")
_CONSTANT = re.compile(r"^(?:#define |(?:[a-z][\w:<>]* )+)([A-Z][A-Z_\d]+)\b", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    extensions: tuple[str, ...]  # the first is the one that lintlake gives to its files
    fence_names: tuple[str, ...] = ()  # besides its name and extensions
    # Patterns for a line, after its indentation, that shows the language. Weak signs are tried last.
    sign: str | None = None
    weak_sign: str | None = None
    definition: str | None = None  # a pattern for a line that begins one, whose last group is its name
    lexicon: Lexicon = field(default_factory=Lexicon)
    grammar: syntax.Grammar | None = None
    # The grammar's nodes that are a `type`, `function`, `field`, `import`, `statement` or `clause`.
    outline: Mapping[str, str] = field(default_factory=dict)
    wrappers: tuple[str, ...] = ()  # nodes around a declaration that are part of it
    structure: Callable[[Node], Structure] | None = None  # counts a tree's branches and classes
    closing: str = "\n}\n"  # what ends a program that stops within its function
    harmless_program: str = ""  # an analyser that fails on this is itself at fault
    has_file_per_type: bool = False
    is_for_commands: bool = False

    def file_name(self, program: str) -> str:
        return f"solution.{self.extensions[0]}"

    def without_comments(self, code: str) -> str:
        """With no grammar the lexicon is a guess, which may align code but must not change a count."""
        return self.lexicon.without_comments(code) if self.grammar else with_line_feeds(code)

    def has_code(self, code: str) -> bool:
        return code[:1].isalpha() or bool(self.lexicon.without_comments(code).strip())

    def code_lines(self, code: str) -> list[str]:
        return [line for line in self.without_comments(code).split("\n") if line.strip()]

    def grammar_for(self, code: str) -> syntax.Grammar:
        assert self.grammar, f"{self.name} has no grammar"
        return self.grammar

    def parse(self, code: str) -> Node:
        """Broken code has a tree too, with error nodes."""
        return syntax.parse(code, self.grammar_for(code))

    def captures(self, node: Node, query: str) -> dict[str, list[Node]]:
        assert self.grammar, f"{self.name} has no grammar"
        return syntax.captures(node, self.grammar, query)

    def is_worth_parsing(self, code: str) -> bool:
        return self.grammar is not None

    def valid_tree(self, code: str) -> Node | None:
        """The tree of code that the language's own tools would read."""
        root = self.parse(code)
        return None if root.has_error else root

    def parses(self, code: str) -> bool | None:
        """None is unknown."""
        if not self.grammar:
            return None
        if self.valid_tree(code) is not None:
            return True
        return False if self.is_broken(code) else None

    def is_broken(self, code: str) -> bool:
        """Whether code that has no valid tree is surely at fault, and not the grammar."""
        return True

    def outline_kind(self, node: Node, listed: str) -> str | None:
        """What a node of the outline is, where its type does not settle that. None leaves it out."""
        return listed

    def name_node(self, declaration: Node) -> Node | None:
        return (declaration.child_by_field_name("declarator") or declaration).child_by_field_name("name")

    def is_respelt(self, before: str, after: str) -> bool:
        """Whether two texts are one program with the same comments, though their tokens differ."""
        return False

    # Choosing among the code blocks of a response.

    def is_plausible(self, text: str, has_sign: bool) -> bool:
        """Whether text that shows an earlier language's sign is worth parsing as this one."""
        return has_sign

    def defined_names(self, code: str) -> list[str]:
        """Its top-level functions and classes."""
        if self.definition is None:
            return []
        found = re.finditer(f"^(?:{self.definition})", code, re.MULTILINE)
        return [one[one.lastindex or 0] for one in found]

    def bound_names(self, code: str) -> set[str]:
        """Its top-level variables and imports. Without a parser, only constants can be told from locals."""
        return set(_CONSTANT.findall(code))

    def needed_names(self, code: str) -> set[str]:
        """The names that it uses and does not define. Without a parser, that is all its other words."""
        words = re.findall(r"\w+", self.lexicon.without_comments_or_literals(code))
        return set(words) - {*self.defined_names(code), *self.bound_names(code)}

    def is_self_contained(self, code: str) -> bool:
        """Whether code is known to define all that it uses."""
        return False

    def is_driver(self, code: str) -> bool:
        """Whether code may be there only to call or test a solution."""
        return all(_DRIVER_NAME.match(name) for name in self.defined_names(code))

    def is_only_imports(self, code: str) -> bool:
        return all(map(_IMPORT.match, self.code_lines(code))) and not self.defined_names(code)

    def is_whole(self, program: str) -> bool:
        """Whether a program shows by itself that it was not cut off."""
        return False

    # Joining a fragment to its prompt.

    def starts_program(self, prompt: str) -> bool | None:
        """None leaves it to a guess."""
        return None

    def first_line(self, code: str) -> str:
        return next(iter(self.code_lines(code)), "")

    def is_fragment(self, code: str) -> bool:
        """Whether code begins in the middle of something that it does not open."""
        return self.first_line(code)[:1].isspace() or open_braces(code) < 0

    def restarts(self, prompt: str, code: str) -> bool:
        """Whether code declares afresh what the prompt began."""
        return prompt.strip().rpartition("\n")[2].strip() in code

    def as_file(self, program: str) -> str:
        """With what a benchmark's harness puts first, and no file can do without."""
        return program

    def joined(self, prompt: str, completion: str) -> str:
        return prompt + completion

    def with_fitting_imports(self, program: str) -> str:
        """For a file whose author could not choose its imports, where they must fit its code exactly."""
        return program

    def closing_for(self, prompt: str, completion: str) -> str:
        return self.closing
