"""Published verdicts of two models on HumanEval. With LINTLAKE_WHOLE_DATA=1, all 3,280 of them."""

import gzip
import json
import os

import pytest
from needs import needs

from support import lintlake, rows, write

# These prompts have helpers or imports that an answer may leave out.
WITH_CONTEXT = {f"HumanEval/{n}" for n in (0, 1, 10, 32, 38, 50)}


@pytest.mark.real_tools
def test_our_verdicts_are_the_published_ones(shared_data, tmp_path):
    needs("bubblewrap")
    data, study, published = shared_data / "humaneval-runs", tmp_path / "study", {}
    lintlake("init", study, "--from", data / "HumanEval.jsonl.gz")
    for model in ("codellama-34b-instruct", "gpt-3.5-turbo"):
        records = list(
            map(json.loads, gzip.decompress((data / f"{model}.jsonl.gz").read_bytes()).splitlines())
        )
        if not os.environ.get("LINTLAKE_WHOLE_DATA"):
            records = [one for n, one in enumerate(records) if one["task_id"] in WITH_CONTEXT or n % 17 == 0]
        published |= {(model, one["task_id"], one["sample"]): one.pop("passed") for one in records}
        write(study, {f"subjects/{model}/samples.jsonl": records})
    lintlake("test", study)
    lintlake("build", study)
    ours = rows(
        study, "select subject, task_id, sample, is_correct from fct_solutions where subject != 'reference'"
    )
    assert {row[:3]: row[3] for row in ours} == published
    assert rows(study, "select distinct is_correct from fct_solutions where subject = 'reference'") == [
        (True,)
    ]
