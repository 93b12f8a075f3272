"""Installs pinned tools through Maven, conda, pip and npm, so the user's mirrors and proxies apply."""

import json
import os
import platform
import shutil
import sys
from pathlib import Path

from filelock import FileLock

from lintlake.runners.files import scratch_folder
from lintlake.runners.processes import run
from lintlake.runners.tools.cache import cache_folder, installed_folder, marker, package_folder
from lintlake.runners.tools.catalogue import Jar, Package
from lintlake.study.errors import LintlakeError
from lintlake.study.source import sha256_of

_SECONDS = 3600
_COPY = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy"


def install(package: Package) -> bool:
    """Returns False if it was there, and whole, already."""
    if not package.jars and not package.is_program:
        raise LintlakeError(by_hand(package))
    cache_folder().mkdir(parents=True, exist_ok=True)
    folder = package_folder(package)
    with FileLock(cache_folder() / f".{package.name}.lock"):
        if installed_folder(package) and all(
            sha256_of(folder / j.file_name) == j.sha256 for j in package.jars
        ):
            return False
        shutil.rmtree(folder, ignore_errors=True)
        try:
            for jar in package.jars:
                _fetch_jar(jar, folder)
            if package.conda:
                _create_environment(package, folder)
            if package.wheels:
                _create_virtual_environment(package, folder)
            if package.npm:
                _install_modules(package, folder)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        marker(package).touch()
    return True


def by_hand(package: Package) -> str:
    return (
        f"{package.name} is in no registry. Get its jar from its makers, and name it in study.toml: "
        f'[tools] {package.name} = "PATH/TO.jar"'
    )


def _check(what: str, found: str | None, pinned: str) -> None:
    if found != pinned:
        raise LintlakeError(
            f"{what} has the checksum {found}, not the pinned {pinned}, so it was not installed. "
            "Delete it from your package manager's cache, check your mirror, and try again."
        )


def _fetch_jar(jar: Jar, folder: Path) -> None:
    maven = shutil.which("mvn")
    if not maven:
        raise LintlakeError(
            f"Maven fetches {jar.file_name}, and `mvn` is not on PATH. Install it (`apt install maven`, "
            "`brew install maven` or `conda install -c conda-forge maven`), or name your jar under [tools]."
        )
    group, artifact, version, *classifier = jar.coordinates.split(":")
    coordinates = ":".join([group, artifact, version, "jar", *classifier])
    with scratch_folder() as scratch:
        options = ["--batch-mode", "--quiet", f"-Dartifact={coordinates}", f"-DoutputDirectory={scratch}"]
        done = run([maven, *options, _COPY], scratch, _SECONDS)
        if done.status != 0:
            raise LintlakeError(
                f"Maven could not fetch {jar.coordinates}: {done.complaint}\n"
                "Check the network, and any mirror or proxy in ~/.m2/settings.xml."
            )
        _check(jar.file_name, sha256_of(scratch / jar.file_name), jar.sha256)
        folder.mkdir(exist_ok=True)
        shutil.copyfile(scratch / jar.file_name, folder / jar.file_name)


def _create_environment(package: Package, folder: Path) -> None:
    clients = ["micromamba", "mamba", os.environ.get("MAMBA_EXE"), "conda", os.environ.get("CONDA_EXE")]
    conda = next(filter(None, map(shutil.which, filter(None, clients))), None)
    if not conda:
        raise LintlakeError(
            f"{package.name} comes from conda-forge, and none of micromamba, mamba and conda is on PATH. "
            f"Install one, or put your own {package.name} on PATH, or name it under [tools] in study.toml."
        )
    is_linux_64 = sys.platform == "linux" and platform.machine() == "x86_64"
    # Elsewhere the version is pinned, and conda checks the download against its channel's index.
    build, sha256 = (
        package.builds.get("noarch") or (is_linux_64 and package.builds["linux-64"]) or ("*", None)
    )
    options = ["--yes", "--prefix", str(folder), "--override-channels", "-c", "conda-forge"]
    wanted = f"{package.conda}={package.version}={build}"
    done = run([conda, "create", *options, wanted, *package.beside], seconds=_SECONDS)
    if done.status != 0:
        raise LintlakeError(
            f"{Path(conda).stem} could not install {wanted}: {done.complaint}\n"
            "Check the network, and any mirror or proxy in ~/.condarc."
        )
    if sha256:
        record = folder / "conda-meta" / f"{package.conda}-{package.version}-{build}.json"
        _check(wanted, json.loads(record.read_bytes()).get("sha256"), sha256)


def _create_virtual_environment(package: Package, folder: Path) -> None:
    """One for each tool, since a tool's own pins could move the libraries that lintlake runs on."""
    done = run([sys.executable, "-I", "-m", "venv", folder], seconds=_SECONDS)
    if done.status != 0:
        raise LintlakeError(
            f"Python could not make an environment for {package.name}: {done.complaint}\n"
            "Install its venv module (`apt install python3-venv`)."
        )
    python = folder / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    wanted = f"{package.name}=={package.version}"
    with scratch_folder() as scratch:
        # Installing a wheel runs none of its code, so the checksum can be checked afterwards.
        options = ["--only-binary=:all:", "--no-input", "--report=report.json"]
        done = run([python, "-I", "-m", "pip", "install", *options, wanted], scratch, _SECONDS)
        if done.status != 0:
            raise LintlakeError(
                f"pip could not install {wanted}: {done.complaint}\n"
                "Check the network, and any mirror or proxy that `pip config list` shows."
            )
        installed = json.loads((scratch / "report.json").read_bytes())["install"]
    download = next(one["download_info"] for one in installed if one.get("requested"))
    for ending, sha256 in package.wheels.items():
        if download["url"].endswith(ending):
            _check(wanted, download["archive_info"].get("hashes", {}).get("sha256"), sha256)


def _install_modules(package: Package, folder: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise LintlakeError(
            f"{package.name} comes from npm, and `npm` is not on PATH. Install Node.js 20.19 or later, "
            f"or name your own {package.name} under [tools] in study.toml."
        )
    folder.mkdir()
    options = ["--prefix", str(folder), "--ignore-scripts", "--package-lock", "--no-audit", "--no-fund"]
    done = run([npm, "install", "--save-exact", *options, *package.npm], folder, _SECONDS)
    if done.status != 0:
        raise LintlakeError(
            f"npm could not install {package.name}: {done.complaint}\n"
            "Check the network, and any mirror or proxy in ~/.npmrc."
        )
    locked = json.loads((folder / "package-lock.json").read_bytes())["packages"]
    for wanted, sha512 in package.npm.items():
        module = locked[f"node_modules/{wanted.rpartition('@')[0]}"]
        _check(wanted, module.get("integrity"), f"sha512-{sha512}")
