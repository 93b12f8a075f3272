"""How an attribute's name and value are spelt, so that two spellings of one are one."""

import math
import re
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator

from lintlake.study.names import composed
from lintlake.study.tables import name_key

# What shapes a model's answers, each with its other names.
_SETTINGS = {
    "model": "model_name model_id model_name_or_path",
    "provider": "",
    "temperature": "temp",
    "top_p": "",
    "top_k": "",
    "min_p": "",
    "max_tokens": "max_new_tokens max_completion_tokens max_output_tokens max_gen_toks num_predict",
    "frequency_penalty": "",
    "presence_penalty": "",
    "repetition_penalty": "repeat_penalty",
    "reasoning_effort": "",
    "thinking_budget": "",
    "do_sample": "",
    "num_beams": "",
}
SAMPLING_SETTINGS = frozenset(_SETTINGS)
_SETTING_OF = {
    name_key(other): name for name, others in _SETTINGS.items() for other in (name, *others.split())
}
_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+][0-9]{1,2})?")
_MOST_DECIMALS = 12  # more are a float's error, as where Parquet holds 0.2 as 0.20000000298023224
_VERSION = re.compile(r"version|release|revision|^(?:model|python)$")  # where 3.10 is not 3.1


@lru_cache(maxsize=4096)
def attribute_name(given: str) -> str:
    return _SETTING_OF.get(name_key(given)) or composed(given).strip().lower()


def attribute_value(attribute: str, given: object) -> str:
    """0.2, "0.2" and "0.20" are one value, and so are 1 and 1.0."""
    text = composed(str(given)).strip()
    if text.lower() in ("true", "false"):
        return text.lower()
    if attribute in SAMPLING_SETTINGS and re.fullmatch(r"[0-2],[0-9]{1,2}", text):
        text = text.replace(",", ".")  # a spreadsheet's decimal comma
    if not _NUMBER.fullmatch(text) or (isinstance(given, str) and _VERSION.search(attribute)):
        return text
    if len(text.partition(".")[2]) > _MOST_DECIMALS:
        text = f"{float(text):.7g}"
    digits = f"{Decimal(text):f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def _declared(given: Any) -> dict[str, str]:
    if not isinstance(given, dict):
        raise ValueError('give a table, such as { family = "gpt", temperature = 0.2 }')
    attributes = {}
    for key, value in given.items():
        name = attribute_name(key)
        is_plain = isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))
        if not is_plain:
            raise ValueError(f"give '{key}' one text, number or boolean")
        if not name or not str(value).strip():
            raise ValueError(f"an attribute needs a name and a value, so fill in or remove '{key}'")
        if name in attributes:
            raise ValueError(f"'{name}' is given twice, the second time as '{key}'")
        attributes[name] = attribute_value(name, value)
    return attributes


Attributes = Annotated[dict[str, str], BeforeValidator(_declared)]
