"""The command line and environment under which untrusted code runs."""

import os
import platform
import re
import secrets
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lintlake.runners.testing.process_tree import MOST_THREADS
from lintlake.study.errors import LintlakeError

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
_SYSTEM_SETTINGS = ("alternatives", "ld.so.cache", "hosts", "nsswitch.conf", "java*", ".java")
_WINDOWS_NEEDS = ("SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT")
_MIB = 2**20
_SCRATCH_BYTES = 256 * _MIB
_FILE_BYTES = 64 * _MIB
_SPARE_USER_IDS = range(2**30, 2**31)
UNSAFE_FLAG = "--no-sandbox"


@dataclass(frozen=True)
class Sandbox:
    """Bubblewrap; or, without `program`, only the limits, a scratch folder and a bare environment."""

    program: Path | None = None
    can_size_scratch: bool = False
    leaves_root: bool = False

    def command(
        self, inner: Sequence[str], *, readable: Iterable[Path], writable: Path | None, memory_mb: int
    ) -> list[str]:
        """The code starts in `writable`, or else in a folder in memory that vanishes with it."""
        limited = [*self._limits(memory_mb), *inner]
        if self.program is None:
            return limited
        size = ["--size", str(_SCRATCH_BYTES)] if self.can_size_scratch else []
        options = [*_isolation(self.leaves_root), *size, "--tmpfs", "/tmp", *size, "--tmpfs", "/dev/shm"]
        options += [*size, "--tmpfs", "/scratch"]
        for path in sorted({str(place) for one in readable for place in (one.absolute(), one.resolve())}):
            if not any(Path(path).is_relative_to(top) for top in _SYSTEM):
                options += ["--ro-bind", path, path]
        if writable:
            options += ["--bind", str(writable), str(writable)]
        options += ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", str(writable or "/scratch")]
        return [str(self.program), *options, "--", *_as_spare_user(self.leaves_root), *limited]

    def environment(self, scratch: Path) -> dict[str, str]:
        """Nothing is inherited, so no key or token can be read."""
        home = "/tmp" if self.program else str(scratch)
        return {
            **{name: os.environ[name] for name in _WINDOWS_NEEDS if os.name == "nt" and name in os.environ},
            **dict.fromkeys(("HOME", "TMPDIR", "TEMP", "TMP"), home),
            **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"),
            "PATH": os.defpath,
            "LC_ALL": "C.UTF-8",
            "TZ": "UTC",
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
        }

    def _limits(self, memory_mb: int) -> list[str]:
        prlimit = shutil.which("prlimit", path=os.defpath)
        if prlimit is None:
            return []
        limits = [prlimit, f"--data={memory_mb * _MIB}", f"--fsize={_FILE_BYTES}", "--core=0"]
        # Before Linux 5.14 this counted all of the user's processes, not only the sandbox's.
        kernel = tuple(map(int, re.findall(r"\d+", platform.release())[:2]))
        return [*limits, *([f"--nproc={MOST_THREADS}"] if self.program and kernel >= (5, 14) else []), "--"]


def start_sandbox(program: Path | None, *, may_go_without: bool) -> Sandbox:
    """Bubblewrap wherever it starts, even if the user would go without it."""
    problem = "bubblewrap is not installed" if program is None else _refusal(program)
    if program is not None and problem is None:
        can_size_scratch = _refusal(program, "--size", str(_MIB), "--tmpfs", "/tmp") is None
        leaves_root = os.geteuid() == 0 and _refusal(program, leaves_root=True) is None
        return Sandbox(program, can_size_scratch, leaves_root)
    if may_go_without:
        return Sandbox()
    mend = (
        "Install it with `lintlake tools install bubblewrap`, and allow user namespaces."
        if platform.system() == "Linux"
        else "It needs Linux; on Windows, use WSL 2."
    )
    raise LintlakeError(
        f"Tests run untrusted code, and no sandbox can start: {problem}. {mend} In a disposable container "
        f"or machine, add {UNSAFE_FLAG}: the code can then reach your files and the network."
    )


def _as_spare_user(leaves_root: bool) -> list[str]:
    """Linux does not limit root's processes, so root's sandboxes each take an id that nobody has.

    It may still use the files that the sandbox shows, as their owner could.
    """
    if not leaves_root:
        return []
    user, kept = secrets.choice(_SPARE_USER_IDS), "-all,+dac_override"
    return [
        *("setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups", "--securebits=+no_setuid_fixup"),
        *(f"--inh-caps={kept}", f"--ambient-caps={kept}", f"--bounding-set={kept}", "--"),
    ]


def _isolation(leaves_root: bool) -> list[str]:
    options = ["--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    if leaves_root:
        # A user namespace would have no id but root's.
        options += [f"--unshare-{namespace}" for namespace in ("ipc", "pid", "net", "uts", "cgroup-try")]
        for capability in ("CAP_SETUID", "CAP_SETGID", "CAP_SETPCAP", "CAP_DAC_OVERRIDE"):
            options += ["--cap-add", capability]
    else:
        options.append("--unshare-all")
    options += ["--hostname", "localhost", "--proc", "/proc", "--dev", "/dev"]
    settings = [str(path) for pattern in _SYSTEM_SETTINGS for path in Path("/etc").glob(pattern)]
    for path in (*_SYSTEM, *settings):
        options += ["--ro-bind-try", path, path]
    return options


def _refusal(program: Path, *options: str, leaves_root: bool = False) -> str | None:
    inner = [*_as_spare_user(leaves_root), "/bin/sh", "-c", ":"]
    command = [str(program), *_isolation(leaves_root), *options, "--", *inner]
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=60)
    except (OSError, subprocess.TimeoutExpired) as cause:
        return str(cause)
    return None if done.returncode == 0 else done.stderr.strip() or f"{program} ended with {done.returncode}"
