"""SonarQube, with one spelling for each rule, whichever version or exporter wrote it."""

import csv
import re
from collections.abc import Iterable
from importlib.resources import files

from lintlake.study.analysers.descriptor import Descriptor, Sarif

PARSE_FAILURE = "S2260"

# The keys that the Java analyser dropped in 6.0, as its own checks declare them. The others only lost zeros.
_RENAMED = {
    "AssignmentInSubExpressionCheck": "S1121",
    "CallToDeprecatedMethod": "S1874",
    "CallToFileDeleteOnExitMethod": "S2308",
    "ClassVariableVisibilityCheck": "S1104",
    "CommentedOutCodeLine": "S125",
    "EmptyFile": "S2309",
    "EmptyStatementUsageCheck": "S1116",
    "ForLoopCounterChangedCheck": "S127",
    "HiddenFieldCheck": "S1117",
    "IndentationCheck": "S1120",
    "LabelsShouldNotBeUsedCheck": "S1119",
    "LeftCurlyBraceEndLineCheck": "S1105",
    "LeftCurlyBraceStartLineCheck": "S1106",
    "MaximumInheritanceDepth": "S110",
    "MethodCyclomaticComplexity": "S1541",
    "MissingDeprecatedCheck": "S1123",
    "ModifiersOrderCheck": "S1124",
    "ObjectFinalizeCheck": "S1111",
    "ObjectFinalizeOverridenCallsSuperFinalizeCheck": "S1114",
    "ObjectFinalizeOverridenCheck": "S1113",
    "ParsingError": PARSE_FAILURE,
    "RedundantThrowsDeclarationCheck": "S1130",
    "RightCurlyBraceDifferentLineAsNextBlockCheck": "S1108",
    "RightCurlyBraceSameLineAsNextBlockCheck": "S1107",
    "RightCurlyBraceStartLineCheck": "S1109",
    "SwitchLastCaseIsDefaultCheck": "S131",
    "TrailingCommentCheck": "S139",
    "UndocumentedApi": "S1176",
    "UnusedPrivateMethod": "S1144",
    "UselessImportCheck": "S1128",
    "UselessParenthesesCheck": "S1110",
}
_ALSO_IN_PMD = "UnusedPrivateMethod"
_NUMBERED = re.compile(r"S?(\d{1,9})")


def sonar_rule(key: str) -> str:
    """`S112` for SonarQube's own rules. Another tool's rule keeps its prefix: `pmd:ShortVariable`."""
    repository, _, name = key.rpartition(":")
    if repository.startswith(("external_", "pmd", "checkstyle", "findbugs")):
        return key
    if repository in ("", "java", "squid") and name in _RENAMED:
        return _RENAMED[name]
    if name == "ParsingError":  # the other languages' analysers kept this key
        return PARSE_FAILURE
    if (numbered := _NUMBERED.fullmatch(name)) and (name[0] == "S" or not repository):
        return f"S{int(numbered[1])}"
    # The Java analyser's repository was `squid`, and Sorald leaves it out.
    return f"java:{name}" if repository == "squid" or key == "NoSonar" else key


def with_todays_keys(rules: Iterable[str]) -> list[str]:
    """Rules of any tool as a user names them. Each of SonarQube's old keys gains the one in its reports."""
    names = []
    for rule in rules:
        repository, _, name = rule.rpartition(":")
        is_sonars = repository in ("", "java", "squid", "python", "sonarqube") and rule != _ALSO_IN_PMD
        key = sonar_rule(name)
        names += [rule, f"sonarqube:{key}"] if is_sonars and key != name else [rule]
    return list(dict.fromkeys(names))


def sorald_rules() -> list[str]:
    """Those that Sorald repairs, in the order in which the repair paper applies them."""
    seed = files("lintlake.dbt_project").joinpath("seeds", "sorald_rules.csv").read_text("utf-8")
    rows = sorted(csv.DictReader(seed.splitlines()), key=lambda row: int(row["position"]))
    return [row["rule"] for row in rows]


SONARQUBE = Descriptor(
    "sonarqube",
    aliases=("sonar", "sonarjava", "sonarcloud", "sonarqube-cloud", "sonarqube-server"),
    languages=("java",),
    also_reads="any",
    rule_and_module_id=lambda key: (sonar_rule(key), None),
    is_failure=lambda rule: rule == PARSE_FAILURE,
    column_unit="utf16",
    sarif=Sarif(),
)
