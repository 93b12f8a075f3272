"""The bigcode harness's generations: a list of samples for each task, with no ids."""

import re
from collections.abc import Iterator

from lintlake.analysis.languages.language import METHOD_AND_CLASS_CLOSING
from lintlake.analysis.lexing import open_braces
from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.other_fields import flattened
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.attribute_names import SAMPLING_SETTINGS, attribute_name
from lintlake.study.source import Source

SETTINGS_FILE = "evaluation_results.json"
_OPEN_PROMPT = re.compile(r"#include<assert\.h>\n#include<bits/stdc\+\+\.h>|(?:use .*\n+)*///")  # C++, Rust


def matches(file: RecordFile, context: AnswerContext) -> bool:
    value = file.first_value
    if not isinstance(value, list) or not all(isinstance(samples, list) for samples in value):
        return False
    return isinstance(next((sample for samples in value for sample in samples), None), str)


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    if len(file.source.json_values) > 1:
        raise file.source.error(
            "it holds several lists of generations", "Keep each run in a file of its own."
        )
    generations, config = file.first_value, _config(file)
    start, known = config.whole("limit_start") or 0, len(context.task_ids)
    if start + len(generations) > known or (len(generations) < known and not config.has("limit_start")):
        raise file.source.error(
            f"it names its {len(generations)} tasks only by position, and the study lists {known}",
            "List the benchmark's tasks, in the benchmark's order, in the study's tasks file. "
            f"For a run on some of them, keep the run's {SETTINGS_FILE} beside this file.",
        )
    sampling = {key: v for key, v in config.saved.items() if attribute_name(key) in SAMPLING_SETTINGS}
    settings = flattened({"config": sampling})
    for position, saved in enumerate(generations):
        task = Fields(file.path, f"list {position + 1}", {"generations": saved})
        for program in task.texts("generations") or [""]:
            yield Attempt(
                file.path,
                task.place,
                context.task_ids[start + position],
                program,
                "code",
                closing=_closing(program),
                model=config.label("model"),
                other_fields=settings,
            )


def _closing(program: str) -> str:
    """MultiPL-E's programs stop short of the braces that its tests supply."""
    if "class Problem {" in program and open_braces(program) == 2:
        return METHOD_AND_CLASS_CLOSING
    return "\n}\n" if _OPEN_PROMPT.match(program) and open_braces(program) == 1 else ""


def _config(file: RecordFile) -> Fields:
    path = file.path.with_name(SETTINGS_FILE)
    values = Source(path).json_values if path.is_file() else []
    return Fields(path, "config", values[0] if values and isinstance(values[0], dict) else {}).child("config")


FORMAT = Format("bigcode", matches, read)
