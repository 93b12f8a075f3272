import json

import duckdb
import pytest

from lintlake.cli.saved_queries import saved_queries
from lintlake.study.errors import LintlakeError
from lintlake.warehouse.querying import run_query
from support import lintlake, write


def test_results_go_to_stdout_in_each_format(demo):
    query = "select '007' as id, 0.5::double as rate, null as gap, [1] as list"
    assert lintlake("sql", demo, query, "--format", "csv").stdout == "id,rate,gap,list\n007,0.5,,[1]\n"
    assert json.loads(lintlake("sql", demo, query, "--format", "json").stdout) == [
        {"id": "007", "rate": 0.5, "gap": None, "list": [1]}
    ]
    assert lintlake("sql", demo, query).stdout.splitlines()[2].split() == ["007", "0.5", "[1]"]


def test_it_reads_the_users_own_files_and_pivots(demo, tmp_path):
    write(tmp_path, {"sizes.csv": "subject,size\nreference,7\n"})
    query = (
        "pivot (from 'sizes.csv' join dim_subjects using (subject) select role, size) on role using sum(size)"
    )
    assert lintlake("sql", demo, query, "-f", "csv", cwd=tmp_path).stdout == "baseline\n7\n"


@pytest.mark.parametrize(
    "statement",
    [
        "drop table smell_rates",
        "copy (select 1) to 'out.csv'",
        "select 1; copy (select 1) to 'out.csv'",
        "explain analyze copy (select 1) to 'out.csv'",
        "copy (pivot dim_subjects on role using count(*)) to 'out.csv'",
        "with saved as (copy dim_subjects to 'out.csv') select 1",
        "attach 'out.duckdb'",
        "select * from enable_logging(storage = 'file', storage_path = 'out')",
    ],
)
def test_what_is_not_a_query_is_refused(demo, tmp_path, statement):
    assert "nothing that writes" in lintlake("sql", demo, statement, status=1, cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("query", "is_run"),
    [
        ("pivot t on k using sum(v) order by g; -- sorted", True),
        ("explain analyze pivot t on k using sum(v)", True),
        ("select 'é checkpoint()' as checkpoint, k as copy from t /* query( */", True),
        ("summarize t", True),
        ("create temp table u as pivot t on k using sum(v)", False),
        ("pivot t on k using sum(v); select 1", False),
        ("with gone as materialized (delete from t) select 1", False),
        ("select 'é' from \"query\" /* */ ('select 1')", False),
        ("checkpoint", False),
        ("-- nothing", False),
    ],
)
def test_a_query_is_told_by_its_syntax_and_not_by_its_words(query, is_run):
    with duckdb.connect() as connection:
        connection.execute("create table t as select 'a' as k, 1 as v, 2 as g")
        if is_run:
            assert run_query(connection, query).fetchall()
        else:
            with pytest.raises(LintlakeError, match="nothing that writes"):
                run_query(connection, query)


def test_a_misspelt_name_gets_a_hint(demo):
    assert "smell_rates" in lintlake("sql", demo, "from smell_rate", status=1).stderr


def test_the_prompt_goes_on_after_an_error(demo):
    typed = "select 'a;b'\n  as x;\nselect nonesuch;\n.tables\nselect 2 as y"
    done = lintlake("sql", demo, "-f", "csv", input=typed, status=1)
    assert done.stdout.startswith("x\na;b\n")
    assert "smell_rates" in done.stdout
    assert done.stdout.endswith("y\n2\n")
    assert "nonesuch" in done.stderr


def test_there_is_advice_without_a_warehouse(tmp_path):
    assert "Run `lintlake build`" in lintlake("sql", tmp_path, "select 1", status=1).stderr


def test_a_wrong_call_exits_with_2(demo):
    assert "--format" in lintlake("sql", demo, "select 1", "--format", "yaml", status=2).stderr


def test_every_saved_question_is_listed_and_has_an_answer_on_the_demo(demo):
    listed = json.loads(lintlake("query", demo, "-f", "json").stdout)
    assert [entry["name"] for entry in listed] == list(saved_queries(demo))
    unanswered = set()
    for entry in listed:
        given = ["-p", "rule=MagicNumber"] if entry["name"] == "rule_examples" else []
        assert entry["description"]
        answer = json.loads(lintlake("query", demo, entry["name"], "-f", "json", *given).stdout)
        if not answer:
            unanswered.add(entry["name"])
    # The demo has no EvoSuite run, only one repair, no patches, no security findings, and no records.
    lacking = ("repair_coverage", "repair_head_to_head", "patch_", "security_")
    from_records = {"attributes", "factor_contrasts", "solution_fields"}
    assert unanswered == from_records | {name for name in saved_queries(demo) if name.startswith(lacking)}


def test_a_parameter_stays_text(demo):
    done = lintlake("query", demo, "smells_by_scenario", "-p", "dimension=x' or true --", "-f", "json")
    assert json.loads(done.stdout) == []
    assert (
        "Did you mean 'dimension'"
        in lintlake("query", demo, "smells_by_scenario", "-p", "dimesion=x", status=1).stderr
    )
