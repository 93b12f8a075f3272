"""study.toml. Every key is optional, and an unknown one is an error."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import AfterValidator, BaseModel, Field, ValidationError, field_validator, model_validator

from lintlake.study.analysers.sonarqube import sorald_rules
from lintlake.study.attribute_names import Attributes
from lintlake.study.cluster_settings import Cluster
from lintlake.study.errors import InputError, suggestion
from lintlake.study.execution_settings import Generator, Testing
from lintlake.study.language_names import decorated_language, misspelt_language
from lintlake.study.runner_settings import Analyze, Repair, Sonarqube, ToolPlaces
from lintlake.study.sections import Names, Section, Tool, Tools
from lintlake.study.source import Source

SETTINGS_FILE = "study.toml"
LATEST_EDITION = 2  # of the taxonomy
NEW_STUDY_TAXONOMY = f"\n[taxonomy]\nedition = {LATEST_EDITION}"


def _rising(bounds: list[int]) -> list[int]:
    if not bounds or bounds != sorted(set(bounds)):
        raise ValueError("give each bin's upper bound, in rising order")
    return bounds


def _no_misspelt_language(name: str) -> str:
    """A language that lintlake does not know is allowed, unless it is nearly one that it does."""
    if meant := misspelt_language(name) or decorated_language(name):
        raise ValueError(f"'{name}' is no known language, but is much like '{meant}'")
    return name


LanguageName = Annotated[str, AfterValidator(_no_misspelt_language)]
Bounds = Annotated[list[Annotated[int, Field(ge=0, lt=2**31)]], AfterValidator(_rising)]


class Paths(Section):
    """Patterns for files outside the usual layout."""

    code: Names = []
    samples: Names = []
    reports: Names = []
    ignore: Names = []


class Subject(Paths):
    attributes: Attributes = {}
    repairs: str | None = None
    target_rules: Names = []
    language: LanguageName | None = None
    columns: dict[str, str] = {}
    enabled_rules: dict[Tool, Names] = {}
    covers: dict[Tool, Literal["all"] | list[str]] = {}
    repair_with: Repair | None = None
    sonarqube: Sonarqube | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_soralds_rules(cls, given: Any) -> Any:
        means = given.get("repair_with") if isinstance(given, dict) else None
        if isinstance(means, dict) and means.get("tool") == "sorald" and not given.get("target_rules"):
            return given | {"target_rules": sorald_rules()}
        return given

    @model_validator(mode="after")
    def _names_its_original(self) -> "Subject":
        if self.repair_with and not self.repairs:
            raise ValueError("a subject with `repair_with` needs `repairs`, the subject that it changes")
        return self


class Tasks(Section):
    file: str | None = None
    id: str | None = None
    columns: dict[str, str] | None = None
    prompt: str = "prompt"
    labels: dict[str, dict[str, str]] = {}


class SuppliedTable(Section):
    file: str
    id: str = "task_id"
    subjects: Names = []
    columns: dict[str, str] = {}


class Taxonomy(Section):
    file: str | None = None
    mode: Literal["extend", "replace"] = "extend"
    # A later edition classifies more rules, which would move a published study's figures.
    edition: Annotated[int, Field(ge=1, le=LATEST_EDITION)] = 1


class Exclude(Section):
    rules: Names = []
    tools: Tools = []
    subjects: Names = []
    prompt_lines: bool = False
    blank_files: bool = False


class Keep(Section):
    compiles: bool = False
    with_target_finding: bool = False


class Roles(Section):
    """Globs for the files of a repair or patch, which overrule the usual roles."""

    source: Names = []
    test: Names = []
    scratch: Names = []
    generated: Names = []


class Bins(Section):
    cyclomatic: Bounds = [1, 2, 3, 4, 5, 6, 10, 20]
    cognitive: Bounds = [0, 1, 2, 3, 4, 5, 6, 10, 20]
    loc: Bounds = [50, 100, 150, 200]


class Statistics(Section):
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 0
    resamples: Annotated[int, Field(ge=200, le=100_000)] = 10_000
    min_tasks: Annotated[int, Field(ge=2, lt=2**31)] = 10
    rules_by_scenario: bool = False


class Audit(Section):
    accept: Names = []


class Price(Section):
    """For a million tokens."""

    input: Annotated[float, Field(ge=0, le=1e9)]
    output: Annotated[float, Field(ge=0, le=1e9)]


class Settings(Section):
    title: str | None = None
    baseline: str | None = None
    language: LanguageName | None = None
    models: str = "models"
    blank_counts: Literal["unknown", "zero"] = "unknown"
    reuse: bool = True
    paths: Paths = Paths()
    tasks: Tasks = Tasks()
    subjects: dict[str, Subject] = {}
    report_tools: dict[str, Tool] = {}
    tables: list[SuppliedTable] = []
    taxonomy: Taxonomy = Taxonomy()
    exclude: Exclude = Exclude()
    keep: Keep = Keep()
    repositories: dict[str, str] = {}
    roles: Roles = Roles()
    bins: Bins = Bins()
    statistics: Statistics = Statistics()
    audit: Audit = Audit()
    tools: ToolPlaces = ToolPlaces()
    analyze: Analyze = Analyze()
    test: Testing = Testing()
    cluster: Cluster = Cluster()
    generate: dict[str, Generator] = {}
    prices: dict[str, Price] = {}  # by subject or by model

    @field_validator("subjects")
    @classmethod
    def _with_each_round(cls, given: dict[str, Subject]) -> dict[str, Subject]:
        subjects = {}
        for name, subject in given.items():
            for round_name, own in _rounds_of(name, subject):
                if round_name != name and round_name in given:
                    raise ValueError(f"'{round_name}' is a round of '{name}', so rename that subject")
                subjects[round_name] = own
        return subjects

    @property
    def planned_subjects(self) -> list[str]:
        """Subjects that a runner makes, and that may have no folder yet."""
        made = (name for name, subject in self.subjects.items() if subject.repair_with or subject.sonarqube)
        return [*self.generate, *made]

    def subject(self, name: str) -> Subject:
        return self.subjects.get(name, _NO_SETTINGS)


_NO_SETTINGS = Subject()


def _rounds_of(name: str, subject: Subject) -> Iterator[tuple[str, Subject]]:
    """With `each_round`, a chain of repairs of one round each, which ends in the subject itself."""
    means, previous = subject.repair_with, subject.repairs
    if not (means and means.each_round):
        yield name, subject
        return
    # What says where the subject's files are, or what they cover, is about its last round alone.
    shared = Subject().model_copy(
        update={key: getattr(subject, key) for key in ("attributes", "target_rules", "language")}
    )
    last = means.first_round + means.rounds - 1
    for number in range(means.first_round, last + 1):
        own_name, own = (name, subject) if number == last else (f"{name}-round-{number}", shared)
        one_round = means.model_copy(update={"rounds": 1, "first_round": number})
        yield own_name, own.model_copy(update={"repairs": previous, "repair_with": one_round})
        previous = own_name


def read_settings(study: Path) -> Settings:
    path = study / SETTINGS_FILE
    return parse_settings(path, Source(path).text) if path.exists() else Settings()


def parse_settings(path: Path, text: str) -> Settings:
    try:
        return Settings.model_validate(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as cause:
        raise InputError(
            path, f"it is not valid TOML: {cause}", "Mend that line. Write paths with forward slashes."
        ) from cause
    except ValidationError as cause:
        problems = [_explain(error["type"], error["loc"], error["msg"]) for error in cause.errors()]
        mend = " ".join(dict.fromkeys(mend for _, mend in problems))
        raise InputError(path, "; ".join(problem for problem, _ in problems), mend) from cause


def _explain(kind: str, location: Sequence[str | int], message: str) -> tuple[str, str]:
    key = ".".join(part for part in location if isinstance(part, str) and not re.search(r"\[.*]", part))
    if kind != "extra_forbidden":
        return f"'{key}': {message.removeprefix('Value error, ').lower()}", "Correct the value."
    section: type[BaseModel] = Settings
    parts = iter(location[:-1])
    for part in parts:
        annotation = section.model_fields[str(part)].annotation
        section = next(_sections(annotation))
        if get_origin(annotation) in (dict, list):
            next(parts)  # a subject's name, or a position in a list
    return f"unknown key '{key}'", suggestion(str(location[-1]), section.model_fields)


def _sections(annotation: Any) -> Iterator[type[BaseModel]]:
    for candidate in (annotation, *get_args(annotation)):
        if isinstance(candidate, type) and issubclass(candidate, BaseModel):
            yield candidate
