"""The answer to each question in plain words, for the report and the paper."""

from duckdb import DuckDBPyConnection

from lintlake.cli.outline import Outline
from lintlake.cli.report.experiment_findings import ExperimentFindings
from lintlake.cli.report.patch_findings import PatchFindings
from lintlake.cli.report.repair_findings import RepairFindings
from lintlake.cli.report.security_findings import SecurityFindings
from lintlake.cli.report.smell_findings import SmellFindings


class Findings:
    def __init__(self, connection: DuckDBPyConnection, outline: Outline) -> None:
        self._writers = (
            SmellFindings(connection, outline),
            RepairFindings(connection, outline),
            PatchFindings(connection, outline),
            SecurityFindings(connection),
            ExperimentFindings(connection, outline),
        )

    def on(self, question: str) -> list[str]:
        """A writer answers a question with the method of that name."""
        writers = [writer for writer in self._writers if hasattr(writer, question)]
        return [text for writer in writers for text in getattr(writer, question)()]
