"""The section of study.toml that starts workers through a job queue: [cluster]."""

# ruff: noqa: RUF012 (pydantic copies defaults)

from typing import Annotated

from pydantic import Field

from lintlake.study.execution_settings import matching
from lintlake.study.sections import ONE_OR_MORE, Names, Section

_Word = Annotated[str, matching(r"[\w@+:,./-]+", "give one word, with no space or quote")]
_Line = Annotated[str, matching(r".+", "give each directive as one line")]


class Cluster(Section):
    workers: Annotated[int, Field(ge=1, le=10_000)] = 1  # each is a job
    cores: Annotated[int, Field(ge=1, le=1024)] = 4
    memory: Annotated[str, matching(r"[1-9]\d* ?[MGT]i?B", "give a size such as 16GB")] = "16GB"
    walltime: Annotated[str, matching(r"(\d+-)?\d+:\d\d:\d\d", "give a time such as 04:00:00")] = "04:00:00"
    queue: _Word | None = None
    account: _Word | None = None
    interface: _Word | None = None
    directives: Annotated[list[_Line], ONE_OR_MORE] = []
    setup: Names = []  # lines of shell
    wait_seconds: Annotated[float, Field(gt=0)] | None = None
