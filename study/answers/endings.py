"""What the providers' finish reasons say of an answer."""

from typing import Literal

from lintlake.study.tables import name_key

Ending = Literal["complete", "truncated", "refused", "errored"]

_REASONS: dict[Ending, str] = {
    "complete": "stop end_turn stop_sequence completed complete eos eos_token",
    "truncated": "length max_tokens max_output_tokens model_length model_context_window_exceeded incomplete "
    "truncated pause_turn "
    "repetition",  # vLLM cut off a loop
    "refused": "refusal refused content_filter "
    # Gemini's
    "safety recitation language blocklist prohibited_content spii model_armor image_safety "
    "image_prohibited_content image_recitation",
    "errored": "error errored failed canceled cancelled expired abort aborted in_progress queued "
    "timeout network_error server_error insufficient_system_resource "
    # Ollama's, when it only loaded or unloaded the model.
    "load unload "
    # Gemini's, with which it withholds or breaks off the answer.
    "other malformed_response malformed_function_call unexpected_tool_call too_many_tool_calls "
    "missing_thought_signature pup_limited_disabled image_other no_image",
}
# Google's older SDKs save the number of a reason, from 1. Of the providers, only they do.
GEMINI_NUMBERS = (
    "STOP MAX_TOKENS SAFETY RECITATION OTHER LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII "
    "MALFORMED_FUNCTION_CALL IMAGE_SAFETY UNEXPECTED_TOOL_CALL TOO_MANY_TOOL_CALLS"
)
VERTEX_NUMBERS = (
    "STOP MAX_TOKENS SAFETY RECITATION OTHER BLOCKLIST PROHIBITED_CONTENT SPII MALFORMED_FUNCTION_CALL "
    "MODEL_ARMOR IMAGE_SAFETY IMAGE_PROHIBITED_CONTENT IMAGE_RECITATION IMAGE_OTHER UNEXPECTED_TOOL_CALL"
)
_UNSTATED = {"", "0", "finishreasonunspecified", "unknown", "none", "null", "na", "nan"}
_ENDING_OF = {name_key(reason): ending for ending, reasons in _REASONS.items() for reason in reasons.split()}


def ending_of(finish_reason: str | None, numbering: str = GEMINI_NUMBERS) -> Ending | None:
    name = _bare(finish_reason)
    if name[:1].isdigit():
        names = {str(number): own for number, own in enumerate(numbering.split(), 1)}
        name = names.get(name.removesuffix(".0"), "")  # a table may hold 2 as 2.0
    return _ENDING_OF.get(name_key(name))


def is_stated(finish_reason: str | None) -> bool:
    return name_key(_bare(finish_reason)) not in _UNSTATED


def _bare(finish_reason: str | None) -> str:
    """Python prints an enum with its class's name."""
    return (finish_reason or "").rpartition("FinishReason.")[2]
