"""The sections of study.toml that run code and ask models: [test] and [generate.NAME]."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from lintlake.analysis.languages.registry import language_named
from lintlake.study.sections import ONE_OR_MORE, Names, Seconds, Section, address


def matching(pattern: str, advice: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(advice)
        return value

    return AfterValidator(check)


_Address = Annotated[str, address("http://localhost:11434/v1", "name a variable in key_variable")]
_Import = Annotated[str, matching(r"(static )?[\w$]+(\.[\w$]+)*(\.\*)?", "write imports like java.util.*")]
_Variable = Annotated[
    str, matching(r"[A-Z_][A-Z0-9_]*", "give the name of an environment variable, in capitals, not the key")
]


def _pattern(value: str) -> str:
    try:
        matches_anything = re.search(value, "")
    except re.error as error:
        raise ValueError(f"give a regular expression ({error})") from error
    if matches_anything:
        raise ValueError("give a regular expression that needs some text to match")
    return value


def _language(label: str) -> str:
    if not (name := language_named(label)):
        raise ValueError(f"name a language, such as go, rust or csharp, in place of '{label}'")
    return name


_Pattern = Annotated[str, AfterValidator(_pattern)]
# How Rust, Go and .NET say that a library is not installed.
_LACKS_LIBRARY = (
    r"can't find crate|unresolved import `\w+`|no matching package named|no required module provides"
    r"|cannot find (module|package)|missing go.sum entry|module lookup disabled|error NU1\d+"
)


class TestCommand(Section):
    """How to test a language's solutions. Each command is a list of words, and no shell reads it."""

    run: Annotated[list[str], Field(min_length=1)]
    passed: _Pattern  # status 0 alone does not show that a test ran
    compile: list[str] = []
    program: list[str] = []  # for cases of input and output
    files: dict[str, str] = {}
    variables: dict[str, str] = {}
    unknown: _Pattern = _LACKS_LIBRARY


class Testing(Section):
    folder: str = "tests"
    column: str = "test"
    seconds: Seconds = 10
    memory_mb: Annotated[int, Field(ge=64, le=2**20)] = 1024
    output_mb: Annotated[float, Field(gt=0, le=1024)] = 4
    imports: Annotated[list[_Import], ONE_OR_MORE] = []
    sources: Names = []
    classpath: Names = []
    python: str | None = None
    compile_seconds: Seconds = 120
    c_flags: Names = []
    cpp_flags: Names = []
    cpp_headers: Names = []
    node_modules: str | None = None
    readable: Names = []
    commands: dict[Annotated[str, AfterValidator(_language)], TestCommand] = {}
    evosuite: Annotated[list[Literal["repairs", "changed", "crossed"]], ONE_OR_MORE] = []
    search_seconds: Annotated[int, Field(ge=1, le=86_400)] = 60
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 0


class Model(Section):
    """A model, and how to ask it. Parameters that are not given are left to the provider."""

    model: Annotated[str, Field(min_length=1)]
    provider: Literal["openai", "anthropic", "gemini"] = "openai"
    base_url: _Address | None = None
    key_variable: _Variable | None = None
    prompt: str | None = None
    prompt_file: str | None = None
    system: str | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    top_p: Annotated[float, Field(gt=0, le=1)] | None = None
    max_tokens: Annotated[int, Field(ge=1)] | None = None
    seed: Annotated[int, Field(ge=0, lt=2**30)] | None = None
    options: dict[str, Any] = {}
    retries: Annotated[int, Field(ge=0, le=100)] = 8
    seconds: Seconds = 600
    requests_per_minute: Annotated[float, Field(ge=0.01, le=1e6)] | None = None
    concurrent_requests: Annotated[int, Field(ge=1, le=10_000)] | None = None

    @model_validator(mode="after")
    def _can_be_sent(self) -> "Model":
        if self.provider == "anthropic" and self.seed is not None:
            raise ValueError("anthropic's models take no seed")
        if ours := self.options.keys() & {"n", "candidate_count", "stream", "model", "messages", "api_key"}:
            raise ValueError(
                f"options cannot hold '{min(ours)}', which lintlake sets; for several answers, set samples"
            )
        return self


class Generator(Model):
    samples: Annotated[int, Field(ge=1, le=100_000)] = 1
