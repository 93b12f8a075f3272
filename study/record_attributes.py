"""Which fields of a subject's records describe the subject, and not one solution, task or run."""

import re
from collections import Counter
from functools import lru_cache

from lintlake.study.answers.other_fields import OtherField, keys_of
from lintlake.study.answers.records import Answer
from lintlake.study.answers.scenarios import is_text_column
from lintlake.study.attribute_names import SAMPLING_SETTINGS, attribute_name, attribute_value
from lintlake.study.stand_ins import STAND_IN
from lintlake.study.tables import NOT_AVAILABLE, name_key

LONGEST_LABEL = 80
_UNSTATED = {None, "null", *NOT_AVAILABLE}
# Objects that hold a request's settings. A `judge.model` is not the subject's model.
_HOLDS_SETTINGS = re.compile(
    r"(?:llm|model|gen|generate|generation|sampling|decoding|inference|run)?"
    r"(?:config|params|parameters|settings|options|kwargs|args|arguments)?"
    r"|request|response|body|metadata|meta|attributes|genargs\d+|arg\d+"
)
_HOLDS_LABELS = keys_of("", "metadata", "meta", "attributes")
# A name with one of these words is of a run, a measurement, a verdict or a task.
_INCIDENTAL_WORDS = """
    id ids uuid hash sha index idx run job seed epoch host hostname user path file dir url fingerprint
    commit time timestamp date datetime created updated started finished received at ts duration latency
    elapsed runtime seconds secs ms tokens cost price usd count total length len chars lines loc retries
    attempt attempts score logprob logprobs perplexity confidence cache cached pass passed passes fail
    failed failure correct resolved success ok valid verdict result status outcome grade match acc accuracy
    error errors exception exit returncode stdout stderr timeout timed compiles compiled truncated refused
    reason test tests task problem question instance difficulty topic category repo cwe entry
"""
# Whole names: the subject's own, and what providers send with every response.
_INCIDENTAL_NAMES = """
    name subject n n_samples num_samples samples batch_size batch_id workers filter target metrics message
    object type role done request service_tier store background truncation tool_choice parallel_tool_calls
"""
_WORDS, _NAMES = frozenset(_INCIDENTAL_WORDS.split()), keys_of(*_INCIDENTAL_NAMES.split())
_NAMES_A_PROMPT = re.compile(r"(?:prompt|template|system|strategy)(?:id|file)?")
_INCIDENTAL_VALUE = re.compile(
    r"\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|\d{8}|[0-9a-f]{16}|[0-9a-f]{8}-[0-9a-f]{4}-|^[\[{/]|\n"
    rf"|^[a-z]:[/\\]|(?-i:^(?:{STAND_IN}))"
    r"|^(?:pass(?:ed)?|fail(?:ed)?|ok|success|error|(?:in)?correct)$",
    re.IGNORECASE,
)


class Stated:
    """What one subject's records say under the name of one attribute."""

    def __init__(self, spelling: str) -> None:
        self.spelling = spelling
        self.values: Counter[str] = Counter()
        self.task_ids: set[str] = set()
        self.n_with_code = 0


def stated_in(answers: list[Answer]) -> dict[str, Stated]:
    found: dict[str, Stated] = {}
    for answer in answers:
        own = {"model": OtherField("model", answer.model)} if answer.model else {}
        # A record's own `temperature` comes before the one in its `config`.
        for field in sorted(answer.other_fields, key=lambda field: field.name.count(".")):
            if field.value not in _UNSTATED and (name := attribute_of(field.name)):
                own.setdefault(name, field)
        for name, field in own.items():
            stated = found.get(name) or found.setdefault(name, Stated(field.name.rpartition(".")[2]))
            stated.values[field.value or ""] += 1
            stated.task_ids.add(answer.task_id)
            stated.n_with_code += bool(answer.files)
    for name, stated in found.items():
        stated.values = _spelt_alike(name, stated.values)
    return found


def _spelt_alike(name: str, values: Counter[str]) -> Counter[str]:
    alike: Counter[str] = Counter()
    for value, count in values.items():
        alike[attribute_value(name, value)] += count
    return alike


@lru_cache(maxsize=4096)
def attribute_of(field: str) -> str | None:
    *holders, last = field.split(".")
    name = attribute_name(last)
    if name in SAMPLING_SETTINGS and all(_HOLDS_SETTINGS.fullmatch(name_key(holder)) for holder in holders):
        return name
    return name if name and name_key("".join(holders)) in _HOLDS_LABELS else None


def is_incidental_name(name: str) -> bool:
    if _NAMES_A_PROMPT.fullmatch(name_key(name)):
        return False
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return name_key(name) in _NAMES or is_text_column(name, []) or not _WORDS.isdisjoint(words)


def is_label(value: str) -> bool:
    return len(value) <= LONGEST_LABEL and not _INCIDENTAL_VALUE.search(value)
