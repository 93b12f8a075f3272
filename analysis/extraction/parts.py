"""A code block as a possible part of a program: what it defines, needs and does."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from lintlake.analysis.extraction.cues import Cues
from lintlake.analysis.extraction.fences import Block
from lintlake.analysis.languages.language import Language
from lintlake.analysis.lexing import split_lines

_ELISION = re.compile(
    r"^[ \t]*+(?://|#|/\*)[ \t]*+(?:\.\.\.|…|(?:the )?rest of (?:the|your) (?:code|class|method|function)"
    r"|same as (?:before|above)|.*\bunchanged\W*$)",
    re.IGNORECASE | re.MULTILINE,
)
_OUTLINE_LINE = re.compile(r".*[:{]|[{};\s]*|pass|\.\.\.|raise NotImplementedError.*")
_INPUT = re.compile(
    r"\binput\(|[sS]tdin\b|\.argv\b|\bparse_args\(|\bopen\(0|System\.in\b|\bcin\b|\bscanf\(|\bfmt\.Scan"
    r"|\breadFileSync\(|\bConsole\.Read"
)
_OUTPUT = re.compile(r"\b[pP]rint(?:ln|f)?!?\(|\bstdout\b|\bconsole\.log\(|\bcout\b|\bConsole\.Write")
_ENTRY = re.compile(r"^if __name__\b|^(?:main|solve|run)\(\)", re.MULTILINE)
_GOES_ON = re.compile(r"[\s{})\]]|(?:else|elif|except|finally|catch|where|end)\b")
_LEADS_IN = ("@", "#[", "template")


@dataclass(frozen=True, eq=False)
class Part:
    block: Block
    code: str  # the block's, or some of it
    cues: Cues
    language: Language

    @cached_property
    def names(self) -> frozenset[str]:
        """Of its functions and classes."""
        return frozenset(self.language.defined_names(self.code))

    @cached_property
    def gives(self) -> frozenset[str]:
        return self.names | self.language.bound_names(self.code)

    @cached_property
    def needs(self) -> frozenset[str]:
        return frozenset(self.language.needed_names(self.code))

    @property
    def is_elided(self) -> bool:
        return bool(_ELISION.search(self.code))

    @cached_property
    def is_sound(self) -> bool:
        return self.language.parses(self.code) is not False and not self.is_elided

    @property
    def is_outline(self) -> bool:
        """Whether it only declares, and leaves every body empty."""
        lines = self.language.code_lines(self.code)
        return self.is_sound and all(_OUTLINE_LINE.fullmatch(line.strip()) for line in lines)

    @cached_property
    def is_only_imports(self) -> bool:
        return self.language.is_only_imports(self.code)

    @property
    def starts_with_import(self) -> bool:
        return self.language.is_only_imports(self.language.first_line(self.code))

    @cached_property
    def reads_input(self) -> bool:
        return bool(_INPUT.search(self._bare))

    @cached_property
    def prints(self) -> bool:
        return bool(_OUTPUT.search(self._bare))

    @property
    def has_entry(self) -> bool:
        return bool(_ENTRY.search(self._bare))

    @cached_property
    def _bare(self) -> str:
        return self.language.lexicon.without_comments_or_literals(self.code)

    def is_within(self, other: "Part") -> bool:
        """Whether it only quotes lines of the other."""
        return self._squeezed in other._squeezed

    @cached_property
    def _squeezed(self) -> str:
        lines = ("".join(line.split()) for line in self.language.code_lines(self.code))
        return "\n".join(["", *lines, ""])

    @cached_property
    def statements(self) -> list["Part"]:
        """Those at the top level."""
        lines = split_lines(self.code)
        return [self._with(lines[span.start : span.stop]) for span in self._spans()]

    def without(self, names: frozenset[str], stand_in: str = "") -> "Part":
        """Less these definitions. `stand_in` takes the place of the first."""
        lines = split_lines(self.code)
        spans = [span for span, own in zip(self._spans(), self.statements, strict=True) if own.names & names]
        for span in reversed(spans):
            if stand_in and span is spans[0]:
                lines[span.start : span.stop] = split_lines(stand_in)
                continue
            following = (at for at in range(span.stop, len(lines)) if lines[at])
            del lines[span.start : next(following, len(lines))]
        return self._with(lines)

    def _with(self, lines: list[str]) -> "Part":
        return replace(self, code="\n".join(lines).rstrip("\n") + "\n")

    def _spans(self) -> list[range]:
        """The lines of each statement, found by indentation so that any language has them."""
        starts: list[int] = []
        depth, previous = 0, ""
        for at, line in enumerate(self._bare.split("\n")):
            if line and depth <= 0 and not _GOES_ON.match(line):
                if not previous.startswith(_LEADS_IN) or self.language.defined_names(previous):
                    starts.append(at)
                previous = line
            depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        written = self.language.lexicon.without_comments(self.code).split("\n")
        return [
            range(start, 1 + max(at for at in range(start, end) if written[at].strip()))
            for start, end in zip(starts, [*starts[1:], len(written)], strict=False)
        ]
