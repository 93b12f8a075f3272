"""Which file became which."""

import re
from collections import Counter
from collections.abc import Iterable

from lintlake.analysis.alignment.matching import best_first, candidates, grouped, overlap
from lintlake.analysis.alignment.records import FilePair
from lintlake.analysis.alignment.tokens import KEYWORDS

_RENAMED = 0.5


def pair_files(before: dict[str, str], after: dict[str, str]) -> list[FilePair]:
    """By name, then by content. A solution's only file is the same file under any name."""
    if len(before) == len(after) == 1:
        return [(min(before), min(after))]
    pairs = {name: name for name in before if name in after}
    olds, news = sorted(before.keys() - pairs.keys()), sorted(after.keys() - pairs.keys())
    for same_olds, same_news in grouped(olds, news, _base_name, _base_name):
        if len(same_olds) == len(same_news) == 1:
            pairs[same_olds[0]] = same_news[0]
    olds, news = [name for name in olds if name not in pairs], sorted({*news} - {*pairs.values()})
    old_words, new_words = [_words(before[name]) for name in olds], [_words(after[name]) for name in news]
    scored = (
        (overlap(old_words[old], new_words[new]), olds[old], news[new])
        for old, new in candidates(old_words, new_words)
    )
    pairs.update(best_first(candidate for candidate in scored if candidate[0] >= _RENAMED))
    added = sorted(after.keys() - {*pairs.values()})
    return [*((name, pairs.get(name)) for name in sorted(before)), *((None, name) for name in added)]


def pair_names(before: Iterable[str], after: Iterable[str]) -> list[FilePair]:
    """Without source. A file that one side's reports do not name may be clean there, so it keeps its name."""
    pairs = pair_files(dict.fromkeys(before, ""), dict.fromkeys(after, ""))
    return [(old or new, new or old) for old, new in pairs]


def _base_name(path: str) -> str:
    return path.rpartition("/")[2]


def _words(code: str) -> Counter[str]:
    return Counter(word for word in re.findall(r"\w+", code) if word not in KEYWORDS)
