"""The answer to each question in plain words, for the report and the paper."""

from duckdb import DuckDBPyConnection

from lintlake.cli.findings.experiments import ExperimentFindings
from lintlake.cli.findings.patches import PatchFindings
from lintlake.cli.findings.repairs import RepairFindings
from lintlake.cli.findings.security import SecurityFindings
from lintlake.cli.findings.smells import SmellFindings
from lintlake.cli.outline import Outline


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
