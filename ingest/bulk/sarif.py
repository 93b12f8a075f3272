"""SARIF with one run, a result at a time, so that the whole of it is never in memory."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from pydantic_core import from_json

from lintlake.ingest.bulk.reading import MARK, FindingSink, NotExactError, Reading, read_skeleton
from lintlake.ingest.frames import as_frame, pl
from lintlake.ingest.reports.fields import LARGEST, DamageError, Fields
from lintlake.ingest.reports.records import Finding, Report
from lintlake.ingest.reports.sarif import Run
from lintlake.ingest.reports.sarif_security import OWN_PROPERTIES
from lintlake.study.analysers.descriptor import UNNAMED_RULE
from lintlake.study.analysers.failure_words import message_means_failure
from lintlake.study.errors import InputError

_BATCH_ROWS = 50_000
_LONGEST_RESULT = 2**24  # past this, a result that does not parse is taken for damaged rather than cut
_RESULTS = re.compile(r'"results"\s*:\s*\[')
_BETWEEN = re.compile(r"[ \t\r\n]*([,\]]?)[ \t\r\n]*")
_SEAM = re.compile(r'[ \t\r\n]*,[ \t\r\n]*(\{)[ \t\r\n]*"\w+"')  # up to the next result's first key
_CHARACTERS_AT_ONCE = 2**16
_CONTEXT = ("tool", "originalUriBaseIds", "artifacts", "taxonomies")  # all that a result's meaning depends on
_UNUSUAL = frozenset(("rule", "kind", "baselineState", "suppressions", "taxa"))
_COLUMNS = {
    "location_id": "INTEGER",
    **dict.fromkeys(("start_line", "start_column", "end_line", "end_column"), "BIGINT"),
    **dict.fromkeys(("message", "rule", "severity", "state", "module_id", "cwes"), "VARCHAR"),
    "is_security": "BOOLEAN",
}


def read_sarif(reading: Reading, sink: FindingSink, workers: Executor) -> None:
    """A worker gives each batch to the sink while the next is read."""
    sending: list[Future[None]] = []

    def send(findings: pl.DataFrame) -> None:
        for last in sending:
            last.result()
        sending[:] = [workers.submit(sink, findings)]

    try:
        with suppress(NotExactError, InputError, DamageError, ValueError, RecursionError):
            reading.report = _read(reading, send)
    finally:
        for last in sending:
            last.result()


def _read(reading: Reading, sink: FindingSink) -> Report:
    stream = _Stream(reading.source.chunks())
    try:
        context = stream.run(tail="}]}")
    except NotExactError:
        context = {}
    if "tool" not in context:  # it comes after the results
        for _ in stream.results():
            pass
        context, stream = stream.run(), _Stream(reading.source.chunks())
    converter = _Converter(Run(context), reading.paths)
    rows, records = converter.rows(stream.results()), 0
    while batch := list(islice(rows, _BATCH_ROWS)):
        findings = as_frame(batch, _COLUMNS)
        records += (
            findings["state"].eq("open").arg_true().len() if converter.run.tool == "pmd" else len(batch)
        )
        findings = findings.with_row_index("position", reading.n_findings)
        reading.n_findings += len(batch)
        sink(findings.with_columns(report_id=reading.report_id))
    run = stream.run()
    if any(json.dumps(run.get(name)) != json.dumps(context.get(name)) for name in _CONTEXT):
        raise NotExactError
    skeleton = stream.head + json.dumps(converter.failed)[1:] + stream.tail
    return replace(read_skeleton(skeleton.encode(), "sarif"), records=records)


class _Stream:
    """A log as the text up to its first list of results, the results, and the text after them."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._texts = codecs.iterdecode(chunks, "utf-8-sig")
        self._text = self.tail = ""
        self._has_seams = True
        while not (found := _RESULTS.search(self._text)):
            self._text += self._more()
        self.head, self._text = self._text[: found.end()], self._text[found.end() :]

    def results(self) -> Iterator[Fields]:
        text, at, decode, expected = self._text, 0, json.JSONDecoder().raw_decode, ""
        while True:
            between = _BETWEEN.match(text, at)
            assert between is not None
            if between[1] == "]":
                self.tail = "".join([text[between.end() :], *self._texts])
                return
            if between[1] == expected == "," and (several := self._several(text, at)):
                results, at = several
                yield from results
                continue
            try:
                result, end = decode(text, between.end())
            except json.JSONDecodeError:
                if len(text) - at > _LONGEST_RESULT:
                    raise
                text, at = text[at:] + self._more(), 0
                continue
            if between[1] != expected or type(result) is not dict:
                raise NotExactError
            at, expected = end, ","
            yield result

    def _several(self, text: str, comma: int) -> tuple[list[Fields], int] | None:
        """The next results in one call, and their end. The end is a guess, which their parsing proves."""
        seam = self._has_seams and _SEAM.match(text, comma)
        if not seam or (end := text.rfind(seam[0], seam.end(), comma + _CHARACTERS_AT_ONCE)) < 0:
            return None
        with suppress(ValueError):
            results = from_json(f"[{text[seam.start(1) : end]}]", allow_inf_nan=False)
            if all(type(result) is dict for result in results):
                return results, end
        self._has_seams = False
        return None

    def run(self, tail: str | None = None) -> Fields:
        """The run without its results, if the log has one run and these were its results."""
        with suppress(ValueError, TypeError, KeyError):
            [run] = json.loads(f'{self.head}"{MARK}"]{tail or self.tail}')["runs"]
            if run["results"] == [MARK]:
                return dict(run)
        raise NotExactError

    def _more(self) -> str:
        if (text := next(self._texts, None)) is None:
            raise NotExactError
        return text


class _Converter:
    """Asks the general reader about each new rule and file, and about any result that is not plain."""

    def __init__(self, run: Run, paths: dict[str | None, int]) -> None:
        self.run, self._paths = run, paths
        self.failed: list[Fields] = []

    def rows(self, results: Iterable[Fields]) -> Iterator[tuple[Any, ...]]:
        rules: dict[object, tuple[Any, ...]] = {}
        files: dict[object, int] = {}
        judges_messages = self.run.judges_messages
        for result in results:
            if (plain := _plain(result)) is None:
                yield from map(self._row, self._findings(result))
                continue
            rule, file, own = plain
            if rule in rules and file in files and not (judges_messages and message_means_failure(own[-1])):
                yield (files[file], *own, *rules[rule])
                continue
            for row in map(self._row, self._findings(result)):
                files[file], rules[rule] = row[0], row[6:]
                yield row

    def _findings(self, result: Fields) -> list[Finding]:
        findings = self.run.findings(result)
        if self.run.is_failure(findings[0]):
            self.failed.append(result)
            return []
        if findings[0].rule == UNNAMED_RULE:
            raise NotExactError
        return findings

    def _row(self, f: Finding) -> tuple[Any, ...]:
        location_id = self._paths.setdefault(f.path, len(self._paths))
        span = (f.start_line, f.start_column, f.end_line, f.end_column)
        return (
            location_id,
            *span,
            f.message,
            f.rule,
            f.severity,
            f.state,
            f.module_id,
            f.cwes,
            f.is_security,
        )


def _plain(result: Fields) -> tuple[object, object, tuple[Any, ...]] | None:
    """What decides a plain result's rule, what decides its file, and its own span and message."""
    try:
        [location], message = result["locations"], result["message"]
        place = location["physicalLocation"]
        artifact, at, text = place["artifactLocation"], place["region"].get, message["text"].strip()
        rule_id, rule_index, level = result["ruleId"], result.get("ruleIndex", -1), result.get("level", "")
        uri, base, file_index = artifact["uri"], artifact.get("uriBaseId", ""), artifact.get("index", -1)
        span = (at("startLine"), at("startColumn"), at("endLine"), at("endColumn"))
        text.encode()  # raises for half a surrogate pair, which the general reader replaces
    except (AttributeError, KeyError, TypeError, ValueError):
        return None
    for number in span:
        if number is not None and (type(number) is not int or not 0 < number <= LARGEST):
            return None
    properties = result.get("properties", {})
    # Types are checked because 1, 1.0 and true are one key of a dict.
    is_plain = (
        text
        and type(rule_id) is type(level) is type(uri) is type(base) is type(message.get("id", "")) is str
        and type(rule_index) is type(file_index) is int
        and "arguments" not in message
        and _UNUSUAL.isdisjoint(result)
        and type(properties) is dict
        and OWN_PROPERTIES.isdisjoint(properties)
    )
    return ((rule_id, rule_index, level), (uri, base, file_index), (*span, text)) if is_plain else None
