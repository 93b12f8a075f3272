"""Signs that a study is not laid out as its author meant. Each can be right, so none is refused."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from lintlake.analysis.languages.registry import language_named
from lintlake.study.errors import first_few, suggestion
from lintlake.study.layout import Study
from lintlake.study.patterns import Pattern
from lintlake.study.solutions import Note, Solution, SolutionKey, counted_solutions, examples

_NUMBER = re.compile(r"[-_ .(]*\d+\)?")
_COPY_MARK = re.compile(r"[-_ ]+(copy|old|new|backup|bak|final)(?=\.\w+$)")
_DIFF = re.compile(
    r"""\s*+(?:```\w*\s*+)?
    (?: diff\ -|Index:\ .+\n={8}|From\ [0-9a-f]{40}\ |---\ .+\n\+\+\+\ |@@\ .*@@|\*\*\*\ Begin\ Patch
      | (?:.+\n)?<{5,9}\ SEARCH )""",
    re.VERBOSE,
)
_FENCED_DIFF = re.compile(r"```(?:diff|patch)\b")


def solution_mistakes(study: Study, solutions: Iterable[Solution]) -> Iterator[Note]:
    by_subject = defaultdict(list)
    for solution in solutions:
        by_subject[solution.key.subject].append(solution)
    for subject, own in by_subject.items():
        if subject in study.settings.exclude.subjects:
            continue
        if merged := [solution for solution in own if _holds_several_samples(solution)]:
            paths = examples(merged[0].disk_paths.values())
            message = f"the files of {_listed(merged)} look like several samples, as {paths} do"
            yield Note(subject, message, "merged_samples")
        if repeats := [solution for solution in own if solution.answer.is_repeat]:
            paths = examples(solution.source_path or "" for solution in repeats)
            message = (
                f"records repeat earlier ones, as after a resumed run: {_listed(repeats)} in {paths}. "
                "They count as samples; if that is meant, as in greedy sampling, give them `sample` numbers"
            )
            yield Note(subject, message, "repeated_records")
        if diffs := list(filter(_is_diff, own)):
            yield Note(subject, f"a diff is given as the code of {_listed(diffs)}", "diff_as_code")
        language = study.settings.subject(subject).language or study.settings.language
        if language and not language_named(language):
            yield Note(subject, f"the language '{language}' is not known, so its code is read as plain text")


def _listed(solutions: list[Solution]) -> str:
    task_ids = [solution.key.task_id for solution in solutions]
    return f"{counted_solutions(task_ids)} ({examples(task_ids)})"


def _holds_several_samples(solution: Solution) -> bool:
    if len(solution.disk_paths) < 2:
        return False
    names = [name.casefold() for name in solution.disk_paths]
    # Solution_1.java beside Solution_2.java, and nothing else
    if len({_COPY_MARK.sub("", _NUMBER.sub("", name)) for name in names}) == 1:
        return True
    folders = defaultdict(set)
    for top, _, rest in (name.partition("/") for name in names):
        folders[top].add(rest)
    # run1/ beside run2/
    if len(folders) > 1 and all("" not in files for files in folders.values()):
        if len({_NUMBER.sub("", top) for top in folders}) == 1:
            return True
        if len({frozenset(files) for files in folders.values()}) == 1:
            return True
    # The same, beside files that they share
    numbered = [(_NUMBER.sub("", top), rest) for top, files in folders.items() for rest in files if rest]
    return len(set(numbered)) < len(numbered)


def _is_diff(solution: Solution) -> bool:
    answer = solution.answer
    if answer.files:
        return any(_DIFF.match(file.code) for file in answer.files)
    return bool(answer.response and (_DIFF.match(answer.response) or _FENCED_DIFF.search(answer.response)))


def fields_not_kept(solutions: Iterable[Solution]) -> Iterator[Note]:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for solution in solutions:
        for field in solution.answer.other_fields:
            if field.why_not_kept:
                counts[solution.key.subject, field.why_not_kept][field.name] += 1
    for (subject, why), own in counts.items():
        listed = first_few([f"{name[:60]} ({count:,})" for name, count in sorted(own.items())])
        yield Note(subject, f"fields not kept, {why}, each with its number of solutions: {listed}")


def supplied_mistakes(
    facts: Mapping[SolutionKey, Mapping[str, float]], solutions: Mapping[SolutionKey, Solution]
) -> Iterator[Note]:
    found: dict[tuple[str, str], list[str]] = defaultdict(list)
    strays = defaultdict(list)
    for key, row in facts.items():
        if key in solutions:
            for oddity in _oddities(row, solutions[key]):
                found[key.subject, oddity].append(key.task_id)
        else:
            strays[key.subject].append(key)
    for (subject, oddity), task_ids in found.items():
        yield Note(subject, f"{oddity} for {counted_solutions(task_ids)}: {examples(task_ids)}")
    # Spare rows are harmless where every solution has one of its own.
    lacking = {key.subject for key in solutions.keys() - facts.keys()}
    for subject, keys in strays.items():
        names = (f"{key.task_id or '(no id)'}{f' sample {key.sample}' if key.sample else ''}" for key in keys)
        solutions_lacked = counted_solutions([key.task_id for key in keys])
        message = f"a supplied table describes {solutions_lacked} that it lacks: {examples(names)}"
        yield Note(subject, message, "unmatched_rows" if subject in lacking else None)


def _oddities(row: Mapping[str, float], solution: Solution) -> Iterator[str]:
    for name, recorded in (("passed", solution.answer.passed), ("compiled", solution.answer.compiled)):
        if recorded is not None and row.get(name, recorded) != recorded:
            yield f"a supplied table contradicts the record's '{name}', which is used,"
    if row.get("passed") == 1 and row.get("compiled") == 0:
        yield "a supplied table says that code passed and did not compile"
    for name in ("loc", "classes", "methods", "fields"):
        if row.get(name, 0) % 1:
            yield f"the supplied '{name}' is no whole number, and is rounded,"


def widened_patterns(study: Study) -> Iterator[Note]:
    """A pattern that lacks a folder, such as `{sample}`, matches in the same way."""
    files = [*study.patterned_code, *study.other_files]
    spanning = [file for file in files if "/" in (file.task_id or "")]
    for paths in (study.settings.paths, *study.settings.subjects.values()):
        for pattern in map(Pattern, (*paths.code, *paths.samples, *paths.reports)):
            wide = pattern.spanning()
            matched = [file for file in spanning if wide.match(file.path)]
            if matched and not any(pattern.match(file.path) for file in files):
                yield Note(
                    None,
                    f"the pattern '{pattern.text}' matches only with task ids that span folders, such as "
                    f"{matched[0].task_id}. Write {{task:**}} to confirm it",
                )


def idle_settings(study: Study, task_ids: Iterable[str], tools: set[str]) -> Iterator[Note]:
    """Names under `covers` and `enabled_rules` that match nothing, and so do nothing."""
    known_tasks = set(task_ids)
    for subject, own in study.settings.subjects.items():
        for tool in sorted({*own.covers, *own.enabled_rules} - tools):
            hint = suggestion(tool, tools)
            yield Note(subject, f"study.toml names the tool '{tool}', which has no report. {hint}".rstrip())
        listed = {task_id for covered in own.covers.values() if covered != "all" for task_id in covered}
        if unknown := listed - known_tasks:
            yield Note(subject, f"`covers` names tasks that the study lacks: {examples(unknown)}")
