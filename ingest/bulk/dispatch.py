"""Offers each report to the bulk reader that its first bytes suggest."""

import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

from lintlake.ingest.bulk.reading import FindingSink, Reading
from lintlake.ingest.bulk.sarif import read_sarif
from lintlake.ingest.bulk.xml import WORKERS, XmlReader
from lintlake.ingest.bulk.xml_layouts import CHECKSTYLE, PMD
from lintlake.study.errors import InputError

_XML_ROOT = re.compile(rb"<(checkstyle|pmd)[ >]")
_SARIF = re.compile(rb'"runs"\s*:\s*\[')
SMALLEST_SARIF = 2**18  # below this, the general reader is as quick


def read_in_bulk(readings: Iterable[Reading], sink: FindingSink) -> Iterator[Reading]:
    """Yields every reading, in any order. One without a `report` is for the general reader."""
    with ThreadPoolExecutor(WORKERS) as workers:
        xml = {layout.tool.encode(): XmlReader(layout, sink, workers) for layout in (CHECKSTYLE, PMD)}
        for reading in readings:
            chunks = reading.source.chunks()
            try:
                first = next(chunks, b"")
            except InputError:
                first = b""
            if len(first) >= SMALLEST_SARIF and _SARIF.search(first, 0, 4096):
                read_sarif(reading, sink, workers)
                yield reading
            elif root := _XML_ROOT.search(first, 0, 4096):
                yield from xml[root[1]].add(reading, chain([first], chunks))
            else:
                yield reading
        for reader in xml.values():
            yield from reader.finish()
