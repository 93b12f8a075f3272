"""vLLM's `RequestOutput`, saved as JSON. Its server answers as OpenAI's does."""

from dataclasses import replace

from lintlake.analysis.extraction.unwrapping import unwrap
from lintlake.study.answers.attempts import Attempt
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.providers import failed, of_choice, response_format


def _is_output(body: Fields) -> bool:
    outputs = body.get("outputs")
    first = outputs[0] if isinstance(outputs, list) and outputs else None
    is_our_record = any(isinstance(body.get(key), str) for key in ("code", "completion", "response"))
    return isinstance(first, dict) and {"text", "finish_reason"} <= first.keys() and not is_our_record


def _read_output(body: Fields, blank: Attempt) -> list[Attempt]:
    attempts, prompt = [], body.text("prompt")
    if prompt and unwrap(prompt).text != prompt:  # a chat template is no code to continue
        prompt = None
    for output in sorted(body.children("outputs"), key=lambda output: output.whole("index") or 0):
        attempt = replace(
            of_choice(blank, output),
            text=output.text("text") or "",
            kind="completion",
            prompt=prompt,
            finish_reason=output.label("finish_reason"),
            input_tokens=len(body.items("prompt_token_ids")) or None,
            output_tokens=len(output.items("token_ids")) or None,
        )
        attempts.append(failed(attempt, "not finished") if body.flag("finished") is False else attempt)
    return attempts


FORMAT = response_format("vLLM output", _is_output, _read_output)
