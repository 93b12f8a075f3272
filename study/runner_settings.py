"""The sections of study.toml that run analysers and repair tools."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from lintlake.analysis.languages.registry import LANGUAGES, language_named
from lintlake.study.errors import suggestion
from lintlake.study.execution_settings import Model
from lintlake.study.sections import ONE_OR_MORE, Names, Seconds, Section, Tool, Tools, address, words_of

_Address = Annotated[str, address("http://localhost:9000", "the token comes from a variable")]


class ToolPlaces(Section):
    """Where the user's own tools are: a JDK's folder, jars, or a command."""

    java: Names = []
    java8: Names = []
    pmd: Names = []
    checkstyle: Names = []
    sorald: Names = []
    sonarjava: Names = []
    ck: Names = []
    designite: Names = []
    ruff: Names = []
    pylint: Names = []
    eslint: Names = []
    cppcheck: Names = []
    bandit: Names = []
    semgrep: Names = []
    junit: Names = []
    junit4: Names = []
    evosuite: Names = []
    javatuples: Names = []
    node: Names = []
    typescript: Names = []
    gcc: Names = []
    gxx: Names = []
    bubblewrap: Names = []


class RuleSets(Section):
    """The user's own rule sets, in place of ours."""

    pmd: Names = []
    checkstyle: str | None = None
    ruff: str | None = None
    pylint: str | None = None
    eslint: str | None = None
    bandit: str | None = None
    semgrep: Names = []
    sonarqube: Names = []


def _known_language(label: str) -> str:
    if not (name := language_named(label)):
        raise ValueError(f"lintlake knows no files of '{label}'. {suggestion(label, LANGUAGES)}")
    return name


def _fit_for_a_file(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", name):
        raise ValueError("name an analyser with letters, digits, - and _")
    return name


_Words = Annotated[
    list[str], BeforeValidator(lambda given: words_of(given) if isinstance(given, str) else given)
]


class AnalyserCommand(Section):
    """An analyser of the user's: a command that writes a report in a format that lintlake reads."""

    command: Annotated[_Words, Field(min_length=1)]
    languages: Annotated[
        list[Annotated[str, AfterValidator(_known_language)]], ONE_OR_MORE, Field(min_length=1)
    ]
    exit_codes: list[int] = [0, 1]
    failure_rules: Names = []
    version_command: _Words = []
    alone: bool = False
    needs_project: bool = False

    @model_validator(mode="after")
    def _can_be_filled_in(self) -> "AnalyserCommand":
        for word in self.command:
            if re.search(r"\{(files|folders)}", word) and word not in ("{files}", "{folders}"):
                raise ValueError("{files} and {folders} must each be a word of their own")
            if word in ("{file}", "{folder}"):
                raise ValueError(f"write {word[:-1]}s}} for {word}")
            if word in ("|", ">", "2>", "2>&1", "&&"):
                raise ValueError(f"no shell runs the command, so put a command with {word} in a script")
        return self


class Analyze(Section):
    tools: Tools = []
    commands: dict[Annotated[Tool, AfterValidator(_fit_for_a_file)], AnalyserCommand] = {}
    rules: RuleSets = RuleSets()
    classpath: Names = []
    cpd_tokens: Annotated[int, Field(ge=1, le=1_000_000)] = 100
    batch: Annotated[int, Field(ge=1, le=100_000)] | None = None
    seconds: Seconds = 120


class Repair(Section):
    """How a repaired subject is made."""

    tool: Literal["sorald"] | None = None
    reformat: bool = False
    command: str | list[str] | None = None
    exit_codes: list[int] = [0]
    deterministic: bool = False  # the command always gives the same code the same repair
    model: Model | None = None
    rounds: Annotated[int, Field(ge=1, le=100)] = 1
    each_round: bool = False  # is a subject of its own
    first_round: Annotated[int, Field(ge=1, le=100)] = 1
    seconds: Seconds = 300

    @model_validator(mode="after")
    def _has_one_means(self) -> "Repair":
        if len([means for means in (self.tool, self.command, self.model) if means]) != 1:
            raise ValueError("give exactly one of `tool`, `command` and `model`")
        if self.deterministic and self.model:
            raise ValueError("`deterministic` is for a command, since a model's repairs are never reused")
        return self


class Sonarqube(Section):
    """The project on a SonarQube server that holds a subject's issues."""

    url: Annotated[_Address, AfterValidator(lambda url: url.rstrip("/"))]
    project: Annotated[str, Field(min_length=1)]
    branch: str | None = None
    organization: str | None = None
    token_variable: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] = "SONAR_TOKEN"
