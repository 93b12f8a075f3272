import re
from textwrap import dedent

import pytest

from lintlake.analysis.alignment.following import follow
from lintlake.analysis.alignment.records import Finding, Version

_MARK = re.compile(r"«([^»]*)»")


def _version(files, columns):
    """`«label»` before a token is a finding there. In full: `«label tool:rule message»`."""
    sources, findings, labels = {}, [], []
    for name, marked in files.items():
        marked = dedent(marked).lstrip("\n")
        sources[name] = _MARK.sub("", marked)
        for mark in _MARK.finditer(marked):
            label, rule, message = [*mark[1].split(" ", 2), None, None][:3]
            tool, _, rule = (rule or "pmd:Rule").partition(":")
            *above, start = _MARK.sub("", marked[: mark.start()]).split("\n")
            column = len(start) + 1 if columns else None
            findings.append(Finding(name, tool, rule, len(above) + 1, column, message=message))
            labels.append(label)
    return Version(sources, findings), labels


class Followed:
    """`fates` reads `a` where it persists, `a>b` if paired under another label, `-a how`, or `+a`."""

    def __init__(self, before, after, name="A.java", columns=True):
        (old, old_labels), (new, new_labels) = (
            _version(side if isinstance(side, dict) else {name: side}, columns) for side in (before, after)
        )
        self.files = follow(old, new)
        self.code = self.files[0].code
        self.fates, self.near = set(), {}
        for fate in (fate for file in self.files for fate in file.fates):
            if fate.after_index is None:
                self.fates.add(f"-{old_labels[fate.before_index]} {fate.how_fixed}")
            elif fate.before_index is None:
                self.fates.add(f"+{new_labels[fate.after_index]}")
                if fate.near_fixed_index is not None:
                    self.near[new_labels[fate.after_index]] = old_labels[fate.near_fixed_index]
            else:
                self.fates.add(
                    ">".join(dict.fromkeys([old_labels[fate.before_index], new_labels[fate.after_index]]))
                )


@pytest.fixture
def followed():
    return Followed
