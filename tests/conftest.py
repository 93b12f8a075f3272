import os
from pathlib import Path

import pytest
from filelock import FileLock
from patched_study import make_patched_study

from support import copy_study, lintlake

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
collect_ignore = ["cases"]  # small studies: their tests are input, and not ours


@pytest.fixture(scope="session")
def shared_data():
    """Other people's data, kept beside the checkout. A contributor need not have it, even to run CI."""
    if not SHARED_DATA.is_dir():
        pytest.skip(f"it needs other people's data in {SHARED_DATA}, which is absent")
    return SHARED_DATA


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """`made_once(name, make)` calls `make(folder)` once a run, however many workers want the folder."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base

    def made(name, make):
        with FileLock(base / f"{name}.lock"):
            if not (base / f"{name}.done").exists():
                make(base / name)
                (base / f"{name}.done").touch()
        return base / name

    return made


@pytest.fixture(scope="session")
def demo(made_once):
    """The built demo study. Tests that change it use `own_demo`. What `demo` printed lies beside it."""

    def make(folder):
        folder.with_suffix(".printed").write_text(lintlake("demo", folder).stdout, encoding="utf-8")

    return made_once("demo", make)


@pytest.fixture(scope="session")
def patched_study(made_once):
    return made_once("patches", make_patched_study) / "study"


@pytest.fixture
def own_demo(demo, tmp_path):
    return copy_study(demo, tmp_path / "study")


@pytest.fixture(scope="session")
def patch_demo(made_once):
    """The built demo of patches."""
    return made_once("patch-demo", lambda folder: lintlake("demo", "--patches", folder))
