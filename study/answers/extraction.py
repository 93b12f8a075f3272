"""From an attempt's text to its files, prose and status."""

import re

from lintlake.analysis.extraction.continuations import continues, is_code_prompt
from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.extraction.responses import Extraction, is_refusal, separate
from lintlake.analysis.extraction.unwrapping import unwrap
from lintlake.analysis.languages.java import JAVA
from lintlake.analysis.languages.registry import descriptor, language_named, language_of, parses
from lintlake.study.answers.attempts import Attempt
from lintlake.study.answers.endings import is_stated
from lintlake.study.answers.records import Answer, AnswerContext, AnswerStatus, CodeFile

_FENCE = re.compile(r"^ {0,3}(?:```|~~~)(.*)|```(\w+)[ \t\r]*$", re.MULTILINE)
_OPENS_WITH_WORDS = re.compile(r"\s*+(?:#+ |\*\*)?[A-Z][a-z']*[,!.]? [^\n=;{(]*(?:[.:!?]|$)", re.MULTILINE)


def stated_language(attempt: Attempt, context: AnswerContext) -> str | None:
    study = context.language and (language_named(context.language) or context.language.lower())
    return language_of(attempt.file or "") or attempt.language or study


def to_answer(attempt: Attempt, sample: int, context: AnswerContext, usual_language: str | None) -> Answer:
    prompt = attempt.prompt or context.prompts.get(attempt.task_id, "")
    stated = stated_language(attempt, context)
    code = _code_of(attempt, prompt, stated)
    if not stated and (asked := context.task_languages.get(attempt.task_id)) and asked != code.language:
        # The column may also name the language that a task translates from, so it does not overrule the code.
        as_asked = _code_of(attempt, prompt, asked)
        if _is_valid(as_asked) or not _is_valid(code):
            code = as_asked
    language = code.language or usual_language or JAVA.name
    programs, file_name = code.programs, descriptor(language).file_name
    if attempt.kind != "code":
        programs = list(map(descriptor(language).as_file, programs))
    if attempt.file and len(programs) > 1:
        names = [file_name(program) for program in programs]
        base = attempt.file.rpartition("/")[2]
        programs = [programs[names.index(base) if base in names else 0]]
    files = tuple(CodeFile(attempt.file or file_name(program), program) for program in programs)
    response = attempt.response or (None if attempt.kind == "code" else attempt.text)
    prose = code.prose
    if attempt.response and prose is None:
        prose = separate(attempt.response, language).prose
    return Answer(
        task_id=attempt.task_id,
        sample=sample,
        files=files,
        status=_status(attempt, code._replace(language=language, prose=prose)),
        extraction=code.method,
        response=response,
        prose=prose,
        passed=attempt.passed,
        compiled=attempt.compiled,
        finish_reason=attempt.finish_reason,
        model=attempt.model,
        input_tokens=attempt.input_tokens,
        output_tokens=attempt.output_tokens,
        scenario=attempt.scenario,
        prompt=prompt,
        had_choice=code.had_choice or len(programs) < len(code.programs),
        notes=_notes(attempt),
        other_fields=attempt.other_fields,
    )


def _is_valid(code: Extraction) -> bool:
    return bool(code.programs) and all(parses(program, code.language) for program in code.programs)


def _notes(attempt: Attempt) -> tuple[str, ...]:
    notes = [attempt.note] if attempt.note else []
    if attempt.ending is None and is_stated(attempt.finish_reason):
        notes.append(
            f"the finish reason '{attempt.finish_reason}' is not known, so these answers count as they are, "
            "though they may be cut off"
        )
    return tuple(notes)


def _code_of(attempt: Attempt, prompt: str, language: str | None) -> Extraction:
    text = attempt.text
    if attempt.kind == "code":
        # A file that is named but blank may still be in a report.
        if attempt.file is None and (not text.strip() or text.strip() == prompt.strip()):
            return Extraction([], language, "none")
        if language is None and attempt.file is None:
            language = guess_language(text)
        return Extraction([text + attempt.closing], language, "code")
    prompt_language = language or guess_language(prompt)
    if prompt and not is_code_prompt(prompt, prompt_language):
        stem = ""
    else:
        stem, language = prompt, prompt_language
    if attempt.kind == "completion" and (code := _completion(attempt, stem, language)):
        return code
    code = separate(text, language, stem)
    if stem and len(code.programs) == 1 and descriptor(code.language).is_fragment(code.programs[0]):
        written_in = descriptor(code.language)
        program = written_in.joined(
            stem if stem.endswith("\n") else f"{stem.rstrip(' ')}\n", code.programs[0]
        )
        may_parse = written_in.grammar is not None and written_in.parses(program) is not False
        if may_parse and continues(stem, code.programs[0], code.language):
            return code._replace(programs=[program], method="continuation")
    return code


def _completion(attempt: Attempt, stem: str, language: str | None) -> Extraction | None:
    """A completion that is plain code, with its prompt where it continues one; None for a chat answer."""
    text = unwrap(attempt.text).text
    prose = ""
    if fence := _FENCE.search(text):
        # A bare fence after code closes a block that the prompt opened.
        if (fence[1] or fence[2] or "").strip():
            return None
        text, prose = text[: fence.start()], text[fence.end() :].strip()
    if not text.strip() or (_OPENS_WITH_WORDS.match(text) and not text.startswith((" ", "\t"))):
        return None
    language = language or guess_language(text)
    if (
        not descriptor(language).has_code(text)
        or text.strip() == stem.strip()
        or (is_refusal(text) and not guess_language(text))
    ):
        return Extraction([], language, "none", attempt.text.strip())
    if stem and continues(stem, text, language):
        program = descriptor(language).joined(stem, text + attempt.closing)
        return Extraction([program], language, "continuation", prose)
    if not stem and descriptor(language).is_fragment(text):
        raise attempt.error(
            f"the completion for task '{attempt.task_id}' continues a prompt, and no such prompt was found",
            "Give the code that it continues as `prompt`, in the study's tasks file or in the record; "
            "or save whole programs as `code`.",
        )
    if attempt.closing:
        return Extraction([text + attempt.closing], language, "unfenced", prose)
    return (
        None if prose or parses(text, language) is False else Extraction([text], language, "unfenced", prose)
    )


def _status(attempt: Attempt, code: Extraction) -> AnswerStatus:
    ending = attempt.ending
    if ending is not None and ending != "complete":
        return ending
    language, programs = descriptor(code.language), code.programs
    if code.left_open and ending is None and not (programs and all(map(language.is_whole, programs))):
        return "truncated"
    if not any(map(language.has_code, programs)):
        return "refused" if is_refusal(code.prose or "") else "empty"
    # A pipeline that saves every answer as `code` saves refusals so too.
    if attempt.kind == "code" and is_refusal(attempt.text) and guess_language(attempt.text) is None:
        return "refused"
    return ending or "unknown"
