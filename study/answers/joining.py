"""One sample for each attempt, however many of a subject's files mention it."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lintlake.analysis.lexing import with_line_feeds
from lintlake.study.answers.attempts import Attempt
from lintlake.study.errors import InputError


def join_repeats(attempts: list[Attempt]) -> list[Attempt]:
    """The samples, with the verdicts and raw texts that other files hold for them."""
    _refuse_copies(attempts)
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
            joined.append(raw)
    return joined


def _run_name(path: Path) -> Path:
    name = path.name.removesuffix(".gz")
    for mark in (".raw.", "-sanitized.", "-sanitized-calibrated."):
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


def _was_tested(sample: Attempt, result: Attempt) -> bool:
    """Harnesses save the code as it was given, or behind its prompt."""
    tested, given = with_line_feeds(result.text).strip(), with_line_feeds(sample.text).strip()
    return tested == given or (
        sample.kind == "completion" and result.kind == "code" and tested.endswith(given)
    )


def _grouped(attempts: Iterable[Attempt], field: str) -> dict[Any, list[Attempt]]:
    groups = defaultdict(list)
    for attempt in attempts:
        groups[getattr(attempt, field)].append(attempt)
    return groups
