"""Outside tools that a test cannot do without. Only CI insists on them."""

import os
from functools import cache
from pathlib import Path

import pytest

from lintlake.runners.tools.survey import survey


@cache
def _missing():
    return {name: mend for name, version, _, mend in survey(Path(__file__).parent) if version == "missing"}


def needs(*names):
    for name in _missing().keys() & names:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(_missing()[name])
