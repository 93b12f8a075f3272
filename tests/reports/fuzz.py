"""Feed damaged reports to the general and the bulk readers.

cd tests && python -m reports.fuzz [--seconds N] [--seed N] [FOLDER]...
"""

import argparse
import json
import random
import re
import tempfile
import time
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path

from reports.bulk_comparison import taken_in_bulk

from lintlake.ingest.reports.registry import read_source
from lintlake.study.errors import InputError
from lintlake.study.source import Source

RUNS = Path(__file__).parent / "runs"
PIECES = [
    *(bytes([byte]) for byte in b"\"',;:\t\r\n\0<>&[]{}-\\ \xff"),
    b"",
    b"-1",
    b"1e999",
    b"9" * 30,
    "²٣".encode(),
]
VALUES = [None, True, -1, 1.5, 10**20, float("nan"), "", "x", "\ud800", [], [1], [{}], {}, {"a": []}]


def seeds(*folders: Path) -> list[bytes]:
    paths = sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [path.read_bytes() for path in paths if 0 < path.stat().st_size < 60_000]


def mutated(data: bytes, chance: random.Random) -> bytes:
    if chance.random() < 0.5:
        with suppress(ValueError):
            return json.dumps(_retyped(json.loads(data), chance)).encode()
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        word = re.compile(rb"\w+|$").search(data, at)
        lines = data.splitlines(keepends=True) or [b""]
        line = chance.randrange(len(lines))
        data = chance.choice(
            [
                data[:at],
                data[at:],
                data[:at] + chance.choice(PIECES) * chance.choice([1, 1, 1, 5000]) + data[at:],
                data[:at] + data[at + chance.randint(1, 40) :],
                data[: word.start()] + chance.choice(PIECES) + data[word.end() :],
                b"".join([*lines[:line], *lines[line + 1 :]]),
                b"".join([*lines[:line], chance.choice(lines), *lines[line:]]),
            ]
        )
    return data


def outcome(path: Path, data: bytes) -> str:
    """`read` or `refused`. Raises where a reader trips, or yields what a database could not store."""
    path.write_bytes(data)
    try:
        reports = read_source(Source(path))
    except InputError:
        return "refused"
    for report in reports:
        assert all(isinstance(finding.rule, str) and finding.rule for finding in report.findings)
        for record in (*report.findings, *report.failures, *report.tests, *report.repairs):
            for name, value in record._asdict().items():
                if name == "is_security":
                    assert value is None or isinstance(value, bool)
                    continue
                assert not isinstance(value, list | dict | bool)
                assert not isinstance(value, int) or 0 < value < 2**31
                str(value).encode()
    return "read"


def _retyped(value: object, chance: random.Random) -> object:
    if not value or not isinstance(value, dict | list) or chance.random() < 0.1:
        return chance.choice(VALUES)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.1:
        del value[key]
    else:
        value[key] = _retyped(value[key], chance)
    return value


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance, reports = random.Random(options.seed), seeds(RUNS, *options.folders)
    folder, counts, slowest = Path(tempfile.mkdtemp(prefix="lintlake-fuzz-")), Counter(), 0.0
    deadline = time.monotonic() + options.seconds
    while (start := time.monotonic()) < deadline:
        try:
            counts[outcome(folder / "input", mutated(chance.choice(reports), chance))] += 1
            counts["bulk"] += len(taken_in_bulk([folder / "input"]))
        except Exception:
            counts["faults"] += 1
            print((folder / "input").rename(folder / f"fault-{counts['faults']}"), traceback.format_exc(-2))
        slowest = max(slowest, time.monotonic() - start)
    print(f"{counts['read']} read, {counts['refused']} refused, {counts['faults']} faults")
    print(f"A bulk reader took {counts['bulk']}, and agreed with the general reader.")
    print(f"The slowest took {slowest:.2f} s.")
    return 1 if counts["faults"] else 0


if __name__ == "__main__":
    raise SystemExit(main())
