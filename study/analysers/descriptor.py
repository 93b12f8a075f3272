"""The traits that tell one analyser from another."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import Literal

from lintlake.study.analysers.failure_words import rule_means_failure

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
    notice_level: str = "warning"  # of a notification that states none
    lists_files: bool = False  # whether its `artifacts` are all the files that it read
    lists_rules: bool = False  # whether it lists every rule that ran, so that an empty list means no run
    measures_files: bool = False  # whether its `metrics` name every file that it read, beside `_totals`
    fault_is_last: bool = False  # whether a result's locations are the steps that lead up to the fault
    # What makes a result a security finding: its CWE, the tag `security`, or a CWE on a serious result.
    security: Literal["by CWE", "by tag", "by severity"] = "by CWE"


@dataclass(frozen=True)
class Descriptor:
    """The defaults are what is taken of a tool that lintlake does not know."""

    name: str
    aliases: tuple[str, ...] = ()
    kind: Kind = "findings"

    languages: tuple[str, ...] = ()  # none stands for any
    also_reads: tuple[str, ...] | Literal["any"] = ()  # what a user's own run may have covered besides
    also_given: tuple[str, ...] = ()  # those of them that `analyze` sets it up for

    # From an id as a report gives it: the rule's stored name, and the id of a configured check.
    rule_and_module_id: Callable[[str], tuple[str, str | None]] = lambda rule: (rule, None)
    rule_prefixes: tuple[str, ...] = ()  # what it puts before a rule in Checkstyle's or JUnit's XML
    checkstyle_version: str | None = None  # the version that it states when it writes Checkstyle's XML
    is_failure: Callable[[str], bool] = rule_means_failure  # whether a rule means "could not analyse"
    harmless: str | None = None  # a pattern for the rule, or else the message, of a notice about the run
    column_unit: ColumnUnit = "char"  # in its own formats
    sarif: Sarif | None = None

    lists_clean_files: bool = False  # if not, a report's list of files is no evidence
    empty_means_clean: Literal["never", "as text", "as CSV", "always"] = "never"
    says_no_files: str | None = None  # what it logs of a run over no files, whose report looks clean
    signature: bytes | None = None  # a pattern by which even a damaged report is known as its own

    needs_project: bool = False  # what it says of a file depends on others, so a patch needs a checkout
    is_default: bool = False  # `analyze` runs it unasked
    ignores_strays: bool = False  # as a default, it leaves a study of Java or Python alone
    command: tuple[str, ...] = ()  # as a command under [analyze.commands] in study.toml

    def __post_init__(self) -> None:
        assert self.languages or not self.command, f"{self.name} has a command, so it must name its language"

    @property
    def given_languages(self) -> tuple[str, ...]:
        """Those whose files `analyze` gives it."""
        return (*self.languages, *self.also_given)

    def may_read(self, languages: Set[str | None]) -> bool:
        """Whether some run of it can read one of these languages."""
        if self.also_reads == "any" or not self.languages:
            return True
        return not languages.isdisjoint((*self.languages, *self.also_reads))

    def rule_of(self, given: str) -> tuple[str, str | None]:
        """As `rule_and_module_id`, from an id that may have one of the tool's prefixes."""
        for prefix in self.rule_prefixes:
            given = given.removeprefix(prefix)
        return self.rule_and_module_id(given)

    def is_harmless(self, rule: str, message: str | None) -> bool:
        """Whether an entry is neither a finding nor a failure."""
        return self.harmless is not None and any(
            re.match(self.harmless, said or "") for said in (rule, message)
        )
