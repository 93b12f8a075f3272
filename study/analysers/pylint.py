"""Pylint."""

from lintlake.study.analysers.descriptor import Descriptor, Sarif
from lintlake.study.analysers.rule_names import ids_by_name

PYLINT = Descriptor(
    "pylint",
    languages=("python",),
    rule_and_module_id=lambda rule: (ids_by_name("pylint").get(rule, rule), None),
    is_failure=lambda rule: rule == "E0001" or rule.startswith("F"),
    column_unit="utf8",
    sarif=Sarif(),
    empty_means_clean="always",
    says_no_files="No files to lint",
    needs_project=True,
    is_default=True,
)
