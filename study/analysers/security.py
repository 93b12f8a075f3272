"""The tools that look for flaws of security."""

from lintlake.study.analysers.descriptor import Descriptor, Sarif

BANDIT = Descriptor("bandit", languages=("python",), sarif=Sarif(shows_failures=True, measures_files=True))
SEMGREP = Descriptor("semgrep", aliases=("semgrep-oss", "semgrep-pro"), sarif=Sarif(lists_rules=True))
CODEQL = Descriptor("codeql", aliases=("codeql-command-line-toolchain",))
