"""The real Java analysers, on solutions that could disturb each other."""

import csv
import json
import shutil
import subprocess
import zipfile
from collections import Counter

import pytest
from needs import needs
from running import findings, records

from lintlake.ingest.reports.registry import read_report
from lintlake.runners.tools.toolbox import Toolbox
from support import CHECKOUT, lintlake, rows, write

pytestmark = pytest.mark.real_tools

TOOLS = ["checkstyle", "ck", "cpd", "pmd", "sonarqube"]
METHOD = """\
public static int half(int n) {
    int spare = 42;
    if (n > 7) return n / 2;
    return n;
}
"""
STEPS = "".join(f"        sum += values[{n}] * values[{n + 1}] - {n};\n" for n in range(9))


def in_class(members):
    return "class Solution {\n" + "".join(f"    {line}" for line in members.splitlines(True)) + "}\n"


def long_method(name):
    return f"    int {name}(int[] values) {{\n        int sum = 0;\n{STEPS}        return sum;\n    }}\n"


SOLUTIONS = {
    "whole": in_class(METHOD),
    "bare": METHOD,
    "imports": f"import java.util.List;\n{METHOD}",
    "twin1": f"class Solution {{\n{long_method('one')}}}\n",
    "twin2": f"class Solution {{\n{long_method('one')}}}\n",
    "repeats": f"class Solution {{\n{long_method('one')}{long_method('two')}}}\n",
    "child": "class Child extends Solution {\n    int one(int[] values) {\n        return 0;\n    }\n}\n",
    "family": "class Solution {\n    Child child = new Child();\n}\nclass Child extends Solution {}\n",
    "unparsable": "class Solution {\n    int half(int n) {\n        return n +;\n",
}


def write_study(root, settings="", solutions=SOLUTIONS):
    samples = [{"task_id": task, "file": "Solution.java", "code": code} for task, code in solutions.items()]
    return write(root, {"subjects/a/samples.jsonl": samples, "study.toml": settings})


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    needs("pmd", "checkstyle", "sorald", "sonarjava", "ck")
    root = write_study(tmp_path_factory.mktemp("java") / "a stüdy", f"[analyze]\ntools = {TOOLS}")
    said = lintlake("run", root).stdout
    assert said.count("9 done, 1 of them failed") == said.count("bare methods were wrapped") == len(TOOLS)
    return root


def of_task(found, task):
    return Counter({key[1:]: count for key, count in found.items() if key[0] == task})


def test_an_unparsable_file_fails_alone(study):
    statuses = rows(study, "select task_id, tool, status from fct_analyses where tool != 'ck'")
    assert set(statuses) == {
        (task, tool, "failed" if task == "unparsable" else "analysed")
        for task in SOLUTIONS
        for tool in TOOLS
        if tool != "ck"
    }


def test_only_what_a_solution_repeats_within_itself_is_a_duplicate(study):
    assert rows(study, "select distinct task_id from fct_violations where tool = 'cpd'") == [("repeats",)]


@pytest.mark.parametrize("tool", ["pmd", "checkstyle", "sonarqube"])
def test_equal_code_gets_equal_findings(study, tool):
    found = findings(study, tool)
    assert of_task(found, "twin1") == of_task(found, "twin2") != Counter()


def test_ck_measures_same_named_classes_apart(study):
    [table] = study.glob("subjects/a/reports/lintlake-ck-*.csv")
    measured = {
        row["file"].split("/")[1]: tuple(int(row[name]) for name in ("totalMethodsQty", "wmc", "noc", "loc"))
        for row in csv.DictReader(table.read_text().splitlines())
    }
    assert measured.keys() == SOLUTIONS.keys() - {"unparsable"}
    # `child` and `family` extend a Solution, but none of these.
    assert [measured[task][:3] for task in ("whole", "twin1", "repeats")] == [(1, 2, 0), (1, 1, 0), (2, 2, 0)]
    assert measured["bare"] == (1, 2, 0, measured["whole"][3] - 2)


@pytest.mark.parametrize("task", ["family", "twin1"])
def test_ck_writes_what_its_own_command_writes_alone(study, task, tmp_path):
    tools = Toolbox()
    write(tmp_path, {"source/Solution.java": SOLUTIONS[task]})
    command = [tools.java_for("ck").java, "-jar", tools.jars("ck")[0], "source", "false", "0", "false", "./"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    [table] = study.glob("subjects/a/reports/lintlake-ck-*.csv")
    batched = [row[1:] for row in csv.reader(table.read_text().splitlines()) if f"/{task}/" in row[0]]
    _, *alone = csv.reader((tmp_path / "class.csv").read_text().splitlines())
    assert sorted(batched) == sorted(row[1:] for row in alone) != []


@pytest.mark.parametrize(
    ("tool", "about_the_class", "unused_variable"),
    [
        ("pmd", "UseUtilityClass", "UnusedLocalVariable"),
        ("checkstyle", "HideUtilityClassConstructor", "UnusedLocalVariable"),
        ("sonarqube", "S1118", "S1481"),
    ],
)
def test_bare_methods_keep_their_places_and_get_no_findings_of_the_wrapper(
    study, tool, about_the_class, unused_variable
):
    # SonarJava's indentation rule wants two spaces, and fires once in a block.
    found = Counter({key: count for key, count in findings(study, tool).items() if key[1] != "S1120"})
    whole, bare, imports = (of_task(found, task) for task in ("whole", "bare", "imports"))
    assert about_the_class in {rule for rule, *_ in whole}
    inside = Counter({key: count for key, count in whole.items() if key[1] > 1})
    assert bare == Counter((rule, line - 1, max(1, column - 4)) for rule, line, column in inside.elements())
    assert {line for rule, line, _ in bare if rule == unused_variable} == {2}
    assert bare == {(rule, line - 1, column): n for (rule, line, column), n in imports.items() if line > 1}
    [record] = records(study, tool)
    assert {entry["task_id"] for entry in record["solutions"] if entry.get("wrapped")} == {"bare", "imports"}


@pytest.mark.parametrize("tool", ["pmd", "checkstyle", "cpd"])
def test_the_default_rules_are_the_taxonomys(study, tool):
    seed = (CHECKOUT / "dbt_project" / "seeds" / "smell_taxonomy.csv").read_text("utf-8").splitlines()
    taxonomy = {row["rule"] for row in csv.DictReader(seed) if row["tool"] == tool}
    taxonomy -= {"CPD"} if tool == "pmd" else set()  # a program of its own
    [record] = records(study, tool)
    assert set(record["rules"]) == taxonomy
    assert {rule for _, rule, *_ in findings(study, tool)} <= taxonomy


@pytest.mark.parametrize("task", ["repeats", "child"])
def test_sonarjava_finds_what_soralds_own_command_finds_alone(study, task, tmp_path):
    tools, plugin = Toolbox(), tmp_path / ".cache" / "sorald" / "sonar-java-plugin.jar"
    plugin.parent.mkdir(parents=True)
    shutil.copyfile(tools.jars("sonarjava")[0], plugin)
    write(tmp_path, {"source/Solution.java": SOLUTIONS[task]})
    java = [tools.java_for("sorald").java, f"-Duser.home={tmp_path}", "-XX:TieredStopAtLevel=1"]
    mine = ["-jar", tools.jars("sorald")[0], "mine", "--source=source", "--stats-output-file=mined.json"]
    subprocess.run([*java, *mine], cwd=tmp_path, check=True, capture_output=True)
    [mined] = read_report(tmp_path / "mined.json")
    alone = Counter((found.rule, found.start_line, found.start_column) for found in mined.findings)
    assert of_task(findings(study, "sonarqube"), task) == alone != Counter()


def test_users_own_rules_and_classpath(tmp_path):
    needs("pmd", "checkstyle", "sorald", "sonarjava")
    write(tmp_path, {"lib/Base.java": "package lib; public class Base { public void act() {} }"})
    subprocess.run([Toolbox().java("test").javac, "--release=11", tmp_path / "lib/Base.java"], check=True)
    with zipfile.ZipFile(tmp_path / "lib" / "base.jar", "w") as jar:
        jar.write(tmp_path / "lib" / "Base.class", "lib/Base.class")
    settings = """
        [analyze]
        tools = ["pmd", "checkstyle", "sonarqube"]
        classpath = "lib/*"
        rules.pmd = "category/java/bestpractices.xml/MissingOverride"
        rules.checkstyle = "google_checks.xml"
        rules.sonarqube = ["java:S1161"]
    """
    code = "class Solution extends lib.Base {\n    public void act() {}\n}\n"
    write_study(tmp_path, settings, {"t": code, "unparsable": SOLUTIONS["unparsable"]})
    assert lintlake("analyze", tmp_path).stdout.count("2 done, 1 of them failed") == 3
    for tool, rule in (("pmd", "MissingOverride"), ("sonarqube", "S1161")):
        assert [key[:3] for key in findings(tmp_path, tool)] == [("t", rule, 2)]
        assert records(tmp_path, tool)[0]["rules"] == [rule]
    assert ("t", "Indentation", 2, 5) in findings(tmp_path, "checkstyle")


@pytest.mark.parametrize(
    ("tool", "rules"),
    [
        ("pmd", "<ruleset name='x'><rule ref='category/java/design.xml/NoSuchRule'/></ruleset>"),
        ("checkstyle", "<module name='Checker'><module name='NoSuchRule'/></module>"),
    ],
)
def test_a_broken_rule_set_is_not_blamed_on_the_code(tmp_path, tool, rules):
    needs(tool)
    write_study(write(tmp_path, {"rules.xml": rules}), f'analyze.rules.{tool} = "rules.xml"')
    said = lintlake("analyze", tmp_path, "--tool", tool, status=1).stderr
    assert "NoSuchRule" in said and "rule set" in said
    assert not records(tmp_path, tool)


# DesigniteJava is in no registry. This writes its tables, with one smell for each file that it is given.
DESIGNITE = r"""
import java.nio.file.*;
public class Stand {
    public static void main(String[] given) throws Exception {
        Path out = Path.of(given[3]);
        String design = "Project Name,Package Name,Type Name,Code Smell\n";
        String inner = "Project Name,Package Name,Type Name,Method Name,Code Smell\n";
        String types = "Project Name,Package Name,Type Name,NOF,NOPF,NOM,NOPM,LOC,WMC,NC,DIT,LCOM,FANIN,FANOUT\n";
        for (java.io.File file : Path.of(given[1]).toFile().listFiles()) {
            String type = "p,(default package)," + Files.readString(file.toPath()).split(" ")[1];
            design += type + ",Unutilized Abstraction\n";
            inner += type + ",half,Magic Number\n";
            types += type + ",0,0,1,1,7,2,0,0,-1.0,0,0\n";
        }
        Files.writeString(out.resolve("designCodeSmells.csv"), design);
        Files.writeString(out.resolve("implementationCodeSmells.csv"), inner);
        Files.writeString(out.resolve("typeMetrics.csv"), types);
    }
}"""  # noqa: E501


def test_designites_tables_reach_the_right_solutions(tmp_path):
    needs("java")
    write(tmp_path, {"Stand.java": DESIGNITE})
    subprocess.run([Toolbox().java("test").javac, "Stand.java"], cwd=tmp_path, check=True)
    with zipfile.ZipFile(tmp_path / "designite.jar", "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", "Main-Class: Stand\n")
        jar.write(tmp_path / "Stand.class", "Stand.class")
    settings = f'analyze.tools = "designite"\ntools.designite = {json.dumps(str(tmp_path / "designite.jar"))}'
    chosen = {task: SOLUTIONS[task] for task in ("whole", "bare", "unparsable")}
    study = write_study(tmp_path / "study", settings, chosen)
    lintlake("run", study)
    counts = "select task_id, status, n_violations from fct_analyses order by 1"
    assert rows(study, counts) == [
        ("bare", "analysed", 1),
        ("unparsable", "failed", None),
        ("whole", "analysed", 2),
    ]
