"""A program written against a release keeps working: names may be added, and none may go."""

import importlib
import json
from pathlib import Path

import pytest
from contract.describe import contract

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in Path(__file__).parent.glob("*.json")}


@pytest.fixture(scope="module")
def today(demo):
    return contract(demo)


@pytest.mark.parametrize("part", ["commands", "keys", "questions", "marts", "python_names"])
@pytest.mark.parametrize("release", RELEASES)
def test_all_that_a_release_offered_is_still_there_in_its_order(release, part, today):
    for name, offered in RELEASES[release][part].items():
        assert [member for member in today[part][name] if member in offered] == offered, name


@pytest.mark.parametrize("release", RELEASES)
def test_every_module_of_a_release_can_be_imported(release):
    for name in RELEASES[release]["modules"]:
        assert importlib.import_module(name)


def test_an_old_path_gives_the_same_module():
    from lintlake.ingest import errors
    from lintlake.ingest.study.settings import Settings
    from lintlake.study import errors as current
    from lintlake.study import settings

    assert errors is current and Settings is settings.Settings
    assert errors.__name__ == errors.__spec__.name == "lintlake.study.errors"
