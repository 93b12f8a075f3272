"""Sorald's real run on the demo. The expected values were read from its code and reports."""

import json

import pytest

from support import CHECKOUT, lintlake, rows

REPAIR = "generator-b-sorald"


def of(demo, table, columns, where="true"):
    return rows(demo, f"select {columns} from {table} where subject = ? and {where} order by all", REPAIR)


def test_it_fixes_every_target_and_brings_three_back(demo):
    assert of(demo, "fix_rates", "n_before, n_fixed, n_introduced", "scope = 'target'") == [(43, 43, 3)]
    where = "is_target and new_rule in ('S2164', 'S1132', 'S115')"
    assert of(demo, "fix_side_effects", "fixed_rule, new_rule, n_introduced", where) == [
        ("S1444", "S115", 3),
        ("S2184", "S2164", 2),
        ("S4973", "S1132", 1),
    ]


def test_it_breaks_seven_solutions_and_mends_two(demo):
    assert of(demo, "test_failure_causes", "cause, example_tasks") == [
        ("IllegalAccessError", "count-vowels, leap-year, rotate-left"),
        ("assertion", "whole-percent"),
        ("does not compile", "ticket-counter"),
        ("expected exception not thrown", "greeting, port-address, whole-percent"),
    ]
    assert of(demo, "repair_pass_rates", "n_solutions_broken, n_solutions_mended") == [(7, 2)]
    assert of(demo, "compile_failures", "error_kind, n_files") == [("assignment to a final variable", 1)]


def test_its_private_constructors_add_methods_and_leave_inheritance_alone(demo):
    assert of(demo, "metric_shifts", "metric, shift, n_files", "metric in ('DIT', 'WMC')") == [
        ("DIT", "nothing changed", 29),
        ("WMC", "increased", 29),
    ]


@pytest.mark.parametrize("name", sorted(path.stem for path in CHECKOUT.glob("queries/repair_*.sql")))
def test_a_saved_question_has_an_answer(demo, name):
    answer = json.loads(lintlake("query", demo, name, "--format", "json").stdout)
    # The demo has one repair, and no tests from EvoSuite.
    assert answer or name in ("repair_head_to_head", "repair_coverage")
