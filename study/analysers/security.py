"""The tools that look for flaws of security."""

from lintlake.study.analysers.descriptor import Descriptor, Sarif

BANDIT = Descriptor(
    "bandit",
    languages=("python",),
    column_unit="utf8",
    sarif=Sarif(shows_failures=True, measures_files=True),
    lists_clean_files=True,
)
SEMGREP = Descriptor(
    "semgrep",
    aliases=("semgrep-oss", "semgrep-pro"),
    column_unit="utf8",
    sarif=Sarif(lists_rules=True),
    lists_clean_files=True,
)
CODEQL = Descriptor(
    "codeql",
    aliases=("codeql-command-line-toolchain",),
    sarif=Sarif(security="by tag"),
    empty_means_clean="as CSV",
)
