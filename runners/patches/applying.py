"""The `apply` stage: what each patch changes, kept in the study so that it builds without repositories."""

from collections import Counter
from collections.abc import Iterable

from lintlake.analysis.languages.registry import language_of
from lintlake.runners.files import write_atomically
from lintlake.runners.jobs import in_parallel
from lintlake.runners.patches.diffs import Outcome, apply_diff
from lintlake.runners.patches.git import Difference
from lintlake.runners.patches.repository import COMMIT_ID, Repository, find_repository
from lintlake.runners.workspace import Work, Workspace
from lintlake.study import limits
from lintlake.study.answers.fields import storable
from lintlake.study.patches.records import Applied, ChangedFile, Patch
from lintlake.study.patches.store import PatchStore
from lintlake.study.solutions import examples
from lintlake.study.source import decode

_TOLD = {
    "applied_with_fuzz": "applied only by GNU patch",
    "does_not_apply": "not applying",
    "empty": "empty",
    "missing": "missing",
}


def repositories_of(workspace: Workspace, patches: Iterable[Patch]) -> dict[str, Repository]:
    names = sorted({patch.base.repo for patch in patches})
    return {name: find_repository(name, workspace.root, workspace.settings.repositories) for name in names}


def plan(workspace: Workspace) -> list[Work]:
    return _lines(workspace.chosen_patches(), _pending(workspace))


def perform(workspace: Workspace) -> list[Work]:
    pending, store = _pending(workspace), PatchStore(workspace.root)
    distinct = list({patch.digest: patch for patch in pending}.values())
    repositories = repositories_of(workspace, distinct)

    def apply(patch: Patch) -> None:
        applied = _applied(patch, repositories[patch.base.repo], store)
        write_atomically(store.record_path(patch), applied.model_dump_json(exclude_defaults=True, indent=1))

    in_parallel("Applying patches", apply, distinct, workspace.selection.jobs)
    return _lines({patch: store.outcome(patch) for patch in workspace.chosen_patches()}, pending)


def _pending(workspace: Workspace) -> list[Patch]:
    """A branch or a tag may have moved, so a patch that names one is always applied again."""
    return [
        patch
        for patch, outcome in workspace.chosen_patches().items()
        if patch.has_content
        and (
            outcome.status == "not_tried"
            or not all(COMMIT_ID.fullmatch(name) for name in (patch.base.commit, patch.commit) if name)
        )
    ]


def _lines(outcomes: dict[Patch, Applied], pending: list[Patch]) -> list[Work]:
    given = Counter(patch.subject for patch in outcomes if patch.has_content)
    new = Counter(patch.subject for patch in pending)
    lines = []
    for subject in dict.fromkeys(patch.subject for patch in outcomes):
        own = [(patch.task_id, one.status) for patch, one in outcomes.items() if patch.subject == subject]
        tasks = {words: [task_id for task_id, its in own if its == status] for status, words in _TOLD.items()}
        notes = tuple(f"{len(ids):,} {words}: {examples(ids)}" for words, ids in tasks.items() if ids)
        lines.append(Work("apply", subject, "git", given[subject] - new[subject], new[subject], notes=notes))
    return lines


def _applied(patch: Patch, repository: Repository, store: PatchStore) -> Applied:
    base = repository.commit(patch.base.commit)
    if patch.commit:
        outcome = _between(repository, base, repository.commit(patch.commit))
    else:
        outcome = apply_diff(repository, base, patch.diff or b"")
    adds_files = any(one.before_file is None for one in outcome.differences)
    top_names = repository.top_names(base) if adds_files else set()
    files = [_kept(one, outcome.contents, top_names, store) for one in outcome.differences]
    status = outcome.status if files or outcome.status == "does_not_apply" else "empty"
    return Applied(status=status, reason=outcome.reason, base_commit=base, files=files)


def _between(repository: Repository, base: str, head: str) -> Outcome:
    changed = repository.differences(base, head)
    blobs = (blob for one in changed if _is_source(one) for _, blob in _sides(one))
    return Outcome("applied", None, changed, repository.contents(blobs))


def _sides(difference: Difference) -> list[tuple[str, str]]:
    names = difference.before_file, difference.after_file
    return [(name, blob) for name, blob in zip(names, difference.blobs, strict=True) if name]


def _is_source(difference: Difference) -> bool:
    return difference.is_regular and any(language_of(name) for name, _ in _sides(difference))


def _kept(
    difference: Difference, contents: dict[str, bytes], top_names: set[str], store: PatchStore
) -> ChangedFile:
    """Stores both sides of a source file."""
    before, after = difference.before_file, difference.after_file
    blobs = [blob for _, blob in _sides(difference)] if _is_source(difference) else []
    new = [blob for blob in blobs if not store.blob_path(blob).exists()]
    problem = next(filter(None, (_why_unreadable(contents[blob]) for blob in new)), None)
    for blob in () if problem else new:
        write_atomically(store.blob_path(blob), contents[blob])
    return ChangedFile(
        before_file=before and storable(before),
        after_file=after and storable(after),
        blob_before=difference.blobs[0] if before else None,
        blob_after=difference.blobs[1] if after else None,
        lines_added=difference.lines_added,
        lines_deleted=difference.lines_deleted,
        is_outside_project=before is None and (after or "").partition("/")[0] not in top_names,
        is_stored=bool(blobs) and not problem,
        why_not_stored=problem,
    )


def _why_unreadable(content: bytes) -> str | None:
    if len(content) > limits.MAX_CODE_BYTES:
        return f"it is larger than {limits.MAX_CODE_BYTES // 2**20} MiB"
    return "it is not text in a known encoding" if decode(content) is None else None
