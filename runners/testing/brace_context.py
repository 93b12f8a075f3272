"""What a solution in a language with braces takes from its prompt, and how its tests follow on."""

import re
from typing import NamedTuple

from lintlake.analysis.extraction.continuations import is_code_prompt
from lintlake.analysis.languages.registry import descriptor
from lintlake.analysis.lexing import with_line_feeds
from lintlake.runners.testing.suites import Suite

_KEYWORD = r"(?:function|class|struct|enum|union|interface|type|const|let|var|fn|func)"
# JavaScript and Go need no semicolon, so these words begin a statement whatever came before them.
_BEGINS = re.compile(r"#|(?:export|import|async|function|const|let|var|func|type|package)\b")
_NAMES = (
    re.compile(r"#\s*define\s+(\w+)"),
    re.compile(r"(?s)typedef\b.*?(\w+)\s*;\s*\Z"),
    re.compile(rf"(?:\w+\s+)*?{_KEYWORD}[\s*]+([\w$]+)\s*(?:[=({{:<]|extends\b)"),
    re.compile(r"(?:template\s*<[^>]*>)?[^=({#]*?[\w>*&\]][\s*&]+([\w$]+)\s*[(=\[]"),
)


class Statement(NamedTuple):
    """One at the top level."""

    text: str
    bare: str  # without comments or literals
    is_open: bool

    @property
    def name(self) -> str | None:
        """What it defines."""
        return next((found[1] for name in _NAMES if (found := name.match(self.bare.strip()))), None)


def bare_code(code: str, language: str) -> str:
    return descriptor(language).lexicon.without_comments_or_literals(code)


def statements(code: str, language: str) -> list[Statement]:
    """Found line by line and without a parser, since a prompt stops in the middle of a function."""
    lines = descriptor(language).lexicon.without_comments(code).split("\n")
    found: list[Statement] = []
    depth = 0
    for line, bare in zip(lines, bare_code(code, language).split("\n"), strict=True):
        before = found[-1].bare.strip() if found else ";"
        has_ended = before.endswith((";", "}")) or (before.startswith("#") and not before.endswith("\\"))
        begins = depth <= 0 and bare.strip() and (has_ended or _BEGINS.match(bare) or _is_call(before, bare))
        depth += sum(map(bare.count, "({[")) - sum(map(bare.count, ")}]"))
        if begins:
            found.append(Statement(line, bare, depth > 0))
        elif found:
            found[-1] = Statement(f"{found[-1].text}\n{line}", f"{found[-1].bare}\n{bare}", depth > 0)
    return found


def _is_call(before: str, line: str) -> bool:
    return before.endswith(")") and bool(re.match(r"[\w$.]+\(", line))


def context(prompt: str, code: str, language: str) -> str:
    """The prompt's imports and helpers, but for those that the code has itself."""
    if with_line_feeds(prompt).strip() in with_line_feeds(code) or not is_code_prompt(prompt, language):
        return ""
    own = statements(code, language)
    names = {statement.name for statement in own} - {None}
    # A header may be included twice, and a helper of the prompt's needs it earlier than the code has it.
    texts = {"".join(one.text.split()) for one in own if not one.text.startswith(("#", "using "))}
    return "".join(
        f"{one.text.rstrip()}\n"
        for one in statements(prompt, language)
        if not one.is_open and one.name not in names and "".join(one.text.split()) not in texts
    )


def whole(code: str, prompt: str, suite: Suite | None, language: str) -> str:
    """With the head that it leaves to its prompt, and the end that it leaves to its tests."""
    if _open_braces(code, language) < 0 < _open_braces(prompt, language):
        joined = f"{prompt.rstrip()}\n{code}"
        code = joined if _open_braces(joined, language) == 0 else code
    return code + "\n}" * _open_braces(code, language) if suite and suite.closes_solution else code


def inline_test(suite: Suite) -> str:
    """For a solution that is `whole`."""
    test = suite.inline or ""
    return test.replace("}", "", 1) if suite.closes_solution else test


def _open_braces(code: str, language: str) -> int:
    bare = bare_code(code, language)
    return bare.count("{") - bare.count("}")
