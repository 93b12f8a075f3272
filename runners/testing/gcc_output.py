"""Reads what GCC and its linker say, and tells the code's faults from this machine's."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

from lintlake.analysis.lexing import C_LIKE

_ERROR = re.compile(r"^.*(?:\berror: |undefined reference|multiple definition).*", re.MULTILINE)
_NO_HEADER = re.compile(r"fatal error: '?([^\s:']+)(?:: No such file|' file not found)")
_NO_LIBRARY = re.compile(r"cannot find -l([^\s:]+)")
_UNDEFINED = re.compile(r"undefined reference to [`'](?:\w+ for )?(?:\w+::)*~?(\w+)")
_GAVE_UP = re.compile(
    r"^(?:cc1\w*: out of memory|virtual memory exhausted)|internal compiler error|terminated program"
    r"|terminated with signal|No space left on device",
    re.MULTILINE,
)


def first_error(output: str) -> str:
    found = _ERROR.search(output)
    return re.sub(r"/tmp/cc\w+\.o", "program", found[0] if found else output.strip())[:500]


def our_trouble(output: str, code: str, own_names: Collection[str]) -> str | None:
    """Why a failed build says nothing about the code."""
    if gave_up := _GAVE_UP.search(output):
        return f"the compiler gave up ({gave_up[0]})"
    header = _NO_HEADER.search(output)
    if header and PurePosixPath(header[1]).stem not in own_names:
        return f"the compiler lacks the header {header[1]}"
    if library := _NO_LIBRARY.search(output):
        return f"the linker lacks the library {library[1]}"
    undefined, bare = _UNDEFINED.findall(output), C_LIKE.without_comments_or_literals(code)
    if "main" in undefined:
        return "there is no main to run"
    if undefined and not any(_is_own(name, bare, output) for name in undefined):
        return f"no library that is linked has {undefined[0]}; add it to the flags under [test]"
    return None


def _is_own(name: str, code: str, output: str) -> bool:
    """Whether the code declares it, or nothing does. Otherwise a library's header does."""
    declared = rf"\b(?!return\b|else\b)\w+>*[\s*&]+{name}\b|\b(?:class|struct)\s+{name}\b|~{name}\b"
    return bool(
        re.search(declared, code) or re.search(rf"implicit declaration of function .{name}\b", output)
    )
