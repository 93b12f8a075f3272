"""What a release paid for stays valid, and its failures are asked again. See contract/store_responses.py."""

import json
import re
import tarfile
from pathlib import Path

import pytest

from lintlake.runners.generation import stage as generating
from lintlake.runners.repair import stage as repairing
from lintlake.runners.workspace import Workspace

PROVIDERS = ("anthropic", "gemini", "openai")


@pytest.fixture
def stored(server, tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "contract" / "responses-1043459.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    change_settings(tmp_path / "study", r"http://127\.0\.0\.1:\d+", server.url)
    return tmp_path / "study"


def change_settings(study, pattern, replacement):
    path = study / "study.toml"
    changed, count = re.subn(pattern, replacement, path.read_text())
    assert count
    path.write_text(changed)


def statuses(study):
    return [one.answer.status for name in PROVIDERS for one in Workspace(study).all_solutions(name)]


def test_only_the_failures_are_asked_again(stored, server):
    assert statuses(stored) == ["complete", "complete", "complete", "errored", "complete", "errored"]
    assert [work.paid_calls for work in generating.plan(Workspace(stored))] == [0, 1, 1]
    generating.perform(Workspace(stored))
    assert ["Solve b." in json.dumps(asked) for asked, *_ in server.calls] == [True, True]
    assert statuses(stored) == ["complete"] * 6


def test_its_answers_serve_under_a_raised_limit_and_a_stated_default(stored, server):
    change_settings(stored, "max_tokens = 100", "max_tokens = 200")
    change_settings(stored, "options.top_k", "max_tokens = 4096, options.top_k")
    assert [work.paid_calls for work in generating.perform(Workspace(stored))] == [0, 1, 1]
    assert len(server.calls) == 2 and statuses(stored) == ["complete"] * 6


def test_a_repair_that_a_failure_cut_short_is_finished(stored, server):
    half_mended = stored / "subjects/mended/code/a/sample-0/m.py"
    assert half_mended.read_text() == "import re\nprint(1)\n"
    server.text = "```python\nprint(1)\n```"
    repairing.perform(Workspace(stored))
    assert half_mended.read_text() == "print(1)\n" and len(server.calls) == 1
    assert (stored / "subjects/mended/code/b/sample-0/m.py").read_text() == "print(2)\n"
    assert [work.new for work in repairing.plan(Workspace(stored))] == [0]
