"""Ruff, and Flake8, whose codes it shares."""

from lintlake.study.analysers.descriptor import UNNAMED_RULE, Descriptor, Sarif

SYNTAX_ERROR = "invalid-syntax"
_FAILURE_CODES = {SYNTAX_ERROR, "E999", "E902"}

RUFF = Descriptor(
    "ruff",
    languages=("python",),
    is_failure=lambda rule: rule in _FAILURE_CODES or rule == UNNAMED_RULE,
    sarif=Sarif(shows_failures=True, column_unit="char"),
    empty_means_clean="always",
    is_default=True,
)
FLAKE8 = Descriptor(
    "flake8",
    languages=("python",),
    is_failure=lambda rule: rule in _FAILURE_CODES,
    sarif=Sarif(),
    empty_means_clean="always",
)
