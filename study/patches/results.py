"""What a harness published: a whole run's lists of ids, or one instance's report."""

from typing import NamedTuple

from lintlake.study.answers.fields import Fields
from lintlake.study.patches.predictions import instance_id
from lintlake.study.patches.records import Published

# An id is in several lists, and a later one here overrules an earlier.
_LISTS: dict[str, Published] = {
    "with_logs": "unresolved",
    "applied": "unresolved",
    "completed_ids": "unresolved",
    "unresolved": "unresolved",
    "unresolved_ids": "unresolved",
    "no_logs": "error",
    "install_fail": "error",
    "reset_failed": "error",
    "test_errored": "error",
    "test_timeout": "error",
    "error_ids": "error",
    "infra_failure_ids": "error",
    "no_apply": "does_not_apply",
    "no_generation": "empty",
    "empty_patch_ids": "empty",
    "resolved": "resolved",
    "resolved_ids": "resolved",
}


class Results(NamedTuple):
    by_task: dict[str, Published]
    is_whole_run: bool
    unlisted: Published | None = None  # of a file that does not list the tasks which failed


def read_results(document: Fields) -> Results | None:
    """None for a file of something else."""
    lists = [name for name in _LISTS if isinstance(document.get(name), list)]
    if {"resolved", "resolved_ids"} & {*lists}:
        by_task = {instance_id(task): _LISTS[name] for name in lists for task in document.texts(name)}
        lists_failures = any(_LISTS[name] == "unresolved" for name in lists)
        return Results(by_task, True, None if lists_failures else "not_resolved")
    reports = document.saved.values()
    if reports and all(isinstance(report, dict) and "resolved" in report for report in reports):
        return Results({task: _of_instance(document.child(task)) for task in document.saved}, False)
    return None


def _of_instance(report: Fields) -> Published:
    if report.flag("resolved"):
        return "resolved"
    if report.flag("infra_failure") or report.flag("resolved") is None:
        return "error"
    if report.flag("patch_is_None") or report.flag("patch_exists") is False:
        return "empty"
    # The harness also says this of a run whose log it could not read.
    return "does_not_apply" if report.flag("patch_successfully_applied") is False else "unresolved"
