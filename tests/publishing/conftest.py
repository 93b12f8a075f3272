import os
import shutil

import pytest


@pytest.fixture(scope="session")
def program():
    """`program(name)` is its path. `.ci/install-documents` installs them; only CI insists on them."""

    def found(name):
        return shutil.which(name) or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {name}")

    return found
