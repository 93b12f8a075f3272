"""Pylint."""

from lintlake.study.analysers.descriptor import Descriptor, Sarif

PYLINT = Descriptor(
    "pylint",
    languages=("python",),
    is_failure=lambda rule: rule == "E0001" or rule.startswith("F"),
    column_unit="utf8",
    sarif=Sarif(),
    empty_means_clean="always",
    is_default=True,
)
