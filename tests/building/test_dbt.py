"""dbt by its two direct routes, and the project's own standards."""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import yaml

from support import CHECKOUT, lintlake, rows, value, write

RATE = (
    "select vs from smell_rates where subject = 'generator-a' and dimension = 'all' and scope = 'classified'"
)


def test_plain_dbt_build_refreshes_the_marts_and_runs_the_unit_tests(own_demo, tmp_path):
    before = value(own_demo, RATE)
    write(own_demo, {"models/mine.sql": "from {{ ref('smell_rates') }}"})
    lintlake("dbt", own_demo, "run", "--select", "mine")
    with (own_demo / "study.toml").open("a") as settings:
        settings.write('\n[exclude]\nrules = ["MagicNumber"]\n')
    lintlake("ingest", own_demo)
    assert "stale" in lintlake("sql", own_demo, "select 1").stderr
    assert "stale" in lintlake("export", own_demo, status=1).stderr
    lintlake("dbt", own_demo, "run", "--select", "dim_rules")
    assert "stale" in lintlake("sql", own_demo, "select 1").stderr

    done = subprocess.run(
        [Path(sys.executable).with_name("dbt"), "build", "--target-path", tmp_path, "--log-path", tmp_path],
        cwd=CHECKOUT / "dbt_project",
        env=os.environ | {"LINTLAKE_DB": str(own_demo / "warehouse.duckdb")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout
    results = json.loads((tmp_path / "run_results.json").read_text())["results"]
    assert any(result["unique_id"].startswith("unit_test.") for result in results)
    assert lintlake("sql", own_demo, "select 1").stderr == ""
    assert value(own_demo, RATE) < before
    assert (
        "mine is stale" in lintlake("export", own_demo, "mine", status=1).stderr
    )  # plain dbt passed it over


def test_docs_describe_every_model_and_every_column_of_a_mart(own_demo):
    write(own_demo, {"models/mine.sql": "select * from {{ ref('smell_rates') }}"})
    lintlake("dbt", own_demo, "docs", "generate")
    [path] = own_demo.glob(".lintlake/**/manifest.json")
    nodes = json.loads(path.read_text(encoding="utf-8"))["nodes"]
    assert nodes.pop("model.lintlake.mine")["depends_on"]["nodes"] == ["model.lintlake.smell_rates"]
    tested = {node.get("attached_node") for node in nodes.values()}
    for key, model in nodes.items():
        if model["resource_type"] != "model":
            continue
        assert model["description"].startswith("One row per"), key
        if model["schema"] == "main" and model["config"]["materialized"] != "ephemeral":
            columns = [name for name, *_ in rows(own_demo, f"describe {model['name']}")]
            assert {name for name, column in model["columns"].items() if column["description"]} == set(
                columns
            ), key
            assert key in tested


def test_the_page_of_tables_is_current_and_lists_every_mart(demo):
    page = runpy.run_path(CHECKOUT / "docs" / "write_tables.py")["page"]()
    assert (CHECKOUT / "docs" / "tables.md").read_text(encoding="utf-8") == page, "Run docs/write_tables.py"
    marts = rows(demo, "select table_name from duckdb_tables() where schema_name = 'main'")
    assert {f"### {name}" for (name,) in marts} == set(re.findall("^### .*", page, re.MULTILINE))


def test_tables_and_columns_carry_the_descriptions_of_their_yaml(demo):
    stored = rows(
        demo,
        """select table_name, null, comment from duckdb_tables() where not internal
           union all select table_name, column_name, comment from duckdb_columns() where not internal""",
    )
    described = set()
    for path in (CHECKOUT / "dbt_project" / "models" / "results" / "smells").glob("*.yml"):
        for model in yaml.safe_load(path.read_bytes()).get("models", []):
            described.add((model["name"], None, model["description"].strip()))
            described |= {(model["name"], c["name"], c["description"].strip()) for c in model["columns"]}
    assert described and described <= set(stored)
    undescribed = """from duckdb_columns() select table_name
                     where schema_name = 'main' and not internal and comment is null"""
    assert rows(demo, undescribed) == []
