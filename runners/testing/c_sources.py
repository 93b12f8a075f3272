"""Puts a C or C++ solution and its tests together, as the files that the compiler is given."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from lintlake.analysis.lexing import C_LIKE

INLINE = "task_test"
_HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")
_OWN_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)".*', re.MULTILINE)
_STARTS_TESTS = re.compile(r"\bmain\s*\(|^\s*TEST(_[FP])?\s*\(|\bTEST_CASE\s*\(", re.MULTILINE)
_LIVE_ASSERT = "#undef NDEBUG\n#undef assert\n#include <assert.h>\n"
# The tests may end the process themselves. Any other exit is early.
_OWN_EXIT = """#include <stdlib.h>
#ifdef __cplusplus
extern "C"
#endif
int lintlake_tests_end(int);
#define exit(status) exit(lintlake_tests_end(status))
"""
# HumanEval-X's standard and HumanEvalPack's headers, but for boost/any.hpp, which its prompts include.
HUMANEVAL_TASK = re.compile(r"CPP/\d+")
HUMANEVAL_FLAGS = ["-std=c++11"]
HUMANEVAL_HEADERS = [
    *("stdlib.h", "algorithm", "cmath", "math.h", "numeric", "stdio.h", "vector", "set", "map", "queue"),
    *("stack", "list", "deque", "string", "climits", "cstring", "iostream", "sstream", "fstream"),
]


class Code(NamedTuple):
    files: dict[str, str]
    context: str  # from the prompt

    @property
    def sources(self) -> dict[str, str]:
        return {name: code for name, code in self.files.items() if not is_header(name)} or self.files

    def units(self) -> list[str]:
        """As a program of its own."""
        return [self.context + _from_line(1, name) + code + "\n" for name, code in self.sources.items()]


def is_header(name: str) -> bool:
    return name.lower().endswith(_HEADER_SUFFIXES)


def starts_tests(code: str) -> bool:
    return bool(_STARTS_TESTS.search(C_LIKE.without_comments_or_literals(code)))


def arrangements(code: Code, name: str, test: str, tests: Mapping[str, str]) -> Iterator[list[str]]:
    """The translation units of a test's program: first with the solution and the test in one, then apart.

    A test may use the solution's names directly, include its file, or declare what it needs.
    """
    helpers = [
        _from_line(1, other) + text
        for other, text in tests.items()
        if not (is_header(other) or starts_tests(text) or other in code.files or f'"{other}"' in test)
    ]
    stems = {"solution", *(PurePosixPath(source).stem for source in code.sources)}
    headers = {PurePosixPath(file).name for file in (*code.files, *tests) if file not in code.sources}

    def is_solution(included: str) -> bool:
        path = PurePosixPath(included)
        return path.stem in stems and not (is_header(included) and path.name in headers)

    rest = _OWN_INCLUDE.sub(lambda found: "" if is_solution(found[1]) else found[0], test)
    solution = [f"#define main lintlake_solution_main\n{unit}\n#undef main\n" for unit in code.units()]
    yield ["".join(solution) + _test_unit(name, rest), *helpers]
    if name != INLINE or len(solution) > 1:
        yield [*solution, _test_unit(name, rest), *helpers]


def _test_unit(name: str, test: str) -> str:
    """Nothing that the solution or its headers define may silence `assert`."""
    lines = [
        f"{line}\n{_LIVE_ASSERT}{_from_line(number + 1, name)}" if _OWN_INCLUDE.match(line) else f"{line}\n"
        for number, line in enumerate(test.split("\n"), 1)
    ]
    exits = re.search(r"\bexit\s*\(", C_LIKE.without_comments_or_literals(test))
    return _LIVE_ASSERT + (_OWN_EXIT if exits else "") + _from_line(1, name) + "".join(lines)


def _from_line(number: int, name: str) -> str:
    """So that errors name the place in the file as it was written."""
    plain = re.sub(r'["\\\n]', "_", name)
    return f'#line {number} "{plain}"\n'
