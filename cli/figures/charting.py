"""What every catalogue of figures needs: a query as a chart, file names, and groups that fit a page."""

import math
from collections.abc import Callable, Iterator
from textwrap import dedent

from duckdb import DuckDBPyConnection
from matplotlib.figure import Figure

from lintlake.cli.figures.canvas import Chart
from lintlake.cli.outline import Outline, literals
from lintlake.cli.records import Record, records

SUBJECTS_ACROSS = 5
SUBJECTS_DOWN = 30
MOST_SCENARIOS = 40


def groups(subjects: list[str], most: int) -> Iterator[tuple[str, str]]:
    """Subjects in even groups that one figure can hold: its name's ending, and SQL's list of them."""
    parts = math.ceil(len(subjects) / most)
    for n in range(parts):
        group = subjects[n * len(subjects) // parts : (n + 1) * len(subjects) // parts]
        yield f"--{n + 1}" if parts > 1 else "", literals(group)


class Charting:
    def __init__(self, connection: DuckDBPyConnection, outline: Outline) -> None:
        self._connection, self._outline = connection, outline

    def _count(self, sql: str) -> int:
        return len(self._connection.sql(sql))

    def _chart(
        self, name: str, caption: str, sql: str, draw: Callable[[list[Record]], Figure], *, needs: str
    ) -> Iterator[Chart]:
        """Nothing, if the column `needs` is unknown throughout."""
        rows = records(self._connection, sql := dedent(sql).strip())
        if any(row[needs] is not None for row in rows):
            yield Chart(name.partition("-")[0], name, caption, sql, rows, draw)
