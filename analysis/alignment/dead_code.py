"""Which deleted statements did no work, going by the findings that went with them."""

from collections.abc import Iterable

from lintlake.analysis.alignment.code import Code, Statement
from lintlake.analysis.alignment.records import Finding


def _rules(names: str) -> frozenset[str]:
    return frozenset(names.lower().replace("-", "").replace("_", "").split())


# Rules that condemn a variable: its declaration and what is assigned to it.
_UNUSED_VARIABLE = _rules(
    """
    UnusedLocalVariable UnusedPrivateField UnusedAssignment S1068 S1481 S1854 F841 F842 W0612
    unused-variable DLS_DEAD_LOCAL_STORE URF_UNREAD_FIELD UUF_UNUSED_FIELD no-unused-vars
    """
)
# Rules that condemn a statement or declaration with all that it holds.
_NEEDLESS = _rules(
    """
    UnusedPrivateMethod UnnecessaryConstructor UselessOverridingMethod UnnecessaryReturn
    IdempotentOperations EmptyControlStatement EmptyStatement EmptyBlock EmptyIfStmt EmptyWhileStmt
    EmptyTryBlock EmptyInitializer EmptyFinalizer EmptySwitchStatements UselessPureMethodCall
    UnnecessaryBlock UnconditionalIfStatement S108 S905 S1116 S1144 S1185 S1186 S1656 S2583 S3626 S3985
    S4165 S5603 F811 B018 PIE790 PLW0127 PLR1711 RET501 W0104 W0106 W0107 W0127 W0246 R1711 E0102
    pointless-statement expression-not-assigned self-assigning-variable useless-return
    useless-parent-delegation function-redefined W0238 unused-private-member UPM_UNCALLED_PRIVATE_METHOD
    SA_LOCAL_SELF_ASSIGNMENT SA_FIELD_SELF_ASSIGNMENT no-empty
    """
)
# Tools name only the first statement that cannot be reached.
_UNREACHABLE = _rules("S1763 W0101 PLW0101 unreachable no-unreachable")


def dead_statements(
    code: Code, deleted: set[Statement], fixed: Iterable[tuple[Finding, list[int]]]
) -> set[Statement]:
    dead, needless = set(), set()
    variables: set[tuple[Statement | None, str | None]] = set()
    unreachable_from: dict[Statement | None, int] = {}
    for finding, tokens in fixed:
        rule = finding.rule.lower().replace("-", "").replace("_", "")
        for statement in {code.owners[token] for token in tokens} & deleted:
            if rule in _NEEDLESS:
                needless.add(statement)
            elif rule in _UNREACHABLE:
                unreachable_from[statement.parent] = statement.start
            elif rule in _UNUSED_VARIABLE:
                dead.add(statement)
                variables.add((statement.scope, statement.name or assigned(code, statement)))

    def is_dead(statement: Statement) -> bool:
        name = assigned(code, statement) if variables else None
        return any(
            one in needless
            or one.start >= unreachable_from.get(one.parent, one.end)
            or (name is not None and (one, name) in variables)
            for one in statement.lineage()
        )

    return dead | {*filter(is_dead, deleted)}


def assigned(code: Code, statement: Statement) -> str | None:
    """The variable that a statement declares or sets."""
    words = code.words(statement)
    ends = (at for at, word in enumerate(words) if word in ("=", "+=", "-=", "++", "--", ";", "("))
    end = next(ends, 0)
    return words[end - 1] if end and words[end] != "(" else None
