"""SARIF 2.1.0 from any tool. A tool that has its own reader gets the same rules and failures as there."""

import re

from lintlake.ingest.reports import checkstyle, fields, sarif_places
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.ingest.reports.sarif_notices import read_notices
from lintlake.ingest.reports.sarif_security import Weaknesses
from lintlake.study.analysers.descriptor import UNNAMED_RULE, ColumnUnit, Sarif
from lintlake.study.analysers.failure_words import message_means_failure, rule_means_failure, tells_of_trouble
from lintlake.study.analysers.pmd import pmd_column_unit
from lintlake.study.analysers.registry import describe, tool_name


def read_json(document: JsonDocument) -> list[Report]:
    reports = []
    for log in document.with_keys("version", "runs"):
        if (version := fields.text(log, "version")) != "2.1.0":
            raise DamageError(
                f"it is SARIF {version}, and only 2.1.0 is read", "Write it again as SARIF 2.1.0."
            )
        if not (runs := fields.children(log, "runs")):
            raise DamageError("this SARIF file has no run, so no tool analysed anything")
        reports += [Run(run).report() for run in runs]
    return reports


class Run:
    def __init__(self, run: Fields) -> None:
        self.run = run
        self.driver = fields.child(run, "tool", "driver")
        self.tool = tool_name(fields.required(self.driver, "name"))
        self.descriptor = describe(self.tool)
        self.dialect = self.descriptor.sarif or Sarif()
        # Where lintlake does not know a tool's rules for failure, its messages may tell.
        self.judges_messages = self.descriptor.is_failure is rule_means_failure
        self.places = sarif_places.Places(run, self.tool)
        self.weaknesses = Weaknesses(run, self.dialect)
        self.extensions = fields.children(fields.child(run, "tool"), "extensions")
        # The driver's rules come last, so that they win, and so that index -1 finds them.
        self.rules = [fields.children(part, "rules") for part in [*self.extensions, self.driver]]
        self.rules_by_id = {fields.text(rule, "id"): rule for rules in self.rules for rule in rules}

    def report(self) -> Report:
        results = fields.children(self.run, "results")
        entries = [entry for result in results for entry in self.findings(result)]
        findings = [entry for entry in entries if not self.is_failure(entry)]
        failures = [self._failure(entry) for entry in entries if self.is_failure(entry)]
        notices = read_notices(
            self.run, self.descriptor, self.places, lambda message: self._message(message, {}), bool(failures)
        )
        failures += notices.failures
        version = fields.text(self.driver, "version") or fields.text(self.driver, "semanticVersion")
        return Report(
            tool=self.tool,
            format="sarif",
            version=fields.tool_version(version),
            records=sum(finding.state == "open" or self.tool != "pmd" for finding in findings),
            findings=findings,
            failures=failures,
            listed_paths=self.places.artifact_paths() if self.dialect.lists_files else None,
            rules_not_run=notices.rules_not_run,
            shows_failures=self.dialect.shows_failures,
            column_unit=self._column_unit(version),
            unusable=self._why_unusable(findings, failures),
            warnings=notices.warnings,
        )

    def findings(self, result: Fields) -> list[Finding]:
        rule = self._rule(result)
        rule_id = fields.text(result, "ruleId") or fields.text(fields.child(result, "rule") or rule, "id")
        name, module_id = self.descriptor.rule_of(rule_id or fields.text(rule, "id") or UNNAMED_RULE)
        message = self._message(fields.child(result, "message"), rule)
        cwes, is_security = self.weaknesses.of(result, rule)
        locations = fields.children(result, "locations") or [{}]
        if self.dialect.fault_is_last:
            locations = locations[-1:]
        # PMD 6 folds equal findings into one result. Elsewhere, more locations are parts of one finding.
        return [
            self.places.finding(location, name)._replace(
                message=message,
                severity=self._severity(result, rule),
                state="closed" if self.descriptor.is_harmless(name, None) else _state(result),
                module_id=module_id,
                cwes=cwes,
                is_security=is_security,
            )
            for location in (locations if self.tool == "pmd" else locations[:1])
        ]

    def is_failure(self, entry: Finding) -> bool:
        if self.descriptor.is_failure(entry.rule):
            return True
        if entry.rule == UNNAMED_RULE:
            return tells_of_trouble(entry.message or "")
        return self.judges_messages and message_means_failure(entry.message or "")

    def _failure(self, entry: Finding) -> Failure:
        if self.tool == "checkstyle":
            return checkstyle.failure(entry.path, entry.message)
        return Failure(entry.path, entry.message or entry.rule, entry.start_line)

    def _rule(self, result: Fields) -> Fields:
        reference = fields.child(result, "rule")
        index = (
            fields.integer(result, "ruleIndex")
            if "ruleIndex" in result
            else fields.integer(reference, "index")
        )
        part = fields.integer(fields.child(reference, "toolComponent"), "index")
        rules = self.rules[part if part is not None and 0 <= part < len(self.extensions) else -1]
        if index is not None and 0 <= index < len(rules):
            return rules[index]
        return self.rules_by_id.get(fields.text(result, "ruleId") or fields.text(reference, "id"), {})

    def _message(self, message: Fields, rule: Fields) -> str | None:
        name = fields.text(message, "id") or ""
        template = (
            fields.text(message, "text")
            or fields.text(fields.child(rule, "messageStrings", name), "text")
            or fields.text(fields.child(self.driver, "globalMessageStrings", name), "text")
        )
        if not template or not isinstance(message.get("arguments"), list):
            return template
        fillings = {f"{{{number}}}": value for number, value in enumerate(message["arguments"])}
        fillings |= {"{{": "{", "}}": "}"}
        return re.sub(r"\{\{|\}\}|\{\d+\}", lambda slot: fields.text(fillings, slot[0]) or slot[0], template)

    def _severity(self, result: Fields, rule: Fields) -> str | None:
        if self.tool == "pmd":
            return fields.text(fields.child(rule, "properties"), "priority")
        level = fields.text(result, "level") or fields.text(
            fields.child(rule, "defaultConfiguration"), "level"
        )
        return "info" if self.tool == "checkstyle" and level == "note" else (level or "warning").lower()

    def _column_unit(self, version: str | None) -> ColumnUnit:
        if self.tool == "pmd":
            return pmd_column_unit(version)
        return self.dialect.column_unit or (
            "char" if self.run.get("columnKind") == "unicodeCodePoints" else "utf16"
        )

    def _why_unusable(self, findings: list[Finding], failures: list[Failure]) -> str | None:
        if self.run.get("results") is None:
            return "it has no `results`, which in SARIF means that nothing was analysed"
        if self.dialect.lists_rules and not any(self.rules) and "rules" in self.driver:
            return "it lists no rule, so nothing was analysed"
        if self.dialect.measures_files and list(fields.child(self.run, "properties", "metrics")) == [
            "_totals"
        ]:
            return "it measures no file, so nothing was analysed"
        if any(failure.path is None for failure in failures):
            return "the tool says that its run failed"
        if any(finding.rule == UNNAMED_RULE and finding.state == "open" for finding in findings):
            return "it has results without a rule"
        return None


def _state(result: Fields) -> str:
    is_no_problem = result.get("kind") in ("pass", "notApplicable", "informational")
    if is_no_problem or result.get("baselineState") == "absent":
        return "closed"
    statuses = [suppression.get("status") for suppression in fields.children(result, "suppressions")]
    return "suppressed" if None in statuses or "accepted" in statuses else "open"
