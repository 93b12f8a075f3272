"""Matches partial paths and type names to one subject's solutions, and never chooses between two."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from lintlake.analysis.java_names import declared_types, java_package
from lintlake.ingest.linking.exact import SolutionIndex
from lintlake.ingest.linking.guesses.sourceless import name_sourceless_files
from lintlake.ingest.linking.paths import Segments, ends_alike, folded, split_path, task_mentions
from lintlake.ingest.linking.stored import NO_SOLUTION, Location, Match, StoredReport
from lintlake.study.names import TaskNames, from_folder, sample_of, to_folder
from lintlake.study.solutions import Solution
from lintlake.study.tables import name_key

# How much of a path agrees. Of two paths for one file, the stronger is the file.
_BY_PLACE, _BY_NAME, _BY_TASK, _BY_TASK_AND_NAME, _BY_SUBJECT = 1, 2, 3, 4, 5
_SOURCE_FOLDERS = {"src", "main", "java"}
# By whole words, so that `shortest` and `Contest` are no tests.
_TEST_STEM = re.compile(r"(?i:test_.*|(.*[-_. ])?(tests?|scaffolding)|conftest)|.*(Tests?|Scaffolding)")
_TEST_CLASS = re.compile(r"^Test_?|(_ESTest|_?Tests?|IT)$")
_MISPLACED = Match(None, problem="is another solution's file than the report's place says")


def _one_of(found: Sequence[tuple[Solution, str | None]], strength: int) -> Match:
    if len(found) == 1:
        return Match(*found[0], strength)
    suspects = tuple(dict.fromkeys(solution for solution, _ in found))
    if len(suspects) == 1:
        return Match(suspects[0], None, strength)
    return (
        Match(None, problem="could be any of several solutions", suspects=suspects) if found else NO_SOLUTION
    )


class Matcher(SolutionIndex):
    def __init__(
        self, subject: str, solutions: list[Solution], names: TaskNames, subjects: list[str]
    ) -> None:
        super().__init__(solutions)
        self.names, self._subject = names, subject.casefold()
        self._others = {other.casefold() for other in subjects} - {self._subject}
        self._by_ending: dict[Segments, Match] = {}

    def match_all(self, report: StoredReport) -> dict[int, Match]:
        scope = None if report.task_id is None else self.scope(report)
        matches = {
            location.location_id: self._match(location, scope, is_test=report.kind == "tests")
            for location in report.locations
        }
        paths = {place.location_id: place.path for place in report.locations if place.path}
        matches |= self._rivals(matches, paths, is_placed=scope is not None)
        return matches | name_sourceless_files(matches, paths)

    def owners(self, path: str, report: StoredReport) -> set[Solution]:
        """Whose file a path in a log line can be. It may be any file, so a report's place is not enough."""
        scope = None if report.task_id is None else self.scope(report)
        match = self._match(Location(0, path, None, None, None, False), scope, is_test=False)
        if match.solution and match.strength >= _BY_TASK:
            return {match.solution}
        return {
            solution
            for solution in ([match.solution] if match.solution else match.suspects)
            if any(folded(file.name)[-1:] == folded(path)[-1:] for file in solution.answer.files)
        }

    def _rivals(
        self, matches: dict[int, Match], written: dict[int, str], is_placed: bool
    ) -> dict[int, Match]:
        """Undo weak matches that the report's other paths contradict."""
        claims: dict[tuple[Solution, str | None], list[int]] = defaultdict(list)
        for key in written:
            if solution := matches[key].solution:
                claims[solution, matches[key].file].append(key)
        names_tasks = any(match.strength >= _BY_TASK for match in matches.values())
        undone: dict[int, Match] = {}
        for (solution, file), keys in claims.items():
            if len(keys) == 1 and matches[keys[0]].strength != _BY_NAME:
                continue
            paths = {key: folded(written[key]) for key in keys}
            best = max(matches[key].strength for key in keys)
            winners = [key for key in keys if matches[key].strength == best]
            undone |= dict.fromkeys(set(keys) - set(winners), NO_SOLUTION)
            longest = max((paths[key] for key in winners), key=len)
            is_one_file = all(longest[-len(paths[key]) :] == paths[key] for key in winners)
            is_stray = best == _BY_NAME and names_tasks and len(longest) > len(folded(file or ""))
            if file and not (is_one_file or (is_placed and best == _BY_PLACE)):
                problem = "is one of several paths that fit the same file"
                undone |= dict.fromkeys(winners, Match(None, problem=problem, suspects=(solution,)))
            elif is_stray and not is_placed:
                undone |= dict.fromkeys(winners, NO_SOLUTION._replace(suspects=(solution,)))
        return undone

    def _match(self, location: Location, scope: list[Solution] | None, is_test: bool) -> Match:
        if not location.path:
            return self._match_type(location, scope, is_test)
        if exact := self.file_at(location.path):
            is_in_scope = scope is None or exact[0] in scope
            return Match(*exact, _BY_TASK_AND_NAME + _BY_SUBJECT) if is_in_scope else _MISPLACED
        path = folded(location.path)
        if not path:
            return NO_SOLUTION
        written = split_path(location.path)[-1]
        for i in range(len(path) - 2):
            if path[i] == "subjects" and path[i + 2] == "code" and from_folder(path[i + 1]) in self._others:
                return Match(None, problem="belongs to another subject")
        mentions = list(task_mentions(path, self.names))
        by_task = [
            (match, rest)
            for task_id, rest in mentions
            if (match := self._within_task(task_id, rest, path, written, scope))
        ]
        if by_task:
            match, _ = max(by_task, key=_weight)
            if match.solution and scope is not None and match.solution not in scope:
                return _MISPLACED
            is_ours = match.solution and any(self._subject == from_folder(part) for part in path[:-1])
            return match._replace(strength=match.strength + _BY_SUBJECT) if is_ours else match
        if scope is not None:
            return self._within_scope(path, written, scope)
        if mentions and mentions[0][1]:  # the nearest task that it names is a folder
            return self._by_disk_path(path) or self._stray_in_task(mentions[0][0], written)
        return self._by_disk_path(path) or self._by_file_name(path, written)

    def _within_task(
        self, task_id: str, rest: Segments, path: Segments, written: str, scope: list[Solution] | None
    ) -> Match | None:
        solutions = self.by_task.get(task_id, [])
        head = rest[0].partition(".")[0] if rest else ""
        # The code's own place shows its sample, however that is spelt: run2/, or Main_2.java.
        if re.search(r"\d", head) and (len(rest) == 1 or sample_of(head) is None):
            found = self._endings.get(path[-len(rest) - 1 :], [])
            if len(found) == 1 and found[0][0].disk_paths and found[0][0].key.task_id == task_id:
                return Match(*found[0], _BY_TASK_AND_NAME)
        sample = sample_of(head)
        if sample is None and head.isascii() and head.isdigit() and len(head) < 6:
            sample = int(head)
        if sample is not None:
            solutions, rest = [s for s in solutions if s.key.sample == sample], rest[1:]
        elif scope is not None and any(solution in scope for solution in solutions):
            solutions = scope
        by_name = [
            (solution, file.name)
            for solution in solutions
            for file in solution.answer.files
            if (rest or path[-1:]) == folded(file.name)
        ] or [
            (solution, file.name)
            for solution in solutions
            for file in solution.answer.files
            if rest and ends_alike(rest, folded(file.name))
        ]
        if by_name:
            return _one_of(by_name, _BY_TASK_AND_NAME)
        alone = [
            (solution, solution.answer.files[0].name if solution.answer.files else "/".join(rest) or path[-1])
            for solution in solutions
            if _could_be_only_file(solution, written) and _is_package_path(solution, rest[:-1])
        ]
        return _one_of(alone, _BY_TASK) if alone else None

    def _stray_in_task(self, task_id: str, written: str) -> Match:
        solutions = self.by_task.get(task_id, [])
        return NO_SOLUTION._replace(suspects=tuple(s for s in solutions if _could_be_only_file(s, written)))

    def _within_scope(self, path: Segments, written: str, scope: list[Solution]) -> Match:
        files = [(solution, file.name) for solution in scope for file in solution.answer.files]
        if by_name := [(solution, name) for solution, name in files if ends_alike(path, folded(name))]:
            longest = max(len(folded(name)) for _, name in by_name)
            return _one_of([(s, name) for s, name in by_name if len(folded(name)) == longest], _BY_NAME)
        if by_base := [(solution, name) for solution, name in files if folded(name)[-1] == path[-1]]:
            return _one_of(by_base, _BY_PLACE)
        alone = [
            (solution, solution.answer.files[0].name if solution.answer.files else path[-1])
            for solution in scope
            if _could_be_only_file(solution, written)
        ]
        return _one_of(alone, _BY_PLACE)

    def _by_disk_path(self, path: Segments) -> Match | None:
        """For layouts whose task is part of a name, as in `solutions/{task}_{sample}/`."""
        for start in range(len(path) - 1):
            found = self._endings.get(path[start:], [])
            if len(found) == 1 and len(path) - start > len(folded(found[0][1])):
                return Match(*found[0], _BY_TASK_AND_NAME)
        return None

    def _by_file_name(self, path: Segments, written: str) -> Match:
        ending = next((path[i:] for i in range(len(path)) if path[i:] in self._endings), None)
        if ending is None:
            return NO_SOLUTION._replace(suspects=self._near_misses(path, written))
        if ending not in self._by_ending:
            self._by_ending[ending] = _one_of(self._endings[ending], _BY_NAME)
        match = self._by_ending[ending]
        if match.solution:
            is_whole = ending == path or len(ending) >= len(folded(match.file or ""))
            return match if is_whole else NO_SOLUTION._replace(suspects=(match.solution,))
        return match if ending == path else match._replace(problem=NO_SOLUTION.problem)

    def _near_misses(self, path: Segments, written: str) -> tuple[Solution, ...]:
        """Solutions whose task is a word of the file's name or folder, as in `t3_old.java`."""
        words = [word for segment in path[-2:] for word in re.split(r"[\W_]+", segment)]
        tasks = {self.names.find(word) for word in words}
        return tuple(
            solution
            for task_id in tasks
            for solution in self.by_task.get(task_id or "", [])
            if _could_be_only_file(solution, written)
        )

    def _match_type(self, location: Location, scope: list[Solution] | None, is_test: bool) -> Match:
        package = "" if location.package == "(default package)" else location.package or ""
        name = re.split(r"[.$]", location.type_name or "")[0 if is_test else -1]
        if is_test:
            name = _TEST_CLASS.sub("", name)
        if scope is None:
            hints = [location.project or "", *reversed(package.split(".")), *([name] if is_test else [])]
            task_id = next(filter(None, map(self.names.find, hints)), None)
            scope = self.by_task.get(task_id, []) if task_id else None
        declared = self._types.get(name, []) if scope is None else list(_declarations(scope, name))
        found = [(solution, file) for solution, file, own in declared if own == package or is_test]
        if found or scope is None:
            return _one_of(found, _BY_NAME)
        return _one_of(
            [(s, s.answer.files[0].name if len(s.answer.files) == 1 else None) for s in scope], _BY_PLACE
        )

    @cached_property
    def _endings(self) -> dict[Segments, list[tuple[Solution, str]]]:
        endings: dict[Segments, list[tuple[Solution, str]]] = defaultdict(list)
        for solution in self.solutions:
            for file in solution.answer.files:
                usual = f"{to_folder(solution.key.task_id)}/{file.name}"
                path = folded(solution.disk_paths.get(file.name, usual))
                # Folders above the task's tell no solution from another.
                for start in range(max(0, len(path) - len(folded(file.name)) - 2), len(path)):
                    endings[path[start:]].append((solution, file.name))
        return dict(endings)

    @cached_property
    def _types(self) -> dict[str, list[tuple[Solution, str, str]]]:
        types: dict[str, list[tuple[Solution, str, str]]] = defaultdict(list)
        for solution in self.solutions:
            for file in solution.answer.files:
                for package, name in dict.fromkeys(declared_types(file.code)):
                    types[name].append((solution, file.name, package))
        return dict(types)


def _weight(found: tuple[Match, Segments]) -> tuple[int, bool]:
    """In `Queue/Stack.java`, a task's folder with just that file outweighs a task named like the file."""
    match, rest = found
    if rest and sample_of(rest[0]) is not None:
        rest = rest[1:]
    return match.strength, bool(rest) and (match.solution is None or rest == folded(match.file or ""))


def _declarations(solutions: list[Solution], name: str) -> Iterator[tuple[Solution, str, str]]:
    for solution in solutions:
        for file in solution.answer.files:
            packages = {package for package, declared in declared_types(file.code) if declared == name}
            yield from ((solution, file.name, package) for package in packages)


def _could_be_only_file(solution: Solution, file_name: str) -> bool:
    files = solution.answer.files
    stem, _, extension = file_name.rpartition(".")
    if len(files) > 1 or _is_test_of(solution, stem):
        return False
    return not files or files[0].name.casefold().rpartition(".")[2] == extension.casefold()


def _is_test_of(solution: Solution, stem: str) -> bool:
    """A file that is named after its task, or after a type of the solution, is the solution itself."""
    if "test" not in stem.casefold() and "scaffolding" not in stem.casefold():
        return False
    task, files = name_key(solution.key.task_id.rpartition("/")[2]), solution.answer.files
    types = {name for file in files for _, name in declared_types(file.code)}
    if name_key(stem) == task or stem in types:
        return False
    own = {task, *map(name_key, types), *(name_key(file.name.rpartition(".")[0]) for file in files)}
    return bool(_TEST_STEM.fullmatch(stem)) or re.sub("tests?$", "", name_key(stem)) in own


def _is_package_path(solution: Solution, folders: Segments) -> bool:
    """Whether the folders between a task and its one file are only a source tree."""
    rest = set(folders) - _SOURCE_FOLDERS
    files = solution.answer.files
    return not rest or not files or rest <= set(java_package(files[0].code).casefold().split("."))
