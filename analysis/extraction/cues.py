"""What the words before a code block say of it. They are English only."""

import re
from typing import NamedTuple

_PROGRAM = r"(?:solution|answer|program|code|version|implementation|script|approach|attempt)"
_USAGE = re.compile(
    r"\busage\b|\bhow (?:to|you)\b.*\b(?:use|call|run|test)\b|\b(?:to|can) (?:use|call|run|test|try|verify)\b"
    r"|\btests?\b|\btesting\b|\bexample\W*$"
)
_EXAMPLE = re.compile(r"\busage\b|\bexample\b|\bcan (?:use|call|test|try)\b|\bto test\b")
_STEP = re.compile(r"\b(?:step|part) \d|^\W*(?:finally|lastly)\b")
_FINAL = re.compile(
    rf"\b(?:final|complete|full|whole|entire)(?:,? \w+){{0,2}} {_PROGRAM}\b|\b(?:all|everything) together\b"
    r"|^\W*final\W*$"
)
_REVISED = re.compile(
    r"\b(?:correct(?:ed)?|fixed|revised|updated|improved|optimi[sz]ed|optimal|better|faster|efficient)"
    rf"(?:(?: \w+)? {_PROGRAM}\b|\W*$)|\binstead\W*$"
)
_LATER_NUMBER = re.compile(r"\b(?:approach|attempt|method|option|solution|version|way) #?[2-9]\b")
_ALTERNATIVE = re.compile(
    r"\balternative(?:ly)?\b|\banother (?:way|approach|option)\b|\b(?:can|could) also\b"
)
_ASIDE = re.compile(
    r"\bfor (?:comparison|contrast)\b|\bcommon mistake\b"
    r"|\b(?:do not|don't|never) (?:do|write|use) (?:this|it)\b"
    rf"|\b(?:wrong|incorrect|buggy|original|naive|brute.force) {_PROGRAM}(?: (?:would be|was|is))?\W*$"
)
_DRAFT = re.compile(
    r"\b(?:first|initial) (?:attempt|try|idea)\b|\bdraft\b|\bnaive\b|\bbrute.force\b|\bi considered\b"
)
_REJECTION = re.compile(
    r"\btoo slow\b|\btimes? out\b|\b(?:that|this|it)(?:'s| is| was) (?:wrong|incorrect|not right)\b"
    r"|\b(?:that|this) (?:fails|(?:does not|doesn't|won't) work)\b|\b(?:do not|don't) need (?:it|that|this)\b"
    r"|^\W*(?:wait|no|oops|hmm+|actually)[,.!]|\bon second thought|\bi made a mistake\b|\bhas a bug\b"
    r"|\blet(?: me|'s) (?:reconsider|rethink|rewrite|redo|start over|try again|fix|correct)\b"
)


class Cues(NamedTuple):
    is_usage: bool  # it may only call or test the solution
    is_example: bool  # and it is no part of the program, even if it reads input
    is_step: bool
    is_final: bool
    is_revision: bool
    is_alternative: bool
    is_aside: bool  # shown as what not to write
    is_draft: bool
    rejects_earlier: bool


def cues_in(lines: list[str]) -> Cues:
    """Of the lines between a block and the one before it."""
    written = [line[-300:].lower().replace("\u2019", "'") for line in lines if line.strip()]
    last_line = written[-1] if written else ""
    sentence = re.split(r"(?<=[a-z)][.!?]) +(?=\S)", last_line)[-1]
    heading = next((line for line in reversed(written[:-1]) if line.startswith("#")), "")
    if len(written) > 1 and written[-2].startswith("**"):
        heading = written[-2]
    lead = f"{heading} {last_line}".strip()
    is_final = bool(_FINAL.search(lead))
    is_revision = bool(_REVISED.search(sentence) or _LATER_NUMBER.search(lead))
    is_offered = is_final or is_revision
    return Cues(
        is_usage=any(line.strip() for line in lines[-4:]) and bool(_USAGE.search(last_line)),
        is_example=bool(_EXAMPLE.search(last_line)),
        is_step=bool(_STEP.search(lead)),
        is_final=is_final,
        is_revision=is_revision,
        is_alternative=not is_final and bool(_ALTERNATIVE.search(lead)),
        is_aside=not is_offered and bool(_ASIDE.search(sentence)),
        is_draft=not is_offered and bool(_DRAFT.search(f"{heading} {sentence}")),
        rejects_earlier=any(map(_REJECTION.search, written)),
    )
