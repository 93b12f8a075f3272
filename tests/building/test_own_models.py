"""A study's own models, seeds and macros, and what a mistake in them costs."""

import pytest

from lintlake import connect, query
from lintlake.study.errors import LintlakeError
from lintlake.warehouse.own_project import find_own_project
from support import lintlake, rows, value, write

GOOD = {
    "seeds/prices.csv": "task_id,price\n007,2\n7,3\n",
    "macros/doubled.sql": "{% macro doubled(column) %}2 * {{ column }}{% endmacro %}",
    "models/priced.sql": "select task_id, {{ doubled('price') }} as price from {{ ref('prices') }}",
    "models/ids.sql": "select 1 as id",
    "models/ids.yml": "models:\n- name: ids\n  columns:\n  - {name: id, data_tests: [unique]}\n",
    "models/later.sql": "{{ config(materialized='view') }} from {{ ref('ids') }}",
    "queries/my_ids.sql": "-- Which ids?\nfrom later",
}
OTHER_THINGS = {
    "seeds/random.csv": b"\xff\x00,,\n1",
    "seeds/config.yml": "seeds: [1, 2, 3]\nname: random",
    "seeds/fct_solutions.csv": "a\n1\n",
    "seeds/Seed.java": "class Seed {}",
    "macros/sas.sql": "{% this is no Jinja",
    "macros/unused.sql": "{% macro exact_sum_of_mine( %}",
}
PMD_FINDINGS = "select count(*) from fct_violations where subject = 'generator-a' and tool = 'pmd'"


def exported(study):
    said = lintlake("export", study).stderr
    return {path.stem for path in study.glob("exports/*.csv")}, said


def test_a_mistake_costs_only_the_tables_that_rest_on_it(own_demo):
    study = write(own_demo, GOOD | OTHER_THINGS)
    assert "seeds/random.csv" in lintlake("build", study).stderr
    assert rows(study, "from priced order by all") == [("007", 4), ("7", 6)]
    assert "Nothing had changed" in lintlake("build", study).stdout
    assert {"prices", "priced", "ids", "later"} <= exported(study)[0]

    (study / "subjects/generator-a/reports/pmd.xml").unlink()
    mistakes = {
        "models/ids.sql": "select 1 as id union all select 1",
        "models/mine.py": "def model(dbt, session):\n    return int('seven')\n",
        "seeds/prices.csv": "task_id,price\n007,5\n",
    }
    said = lintlake("build", write(study, mistakes), status=1).stderr
    for words in ("models/mine.py", "invalid literal for int()", "unique_ids_id", "models/ids.yml"):
        assert words in said
    assert value(study, PMD_FINDINGS) == 0
    assert rows(study, "from priced") == [("007", 10)]
    names, said = exported(study)
    assert {"smell_rates", "priced"} <= names
    assert not {"ids", "later", "mine"} & names
    assert "ids, later, mine are stale" in said
    for wanted in (["ids"], ["mine"], ["my_ids"], ["--sql", "select count(*) from main.IDS"]):
        assert "is stale" in lintlake("export", study, *wanted, status=1).stderr.replace(" are ", " is ")
    lintlake("export", study, "--sql", "select 1 as ids")
    assert "stale" in lintlake("query", study, "my_ids").stderr
    assert lintlake("query", study, "smells_overall").stderr == ""
    with pytest.raises(LintlakeError, match="later are stale"):
        query(study, "my_ids")
    with pytest.warns(UserWarning, match="ids, later, mine are stale"):
        connect(study).close()

    # dbt stops at a syntax error before it builds anything.
    said = lintlake("build", write(study, {"macros/doubled.sql": "{% macro doubled(x) %}"}), status=1).stderr
    assert "macros/doubled.sql" in said
    assert rows(study, "from priced") == [("007", 10)]
    assert "priced is stale" in lintlake("export", study, "priced", status=1).stderr
    lintlake("export", study, "smell_rates")

    # In place, too, the marts stay current, and a model is no fresher than what it reads.
    (study / "models/mine.py").unlink()
    write(study, GOOD | {"models/mine.sql": "select no_such_column"})
    lintlake("dbt", study, "build", "--select", "mine", "ids", "priced", status=1)
    names, said = exported(study)
    assert {"smell_rates", "ids"} <= names
    assert "later, mine, priced, prices are stale" in said


def used(study):
    return set(find_own_project(study / "models").places)


def test_only_seeds_and_macros_that_the_project_names_belong_to_it(tmp_path):
    assert used(write(tmp_path, OTHER_THINGS)) == set()
    files = {
        "models/a.sql": "select {{ outer_one() }} from {{ ref('fct_solutions') }} where name = 'random'",
        "models/a.yml": "models:\n- {name: a, data_tests: [is_small]}",
        "macros/outer.sql": "{%- macro outer_one() %}{{ adapter.dispatch('inner_one')() }}{% endmacro %}",
        "macros/deep/inner.sql": """{% macro default__inner_one() %}{{ ref( "rates" ) }}{% endmacro %}""",
        "macros/tests.sql": "{% test is_small(model) %}{% endtest %}",
        "seeds/rates.csv": "a\n1\n",
        "seeds/listed.csv": "a\n1\n",
        "seeds/seeds.yml": "version: 2\nseeds:\n- name: listed\n",
    }
    assert used(write(tmp_path, files)) == {name.replace("/", "/study/", 1) for name in files}


@pytest.mark.parametrize(
    ("name", "counts"),
    [("seeds/prices.csv", True), ("macros/doubled.sql", True), ("seeds/random.csv", False)],
)
def test_a_changed_seed_or_macro_is_a_change_of_the_project(tmp_path, name, counts):
    before = find_own_project(write(tmp_path, GOOD | OTHER_THINGS) / "models").fingerprint
    with (tmp_path / name).open("a") as file:
        file.write("8,9\n")
    assert (find_own_project(tmp_path / "models").fingerprint != before) == counts
