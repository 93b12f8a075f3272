"""`lintlake repair` by Sorald, by a command and by a model."""

import json
import re
import shutil
import subprocess

import pytest
from needs import needs
from running import script, snapshot

from lintlake.runners.tools.toolbox import Toolbox
from support import lintlake, rows, write

PYTHON = {
    "two": "import os\nimport sys\nprint(1)\n",
    "three": "import os\nimport re\nimport sys\nprint(2)\n",
    "clean": "print(3)\n",
}
JAVA = {
    "utility": """\
public class Solution {
    public static boolean isYes(String word) {
        int unused = 1;
        return word.equals("yes");
    }
}
""",
    "namesake": "public class Solution {\n    private int unused;\n    int one() { return 1; }\n}\n",
    "bare": 'static boolean isNo(String word) {\n    return word.equals("no");\n}\n',
    "clean": "public class Solution {\r\n    int   one() { return 1; } // é\r\n}\r\n",
    "unparsable": "public class Solution {\n    int one( {\n",
}


def python_study(root, settings=""):
    code = {f"subjects/a/code/{task}/m.py": text for task, text in PYTHON.items()}
    return write(root, {**code, "study.toml": settings})


def code_of(study, subject):
    return {
        name.split("/")[0]: data.decode()
        for name, data in snapshot(study / "subjects" / subject / "code").items()
    }


@pytest.fixture(scope="module")
def by_sorald(tmp_path_factory):
    needs("sorald", "sonarjava")
    root = write(
        tmp_path_factory.mktemp("sorald"), {f"subjects/a/code/{t}/Solution.java": c for t, c in JAVA.items()}
    )
    lintlake("repair", root, "--from", "a", "--tool", "sorald")
    return root


@pytest.mark.real_tools
def test_sorald_repairs_copies_in_the_papers_order(by_sorald):
    assert code_of(by_sorald, "a") == JAVA
    repaired = code_of(by_sorald, "a-sorald")
    assert (
        "private Solution()" in repaired["utility"]
        and "unused" not in repaired["utility"] + repaired["namesake"]
    )
    assert repaired["bare"] == JAVA["bare"].replace('word.equals("no")', '"no".equals(word)')
    assert (repaired["clean"], repaired["unparsable"]) == (JAVA["clean"], JAVA["unparsable"])
    record = json.loads(
        (by_sorald / "subjects/a-sorald/code/utility/sample-0/.lintlake-repair.json").read_bytes()
    )
    assert [attempt["rule"] for attempt in record["attempts"]] == ["S1118", "S1481", "S1132"]
    assert "0 done, 5 done before" in lintlake("repair", by_sorald).stdout


@pytest.mark.real_tools
def test_it_writes_what_soralds_own_command_writes_alone(by_sorald, tmp_path):
    tools, plugin = Toolbox(), tmp_path / ".cache" / "sorald" / "sonar-java-plugin.jar"
    plugin.parent.mkdir(parents=True)
    shutil.copyfile(tools.jars("sonarjava")[0], plugin)
    write(tmp_path, {"source/Solution.java": JAVA["utility"]})
    java = [tools.java_for("sorald").java, f"-Duser.home={tmp_path}", "-XX:TieredStopAtLevel=1"]
    for rule in ("S1118", "S1481", "S1132"):
        repair = ["-jar", tools.jars("sorald")[0], "repair", "--source=source", f"--rule-key={rule}"]
        subprocess.run([*java, *repair], cwd=tmp_path, check=True, capture_output=True)
    assert code_of(by_sorald, "a-sorald")["utility"] == (tmp_path / "source/Solution.java").read_text()


def test_a_rule_that_sorald_lacks_is_named_and_not_declared(tmp_path):
    python_study(tmp_path)
    said = lintlake("repair", tmp_path, "--from", "a", "--tool", "sorald", "--rule", "S1119", status=1).stderr
    assert "Sorald cannot repair 'S1119'" in said
    assert (tmp_path / "study.toml").read_text() == ""


def test_a_command_repairs_copies_and_the_build_judges_them(tmp_path):
    python_study(tmp_path, '# kept\nanalyze.tools = "ruff"\n')
    command = ["--command", "ruff check --fix --select F401", "--rule", "F401"]
    assert "2 changed" in lintlake("repair", tmp_path, "--from", "a", "--name", "fixed", *command).stdout
    assert code_of(tmp_path, "a") == PYTHON
    assert code_of(tmp_path, "fixed") == {"two": "print(1)\n", "three": "print(2)\n", "clean": "print(3)\n"}
    assert (tmp_path / "study.toml").read_text().startswith("# kept\n")
    write(tmp_path, {"subjects/a/code/clean/m.py": "import os\nprint(4)\n"})
    assert "1 done, 2 done before" in lintlake("run", tmp_path).stdout
    assert rows(tmp_path, "select n_before, n_fixed from fix_rates where rule = 'F401'") == [(6, 6)]


def test_a_failing_command_leaves_no_repair_of_that_solution(tmp_path):
    edit = "import sys\ncode = open(sys.argv[1]).read()\nopen(sys.argv[1], 'a').write('# seen\\n')\n"
    script(tmp_path / "edit", edit + "sys.exit('no luck' if 'import re' in code else 0)")
    python_study(
        tmp_path, '[subjects.b]\nrepairs = "a"\nrepair_with = { command = "edit {files}", rounds = 2 }'
    )
    said = lintlake("repair", tmp_path).stdout
    assert "3 done, 1 of them failed" in said and "no luck" in said
    assert code_of(tmp_path, "b") == {task: PYTHON[task] + "# seen\n" * 2 for task in ("two", "clean")}
    assert code_of(tmp_path, "a") == PYTHON


def test_a_file_name_is_never_read_by_a_shell(tmp_path):
    write(tmp_path, {"subjects/a/code/t/$(touch x); y.py": PYTHON["two"]})
    lintlake(
        "repair",
        tmp_path,
        "--from",
        "a",
        "--name",
        "b",
        "--command",
        "ruff check --fix --select F401 {files}",
    )
    assert snapshot(tmp_path / "subjects/b/code") == {"t/sample-0/$(touch x); y.py": b"print(1)\n"}


def test_a_users_own_code_is_never_replaced(tmp_path):
    python_study(tmp_path, '[subjects.b]\nrepairs = "a"\nrepair_with.command = "ruff format"')
    write(tmp_path, {"subjects/b/code/two/sample-0/m.py": "mine = 1\n"})
    assert "did not make them: two" in lintlake("repair", tmp_path, "--force").stdout
    assert code_of(tmp_path, "b")["two"] == "mine = 1\n"
    said = lintlake(
        "repair", tmp_path, "--from", "b", "--name", "a", "--command", "ruff format", status=1
    ).stderr
    assert "has a subject 'a' already" in said and code_of(tmp_path, "a") == PYTHON


def test_a_mistaken_command_is_not_declared(tmp_path):
    python_study(tmp_path, "# kept\n")
    said = lintlake("repair", tmp_path, "--from", "a", "--command", "no-such-program", status=1).stderr
    assert "'no-such-program', which is not a program" in said
    assert (tmp_path / "study.toml").read_text() == "# kept\n"


def without_first_import(asked):
    code = re.search(r"```python\n(.*)```", asked["messages"][0]["content"], re.DOTALL)[1]
    return f"```python\n{code.split(chr(10), 1)[1]}```"


def model_study(root, server, rounds):
    model = f'{{ model = "m", base_url = "{server.url}" }}'
    entry = f'repairs = "a"\ntarget_rules = "F401"\nrepair_with = {{ rounds = {rounds}, model = {model} }}'
    return python_study(root, f'analyze.tools = "ruff"\n[subjects.b]\n{entry}')


def test_a_model_sees_fresh_findings_each_round_and_is_never_paid_twice(server, tmp_path):
    server.text = without_first_import
    assert "6 paid calls" in lintlake("repair", model_study(tmp_path, server, 2), "--dry-run").stdout
    assert "3 done, 4 paid calls" in lintlake("repair", tmp_path).stdout
    shown = sorted(asked["messages"][0]["content"].count("F401") for asked, *_ in server.calls)
    assert shown == [1, 2, 2, 3]
    assert code_of(tmp_path, "b") == {
        "two": "print(1)\n",
        "three": "import sys\nprint(2)\n",
        "clean": "print(3)\n",
    }
    assert "3 done, 1 paid call\n" in lintlake("repair", model_study(tmp_path, server, 5)).stdout
    assert len(server.calls) == 5 and code_of(tmp_path, "b")["three"] == "print(2)\n"
    assert code_of(tmp_path, "a") == PYTHON


def test_an_answer_that_is_cut_off_is_no_repair(server, tmp_path):
    server.is_cut = True
    assert "3 done, 2 of them failed" in lintlake("repair", model_study(tmp_path, server, 2)).stdout
    assert code_of(tmp_path, "b") == {"clean": PYTHON["clean"]}


def test_each_round_can_be_a_subject_with_its_own_cost(server, tmp_path):
    server.text = without_first_import
    model = f'{{ model = "m", base_url = "{server.url}" }}'
    settings = f"""
    analyze.tools = "ruff"
    prices.m = {{ input = 1e6, output = 2e6 }}
    subjects.b = {{ repairs = "a", repair_with = {{ rounds = 3, each_round = true, model = {model} }} }}
    subjects.whole = {{ repairs = "a", repair_with = {{ rounds = 3, model = {model} }} }}
    """
    settings = settings.replace('repairs = "a",', 'repairs = "a", target_rules = "F401",')
    for command in ("repair", "analyze", "build"):
        lintlake(command, python_study(tmp_path, settings))
    assert len(server.calls) == 5 and code_of(tmp_path, "b") == code_of(tmp_path, "whole")
    unused = (
        "select count(*) from fct_violations as found where rule = 'F401' and found.subject = own.subject"
    )
    assert rows(
        tmp_path, f"select chain, round, ({unused}) from repair_trajectories as own order by all"
    ) == [
        *[("b", 0, 5), ("b", 1, 3), ("b", 2, 1), ("b", 3, 0)],
        *[("whole", 0, 5), ("whole", 3, 0)],
    ]
    # The server counts 7 tokens in and 5 out for every answer.
    costs = dict(rows(tmp_path, "select subject, total_cost from subject_costs"))
    assert costs == {"a": None, "b-round-1": 2 * 17, "b-round-2": 2 * 17, "b": 17, "whole": 5 * 17}
