"""Which file became which."""

import re
from collections import Counter
from collections.abc import Iterable

from lintlake.analysis.alignment.code import BOILERPLATE, Code
from lintlake.analysis.alignment.matching import best_first, candidates, grouped, overlap
from lintlake.analysis.alignment.records import FilePair
from lintlake.analysis.alignment.tokens import KEYWORDS

# How alike two files must be: under one name in different folders, or under different names.
_MOVED, _RENAMED = 0.2, 0.5


def pair_files(before: dict[str, str], after: dict[str, str], *, is_patch: bool = False) -> list[FilePair]:
    """By name, then by content. A solution's only file is the same file under any name."""
    if len(before) == len(after) == 1 and not is_patch:
        return [(min(before), min(after))]
    pairs = {name: name for name in before if name in after}
    olds, news = sorted(before.keys() - pairs.keys()), sorted(after.keys() - pairs.keys())
    if olds and news:
        old_words = {name: _words(name, before[name]) for name in olds}
        new_words = {name: _words(name, after[name]) for name in news}
        pairs.update(_pair_renamed(old_words, new_words))
    added = sorted(after.keys() - {*pairs.values()})
    return [*((name, pairs.get(name)) for name in sorted(before)), *((None, name) for name in added)]


def pair_names(before: Iterable[str], after: Iterable[str]) -> list[FilePair]:
    """Without source. A file that one side's reports do not name may be clean there, so it keeps its name."""
    pairs = pair_files(dict.fromkeys(before, ""), dict.fromkeys(after, ""))
    return [(old or new, new or old) for old, new in pairs]


def _pair_renamed(before: dict[str, Counter[str]], after: dict[str, Counter[str]]) -> dict[str, str]:
    pairs = {}
    for same_olds, same_news in grouped(before, after, _base_name, _base_name):
        if len(same_olds) == len(same_news) == 1:
            old, new = same_olds[0], same_news[0]
            if not before[old] or not after[new] or overlap(before[old], after[new]) >= _MOVED:
                pairs[old] = new
    olds, news = [name for name in before if name not in pairs], sorted(after.keys() - pairs.values())
    scored = (
        (overlap(before[olds[old]], after[news[new]]), olds[old], news[new])
        for old, new in candidates([before[name] for name in olds], [after[name] for name in news])
    )
    return pairs | dict(best_first(candidate for candidate in scored if candidate[0] >= _RENAMED))


def _base_name(path: str) -> str:
    return path.rpartition("/")[2]


def _words(name: str, source: str) -> Counter[str]:
    """Unrelated files share a licence and imports, so these count only in a file that has nothing else."""
    if not source:
        return Counter()
    code = Code({name: source})
    own = [text for text, owner in zip(code.texts, code.owners, strict=True) if owner.kind not in BOILERPLATE]
    return Counter(word for word in re.findall(r"\w+", " ".join(own) or source) if word not in KEYWORDS)
