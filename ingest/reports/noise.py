"""The lines of a build's log that name a source file and say nothing against it."""

import re

from lintlake.analysis.languages.registry import LANGUAGES
from lintlake.ingest.reports import ci

PATH = re.compile(r"(?<![^\s'\"`()\[\]<>,;:=|*])[^\s'\"`()\[\]<>,;:=|*]+\.[A-Za-z+]{1,6}(?![\w/\\]|\.\w)")

_KNOWN_LINES = (
    r"warning: (?:Invalid|Unexpected|Missing|Unused) .*noqa",  # Ruff
    r"\[[\d-]+\]\[[\d:]+\]\[ruff[\w:]*\]\[DEBUG\] ",  # Ruff's --verbose
    r"AST for \S|Checked \d+ files",  # Pylint's --verbose
    r"(?:ERROR: )?\S+ Imports are incorrectly sorted",  # isort
    r"(?i:no (?:issues|problems|violations|errors|findings)(?: were)?(?: found)? (?:in|for) )\S+$",
    r"\S+:\d+: \w+Warning: ",  # Python
    r"at \S+\(\S+\)$|[\w.$]+(?:Error|Exception) at \S+:\d+$",  # a frame of a Java trace, and Gradle's tests
    r"\S+\.py:\d+: (?:in \S+|\w+(?:Error|Exception))$",  # a frame of pytest's
    r".*(?:uses? unchecked or unsafe operations|a deprecated API|Recompile with -Xlint)",  # javac
    r"\S+ [.sxXFE]+ *(?:\[ *\d+%\])?$|(?:[A-Z]+ )?[^\s:]+\.py::\w",  # pytest
    r"\S+(?: +\d+){2,4} +\d+%",  # coverage.py
    r"[MADR?]{1,2} +\S+$|\S+ +\| +\d+ [+-]+$|(?:create|delete) mode \d+ ",  # git
    r'\[command\]|##\[(?:command|debug)\]|The command ".*" exited with |\S+: exit \d+ \(',  # a command's echo
)
_KNOWN_LINE = re.compile("|".join(_KNOWN_LINES))

_COUNTER = re.compile(r"\d++ ?(?:/|of) ?\d++|\d++(?:\.\d++)? ?(?:%|m?s\b|sec\w*)|^\[?\d++[.)\]] ")
_PROGRESS_WORD = re.compile(
    r"(?:check|lint|process|analy[sz]|scan|run|compil|pars|read|load|copy|add|inflat|extract|fix|start|finish"
    r"|complet|pass|sav|writ|test|evaluat|review|inspect|(?:re)?format|modifi|creat|generat|work|install)"
    r"(?:[nt]?(?:ing|ed|en)|e?s?|is)"
    r"|(?:file|path|source|code|module|result|report|output|task|id|solution|sample)s?"
    r"|a|the|on|in|of|for|to|with|using|is|now|new|would|successfully|done|ok|clean|group|info|debug"
    rf"|static|{ci.ANALYSER}|{'|'.join(map(re.escape, LANGUAGES))}"
)


def is_known(text: str) -> bool:
    return bool(_KNOWN_LINE.match(text))


def is_progress(text: str) -> bool:
    """As a loop prints it: `[2/30] Checking t2/a.py ...`. Any other word or number may be a finding."""
    words = re.findall(r"\w+", _COUNTER.sub(" ", PATH.sub(" ", text)).lower())
    is_heading = not words and text.endswith(":")  # as in Ruff's grouped layout, or a finding that was cut
    return not is_heading and all(map(_PROGRESS_WORD.fullmatch, words))
