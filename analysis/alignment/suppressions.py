"""The comments and annotations that silence a tool, and the lines that each covers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lintlake.analysis.alignment.code import SCOPES, Code, File, Statement
from lintlake.analysis.alignment.records import Finding
from lintlake.analysis.lexing import Lexicon

_NOQA = ("ruff", "flake8", "pycodestyle", "pyflakes")
_LIST = r"(?P<rules>[\w./@-]+(?:\s*[,|]\s*[\w./@-]+)*)"
_CODES = r"(?:\s*:\s*(?P<rules>[A-Z]+\d+(?:[,\s]+[A-Z]+\d+)*))?"
# A comment's pattern, the tools that heed it, and how far it reaches.
_COMMENTS = [
    (re.compile(pattern, re.IGNORECASE), tools, reach)
    for pattern, tools, reach in [
        (r"\bNOSONAR\b", ("sonarqube",), "line"),
        (r"\bNOPMD\b", ("pmd",), "line"),
        (r"\bCPD-OFF\b", ("cpd",), "until on"),
        (rf"\b(?:CHECKSTYLE[:. ]\s*OFF|CSOFF)\b(?:\s*:\s*{_LIST})?", ("checkstyle",), "until on"),
        (
            r"\b(?:SUPPRESS CHECKSTYLE|CHECKSTYLE[:. ]\s*(?:IGNORE|SUPPRESS|DISABLE))",
            ("checkstyle",),
            "nearby",
        ),
        (rf"\b(?:ruff|flake8)\s*:\s*noqa{_CODES}", _NOQA, "file"),
        (rf"#\s*noqa{_CODES}", _NOQA, "line or string"),
        (r"\bpylint\s*:\s*skip-file", ("pylint",), "file"),
        (rf"\bpylint\s*:\s*disable-next\s*=\s*{_LIST}", ("pylint",), "next line"),
        (rf"\bpylint\s*:\s*disable\s*=\s*{_LIST}", ("pylint",), "block"),
        (r"\bnosec\b", ("bandit",), "line"),
        (r"\btype\s*:\s*ignore", ("mypy", "pyright"), "line"),
        (r"\bnosemgrep\b", ("semgrep",), "nearby"),
        (rf"\beslint-disable-next-line(?:\s+{_LIST})?", ("eslint",), "next line"),
        (rf"\beslint-disable-line(?:\s+{_LIST})?", ("eslint",), "line"),
        (rf"\beslint-disable(?!-)(?:\s+{_LIST})?", ("eslint",), "until on"),
        (r"\bNOLINTNEXTLINE\b", (), "next line"),
        (r"\bNOLINT\b", (), "line"),
    ]
]
_ON = re.compile(r"\b(?:CHECKSTYLE[:. ]\s*ON|CSON|CPD-ON|eslint-enable|pylint\s*:\s*enable)\b", re.IGNORECASE)
_ANNOTATIONS = ("SuppressWarnings", "SuppressFBWarnings")
_PYLINT_CODE = re.compile(r"[a-z]\d{4}|[a-z]")


class _Suppression(NamedTuple):
    lines: range
    tools: tuple[str, ...]  # none for any
    rules: list[str]  # in lower case; none for all


class Suppressions:
    def __init__(self, code: Code, file: File) -> None:
        self._on_line: dict[int, list[_Suppression]] = defaultdict(list)
        self._wide: list[_Suppression] = []
        for found in (*_in_comments(code, file), *_in_annotations(code, file)):
            if len(found.lines) > 200:
                self._wide.append(found)
            else:
                for line in found.lines:
                    self._on_line[line].append(found)

    def count(self, finding: Finding, line: int, *, is_code_unchanged: bool) -> int:
        """How many cover this finding on this line."""
        return sum(
            line in found.lines
            and (not found.tools or any(finding.tool.startswith(tool) for tool in found.tools))
            and (not found.rules or any(_names(rule, finding, is_code_unchanged) for rule in found.rules))
            for found in (*self._on_line.get(line, ()), *self._wide)
        )


def count_suppressions(code: str, lexicon: Lexicon) -> int:
    """The comments and annotations in a file that silence any tool."""
    tokens = lexicon.tokenise(code)
    comments = (tokens.texts[at] for start, end in tokens.comments.items() for at in range(start, end))
    in_comments = sum(any(pattern.search(text) for pattern, _, _ in _COMMENTS) for text in comments)
    return in_comments + sum(text in _ANNOTATIONS for text in tokens.texts)


def _names(name: str, finding: Finding, is_code_unchanged: bool) -> bool:
    rule, tool = finding.rule.lower(), finding.tool
    if name in ("all", rule, tool) or re.split(r"[.:]", name)[-1].removesuffix("check") == rule:
        return True
    if tool in _NOQA:
        return rule.startswith(name) and rule[len(name) :].isdigit()
    if tool == "pylint":
        # A report gives a rule's code or its symbol. The other kind counts where no edit explains the fix.
        return is_code_unchanged and bool(_PYLINT_CODE.fullmatch(name)) != bool(_PYLINT_CODE.fullmatch(rule))
    return name == "unused" and (
        rule.startswith("unused") or rule in ("s1068", "s1144", "s1172", "s1481", "s1854")
    )


def _in_comments(code: Code, file: File) -> Iterator[_Suppression]:
    comments = [(one, token) for one in file.statements if one.kind == "comment" for token in one.tokens]
    ends = [file.line_of(token) for _, token in comments if _ON.search(code.texts[token])]
    last = len(file.lines)
    for comment, token in comments:
        for pattern, tools, reach in _COMMENTS:
            if found := pattern.search(code.texts[token]):
                line = file.line_of(token)
                until_on = next((end for end in ends if end > line), last)
                first, final = {
                    "line": (line, line),
                    "line or string": (_string_start(code, file, line), line),
                    "next line": (line + 1, line + 1),
                    "nearby": (line, line + 1),
                    "until on": (line, until_on),
                    "file": (1, last),
                }.get(reach) or _pylint_reach(code, file, comment, until_on)
                rules = re.findall(r"[\w./@-]+", (found.groupdict().get("rules") or "").lower())
                yield _Suppression(range(first, final + 1), tools, rules)


def _string_start(code: Code, file: File, line: int) -> int:
    """A comment cannot stand within a long string, so one after its end covers all of it."""
    first = file.tokens_on(line).start
    ends_string = code.texts[first].endswith(('"""', "'''"))
    return file.line_of(code.owners[first].start) if ends_string else line


def _pylint_reach(code: Code, file: File, comment: Statement, until_on: int) -> tuple[int, int]:
    """After code, that statement with its body. On a line of its own, the rest of the block."""
    line = file.line_of(comment.start)
    first = file.tokens_on(line).start
    if first < comment.start:
        holder = code.owners[first]
        return file.line_of(holder.start), max(line, file.line_of(holder.end - 1))
    holder = comment.parent or file.root
    is_in_header = holder.kind in SCOPES and (holder.kind == "file" or code.owners[first - 1] is holder)
    if holder.kind == "file" and any(one.kind != "comment" for one in code.owners[holder.start : first]):
        is_in_header = False
    start = line if not is_in_header else 1 if holder.kind == "file" else file.line_of(holder.start)
    return start, min(until_on, len(file.lines) if holder.kind == "file" else file.line_of(holder.end - 1))


def _in_annotations(code: Code, file: File) -> Iterator[_Suppression]:
    for token in range(file.root.start, file.root.end):
        if code.texts[token] in _ANNOTATIONS and (holder := code.owners[token]).kind != "import":
            rules = []
            for at in range(token + 1, holder.end):
                if code.texts[at] == ")":
                    break
                if code.texts[at].startswith('"'):
                    rules.append(code.texts[at].strip('"').lower())
            tools = ("spotbugs",) if code.texts[token] == "SuppressFBWarnings" else ()
            if rules or tools:
                lines = range(file.line_of(holder.start), file.line_of(holder.end - 1) + 1)
                yield _Suppression(lines, tools, rules)
