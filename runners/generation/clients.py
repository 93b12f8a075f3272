"""One request to a provider, through its own client library. Retrying is left to the caller."""

import importlib
import os
from collections.abc import Callable
from typing import Any

from lintlake.study.errors import LintlakeError
from lintlake.study.execution_settings import Model

Body = dict[str, Any]
Send = Callable[[str, int | None], Body]  # from a prompt and a seed to the response

_KEY_VARIABLES = {
    "openai": ("OPENAI_API_KEY",),
    "anthropic": ("ANTHROPIC_API_KEY",),
    "gemini": ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
}
_ANTHROPIC_MAX_TOKENS = 4096  # its API has no default


def key_of(model: Model) -> str:
    names = (model.key_variable,) if model.key_variable else _KEY_VARIABLES[model.provider]
    key = next(filter(None, (os.environ.get(name, "").strip() for name in names)), "")
    if not key and (model.key_variable or not model.base_url):
        raise LintlakeError(f"{model.model} needs a key. Put it in the environment variable {names[0]}.")
    if not (key.isascii() and key.isprintable()):
        raise LintlakeError(f"{names[0]} holds characters that no key has. Set it again.")
    return key or "none"  # a local server wants none, but the clients insist


def connect(model: Model, key: str) -> Send:
    module, make = {
        "openai": ("openai", _openai),
        "anthropic": ("anthropic", _anthropic),
        "gemini": ("google.genai", _gemini),
    }[model.provider]
    try:
        library = importlib.import_module(module)
    except ImportError as cause:
        raise LintlakeError(
            f"Asking a model needs its client library ({module}). "
            'In lintlake\'s environment, run: pip install "lintlake[generate]"'
        ) from cause
    return make(library, model, key)


def _object(value: object) -> Body:
    return value if isinstance(value, dict) else {}


def _given(**parameters: object) -> Body:
    return {name: value for name, value in parameters.items() if value is not None}


def parameters_of(model: Model, seed: int | None, limit_name: str = "max_tokens") -> Body:
    """What a request holds besides the model and the messages, under the provider's names."""
    sampling = _given(temperature=model.temperature, top_p=model.top_p, seed=seed)
    if model.provider == "anthropic":
        own = _given(system=model.system, max_tokens=model.max_tokens or _ANTHROPIC_MAX_TOKENS)
    elif model.provider == "gemini":
        own = _given(system_instruction=model.system, max_output_tokens=model.max_tokens)
    else:
        own = _given(**{limit_name: model.max_tokens})
    return sampling | own | model.options


def _openai(library: Any, model: Model, key: str) -> Send:
    client = library.OpenAI(api_key=key, base_url=model.base_url, max_retries=0, timeout=model.seconds)
    # OpenAI's reasoning models refuse the older name, and many other servers know only that one.
    limit = "max_completion_tokens" if client.base_url.host.endswith("openai.com") else "max_tokens"
    system = [{"role": "system", "content": model.system}] if model.system else []

    def send(prompt: str, seed: int | None) -> Body:
        raw = client.chat.completions.with_raw_response.create(
            model=model.model,
            messages=[*system, {"role": "user", "content": prompt}],
            extra_body=parameters_of(model, seed, limit),
        )
        return {**_object(raw.http_response.json()), "object": "chat.completion"}

    return send


def _anthropic(library: Any, model: Model, key: str) -> Send:
    client = library.Anthropic(api_key=key, base_url=model.base_url, max_retries=0, timeout=model.seconds)

    def send(prompt: str, _: int | None) -> Body:
        parameters = parameters_of(model, None)
        raw = client.messages.with_raw_response.create(
            model=model.model,
            max_tokens=parameters.pop("max_tokens"),
            messages=[{"role": "user", "content": prompt}],
            timeout=model.seconds,
            extra_body=parameters,
        )
        return _object(raw.http_response.json())

    return send


def _gemini(library: Any, model: Model, key: str) -> Send:
    place = _given(base_url=model.base_url, timeout=int(model.seconds * 1000))
    client = library.Client(api_key=key, vertexai=False, http_options=place)

    def send(prompt: str, seed: int | None) -> Body:
        config = {"automatic_function_calling": {"disable": True}} | parameters_of(model, seed)
        response = client.models.generate_content(model=model.model, contents=prompt, config=config)
        # The HTTP headers may echo the key.
        unwanted = {"sdk_http_response", "automatic_function_calling_history"}
        return dict(response.model_dump(mode="json", exclude_none=True, exclude=unwanted))

    return send
