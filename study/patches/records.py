"""A patch as a study gives it, and as applying it turned out."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from lintlake.study.answers.other_fields import OtherFields

# The subject that holds the files which patches touch, as they were before.
BASE = "base"

PatchStatus = Literal["applied", "applied_with_fuzz", "does_not_apply", "empty", "missing", "not_tried"]
# What a harness said. `unresolved` was applied and tested; of `not_resolved` that is not known.
# After an `error` it had no verdict.
Published = Literal["resolved", "unresolved", "not_resolved", "does_not_apply", "empty", "error"]
# It becomes a file's name, and a record may come from someone else's bundle.
_BlobId = Annotated[str, Field(pattern="^[0-9a-f]+$")]


class StartingPoint(NamedTuple):
    repo: str
    commit: str


@dataclass(frozen=True)
class Patch:
    """With neither a diff nor a commit, it is missing."""

    subject: str
    task_id: str
    sample: int
    base: StartingPoint
    diff: bytes | None = None
    commit: str | None = None
    source_path: str | None = None
    model: str | None = None
    published: Published | None = None
    other_fields: OtherFields = field(default=(), compare=False)

    @property
    def has_content(self) -> bool:
        return bool(self.commit or (self.diff and not self.diff.isspace()))

    @cached_property
    def digest(self) -> str:
        """Equal patches of one base share it, whoever wrote them."""
        head = "\0".join([*self.base, self.commit or "", ""]).encode()
        return hashlib.sha256(head + (self.diff or b"")).hexdigest()[:32]


class ChangedFile(BaseModel):
    model_config = ConfigDict(frozen=True)

    before_file: str | None = None
    after_file: str | None = None
    blob_before: _BlobId | None = None
    blob_after: _BlobId | None = None
    lines_added: int = 0
    lines_deleted: int = 0
    is_outside_project: bool = False  # the first part of its path is new to the repository
    is_stored: bool = False  # both sides are source code that the study keeps
    why_not_stored: str | None = None  # for source code that cannot be analysed

    @property
    def name(self) -> str:
        return self.after_file or self.before_file or ""


class Applied(BaseModel):
    status: PatchStatus
    reason: str | None = None  # what `git apply` said against it
    base_commit: str | None = None  # the whole id
    files: list[ChangedFile] = []

    @property
    def is_applied(self) -> bool:
        return self.status in ("applied", "applied_with_fuzz")


def blob_id(content: bytes, digits: int = 40) -> str:
    """Git's id of the content. A repository's ids have 40 digits, or 64."""
    algorithm = "sha1" if digits == 40 else "sha256"
    return hashlib.new(algorithm, b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()
