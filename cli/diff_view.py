"""Draws a file before and after a repair, with each finding under its line."""

import re
import sys
from collections import Counter, defaultdict
from itertools import zip_longest

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from lintlake.analysis.alignment.side_by_side import line_pairs
from lintlake.analysis.lexing import split_lines
from lintlake.study.errors import first_few
from lintlake.warehouse.repaired_files import Change, FilePair, Patch, RepairedFile

_STYLES = {"fixed": "bold green", "introduced": "bold red", "persisting": "dim", "unknown": "yellow"}
_STATUSES = {
    "applied_with_fuzz": "Only GNU patch applied it.",
    "empty": "The patch is empty.",
    "missing": "There is no prediction for this task.",
    "not_tried": "It has not been applied yet. Run `lintlake run`.",
}
_CONTEXT = 2
_SHORT_FILE = 200  # lines
_PIPED_WIDTH = 160
# Code is a stranger's text: it must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def make_console(width: int | None) -> Console:
    return Console(width=width or (None if sys.stdout.isatty() else _PIPED_WIDTH), highlight=False)


def is_short(file: RepairedFile) -> bool:
    return all(len(split_lines(code or "")) <= _SHORT_FILE for code in (file.before, file.after))


def print_patch(console: Console, patch: Patch, pairs: list[FilePair]) -> None:
    """Its outcome, and the changes that have no code to show."""
    console.print(_text(_solution_name(patch.task_id, patch.sample), "bold") + _text(f": {patch.outcome}"))
    if patch.status in _STATUSES:
        console.print(_text(_STATUSES[patch.status]))
    if patch.git_apply_error:
        console.print(_text(f"git apply said: {' '.join(patch.git_apply_error.split())}"))
    own = [pair for pair in pairs if pair.sample == patch.sample]
    shown = {file for pair in own for file in (pair.before_file, pair.after_file)}
    if others := [file for file in patch.roles if file not in shown]:
        console.print(_text(f"Also changed, with no code to show: {first_few(others)}"))
    console.print()


def print_generated(console: Console, file: RepairedFile) -> None:
    """One line, since a build folder runs to thousands."""
    path = file.pair.after_file or file.pair.before_file
    console.print(_heading(file, "generated") + _text(f" in {path} (--whole shows it)"))


def print_file(
    console: Console, file: RepairedFile, parent: str, subject: str, *, whole: bool, role: str | None = None
) -> None:
    """Unless `whole`, only the stretches in which code or a finding changed."""
    pair, olds, news = file.pair, split_lines(file.before or ""), split_lines(file.after or "")
    table = Table(box=box.SIMPLE_HEAD, expand=True, show_edge=False, pad_edge=False, collapse_padding=True)
    sides = [(parent, pair.before_file, pair.before_solution_id, file.before)]
    sides += [(subject, pair.after_file, pair.after_solution_id, file.after)]
    for name, path, solution_id, code in sides:
        missing = "no solution" if solution_id is None else "no file" if pair.status else "no source"
        table.add_column(justify="right", style="dim", no_wrap=True)
        table.add_column(_text(f"{name}: {missing if code is None else path}"), ratio=1, overflow="fold")
    old_notes, new_notes = _notes(file.changes, False, len(olds)), _notes(file.changes, True, len(news))
    rows = [
        (None, None),
        *line_pairs(pair.before_file or pair.after_file or "", file.before or "", file.after or ""),
    ]
    lines = [(olds[old - 1] if old else None, news[new - 1] if new else None) for old, new in rows]
    shown = {
        near
        for at, (old, new) in enumerate(rows)
        if whole
        or lines[at][0] != lines[at][1]
        or any(one.change != "persisting" for one in _at(old_notes, old, at) + _at(new_notes, new, at))
        for near in range(at - _CONTEXT, at + _CONTEXT + 1)
    }
    for at, ((old, new), (old_line, new_line)) in enumerate(zip(rows, lines, strict=True)):
        if at not in shown:
            if at and (at - 1 in shown or at == 1):
                table.add_row("...", "", "...", "")
            continue
        if at:
            old_mark, new_mark = (" ", " ") if old_line == new_line else ("-", "+")
            table.add_row(*_line(old, old_line, old_mark), *_line(new, new_line, new_mark))
        for left, right in zip_longest(_at(old_notes, old, at), _at(new_notes, new, at)):
            table.add_row("", _note(left, is_after=False), "", _note(right, is_after=True))
    console.print(_heading(file, role))
    if any((one.evidence or "").startswith("no source") for one in file.changes):
        console.print(Text("Followed by the reports alone, which is weaker evidence than code.", "yellow"))
    console.print(table)
    console.print()


def _solution_name(task_id: str, sample: int) -> str:
    return task_id + (f", sample {sample}" if sample else "")


def _heading(file: RepairedFile, role: str | None) -> Text:
    pair, counts = file.pair, Counter(one.change for one in file.changes)
    name = _solution_name(pair.task_id, pair.sample)
    where = ", ".join(filter(None, [pair.status or pair.before_file, role]))
    fates = ", ".join(f"{counts[change]:,} {change}" for change in _STYLES if counts[change])
    return _text(name, "bold") + _text(f"{f' ({where})' if where else ''}: {fates or 'no findings'}")


def _notes(changes: list[Change], is_after: bool, n_lines: int) -> dict[int | None, list[Change]]:
    """One side's findings by line. Those with no line to stand under are under None, and are shown first."""
    notes = defaultdict(list)
    for one in changes:
        line = one.after_line if is_after else one.before_line
        if one.is_after if is_after else one.is_before:
            notes[min(line or 0, n_lines) or None].append(one)
    return notes


def _at(notes: dict[int | None, list[Change]], line: int | None, row: int) -> list[Change]:
    return notes.get(line, []) if line or not row else []


def _line(number: int | None, line: str | None, mark: str) -> tuple[str, Text]:
    if line is None:
        return "", Text()
    return f"{number}{mark}", _text(line.expandtabs(4), {"-": "red", "+": "green"}.get(mark, ""))


def _note(one: Change | None, *, is_after: bool) -> Text:
    if one is None:
        return Text()
    line = one.after_line if is_after else one.before_line
    details = [f"line {line}"] if line and (one.evidence or "no source").startswith("no source") else []
    if one.change == "persisting":
        file, other = (one.before_file, one.before_line) if is_after else (one.after_file, one.after_line)
        place = [] if one.is_before and one.is_after else [str(file)]
        if other is not None:
            place.append(f"line {other}")
        if place:
            details.append(f"{'was' if is_after else 'now'} at {' '.join(place)}")
    details += filter(None, [(one.how_fixed or "").replace("_", " "), one.unknown_reason])
    # A persisting finding says its message once, on the side after the repair.
    message = f": {one.message}" if one.message and (is_after or one.change != "persisting") else ""
    fate = f"^ {one.change}" + (f" ({', '.join(details)})" if details else "")
    return _text(f"{fate} {one.tool} {one.rule}{' '.join(message.split())}", _STYLES[one.change])


def _text(text: str, style: str = "") -> Text:
    return Text(_CONTROL.sub("?", text), style)
