"""The traits that tell one analyser from another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

# What a report can vouch for. Only `findings` and `counts` make a solution analysed.
Kind = Literal["findings", "counts", "metrics", "tests", "compile", "coverage", "repairs"]
# What a column counts: characters, characters with tab stops of 8, or code units.
ColumnUnit = Literal["char", "tab8", "utf8", "utf16"]
# The rule of a finding whose report does not name one. Such a report is `unusable`.
UNNAMED_RULE = "unnamed"


@dataclass(frozen=True)
class Sarif:
    """What a tool's SARIF leaves unsaid."""

    shows_failures: bool = False  # whether a file that does not parse is sure to leave a trace
    column_unit: ColumnUnit | None = None  # in place of the one that the file states


@dataclass(frozen=True)
class Descriptor:
    """The defaults are what is taken of a tool that lintlake does not know."""

    name: str
    aliases: tuple[str, ...] = ()
    kind: Kind = "findings"

    languages: tuple[str, ...] = ()  # `analyze` gives it the first; none stands for any
    reads_other_languages: bool = False  # whether a user's own run may have covered more
    never_reads: tuple[str, ...] = ()  # the exceptions to that

    # From an id as a report gives it: today's name of the rule, and the id of a configured check.
    rule_and_module_id: Callable[[str], tuple[str, str | None]] = lambda rule: (rule, None)
    is_failure: Callable[[str], bool] = lambda rule: False  # whether a rule means "could not analyse"
    column_unit: ColumnUnit = "char"  # in its own formats
    sarif: Sarif | None = None

    lists_clean_files: bool = False  # if not, a report's list of files is no evidence
    empty_means_clean: Literal["never", "as text", "always"] = "never"
    signature: bytes | None = None  # a pattern by which even a damaged report is known as its own

    is_default: bool = False  # `analyze` runs it unasked
    command: tuple[str, ...] = ()  # writes SARIF to {report}; the files are added at its end

    def __post_init__(self) -> None:
        assert self.languages or not self.command, f"{self.name} has a command, so it must name its language"

    def reads_any(self, languages: set[str | None]) -> bool:
        """Whether it can have read a solution with files in these languages, or with no known files."""
        if not languages:
            return True
        if self.reads_other_languages or not self.languages:
            return not languages.issubset(self.never_reads)
        return not languages.isdisjoint(self.languages)
