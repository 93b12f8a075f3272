"""`lintlake init --from`, on small files in the shapes of the real benchmarks."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lintlake.runners.generation import sampling
from lintlake.runners.generation.new_study import from_benchmark
from support import lintlake, write

HUMANEVAL = [
    {
        "task_id": f"HumanEval/{n}",
        "prompt": f'def add{n}(x):\n    """Add {n}."""\n',
        "canonical_solution": f"    return x + {n}\n",
        "test": f"def check(candidate):\n    assert candidate(1) == {n + 1}\n",
        "entry_point": f"add{n}",
        "difficulty": "hard" if n < 10 else "easy",
    }
    for n in range(40)
]


def drawn(path, size=None, seed=0, balanced=False):
    files = from_benchmark(path, size, [], seed, balanced=balanced).files
    return [json.loads(line) for line in files["tasks.jsonl"].splitlines()], files


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from("aaabbc"), min_size=1, max_size=60), st.integers(0, 99), st.data())
def test_each_stratum_gets_its_share_whatever_the_order(labels, seed, data):
    strata, size = (
        {f"t{n}": (label,) for n, label in enumerate(labels)},
        data.draw(st.integers(1, len(labels))),
    )
    chosen = sampling.proportional(strata, size, seed)
    assert len(chosen) == size and chosen == sampling.proportional(dict(reversed(strata.items())), size, seed)
    for label, count in Counter(labels).items():
        assert abs(sum(strata[name] == (label,) for name in chosen) - count * size / len(labels)) < 1


def test_a_seed_fixes_the_sample_and_strata_keep_or_level_their_shares(tmp_path):
    path = write(tmp_path, {"b.jsonl": HUMANEVAL}) / "b.jsonl"
    assert drawn(path, 8) == drawn(path, 8) and drawn(path, 8)[0] != drawn(path, 8, seed=1)[0]
    assert Counter(task["difficulty"] for task in drawn(path, 8)[0]) == {"hard": 2, "easy": 6}
    assert Counter(task["difficulty"] for task in drawn(path, 8, balanced=True)[0]) == {"hard": 4, "easy": 4}


MBPP = [
    {
        "task_id": 2,
        "text": "Halve n.",
        "code": "def half(n):\n  return n / 2",
        "test_list": ["assert half(4) == 2"],
    }
]


@pytest.mark.parametrize("records", [HUMANEVAL[:1], MBPP])
def test_the_references_become_a_baseline_that_passes_the_kept_tests(tmp_path, records):
    write(tmp_path, {"b.jsonl": records})
    lintlake("init", tmp_path / "study", "--from", tmp_path / "b.jsonl")
    assert (
        "reference with its tests: 1 done\n  1 passing"
        in lintlake("test", tmp_path / "study", "--no-sandbox").stdout
    )


def test_a_folder_of_multipl_e_gives_tasks_and_no_baseline(tmp_path):
    task = {
        "language": "java",
        "prompt": "class Problem {\n",
        "tests": "}\n}",
        "completions": ["x"],
        "top_p": 1,
    }
    write(tmp_path, {f"{name}.json": json.dumps({"name": name, **task}) for name in ("a", "b")})
    tasks, files = drawn(tmp_path)
    assert tasks[1] == {"task_id": "b", "language": "java", "prompt": "class Problem {\n", "test": "}\n}"}
    assert files.keys() == {"tasks.jsonl", "study.toml"} and "baseline =" not in files["study.toml"]


def test_sceneval_is_cross_tested_and_tasks_without_code_are_left_out(tmp_path):
    def task(name, solution):
        parts = [{"type": "text", "content": "Write a program."}]
        return {
            "problemID": name,
            "includedTopics": ["x", "y"],
            "parts": parts,
            "solution": [{"partsOfSolution": solution}],
        }

    code = "public class A {\n    public static void main(String[] a) {}\n}"
    write(tmp_path, {"s.json": json.dumps([task("a", code), task("b", "C:\\code\\B.java")])})
    [only], files = drawn(tmp_path / "s.json")
    assert (only["topic"], only["description"]) == (["x", "y"], "Write a program.")
    assert json.loads(files["subjects/reference/samples.jsonl"]) == {"task_id": "a", "code": code}
    assert 'evosuite = "crossed"' in files["study.toml"] and "no reference solution: 1" in files["study.toml"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--tasks", "41"], "only 40"),
        (["--tasks", "4", "--stratify", "dificulty"], "Did you mean 'difficulty'"),
    ],
)
def test_a_sample_that_cannot_be_drawn_writes_nothing(tmp_path, options, complaint):
    path = write(tmp_path, {"b.jsonl": HUMANEVAL}) / "b.jsonl"
    assert complaint in lintlake("init", tmp_path / "study", "--from", path, *options, status=1).stderr
    assert not (tmp_path / "study").exists()
