"""Following violations in one 20,000-line file, beside a 2,000-line file.

Only the following is timed, in CPU seconds: a whole build would hide it behind dbt's start-up.
The repair reformats the file, renames variables, deletes and inserts statements, and moves methods.
"""

import random
import re
import time
from collections.abc import Iterator

from ratios import Ratio

from lintlake.analysis.alignment.following import follow
from lintlake.analysis.alignment.records import Finding, Version

SMALL, LARGE, TARGET = 2_000, 20_000, 15
# Lines in a method. One method as long as the file gets no help from pairing declarations.
SHAPES = {"many methods": 20, "one method": LARGE}
_STATEMENTS = (
    "total += values[{n}] * {m};",
    "if (total > {n}) total -= limit;",
    "limit = Math.max(limit, total - {n});",
    "count++;",
    'log("step", total, {m});',
)
_FINDING = re.compile(r"\b(?:(?P<MagicNumber>\d+)|(?P<NeedBraces>if)|(?P<FinalParameters>int))\b")


def versions(n_lines: int, method_lines: int) -> tuple[Version, Version]:
    chance, size = random.Random(n_lines), min(n_lines, method_lines)

    def statement() -> str:
        return chance.choice(_STATEMENTS).format(n=chance.randrange(3, 5000), m=chance.randrange(3, 20))

    olds, news = [], []
    for number in range(n_lines // size):
        header = f"void step{number}(int[] values, int total, int limit)"
        body = [statement() for _ in range(size - 2)]
        kept = [line for line in body if chance.random() > 0.03]
        edited = []
        for line in kept:
            added = statement()
            edited += [line, added] if chance.random() < 0.03 else [line]
        olds.append(f"    {header} {{\n" + "".join(f"        {line}\n" for line in body) + "    }\n")
        text = f"\t{header}\n\t{{\n" + "".join(f"\t\t{line}\n" for line in edited) + "\t}\n"
        text = text.replace("total", "sum") if number % 3 == 0 else text
        news.append(text.replace("void step", "void stage") if number % 10 == 5 else text)
    for _ in range(len(news) // 20):
        news.insert(chance.randrange(len(news)), news.pop(chance.randrange(len(news))))
    return _version(olds), _version(news)


def _version(methods: list[str]) -> Version:
    code = "class Big {\n" + "".join(methods) + "}\n"
    findings = [
        Finding(
            "Big.java", "checkstyle", str(found.lastgroup), number, found.start() + 1, message=f"'{found[0]}'"
        )
        for number, line in enumerate(code.split("\n"), 1)
        for found in _FINDING.finditer(line)
    ]
    return Version({"Big.java": code}, findings)


def _seconds(n_lines: int, method_lines: int) -> float:
    before, after = versions(n_lines, method_lines)
    times = []
    for _ in range(3):
        start = time.process_time()
        follow(before, after)
        times.append(time.process_time() - start)
    return min(times)


def measure() -> Iterator[Ratio]:
    for shape, method_lines in SHAPES.items():
        small, large = _seconds(SMALL, method_lines), _seconds(LARGE, method_lines)
        work = f"Following a {LARGE:,}-line file of {shape}"
        yield Ratio(work, large, f"{SMALL:,} lines", small, TARGET, unit="CPU s")
