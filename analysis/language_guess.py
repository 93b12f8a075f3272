"""The language of code that came with no file name."""

import re

from lintlake.analysis.validity import parses

# The first sign that is found decides, so the languages that look like Java come before it.
_SIGNS = [
    (language, re.compile(rf"\n[ \t]*+(?:{sign})", re.MULTILINE))  # far quicker to find than ^
    for language, sign in (
        ("cpp", r"#include ?[<\"]|using namespace \w+;|public:\s*$"),
        ("csharp", r"using System[\w.]*;"),
        ("php", r"<\?php"),
        ("go", r"func (?:\([^()\n]*\) )?\w+\(|package \w+\r?\n"),
        ("rust", r"(?:pub )?fn \w+[(<]"),
        ("javascript", r"(?:export |async )*function\*? ?\w*\(|(?:const|let) \w+ = |console\.log\("),
        (
            "python",
            r"(?:async )?def \w+ ?[(\[]|class \w+(?:\(.*\))?:|from [\w.]+ import [\w*(]"
            r"|import [\w.]+(?: as \w+|(?:, [\w.]+)*)[ \t\r]*$",
        ),
        (
            "java",
            r"(?:import|package) [\w. *]+;|(?:[a-z]+ ){0,4}(?:class|interface|enum) \w+[^\n{]*\s*\{"
            r"|(?:public|private|protected|static) .*[({;]",
        ),
        ("java", r"(?![#>]).*(?:\) ?\{|[=(].*+(?<=;)|return\b.*;)[ \t\r]*$"),
        ("python", r"print\(|(?:for|while|if|with) .*:[ \t\r]*$|return\b|[a-z_]\w* = \S"),
    )
]
_LONGEST_LINE = 400


def guess_language(code: str) -> str | None:
    """A language for text that looks like code; None for prose and for a program's output."""
    start = "\n" + "\n".join([line[:_LONGEST_LINE] for line in code[:20_000].split("\n")])
    signs = (language for language, sign in _SIGNS if sign.search(start))
    first = next(signs, None)
    if first in (None, "java"):
        return first
    # A comment or a string may quote another language.
    if "{" in start and parses(code, "java"):
        return "java"
    return "python" if first != "python" and "python" in signs and parses(code, "python") else first
