"""The HumanEval runs state a model, a temperature, a duration and, for one model, tokens."""

import gzip
import json
import shutil

import pytest

from support import lintlake, rows, write

RUNS = ("codellama-34b-instruct", "gpt-3.5-turbo")


def test_attributes_durations_and_cost_are_those_of_the_records(shared_data, tmp_path):
    write(tmp_path, {"study.toml": '[prices]\n"gpt-3.5-turbo" = { input = 1.5, output = 2 }'})
    records = {}
    for run in RUNS:
        (folder := tmp_path / "subjects" / run).mkdir(parents=True)
        path = shutil.copyfile(
            shared_data / "humaneval-runs" / f"{run}.jsonl.gz", folder / "samples.jsonl.gz"
        )
        records[run] = list(map(json.loads, gzip.decompress(path.read_bytes()).splitlines()))
    lintlake("build", tmp_path)

    assert rows(tmp_path, "select subject, attribute, value from subject_attributes order by all") == [
        row for run in RUNS for row in ((run, "model", run), (run, "temperature", "0.2"))
    ]
    durations = "select subject, task_id, sample, number from fct_solution_fields where field = 'duration'"
    assert set(rows(tmp_path, durations)) == {
        (run, one["task_id"], one["sample"], one["duration"]) for run in RUNS for one in records[run]
    }
    paid = sum(1.5 * one["input_tokens"] + 2 * one["output_tokens"] for one in records[RUNS[1]]) / 1e6
    costs = "select cost_per_solution, cost_per_correct_solution from subject_costs order by subject"
    assert rows(tmp_path, costs) == [(None, None), pytest.approx((paid / 1640, paid / 1262))]
