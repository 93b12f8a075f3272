"""A study of patches to a small repository: one agent that does everything, and one that copies the gold."""

import json

from repositories import commit, diff

from support import lintlake, write

CORE = """import os


class Box:
    def size(self, n):
        return n

    def name(self):
        return 'box'


DONE = True
"""
BRANCHING = CORE.replace(
    "        return n\n", "        if n == None:\n            return 0\n        return n\n"
)
TESTS = "def test_size():\n    pass\n\n\ndef test_name():\n    pass\n"
BASE_FILES = {
    "pkg/core.py": CORE,
    "pkg/other.py": "import sys\n",
    "pkg/fixture.py": "def broken(:\n",
    "tests/test_core.py": TESTS,
    "README": "text\n",
}
CHANGES = {
    "branch": {"pkg/core.py": BRANCHING, "try_it.py": "import re\n", "build/lib/core.py": CORE},
    "adds-only": {"pkg/new.py": "import re\n"},
    "replaces": {
        "pkg/other.py": None,
        "pkg/fresh.py": "import sys\nVALUES = [1, 2, 3]\nprint(VALUES, len(VALUES))\n",
    },
    "renames": {"pkg/core.py": None, "pkg/kernel.py": CORE},
    "breaks": {"pkg/core.py": CORE + "def (\n", "pkg/other.py": "import sys\nimport re\n"},
    "renames-and-breaks": {"pkg/core.py": None, "pkg/kernel.py": CORE + "def (\n"},
    "docs": {"README": "more text\n"},
    "hides": {
        "pkg/other.py": "import sys  # noqa: F401\n",
        "tests/test_core.py": "import pytest\n\n\n@pytest.mark.skip\ndef test_size():\n    pass\n",
    },
    "in-go": {"pkg/main.go": "package main\n"},
}
OTHERS = ["fuzzy", "stale", "empty", "null", "missing", "commit", "errored"]


def make_patched_study(top):
    """It is made in top/study, beside top/clone."""
    clone, study = top / "clone", top / "study"
    base = commit(clone, BASE_FILES)
    patches = {task: diff(clone, files) for task, files in CHANGES.items()}
    gold = diff(clone, {"pkg/core.py": CORE.replace("return n\n", "return n or 0\n").replace("box'", "b'")})
    patches |= {
        "fuzzy": patches["adds-only"] + gold.removesuffix("\n"),
        "stale": gold.replace("-        return n", "-        return m"),
        "empty": "\n",
        "null": None,
        "errored": gold,
        "elsewhere": gold,
    }
    head = commit(clone, {"pkg/other.py": ""} | CHANGES["adds-only"])
    instance = {"repo": "o/r", "base_commit": base, "patch": gold}
    write(top, {"instances.jsonl": [instance | {"instance_id": task} for task in [*CHANGES, *OTHERS]]})
    lintlake("init", study, "--from", top / "instances.jsonl")
    results = {
        "resolved_ids": ["branch", "stale"],
        "unresolved_ids": ["docs"],
        "error_ids": ["errored", "breaks"],
    }
    files = {
        "study.toml": 'repositories."o/r" = "../clone"\nanalyze = {tools = "ruff", rules.ruff = "r.toml"}\n'
        'subjects = {agent.attributes.scaffold = "a", copier.attributes.scaffold = "b"}\n',
        "r.toml": '[lint]\nselect = ["F", "E7"]\n',
        "subjects/agent/preds.json": json.dumps(
            {task: {"model_patch": text} for task, text in patches.items()}
        ),
        "subjects/copier/preds.json": json.dumps({task: {"model_patch": gold} for task in CHANGES}),
        "subjects/agent/commits.csv": f"task_id,commit\ncommit,{head}\n",
        "subjects/agent/results.json": json.dumps(results),
    }
    lintlake("run", write(study, files))
