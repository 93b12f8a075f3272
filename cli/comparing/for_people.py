"""A change as text and as Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lintlake.cli.comparing.judged_change import Finding, JudgedChange
from lintlake.cli.printing import counted, printable


class _Section(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]


def _row(finding: Finding) -> tuple[str, ...]:
    place = ":".join(str(part) for part in (finding.file, finding.line, finding.column) if part)
    hidden = {"suppressed": " (suppressed)", "file_removed": " (file removed)"}.get(
        finding.how_fixed or "", ""
    )
    return place, f"{finding.tool}:{finding.rule}", f"{(finding.message or '').strip()}{hidden}"


def _sections(change: JudgedChange) -> list[_Section]:
    of_findings, of_gaps = ("Place", "Rule", "Message"), ("File", "Why")
    new = change.with_change("introduced")
    sections = [
        _Section("Broken", of_gaps, [(gap.file, gap.reason) for gap in change.gaps if gap.fails_gate]),
        _Section("Introduced", of_findings, [_row(one) for one in new if not one.is_layout]),
        _Section("Introduced, layout only", of_findings, [_row(one) for one in new if one.is_layout]),
        _Section("Fixed", of_findings, list(map(_row, change.with_change("fixed")))),
        _Section(
            "Not compared", of_gaps, [(gap.file, gap.reason) for gap in change.gaps if not gap.fails_gate]
        ),
    ]
    return [section for section in sections if section.rows]


def _heading(change: JudgedChange) -> str:
    n_code = sum(one.language is not None for one in change.files)
    tools = ", ".join(f"{tool.name} {tool.version or ''}".strip() for tool in change.tools)
    files = f"{counted(len(change.files), 'file')} changed, {n_code:,} with code"
    return f"{change.base[:10]}..{change.head[:10]}: {files}{f'; analysed by {tools}' if tools else ''}"


def totals(change: JudgedChange) -> str:
    new = change.with_change("introduced")
    n_layout = sum(one.is_layout for one in new)
    parts = [
        f"{len(new):,} introduced{f' ({n_layout:,} of them layout only)' if n_layout else ''}",
        f"{len(change.with_change('fixed')):,} fixed",
        f"{len(change.with_change('persisting')):,} persisting",
    ]
    broken = {gap.file for gap in change.gaps if gap.fails_gate}
    unknown = {gap.file for gap in change.gaps} - broken
    for files, what in ((broken, "broken"), (unknown, "not compared")):
        if files:
            parts.append(f"{counted(len(files), 'file')} {what}")
    return ", ".join(parts)


def _rest(section: _Section, limit: int | None) -> Iterator[str]:
    if limit and len(section.rows) > limit:
        yield f"... and {len(section.rows) - limit:,} more; --limit 0 shows all."


def as_text(change: JudgedChange, limit: int | None) -> str:
    lines = [_heading(change)]
    for section in _sections(change):
        lines += ["", f"{section.title} ({len(section.rows):,})"]
        lines += [f"  {line}" for line in (*map("  ".join, section.rows[:limit]), *_rest(section, limit))]
    return "\n".join(map(printable, [*lines, "", totals(change)]))


def _code_span(text: str) -> str:
    """Escaping is not enough: outside code, GitHub links addresses, and `@Override` notifies a user."""
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    cell = printable(text).replace("|", r"\|")
    return f"{fence} {cell} {fence}" if "`" in text else f"`{cell}`" if text else ""


def as_markdown(change: JudgedChange, limit: int | None) -> str:
    lines = [f"### lintlake: {totals(change)}", "", _heading(change)]
    for section in _sections(change):
        lines += ["", f"#### {section.title} ({len(section.rows):,})", ""]
        lines += [f"| {' | '.join(section.columns)} |", "|---" * len(section.columns) + "|"]
        lines += [f"| {' | '.join(map(_code_span, row))} |" for row in section.rows[:limit]]
        lines += [f"\n{line}" for line in _rest(section, limit)]
    return "\n".join(lines)
