"""The README and the guides, held to the product."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer.main
from markdown_it import MarkdownIt

from lintlake.cli.main import app
from lintlake.study.settings import parse_settings
from support import CHECKOUT, copy_study

GUIDES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]
PAGES = [*GUIDES, *sorted(CHECKOUT.glob("examples/**/README.md"))]
COMMANDS = typer.main.get_command(app).commands


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(CHECKOUT).as_posix())


def tokens(page):
    parsed = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [part for token in parsed for part in token.children or [token]]


def blocks(page, language):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info == language]


def shown_commands(page):
    return [line for block in blocks(page, "sh") for line in block.replace("\\\n", "").splitlines() if line]


def is_runnable(page):
    """Blocks of `make` and benchmark commands are what CI and `make bench` themselves run."""
    return any(line.startswith("lintlake ") for line in shown_commands(page))


@each([page for page in GUIDES if is_runnable(page)])
def test_the_commands_of_a_guide_work_in_order(page, demo, tmp_path):
    lines = [line for line in shown_commands(page) if line.startswith("lintlake ")]
    for name in ("lintlake-demo", "STUDY"):
        if any(name in line for line in lines):
            copy_study(demo, tmp_path / name)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for line in lines:
        done = subprocess.run(
            line, shell=True, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, check=False
        )
        assert done.returncode == 0, f"{line}\n{done.stdout.decode()}{done.stderr.decode()}"


@each(PAGES)
def test_every_command_flag_script_and_target_that_a_page_names_exists(page):
    quoted = [token.content for token in tokens(page) if token.type == "code_inline"]
    for line in [*quoted, *shown_commands(page)]:
        if re.match(r"lintlake (?!dbt)[a-z]", line):
            _, name, *words = shlex.split(line, comments=True)
            command = COMMANDS[name]
            if words and hasattr(command, "commands"):
                command = command.commands[words[0]] if words[0].isalpha() and words[0].islower() else command
            flags = {"--help", *(flag for option in command.params for flag in option.opts)}
            assert {word.partition("=")[0] for word in words if re.match(r"--\w", word)} <= flags, line
        elif script := re.match(r"python (\S+\.py)", line):
            assert (CHECKOUT / script[1]).is_file(), line
        elif target := re.match(r"make ([a-z-]+)", line):
            assert f"\n{target[1]}:" in (CHECKOUT / "Makefile").read_text(), line


def test_every_command_is_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in GUIDES)
    assert [name for name in COMMANDS if f"lintlake {name}" not in manual] == []


@each([page for page in PAGES if blocks(page, "toml")])
def test_the_settings_that_a_page_shows_are_accepted(page):
    for block in blocks(page, "toml"):
        assert parse_settings(page, block).model_fields_set


@each(PAGES)
def test_links_lead_somewhere(page):
    for token in tokens(page):
        link = token.attrs.get("href") or token.attrs.get("src")
        if link and "://" not in link:
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists(), link
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                slugs = {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
                assert anchor in slugs, link
