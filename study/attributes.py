"""What study.toml and a subject's records say of its attributes. The mart chooses between them."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import PurePath
from typing import Any, Literal, NamedTuple

from lintlake.study.answers.other_fields import flattened, keys_of
from lintlake.study.answers.records import Answer
from lintlake.study.attribute_names import SAMPLING_SETTINGS, attribute_name, attribute_value
from lintlake.study.errors import suggestion
from lintlake.study.execution_settings import Model
from lintlake.study.layout import Study
from lintlake.study.record_attributes import LONGEST_LABEL, Stated, is_incidental_name, is_label, stated_in
from lintlake.study.sections import words_of
from lintlake.study.settings import Settings
from lintlake.study.solutions import Note, Solution, examples
from lintlake.study.tables import name_key
from lintlake.study.tasks import Task

# study.toml may give these a name, such as "terse", which does not contradict their text.
_NAMED_TEXTS = {"prompt", "system", "repair_tool"}
# These do not set one condition of an experiment apart from another.
_IDLE_OPTIONS = keys_of("seed", "user", "metadata", "store", "timeout", "logprobs", "top_logprobs")


class Claim(NamedTuple):
    subject: str
    attribute: str
    value: str
    source: Literal["study.toml", "settings", "records"]


class SubjectAttributes(NamedTuple):
    claims: list[Claim]
    notes: list[Note]


def subject_attributes(study: Study, tasks: list[Task], solutions: list[Solution]) -> SubjectAttributes:
    found = SubjectAttributes([], [])
    for subject in study.subjects:
        declared = study.settings.subject(subject).attributes
        found.claims.extend(Claim(subject, name, value, "study.toml") for name, value in declared.items())
        found.claims.extend(
            Claim(subject, name, value, "settings")
            for name, value in _from_settings(study.settings, subject).items()
            if name not in _NAMED_TEXTS & declared.keys()
        )
    _add_records(study, tasks, solutions, found)
    found.notes.extend(_misspellings(found.claims))
    found.notes.extend(_idle_prices(study, solutions, found.claims))
    return found


def _from_settings(settings: Settings, subject: str) -> dict[str, str]:
    own, given = settings.subject(subject), {}
    if generator := settings.generate.get(subject):
        given = _of_model(generator)
    elif means := own.repair_with:
        given = {"repairs": own.repairs, "rounds": means.rounds}
        if means.each_round or means.first_round > 1:
            given["round"] = means.first_round + means.rounds - 1
        if means.model:
            given |= {"repair_tool": "model", **_of_model(means.model)}
        elif means.command:
            words = words_of(means.command)
            # Its arguments tell it from another command, but may hold paths and secrets.
            given["repair_tool"] = f"{PurePath(next(iter(words), '')).name} #{_digest(' '.join(words))}"
        else:
            given |= {"repair_tool": means.tool, "reformat": means.reformat}
    return {name: attribute_value(name, value) for name, value in given.items() if value is not None}


def _of_model(model: Model) -> dict[str, Any]:
    given = model.model_dump(include={"model", "provider", "temperature", "top_p", "max_tokens"})
    given["prompt"] = model.prompt_file or (_short(model.prompt) if model.prompt else "default")
    given["system"] = _short(model.system) if model.system else None
    for option in flattened(model.options, _IDLE_OPTIONS):
        if option.value is not None:
            given[attribute_name(option.name.removeprefix("extra_body."))] = _short(option.value)
    return given


def _short(text: str) -> str:
    """A long text's first words, with what tells it from another that starts alike."""
    if len(text) <= LONGEST_LABEL and "\n" not in text:
        return text
    return f"{' '.join(text.split())[:30].rstrip()}... #{_digest(text)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def _add_records(
    study: Study, tasks: list[Task], solutions: list[Solution], found: SubjectAttributes
) -> None:
    answers: dict[str, list[Answer]] = defaultdict(list)
    for solution in solutions:
        answers[solution.key.subject].append(solution.answer)
    stated = {subject: stated_in(own) for subject, own in answers.items()}
    factors = {claim.attribute for claim in found.claims if claim.source == "study.toml"} - _NAMED_TEXTS
    columns = keys_of(*{name for task in tasks for name in (*task.values, *task.texts)}) - {"prompt"}
    # What varies within one subject is a solution's own, though it happens not to in another.
    varying = {name for own in stated.values() for name, said in own.items() if len(said.values) > 1}

    def is_an_accident(name: str, said: Stated) -> bool:
        if len(said.task_ids) < 2 or not all(map(is_label, said.values)):
            return True
        return name not in factors and (
            name in varying or name_key(name) in columns or is_incidental_name(said.spelling)
        )

    for subject, own in stated.items():
        n_with_code = sum(bool(answer.files) for answer in answers[subject])
        declared = study.settings.subject(subject).attributes.keys() - _NAMED_TEXTS
        is_audited = subject not in study.settings.exclude.subjects
        for name, said in sorted(own.items()):
            is_setting = name in SAMPLING_SETTINGS or name in declared
            if len(said.values) > 1:
                if is_audited and (is_setting or name in factors):
                    message = f"its records mix values of {name}: {_tally(said.values)}"
                    found.notes.append(Note(subject, message, "mixed_settings"))
            elif is_setting or not is_an_accident(name, said):
                [value] = said.values
                # Even a few records can contradict study.toml.
                if said.n_with_code == n_with_code or name in declared:
                    found.claims.append(Claim(subject, name, value, "records"))
                elif is_setting:
                    share = f"{said.n_with_code:,} of its {n_with_code:,} solutions with code"
                    message = (
                        f"only {share} state their {name} ({value}), so its records give no such attribute"
                    )
                    found.notes.append(Note(subject, message))


def _tally(values: Mapping[str, int]) -> str:
    return examples(f"{_short(value)} ({count:,})" for value, count in values.items())


def _misspellings(claims: list[Claim]) -> Iterator[Note]:
    """Two spellings of one name or value would be two, and keep their subjects from being compared."""
    subjects, values = defaultdict(set), defaultdict(set)
    for claim in claims:
        subjects[claim.attribute].add(claim.subject)
        values[claim.attribute].add(claim.value)
    for subject, name, value, source in claims:
        if source != "study.toml":
            continue
        others = [
            other for other in {*subjects, *SAMPLING_SETTINGS} if subject not in subjects.get(other, ())
        ]
        near = get_close_matches(name, sorted(others), n=1, cutoff=0.85)
        if near and name not in SAMPLING_SETTINGS and len(subjects[name]) == 1:
            yield Note(subject, f"no other subject has the attribute '{name}'. Did you mean '{near[0]}'?")
        if twins := [
            other for other in values[name] if other != value and other.casefold() == value.casefold()
        ]:
            yield Note(subject, f"its {name} '{value}' and another's '{min(twins)}' count as two values")


def _idle_prices(study: Study, solutions: list[Solution], claims: list[Claim]) -> Iterator[Note]:
    known = {*study.subjects, *(claim.value for claim in claims if claim.attribute == "model")}
    known |= {solution.answer.model for solution in solutions if solution.answer.model}
    for name in sorted(study.settings.prices.keys() - known):
        message = f"[prices] names '{name}', which is no subject or model. {suggestion(name, known)}"
        yield Note(None, message.rstrip(". "))
