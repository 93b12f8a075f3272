"""Pulls a subject's issues from a SonarQube server, for the solutions whose very code it analysed."""

from collections import defaultdict

from lintlake.runners.analysers import formats
from lintlake.runners.analysers.report_store import ReportStore
from lintlake.runners.analysers.sonar_api import Json, SonarApi
from lintlake.runners.analysers.source_tree import Locate
from lintlake.runners.records import covered, digest, read_back
from lintlake.runners.workspace import Work, Workspace, solution_folder
from lintlake.study.analysers.sonarqube import PARSE_FAILURE, sonar_rule
from lintlake.study.coverage_record import CoverageRecord
from lintlake.study.errors import InputError
from lintlake.study.names import to_folder
from lintlake.study.progress import tracked
from lintlake.study.solutions import Solution, examples

# Raise this when a change here alters what is recorded, so that older pulls are made again.
_REVISION = 2
_SOLUTIONS_PER_REPORT = 500
_FILES_PER_QUERY = 15  # their keys go into the address
_WHAT = "the sonarqube server"
_KEPT = ("key", "rule", "severity", "type", "impacts", "status", "line", "textRange", "message")


def plan(workspace: Workspace, subject: str) -> Work:
    done, solutions = ReportStore(workspace, subject, "sonarqube").done(None), workspace.solutions(subject)
    new = sum(solution.key[1:] not in done for solution in solutions)
    return Work("analyze", subject, _WHAT, len(solutions) - new, new)


def pull(workspace: Workspace, subject: str, *, force: bool = False) -> Work:
    settings = workspace.settings.subject(subject).sonarqube
    assert settings
    api, store = SonarApi(settings), ReportStore(workspace, subject, "sonarqube")
    analysed_at, version, files = api.analysed_at(), api.version(), api.files()
    rules = api.active_rules({file.get("language", "") for file in files})
    record = CoverageRecord(
        tool="sonarqube",
        version=version,
        rules=sorted(set(map(sonar_rule, rules)) - {PARSE_FAILURE}),
        configuration=digest(_REVISION, settings.project, settings.branch, analysed_at),
    )
    done, solutions = set() if force else store.done(record.configuration), workspace.solutions(subject)
    pending = [solution for solution in solutions if solution.key[1:] not in done]
    store.prune(str(record.configuration), _rewrite, {solution.key[1:] for solution in pending})
    endings, absent = _endings(files), []
    for start in range(0, len(pending), _SOLUTIONS_PER_REPORT):
        paths: dict[str, str] = {}
        entries = []
        for solution in tracked(
            pending[start : start + _SOLUTIONS_PER_REPORT], "Comparing the server's code"
        ):
            folder = f"code/{solution_folder(*solution.key[1:])}"
            keys = _keys(api, solution, endings)
            if keys and not keys.keys() & paths.keys():
                paths |= {key: f"{folder}/{name}" for key, name in keys.items()}
                entries.append(covered(solution).model_copy(update={"folder": folder}))
            else:
                absent.append(solution.key.task_id)
        issues = _issues(api, paths, rules)
        if api.analysed_at() != analysed_at:
            raise api.error("it analysed the project again meanwhile", "Run the command again.")
        if entries:
            store.add(_readable_report(api, issues), record.model_copy(update={"solutions": entries}), "json")
    if absent and len(absent) == len(solutions):
        raise api.error(
            f"{settings.project} holds none of the code of {subject}", "Scan the subject's folder."
        )
    note = f"not covered, since the server lacks their code or has other code: {examples(absent)}"
    counts = len(solutions) - len(pending), len(pending), len(absent)
    return Work("analyze", subject, _WHAT, *counts, notes=(note,) if absent else ())


def _endings(files: list[Json]) -> dict[str, list[str]]:
    """The server's file keys, by every ending of their paths. No search can name a key with a comma."""
    endings = defaultdict(list)
    for file in files:
        if "," not in file["key"]:
            parts = file["path"].split("/")
            for start in range(len(parts)):
                endings["/".join(parts[start:])].append(file["key"])
    return endings


def _keys(api: SonarApi, solution: Solution, endings: dict[str, list[str]]) -> dict[str, str] | None:
    """Each file's name by its key. The longest ending finds it, and its code must then be the same."""
    keys, (_, task_id, sample) = {}, solution.key
    for name, code in solution.answer.files:
        parts = solution.disk_paths.get(name, "").split("/")
        places = [
            *("/".join(parts[start:]) for start in range(len(parts) - 1)),
            f"{solution_folder(task_id, sample)}/{name}",
            f"{to_folder(task_id)}/{name}",
            f"{to_folder(task_id)}.{name.rpartition('.')[2]}",
            name,
        ]
        found = next((endings[place] for place in places if place in endings), [])
        if len(found) != 1 or _lines(api.source(found[0])) != _lines(code):
            return None
        keys[found[0]] = name
    return keys


def _lines(code: str) -> list[str]:
    return code.removeprefix("\ufeff").rstrip("\r\n").splitlines()


def _issues(api: SonarApi, paths: dict[str, str], rules: list[str]) -> list[Json]:
    keys, issues = list(paths), []
    for start in tracked(range(0, len(keys), _FILES_PER_QUERY), "Pulling issues"):
        asked = keys[start : start + _FILES_PER_QUERY]
        for issue in api.issues(asked, rules):
            if issue["component"] not in asked:
                raise api.error(f"it sent an issue of {issue['component']}, which was not asked for")
            issues.append(
                {key: issue[key] for key in _KEPT if key in issue} | {"component": paths[issue["component"]]}
            )
    return issues


def _report(issues: list[Json]) -> str:
    return formats.json_text({"components": [], "issues": issues}) + "\n"


def _readable_report(api: SonarApi, issues: list[Json]) -> str:
    report = _report(issues)
    try:
        read_back(report)
    except InputError as cause:
        raise api.error(f"its issues cannot be read: {cause.cause}") from cause
    return report


def _rewrite(report: str, locate: Locate) -> str:
    return _report([issue for issue in formats.read_json(report)["issues"] if locate(issue["component"])])
