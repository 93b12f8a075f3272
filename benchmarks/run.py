"""Runs the benchmarks, and prints each ratio beside its target. Exits with 1 if one is missed."""

import argparse
import importlib
import os
import platform
import sys
from pathlib import Path
from typing import Any

BENCHMARKS = ("ingest_speed", "build_speed", "following", "batching", "testing_speed")
SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
_ON_SHARED_DATA = {"batching", "testing_speed"}
_STANDARD = {"work", "beside", "measured", "target", "at_most"}


def _is_reached(row: dict[str, Any]) -> bool:
    return bool(row["measured"] <= row["target"] if row.get("at_most") else row["measured"] >= row["target"])


def _line(row: dict[str, Any]) -> str:
    target = f"at {'most' if row.get('at_most') else 'least'} {row['target']}"
    details = ", ".join(f"{key} {value}" for key, value in row.items() if key not in _STANDARD)
    cells = (row["work"], row["beside"], f"{row['measured']:.3g}", target, details)
    return f"| {' | '.join(cells)} | {'' if _is_reached(row) else 'MISSED'} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; all by default")
    names = parser.parse_args().names or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark named {', '.join(sorted(unknown))}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Work | Beside | Ratio | Target | Measured | |\n|---|---|---|---|---|---|", flush=True)
    missed = 0
    for name in names:
        if name in _ON_SHARED_DATA and not SHARED_DATA.is_dir():
            print(f"{name} is not run: {SHARED_DATA} is absent.", file=sys.stderr)
            continue
        for row in importlib.import_module(name).measure():
            print(_line(row), flush=True)
            missed += not _is_reached(row)
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
