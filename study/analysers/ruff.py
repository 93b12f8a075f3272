"""Ruff, and Flake8, whose codes it shares."""

from lintlake.study.analysers.descriptor import UNNAMED_RULE, Descriptor, Sarif
from lintlake.study.analysers.rule_names import ids_by_name

SYNTAX_ERROR = "invalid-syntax"
_FAILURE_CODES = {SYNTAX_ERROR, "E999", "E902", "panic"}
# Codes that Ruff has changed, as its own warnings remap them.
_RECODED = {
    **{f"TCH00{n}": f"TC00{n}" for n in range(1, 6)},
    **{f"TRIO{n}": f"ASYNC{n}" for n in (100, 105, 109, 110, 115)},
    "TCH006": "TC010",
    "TCH010": "TC010",
    "PGH001": "S307",
    "PGH002": "G010",
    "PLR1701": "SIM101",
    "PLW0117": "PLW0177",
    "RUF011": "B035",
    "RUF035": "S704",
    "TRY200": "B904",
    "TRY302": "TRY203",
}


def ruff_rule(given: str) -> str:
    """Today's code, from a code or from the name that preview output gives. Some rules have only a name."""
    code = given if given.isupper() else ids_by_name("ruff").get(given, given)
    return _RECODED.get(code, code)


RUFF = Descriptor(
    "ruff",
    languages=("python",),
    rule_and_module_id=lambda rule: (ruff_rule(rule), None),
    rule_prefixes=("org.ruff.",),
    is_failure=lambda rule: rule in _FAILURE_CODES or rule == UNNAMED_RULE,
    sarif=Sarif(shows_failures=True, column_unit="char"),
    empty_means_clean="always",
    says_no_files="No Python files found",
    is_default=True,
)
FLAKE8 = Descriptor(
    "flake8",
    languages=("python",),
    is_failure=lambda rule: rule in _FAILURE_CODES,
    sarif=Sarif(),
    empty_means_clean="always",
)
