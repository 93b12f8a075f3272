"""A rebuild equals a fresh build, by either route, wherever the study lies."""

import json
import os
import shutil
from importlib.metadata import version

import duckdb
import pytest

from lintlake.cli.exporting.provenance import without_folders
from lintlake.warehouse import compiling
from support import copy_study, derived_tables, lintlake, most_batches, rows, value, write

TAXONOMY = "smell_level,smell_type,canonical_rule,tool,rule\ndesign,Size,Long,mine,L1\n"
OWN_MODELS = {
    "models/long.sql": "select subject, task_id from {{ ref('fct_solutions') }} where loc > {{ least() }}",
    "macros/least.sql": "{% macro least() %}(from {{ ref('bounds') }}){% endmacro %}",
    "seeds/bounds.csv": "loc\n20\n",
    "models/long.yml": """
        models:
        - name: long
          description: It's long; -- or 100%.
          columns: [{name: TASK_ID, description: Naïve.}, {name: absent, description: No such column.}]
    """,
    "models/counted.py": "def model(dbt, session):\n    return dbt.ref('long').aggregate('count(*) as n')\n",
}


def descriptions(study):
    return rows(
        study,
        """select table_name, '', comment from duckdb_tables() where comment is not null
           union select table_name, column_name, comment from duckdb_columns() where comment is not null""",
    )


def manifest(study, **options):
    lintlake("export", study, "dim_subjects", **options)
    return json.loads((study / "exports" / "manifest.json").read_bytes())


def test_dbt_gives_the_tables_that_build_gives_and_a_deleted_model_leaves_none(demo, tmp_path, monkeypatch):
    study = write(copy_study(demo, tmp_path / "C# study"), OWN_MODELS)
    lintlake("build", study)
    assert 0 < value(study, "from counted") < 120
    built, described = derived_tables(study), set(descriptions(study))
    assert {("long", "", "It's long; -- or 100%."), ("long", "task_id", "Naïve.")} < described

    (study / "warehouse.duckdb").unlink()
    lintlake("ingest", study)
    monkeypatch.setenv("LINTLAKE_BATCH", str(value(demo, "select count(*) // 3 from raw.findings")))
    lintlake("dbt", study, "build", "--exclude-resource-type", "unit_test")
    assert most_batches(study) > 1
    by_dbt = derived_tables(study)
    assert [name for name in built.keys() | by_dbt.keys() if built.get(name) != by_dbt.get(name)] == []
    assert set(descriptions(study)) == described
    assert manifest(study)["libraries"]["duckdb"] == version("duckdb")

    shutil.rmtree(study / "models")
    assert "Dropped the table counted" in lintlake("build", study).stderr
    assert derived_tables(study) == derived_tables(demo)


def test_a_path_that_duckdb_cannot_write_to_is_refused(tmp_path):
    study = write(tmp_path / "why?", {"subjects/m/code/t1.py": "x = 1\n"})
    assert "DuckDB cannot write to a path with `?`" in lintlake("build", study, status=1).stderr


def test_asking_dbt_for_help_drops_nothing(own_demo):
    with duckdb.connect(own_demo / "warehouse.duckdb") as connection:  # as plain dbt leaves it
        connection.execute("update raw.meta set value = '[]' where key = 'model_tables'")
    lintlake("dbt", own_demo, "build", "--help")
    assert value(own_demo, "select count(*) from fct_solutions") == 120


def test_a_damaged_cache_is_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(compiling, "_compile", dict)
    assert compiling.compiled_steps() == "[]"
    [cached] = tmp_path.rglob("*.gz")
    for damaged in (b"", b"[1]", cached.read_bytes()[:-3]):
        cached.write_bytes(damaged)
        assert compiling.compiled_steps() == "[]"


def test_an_upgraded_library_is_credited_only_once_it_has_built(own_demo, tmp_path):
    metadata = "Metadata-Version: 2.1\nName: tree-sitter\nVersion: 99.0\n"
    write(tmp_path, {"newer/tree_sitter-99.0.dist-info/METADATA": metadata})
    upgraded = os.environ | {"PYTHONPATH": str(tmp_path / "newer")}
    before = value(own_demo, "select sum(loc) from fct_solutions")
    with duckdb.connect(own_demo / "warehouse.duckdb") as connection:
        connection.execute("update lintlake_cache.file_measures set loc = 0")  # as the old version counted
    assert manifest(own_demo, env=upgraded)["libraries"]["tree-sitter"] == version("tree-sitter")
    lintlake("build", own_demo, env=upgraded)
    assert manifest(own_demo, env=upgraded)["libraries"]["tree-sitter"] == "99.0"
    assert value(own_demo, "select sum(loc) from fct_solutions") == before > 0


def test_the_manifest_holds_no_absolute_path(tmp_path):
    write(tmp_path, {"my data/m/t1.py": "x = 1\n", "my data/taxonomy.csv": TAXONOMY})
    settings = f"""
        paths.code = "{tmp_path}/my data/{{subject}}/{{task}}.py"
        taxonomy.file = "{tmp_path}/my data/taxonomy.csv"
    """
    study = write(tmp_path / "study", {"study.toml": settings})
    lintlake("build", study)
    said = manifest(study)
    assert ".../t1.py" in [entry["path"] for entry in said["inputs"]]
    assert "my data" not in json.dumps(said)


@pytest.mark.parametrize(
    ("setting", "shown"),
    [
        ("java -jar /opt/Drive - Acme/pmd.jar", "java -jar .../pmd.jar"),
        ('"/home/a/my env/python" -m pylint', '".../python" -m pylint'),
        ("pylint -c/home/a/rc", "pylint -c.../rc"),
        ("\\\\server\\share\\pmd.xml", ".../pmd.xml"),
        ("C:\\Users\\a\\ruff.exe", ".../ruff.exe"),
        ("http://localhost:8000/v1/", "http://localhost:8000/v1/"),
        ("rules/mine/pmd.xml", "rules/mine/pmd.xml"),
        ("Return a / b / c. // no more", "Return a / b / c. // no more"),
    ],
)
def test_only_absolute_paths_are_shortened(setting, shown):
    assert without_folders({"key": [setting]}) == {"key": [shown]}
