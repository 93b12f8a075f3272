"""Links every stored report to the study's solutions, and writes down the result."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.ingest import store
from lintlake.ingest.linking.coverage import Cover, Coverage, not_analysed
from lintlake.ingest.linking.guesses import assumed
from lintlake.ingest.linking.guesses.gaps import partly_analysed
from lintlake.ingest.linking.guesses.identity import identify
from lintlake.ingest.linking.guesses.matching import Matcher
from lintlake.ingest.linking.guesses.placement import mark_orphans, place, place_in_sample, unplace
from lintlake.ingest.linking.guesses.unread import refuse_unread_lines
from lintlake.ingest.linking.languages import Reach, languages_of
from lintlake.ingest.linking.paging import join_pages
from lintlake.ingest.linking.recorded import OUTDATED, match_by_folders, names_folders, recorded_solutions
from lintlake.ingest.linking.stored import UNMATCHED, StoredReport
from lintlake.study.analysers.registry import describe, stored_rule
from lintlake.study.errors import InputError
from lintlake.study.layout import Study
from lintlake.study.names import TaskNames
from lintlake.study.progress import tracked
from lintlake.study.solutions import Solution

Groups = dict[tuple[str, str], dict[str, list[StoredReport]]]  # by tool and kind, then subject


def link_reports(
    connection: DuckDBPyConnection,
    study: Study,
    reports: list[StoredReport],
    ids: dict[Solution, int],
    names: TaskNames,
) -> list[InputError]:
    """Returns the errors of reports that show their damage only beside the study's files."""
    solutions = defaultdict(list)
    for solution in ids:
        solutions[solution.key.subject].append(solution)
    matchers = {name: Matcher(name, solutions[name], names, study.subjects) for name in study.subjects}
    for report in tracked(reports, "Matching reports to solutions"):
        _match(report, matchers[report.subject])
    refused = refuse_unread_lines(connection, study, reports, matchers)
    mark_orphans(reports)
    identify(study, reports)
    join_pages(connection, reports)
    groups: Groups = defaultdict(lambda: defaultdict(list))
    for report in reports:
        groups[report.tool, report.kind][report.subject].append(report)
    stored = [report for report in reports if report.report_id is not None]
    store.rewrite(
        connection,
        "raw.report_links",
        (
            (
                r.report_id,
                r.tool or None,
                r.kind,
                r.version or (r.record and r.record.version),
                r.run_id,
                r.problem,
            )
            for r in stored
        ),
    )
    store.rewrite(
        connection,
        "raw.location_links",
        (
            (report.report_id, location_id, match.solution and ids[match.solution], match.file, match.problem)
            for report in stored
            for location_id, match in report.matches.items()
        ),
    )
    store.rewrite(connection, "raw.coverage", _coverage_rows(connection, study, groups, matchers, ids))
    store.rewrite(connection, "raw.enabled_rules", _enabled_rule_rows(study, groups))
    return refused


def _match(report: StoredReport, matcher: Matcher) -> None:
    is_certain = place(report, matcher.names)
    place_in_sample(report, matcher)
    if names_folders(report):
        if not is_certain:
            unplace(report)
        report.matches = match_by_folders(report, matcher)
        return
    if not is_certain and report.task_id is not None:
        guessed, report.task_id = report.task_id, None
        named = {match.solution for match in matcher.match_all(report).values() if match.solution}
        report.task_id = guessed
        if report.kind == "counts" or any(solution.key.task_id != guessed for solution in named):
            unplace(report)
    report.matches = matcher.match_all(report)
    if report.locations and not report.named and report.kind != "counts":
        report.problem = report.problem or UNMATCHED
    if report.has_recorded_solutions:
        current, _ = recorded_solutions(report, matcher)
        for location_id, match in report.matches.items():
            if match.solution and match.solution not in current:
                report.matches[location_id] = OUTDATED
    elif report.outdated:
        for location_id, match in report.matches.items():
            if match.solution in report.outdated:
                report.matches[location_id] = OUTDATED


def _coverage_rows(
    connection: DuckDBPyConnection,
    study: Study,
    groups: Groups,
    matchers: dict[str, Matcher],
    ids: dict[Solution, int],
) -> Iterator[tuple[Any, ...]]:
    languages = frozenset().union(*map(languages_of, ids))
    for (tool, kind), by_subject in groups.items():
        if not tool or kind not in ("findings", "compile"):
            continue
        reach = Reach(describe(tool), chain(*by_subject.values()), languages)
        whole = {
            subject: [r for r in reports if r.task_id is None and not r.is_orphan and not r.problem]
            for subject, reports in by_subject.items()
        }
        for subject, reports in by_subject.items():
            matcher, covers = matchers[subject], study.settings.subject(subject).covers.get(tool, [])
            wanted = matcher.by_task.keys() if covers == "all" else covers
            declared = {solution for task_id in wanted for solution in matcher.by_task.get(task_id, [])}
            # Designite's smell tables list no clean types, but its metrics tables do.
            tables = groups.get((tool, "metrics"), {}).get(subject)
            listed = set().union(*(table.named for table in tables)) if tables else None
            siblings = [others for name, others in whole.items() if name != subject]
            gathering = Coverage(matcher, reports, reach)
            coverage = _coverage(connection, gathering, reports, siblings, declared, listed)
            for solution, (report, evidence, status, reason, was_wrapped) in coverage.items():
                shows_failures = was_wrapped or bool(report and report.shows_failures)
                report_id = report and report.report_id
                yield ids[solution], tool, kind, report_id, evidence, status, reason, shows_failures


def _coverage(
    connection: DuckDBPyConnection,
    coverage: Coverage,
    reports: list[StoredReport],
    siblings: assumed.Siblings,
    declared: set[Solution],
    listed_elsewhere: set[Solution] | None,
) -> dict[Solution, Cover]:
    """Of one tool on one subject. Evidence comes first, and assumptions fill in what it leaves."""
    listing, unlisting = [], []
    for report in coverage.usable:
        if report.has_recorded_solutions:
            coverage.add_record(report)
        elif report.lists_files:
            listing.append(report)
        else:
            unlisting.append(report)
            coverage.cover(report, report.named, "named")
        assumed.doubt_suspects(coverage, report)
    coverage.add_file_lists(listing)
    for report in reports:
        if report.problem:
            assumed.weigh_unusable(connection, coverage, report, siblings)
    assumed.cover_by_place(coverage, [report for report in unlisting if report.task_id is not None])
    if whole := [report for report in unlisting if report.task_id is None and not report.is_orphan]:
        coverage.cover(whole[0], declared, "declared")
        assumed.cover_the_rest(coverage, whole, siblings, declared, listed_elsewhere)
    for solution, reason in partly_analysed(connection, coverage.by_report).items():
        coverage.gaps.setdefault(solution, not_analysed(None, reason))
    return coverage.result()


def _enabled_rule_rows(study: Study, groups: Groups) -> Iterator[tuple[str, str, str, bool]]:
    """Enabled rows are a tool's whole rule set, so they are given only where all of it is known."""
    for (tool, kind), by_subject in groups.items():
        if kind != "findings":
            continue
        for subject, reports in by_subject.items():
            usable = [report for report in reports if not report.problem and report.named] or reports
            recorded = [report.record.rules if report.record else None for report in usable]
            enabled = study.settings.subject(subject).enabled_rules.get(tool)
            if enabled is None and all(rules is not None for rules in recorded):
                enabled = [rule for rules in recorded for rule in rules or ()]
            enabled = [stored_rule(tool, rule)[1] for rule in enabled or ()]
            not_run = {rule for report in reports for rule in report.rules_not_run}
            yield from ((subject, tool, rule, rule not in not_run) for rule in sorted({*enabled, *not_run}))
