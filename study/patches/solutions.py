"""Patches as solutions: each holds the source files that it changed, and the base holds them as they were."""

from collections import defaultdict

from lintlake.study.answers.other_fields import tokens_in
from lintlake.study.answers.records import Answer, AnswerStatus, CodeFile
from lintlake.study.errors import InputError
from lintlake.study.patches.finding import Patches
from lintlake.study.patches.records import BASE, Applied, Patch
from lintlake.study.patches.store import PatchStore
from lintlake.study.solutions import Gathered, Solution, SolutionKey

ORIGINS = ("patch", "base")
_VERDICTS = {
    "resolved": True,
    "unresolved": False,
    "not_resolved": False,
    "does_not_apply": False,
    "empty": False,
}


def key_of(patch: Patch) -> SolutionKey:
    return SolutionKey(patch.subject, patch.task_id, patch.sample)


def add_patch_solutions(found: Patches, gathered: Gathered) -> dict[Patch, Applied]:
    """Returns how each patch applied."""
    store = PatchStore(found.study.root)
    subjects = {patch.subject for patch in found.patches}
    for key, solution in gathered.solutions.items():
        if key.subject in subjects:
            raise InputError(
                found.study.root / (solution.source_path or ""),
                f"it is code, and '{key.subject}' also has patches",
                "Move it to a subject of its own, or add it to `ignore` under [paths].",
            )
    outcomes = {patch: store.outcome(patch) for patch in found.patches}
    originals: dict[SolutionKey, dict[str, str]] = defaultdict(dict)
    for patch, outcome in outcomes.items():
        key, stored = key_of(patch), [file for file in outcome.files if file.is_stored]
        after = {file.after_file: file.blob_after for file in stored if file.after_file and file.blob_after}
        if outcome.is_applied:
            before = {f.before_file: f.blob_before for f in stored if f.before_file and f.blob_before}
            originals[key._replace(subject=BASE)] |= before
        status: AnswerStatus = "complete" if outcome.is_applied else "empty"
        answer = Answer(
            patch.task_id,
            patch.sample,
            _files(store, after),
            status="unknown" if outcome.status == "not_tried" else status,
            extraction="patch",
            passed=_VERDICTS.get(patch.published or ""),
            model=patch.model,
            input_tokens=tokens_in(patch.other_fields, "input"),
            output_tokens=tokens_in(patch.other_fields, "output"),
            other_fields=patch.other_fields,
        )
        gathered.solutions[key] = Solution(key, answer, "patch", patch.source_path)
    for key, blobs in originals.items():
        answer = Answer(key.task_id, key.sample, _files(store, blobs), "complete", "patch")
        gathered.solutions[key] = Solution(key, answer, "base")
    gathered.notes += found.notes
    return outcomes


def _files(store: PatchStore, blobs: dict[str, str]) -> tuple[CodeFile, ...]:
    return tuple(CodeFile(name, store.text(blob)) for name, blob in sorted(blobs.items()))
