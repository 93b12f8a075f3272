"""One sample for each attempt, however many of a subject's files mention it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lintlake.analysis.lexing import with_line_feeds
from lintlake.study.answers.attempts import Attempt
from lintlake.study.answers.other_fields import combined
from lintlake.study.errors import InputError

SANITISED_MARKS = ("-sanitized.", "-sanitized-calibrated.", "-sanitized_calibrated.")  # in files' names


def join_repeats(attempts: list[Attempt]) -> list[Attempt]:
    """The samples, with the verdicts and raw texts that other files hold for them."""
    _refuse_copies(attempts)
    _refuse_checkpoints(attempts)
    attempts = _without_retried_failures(attempts)
    joined: set[int] = set()
    for of_task in _grouped(attempts, "task_id").values():
        if all(attempt.role == "sample" for attempt in of_task):
            continue
        samples = [attempt for attempt in of_task if attempt.role == "sample"]
        raws = [attempt for attempt in of_task if attempt.role == "raw"]
        joined.update(map(id, _join_raw(raws, samples)))
        samples += [raw for raw in raws if id(raw) not in joined]
        for results in _grouped((one for one in of_task if one.role == "result"), "path").values():
            if samples:
                _join_results(results, samples)
                joined.update(map(id, results))
    return [attempt for attempt in attempts if id(attempt) not in joined]


def likely_repeats(attempts: list[Attempt]) -> set[int]:
    """The `id` of each unnumbered attempt that a resumed run seems to have written again.

    Equal answers are common, so they count only where they explain why some tasks have more than others,
    or where every answer has its copies.
    """
    unnumbered = [attempt for attempt in attempts if attempt.sample is None]
    if copies := _copies_of_all(unnumbered):
        return copies
    tasks = _grouped(unnumbered, "task_id").values()
    fewest = min(map(len, tasks), default=0)
    larger = [of_task for of_task in tasks if len(of_task) > fewest]
    explained = []
    for of_task in larger:
        firsts = {_content(attempt): id(attempt) for attempt in reversed(of_task)}
        if len(firsts) == fewest or (len(firsts) < fewest and len(of_task) >= 2 * fewest):
            explained.append(set(map(id, of_task)) - set(firsts.values()))
    return set[int]().union(*explained) if 2 * len(explained) >= len(larger) else set()


def _copies_of_all(attempts: list[Attempt]) -> set[int]:
    """The `id` of each copy, where a whole run is there several times."""
    equals = defaultdict(list)
    # Equal answers within one record, as a harness lists them, are no copies of each other.
    positions: Counter[tuple[Path, str, str]] = Counter()
    for attempt in attempts:
        record = attempt.path, attempt.place, attempt.task_id
        equals[_content(attempt), positions[record]].append(attempt)
        positions[record] += 1
    # One short answer may well come twice, and a request may fail twice.
    if sum(bool(group[0].text) for group in equals.values()) < 2:
        return set()
    times = math.gcd(*map(len, equals.values()))
    return {id(copy) for group in equals.values() for copy in group[len(group) // times :]}


def number_samples(attempts: list[Attempt]) -> list[list[Attempt]]:
    """Set every sample number, and group the attempts that are files of one solution."""
    choices = 1 + max((attempt.choice for attempt in attempts), default=0)
    for of_task in _grouped(attempts, "task_id").values():
        for attempt in of_task:
            if attempt.sample is not None:
                attempt.sample = attempt.sample * choices + attempt.choice
        taken = {attempt.sample for attempt in of_task}
        free = (number for number in range(len(of_task)) if number not in taken)
        for attempt in of_task:
            if attempt.sample is None:
                attempt.sample = next(free)
    solutions: dict[tuple[str, int | None], list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        solutions[attempt.task_id, attempt.sample].append(attempt)
    return list(solutions.values())


def _refuse_copies(attempts: list[Attempt]) -> None:
    seen: dict[tuple[tuple[object, ...], ...], Path] = {}
    for path, of_file in _grouped(attempts, "path").items():
        content = tuple((a.role, a.task_id, a.sample, a.request_id, with_line_feeds(a.text)) for a in of_file)
        # One short answer may well come twice, and a request may fail twice.
        can_be_copy = len(of_file) > 1 and any(attempt.text for attempt in of_file)
        if can_be_copy and seen.setdefault(content, path) != path:
            raise InputError(
                path,
                f"it holds the same answers as {seen[content]}, so each would count twice",
                "Remove one of the two; if they are separate runs, give their records `sample` numbers.",
            )


def _refuse_checkpoints(attempts: list[Attempt]) -> None:
    """A file all of whose answers another file holds too."""
    samples = [attempt for attempt in attempts if attempt.role == "sample" and attempt.sample is None]
    by_path = _grouped(samples, "path")
    if len(by_path) < 2:
        return
    contents = {path: Counter(map(_content, of_file)) for path, of_file in by_path.items()}
    holders = defaultdict(list)
    for path, content in contents.items():
        for answer in content:
            holders[answer].append(path)
    for path, of_file in by_path.items():
        # One short answer may well come twice, and a request may fail twice.
        if len({_content(attempt) for attempt in of_file if attempt.text}) < 2:
            continue
        for other in min((holders[answer] for answer in contents[path]), key=len):
            if contents[path] < contents[other]:
                raise InputError(
                    path,
                    f"all its {len(of_file):,} answers are also in {other}, so each would count twice",
                    "Remove it if it is a checkpoint; give the records of separate runs `sample` numbers.",
                )


def _content(attempt: Attempt) -> tuple[str, str | None, str]:
    return attempt.task_id, attempt.request_id, with_line_feeds(attempt.text)


def _without_retried_failures(attempts: list[Attempt]) -> list[Attempt]:
    """A batch request that failed and was sent again is one attempt."""
    settled = {
        attempt.request_id for attempt in attempts if attempt.request_id and attempt.ending != "errored"
    }
    kept = []
    for attempt in attempts:
        if attempt.request_id and attempt.ending == "errored":
            if attempt.request_id in settled:
                continue
            settled.add(attempt.request_id)
        kept.append(attempt)
    return kept


def _join_raw(raws: list[Attempt], samples: list[Attempt]) -> list[Attempt]:
    joined = []
    for path, of_file in _grouped(raws, "path").items():
        twins = [sample for sample in samples if _run_name(sample.path) == _run_name(path)]
        if twins and len(twins) != len(of_file):
            raise of_file[0].error(
                f"task '{twins[0].task_id}' has {len(of_file)} samples here "
                f"and {len(twins)} in {twins[0].path.name}",
                "Sanitise the samples again, or remove one of the two files.",
            )
        for raw, twin in zip(of_file, twins, strict=False):
            twin.response = raw.text
            _take_fields(twin, raw)
            joined.append(raw)
    return joined


def _run_name(path: Path) -> Path:
    name = path.name.removesuffix(".gz")
    for mark in (".raw.", *SANITISED_MARKS):
        name = name.replace(mark, ".")
    return path.with_name(name)


def _join_results(results: list[Attempt], samples: list[Attempt]) -> None:
    """Pair by the code, so that a verdict never lands on other code than was tested."""
    # The file that a result file is named after comes first, since two runs may hold equal code.
    name = results[0].path.name
    waiting = sorted(samples, key=lambda sample: not name.startswith(sample.path.name.partition(".json")[0]))
    for result in results:
        fitting = [sample for sample in waiting if sample.text == result.text]
        if not fitting:
            # One completion may be the end of another.
            tested = (sample for sample in waiting if _was_tested(sample, result))
            fitting = sorted(tested, key=lambda sample: -len(sample.text.strip()))
        if not fitting:
            raise result.error(
                f"this result for task '{result.task_id}' is about code "
                f"that {samples[0].path.name} does not hold",
                "Run the tests again on the present samples, or remove the file that is out of date.",
            )
        sample = next((sample for sample in fitting if sample.sample == result.sample), fitting[0])
        waiting = [other for other in waiting if other is not sample]
        if None not in (sample.passed, result.passed) and sample.passed != result.passed:
            raise result.error(
                f"its verdict on task '{result.task_id}' contradicts another on the same sample",
                "Keep one file of results for each file of samples.",
            )
        sample.passed = sample.passed if result.passed is None else result.passed
        sample.compiled = sample.compiled if result.compiled is None else result.compiled
        _take_fields(sample, result)


def _take_fields(sample: Attempt, repeat: Attempt) -> None:
    sample.other_fields = combined({"": sample.other_fields, repeat.role: repeat.other_fields})
    if sample.input_tokens is None and sample.output_tokens is None:
        sample.input_tokens, sample.output_tokens = repeat.input_tokens, repeat.output_tokens
    sample.model = sample.model or repeat.model


def _was_tested(sample: Attempt, result: Attempt) -> bool:
    """Harnesses save the code as it was given, behind its prompt, or behind a stub of its function."""
    tested, given = with_line_feeds(result.text).strip(), with_line_feeds(sample.text).strip()
    if tested == given or tested.endswith(f"\n    pass\n{with_line_feeds(sample.text)}".rstrip()):
        return True
    return sample.kind == "completion" and result.kind == "code" and tested.endswith(given)


def _grouped(attempts: Iterable[Attempt], field: str) -> dict[Any, list[Attempt]]:
    groups = defaultdict(list)
    for attempt in attempts:
        groups[getattr(attempt, field)].append(attempt)
    return groups
