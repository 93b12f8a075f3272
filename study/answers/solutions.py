"""A subject's attempts, made into one answer for each task and sample."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.study.answers.attempts import Attempt
from lintlake.study.answers.extraction import stated_language, to_answer
from lintlake.study.answers.joining import join_repeats, likely_repeats, number_samples
from lintlake.study.answers.other_fields import combined
from lintlake.study.answers.records import Answer, AnswerContext, AnswerStatus, total_tokens

# A solution of several files takes the first of these that any file has.
_STATUS_ORDER: tuple[AnswerStatus, ...] = ("errored", "truncated", "refused", "complete", "unknown", "empty")
_LANGUAGE_SAMPLE = 200


def assemble(attempts: list[Attempt], context: AnswerContext) -> list[tuple[Path, Answer]]:
    attempts = join_repeats(attempts)
    usual = _usual_language(attempts, context)
    repeats = likely_repeats(attempts)
    answers = []
    for parts in number_samples(attempts):
        pieces = [to_answer(part, part.sample or 0, context, usual) for part in parts]
        if id(parts[0]) in repeats:
            pieces[0] = replace(pieces[0], is_repeat=True)
        answers.append((parts[0].path, _merged(parts, pieces) if len(parts) > 1 else pieces[0]))
    return answers


def _usual_language(attempts: list[Attempt], context: AnswerContext) -> str | None:
    """The language for code that is too short or too broken to show its own."""
    spread = attempts[:: max(1, len(attempts) // _LANGUAGE_SAMPLE)]
    found = Counter(stated_language(attempt, context) or guess_language(attempt.text) for attempt in spread)
    return next((language for language, _ in found.most_common() if language), None)


def _merged(parts: list[Attempt], pieces: list[Answer]) -> Answer:
    owners: dict[str, Attempt] = {}
    for part, piece in zip(parts, pieces, strict=True):
        # Only code can name its file by itself: two responses are two attempts, whatever their classes.
        if part.file is None and (part.kind != "code" or not piece.files):
            raise _clash(parts[1] if part is parts[0] else part, parts[0])
        for file in piece.files:
            if (owner := owners.setdefault(file.name.casefold(), part)) is not part:
                raise _clash(part, owner)
    statuses = {piece.status for piece in pieces}
    status = next(status for status in _STATUS_ORDER if status in statuses)
    # Files that state the same counts came in one response.
    requests = {(piece.input_tokens, piece.output_tokens) for piece in pieces} - {(None, None)} or {
        (None, None)
    }
    return replace(
        pieces[0],
        input_tokens=total_tokens([given for given, _ in requests]),
        output_tokens=total_tokens([written for _, written in requests]),
        other_fields=combined({part.file or part.place: part.other_fields for part in parts}),
        files=tuple(file for piece in pieces for file in piece.files),
        status=status,
        notes=tuple(note for piece in pieces for note in piece.notes),
        had_choice=any(piece.had_choice for piece in pieces),
        response=_all_of([piece.response for piece in pieces]),
        prose=_all_of([piece.prose for piece in pieces]),
        passed=_verdict(parts, [piece.passed for piece in pieces], "passed"),
        compiled=_verdict(parts, [piece.compiled for piece in pieces], "compiled"),
        finish_reason=next(piece.finish_reason for piece in pieces if piece.status == status),
    )


def _clash(attempt: Attempt, other: Attempt) -> Exception:
    where = other.place if other.path == attempt.path else f"{other.path}, {other.place}"
    named = f", file '{attempt.file}'" if attempt.file else ""
    return attempt.error(
        f"task '{attempt.task_id}', sample {attempt.sample}{named} is already given ({where})",
        "Give each attempt its own `sample`, and each file of one solution its own `file`.",
    )


def _verdict(parts: list[Attempt], verdicts: list[bool | None], name: str) -> bool | None:
    given = {verdict for verdict in verdicts if verdict is not None}
    if len(given) > 1:
        raise parts[-1].error(
            f"the files of task '{parts[0].task_id}', sample {parts[0].sample} disagree on '{name}'",
            "A verdict is about the whole solution: give it once, or the same on each file.",
        )
    return next(iter(given), None)


def _all_of(texts: list[str | None]) -> str | None:
    return "\n\n".join(dict.fromkeys(filter(None, texts))) or None
