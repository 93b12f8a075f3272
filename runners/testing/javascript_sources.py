"""Puts a JavaScript solution and a test together, as the script that Node runs."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from lintlake.runners.testing.brace_context import bare_code, statements

_LANGUAGE = "javascript"
_MODULE_SYNTAX = re.compile(r"^[ \t]*(?:export\s|import\b(?!\s*\())", re.MULTILINE)
_IMPORT = re.compile(r"""\b(?:require\s*\(|import\s*\(?|from)\s*["']([^"']+)["']""")
_ASSERTS = re.compile(r"assert[\w.]*\)?\s*\(")  # tsc writes `(0, assert_1.default)(`
_CHECKS = re.compile(r"assert|\b(?:throw|exit|exitCode|expect)\b")
_NO_ARGUMENTS = re.compile(r"[^(]*(?:\bfunction\b[^(]*\(\s*\)|\(\s*\)\s*=>)")
_CALL = re.compile(r"^[\w$]+\(\)(?=[.;\s]|\Z)(?!\s*\{)")
_CALLED_AT_ONCE = re.compile(r"(?s)^;?(\(async\b.*\)\(\))(?=[;\s]*\Z)")


class Script(NamedTuple):
    text: str
    tests_from: int  # the line
    suffix: str


def suffix_for(code: str) -> str:
    return ".mjs" if _MODULE_SYNTAX.search(bare_code(code, _LANGUAGE)) else ".cjs"


def stem_of(path: str) -> str:
    """An import may give a file's extension, another one, or none."""
    return re.sub(r"\.[cm]?[jt]sx?$", "", PurePosixPath(path).name)


def imported_stems(code: str) -> set[str]:
    """Of the files that it imports."""
    return {stem_of(path) for path in _IMPORT.findall(code) if path.startswith(".")}


def entries(tests: Mapping[str, str]) -> list[str]:
    """The files to run. One that another imports is a helper."""
    imported = {stem for code in tests.values() for stem in imported_stems(code)}
    return [name for name in tests if stem_of(name) not in imported]


def may_check(test: str, solution_stems: set[str]) -> bool:
    """A script that has no way to fail would pass any solution."""
    imported = {stem_of(path) for path in _IMPORT.findall(test)}
    return bool(_CHECKS.search(bare_code(test, _LANGUAGE)) or imported - solution_stems)


def script(solution: str, test: str, entry_point: str | None) -> Script:
    """The tests have a scope of their own, so that an answer's `test` or `assert` cannot replace theirs."""
    solution, test = (re.sub(r"\A\ufeff?(#!.*)?", "", code) for code in (solution, test))
    bare, is_module = bare_code(test, _LANGUAGE), suffix_for(test) == ".mjs"
    suffix = ".mjs" if is_module else suffix_for(solution)
    # Assertions that come by `import`, or from the solution's own `require`, pass the harness by.
    is_counted = "console.assert" in bare or (
        not is_module and bool(re.search(r"require\(.(node:)?assert", test))
    )
    must_assert = is_counted and bool(_ASSERTS.search(bare))
    body = (
        f"{_awaiting(test)}\n;{_missing_calls(test, entry_point)}lintlake.finish({str(must_assert).lower()});"
    )
    is_strict = re.match(r"""\s*["']use strict["']""", test)
    opening = f"{solution}\n;lintlake.begin({'' if is_module else 'require, module'});"
    if not is_module:
        opening, body = opening + "(() => {" + ('"use strict";' if is_strict else ""), body + "})();"
    return Script(f"{opening}\n{body}\n", opening.count("\n") + 2, suffix)


def _awaiting(test: str) -> str:
    """Shows the harness the promises that the test's own top-level calls return."""
    if not re.search(r"\b(async|Promise)\b", test):
        return test
    texts = (_CALL.sub(r"lintlake.wait(\g<0>)", one.text) for one in statements(test, _LANGUAGE))
    return "\n".join(_CALLED_AT_ONCE.sub(r";lintlake.wait(\1)", text) for text in texts)


def _missing_calls(test: str, entry_point: str | None) -> str:
    """Some benchmarks define a test, and forget to call it."""
    words, calls = re.findall(r"[\w$]+", bare_code(test, _LANGUAGE)), []
    for statement in statements(test, _LANGUAGE):
        name = statement.name
        if name and words.count(name) == 1 and _CHECKS.search(statement.bare):
            if _NO_ARGUMENTS.match(statement.bare):
                calls.append(f"lintlake.wait({name}());")
            elif name == "check" and entry_point:
                calls.append(f"lintlake.wait(check({entry_point}));")
    return "".join(calls)
