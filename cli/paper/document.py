"""Puts the paper's files together."""

import re
from collections.abc import Iterable
from pathlib import Path

from duckdb import DuckDBPyConnection

from lintlake.cli.exporting.finished_files import entry_of
from lintlake.cli.exporting.folder import Delivery, Entry
from lintlake.cli.exporting.latex_file import with_definitions
from lintlake.cli.exporting.provenance import settings_of
from lintlake.cli.exporting.tables import marts_read
from lintlake.cli.figures.canvas import COLUMN, Chart
from lintlake.cli.figures.catalogue import Catalogue
from lintlake.cli.findings.writers import Findings
from lintlake.cli.finished.answers import Answers
from lintlake.cli.finished.definitions import Question
from lintlake.cli.finished.table import FinishedTable
from lintlake.cli.outline import outline_of
from lintlake.cli.paper.methods import Methods
from lintlake.cli.paper.numbers import Numbers
from lintlake.cli.paper.threats import threats
from lintlake.cli.typesetting.tables import label_of, latex_table
from lintlake.cli.typesetting.text import prose
from lintlake.cli.wording import clipped, listed
from lintlake.study.progress import tracked

_MOST_ROWS = 250


def write_paper(connection: DuckDBPyConnection, delivery: Delivery) -> tuple[int, int]:
    """Returns how many tables and figures it has."""
    connection.execute("set threads = 1")  # sums and ties then come out the same each time
    return _Paper(connection, delivery).write()


def _template(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _paragraphs(paragraphs: Iterable[tuple[str, str]]) -> str:
    return "\n".join(
        f"\\par\\smallskip\\noindent\\textbf{{{prose(heading)}.}}\n{prose(text)}\n"
        for heading, text in paragraphs
    )


def _references(kind: str, labels: list[str]) -> list[str]:
    numbers = [f"\\ref{{{label}}}" for label in labels]
    if len(numbers) > 2:
        return [f"{kind}s~{numbers[0]} to~{numbers[-1]}"]
    return [f"{kind}{'s' if len(numbers) > 1 else ''}~{listed(numbers)}"] if numbers else []


class _Paper:
    def __init__(self, connection: DuckDBPyConnection, delivery: Delivery) -> None:
        self._connection, self._delivery, self._outline = connection, delivery, outline_of(connection)
        self._answers = Answers(connection, self._outline, _MOST_ROWS)
        self._n_floats = 0

    def write(self) -> tuple[int, int]:
        connection, outline = self._connection, self._outline
        catalogue, findings = Catalogue(connection, outline), Findings(connection, outline)
        sections, methods, all_tables, n_figures = [], [], [], 0
        for question in tracked(self._answers.questions(), "Writing"):
            tables = self._answers.tables(question, [table for table in question.tables if table.in_paper])
            if not tables:
                continue
            charts = [chart for family in question.figures for chart in catalogue.family(family)]
            sections.append(self._section(question, findings.on(question.name), tables, charts))
            if question.method:
                methods.append(question.method)
            if question.intervals and any("ci_low" in h.column for table in tables for h in table.headings):
                methods.append(question.intervals)
            all_tables += tables
            n_figures += len(charts)
        columns = {heading.column for table in all_tables for heading in table.headings}
        numbers = Numbers(self._answers)
        title = prose(clipped(settings_of(connection).get("title") or "Results of the study"))
        self._add("main.tex", _template("main.tex").replace("<title>", title))
        self._add("layout.tex", _template("layout.tex").replace("<floats>", str(self._n_floats)))
        self._add("numbers.tex", numbers.macros())
        self._add("summary.tex", numbers.summary())
        self._add(
            "methods.tex", _paragraphs(Methods(connection, outline).paragraphs(methods, columns).items())
        )
        self._add("results.tex", "\n".join(sections))
        self._add("threats.tex", _paragraphs(threats(connection, outline)))
        return len(all_tables), n_figures

    def _add(self, name: str, source: str, entry: Entry | None = None) -> None:
        path = self._delivery.add(name, (entry or {}) | {"kind": "paper"})
        path.write_bytes(with_definitions(source).encode())

    def _section(
        self, question: Question, findings: list[str], tables: list[FinishedTable], charts: list[Chart]
    ) -> str:
        table_labels = [label for table in tables for label in self._table(table)]
        printed = [chart for chart in charts if chart.family not in question.spare_figures]
        figure_labels = [f"fig:{chart.name}" for chart in printed]
        for chart in charts:
            self._figure(chart)
        self._n_floats += len(table_labels) + len(figure_labels)
        references = _references("Table", table_labels) + _references("Figure", figure_labels)
        lines = [
            f"\\subsection{{{prose(question.question)}}}",
            *(f"\\noindent {prose(finding)}\\par\\smallskip" for finding in findings),
            f"\\noindent See {', and '.join(references)}.\\par\\medskip",
            *(f"\\input{{tables/{table.name}}}%" for table in tables),
            *(f"\\input{{figures/{chart.name}.tex}}%" for chart in printed),
            *(f"% \\input{{figures/{chart.name}.tex}}" for chart in charts if chart not in printed),
        ]
        return "\n".join(lines) + "\n"

    def _table(self, table: FinishedTable) -> list[str]:
        """Returns the labels of its parts."""
        source = latex_table(table)
        self._add(f"tables/{table.name}.tex", source, entry_of(table, "latex"))
        return [label_of(table, part) for part in range(1, source.count("\\label{") + 1)]

    def _figure(self, chart: Chart) -> None:
        caption = clipped(chart.caption)
        if part := re.search(r"--(\d+)$", chart.name):
            caption += f" Part {part[1]}."
        entry = {"kind": "paper", "caption": chart.caption, "sql": chart.sql, "reads": marts_read(chart.sql)}
        self._delivery.add(f"figures/{chart.name}.pdf", entry).write_bytes(chart.rendered(["pdf"])["pdf"])
        label, size = f"fig:{chart.name}", f"width={COLUMN}in,height=.85\\textheight,keepaspectratio"
        self._add(
            f"figures/{chart.name}.tex",
            "% Needs \\usepackage{graphicx}.\n\\begin{figure}[tp]\n\\centering\n"
            f"\\includegraphics[{size}]{{figures/{chart.name}.pdf}}\n"
            f"\\caption{{{prose(caption)}}}\\label{{{label}}}\n\\end{{figure}}\n",
        )
