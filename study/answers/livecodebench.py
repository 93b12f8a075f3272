"""LiveCodeBench's generations, and the _eval_all.json that repeats them with verdicts."""

from collections.abc import Iterator

from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.other_fields import keys_of, other_fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext

_SCENARIOS = ("platform", "difficulty")
_READ = keys_of("question_id", "question_content", "code_list", "output_list", "graded_list", *_SCENARIOS)


def matches(file: RecordFile, context: AnswerContext) -> bool:
    return file.first.has("question_id", "code_list")


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    for record in file.records:
        task_id, programs = record.label("question_id"), record.texts("code_list")
        if task_id is None or not record.has("code_list"):
            raise record.wrong_format("it has no 'question_id' or no 'code_list'")
        responses, grades = record.texts("output_list"), record.items("graded_list")
        for key, items in (("output_list", responses), ("graded_list", grades)):
            if items and len(items) != len(programs):
                raise record.error(
                    f"'{key}' has {len(items)} items, and 'code_list' has {len(programs)}",
                    "Run the evaluation again.",
                )
        scenario = tuple((name, value) for name in _SCENARIOS if (value := record.label(name)))
        others = other_fields(record, _READ, len(programs))
        for position, program in enumerate(programs):
            attempt = Attempt(record.path, record.place, task_id, program, "code", language="python")
            attempt.response, attempt.scenario = responses[position] if responses else None, scenario
            attempt.other_fields = others
            if grades:
                grade = Fields(record.path, record.place, {"graded_list": grades[position]})
                attempt.role, attempt.passed = "result", grade.flag("graded_list")
            yield attempt


FORMAT = Format("LiveCodeBench", matches, read)
