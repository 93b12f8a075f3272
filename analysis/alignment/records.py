"""What goes into following a repair, and what comes out."""

from typing import NamedTuple


class Finding(NamedTuple):
    file: str | None
    tool: str
    rule: str
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    column_unit: str | None = "char"
    message: str | None = None
    type_name: str | None = None
    method: str | None = None
    is_target: bool | None = None


class Version(NamedTuple):
    """One side of a repair. `files` maps a name to its code, and is empty where there is no source."""

    files: dict[str, str]
    findings: list[Finding]
    is_patch: bool = False  # it has only the files that changed, which may be none


class Fate(NamedTuple):
    """Findings are named by their index in their version: both persisting, one fixed or introduced."""

    before_index: int | None
    after_index: int | None
    evidence: str
    how_fixed: str | None = None
    near_fixed_index: int | None = None
    # The repair paper's test of whether a finding's code is new.
    has_old_lines: bool | None = None


class CodeChange(NamedTuple):
    status: str | None = None
    n_tokens_before: int | None = None
    n_tokens_after: int | None = None
    n_tokens_deleted: int | None = None
    n_tokens_added: int | None = None
    n_statements_before: int | None = None
    n_statements_after: int | None = None
    n_statements_deleted: int | None = None
    n_working_statements_deleted: int | None = None


class FileChange(NamedTuple):
    before_file: str | None
    after_file: str | None
    code: CodeChange
    fates: list[Fate]


FilePair = tuple[str | None, str | None]
# A finding's index before the repair, its index after, and the evidence that they are one.
Link = tuple[int, int, str]
