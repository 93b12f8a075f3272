"""Runs the benchmarks, and prints each ratio beside its target. Exits with 1 if one is missed."""

import argparse
import compileall
import importlib
import os
import platform
import sys

from ratios import HEADER
from timing import CHECKOUT, SHARED_DATA

BENCHMARKS = (
    "ingest_speed",
    "beside_release",
    "build_speed",
    "following",
    "batching",
    "testing_speed",
    "compare_speed",
    "patch_speed",
)
_ON_SHARED_DATA = {"batching", "testing_speed", "patch_speed"}
_PACKAGES = ("analysis", "cli", "ingest", "package", "runners", "study", "warehouse")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; all by default")
    names = parser.parse_args().names or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark named {', '.join(sorted(unknown))}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    for package in _PACKAGES:  # as pip does for an installed copy, and did for what it is timed beside
        compileall.compile_dir(CHECKOUT / package, quiet=1)
    print(HEADER, flush=True)
    missed = 0
    for name in names:
        if name in _ON_SHARED_DATA and not SHARED_DATA.is_dir():
            print(f"{name} is not run: {SHARED_DATA} is absent.", file=sys.stderr)
            continue
        for ratio in importlib.import_module(name).measure():
            print(ratio, flush=True)
            missed += not ratio.is_reached
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
