"""A file's functions, so that those which a patch touched can be told from the rest."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from lintlake.analysis.alignment.suppressions import count_suppressions
from lintlake.analysis.languages.language import Language
from lintlake.analysis.languages.registry import descriptor
from lintlake.analysis.syntax import text_of

_TEST = re.compile(r"@(?:\w+\.)*(?:Parameterized|Repeated)?Test\b|#\[test\]")
_SKIP = re.compile(
    r"\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail)\(|@(?:unittest\.)?(?:skip\w*|expectedFailure)\b"
    r"|\.skipTest\(|\bSkipTest\b|@(?:Disabled\w*|Ignore)\b|\b(?:it|test|describe)\.skip\b|\bx(?:it|describe)\("
    r"|\bt\.Skip\w*\(|#\[ignore\b"
)


class Function(NamedTuple):
    """Overloads are one function, and a nested one is part of the function around it.

    The row without a name stands for the whole file. It has a digest only if the functions are known.
    """

    name: str | None
    digest: str | None
    cyclomatic: int | None = None
    cognitive: int | None = None
    is_test: bool = False
    n_suppressions: int | None = None
    n_skips: int | None = None


def functions_in(code: str, language_name: str | None) -> Iterator[Function]:
    language = descriptor(language_name)
    root = language.valid_tree(code) if language.outline and language.structure else None
    yield Function(
        None,
        _digest(code) if root else None,
        n_suppressions=count_suppressions(code, language.lexicon),
        n_skips=len(_SKIP.findall(language.lexicon.without_comments_or_literals(code))),
    )
    if root is None or language.structure is None:
        return
    measured = language.structure(root).functions
    for name, nodes in _by_name(root, language).items():
        own = [one for one in measured if any(n.start_byte <= one.start_byte < n.end_byte for n in nodes)]
        text = "\n".join(line.rstrip() for node in nodes for line in language.code_lines(text_of(node)))
        yield Function(
            name,
            _digest(text),
            sum(one.cyclomatic for one in own),
            sum(one.cognitive for one in own),
            name.rpartition(".")[2].lower().startswith("test") or _TEST.search(text) is not None,
        )


def _by_name(root: Node, language: Language) -> dict[str, list[Node]]:
    listed = {node_type: kind for kind, nodes in language.outline.items() for node_type in nodes.split()}
    found = defaultdict(list)
    pending = [(root, "")]
    while pending:
        node, prefix = pending.pop()
        kind = language.outline_kind(node, listed[node.type]) if node.type in listed else None
        name = text_of(language.name_node(node)) if kind in ("function", "type") else ""
        if kind == "function":
            is_wrapped = node.parent is not None and node.parent.type in language.wrappers
            found[prefix + name].append(node.parent if is_wrapped and node.parent else node)
        else:
            inner = f"{prefix}{name}." if kind == "type" else prefix
            pending += [(child, inner) for child in reversed(node.named_children)]
    return found


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]
