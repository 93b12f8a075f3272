import gzip
import json

import pytest
from needs import needs

from support import lintlake, rows, write


@pytest.mark.real_tools
def test_every_right_solution_passes_and_no_buggy_one(shared_data, tmp_path):
    needs("java", "bubblewrap")
    benchmark, study = shared_data / "humanevalpack-java.jsonl.gz", tmp_path / "study"
    lintlake("init", study, "--from", benchmark)
    tasks = map(json.loads, gzip.decompress(benchmark.read_bytes()).splitlines())
    buggy = [{"task_id": task["task_id"], "completion": task["buggy_solution"]} for task in tasks]
    lintlake("test", write(study, {"subjects/buggy/samples.jsonl": buggy}))
    lintlake("build", study)
    counts = "select subject, is_correct, compiles, count(*) from fct_solutions group by all order by all"
    assert rows(study, counts) == [("buggy", False, True, 164), ("reference", True, True, 164)]
    looping = rows(study, "select task_id from fct_tests where exception = 'Timeout'")
    assert {task for (task,) in looping} <= {"Java/10", "Java/39", "Java/76"}
