"""Runs the benchmarks, and prints each ratio beside its target. Exits with 1 if one is missed."""

import argparse
import compileall
import importlib
import os
import platform
import sys
import time

from ratios import HEADER
from timing import CHECKOUT, SHARED_DATA

BENCHMARKS = (
    "ingest_speed",
    "beside_release",
    "build_speed",
    "following",
    "cluster_speed",
    "compare_speed",
    "patch_speed",
    "reuse_speed",
)
# Together, those above take at most 15 minutes.
LONG_BENCHMARKS = ("small_reports", "batching", "testing_speed", "build_growth", "reuse_whole")
_ON_SHARED_DATA = {"build_speed", "batching", "testing_speed", "patch_speed", "reuse_speed", "reuse_whole"}
_PACKAGES = ("analysis", "cli", "ingest", "package", "runners", "study", "warehouse")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    every = (*BENCHMARKS, *LONG_BENCHMARKS)
    parser.add_argument("names", nargs="*", help=f"only these, of {', '.join(every)}")
    parser.add_argument("--long", action="store_true", help=f"also {', '.join(LONG_BENCHMARKS)}")
    options = parser.parse_args()
    names = options.names or (every if options.long else BENCHMARKS)
    if unknown := set(names) - set(every):
        parser.error(f"there is no benchmark named {', '.join(sorted(unknown))}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    for package in _PACKAGES:  # as pip does for an installed copy, and did for what it is timed beside
        compileall.compile_dir(CHECKOUT / package, quiet=1)
    print(HEADER, flush=True)
    missed, seconds = 0, {}
    for name in names:
        if name in _ON_SHARED_DATA and not SHARED_DATA.is_dir():
            print(f"{name} is not run: {SHARED_DATA} is absent.", file=sys.stderr)
            continue
        started = time.perf_counter()
        for ratio in importlib.import_module(name).measure():
            print(ratio, flush=True)
            missed += not ratio.is_reached
        seconds[name] = time.perf_counter() - started
    each = ", ".join(f"{name} {spent:.0f} s" for name, spent in seconds.items())
    print(f"\n{sum(seconds.values()) / 60:.1f} minutes: {each}")
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
