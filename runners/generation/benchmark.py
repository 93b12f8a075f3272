"""Reads a benchmark's tasks and reference solutions, under the column names that the runners use."""

import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from lintlake.analysis.extraction.continuations import continues, is_code_prompt
from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.languages.language import Language
from lintlake.analysis.languages.registry import descriptor, language_named
from lintlake.study.answers import sceneval
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.errors import InputError
from lintlake.study.tables import name_key
from lintlake.study.tasks import Task, read_tasks

_IDS = ("task_id", "problem_id", "question_id", "id", "name")
_REFERENCES = ("canonical_solution", "reference_solution", "solution", "code")
_RUN_DETAILS = ("completions", "results", "original", "temperature", "top_p", "max_tokens")  # MultiPL-E's
_SUFFIXES = (".json", ".jsonl", ".parquet")


class Benchmark(NamedTuple):
    tasks: list[Task]
    references: dict[str, str]  # whole programs, by task
    language: str | None


def benchmark_files(place: Path) -> list[Path]:
    """One file; or a folder of them, as MultiPL-E has one for each task."""
    if not place.exists():
        raise InputError(
            place, "there is no such benchmark file", "Download the benchmark, and give its path."
        )
    inside = sorted(p for p in place.glob("*") if p.name.removesuffix(".gz").endswith(_SUFFIXES))
    return inside if place.is_dir() else [place]


def read_benchmark(place: Path) -> Benchmark:
    tasks: dict[str, Task] = {}
    for path in benchmark_files(place):
        for task in map(_in_our_names, read_tasks(path, _id_column(path))):
            if tasks.setdefault(task.task_id, task) != task:
                raise InputError(path, f"another file also has the task '{task.task_id}'", "Give one file.")
    if not tasks:
        raise InputError(place, "it holds no task", "Give a file of tasks, such as HumanEval.jsonl.gz.")
    language = next((name for name, _ in Counter(map(_language, tasks.values())).most_common() if name), None)
    tasks = {name: _made_whole(task, descriptor(language)) for name, task in tasks.items()}
    references = {name: code for name, task in tasks.items() if (code := _reference(task, language))}
    return Benchmark(list(tasks.values()), references, language)


def _id_column(path: Path) -> str | None:
    first = RecordFile(path, lambda cells: bool({*map(name_key, cells)} & {*map(name_key, _IDS)})).first
    return None if sceneval.is_sceneval(first) else next((name for name in _IDS if first.has(name)), None)


def _in_our_names(task: Task) -> Task:
    values, texts = dict(task.values), dict(task.texts)
    if "tests" in texts and "language" in values:
        for name in _RUN_DETAILS:
            values.pop(name, None)
            texts.pop(name, None)
    for ours, theirs in (("test", "tests"), ("prompt", "complete_prompt")):
        if ours not in texts and theirs in texts:
            texts[ours] = texts.pop(theirs)
    if "test" not in texts and (asserts := _lines(texts.get("test_list", ""))):
        # MBPP names the function only in its tests, so its own prompt shows them.
        setup = [*_lines(texts.get("test_imports", "")), texts.get("test_setup_code", "")]
        texts["test"] = "\n".join(filter(None, [*setup, *asserts]))
        words = texts.get("prompt") or texts.get("text", "")
        texts["prompt"] = "\n".join([words, "Your code should pass these tests:", *asserts])
    return Task(task.task_id, values, texts)


def _made_whole(task: Task, language: Language) -> Task:
    """HumanEval-X keeps the head of some tests apart, and some editions the signature of a prompt."""
    texts = dict(task.texts)
    if "test" in texts and "test_setup" in texts:
        texts["test"] = language.with_fitting_imports(f"{texts.pop('test_setup')}\n{texts['test']}")
    if "declaration" in texts and not language.has_code(texts.get("prompt", "")):
        texts["prompt"] = texts.get("prompt", "") + texts["declaration"]
    return task._replace(texts=texts)


def _lines(saved: str) -> list[str]:
    try:
        return [str(line) for line in json.loads(saved)]
    except (ValueError, TypeError):
        return saved.splitlines()


def _given_reference(task: Task) -> str:
    return next((task.texts[name] for name in _REFERENCES if name in task.texts), "")


def _language(task: Task) -> str | None:
    labels = [*task.values.get("language", ()), *task.task_id.split("/")[:-1]]
    code = "\n".join([task.texts.get("prompt", ""), _given_reference(task)])
    return next(filter(None, map(language_named, labels)), None) or guess_language(code)


def _reference(task: Task, language: str | None) -> str:
    prompt, code = task.texts.get("prompt", ""), _given_reference(task)
    if code and prompt and is_code_prompt(prompt, language) and continues(prompt, code, language):
        return descriptor(language).joined(prompt, code)
    return descriptor(language).as_file(code)
