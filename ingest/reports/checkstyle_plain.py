"""Checkstyle's plain output, alone or within a Maven, Ant or Gradle log, in any of its languages."""

import re

from lintlake.ingest.reports import unread
from lintlake.ingest.reports.checkstyle import failure
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Location, Log
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.study.analysers.checkstyle import CHECKSTYLE, FAILURE_SOURCES, rule_and_module_id
from lintlake.study.analysers.descriptor import UNNAMED_RULE

# Accented letters are wildcards, because consoles garble them.
_START = re.compile(
    r"(?:Starting audit|Beginne Pr.{1,2}fung|Comenzando auditor.{1,2}a|Aloitetaan tarkistus"
    r"|D.{1,2}but de la v.{1,2}rification|Iniciando a auditoria|Denetleme ba.{2,4}l?.{0,2}yor"
    r"|Начинаем проверку|監査を開始しています|开始检查)[.…]+"
)
_END = re.compile(
    r"(?:Audit done|Pr.{1,2}fung beendet|Auditor.{1,2}a (?:concluida|completa)|Tarkistus valmis"
    r"|V.{1,2}rification termin.{1,2}e|Denetleme tamamland.{1,2}"
    r"|Проверка завершена|監査が完了しました|检查完成)[.。]"
)
_EXCEPTION = re.compile(
    r"Got an exception - |Ein Fehler ist aufgetreten - |Ocurri.{1,2} una excepci|Poikkeus - |Exception lev"
    r"|Foi capturada uma exce|Bir istisna yakaland|Поймано исключение|例外が発生しました|异常 - "
)
_HALT = re.compile(
    r"^(?:Caused by: |Exception in thread \S+ )?com\.puppycrawl\.\S*CheckstyleException"
    r"|Exception was thrown while processing|Failed during checkstyle"
)
_NAME = re.compile(r"(?:^| )\[([A-Za-z][\w.#-]*)\]$")
_SEVERITY_TAG = re.compile(r"\[(ERROR|WARN|INFO)(?:ING)?\] +$")
_SEVERITIES = {"ERROR": "error", "WARN": "warning", "INFO": "info"}
_MAVEN_VIOLATION = re.compile(r"(.+?):\[(\d{1,9})(?:,(\d{1,9}))?\] \(\w+\) ([\w.#-]+): (.*)")
_MAVEN_TOTAL = re.compile(r"You have (\d{1,9}) Checkstyle violation")
_BUILD_TOTAL = re.compile(
    r"There (?:is|are) \d{1,9} errors? reported by Checkstyle|Checkstyle violations by severity: .*"
)
_ERROR_TOTAL = re.compile(r"Checkstyle ends with (\d{1,9}) errors")
_TRANSLATED_TOTAL = re.compile(r"Checkstyle\D{1,30}(\d{1,9})\D{3,30}$")  # straight after the closing banner
_HALTED_MEND = "Run Checkstyle again; if a file does not parse, set `haltOnException` to false on Checker."


def read_plain(log: Log) -> list[Report]:
    lines = log.unclaimed()
    findings: list[Finding] = []
    failures: list[Failure] = []
    repeated_by_maven: list[Finding] = []
    started = ended = 0
    error_totals: list[tuple[Line, int]] = []  # of each run
    build_totals: list[tuple[Line, int]] = []  # of each of a build's modules
    maven_totals: list[tuple[Line, int]] = []  # Maven repeats these
    for at, line in enumerate(lines):
        if line.claimed:
            continue
        if line.location and (entry := _entry(lines, at, line.location, in_audit=started > ended)):
            if isinstance(entry, Finding):
                findings.append(entry)
            else:
                failures.append(entry)
        elif _START.fullmatch(line.text):
            started += 1
            line.claim_as_mark()
        elif _END.fullmatch(line.text):
            ended += 1
            line.claim_as_mark()
        elif line.tags and (found := _MAVEN_VIOLATION.fullmatch(line.text)):
            place = Location(found[1], int(found[2]) or None, int(found[3] or 0), found[5])
            repeated_by_maven.append(_finding(line, place, found[4], found[5]))
        elif line.text.startswith("Error auditing "):
            failures.append(failure(line.text.removeprefix("Error auditing "), line.text))
        elif _HALT.search(line.text):
            raise DamageError(f"Checkstyle halted at line {line.number}: {line.text[:200]}", _HALTED_MEND)
        elif total := _ERROR_TOTAL.match(line.text) or _translated_total(lines, at):
            error_totals.append((line, int(total[1])))
            line.claim_as_mark()
        elif total := _BUILD_TOTAL.match(line.text):
            build_totals.append((line, sum(map(int, re.findall(r"\d{1,9}", total[0])))))
            line.claim_as_mark()
        elif total := _MAVEN_TOTAL.search(line.text):
            maven_totals.append((line, int(total[1])))
            line.claim_as_mark()
        elif started > ended and line.text and line.tags.rstrip().endswith(("[WARN]", "[ERROR]")):
            raise DamageError(f"{line} is within Checkstyle's audit, but cannot be read", unread.MEND)
        else:
            continue
        line.claimed = True

    if started != ended:
        missing = "end ('Audit done.')" if started > ended else "start ('Starting audit...')"
        raise DamageError(f"a Checkstyle run has no {missing}, so it was cut off or halted", _HALTED_MEND)
    warnings = []
    if repeated_by_maven and not (started or findings):
        findings = [finding for finding in repeated_by_maven if finding.rule not in FAILURE_SOURCES]
        failures += [failure(f.path, f.message) for f in repeated_by_maven if f.rule in FAILURE_SOURCES]
        warnings.append("Maven lists only findings at its `violationSeverity`; checkstyle-result.xml has all")
    _check(error_totals, len(failures) + sum(finding.severity != "warning" for finding in findings))
    if started or findings or failures:
        for totals in (build_totals, *([total] for total in maven_totals)):
            _check(totals, len(findings) + len(failures))
    elif not maven_totals:
        return []
    if ids := sorted({f.rule for f in findings if f.rule[0].islower()} - {UNNAMED_RULE}):
        warnings.append(f"module ids stand in place of their checks' names: {', '.join(ids[:10])}")
    return [
        Report(
            tool="checkstyle",
            format="plain",
            records=len(findings),
            findings=findings,
            failures=failures,
            column_unit=CHECKSTYLE.column_unit,
            unusable=_why_unusable(findings, lists_findings=bool(started or findings or failures)),
            warnings=warnings,
        )
    ]


def _translated_total(lines: list[Line], at: int) -> re.Match[str] | None:
    return _TRANSLATED_TOTAL.match(lines[at].text) if at and _END.fullmatch(lines[at - 1].text) else None


def _check(totals: list[tuple[Line, int]], read: int) -> None:
    if (stated := sum(count for _, count in totals)) > read:
        raise DamageError(f"Checkstyle counted {stated} errors by {totals[-1][0]}, but {read} can be read")


def _entry(lines: list[Line], at: int, place: Location, in_audit: bool) -> Finding | Failure | None:
    """The finding or failure that starts at this line, if the line is Checkstyle's."""
    line, message = lines[at], place.rest.strip()
    is_exception = bool(_EXCEPTION.match(message))
    is_ours = in_audit or is_exception or "checkstyle]" in line.tags
    named = _NAME.search(message)
    if named:
        message = message[: named.start()]
    if not is_ours:
        # Without banners, only a check's name tells these lines from a compiler's or a linter's.
        is_java = place.path.endswith(".java") and not message.startswith(("error:", "warning:"))
        if not (named and (is_java or (_SEVERITY_TAG.search(line.tags) and named[1][0].isupper()))):
            return None
    elif not named:
        if not re.search(r"[./\\]", place.path):
            return None
        named = _name_on_later_line(lines, at)
    name = named[1] if named else UNNAMED_RULE
    if is_exception or name in FAILURE_SOURCES:
        return failure(place.path, message)
    return _finding(line, place, name, message)


def _name_on_later_line(lines: list[Line], at: int) -> re.Match[str] | None:
    """A message of several lines, such as a stack trace, ends with the name. Its lines are claimed."""
    for end in range(at + 1, len(lines)):
        line = lines[end]
        if (line.location and line.tags) or _END.fullmatch(line.text):
            break
        if line.location and not line.text.startswith("line "):  # ANTLR's `line 2:35: ...` is no path
            break
        if named := _NAME.search(line.text):
            for continuation in lines[at + 1 : end + 1]:
                continuation.claimed = True
            return named
    return None


def _finding(line: Line, place: Location, name: str, message: str) -> Finding:
    rule, module_id = rule_and_module_id(name)
    tag = _SEVERITY_TAG.search(line.tags)
    severity = _SEVERITIES[tag[1]] if tag else None
    if message.startswith("warning: "):  # before the tags were introduced
        severity, message = "warning", message.removeprefix("warning: ")
    column = place.column or None
    return Finding(
        place.path, rule, place.line, column, message=message, severity=severity, module_id=module_id
    )


def _why_unusable(findings: list[Finding], lists_findings: bool) -> str | None:
    if not lists_findings:
        return "this Maven log only counts Checkstyle's findings; use target/checkstyle-result.xml"
    if any(finding.rule == UNNAMED_RULE for finding in findings):
        return "it has findings without a check's name, as old Checkstyle writes them; use `-f xml`"
    return None
