import json

import pytest

from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.registry import read_answers


@pytest.fixture
def save(tmp_path):
    """Write text or bytes as they are, and anything else as JSON Lines."""

    def write(name, *contents):
        lines = (c if isinstance(c, str | bytes) else json.dumps(c) + "\n" for c in contents)
        path = tmp_path / name
        path.write_bytes(b"".join(line.encode() if isinstance(line, str) else line for line in lines))
        return path

    return write


@pytest.fixture
def read(save):
    return lambda *contents, **context: read_answers(save("answers", *contents), AnswerContext(**context))
