"""The samples_TASK_DATE.jsonl that lm-evaluation-harness writes with --log_samples."""

from collections.abc import Iterator
from typing import Any

from lintlake.analysis.extraction.continuations import is_code_prompt
from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.study.answers.attempts import Attempt, Format, TextKind
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.other_fields import keys_of, other_fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext

_ID_KEYS = ("task_id", "question_id", "name", "id")
_READ = keys_of("doc", "target", "resps", "filtered_resps")
_NO_VERDICTS = (
    "lm-evaluation-harness gives only the share of a task's samples that passed, so these have no verdict"
)


def matches(file: RecordFile, context: AnswerContext) -> bool:
    first = file.first
    # The logs of multiple-choice tasks hold likelihoods.
    is_text = all(isinstance(item, str | None) for item in _flat(first.get("resps")))
    return first.has("doc_id", "doc", "resps") and is_text


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    filters = sorted({record.label("filter") or "" for record in file.records})
    if len(filters) > 1:
        raise file.source.error(
            f"it repeats its answers for each of the filters {', '.join(filters)}",
            "Keep only the lines of one filter.",
        )
    shares = [_share_passed(record) for record in file.records]
    # To keep only the verdicts of tasks where all samples agree would bias every pass rate.
    has_verdicts = all(share in (0, 1, None) for share in shares)
    for record, share in zip(file.records, shares, strict=True):
        for attempt, was_tested in _attempts(record):
            if not has_verdicts:
                attempt.note = _NO_VERDICTS
            elif share is not None and was_tested:
                attempt.passed = share == 1
            yield attempt


def _attempts(record: Fields) -> Iterator[tuple[Attempt, bool]]:
    """Each with whether the filter kept it for the tests."""
    doc = record.child("doc")
    task_id = next(filter(None, map(doc.label, _ID_KEYS)), None) or record.label("doc_id")
    if task_id is None or not record.has("resps"):
        raise record.wrong_format("it has no 'doc_id' or no 'resps'")
    prompt = doc.text("prompt") if isinstance(doc.get("prompt"), str) else None
    continues_prompt = prompt and is_code_prompt(prompt, guess_language(prompt))
    kind: TextKind = "completion" if continues_prompt else "response"
    tested = _texts(record, "filtered_resps")
    texts = _texts(record, "resps")
    others = other_fields(record, _READ, len(texts))
    for position, text in enumerate(texts):
        attempt = Attempt(record.path, record.place, task_id, text, kind, prompt=prompt, other_fields=others)
        # The verdict is about the code that the task's filter made, so that is the solution.
        if position < len(tested) and tested[position] != text:
            attempt.text, attempt.kind, attempt.response = tested[position], "code", text
        yield attempt, position < len(tested)


def _share_passed(record: Fields) -> float | None:
    share = next((record.get(key) for key in ("pass@1", "pass_at_1") if record.has(key)), None)
    if isinstance(record.get("pass_at_k"), dict):
        share = record.child("pass_at_k").get("pass@1")
    if share is not None and not (isinstance(share, int | float) and 0 <= share <= 1):
        raise record.error("its pass@1 is no number from 0 to 1", "Mend that value.")
    return share


def _texts(record: Fields, key: str) -> list[str]:
    return Fields(record.path, record.place, {key: _flat(record.items(key))}).texts(key)


def _flat(saved: Any) -> list[Any]:
    """Answers come in a list for each request, which some filters flatten."""
    requests = saved if isinstance(saved, list) else [saved]
    return [item for request in requests for item in (request if isinstance(request, list) else [request])]


FORMAT = Format("lm-evaluation-harness", matches, read)
