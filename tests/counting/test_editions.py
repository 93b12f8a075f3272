"""The taxonomy's editions, and what a headline says that it counts. Each value is counted from FOUND."""

import csv
import json
import tomllib
from collections import defaultdict

import pytest

from support import CHECKOUT, JAVA, lintlake, pmd_xml, rows, write

FOUND = {
    "pmd": [("UnusedLocalVariable", 2), ("FormalParameterNamingConventions", 5)],
    # The first is PMD's too, the fourth overlaps PMD's second, and the last is a bug, which is no smell.
    "sonarqube": [("S1481", 2), ("S1481", 3), ("S1192", 4), ("S117", 5), ("S2184", 6)],
}
HEADLINE = """select vs, share_of_findings, counted_tools, tools from smell_rates
              where subject = 'm' and dimension = 'all' and scope = 'classified'"""


def sonar_json(found):
    issues = [
        {"key": f"k{line}", "rule": f"java:{rule}", "component": "p:t/A.java", "line": line, "message": "m"}
        for rule, line in found
    ]
    return json.dumps({"total": len(issues), "issues": issues})


@pytest.fixture
def study(tmp_path):
    files = {
        "subjects/m/code/t/A.java": JAVA,
        "subjects/m/reports/pmd.xml": pmd_xml({"t/A.java": [(*one, 1) for one in FOUND["pmd"]]}),
        "subjects/m/reports/sonar.json": sonar_json(FOUND["sonarqube"]),
        "subjects/counts/reports/matrix.csv": "task_id,Magic Number,Duplicate String Literal\nt,1,2\n",
    }
    return write(tmp_path, files)


def saved_headline(study):
    answer = json.loads(lintlake("query", study, "smells_overall", "-f", "json").stdout)
    return [(row["share_of_findings"], row["counted_tools"]) for row in answer if row["subject"] == "m"]


def test_a_study_keeps_edition_1_until_it_asks_for_2(study):
    columns = "select tool, rule from fct_rule_counts where subject = 'counts' order by all"
    said = lintlake("build", study).stdout
    assert rows(study, HEADLINE) == [(2, 2 / 7, "pmd", "pmd, sonarqube")]
    assert saved_headline(study) == [(2 / 7, "pmd")]
    assert "28.6%  pmd\n" in said
    assert "Edition 2 of the taxonomy would also classify 4 findings of sonarqube." in said
    matrix = rows(study, columns)

    said = lintlake("build", write(study, {"study.toml": "[taxonomy]\nedition = 2\n"})).stdout
    assert rows(study, HEADLINE) == [(5, 5 / 6, "pmd, sonarqube", "pmd, sonarqube")]
    assert "Edition" not in said
    assert rows(study, columns) == matrix
    assert rows(study, "select seen from study_warnings where check_name = 'overlapping_rules'") == [
        ("sonarqube:S117 has 1 finding on a line that pmd:FormalParameterNamingConventions also reports.",)
    ]


def test_an_edition_that_does_not_exist_is_refused(study):
    write(study, {"study.toml": "[taxonomy]\nedition = 3\n"})
    assert "taxonomy.edition" in lintlake("build", study, status=1).stderr


def test_a_new_study_has_the_latest_edition(tmp_path):
    benchmark = [{"task_id": "t", "prompt": "def f():\n", "canonical_solution": "    return 1\n"}]
    lintlake("init", tmp_path / "empty")
    lintlake("init", tmp_path / "drawn", "--from", write(tmp_path, {"b.jsonl": benchmark}) / "b.jsonl")
    for name in ("empty", "drawn"):
        assert tomllib.loads((tmp_path / name / "study.toml").read_text())["taxonomy"] == {"edition": 2}


def test_each_rule_means_one_thing_and_edition_2_keeps_to_the_papers_types():
    text = (CHECKOUT / "dbt_project" / "seeds" / "smell_taxonomy.csv").read_text("utf-8")
    seed = list(csv.DictReader(text.splitlines()))
    names = {f"{row['tool']}:{row['rule']}" for row in seed}
    assert len(names) == len(seed)
    assert {name for row in seed for name in row["overlapped_rules"].split()} <= names
    kinds, editions = defaultdict(set), defaultdict(set)
    for row in seed:
        kinds[row["canonical_rule"]].add((row["smell_level"], row["smell_type"]))
        editions[row["tool"]].add(row["edition"])
    assert all(len(kind) == 1 for kind in kinds.values())
    assert len(set.union(*kinds.values())) == 13
    # A new row for a released tool would change the rules that `analyze` gives it.
    assert {tool for tool in editions if "2" in editions[tool]} == {"sonarqube", "eslint", "cppcheck"}
