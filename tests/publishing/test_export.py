import csv
import hashlib
import json

import duckdb
import pyarrow as pa
import pyarrow.dataset
import pytest

from support import lintlake, rows, write


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def manifest(folder):
    return json.loads((folder / "manifest.json").read_bytes())


def test_each_mart_is_one_csv_and_the_manifest_says_where_it_came_from(demo, tmp_path):
    lintlake("export", demo, "--out", tmp_path)
    marts = [
        name for (name,) in rows(demo, "select table_name from duckdb_tables() where schema_name = 'main'")
    ]
    assert set(contents(tmp_path)) == {"manifest.json", *(f"{name}.csv" for name in marts)}
    said = manifest(tmp_path)
    for name, entry in said["files"].items():
        assert entry["sha256"] == hashlib.sha256((tmp_path / name).read_bytes()).hexdigest()
        with (tmp_path / name).open(newline="", encoding="utf-8") as stream:
            assert entry["rows"] == len(list(csv.DictReader(stream)))
    assert said["files"]["fct_solutions.csv"]["rows"] == 120
    inputs = {entry["path"]: entry["sha256"] for entry in said["inputs"]}
    assert inputs["tasks.csv"] == hashlib.sha256((demo / "tasks.csv").read_bytes()).hexdigest()
    assert ("pmd", "7.19.0") in [(tool["tool"], tool["version"]) for tool in said["tools"]]
    assert (said["seed"], said["settings"]["baseline"]) == (0, "reference")
    assert f"lintlake {said['lintlake_version']}" == lintlake("--version").stdout.strip()


def test_the_manifest_names_the_marts_and_files_that_sql_read(demo, tmp_path):
    write(tmp_path, {"mine.csv": "subject\nreference\n"})
    sql = """with smell_rates as (select * from main.Smell_Rates), few as (select * from dim_subjects)
             select subject, 'fct_tests' from smell_rates join few using (subject)
             join 'mine.csv' using (subject) where scope = $scope; -- not from fct_analyses"""
    lintlake("export", demo, "--sql", sql, "-p", "scope=level", "--out", "out", cwd=tmp_path)
    entry = manifest(tmp_path / "out")["files"]["result.csv"]
    assert (entry["sql"], entry["parameters"]) == (sql, {"scope": "level"})
    assert entry["reads"] == ["dim_subjects", "smell_rates"]
    assert entry["reads_files"] == {"mine.csv": hashlib.sha256(b"subject\nreference\n").hexdigest()}


def test_a_query_keeps_its_own_order_and_is_otherwise_sorted(demo, tmp_path):
    for name, order in (("own", "order by n desc"), ("none", "")):
        sql = f"select n from (values (2), (3), (1)) t(n) {order}"
        lintlake("export", demo, "--sql", sql, "--name", name, "--out", tmp_path)
    assert (tmp_path / "own.csv").read_bytes() == b"n\n3\n2\n1\n"
    assert (tmp_path / "none.csv").read_bytes() == b"n\n1\n2\n3\n"


def test_old_files_of_ours_go_and_no_file_of_the_users_does(own_demo, tmp_path):
    out = write(tmp_path / "paper", {"notes.csv": "mine", "dim_rules.csv": "also mine"})
    first = lintlake("export", own_demo, "dim_rules", "dim_subjects", "pass_rates", "--out", out)
    assert "dim_rules.csv.1.bak" in first.stderr
    write(out, {"pass_rates.csv": "edited"})
    with duckdb.connect(own_demo / "warehouse.duckdb") as connection:
        connection.execute("update raw.meta set value = 'other' where key = 'inputs'")
    second = lintlake("export", own_demo, "dim_rules", "--out", out)
    assert "dim_subjects.csv" in second.stderr
    assert list(manifest(out)["files"]) == ["dim_rules.csv"]
    left = contents(out)
    assert left.pop("dim_rules.csv").startswith(b"tool,rule")
    del left["manifest.json"]
    assert left == {"notes.csv": b"mine", "dim_rules.csv.1.bak": b"also mine", "pass_rates.csv": b"edited"}


def test_a_failed_export_changes_nothing(demo, tmp_path):
    lintlake("export", demo, "--sql", "select 1", "--out", tmp_path)
    before = contents(tmp_path)
    late = "select case when range < 50000 then range else error('late') end from range(60000)"
    assert "late" in lintlake("export", demo, "dim_rules", "--sql", late, "--out", tmp_path, status=1).stderr
    assert contents(tmp_path) == before


def test_inputs_and_other_manifests_are_never_replaced(own_demo, tmp_path):
    before = (own_demo / "tasks.csv").read_bytes()
    done = lintlake("export", own_demo, "--sql", "select 1", "--name", "tasks", "--out", own_demo, status=1)
    assert "study's own files" in done.stderr
    assert (own_demo / "tasks.csv").read_bytes() == before
    site = write(tmp_path / "site", {"manifest.json": '{"name": "app"}'})
    assert "not a manifest" in lintlake("export", own_demo, "--out", site, status=1).stderr
    assert contents(site) == {"manifest.json": b'{"name": "app"}'}


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["smell_rate"], 1, "Did you mean 'smell_rates'?"),
        (["select 1"], 1, "--sql"),
        (["rule_examples"], 1, "--param rule=VALUE"),
        (["--sql", "select 1; copy (select 1) to 'written.csv'"], 1, "nothing that writes"),
        (["--partition-by", "subjet"], 1, "Did you mean 'subject'?"),
        (["--partition-by", "subject", "-f", "csv"], 2, "only Parquet"),
    ],
)
def test_a_wrong_request_writes_nothing(demo, tmp_path, arguments, status, said):
    assert said in lintlake("export", demo, *arguments, "--out", "out", status=status, cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())


def read_partitions(folder, column):
    layout = pyarrow.dataset.partitioning(pa.schema([(column, pa.string())]), flavor="hive")
    return pyarrow.dataset.dataset(folder, partitioning=layout).to_table()


def test_partitioned_facts_read_back_whole(demo, tmp_path):
    facts = ["fct_solutions", "fct_analyses", "fct_violations", "fct_rule_counts", "fct_tests"]
    lintlake("export", demo, "fct_violations", "--partition-by", "tool", "--out", tmp_path)
    lintlake("export", demo, *facts, "--partition-by", "subject", "--out", tmp_path)
    for name in facts:
        read = read_partitions(tmp_path / name, "subject")
        stored = rows(demo, f"select {', '.join(read.column_names)} from {name}")
        assert stored
        assert sorted(map(repr, stored)) == sorted(repr(tuple(row.values())) for row in read.to_pylist())
        assert read.num_columns == len(rows(demo, f"describe {name}"))
    assert [path.name for path in sorted((tmp_path / "fct_violations").iterdir())] == [
        f"subject={name}" for name in ("generator-a", "generator-b", "generator-b-sorald", "reference")
    ]


def test_odd_values_and_many_batches_survive_partitioning(demo, tmp_path):
    keys = ["Java/0", "llama3:8b", "..", "007", "a=b 100%", "日本", None]
    sql = "select ($keys::json::varchar[])[range % 7 + 1] as key, range as n from range(210000)"
    given = f"keys={json.dumps(keys)}"
    lintlake("export", demo, "--sql", sql, "-p", given, "--partition-by", "key", "--out", tmp_path)
    read = read_partitions(tmp_path / "result", "key").sort_by("n")
    assert read["key"].to_pylist() == keys * 30000
    assert read["n"].to_pylist() == list(range(210000))
    # As Spark reads them: it would take 日本 in percent-encoding for six other letters.
    assert {"key=日本", "key=a%3Db%20100%25"} < {path.name for path in (tmp_path / "result").iterdir()}


def test_a_partition_that_spark_refuses_is_named(demo, tmp_path):
    sql = "select unnest(['', 'a=']) as key, 1 as n"
    done = lintlake("export", demo, "--sql", sql, "--partition-by", "key", "--out", tmp_path)
    [note] = [line for line in (done.stdout + done.stderr).splitlines() if "Spark" in line]
    assert "result/key=/part-0.parquet" in note
