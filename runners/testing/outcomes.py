"""From what a harness said, and how its process ended, to one result for each test."""

import re
from collections.abc import Callable, Sequence
from xml.etree import ElementTree

from lintlake.ingest.reports.records import NOT_RUN, TestResult
from lintlake.runners.processes import KILLED
from lintlake.runners.testing.supervisor import MEMORY_LIMIT, OUTPUT_LIMIT, PROCESS_LIMIT, TIMEOUT, Execution
from lintlake.study.errors import LintlakeError

Result = TestResult
_MOST_RESTARTS = 5
_LIMITS = {
    TIMEOUT: "it ran past the time limit",
    OUTPUT_LIMIT: "it wrote more than the output limit",
    MEMORY_LIMIT: "its processes together took more than the memory limit",
    PROCESS_LIMIT: "it had more processes and threads than the limit",
}
# Words by which a runtime, or a test's own limit, shows that the machine and its load may have had a say.
_BY_CIRCUMSTANCE = re.compile(
    r"time[d ]*out|out of time|memory|bad_alloc|killed|OSError|BlockingIOError|no space|too many open"
    r"|temporarily unavailable|new thread|native thread",
    re.IGNORECASE,
)
_STATUS = re.compile(r"\bstatus (-?\d{1,9})\b")
_NOT_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def collect(launch: Callable[[list[str]], Execution]) -> list[Result]:
    """`launch` runs all tests but the finished ones. A test that ends its process fails alone."""
    results: list[Result] = []
    planned: dict[tuple[str | None, str | None], None] = {}
    for _ in range(1 + _MOST_RESTARTS):
        ended = launch([f"{result.class_name}#{result.name}" for result in results])
        if ["ready"] not in ended.events:
            raise LintlakeError(
                f"The test harness did not start ({ended.limit or f'status {ended.status}'}): "
                f"{ended.stderr}\nCheck the tool, and raise memory_mb under [test] if memory ran out."
            )
        running: tuple[str | None, str | None] = (None, None)
        for kind, *said in ended.events:
            key = (said[0] or None, said[1] or None) if len(said) > 1 else (None, None)
            if kind == "plan":
                planned[key] = None
            elif kind == "start":
                running = key
            elif kind == "end":
                result = Result(*key, said[2], said[3] or None, said[4] or None)
                results.append(not_run(said[4], *key) if result.outcome == "not run" else result)
                running = (None, None)
            elif kind == "idle":
                running = (None, None)
        if ["done"] in ended.events and running == (None, None) and not ended.limit:
            break
        results.append(_cut_short(running, ended))
        if running[1] is None or not planned.keys() - {result[:2] for result in results}:
            break
    unreached = planned.keys() - {result[:2] for result in results}
    return results + [not_run("a test was not reached", *key) for key in planned if key in unreached]


def _cut_short(test: tuple[str | None, str | None], ended: Execution) -> Result:
    if ended.limit:
        return broken_limit(*test, ended.limit)
    if ["exit"] in ended.events and ["early"] not in ended.events:
        if ended.status == 0:
            return Result(*test, "passed")
        return Result(*test, "failed", "ExitStatus", f"the test ended with status {ended.status}")
    words = f"the process ended with status {ended.status} before the test did. {ended.stderr[-500:]}"
    return Result(*test, "error", "EarlyExit", words.strip())


def broken_limit(class_name: str | None, name: str | None, limit: str) -> Result:
    return Result(class_name, name, "error", limit, _LIMITS[limit])


def not_compiled(message: str) -> Result:
    return Result(None, "compile", "error", "CompileError", message)


def not_run(reason: str, class_name: str | None = None, name: str | None = None) -> Result:
    """A test that could not be run. Unless another fails, it leaves the verdict unknown."""
    return Result(class_name, name, "skipped", NOT_RUN, reason)


def judge_output(name: str, expected: str, ended: Execution) -> Result:
    """A program's output must match, apart from space at the ends of lines and blank lines around it."""
    if ended.limit:
        return broken_limit("output", name, ended.limit)
    if ended.status:
        return Result("output", name, "error", "ExitStatus", f"status {ended.status}: {ended.stderr[:500]}")
    printed = ended.output.decode(errors="replace")
    if _lines(printed) == _lines(expected):
        return Result("output", name, "passed")
    message = f"expected {expected[:200]!r}, got {printed[:200]!r}"
    return Result("output", name, "failed", "WrongOutput", message)


def _lines(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


def verdict(results: Sequence[Result]) -> bool | None:
    outcomes = {result.outcome for result in results}
    if outcomes & {"failed", "error"}:
        return False
    return True if "passed" in outcomes and not reasons_not_run(results) else None


def is_reusable(results: Sequence[Result]) -> bool:
    """Whether they are the code's alone: no limit, kill or lack of ours had a part in them."""
    return not any(
        result.exception in (NOT_RUN, *_LIMITS) or is_by_circumstance(f"{result.exception}: {result.message}")
        for result in results
    )


def is_by_circumstance(error: str) -> bool:
    was_killed = any(int(status) in KILLED for status in _STATUS.findall(error))
    return was_killed or bool(_BY_CIRCUMSTANCE.search(error))


def reasons_not_run(results: Sequence[Result]) -> list[str | None]:
    return [result.message for result in results if result.exception == NOT_RUN]


def as_xml(name: str, results: Sequence[Result]) -> bytes:
    def attributes(**given: str | None) -> dict[str, str]:
        return {key: _NOT_XML.sub("\ufffd", text) for key, text in given.items() if text}

    suite = ElementTree.Element("testsuite", name=name, tests=str(len(results)))
    for result in results:
        case = ElementTree.SubElement(
            suite, "testcase", attributes(classname=result.class_name, name=result.name)
        )
        if result.outcome != "passed":
            element = "failure" if result.outcome == "failed" else result.outcome
            ElementTree.SubElement(case, element, attributes(type=result.exception, message=result.message))
    ElementTree.indent(suite)
    return bytes(ElementTree.tostring(suite, encoding="utf-8", xml_declaration=True)) + b"\n"
