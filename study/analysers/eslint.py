"""ESLint."""

from lintlake.study.analysers.descriptor import UNNAMED_RULE, Descriptor, Sarif

ESLINT = Descriptor(
    "eslint",
    languages=("javascript",),
    also_reads=("typescript",),
    also_given=("typescript",),
    is_default=True,
    ignores_strays=True,
    rule_prefixes=("eslint.rules.", "org.eslint."),
    # Its JUnit XML calls a message without a rule `unknown`.
    rule_and_module_id=lambda rule: (UNNAMED_RULE if rule == "unknown" else rule, None),
    is_failure=lambda rule: rule == UNNAMED_RULE,
    harmless=r"Unused eslint-\w+ directive|Unused inline config|'/[*/].*' has no effect",
    column_unit="utf16",
    sarif=Sarif(shows_failures=True, lists_files=True),
    lists_clean_files=True,
    checkstyle_version="4.3",
)
