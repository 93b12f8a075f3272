"""Follows a page of the manual as its reader would. docs/architecture.md says how a page is written."""

import re
import shlex
import subprocess
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from support import lintlake

ANYTHING = "..."


class File(NamedTuple):
    path: str
    text: str


class Command(NamedTuple):
    line: str
    shown: str


def parsed(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def tokens(page):
    return [part for token in parsed(page) for part in token.children or [token]]


def blocks(page, language):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info == language]


def lines_of(block):
    return [line for line in block.replace("\\\n", "").splitlines() if line]


def steps(page):
    """The files that the page says to write and the commands that it says to run, in order."""
    parts = [token for token in parsed(page) if token.type in ("inline", "fence")]
    found = []
    for before, block in pairwise(parts):
        if block.type != "fence":
            continue
        if named := re.search(r"(?:Save|Add) \w+\s(?:as|to)\s`([^`]+)`:$", before.content):
            found.append(File(named[1], block.content))
        elif block.info == "console":
            for entry in re.split(r"^\$ ", block.content.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
                found.append(Command(*entry.split("\n", 1)))
        elif block.info == "sh":
            found += [
                Command(line, ANYTHING) for line in lines_of(block.content) if line.startswith("lintlake ")
            ]
        elif (before.info, block.info) == ("sql", "text"):
            study = "lintlake-patches-demo" if "fct_patch" in before.content else "lintlake-demo"
            found.append(Command(shlex.join(["lintlake", "sql", study, before.content]), block.content))
    return found


def shows(shown, printed):
    """Whether `shown` is `printed`, but for what it marks as cut and for spaces at the ends of lines."""
    pattern = ""
    for line in shown.rstrip().splitlines():
        if line.strip() == ANYTHING:
            pattern += r"(?:.*\n)*"
        elif line.endswith(ANYTHING):
            pattern += re.escape(line.removesuffix(ANYTHING)) + r".*\n"
        else:
            pattern += re.escape(line.rstrip()) + r"\n"
    lines = printed.rstrip().splitlines()
    return re.fullmatch(pattern, "".join(f"{line.rstrip()}\n" for line in lines)) is not None


def follow(page, folder):
    for step in steps(page):
        if isinstance(step, File):
            (folder / step.path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / step.path).open("a", encoding="utf-8") as file:
                file.write(step.text)
            continue
        program, *arguments = shlex.split(step.line, comments=True)
        if program == "lintlake":
            done = lintlake(*arguments, cwd=folder)
        else:
            done = subprocess.run(
                step.line, shell=True, cwd=folder, capture_output=True, encoding="utf-8", check=True
            )
        printed = done.stdout + done.stderr
        assert shows(step.shown, printed), f"{page.name}: `{step.line}` now prints:\n{printed}"
