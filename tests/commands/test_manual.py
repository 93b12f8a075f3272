"""The README, the manual and `--help`, held to the product."""

import functools
import os
import pkgutil
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer.main
from manual_pages import Command, blocks, follow, lines_of, shows, steps, tokens

from lintlake.cli import commands
from lintlake.cli.main import ACTIVITIES, app
from lintlake.study.settings import parse_settings
from support import CHECKOUT, LINTLAKE, copy_study, lintlake

README = CHECKOUT / "README.md"
MANUAL = sorted(CHECKOUT.glob("docs/**/*.md"))
GUIDES = [README, *MANUAL]
PAGES = [*GUIDES, *sorted(CHECKOUT.glob("examples/**/README.md"))]
COMMANDS = typer.main.get_command(app).commands
DEMOS = {"lintlake-demo": "demo", "STUDY": "demo", "lintlake-patches-demo": "patch_demo"}


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(CHECKOUT).as_posix())


def command_lines(page):
    return [step.line for step in steps(page) if isinstance(step, Command)]


def links(page):
    found = (token.attrs.get("href") or token.attrs.get("src") for token in tokens(page))
    return [link for link in found if link and "://" not in link]


@functools.cache
def anchors(page):
    parts = tokens(page)
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    comments = "".join(token.content for token in parts if token.type == "fence")
    headings = [heading for heading in headings if f"# {heading}\n" not in comments]
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def assert_its_command_and_flags_exist(line):
    _, name, *words = shlex.split(line, comments=True)
    command = COMMANDS[name]
    if words and hasattr(command, "commands") and words[0].isalpha() and words[0].islower():
        command = command.commands[words[0]]
    flags = {"--help", *(flag for option in command.params for flag in option.opts)}
    assert {word.partition("=")[0] for word in words if re.match(r"--\w", word)} <= flags, line


@each([page for page in GUIDES if command_lines(page)])
def test_a_page_can_be_followed_and_shows_what_its_commands_print(page, request, tmp_path, monkeypatch):
    for name, fixture in DEMOS.items():
        if any(name in line for line in command_lines(page)):
            assert page.parent.name != "tutorials", "A tutorial starts from an empty folder."
            copy_study(request.getfixturevalue(fixture), tmp_path / name)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    follow(page, tmp_path)


@pytest.mark.parametrize(
    ("shown", "is_true"),
    [
        ("a 1\nb 2\nc 3\n", True),
        ("...\nb ...\n...\n", True),
        ("a 1\nb 2\n", False),
        ("a 1\nc 3\n", False),
        ("...\nb 20\n...\n", False),
        ("...\nc 3\n...\na 1\n...\n", False),
        ("", False),
    ],
)
def test_shown_output_must_mark_each_cut(shown, is_true):
    assert shows(shown, "a 1  \nb 2\nc 3\n") == is_true


def test_every_recipe_has_its_answer():
    page = CHECKOUT / "docs" / "recipes.md"
    assert len(command_lines(page)) == len(blocks(page, "sql")) > 0


def test_the_readme_shows_what_make_prints(demo):
    of_demo, of_test = blocks(README, "text")
    printed = demo.with_suffix(".printed").read_text(encoding="utf-8")
    assert shows(of_demo, printed.replace(str(demo), "lintlake-demo")), printed
    [command] = [line for line in of_test.splitlines() if line.startswith(".venv/bin/")]
    assert command.replace(".venv/bin", "$(BIN)") in (CHECKOUT / "Makefile").read_text()


@each(PAGES)
def test_every_command_flag_script_and_target_that_a_page_names_exists(page):
    quoted = [token.content for token in tokens(page) if token.type == "code_inline"]
    listed = [line for block in blocks(page, "sh") + blocks(page, "shell") for line in lines_of(block)]
    for line in [*quoted, *listed]:
        if re.match(r"lintlake (?!dbt)[a-z]", line):
            assert_its_command_and_flags_exist(line)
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
    for link in links(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    assert set(MANUAL) <= {CHECKOUT / link for link in links(README)}


def test_help_lists_every_command_once_under_an_activity(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    printed = lintlake("--help").stdout
    listed = re.findall(r"^  ([a-z]+)  +[A-Z].*\.$", printed, re.MULTILINE)
    assert sorted(listed) == sorted(module.name for module in pkgutil.iter_modules(commands.__path__))
    assert "...\n" not in printed.partition("\n")[2]
    for activity in ACTIVITIES:
        assert f"\n{activity.title}:\n" in printed
        assert f"$ lintlake {activity.example}\n" in printed
        assert_its_command_and_flags_exist(f"lintlake {activity.example}")


def names_of_commands():
    for name, command in COMMANDS.items():
        yield name
        yield from (f"{name} {inner}" for inner in getattr(command, "commands", ()))


@pytest.mark.parametrize("name", list(names_of_commands()))
def test_each_command_s_help_has_an_example_and_fits_80_columns(name, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    printed = lintlake(*name.split(), "--help").stdout
    examples = re.findall(rf"^    (lintlake {name}\b.*)", printed, re.MULTILINE)
    assert examples
    for example in examples:
        assert_its_command_and_flags_exist(example)
    assert max(map(len, printed.splitlines())) <= 80


def test_help_loads_no_heavy_library():
    python, *rest = LINTLAKE
    done = subprocess.run([python, "-X", "importtime", *rest, "--help"], capture_output=True, check=True)
    loaded = set(re.findall(r"\| +(\w+)$", done.stderr.decode(), re.MULTILINE))
    assert "typer" in loaded
    assert not loaded & {"dbt", "duckdb", "matplotlib", "numpy", "polars", "pydantic", "rich"}
