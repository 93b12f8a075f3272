"""The sections of study.toml that run analysers and repair tools."""

# ruff: noqa: RUF012 (pydantic copies defaults)

from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from lintlake.study.execution_settings import Model
from lintlake.study.sections import Names, Section, Tools

Seconds = Annotated[float, Field(gt=0, le=86_400)]
# In the order in which the repair paper applies them.
SORALD_RULES = [
    "S1118",
    "S1068",
    "S1854",
    "S1481",
    "S1132",
    "S1444",
    "S2184",
    "S2142",
    "S1948",
    "S2095",
    "S4973",
    "S2057",
    "S2111",
    "S1656",
    "S2755",
    "S1155",
    "S2116",
    "S1217",
    "S2272",
    "S1860",
    "S2097",
    "S3067",
    "S3984",
    "S3032",
    "S4065",
    "S2167",
    "S1596",
    "S2204",
    "S2225",
    "S2164",
]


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
    junit: Names = []
    junit4: Names = []
    evosuite: Names = []
    javatuples: Names = []
    bubblewrap: Names = []


class RuleSets(Section):
    """The user's own rule sets, in place of ours."""

    pmd: Names = []
    checkstyle: str | None = None
    ruff: str | None = None
    pylint: str | None = None
    sonarqube: Names = []


class Analyze(Section):
    tools: Tools = []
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
    model: Model | None = None
    rounds: Annotated[int, Field(ge=1, le=100)] = 1
    seconds: Seconds = 300

    @model_validator(mode="after")
    def _has_one_means(self) -> "Repair":
        if [bool(means) for means in (self.tool, self.command, self.model)].count(True) != 1:
            raise ValueError("give exactly one of `tool`, `command` and `model`")
        return self


def _address(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("give an address such as http://localhost:9000")
    if parts.username or parts.password or parts.query:
        raise ValueError("keep credentials and queries out of the address; the token comes from a variable")
    return value.rstrip("/")


class Sonarqube(Section):
    """The project on a SonarQube server that holds a subject's issues."""

    url: Annotated[str, AfterValidator(_address)]
    project: Annotated[str, Field(min_length=1)]
    branch: str | None = None
    organization: str | None = None
    token_variable: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] = "SONAR_TOKEN"
