"""Gives a Java solution what its prompt has and it lacks: imports, helpers, and the class around a method.

The solution's lines stay where they were, so that the compiler's errors name them rightly.
"""

import re
from collections.abc import Iterator, Mapping

from tree_sitter import Node

from lintlake.analysis.extraction.continuations import is_code_prompt
from lintlake.analysis.java_names import declared_types, java_package, top_level_types
from lintlake.analysis.languages.java import JAVA
from lintlake.analysis.lexing import open_braces, with_line_feeds
from lintlake.analysis.syntax import code_children, name_of, source_bytes, text_of
from lintlake.runners.testing.java_sources import bare, classes, imports_of, in_package, members, with_imports
from lintlake.runners.wrapping import wrap


def in_context(files: Mapping[str, str], prompt: str) -> dict[str, str]:
    prompt = with_line_feeds(prompt)
    is_whole = any(prompt.strip() in with_line_feeds(code) for code in files.values())
    if is_whole or not is_code_prompt(prompt, JAVA.name):
        return dict(files)
    stem = JAVA.without_comments(prompt)
    given = [node for _, node in classes([stem + "\n}" * open_braces(stem)])]
    # The class that the prompt leaves open is the one to write.
    asked = given[-1] if given and open_braces(stem) > 0 else None
    sources = {
        name: _in_a_class(code, stem, asked) if len(files) == 1 else code for name, code in files.items()
    }
    declared = {name for code in sources.values() for _, name in declared_types(code)}
    package = java_package(next(iter(sources.values())))
    for node in given:
        if name_of(node) in declared:
            sources = {name: _with_members(code, node, len(stem.encode())) for name, code in sources.items()}
        elif node is not asked:
            sources[f"prompt/{name_of(node)}.java"] = in_package(text_of(node), package)
    return {name: with_imports(code, _imports_for(code, prompt, declared)) for name, code in sources.items()}


def _in_a_class(code: str, stem: str, asked: Node | None) -> str:
    """For methods without their class, or a body without its method."""
    if asked is None or JAVA.parses(code):
        return code
    head = _one_line(text_of(asked).partition("{")[0])
    if wrapped := wrap(code):
        preamble, body = wrapped.lines[: wrapped.preamble], wrapped.lines[wrapped.preamble :]
        return f"{''.join(preamble)}{head}{{ {''.join(body)}\n}}\n"
    joined = f"{_one_line(stem)} {code}"
    joined += "\n}" * open_braces(joined)
    return joined if not top_level_types(code) and JAVA.parses(joined) else code


def _with_members(code: str, given: Node, prompt_bytes: int) -> str:
    for _, node in classes([code]):
        if name_of(node) == name_of(given):
            added = _one_line(" ".join(_lacking(node, given, prompt_bytes)))
            data, end = source_bytes(code), node.end_byte - 1
            return (data[:end] + added.encode() + data[end:]).decode()
    return code


def _lacking(own: Node, given: Node, prompt_bytes: int) -> Iterator[str]:
    """The finished members of the prompt's class that the answer's does not have."""
    taken = {name for member in members(own) for name in _declared(member)}
    lacking = [
        member
        for member in members(given)
        if member.end_byte <= prompt_bytes and _declared(member) and not _declared(member) & taken
    ]
    users = [own, *(member for member in lacking if member.type != "field_declaration")]
    used = set(re.findall(r"[\w$]+", bare(" ".join(map(text_of, users)))))
    for member in lacking:
        # A final field that the answer has done without would be left uninitialised.
        if member.type != "field_declaration" or _declared(member) & used:
            yield text_of(member)


def _declared(member: Node) -> set[str]:
    if member.type == "field_declaration":
        return set(map(name_of, member.children_by_field_name("declarator")))
    if member.type == "method_declaration":  # an overload is another method
        return {f"{name_of(member)}/{len(code_children(member.child_by_field_name('parameters')))}"}
    return set() if member.type == "constructor_declaration" else {name_of(member)} - {""}


def _imports_for(code: str, prompt: str, declared: set[str]) -> list[str]:
    """Not those that would clash with a class that the answer declares or imports."""
    taken = declared | {name.rpartition(".")[2] for name in imports_of(code)}
    return [name for name in imports_of(prompt) if name.endswith("*") or name.rpartition(".")[2] not in taken]


def _one_line(code: str) -> str:
    return code if '"""' in code else code.replace("\n", " ")
