"""Works out whose an empty or damaged report is, since its content does not say."""

import re
from collections import defaultdict
from contextlib import suppress

from lintlake.ingest.linking.stored import StoredReport
from lintlake.study.analysers.registry import DESCRIPTORS, describe
from lintlake.study.layout import Study
from lintlake.study.patterns import Pattern


def identify(study: Study, reports: list[StoredReport]) -> None:
    declared = [(Pattern(text), tool) for text, tool in study.settings.report_tools.items()]
    siblings: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for shape, tool, kind in {(report.shape, report.tool, report.kind) for report in reports if report.tool}:
        for key in _sibling_keys(shape):
            siblings[key].add((tool, kind))
    tools = {report.tool for report in reports}
    for report in reports:
        file = report.file
        told = [
            tool
            for pattern, tool in declared
            if any(
                pattern.match(name) is not None for name in (file.path, file.name, file.name.split("/")[-1])
            )
        ]
        if report.record and report.record.tool:
            told = [report.record.tool]
        if told and report.tool in ("", "flake8"):  # Ruff's plain text cannot be told from Flake8's
            report.tool, report.kind = told[0], describe(told[0]).kind
        elif not report.tool:
            alike = next((siblings[key] for key in _sibling_keys(report.shape) if siblings[key]), set())
            if len(alike) == 1:
                report.tool, report.kind = next(iter(alike))
        if report.format == "empty":
            _judge_empty(report)
        elif not report.tool:
            report.tool = _guess(study, report, tools | {tool for _, tool in declared})


def _sibling_keys(shape: str) -> list[str]:
    """Nearest first: the same place in any subject or task, the same name anywhere, another shard."""
    name = shape.casefold().removesuffix(".gz")
    return [f"shape:{name}", f"name:{name.rpartition('/')[2]}", f"shard:{re.sub('[0-9]+', '#', name)}"]


def _judge_empty(report: StoredReport) -> None:
    is_structured = re.search(r"\.(xml|json|sarif|csv)(\.gz)?$", report.file.name, re.IGNORECASE)
    means_clean = describe(report.tool).empty_means_clean
    is_csv = re.search(r"\.csv(\.gz)?$", report.file.name, re.IGNORECASE)
    is_clean = {"always": True, "as text": not is_structured, "as CSV": bool(is_csv)}.get(means_clean)
    if not report.tool:
        report.problem = "it is empty and nothing says which tool wrote it; name it under [report_tools]"
    elif not is_clean:
        report.problem, report.has_crashed = f"it is empty, which a finished {report.tool} run is not", True


def _guess(study: Study, report: StoredReport, tools: set[str]) -> str:
    """A damaged file's tool. A wrong guess can only make more solutions unknown."""
    with suppress(OSError), (study.root / report.file.path).open("rb") as stream:
        head = stream.read(4096).replace(b"\0", b"")
        positions = {
            tool.name: found.start()
            for tool in DESCRIPTORS
            if tool.signature and (found := re.search(tool.signature, head))
        }
        if positions:
            return min(positions, key=lambda name: positions[name])
    return next((tool for tool in sorted(tools) if tool and tool in report.file.name.casefold()), "")
