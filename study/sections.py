"""What the sections of study.toml share."""

import shlex
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from lintlake.study.analysers.registry import tool_name


def address(example: str, about_secrets: str) -> AfterValidator:
    def check(value: str) -> str:
        parts = urlsplit(value)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError(f"give an address such as {example}")
        if parts.username or parts.password or parts.query:
            raise ValueError(f"keep credentials and queries out of the address; {about_secrets}")
        return value

    return AfterValidator(check)


def words_of(command: str | list[str]) -> list[str]:
    """Split as a shell would, except that a backslash is a Windows path's."""
    if isinstance(command, list):
        return command
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    return list(lexer)


ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Names = Annotated[list[str], ONE_OR_MORE]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Tool = Annotated[str, AfterValidator(tool_name)]
Tools = Annotated[list[Tool], ONE_OR_MORE]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)
