import os
import runpy

import pytest
from needs import needs

from lintlake.runners.tools.cache import installed_folder
from support import CHECKOUT


@pytest.mark.real_tools
def test_findings_persist_when_a_real_formatter_reprints_the_code(shared_data, tmp_path):
    needs("eslint", "cppcheck")
    drill = runpy.run_path(CHECKOUT / "benchmarks" / "formatting_drill.py")
    if not all(installed_folder(one.formatter) for one in drill["DRILLS"]):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run benchmarks/formatting_drill.py --install")
    study = drill["build"](shared_data / "languages" / "humanevalpack", tmp_path, slice(6, None, 14))
    for score in drill["scores"](study).values():
        assert score.files == 12 and score.findings >= 5
        assert score.rightly_paired == score.findings
