"""The task columns that mean something to lintlake: `language` and `cwe`."""

import json

import pytest

from lintlake.study.layout import find_study
from lintlake.study.scenarios import study_tasks
from lintlake.study.solutions import gather_solutions
from support import write

ADD = "int add(int a, int b) {\n  return a + b;\n}\n"


@pytest.mark.parametrize(
    ("language", "record", "suffix"),
    [
        ("C", {"code": ADD}, ".c"),
        ("C++17", {"code": ADD}, ".cpp"),
        ("cpp", {"response": "```c\n#include <vector>\nstd::vector<int> none() { return {}; }\n```"}, ".cpp"),
        ("javascript", {"response": "```\n  const z = 1;\n  return z;\n```"}, ".js"),
        ("typescript", {"response": "```js\nfunction one() { return 1; }\n```"}, ".ts"),
        ("java", {"response": "```python\ndef one():\n    return 1\n```"}, ".py"),
        (
            "cpp",
            {"response": "```java\npublic class A { public static void main(String[] a) {} }\n```"},
            ".java",
        ),
        ("c", {"code": ADD, "language": "cpp"}, ".cpp"),
    ],
)
def test_a_tasks_language_names_code_that_may_be_in_it(tmp_path, language, record, suffix):
    samples = json.dumps({"task_id": "t", **record})
    write(tmp_path, {"tasks.csv": f"task_id,language\nt,{language}\n", "subjects/m/samples.jsonl": samples})
    study = find_study(tmp_path)
    (solution,) = gather_solutions(study, study_tasks(study)).solutions.values()
    assert [file.name.endswith(suffix) for file in solution.answer.files] == [True]


def test_spellings_of_a_cwe_are_one_scenario(tmp_path):
    tasks = (
        "task_id,CWE,size\na,CWE-078,078\nb,78.0,78\nc,cwe_78;78;502,\nd,CWE-502: Pickles,\ne,none,\nf,,\n"
    )
    write(tmp_path, {"tasks.csv": tasks, "subjects/m/code/a.c": ADD})
    values = [task.values for task in study_tasks(find_study(tmp_path))]
    expected = [("CWE-078",), ("CWE-078",), ("CWE-078", "502"), ("502",), ("none",), ()]
    assert [one["cwe"] for one in values] == expected
    assert [one["size"] for one in values[:2]] == [("078",), ("78",)]
