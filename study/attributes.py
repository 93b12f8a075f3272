"""What study.toml and a subject's records say of its attributes. The mart chooses between them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lintlake.study.layout import Study


class Claim(NamedTuple):
    subject: str
    attribute: str
    value: str
    source: Literal["study.toml", "settings", "records"]


def stated_attributes(study: Study) -> Iterator[Claim]:
    for subject in study.subjects:
        for name, value in study.settings.subject(subject).attributes.items():
            yield Claim(subject, name, value, "study.toml")
