"""Puts one program together from a response's blocks, and leaves out drafts, excerpts and usage."""

import textwrap
from collections.abc import Iterable
from dataclasses import replace

from lintlake.analysis.extraction.parts import Part
from lintlake.analysis.languages.language import Language


class Assembly:
    """Takes the blocks in order. `wanted` are the names that the prompt asks for."""

    def __init__(self, language: Language, wanted: frozenset[str]) -> None:
        self._language, self._wanted = language, wanted
        self._kept: list[Part] = []
        self._spare: list[Part] = []  # these join the program only if it needs a name of theirs
        self.merged: list[Part] = []  # their code went into an earlier part
        self.had_choice = False
        self._has_seen_code = False

    def add(self, part: Part) -> None:
        if self._is_excerpt(part) or self._is_usage(part):
            return
        self._has_seen_code |= not part.is_only_imports
        if part.names:
            self._add_definitions(part)
        elif self._is_method(part):
            self._kept[-1] = replace(self._kept[-1], code=f"{self._kept[-1].code}\n{part.code}")
            self.merged.append(part)
        elif part.needs & _names(self._kept) or self._starts_program(part):
            self._add_caller(part)
        elif part.cues.is_step and part.is_sound and part.needs & _gives([*self._kept, *self._spare]):
            self._kept.append(part)
        elif self._is_script(part):
            self._add_script(part)
        elif part.is_only_imports or (part.is_sound and not part.prints):
            self._spare.append(part)

    def parts(self) -> list[Part]:
        """The program; nothing if no block is one or defines anything."""
        if not self._kept:
            return []
        given = [*filter(self._is_set_up, self._spare), *self._kept]
        parts = list(self._kept)
        spares = [part for part in self._completed(given) if part not in self._kept]
        for spare in sorted(spares, key=self._spare.index):
            later = (at for at, part in enumerate(parts) if part in self._kept and _precedes(spare, part))
            parts.insert(next(later, len(parts)), spare)
        return sorted(parts, key=lambda part: not part.is_only_imports)

    def _is_set_up(self, spare: Part) -> bool:
        """Whether a block before the program belongs to it, though the program needs none of its names."""
        first = self._kept[0]
        if spare.names or spare.code != spare.block.code or spare.block.start > first.block.start:
            return False
        if any(spare.is_within(kept) for kept in self._kept):
            return False
        if spare.is_only_imports:
            return True
        starts_afresh = first.starts_with_import or any(kept.cues.is_final for kept in self._kept)
        return not starts_afresh and (spare.starts_with_import or spare.cues.is_step)

    def _is_excerpt(self, part: Part) -> bool:
        is_offered = part.cues.is_final or part.cues.is_revision
        if not is_offered and part.names and part.names <= _names(self._kept) and part.is_outline:
            return True
        for kept in self._kept:
            # A new version may differ from the old one only in what it leaves out.
            may_be_new = is_offered or (bool(part.names) and part.names == kept.names)
            if part.is_within(kept) and not may_be_new:
                return True
        return False

    def _is_usage(self, part: Part) -> bool:
        cues = part.cues
        if not self._has_seen_code or not cues.is_usage or part.names & _names(self._kept):
            return False
        if part.reads_input and not cues.is_example:  # "Then read the test cases:"
            return False
        return self._language.is_driver(part.code)

    def _is_method(self, part: Part) -> bool:
        """Whether an indented block goes on with the class before it."""
        names = self._language.defined_names(textwrap.dedent(part.code))
        if not self._kept or not names or f" {names[0]}(" in self._kept[-1].code:
            return False
        return bool(self._language.parses(self._kept[-1].code + part.code))

    def _starts_program(self, part: Part) -> bool:
        """Whether it is the entry point of an object that the definitions use, as `app.run()` is."""
        is_only_entry = all(one.has_entry for one in part.statements)
        return is_only_entry and bool(part.needs & _gives(self._completed(self._kept)))

    def _is_script(self, part: Part) -> bool:
        is_offered = part.is_sound or part.cues.is_final
        if not is_offered or not part.prints or self._language.is_fragment(part.code):
            return False
        whole = self._completed([part])
        code = "\n".join(one.code for one in sorted(whole, key=lambda one: one.block.start))
        return _reads_input(whole) or self._language.is_self_contained(code)

    def _add_caller(self, part: Part) -> None:
        """Statements that call the program: its driver, an example, or a constant that it computes."""
        reads_input = _reads_input(self._completed([part]))
        # A prompt that asks for a function asks for no driver, which would only stop its tests.
        is_driver = (reads_input or part.has_entry or part.cues.is_step) and not part.needs & self._wanted
        statements = [(kept, one) for kept in self._kept for one in kept.statements if not one.names]
        drivers = [kept for kept, one in statements if one.has_entry or one.reads_input]
        if not part.is_sound:
            return
        if not is_driver:
            if not part.prints:
                self._spare.append(part)
        elif part.cues.is_final or part.cues.is_revision:
            self._drop([kept for kept in drivers if not kept.names])
            self._kept.append(part)
        elif part.cues.is_step or not any(kept.prints or kept.has_entry for kept in drivers):
            self._kept.append(part)

    def _add_script(self, part: Part) -> None:
        if part.needs & _gives(self._kept) and not any(kept.prints for kept in self._kept):
            self._kept.append(part)
            return
        if self._kept and not self._supersedes(part, self._kept):
            is_rival = _reads_input(self._completed([part])) or not _names(self._kept)
            self.had_choice |= is_rival
            if not is_rival or not self._wins_without_a_cue(part):
                return
        self._drop(self._kept)
        self._kept.append(part)

    def _wins_without_a_cue(self, script: Part) -> bool:
        if self._is_passed_over(script, self._kept):
            return False
        if _reads_input(self._completed([script])):
            return True
        is_longer = len(script.code) >= sum(len(kept.code) for kept in self._kept)
        return is_longer and not _reads_input(self._completed(self._kept))

    def _add_definitions(self, part: Part) -> None:
        replaced = [kept for kept in self._kept if kept.names & part.names]
        if replaced:
            is_offered = part.is_sound or (part.cues.is_final and not part.is_elided)
            if not is_offered and any(kept.is_sound for kept in replaced):
                return
            self.had_choice |= not all(_is_restated(kept, part) for kept in replaced)
            is_settled = part.cues.is_alternative and any(kept.cues.is_final for kept in replaced)
            if not part.cues.is_aside and not is_settled:
                self._replace(replaced, part)
            return
        rivals = [] if _are_linked(self._kept, part) else self._kept
        if rivals and self._supersedes(part, rivals):
            self._drop(rivals)
        elif rivals and not _names(rivals):
            if (
                _reads_input(self._completed(rivals))
                and not part.reads_input
                and not part.names & self._wanted
            ):
                self._spare.append(part)
                return
            self._drop(rivals, is_choice=_reads_input(rivals))
        elif rivals and self._is_another_program(part, rivals):
            self.had_choice = True
            if self._is_passed_over(part, rivals):
                self._spare.append(part)
                return
            self._drop(rivals)
        self._kept.append(part)

    def _is_another_program(self, part: Part, earlier: list[Part]) -> bool:
        cues = part.cues
        if cues.is_alternative or cues.is_aside or cues.is_revision or cues.is_final:
            return True
        return part.reads_input and part.prints and _is_run(earlier)

    def _replace(self, replaced: list[Part], part: Part) -> None:
        """A later version of some definitions. What else their blocks held stays if it still belongs."""
        is_whole = part.reads_input or part.has_entry
        is_placed = False
        for old in replaced:
            rest, position = old.without(part.names), self._kept.index(old)
            statements = rest.statements
            runs = [one for one in statements if not one.names and (one.reads_input or one.has_entry)]
            if runs and not is_whole and not is_placed:
                # Its driver must still come after the definitions.
                self._kept[position], is_placed = old.without(part.names, stand_in=part.code), True
            elif rest.names and self._still_belongs(rest, old, part):
                self._kept[position] = rest
            else:
                self.had_choice |= bool(rest.names - part.needs)
                del self._kept[position]
                self._keep_spare(rest)
        if is_placed:
            self.merged.append(part)
            return
        callers = [kept for kept in self._kept if not kept.names and kept.needs & part.names]
        self._kept = [kept for kept in self._kept if kept not in callers]
        if part.cues.is_final:
            self._drop([kept for kept in self._kept if self._is_left_behind(kept, part)])
        self._kept.append(part)
        if not is_whole:
            self._kept += callers

    def _still_belongs(self, rest: Part, old: Part, new: Part) -> bool:
        if rest.names & self._wanted or (new.needs & rest.names and not new.reads_input):
            return True
        if new.reads_input and old.reads_input:
            return False
        if _are_linked([rest], new):
            return True
        helpers = _needs(one for one in old.statements if one.names & new.names)
        return not new.cues.is_final and not rest.names & helpers

    def _is_left_behind(self, kept: Part, final: Part) -> bool:
        return not kept.names & self._wanted and not _are_linked([kept], final)

    def _supersedes(self, part: Part, earlier: list[Part]) -> bool:
        """Whether the response says that this block takes the place of those before it."""
        cues = part.cues
        if _names(earlier) & self._wanted or cues.is_aside:
            return False
        if cues.is_final or cues.rejects_earlier or all(kept.cues.is_draft for kept in earlier):
            return True
        return cues.is_revision and not cues.is_alternative

    def _is_passed_over(self, part: Part, earlier: list[Part]) -> bool:
        is_settled = any(kept.cues.is_final or kept.names & self._wanted for kept in earlier)
        return is_settled or part.cues.is_alternative or part.cues.is_aside

    def _drop(self, parts: list[Part], is_choice: bool = True) -> None:
        self.had_choice |= is_choice and bool(parts)
        self._kept = [kept for kept in self._kept if kept not in parts]
        for part in parts:
            self._keep_spare(part)

    def _keep_spare(self, part: Part) -> None:
        pieces = [part] if self._language.has_file_per_type else part.statements
        self._spare += [piece for piece in pieces if piece.names or (piece.gives and not piece.prints)]

    def _completed(self, parts: list[Part]) -> list[Part]:
        """With the spare parts that they need: for each name, the last that gives it."""
        parts = list(parts)
        for part in parts:  # which grows
            for name in sorted(part.needs):
                others = [other for other in parts if other is not part]
                if name in _gives(other for other in others if name not in other.needs):
                    continue
                givers = [spare for spare in self._spare if name in spare.gives and spare not in parts]
                parts += givers[-1:]
        return parts


def _names(parts: Iterable[Part]) -> set[str]:
    return {name for part in parts for name in part.names}


def _gives(parts: Iterable[Part]) -> set[str]:
    return {name for part in parts for name in part.gives}


def _needs(parts: Iterable[Part]) -> set[str]:
    return {name for part in parts for name in part.needs}


def _reads_input(parts: Iterable[Part]) -> bool:
    return any(part.reads_input for part in parts)


def _is_run(parts: list[Part]) -> bool:
    """Whether these make a program that runs by itself, from its input to its output."""
    return _reads_input(parts) and any(part.prints for part in parts)


def _is_restated(earlier: Part, later: Part) -> bool:
    """Whether the definitions that both have are the same, as when steps are put together at the end."""
    return all(one.is_within(later) for one in earlier.statements if one.names & later.names)


def _precedes(spare: Part, part: Part) -> bool:
    return spare.block.start <= part.block.start or (not part.names and bool(spare.gives & part.needs))


def _are_linked(earlier: list[Part], later: Part) -> bool:
    """Whether either uses a definition of the other. A shared import is no link."""
    statements = [one for part in earlier for one in part.statements if not one.is_only_imports]
    definitions = [one for one in statements if one.names]
    return bool(later.needs & _gives(statements) or _needs(definitions) & later.names)
