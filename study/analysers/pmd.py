"""PMD, and its copy-paste detector."""

import re

from lintlake.study.analysers.descriptor import ColumnUnit, Descriptor, Sarif

PMD = Descriptor(
    "pmd",
    languages=("java",),
    reads_other_languages=True,
    never_reads=("python",),
    column_unit="utf16",
    sarif=Sarif(shows_failures=True),
    empty_means_clean="as text",
    signature=rb'<pmd[ >]|"pmdVersion"',
    is_default=True,
)
CPD = Descriptor(
    "cpd",
    languages=("java",),
    reads_other_languages=True,
    column_unit="utf16",
    lists_clean_files=True,
    empty_means_clean="as text",
    is_default=True,
)


def pmd_column_unit(version: str | None) -> ColumnUnit:
    release = re.match(r"(\d{1,4})\.(\d{1,4})", version or "")
    return "tab8" if release and (int(release[1]), int(release[2])) < (6, 27) else PMD.column_unit
