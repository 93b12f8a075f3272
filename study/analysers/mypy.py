"""mypy."""

from lintlake.study.analysers.descriptor import Descriptor

MYPY = Descriptor(
    "mypy",
    languages=("python",),
    is_failure=lambda rule: rule == "syntax",
    column_unit="utf8",
    empty_means_clean="always",  # as its JSON is
    needs_project=True,
)
