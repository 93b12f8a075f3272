"""Importing lintlake leaves the program that does so as it was."""

import subprocess
import sys

import pytest

# A library written in C or Rust can install a handler that `signal.getsignal` does not see.
IMPORT_ALL = """
import ctypes, importlib, pkgutil, signal

class Action(ctypes.Structure):
    _fields_ = [("handler", ctypes.c_void_p), ("mask", ctypes.c_char * 128), ("flags", ctypes.c_int),
                ("restorer", ctypes.c_void_p)]

def handlers():
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGPIPE, signal.SIGCHLD):
        action = Action()
        assert ctypes.CDLL(None).sigaction(number, None, ctypes.byref(action)) == 0
        yield signal.getsignal(number), action.handler, action.flags

signal.signal(signal.SIGINT, signal.default_int_handler)
before = list(handlers())
for folder in ("analysis", "study", "ingest", "runners", "warehouse", "cli"):
    package = importlib.import_module(f"lintlake.{folder}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if not module.name.endswith((".__main__", ".run_python")):  # these are programs
            importlib.import_module(module.name)
            assert list(handlers()) == before, module.name
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it asks Linux's C library")
def test_importing_a_module_changes_no_signal_handler():
    subprocess.run([sys.executable, "-P", "-c", IMPORT_ALL], check=True)
