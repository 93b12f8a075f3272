"""The files of a study that starts from a benchmark."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from lintlake.analysis.languages.registry import descriptor
from lintlake.runners.generation import sampling
from lintlake.runners.generation.benchmark import Benchmark, benchmark_files, read_benchmark
from lintlake.runners.patches.instances import Instance, read_instances, settings_for
from lintlake.runners.testing import evosuite
from lintlake.study.errors import InputError, suggestion
from lintlake.study.settings import NEW_STUDY_TAXONOMY
from lintlake.study.tasks import Task

_USUAL_STRATA = ("source", "difficulty", "category", "topic")
_LENGTH_BANDS = 4
_LONG_PREAMBLE = 5
_MODEL_EXAMPLE = """
# A model to ask with `lintlake generate`. docs/running-tools.md describes the keys.
# [generate.my-model]
# provider = "openai"
# model = "qwen2.5-coder:7b"
# base_url = "http://localhost:11434/v1"
# samples = 1
"""


class NewStudy(NamedTuple):
    files: dict[str, str]
    account: list[str]  # what was chosen, and how
    next_step: str = "Name a model under [generate.NAME] in study.toml"


def from_benchmark(
    place: Path, size: int | None, stratify: Sequence[str], seed: int, *, balanced: bool
) -> NewStudy:
    instances = read_instances(benchmark_files(place))
    benchmark = _as_benchmark(instances) if instances else read_benchmark(place)
    references = benchmark.references
    tasks = [task for task in benchmark.tasks if not references or task.task_id in references]
    strata, named = _strata(place, benchmark, tasks, [name.lower() for name in stratify])
    if size and size > len(tasks):
        raise InputError(place, f"it has only {len(tasks):,} usable tasks", "Ask for fewer with --tasks.")
    chosen = (sampling.balanced if balanced else sampling.proportional)(strata, size or len(tasks), seed)
    account = [
        f"All {len(tasks):,} tasks of {place.name}." if len(tasks) != 1 else f"The task of {place.name}."
    ]
    if len(chosen) < len(tasks):
        manner = f", {'balanced' if balanced else 'stratified'} by {named}" if named else ""
        account = [f"{len(chosen):,} of the {len(tasks):,} tasks of {place.name}, seed {seed}{manner}."]
    if lacking := len(benchmark.tasks) - len(tasks):
        account.append(f"Left out before that, having no reference solution: {lacking:,}.")
    tasks = [task for task in tasks if task.task_id in chosen]
    if instances:
        return _of_patches([instances[task.task_id] for task in tasks], account)
    files = {"tasks.jsonl": _json_lines(map(_row, tasks))}
    if references:
        records = ({"task_id": task.task_id, "code": references[task.task_id]} for task in tasks)
        files["subjects/reference/samples.jsonl"] = _json_lines(records)
    else:
        account.append("It has no reference solutions, so the study has no baseline.")
    has_preamble = bool(references) and _n_common_imports(benchmark) >= _LONG_PREAMBLE
    if has_preamble:
        account.append("Every prompt brings the same imports, so findings on a prompt's lines are left out.")
    settings = [f"# {' '.join(line.split())}" for line in account]
    if benchmark.language:
        settings.append(f'language = "{benchmark.language}"')
    if references:
        settings.append('baseline = "reference"')
    settings.append(NEW_STUDY_TAXONOMY)
    if any(task.texts.keys() & {"test", "test_cases"} for task in tasks):
        settings += ["", "[test]", "seconds = 10"]
    elif references and benchmark.language in evosuite.LANGUAGES:
        settings += ["", "[test]", 'evosuite = "crossed"  # the benchmark has no tests of its own']
    if has_preamble:
        settings += ["", "[exclude]", "prompt_lines = true"]
    return NewStudy({**files, "study.toml": "\n".join([*settings, _MODEL_EXAMPLE])}, account)


def _n_common_imports(benchmark: Benchmark) -> int:
    """Those are the benchmark's, used or not, and would count against the references alone."""
    language = descriptor(benchmark.language)
    prompts = [set(language.code_lines(task.texts.get("prompt", ""))) for task in benchmark.tasks]
    return sum(map(language.is_only_imports, set.intersection(*prompts)))


def _as_benchmark(instances: dict[str, Instance]) -> Benchmark:
    """As much of one as drawing a sample needs."""
    tasks = [
        Task(task_id, {name: (value,) for name, value in one.task.items() if name != "prompt"}, {})
        for task_id, one in instances.items()
    ]
    return Benchmark(tasks, {task_id: one.gold_patch for task_id, one in instances.items()}, None)


def _of_patches(instances: list[Instance], account: list[str]) -> NewStudy:
    gold = ({"instance_id": one.task["task_id"], "model_patch": one.gold_patch} for one in instances)
    files = {
        "tasks.jsonl": _json_lines(one.task for one in instances),
        "subjects/reference/predictions.jsonl": _json_lines(gold),
        "study.toml": "\n".join(
            [*(f"# {' '.join(line.split())}" for line in account), *settings_for(instances)]
        ),
    }
    return NewStudy(files, account, "Put each run's predictions and results into subjects/NAME/")


def _strata(
    place: Path, benchmark: Benchmark, tasks: list[Task], columns: list[str]
) -> tuple[dict[str, sampling.Stratum], str]:
    known = {name for task in tasks for name in task.values}
    for name in columns:
        if name not in known:
            mend = suggestion(name, known) or "It has none; leave out --stratify."
            raise InputError(place, f"it has no scenario column '{name}'", mend)
    columns = columns or [name for name in _USUAL_STRATA if name in known]
    if columns or not benchmark.references:
        # A task with several topics is drawn under its first.
        strata = {t.task_id: tuple(t.values.get(name, ("",))[0] for name in columns) for t in tasks}
        return strata, " and ".join(columns)
    by_length = sorted(tasks, key=lambda task: (len(benchmark.references[task.task_id]), task.task_id))
    bands = {task.task_id: (str(at * _LENGTH_BANDS // len(tasks)),) for at, task in enumerate(by_length)}
    return dict(bands), "the quartile of the reference's length"


def _row(task: Task) -> dict[str, object]:
    values = {
        name: own[0] if len(own) == 1 and ";" not in own[0] else own for name, own in task.values.items()
    }
    return {"task_id": task.task_id, **values, **task.texts}


def _json_lines(records: Iterable[object]) -> str:
    return "".join(json.dumps(record) + "\n" for record in records)
