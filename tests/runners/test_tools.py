"""`lintlake tools`: finding tools, and installing them through Maven and conda."""

import hashlib
import json
import os
import shutil
import zipfile
from dataclasses import replace

import pytest
from running import script

from lintlake.runners.tools import java
from lintlake.runners.tools.cache import installed_folder
from lintlake.runners.tools.catalogue import CATALOGUE, Jar, Package
from lintlake.runners.tools.install import install
from lintlake.runners.tools.toolbox import MissingToolError, Toolbox
from lintlake.study.errors import LintlakeError
from lintlake.study.runner_settings import ToolPlaces
from support import JAVA, lintlake, write

GOOD = Package("ck", "1", "", (Jar("org.example:thing:1", hashlib.sha256(b"good").hexdigest()),))
MAVEN = """
import pathlib, sys
folder = next(word for word in sys.argv if word.startswith("-DoutputDirectory=")).partition("=")[2]
pathlib.Path(folder, "thing-1.jar").write_bytes({!r})
"""
CONDA = """
import json, pathlib, sys
name, version, build = next(word for word in sys.argv if word.startswith("pmd=")).split("=")
folder = pathlib.Path(sys.argv[sys.argv.index("--prefix") + 1], "conda-meta")
folder.mkdir(parents=True)
(folder / f"{{name}}-{{version}}-{{build}}.json").write_text(json.dumps({{"sha256": {!r}}}))
"""


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A machine with no tools. Returns the one folder on its PATH."""
    for name in ("JAVA_HOME", "MAMBA_EXE", "CONDA_EXE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LINTLAKE_TOOLS", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(java, "_USUAL_PLACES", ())
    return tmp_path / "bin"


def jdk(home, version, programs=("java", "javac")):
    return write(home, {"release": f'JAVA_VERSION="{version}"\n', **{f"bin/{name}": "" for name in programs}})


def test_a_jar_is_installed_once_and_again_if_damaged(bare):
    script(bare / "mvn", MAVEN.format(b"good"))
    assert [install(GOOD), install(GOOD)] == [True, False]
    jar = installed_folder(GOOD) / "thing-1.jar"
    jar.write_bytes(b"damaged")
    assert install(GOOD) and jar.read_bytes() == b"good"


def test_a_jar_with_another_checksum_is_not_installed(bare):
    script(bare / "mvn", MAVEN.format(b"other"))
    with pytest.raises(
        LintlakeError, match=f"checksum {hashlib.sha256(b'other').hexdigest()}, not the pinned"
    ):
        install(GOOD)
    assert installed_folder(GOOD) is None and not list(bare.parent.rglob("*.jar"))


def test_a_conda_package_with_another_checksum_is_not_installed(bare):
    script(bare / "micromamba", CONDA.format("0" * 64))
    assert "not the pinned" in lintlake("tools", "install", "pmd", status=1).stderr
    assert installed_folder(CATALOGUE["pmd"]) is None
    script(bare / "micromamba", CONDA.format(CATALOGUE["pmd"].builds["noarch"][1]))
    assert "installed" in lintlake("tools", "install", "cpd").stdout
    assert installed_folder(CATALOGUE["pmd"])


@pytest.mark.real_tools
def test_the_real_maven_asks_the_users_mirror(tmp_path, monkeypatch):
    if not shutil.which("mvn"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Maven is not installed")
    mirror = (tmp_path / "empty-mirror").as_uri()
    settings = f"<mirrors><mirror><id>ours</id><mirrorOf>*</mirrorOf><url>{mirror}</url></mirror></mirrors>"
    write(tmp_path, {".m2/settings.xml": f"<settings>{settings}</settings>"})
    monkeypatch.setenv("MAVEN_OPTS", f"-Duser.home={tmp_path}")
    monkeypatch.setenv("LINTLAKE_TOOLS", str(tmp_path / "cache"))
    said = lintlake("tools", "install", "javatuples", status=1).stderr
    assert f"in ours ({mirror}" in said and "settings.xml" in said


@pytest.mark.real_tools
def test_the_real_conda_asks_the_users_mirror(tmp_path, monkeypatch):
    if not any(map(shutil.which, ("micromamba", "mamba", "conda"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("conda is not installed")
    # The mirror's only package is a ruff of the pinned version, which needs what no channel has.
    ruff = replace(CATALOGUE["ruff"], builds={"noarch": ("0", "")})
    entry = {
        "name": "ruff",
        "version": ruff.version,
        "build": "0",
        "build_number": 0,
        "depends": ["only-here"],
    }
    index = json.dumps({"packages": {f"ruff-{ruff.version}-0.tar.bz2": entry}})
    settings = f"channel_alias: {(tmp_path / 'mirror').as_uri()}\n"
    write(tmp_path, {"mirror/conda-forge/noarch/repodata.json": index, "condarc": settings})
    for name in ("CONDARC", "MAMBARC"):
        monkeypatch.setenv(name, str(tmp_path / "condarc"))
    monkeypatch.setenv("LINTLAKE_TOOLS", str(tmp_path / "cache"))
    with pytest.raises(LintlakeError, match="only-here"):
        install(ruff)


def test_a_missing_installer_or_tool_gets_its_mend(bare, tmp_path):
    said = lintlake("tools", "install", "ck", "pmd", "designite", status=1).stderr
    assert all(part in said for part in ("apt install maven", "micromamba", '[tools] designite = "'))
    assert "Did you mean 'checkstyle'" in lintlake("tools", "install", "chekstyle", status=2).stderr
    study = write(tmp_path / "study", {"subjects/a/code/t/Solution.java": JAVA})
    for arguments, mend in ((["--tool", "ck"], "ck"), ([], "pmd")):
        assert (
            f"Run: lintlake tools install {mend}" in lintlake("analyze", study, *arguments, status=1).stderr
        )
    listed = {line.split()[0]: line for line in lintlake("tools").stdout.splitlines() if line}
    assert "missing" in listed["sorald"] and "lintlake tools install sorald" in listed["sorald"]


def test_a_named_tool_comes_before_the_one_on_path(bare, tmp_path):
    script(bare / "ruff", "print('ruff 0.1.1')")
    script(tmp_path / "own" / "ruff", "print('ruff 0.2.2')")

    def row():
        said = lintlake("tools", "--study", tmp_path).stdout
        return next(line for line in said.splitlines() if line.startswith("ruff"))

    assert "0.1.1" in row() and row().endswith(str(bare / "ruff"))
    write(tmp_path, {"study.toml": 'tools.ruff = "own/ruff"'})
    assert "0.2.2" in row()
    write(tmp_path, {"study.toml": 'tools.ruff = "gone/ruff"'})
    assert "tools.ruff names 'gone/ruff', which does not exist" in row()


@pytest.mark.parametrize(
    ("tool", "version", "programs", "complaint"),
    [
        ("sorald", "1.8.0_472", ("java", "javac"), "needs JDK 11 to 21; found 1.8.0_472 in .* install java$"),
        ("sorald", "25.0.1", ("java", "javac"), "needs JDK 11 to 21; found 25.0.1 in .* install java$"),
        ("evosuite", "17.0.2", ("java", "javac"), "needs JDK 8; found 17.0.2 in .* install java8$"),
        ("ck", "17.0.2", ("java",), "found 17.0.2 without javac"),
    ],
)
def test_the_wrong_java_gets_its_mend(bare, tmp_path, monkeypatch, tool, version, programs, complaint):
    monkeypatch.setenv("JAVA_HOME", str(jdk(tmp_path / "jdk", version, programs)))
    with pytest.raises(MissingToolError, match=complaint):
        Toolbox().java_for(tool)


def test_each_tool_gets_a_java_that_fits(bare, tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(jdk(tmp_path / "new", "17.0.2")))
    tools = Toolbox(ToolPlaces(java8=[str(jdk(tmp_path / "old", "1.8.0_472"))]))
    assert [tools.java_for(name).home.name for name in ("evosuite", "sorald")] == ["old", "new"]


def test_checkstyles_jar_says_which_java_it_needs(bare, tmp_path):
    with zipfile.ZipFile(tmp_path / "checkstyle-99.0.jar", "w") as jar:
        jar.writestr("com/puppycrawl/tools/checkstyle/Main.class", b"\xca\xfe\xba\xbe\0\0\0\x8f")
    write(
        tmp_path, {"study.toml": 'tools.checkstyle = "checkstyle-99.0.jar"', "subjects/a/code/t/A.java": JAVA}
    )
    assert "needs JDK 99 or later" in lintlake("analyze", tmp_path, "-t", "checkstyle", status=1).stderr
