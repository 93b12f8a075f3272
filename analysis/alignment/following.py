"""Follows every finding of a solution across a repair. docs/following-violations.md describes the method."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from lintlake.analysis.alignment.aligning import Alignment
from lintlake.analysis.alignment.code import Code, Statement
from lintlake.analysis.alignment.dead_code import dead_statements
from lintlake.analysis.alignment.edits import Edits, unchanged
from lintlake.analysis.alignment.files import pair_files, pair_names
from lintlake.analysis.alignment.fragments import Fragments
from lintlake.analysis.alignment.outcomes import Anchored, Outcomes
from lintlake.analysis.alignment.pairing import Placed, pair_placed
from lintlake.analysis.alignment.records import CodeChange, Fate, FileChange, FilePair, Finding, Link, Version
from lintlake.analysis.alignment.reports_only import Findings, pair_by_scope, pair_without_source
from lintlake.analysis.alignment.spots import declarations_by_name, locate, names_of, simple_names
from lintlake.analysis.memory import rare_collections


@rare_collections()
def follow(before: Version, after: Version) -> list[FileChange]:
    """Each finding of either side is in exactly one fate, under its own file. Their order does not matter."""
    olds, news = _by_file(before.findings), _by_file(after.findings)
    changes, changed = [], []
    has_source = after.is_patch or bool(before.files and after.files)
    for old, new in pair_files(before.files, after.files, is_patch=after.is_patch) if has_source else ():
        if old and new == old and before.files[old] == after.files[old] and _are_same(olds[old], news[old]):
            code = Code({old: before.files[old]})
            pairs = zip(olds.pop(old), news.pop(old), strict=True)
            fates = [Fate(one, other, "unchanged file", has_old_lines=True) for one, other in pairs]
            changes.append(FileChange(old, new, unchanged(code, code.files[old]), fates))
        else:
            changed.append((old, new))
    if changed:
        old_findings = {at: one for old, _ in changed if old for at, one in olds.pop(old, {}).items()}
        new_findings = {at: one for _, new in changed if new for at, one in news.pop(new, {}).items()}
        changes += _follow_in_code(before.files, after.files, changed, old_findings, new_findings)
    old_names = {*filter(None, olds), *(() if has_source else before.files)}
    new_names = {*filter(None, news), *(() if has_source else after.files)}
    for old, new in [*pair_names(old_names, new_names), (None, None)]:
        fates = _follow_in_reports(olds.get(old, {}), news.get(new, {}))
        if fates or old is not None:
            changes.append(FileChange(old, new, CodeChange(), fates))
    return changes


def _by_file(findings: list[Finding]) -> dict[str | None, Findings]:
    places = [(one.line or 0, one.column or 0, one.rule) for one in findings]
    n_at = Counter(places)

    def order(index: int) -> tuple[tuple[int, int, str], str]:
        return places[index], str(findings[index]) if n_at[places[index]] > 1 else ""

    by_file: dict[str | None, Findings] = defaultdict(dict)
    for index in sorted(range(len(findings)), key=order):
        by_file[findings[index].file][index] = findings[index]
    return by_file


def _are_same(olds: Findings, news: Findings) -> bool:
    return list(olds.values()) == list(news.values())


def _follow_in_reports(olds: Findings, news: Findings) -> list[Fate]:
    links = pair_without_source(*({at: one for at, one in side.items() if one.line} for side in (olds, news)))
    old_rest, new_rest = ({at: one for at, one in side.items() if not one.line} for side in (olds, news))
    links += pair_by_scope(
        old_rest, new_rest, lambda at, is_new: simple_names((news if is_new else olds)[at])
    )
    fixed, introduced = _unlinked(olds, news, links)
    return [
        *(Fate(old, new, f"no source: {why.partition(': ')[2]}") for old, new, why in links),
        *(Fate(old, None, "no source: no counterpart") for old in fixed),
        *(Fate(None, new, "no source: no counterpart") for new in introduced),
    ]


def _unlinked(olds: Iterable[int], news: Iterable[int], links: list[Link]) -> tuple[list[int], list[int]]:
    old_linked, new_linked = {link[0] for link in links}, {link[1] for link in links}
    return [at for at in olds if at not in old_linked], [at for at in news if at not in new_linked]


class _Side:
    """One side's findings, each at its location or, without a line, on the declaration that it names."""

    def __init__(self, code: Code, findings: Findings) -> None:
        self.findings = findings
        self.placed: Placed = {}
        self.declared: dict[int, list[Statement]] = {}
        names = {}
        for index, finding in findings.items():
            if location := locate(finding, code):
                self.placed[index] = finding, location
                continue
            if finding.file not in names:
                names[finding.file] = declarations_by_name(code.files[finding.file or ""])
            self.declared[index] = names[finding.file].get(simple_names(finding), [])

    def lineless(self) -> Findings:
        return {index: self.findings[index] for index in self.declared}

    def anchored(self, index: int) -> Anchored:
        if index in self.placed:
            return self.findings[index], self.placed[index][1].likely_tokens()[:50]
        return self.findings[index], [token for one in self.declared[index] for token in one.tokens[:1]]

    def unpaired_evidence(self, index: int) -> str:
        if index in self.declared:
            return "no line: no counterpart"
        return "no counterpart" if self.findings[index].column else "no column: no counterpart"


def _follow_in_code(
    before: dict[str, str],
    after: dict[str, str],
    files: list[FilePair],
    old_findings: Findings,
    new_findings: Findings,
) -> list[FileChange]:
    old_code = Code({old: before[old] for old, _ in files if old})
    new_code = Code({new: after[new] for _, new in files if new})
    alignment = Alignment(old_code, new_code, files)
    olds, news = _Side(old_code, old_findings), _Side(new_code, new_findings)

    def scope_of(index: int, is_new: bool) -> Hashable:
        if is_new:
            return new_findings[index].file, simple_names(new_findings[index])
        for old in olds.declared[index]:
            if new := alignment.successors.get(old):
                return new_code.file_of(new.start).name, names_of(new)
        return alignment.new_names[old_findings[index].file or ""], simple_names(old_findings[index])

    links = [
        (old, new, why if old_findings[old].column and new_findings[new].column else f"no column: {why}")
        for old, new, why in pair_placed(alignment, olds.placed, news.placed)
    ]
    links += pair_by_scope(olds.lineless(), news.lineless(), scope_of)
    fixed, introduced = _unlinked(old_findings, new_findings, links)
    edits = Edits(alignment)
    outcomes = Outcomes(edits, {old: olds.anchored(old) for old in fixed})
    fragments = {new: Fragments(before.get(new, ""), after[new]) for _, new in files if new}

    def has_old_lines(new: int) -> bool | None:
        return fragments[new_findings[new].file or ""].are_old(new_findings[new])

    old_fates: dict[str | None, list[Fate]] = defaultdict(list)
    new_fates: dict[str | None, list[Fate]] = defaultdict(list)
    for old, new, why in links:
        old_file = old_findings[old].file
        old_fates[old_file].append(Fate(old, new, why, has_old_lines=has_old_lines(new)))
    for old in fixed:
        fate = Fate(old, None, olds.unpaired_evidence(old), outcomes.how_fixed(old))
        old_fates[old_findings[old].file].append(fate)
    for new in introduced:
        why, near = news.unpaired_evidence(new), outcomes.near_fixed(*news.anchored(new))
        fate = Fate(None, new, why, near_fixed_index=near, has_old_lines=has_old_lines(new))
        new_fates[new_findings[new].file].append(fate)
    dead = dead_statements(old_code, edits.deleted, outcomes.fixed.values())
    changes = []
    for old_name, new_name in files:
        code = edits.measure(old_code.files.get(old_name or ""), new_code.files.get(new_name or ""), dead)
        if old_name and old_name == new_name and before[old_name] == after[old_name]:
            code = code._replace(status="unchanged")
        changes.append(FileChange(old_name, new_name, code, old_fates[old_name] + new_fates[new_name]))
    return changes
