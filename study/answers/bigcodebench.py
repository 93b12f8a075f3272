"""BigCodeBench's eval_results.json. Its samples are in EvalPlus's format."""

import re
from collections.abc import Iterator

from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.evalplus import kind_of
from lintlake.study.answers.fields import Fields, storable
from lintlake.study.answers.other_fields import keys_of, other_fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext

_READ = keys_of("task_id", "solution")
_VERDICTS = {"pass": True, "fail": False, "timeout": False}
# A calibrated run puts the task's imports and signature, with `pass` for a body, before what it tests.
_CALIBRATION = re.compile(r"^def (\w+)\([^\n]*(?:\n [^\n]*)*?:\n+    pass\n", re.MULTILINE)


def matches(file: RecordFile, context: AnswerContext) -> bool:
    tasks = file.first.get("eval")
    results = next(iter(tasks.values()), None) if isinstance(tasks, dict) else None
    first = results[0] if isinstance(results, list) and results else None
    return isinstance(first, dict) and {"solution", "status"} <= first.keys()


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    for record in file.records:
        for task_id, saved in record.child("eval").saved.items():
            task = Fields(record.path, f"task '{task_id}'", {"results": saved})
            for result in task.children("results"):
                status, code = result.text("status"), _without_calibration(result.text("solution") or "")
                if status not in _VERDICTS:
                    raise result.error(
                        f"its status is {status!r}, and not pass, fail or timeout",
                        "Evaluate the samples again.",
                    )
                attempt = Attempt(record.path, task.place, storable(task_id), code, kind_of(code))
                attempt.role, attempt.language, attempt.passed = "result", "python", _VERDICTS[status]
                attempt.other_fields = other_fields(result, _READ)
                yield attempt


def _without_calibration(tested: str) -> str:
    stub = _CALIBRATION.search(tested)
    if stub is None:
        return tested
    rest = tested[stub.end() :]
    return rest if f"def {stub[1]}(" in rest else tested


FORMAT = Format("BigCodeBench", matches, read)
