"""`make` gets a Python that lintlake runs on, whatever `python3` is."""

import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet
from running import script

from support import CHECKOUT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="make is not used there")
DECLARED = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["requires-python"]
# Claims a version, and makes an environment that records it.
PYTHON = """import pathlib, sys
sys.version_info = {version}
if sys.argv[1] == "-c":
    exec(sys.argv[2])
else:
    folder = pathlib.Path(sys.argv[-1])
    folder.mkdir(exist_ok=True)
    (folder / "pyvenv.cfg").write_text(str(sys.version_info[1]))
"""


@pytest.fixture
def machine(tmp_path):
    """A checkout, and a PATH with no Python on it."""
    shutil.copytree(CHECKOUT / ".ci", tmp_path / ".ci")
    (tmp_path / "bin").mkdir()
    for name in ("dirname", "mktemp", "rm"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    return tmp_path


def python(path, minor):
    return script(path, PYTHON.format(version=(3, minor, 1)))


def make_venv(machine):
    path = {"PATH": str(machine / "bin")}
    return subprocess.run([".ci/make-venv", ".venv"], cwd=machine, env=path, capture_output=True, text=True)


def chosen(machine):
    assert make_venv(machine).returncode == 0
    return int((machine / ".venv" / "pyvenv.cfg").read_text())


@pytest.mark.parametrize(("minor", "used"), [(10, 12), (11, 11), (13, 13), (14, 12)])
def test_python3_is_used_exactly_where_pip_would_accept_it(machine, minor, used):
    python(machine / "bin" / "python3", minor)
    python(machine / "bin" / "python3.12", 12)
    assert chosen(machine) == used
    assert SpecifierSet(DECLARED).contains(f"3.{minor}.1") == (used == minor)


def test_a_python_is_fetched_once_where_none_will_do(machine):
    python(machine / "bin" / "python3", 14)
    offered = python(machine / "offered" / "bin" / "python3", 13).parents[1]
    copy = f"import shutil, sys\nshutil.copytree({str(offered)!r}, sys.argv[sys.argv.index('--prefix') + 1])"
    conda = script(machine / "bin" / "conda", copy)
    assert chosen(machine) == 13
    conda.unlink()
    shutil.rmtree(machine / ".venv")
    assert chosen(machine) == 13


def test_where_none_can_be_fetched_it_says_what_to_do(machine):
    python(machine / "bin" / "python3", 14)
    done = make_venv(machine)
    assert done.returncode == 1 and "make PYTHON=" in done.stderr
