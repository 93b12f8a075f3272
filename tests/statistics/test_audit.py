"""Where the audit must speak, and the look-alikes where it must not."""

import json

import numpy as np
import pytest

from support import JAVA, checkstyle_xml, lintlake, pmd_xml, rows, value, write

RULES = ["MagicNumber", "LineLength", "NeedBraces", "FinalParameters", "HiddenField", "ParenPad"]
TASKS = [f"t{n:02}" for n in range(40)]
GENERATOR = np.random.default_rng(13)
SETTINGS = 'baseline = "mended"\n[subjects.mended]\nrepairs = "draft"\n'
LONG_JAVA = JAVA + JAVA.replace("Solution", "Helper")


def counts(mean):
    return GENERATOR.poisson(mean, (len(TASKS), len(RULES)))


def subject_files(subject, style, n_god_classes, extra=(), code=JAVA):
    checked = {
        f"{task}/Solution.java": [
            *(
                (rule, 2, column + 1)
                for rule, count in zip(RULES, row, strict=True)
                for column in range(count)
            ),
            *((rule, 3, 1) for rule in extra),
        ]
        for task, row in zip(TASKS, style, strict=True)
    }
    design = [("GodClass", 1, column + 1) for column in range(n_god_classes)]
    return {
        f"subjects/{subject}/samples.jsonl": [{"task_id": task, "code": code} for task in TASKS],
        f"subjects/{subject}/reports/checkstyle.xml": checkstyle_xml(checked),
        f"subjects/{subject}/reports/pmd.xml": pmd_xml(dict.fromkeys(checked, design)),
    }


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    root, base = tmp_path_factory.mktemp("audit"), counts(2)
    record = {"rules": [*RULES, "Indentation"], "solutions": [{"task_id": task} for task in TASKS]}
    files = {
        "study.toml": SETTINGS,
        **subject_files("mended", base, 4, ["Indentation"]),
        **subject_files("draft", base, 4, ["Indentation"]),
        # Only PMD sets it apart from the baseline.
        **subject_files("by-pmd", GENERATOR.permutation(base), 0, ["Indentation"]),
        # Twice the findings, in twice the lines.
        **subject_files("long", 2 * GENERATOR.permutation(base), 8, ["Indentation"] * 2, LONG_JAVA),
        **subject_files("dense", counts(4), 8),
        **subject_files("recorded", counts(4), 8),
        "subjects/recorded/reports/checkstyle.xml.coverage.json": json.dumps(record),
        "subjects/sampled/samples.jsonl": [{"task_id": task, "code": JAVA} for task in TASKS[:2] * 3],
        "subjects/sampled/reports/t00/pmd.xml": pmd_xml({}),
    }
    lintlake("build", write(root, files))
    return root


def warned(study, check):
    return dict(rows(study, "select subject, seen from study_warnings where check_name = ?", check))


def test_a_silent_rule_is_doubted_only_where_nothing_shows_that_it_ran(study):
    assert warned(study, "one_sided_rule").keys() == {"dense"}


def test_a_repair_may_be_like_its_original_also_as_the_baseline(study):
    assert warned(study, "near_copies") == {}


def test_a_headline_that_rests_on_one_tool(study):
    seen = warned(study, "dominant_tool")
    assert not seen.keys() & {"draft", "long", "dense", "recorded"}
    assert "Without pmd" in seen["by-pmd"]
    assert "to +0.0%" in seen["by-pmd"]


def test_a_headline_that_rests_on_the_length_of_the_code(study):
    assert warned(study, "depends_on_size").keys() == {"long"}


def test_solutions_and_tasks_are_counted_apart(study):
    message = value(
        study, "select message from study_notes where subject = 'sampled' and message like '%t01'"
    )
    assert message.startswith("3 solutions of 1 task not analysed")
