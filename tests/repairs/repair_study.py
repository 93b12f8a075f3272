"""One study in which each task is one thing that a repair can do. `tool` repairs `original`."""

import json

from support import checkstyle_xml, junit_xml, pmd_xml

TARGET, OTHER, LAYOUT = "FinalLocalVariable", "MagicNumber", "Indentation"
BEFORE = """class Solution {
    int run(int n) {
        int a = n + 1;
        log(a);
        store(a, n);
        return a;
    }
}
"""
FIXED = BEFORE.replace("int a", "final int a")
FINDING = [(TARGET, 3, 13)]
PASSES = {"one": None, "two": None}
ASSERTION = ("org.opentest4j.AssertionFailedError", "expected: <1> but was: <2>")

# Each is what JUnit, EvoSuite or pytest says of a test that passed before, with its group and cause.
FAILURES = {
    "access": (("java.lang.IllegalAccessError", "tried to access"), "broken API", "IllegalAccessError"),
    "gone": (("java.lang.NoClassDefFoundError", "Helper"), "broken API", "NoClassDefFoundError"),
    "wrapped": (
        ("java.lang.Exception", "Unexpected exception, expected<X> but was<java.lang.NoSuchMethodError>"),
        "broken API",
        "NoSuchMethodError",
    ),
    "import": (("", "ImportError: cannot import name 'run'"), "broken API", "ImportError"),
    "initialiser": (
        ("java.lang.NoClassDefFoundError", "Could not initialize class Solution"),
        "changed behaviour",
        "ExceptionInInitializerError",
    ),
    "value": (ASSERTION, "changed behaviour", "assertion"),
    "pytest": (("", "assert 1 == 2"), "changed behaviour", "assertion"),
    "thrown": (("java.lang.NullPointerException", "x"), "changed behaviour", "NullPointerException"),
    "slow": (("org.junit.runners.model.TestTimedOutException", "after 1 s"), "changed behaviour", "timeout"),
    **{
        name: ((exception, message), "changed behaviour", "expected exception not thrown")
        for name, exception, message in [
            ("evosuite", "java.lang.AssertionError", "Expecting exception: NullPointerException"),
            ("junit4", "java.lang.AssertionError", "Expected exception: java.io.IOException"),
            (
                "junit5",
                ASSERTION[0],
                "Expected java.lang.ArithmeticException to be thrown, but nothing was thrown.",
            ),
            ("raises", "", "Failed: DID NOT RAISE <class 'ValueError'>"),
        ]
    },
}


def console(n_run, failed):
    """What JUnitCore prints."""
    listed = "".join(
        f"{n}) {name}(SolutionTest)\njava.lang.AssertionError: wrong\n" for n, name in enumerate(failed, 1)
    )
    verdict = f"There were {len(failed)} failures:\n{listed}\nTests run: {n_run},  Failures: {len(failed)}"
    return f"JUnit version 4.13.2\n...\nTime: 0\n{verdict if failed else f'OK ({n_run} tests)'}\n"


def side(code=FIXED, findings=(), tests=PASSES, errors=()):
    return {"code": code, "findings": list(findings), "tests": tests, "errors": errors}


def original(**changes):
    return side(**{"code": BEFORE, "findings": FINDING} | changes)


CASES = {
    "safe": (original(), side()),
    "moved": (original(), side("\n\n" + BEFORE.replace("log(", "note("), [(TARGET, 5, 13)])),
    "unchanged": (original(), original()),
    "clean": (side(), side()),
    "needless": (side(), side(FIXED.replace("int n)", "final int n)"))),
    "suppressed": (original(), side(BEFORE.replace("    int run", '    @SuppressWarnings("all") int run'))),
    "adds": (original(), side(FIXED.replace("+ 1", "+ 17"), [(OTHER, 3, 27)])),
    "layout": (original(), side(FIXED.replace("        log", "  log"), [(LAYOUT, 4, 3)])),
    "deletes": (original(), side(FIXED.replace("        log(a);\n", ""))),
    "gutted": (original(), side("class Solution {\n}\n")),
    "unparsable": (original(), side(FIXED.replace("log(a);", "log(a"), tests=None)),
    "stale-report": (
        original(),
        side(errors=["cannot find symbol", "variable a might not have been initialized"]),
    ),
    "never-compiled": (
        original(errors=["cannot find symbol"], tests=None),
        side(errors=["cannot find symbol"], tests=None),
    ),
    "untested": (original(tests=None), side(tests=None)),
    "no-report": (original(), side(tests=None)),
    "vanished": (original(), side(tests={"one": None, "three": ASSERTION})),
    "failed-before": (
        original(tests={"one": None, "two": ASSERTION, "three": ASSERTION}),
        side(tests={"one": None, "two": ASSERTION, "three": None}),
    ),
    "causes": (
        original(tests=dict.fromkeys(FAILURES)),
        side(tests={name: failure for name, (failure, *_) in FAILURES.items()}),
    ),
    "suite": (
        original(),
        side(tests={"initializationError": ("java.lang.NoClassDefFoundError", "Solution")}),
    ),
    "console": (original(tests=console(5, ["old", "stays"])), side(tests=console(5, ["stays", "fresh"]))),
    "two-formats": (original(), side(tests=console(2, ["two"]))),
    "other-package": (
        original(),
        side(tests=junit_xml({"one()": None, "two()": None}, "fixed.SolutionTest")),
    ),
    "missing": (original(), None),
}


def subject_files(name, sides):
    files, javac = {}, []
    for task, one in sides.items():
        files[f"code/{task}/Solution.java"] = one["code"]
        if isinstance(tests := one["tests"], dict):
            tests = junit_xml(tests)
        if tests:
            files[f"reports/{task}/tests.{'xml' if tests[0] == '<' else 'txt'}"] = tests
        javac += [f"code/{task}/Solution.java:4: error: {message}\n" for message in one["errors"]]
    files["reports/checkstyle.xml"] = checkstyle_xml(
        {f"code/{task}/Solution.java": one["findings"] for task, one in sides.items()}
    )
    if javac:
        files["reports/javac.txt"] = "".join(javac) + f"{len(javac)} errors\n"
    return {f"subjects/{name}/{path}": content for path, content in files.items()}


def ck_table(rows):
    header = "file,class,type,cbo,wmc,dit,noc,rfc,lcom,publicFieldsQty,loc\n"
    return header + "".join(
        f"/ci/code/{task}/Solution.java,{name},class,{values}\n" for task, name, values in rows
    )


def matrix(counts):
    return "task_id,MagicNumber,NeedBraces\n" + "".join(
        f"{task},{a},{b}\n" for task, (a, b) in counts.items()
    )


def study_files():
    repaired = {task: after for task, (_, after) in CASES.items() if after}
    # The rival fixes everything safely, but skips one task and is also analysed by PMD.
    rival = {task: side(tests=before["tests"]) for task, (before, _) in CASES.items() if task != "adds"}
    before_ck = [("safe", "Solution", "1,2,3,0,4,5,1,8"), ("safe", "Solution$Inner", "2,3,1,1,5,6,0,4")]
    unparsable_ck = ("unparsable", "Solution", "0,1,1,0,0,0,0,3")
    sorald = {
        "ruleKey": "S1481",
        "performedRepairsLocations": [{"filePath": "a/Solution.java", "startLine": 3, "startColumn": 12}],
    }
    return {
        "study.toml": f"""
            [subjects.tool]
            repairs = "original"
            target_rules = ["{TARGET}"]
            [subjects.rival]
            repairs = "original"
            target_rules = ["checkstyle:{TARGET}"]
            [subjects.second]
            repairs = "tool"
            [subjects.recounted]
            repairs = "counted"
            [subjects.sorald]
            repairs = "mined"
            target_rules = ["java:S1481"]
            [subjects.old-key]
            repairs = "two-rules"
            target_rules = ["squid:S00112"]
            [subjects.new-key]
            repairs = "two-rules"
            target_rules = ["java:S112"]
            [exclude]
            rules = ["TodoComment"]
        """,
        **subject_files("original", {task: before for task, (before, _) in CASES.items()}),
        **subject_files("reference", {"adds": side(FIXED, [(OTHER, 3, 27)] * 2, tests=None)}),
        **subject_files("tool", repaired),
        **subject_files("rival", rival),
        **subject_files("second", {"adds": side(FIXED, [("TodoComment", 1, 1)], tests=None)}),
        "subjects/rival/reports/pmd.xml": pmd_xml({"code/safe/Solution.java": [("ShortVariable", 3, 19)]}),
        "subjects/original/reports/class.csv": ck_table([*before_ck, unparsable_ck]),
        "subjects/original/reports/again/class.csv": ck_table(before_ck),
        "subjects/tool/reports/class.csv": ck_table(
            [("safe", "Solution", "1,7,3,0,4,5,1,12"), unparsable_ck]
        ),
        "subjects/original/reports/safe/statistics.csv": (
            "TARGET_CLASS,criterion,Coverage,Total_Goals,Covered_Goals\n"
            "Solution,LINE;BRANCH,0.1,10,1\nSolution,LINE;BRANCH,0.9,10,8\n"
        ),
        "subjects/original/reports/moved/statistics.csv": (
            "TARGET_CLASS,criterion,Coverage,Total_Goals,Covered_Goals\nSolution,LINE;BRANCH,0.5,30,12\n"
        ),
        "subjects/counted/reports/counts.csv": matrix({"a": (3, 0), "b": (2, 1), "c": (4, 0), "d": (1, 0)}),
        "subjects/recounted/reports/counts.csv": matrix({"a": (0, 0), "b": (2, 3), "c": (1, 0)}),
        "subjects/counted/samples.jsonl": [
            {"task_id": task, "code": "", "passed": task != "c"} for task in "abcd"
        ],
        "subjects/recounted/samples.jsonl": [
            {"task_id": task, "code": "", "passed": task != "b"} for task in "abc"
        ],
        **subject_files("mined", {"a": side(BEFORE, tests=None)}),
        **subject_files("sorald", {"a": side(FIXED, tests=None)}),
        "subjects/mined/reports/mine.json": mined(S1481=12),
        "subjects/sorald/reports/mine.json": mined(S2164=12),
        "subjects/sorald/reports/repair.json": json.dumps({"repairs": [sorald]}),
        **subject_files("two-rules", {"a": side(BEFORE, tests=None)}),
        **subject_files("old-key", {"a": side(FIXED.replace("+ 1", "+ 17"), tests=None)}),
        **subject_files("new-key", {"a": side(FIXED.replace("+ 1", "+ 17"), tests=None)}),
        "subjects/two-rules/reports/mine.json": mined(S112=12, S109=20),
        "subjects/old-key/reports/mine.json": mined(S2164=26),
        "subjects/new-key/reports/mine.json": mined(S2164=26),
    }


def mined(**columns):
    line = {"filePath": "a/Solution.java", "startLine": 3}
    rules = [
        {"ruleKey": rule, "warningLocations": [line | {"startColumn": column}]}
        for rule, column in columns.items()
    ]
    return json.dumps({"minedRules": rules})
