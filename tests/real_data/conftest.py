import shutil

import pytest

from support import CHECKOUT, copy_study, lintlake


@pytest.fixture(scope="session")
def smell_study(shared_data, made_once):
    def make(folder):
        copy_study(shared_data / "smell-study", folder)
        shutil.copy(CHECKOUT / "examples" / "smell-study" / "study.toml", folder)
        lintlake("build", folder)

    return made_once("smell-study", make)
