import json
from pathlib import Path

import pytest

from lintlake.ingest.reports.registry import read_source
from lintlake.study.errors import InputError
from lintlake.study.source import Source


@pytest.fixture(scope="session")
def samples(shared_data):
    return shared_data / "formats"


@pytest.fixture(scope="session")
def runs():
    return Path(__file__).parent / "runs"


@pytest.fixture
def read_all(tmp_path):
    """Read a path, bytes, text or a JSON value. A reader's own fault is raised, not wrapped."""

    def read(content):
        if isinstance(content, dict | list):
            content = json.dumps(content)
        if not isinstance(content, Path):
            (tmp_path / "report").write_bytes(content.encode() if isinstance(content, str) else content)
            content = tmp_path / "report"
        return read_source(Source(content))

    return read


@pytest.fixture
def read(read_all):
    def read_one(content):
        (report,) = read_all(content)
        return report

    return read_one


@pytest.fixture
def refusal(read_all):
    def cause_and_mend(content):
        with pytest.raises(InputError) as raised:
            read_all(content)
        assert raised.value.mend
        return f"{raised.value.cause}. {raised.value.mend}"

    return cause_and_mend
