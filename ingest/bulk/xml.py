"""Checkstyle's and PMD's XML, a few megabytes at a time, whether from one file or from a thousand."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import dataclass, field, replace

from lintlake.ingest.bulk.reading import MARK, FindingSink, NotExactError, Reading, read_skeleton
from lintlake.ingest.bulk.xml_batch import OPEN, Batch, cut
from lintlake.ingest.bulk.xml_layouts import CHECKSTYLE, Layout
from lintlake.ingest.frames import pl
from lintlake.ingest.reports import checkstyle
from lintlake.ingest.reports.records import Failure, Report
from lintlake.study.analysers.checkstyle import FAILURE_SOURCES
from lintlake.study.analysers.descriptor import UNNAMED_RULE
from lintlake.study.analysers.registry import DESCRIPTORS
from lintlake.study.errors import InputError

BATCH_BYTES = 2**23
WORKERS = 2  # polars works outside the interpreter's lock


@dataclass(slots=True, eq=False)
class _Document:
    reading: Reading
    skeleton: list[str] = field(default_factory=list)
    n_marks: int = 0
    listed: list[str] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    is_exact: bool = True


class XmlReader:
    """`add` and `finish` yield the readings that are done, which may be of files added earlier."""

    def __init__(self, layout: Layout, sink: FindingSink, workers: Executor) -> None:
        self._layout, self._sink, self._workers = layout, sink, workers
        self._parts: list[tuple[_Document, bytes]] = []
        self._ended: list[_Document] = []
        self._size = 0
        self._cutting: deque[tuple[Future[Batch], list[_Document], list[_Document]]] = deque()

    def add(self, reading: Reading, chunks: Iterable[bytes]) -> Iterator[Reading]:
        document = _Document(reading)
        try:
            for part in _whole_elements(chunks):
                if self._size > BATCH_BYTES:
                    yield from self._hand_over(left_waiting=WORKERS)
                if not part.isascii():
                    part.decode()  # here, since polars would refuse the whole batch
                self._parts.append((document, part))
                self._size += len(part)
        except (InputError, UnicodeDecodeError):
            document.is_exact = False
        self._ended.append(document)

    def finish(self) -> Iterator[Reading]:
        return self._hand_over(left_waiting=0)

    def _hand_over(self, left_waiting: int) -> Iterator[Reading]:
        if self._parts or self._ended:
            batch = self._workers.submit(cut, self._layout, [text for _, text in self._parts] or [b""])
            self._cutting.append((batch, [document for document, _ in self._parts], self._ended))
            self._parts, self._ended, self._size = [], [], 0
        while len(self._cutting) > left_waiting:
            batch, documents, ended = self._cutting.popleft()
            if documents:
                self._take(batch.result(), documents)
            for document in ended:
                with suppress(NotExactError):
                    document.reading.report = self._report(document)
                yield document.reading

    def _take(self, batch: Batch, documents: list[_Document]) -> None:
        for at, is_marked, text in batch.rest:
            if is_marked:
                documents[at].skeleton.append(self._layout.marked_file)
                documents[at].n_marks += 1
            documents[at].skeleton.append(text)
        files = {file: (documents[at], path) for file, at, path in batch.files}
        for document, path in files.values():
            document.listed.append(path)
        if (findings := batch.findings) is None:
            return
        failing = list(FAILURE_SOURCES) if self._layout is CHECKSTYLE else []
        is_other = findings["rule"].is_in([UNNAMED_RULE, *failing])
        if is_other.any():
            for file, rule, trace in findings.filter(is_other).select("file", "rule", "message").rows():
                document, path = files[file]
                document.is_exact &= rule != UNNAMED_RULE
                document.failures.append(checkstyle.failure(path, trace))
            findings = findings.filter(~is_other)
        self._sink(_numbered(findings, files))

    def _report(self, document: _Document) -> Report:
        skeleton = "".join(document.skeleton)
        # A DTD can give attributes defaults.
        if not document.is_exact or "<!DOCTYPE" in skeleton:
            raise NotExactError
        report = read_skeleton(skeleton.encode(), "xml")
        if (
            report.tool != self._layout.tool
            or [finding.path for finding in report.findings] != [MARK] * document.n_marks
            or (report.failures and document.failures)  # their order is lost
        ):
            raise NotExactError
        if any(tool.checkstyle_version == report.version for tool in DESCRIPTORS if report.version):
            raise NotExactError  # another linter states this version
        listed = report.listed_paths and [*document.listed, *(p for p in report.listed_paths if p != MARK)]
        return replace(
            report,
            records=document.reading.n_findings,
            findings=(),
            failures=report.failures or document.failures,
            listed_paths=listed,
        )


def _whole_elements(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, cut only before a `<file `."""
    opening = OPEN.encode()
    held: list[bytes] = []
    for chunk in chunks:
        if held and (at := chunk.rfind(opening)) >= 0:
            yield b"".join([*held, memoryview(chunk)[:at]])
            held, chunk = [], chunk[at:]
        held.append(chunk)
    yield b"".join(held)


def _numbered(findings: pl.DataFrame, files: dict[int, tuple[_Document, str]]) -> pl.DataFrame:
    """Gives each finding its report, its position there and its location."""
    runs, rows, row = findings["file"].rle().struct.unnest(), [], 0
    for count, file in runs.iter_rows():
        reading, path = files[file][0].reading, files[file][1]
        location_id = reading.paths.setdefault(path, len(reading.paths))
        rows.append((reading.report_id, reading.n_findings - row, location_id))
        reading.n_findings += count
        row += count
    schema = dict.fromkeys(("report_id", "position", "location_id"), pl.Int64)
    places = pl.DataFrame(rows, schema, orient="row")[findings["file"].rle_id()]
    places = places.with_columns(pl.col("position") + pl.int_range(pl.len()), state=pl.lit("open"))
    return findings.drop("file").hstack(places)
