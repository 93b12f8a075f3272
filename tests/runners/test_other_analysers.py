"""ESLint, cppcheck, Bandit and Semgrep."""

import json
import subprocess
from collections import Counter

import pytest
from needs import needs
from repositories import commit
from running import covered, findings, records

from lintlake.runners.analysers import stage
from lintlake.runners.analysers.choice import chosen_tools
from lintlake.runners.tools.toolbox import Toolbox
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import LintlakeError
from support import lintlake, write

NEW_DEFAULTS = {"eslint", "cppcheck"}


def study_of(root, code, settings=""):
    files = {f"subjects/a/code/{name}": text for name, text in code.items()}
    return Workspace(write(root, {"study.toml": settings, **files}))


def rules_by_task(study, tool):
    found = {}
    for task, rule, _, _ in findings(study, tool):
        found.setdefault(task, set()).add(rule)
    return found


@pytest.mark.parametrize(
    ("names", "settings", "gained"),
    [
        (["1/a.py", "1/b.js", "1/c.c"], "", set()),
        (["1/A.java", "2/b.js"], "", set()),
        (["1/a.ts", "2/a.ts", "3/a.py"], "", NEW_DEFAULTS),
        (["1/a.py", "2/a.py", "3/a.cpp"], 'subjects.a.language = "c++"', {"cppcheck"}),
        (["1/a.py", "1/b.js"], 'analyze.tools = ["ruff", "eslint"]', {"eslint"}),
    ],
)
def test_stray_files_bring_no_new_analyser(tmp_path, names, settings, gained):
    workspace = study_of(tmp_path, dict.fromkeys(names, "x = 1;\n"), settings)
    assert NEW_DEFAULTS.intersection(chosen_tools(workspace)) == gained


def test_a_missing_new_tool_stops_only_a_study_that_has_no_other(tmp_path, monkeypatch):
    monkeypatch.setenv("LINTLAKE_TOOLS", str(tmp_path / "none"))
    monkeypatch.setenv("PATH", str(tmp_path / "none"))
    scripts, settings = {"1/a.js": "f();\n", "2/a.js": "f();\n"}, 'exclude.tools = "pylint"'
    with pytest.raises(LintlakeError, match="lintlake tools install eslint"):
        stage.perform(study_of(tmp_path / "study", scripts, settings))
    ruff, eslint = stage.perform(study_of(tmp_path / "study", {"3/a.py": "x = 1\n"}, settings))
    assert ruff.new == 1 and eslint.notes[0].startswith("skipped")


@pytest.mark.parametrize(
    ("settings", "said"),
    [("", "no rules of its own"), ('"auto"', "'auto', which does not exist"), ('"r.yml"', "not a file of")],
)
def test_semgrep_takes_only_the_studys_own_rules(tmp_path, settings, said):
    write(tmp_path, {"r.yml": "rules: [{id: x}]"})
    workspace = study_of(tmp_path, {"1/a.py": "x = 1\n"}, settings and f"analyze.rules.semgrep = {settings}")
    with pytest.raises(LintlakeError, match=said):
        stage.perform(workspace, ["semgrep"])


@pytest.mark.real_tools
def test_eslint_reads_scripts_modules_and_typescript_and_obeys_nothing_in_them(tmp_path):
    needs("eslint")
    mark = tmp_path / "loaded"
    code = {
        "script/a.js": "function f(a) {\n    with (a) {\n        return b;\n    }\n}\n",
        "module/[id].jsx": 'import A from "a";\nimport B from "b";\nexport default <A />;\n',
        "typed/a.ts": "function f(g: (unused: number) => number): number {\n    return g(7);\n}\n",
        "broken/a.js": "function (\n",
        "bossy/eslint.config.js": f'require("fs").writeFileSync(\n    {json.dumps(str(mark))}, "");\n',
        "bossy/a.js": "/* eslint-disable */\n/* eslint semi: 2 */\nf(7)\n",
    }
    [work] = stage.perform(study_of(tmp_path, code))
    assert work.notes == ("failed: broken",) and not mark.exists()
    found = rules_by_task(tmp_path, "eslint")
    assert found.pop("bossy") - {"max-len"} == {"no-magic-numbers"}
    assert found == {"module": {"no-unused-vars"}, "typed": {"@typescript-eslint/no-magic-numbers"}}

    own = 'export default [{ languageOptions: { sourceType: "script" }, rules: { "no-with": "error" } }];'
    write(tmp_path, {"own.mjs": own, "study.toml": 'analyze.rules.eslint = "own.mjs"'})
    [work] = stage.perform(Workspace(tmp_path))
    assert rules_by_task(tmp_path, "eslint") == {"script": {"no-with"}} and not mark.exists()
    assert work.failed == 3  # the configuration covers neither .jsx nor .ts


@pytest.mark.real_tools
def test_cppcheck_reads_c_and_cpp_and_keeps_solutions_apart(tmp_path):
    needs("cppcheck")
    point = "struct P {{ {} x; }};\nint f(P p) {{ return p.x; }}\n"
    code = {
        "c/a.c": "int f(void) {\n    const int class[2] = {0};\n    return class[2];\n}\n",
        "one/a.cpp": point.format("int"),
        "two/a.cpp": point.format("char"),
        "header/a.h": "namespace n {\ninline int f(int x) { return x / 0; }\n}\n",
        "header/a.cpp": '#include "a.h"\n',
        "broken/a.cpp": "int f( {\n",
    }
    [work] = stage.perform(study_of(tmp_path, code))
    assert work.notes == ("failed: broken",)
    counts = {(task, rule, line): n for (task, rule, line, _), n in findings(tmp_path, "cppcheck").items()}
    assert counts == {("c", "arrayIndexOutOfBounds", 3): 1, ("header", "zerodiv", 2): 1}


@pytest.mark.real_tools
def test_compare_gives_a_tool_each_of_its_languages(tmp_path):
    needs("eslint", "cppcheck")
    commit(tmp_path, {"a.ts": "export const a = b;\n", "a.c": "int f(int x) { return x; }\n"})
    commit(tmp_path, {"a.ts": "export const a = b * 7;\n", "a.c": "int f(int x) { return x / 0; }\n"})
    done = lintlake("compare", tmp_path, "HEAD~", "HEAD", "--format=json", "--fail-on-new", status=1)
    introduced = {(one["file"], one["rule"]) for one in json.loads(done.stdout)["introduced"]}
    assert introduced == {("a.c", "zerodiv"), ("a.ts", "@typescript-eslint/no-magic-numbers")}
    assert "no chosen analyser" not in done.stdout


@pytest.mark.real_tools
def test_bandit_finds_what_it_finds_by_hand(shared_data, tmp_path):
    needs("bandit")
    lines = (shared_data / "languages/securityeval/samples_copilot.jsonl").read_text("utf-8").splitlines()
    code = {f"{number}/CVS_a.py": json.loads(line)["code"] for number, line in enumerate(lines)}
    stage.perform(study_of(tmp_path / "study", code), ["bandit"])
    write(tmp_path / "plain", {name.replace("CVS_", ""): text for name, text in code.items()})
    command = [*Toolbox().program("bandit"), "-q", "-r", ".", "-f", "json"]
    by_hand = json.loads(subprocess.run(command, cwd=tmp_path / "plain", capture_output=True).stdout)
    expected = Counter(
        (one["filename"].split("/")[1], one["test_id"], one["line_number"], str(one["issue_cwe"]["id"]))
        for one in by_hand["results"]
    )
    saved = (tmp_path / "study/subjects/a/reports").glob("*[0-9].json")
    ours = Counter(
        (one["path"].split("/")[1], one["rule"], one["start_line"], one["cwes"])
        for path in saved
        for one in json.loads(path.read_bytes())["findings"]
    )
    assert ours == expected and ours.total() == 49
    assert len(covered(tmp_path / "study", "bandit")) == 130


@pytest.mark.real_tools
def test_semgrep_covers_only_the_languages_of_its_rules(tmp_path):
    needs("semgrep")
    rule = {"id": "no-eval", "languages": ["python"], "pattern": "eval(...)", "message": "m"}
    write(tmp_path, {"rules/deep/eval.yml": f"rules:\n- {json.dumps(rule | {'severity': 'ERROR'})}\n"})
    code = {"bad/tests/a.py": "eval(x)\n", "good/a.py": "x = 1\n", "js/a.js": "eval(x)\n", "cut/a.py": "f(\n"}
    [work] = stage.perform(study_of(tmp_path, code, 'analyze.rules.semgrep = "rules"'), ["semgrep"])
    assert work.notes == ("failed: cut",)
    assert findings(tmp_path, "semgrep") == {("bad", "no-eval", 1, 1): 1}
    assert covered(tmp_path, "semgrep") == ["bad", "cut", "good"]
    assert records(tmp_path, "semgrep")[0]["rules"] == ["no-eval"]


def test_an_eslintrc_is_refused_with_its_mend(tmp_path):
    needs("eslint")
    settings = '[analyze]\nrules.eslint = ".eslintrc.json"'
    write(tmp_path, {"study.toml": settings, ".eslintrc.json": "{}", "subjects/m/code/t.js": "let x;\n"})
    assert "migrate-config" in lintlake("analyze", tmp_path, status=1).stderr
