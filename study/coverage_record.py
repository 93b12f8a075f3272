"""The record beside a report (`REPORT.coverage.json`): which code was analysed, and with which rules."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from lintlake.study.sections import Tool
from lintlake.study.source import Source


class CoveredSolution(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, extra="forbid")

    task_id: str
    sample: int = 0
    content_hash: str | None = None
    failure: str | None = None
    folder: str | None = None  # the report calls each of its files FOLDER/NAME
    wrapped: bool = False  # bare methods, which the tool read inside a class
    reuse_key: str | None = None  # a digest of the exact code and its context, if others may take its result
    reused: bool = False  # the result, or part of it, was taken from identical code


class CoverageRecord(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tool: Tool | None = None
    version: str | None = None
    rules: list[str] | None = None
    languages: list[str] | None = None  # those that it was given, where they are not the tool's usual ones
    configuration: str | None = None  # a digest of all else that decides a runner's results
    solutions: list[CoveredSolution] | None = None


def read_record(path: Path) -> CoverageRecord:
    source = Source(path)
    try:
        return CoverageRecord.model_validate_json(source.text)
    except ValidationError as cause:
        problem = cause.errors()[0]
        raise source.error(
            f"it is not a coverage record ({'.'.join(map(str, problem['loc']))}: {problem['msg']})",
            "Mend or delete it.",
        ) from cause
