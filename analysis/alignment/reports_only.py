"""Pairs findings by what their reports say, where there is no source or a finding has no line."""

from bisect import bisect_left
from collections.abc import Callable, Hashable

from lintlake.analysis.alignment.matching import best_in_order, grouped, longest_in_order
from lintlake.analysis.alignment.messages import template
from lintlake.analysis.alignment.records import Finding, Link

Findings = dict[int, Finding]


def pair_by_scope(olds: Findings, news: Findings, scope_of: Callable[[int, bool], Hashable]) -> list[Link]:
    """Within one type or method: equal messages first, then any that do not name different numbers."""
    olds, news, links = dict(olds), dict(news), []
    details: list[Callable[[Finding], Hashable]] = [
        lambda finding: finding.message,
        template,
        lambda finding: "magic" in finding.rule.lower() and finding.message,
    ]
    for detail in details:
        old_keys = {at: (one.tool, one.rule, scope_of(at, False), detail(one)) for at, one in olds.items()}
        new_keys = {at: (one.tool, one.rule, scope_of(at, True), detail(one)) for at, one in news.items()}
        for same_olds, same_news in grouped(old_keys, new_keys, old_keys.get, new_keys.get):
            for old, new in zip(same_olds, same_news, strict=False):
                scope = "type and method" if olds[old].type_name else "file"
                links.append((old, new, f"no line: same {scope}"))
                del olds[old], news[new]
    return links


def pair_without_source(olds: Findings, news: Findings) -> list[Link]:
    """One file's findings, in the order of their lines. Look-alikes go by how far their neighbours moved."""
    olds, news, links = dict(olds), dict(news), []
    expected = _expected_lines(olds, news)
    has_messages = {(one.tool, one.rule) for one in olds.values() if one.message} & {
        (one.tool, one.rule) for one in news.values() if one.message
    }

    def said(finding: Finding) -> str:
        return template(finding) if (finding.tool, finding.rule) in has_messages else ""

    def link(evidence: str, key: Callable[[Finding, int], Hashable]) -> None:
        old_keys = {at: (one.tool, one.rule, key(one, expected[at])) for at, one in olds.items()}
        new_keys = {at: (one.tool, one.rule, key(one, one.line or 0)) for at, one in news.items()}
        for same_olds, same_news in grouped(old_keys, new_keys, old_keys.get, new_keys.get):
            for old, new in _nearest(same_olds, same_news, olds, news, expected):
                links.append((old, new, f"no source: {evidence}"))
                del olds[old], news[new]

    link("same position", lambda finding, line: (said(finding), line, finding.column))
    link("same message" if has_messages else "same rule", lambda finding, _: said(finding))
    link("same position", lambda finding, line: (line, finding.column, _number(finding)))
    return links


def _number(finding: Finding) -> str | None:
    return finding.message if "magic" in finding.rule.lower() else None


def _nearest(
    same_olds: list[int], same_news: list[int], olds: Findings, news: Findings, expected: dict[int, int]
) -> list[tuple[int, int]]:
    if len(same_olds) == len(same_news):
        return list(zip(same_olds, same_news, strict=True))

    def score(old: int, new: int) -> float:
        one, other = olds[same_olds[old]], news[same_news[new]]
        distance = abs(expected[same_olds[old]] - (other.line or 0))
        return (1001 if one.column == other.column else 1000) + 1 / (1 + distance)

    pairs = best_in_order(len(same_olds), len(same_news), score)
    return [(same_olds[old], same_news[new]) for old, new in pairs]


def _expected_lines(olds: Findings, news: Findings) -> dict[int, int]:
    """Each old finding's line, shifted as far as the nearest finding that is surely on both sides."""

    def key(finding: Finding) -> Hashable:
        return finding.tool, finding.rule, template(finding)

    sure = {
        (olds[old].line or 0, news[new].line or 0)
        for same_olds, same_news in grouped(olds, news, lambda at: key(olds[at]), lambda at: key(news[at]))
        if len(same_olds) == len(same_news)
        for old, new in zip(same_olds, same_news, strict=True)
    }
    anchors = longest_in_order(sorted(sure, key=lambda pair: (pair[0], -pair[1]))) or [(0, 0)]
    expected = {}
    for index, finding in olds.items():
        line = finding.line or 0
        at = bisect_left(anchors, (line, 0))
        old, new = min(anchors[max(at - 1, 0) : at + 1], key=lambda pair: abs(pair[0] - line))
        expected[index] = line + new - old
    return expected
