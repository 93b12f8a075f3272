r"""A macro's name: letters alone, which depend on its own subject's name and on no other's.

`generator-a` gives \generatorAIncrease, and `gpt-3.5` \gptDashThreeDotFiveIncrease. A name can be read back
from its spelling, so no two share one. Where it could not, as with `模型` or `gpt-four`, a hash is added.
"""

import hashlib
import re
from string import ascii_lowercase, digits

from lintlake.cli.finished.finishing import AVERAGE

_WORDS = dict(zip(digits, "Zero One Two Three Four Five Six Seven Eight Nine".split(), strict=True))  # noqa: SIM905
_WORDS |= {".": "Dot", "-": "Dash", "_": "Under", " ": "Space", "/": "Slash", ":": "Colon", "+": "Plus"}
_HASH = "Hash"
_RESERVED = re.compile("|".join([*_WORDS.values(), _HASH]))
_LONGEST = 60


def _stem(subject: str) -> str:
    # In a name of small letters, a capital stands for a hyphen and its letter.
    starts_small = subject[:1].islower()
    joined = re.sub("-([a-z])", lambda found: found[1].upper(), subject) if starts_small else subject
    spelt = re.sub("[^A-Za-z]", lambda found: _WORDS.get(found[0], ""), joined)
    if spelt.startswith("end"):  # LaTeX keeps such names for environments
        spelt = f"x{spelt}"
    elif (
        all(sign in _WORDS or (sign.isascii() and sign.isalpha()) for sign in subject)
        and not (starts_small and subject != subject.lower())
        and not _RESERVED.search(joined)
        and 0 < len(spelt) <= _LONGEST
    ):
        return spelt
    code = "".join(ascii_lowercase[byte % 26] for byte in hashlib.sha256(subject.encode()).digest()[:8])
    return spelt[:_LONGEST] + _HASH + code


def macro_name(subject: str, ending: str) -> str:
    return f"{ending}OfAverage" if subject == AVERAGE else _stem(subject) + ending
