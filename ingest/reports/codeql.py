"""CodeQL's CSV. It has no header, names a query by its title, and is empty where nothing was found."""

import csv
import io
import re

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.records import Finding, Report, findings_and_failures
from lintlake.study.analysers.codeql_queries import query_id
from lintlake.study.analysers.security import CODEQL
from lintlake.study.source import Source

_COLUMNS = ("name", "description", "severity", "message", "path", "line", "column", "end line", "end column")
_LEVELS = {"error": "error", "warning": "warning", "recommendation": "note"}  # as its SARIF has them
_CELL = r'(?:"(?:[^"]|"")*+"|[^",\r\n]*+)'
_FIRST_ROW = re.compile(rf'\s*{_CELL},{_CELL},"?(?:{"|".join(_LEVELS)})"?,{_CELL},{_CELL}(?:,"?\d+"?){{4}}')
_LINK = re.compile(r'\[\["(.*?)"\|"[^"]*"\]\]')  # to another place in the code
_ID = re.compile(r"[a-z]+/\S+")
_MEND = "Run CodeQL again, best with `--format=sarif-latest`."


def read_csv(source: Source) -> list[Report]:
    if source.is_zip or not _FIRST_ROW.match(source.text):
        return []
    # Files joined with `cat` keep their BOMs.
    rows = csv.reader(io.StringIO(source.text.replace("\ufeff", ""), newline=""), strict=True)
    try:
        entries = [_entry(cells, rows.line_num) for cells in rows if "".join(cells).strip()]
    except csv.Error as cause:
        raise DamageError(f"line {rows.line_num} is cut off or not CSV ({cause})", _MEND) from cause
    findings, failures = findings_and_failures(entries, CODEQL.is_failure)
    unknown = sorted({finding.rule for finding in findings if not _ID.fullmatch(finding.rule)})
    warnings = []
    if unknown:
        warnings.append(
            f"lintlake knows no id or CWE of {len(unknown)} of its queries, such as '{unknown[0]}', so they "
            "keep their titles, and their errors and warnings count as security findings; use CodeQL's SARIF"
        )
    return [
        Report(
            tool=CODEQL.name,
            format="csv",
            records=len(findings),
            findings=findings,
            failures=failures,
            column_unit="utf16",
            warnings=warnings,
        )
    ]


def _entry(cells: list[str], line: int) -> Finding:
    if len(cells) != len(_COLUMNS) or cells[2] not in _LEVELS:
        raise DamageError(f"line {line} is not one of CodeQL's rows: {','.join(cells)[:80]!r}", _MEND)
    row = dict(zip(_COLUMNS, cells, strict=True))
    path, name = fields.required(row, "path").removeprefix("/"), fields.required(row, "name")
    rule = query_id(name, language_of(path))
    return Finding(
        path,  # from the source root, in spite of its slash
        rule or name,
        fields.position(row, "line"),
        fields.position(row, "column"),
        fields.position(row, "end line"),
        fields.position(row, "end column"),
        message=_LINK.sub(r"\1", row["message"]).strip() or None,
        severity=_LEVELS[row["severity"]],
        is_security=False if rule is None and row["severity"] == "recommendation" else None,
    )
