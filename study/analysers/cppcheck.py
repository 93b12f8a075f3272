"""Cppcheck."""

from lintlake.study.analysers.descriptor import Descriptor, Sarif

# After any of these it gives up on the file.
_FAILURES = {
    "cppcheckError",
    "cppcheckLimit",
    "instantiationError",
    "internalAstError",
    "internalError",
    "noValidConfiguration",
    "preprocessorErrorDirective",
    "syntaxError",
    "unhandledChar",
    "unknownMacro",
}

CPPCHECK = Descriptor(
    "cppcheck",
    languages=("cpp", "c"),
    is_default=True,
    ignores_strays=True,
    is_failure=lambda rule: rule in _FAILURES,
    harmless="checkersReport|missingInclude|normalCheckLevelMaxBranches|toomanyconfigs|unmatchedSuppression",
    sarif=Sarif(shows_failures=True, fault_is_last=True, security="by severity"),
)
