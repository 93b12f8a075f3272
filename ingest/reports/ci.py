"""What CI servers and shells add to a tool's output: prefixes, commands, exit statuses and annotations."""

import re

from lintlake.study.analysers.registry import DESCRIPTORS

# Colours, and the notes that Jenkins hides in its raw logs.
ESCAPES = re.compile(r"\x1b\[8mha:[^\x1b\n]*+|\x1b\[[0-9;]*[A-Za-z]|\x1b\]8;[^\x1b\x07\n]*+(?:\x1b\\|\x07)")
_TIME = r"(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,]*+(?:Z|[+-]\d\d:?\d\d)?"
_GITLAB_STREAM = r" \d\d[OE](?:[ +]|$)"
_LOGGING_LEVEL = r" (?:- )?(?:DEBUG|INFO|WARNING|ERROR)(?: -|:)?(?: |$)"
_TEAMCITY = r"(?:[ iWE]:\t*+ ?)?\[Step \d++/\d++\](?: |$)|[ iWE]:(?:\t++ ?|$)"
# One to a line: the whole of a line's prefix, without the indentation of what follows.
PREFIX = (
    r"\ufeff?(?:[^\t\r\n]++\t[^\t\r\n]++\t\ufeff?(?=\d{4}-\d\d-\d\dT))?"  # `gh run view --log`: job and step
    rf"(?:{_TIME}(?:{_GITLAB_STREAM}|{_LOGGING_LEVEL}|  (?=\+ )| |$)|\[{_TIME}\](?:{_TEAMCITY}| |$))?"
    r"(?:(?:#\d++ \d++\.\d++|[a-z][\w.-]*[-_]\d++ ++\|)(?: |$))?"  # Docker's builds, and Compose
)
_PREFIXES = re.compile(f"^{PREFIX}", re.MULTILINE)

ANALYSER = "|".join(re.escape(tool.name) for tool in DESCRIPTORS if tool.kind == "findings")
_LAUNCHER = r"(?:\S*python[\d.]*(?:\.exe)? -m |py -m |(?:uv|poetry|pipenv|pdm|pipx) run |uvx |java .*?-jar )?"
_PROMPT = r"(?:\(\S+\) )?(?:PS )?(?:[A-Z]:\\[^>]*> ?|\S+@\S+[$#] |\S+: commands\[\d+\]> |Run |[>%] )?"
_COMMAND = re.compile(
    r"##\[group\]Run |- hook id: |\$ \S|\+{1,3} [\w./-]+(?: |$)"
    rf"|{_PROMPT}{_LAUNCHER}(?:\S*[/\\])?(?:{ANALYSER})(?:\.exe|\.bat|[\w.-]*\.jar)?"
    r" (?:check\b|--?\w|[\w.*/\\%-]*[./\\][\w*/\\%-]*(?: |$))"
)
_STEP = re.compile(r"##\[section\]Starting: |Post job cleanup\.|-{3} \S+:\S+ .*@ .*-{3}$|> Task :")
_EXIT_STATUS = re.compile(
    r"(?:\b[Ee]xit(?:ed)?(?: with)? (?:code|status|value)[:=]?|\bexited with"
    r"|^make\S*: \*\*\* .* Error|^\S+: exit) '?(\d{1,3})\b"
)
# What a server prints between a command's output and its exit status.
HOUSEKEEPING = re.compile(r"##\[|section_(?:start|end):|Cleaning up |Uploading |Running after|make\S*: ")

_GITHUB_ANNOTATION = re.compile(r"::(?:error|warning|notice) (.*?)::(.*)")
_AZURE_ANNOTATION = re.compile(r"##vso\[task\.logissue ([^\]]*)\](.*)")
_ESCAPED = {"%25": "%", "%AZP25": "%", "%0D": "", "%0A": "\n", "%3A": ":", "%2C": ",", "%3B": ";", "%5D": "]"}
_ESCAPE = re.compile("|".join(_ESCAPED))


def without_prefixes(text: str) -> str:
    return _PREFIXES.sub("", ESCAPES.sub("", text))


def has_prefixes(text: str) -> bool:
    head = text[:4096]
    return without_prefixes(head) != head


def is_command(text: str) -> bool:
    return bool(_COMMAND.match(text))


def starts_step(text: str) -> bool:
    return bool(_STEP.match(text))


def exit_status(text: str) -> int | None:
    found = _EXIT_STATUS.search(text)
    return int(found[1]) if found else None


def annotation(text: str) -> dict[str, str] | None:
    """The properties of a line that asks GitHub or Azure to show a problem, and its message's first line."""
    if found := _GITHUB_ANNOTATION.fullmatch(text):
        pairs = found[1].split(",")
    elif found := _AZURE_ANNOTATION.fullmatch(text):
        pairs = found[1].split(";")
    else:
        return None
    properties = {name.strip().lower(): value for name, _, value in (pair.partition("=") for pair in pairs)}
    return {
        name: _ESCAPE.sub(lambda escape: _ESCAPED[escape[0]], value).partition("\n")[0]
        for name, value in {**properties, "message": found[2]}.items()
    }
