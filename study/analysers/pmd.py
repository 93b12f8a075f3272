"""PMD, and its copy-paste detector."""

import re

from lintlake.study.analysers.descriptor import ColumnUnit, Descriptor, Sarif

# Rules that PMD renamed, as its rule sets declare. Each is stored under its name in PMD 7.19.
RENAMED = {
    "BadComparison": "ComparisonWithNaN",
    "BeanMembersShouldSerialize": "NonSerializableClass",
    "DefaultLabelNotLastInSwitchStmt": "DefaultLabelNotLastInSwitch",
    "DoNotCallSystemExit": "DoNotTerminateVM",
    "InstantiableUtilityClass": "UseUtilityClass",
    "InvalidSlf4jMessageFormat": "InvalidLogMessageFormat",
    "JUnit4TestShouldUseAfterAnnotation": "UnitTestShouldUseAfterAnnotation",
    "JUnit4TestShouldUseBeforeAnnotation": "UnitTestShouldUseBeforeAnnotation",
    "JUnit4TestShouldUseTestAnnotation": "UnitTestShouldUseTestAnnotation",
    "JUnitAssertionsShouldIncludeMessage": "UnitTestAssertionsShouldIncludeMessage",
    "JUnitJupiterTestShouldBePackagePrivate": "JUnit5TestShouldBePackagePrivate",
    "JUnitTestContainsTooManyAsserts": "UnitTestContainsTooManyAsserts",
    "JUnitTestsShouldIncludeAssert": "UnitTestShouldIncludeAssert",
    "MissingBreakInSwitch": "ImplicitSwitchFallThrough",
    "NonCaseLabelInSwitchStatement": "NonCaseLabelInSwitch",
    "SwitchStmtsShouldHaveDefault": "NonExhaustiveSwitch",
    "TooFewBranchesForASwitchStatement": "TooFewBranchesForSwitch",
}


def pmd_rule(given: str) -> str:
    return RENAMED.get(given, given)


PMD = Descriptor(
    "pmd",
    languages=("java",),
    also_reads=("javascript", "kotlin", "scala", "sql", "swift"),
    rule_and_module_id=lambda rule: (pmd_rule(rule), None),
    is_failure=lambda rule: False,
    column_unit="utf16",
    sarif=Sarif(shows_failures=True, notice_level="error"),
    empty_means_clean="as text",
    says_no_files="No files to analyze",
    signature=rb'<pmd[ >]|"pmdVersion"',
    is_default=True,
)
CPD = Descriptor(
    "cpd",
    languages=("java",),
    also_reads="any",
    column_unit="utf16",
    lists_clean_files=True,
    empty_means_clean="as text",
    is_default=True,
)


def pmd_column_unit(version: str | None) -> ColumnUnit:
    release = re.match(r"(\d{1,4})\.(\d{1,4})", version or "")
    return "tab8" if release and (int(release[1]), int(release[2])) < (6, 27) else PMD.column_unit
