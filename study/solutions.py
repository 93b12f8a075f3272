"""Gathers every subject's solutions from its code folders and its records."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lintlake.analysis.extraction.continuations import is_code_prompt
from lintlake.analysis.languages.registry import language_named, language_of
from lintlake.study import limits
from lintlake.study.answers.other_fields import flattened
from lintlake.study.answers.records import Answer, AnswerContext, CodeFile
from lintlake.study.answers.registry import is_answer_file, read_answers, read_subject_answers
from lintlake.study.code_folders import in_listed_task, in_numbered_samples
from lintlake.study.errors import InputError
from lintlake.study.language_names import decorated_language
from lintlake.study.layout import Study, StudyFile
from lintlake.study.names import TaskNames, composed, from_folder, sample_of
from lintlake.study.progress import tracked
from lintlake.study.repair_records import read_repair_record
from lintlake.study.source import Source
from lintlake.study.tasks import Task

Opener = Callable[[StudyFile], Source]


class Note(NamedTuple):
    """Something that the user should know about how the study was read."""

    subject: str | None
    message: str
    check_name: str | None = None  # where it looks like a mistake, so that the audit warns of it too


class SolutionKey(NamedTuple):
    subject: str
    task_id: str
    sample: int


@dataclass(slots=True, eq=False)
class Solution:
    key: SolutionKey
    answer: Answer
    origin: str  # folder, record, matrix, report, patch or base
    source_path: str | None = None
    disk_paths: Mapping[str, str] = field(default_factory=dict)

    def sources(self, suffix: str = "") -> dict[str, str]:
        """Its code by file name."""
        return {name: code for name, code in self.answer.files if name.lower().endswith(suffix)}

    @property
    def content_hash(self) -> str:
        """Names and code, but not line ends, which change from one checkout to another."""
        digest = hashlib.sha256()
        for name, code in sorted(self.answer.files):
            lines = code.replace("\r\n", "\n") if "\r" in code else code  # searching is faster than replacing
            digest.update(f"{name}\0{lines}\0".encode())
        return digest.hexdigest()


@dataclass
class Gathered:
    solutions: dict[SolutionKey, Solution] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    errors: list[InputError] = field(default_factory=list)


def examples(names: Iterable[str]) -> str:
    ordered = sorted(set(names))
    return ", ".join(ordered[:3]) + (f" and {len(ordered) - 3:,} more" if len(ordered) > 3 else "")


def counted_solutions(task_ids: list[str]) -> str:
    """From each solution's task: "1 solution", or "6 solutions of 2 tasks" where the two numbers differ."""
    n_solutions, n_tasks = len(task_ids), len(set(task_ids))
    solutions = f"{n_solutions:,} solution{'' if n_solutions == 1 else 's'}"
    if n_tasks == n_solutions:
        return solutions
    return f"{solutions} of {n_tasks:,} task{'' if n_tasks == 1 else 's'}"


def gather_solutions(study: Study, tasks: list[Task], open_code: Opener | None = None) -> Gathered:
    column = study.settings.tasks.prompt.lower()
    prompts = {task.task_id: task.texts[column] for task in tasks if column in task.texts}
    gathered, task_ids = Gathered(), [task.task_id for task in tasks]
    task_languages = {task.task_id: language for task in tasks if (language := _language_of_task(task))}
    for subject in study.subjects:
        settings = study.settings.subject(subject)
        context = AnswerContext(
            prompts=prompts,
            task_ids=task_ids,
            language=settings.language or study.settings.language,
            columns=settings.columns,
            task_languages=task_languages,
        )
        try:
            _add_records(study, subject, context, gathered)
        except InputError as error:
            gathered.errors.append(error)
    names = TaskNames([*task_ids, *(key.task_id for key in gathered.solutions)])
    _add_folders(study, names, gathered, open_code or (lambda file: Source(study.path_of(file))))
    _add_repair_records(study, gathered)
    for solution in gathered.solutions.values():
        if prompt := prompts.get(solution.key.task_id):
            solution.answer = _with_prompt(solution.answer, prompt)
    return gathered


def _language_of_task(task: Task) -> str | None:
    labels = task.values.get("language", ())
    return language_named(labels[0]) or decorated_language(labels[0]) if len(labels) == 1 else None


def _add_records(study: Study, subject: str, context: AnswerContext, gathered: Gathered) -> None:
    files = [file for file in study.with_role("samples", "loose") if file.subject == subject]
    unread = {file for file in files if file.role == "loose" and not is_answer_file(study.root / file.path)}
    for file in sorted(unread):
        _refuse_predictions(study, file)
    if unread:
        paths = examples(file.path for file in unread)
        gathered.notes.append(Note(subject, f"not read, being neither samples, code/ nor reports/: {paths}"))
    shared = {study.root / file.path: file for file in files if file not in unread and file.task_id is None}
    answers = [(shared[path], answer) for path, answer in read_subject_answers(list(shared), context)]
    names = TaskNames(context.task_ids)
    for file in files:
        if file.task_id is not None:
            own = replace(context, task_id=names.find(file.task_id) or file.task_id, sample=file.sample)
            answers += [(file, answer) for answer in read_answers(study.root / file.path, own)]
    for file, answer in answers:
        key = SolutionKey(subject, composed(answer.task_id), answer.sample)
        if twin := gathered.solutions.get(key):
            raise InputError(
                study.root / file.path,
                f"task '{key.task_id}', sample {key.sample} is also in {twin.source_path}",
                "Remove one, or put {sample} in the pattern.",
            )
        gathered.solutions[key] = Solution(key, answer, "record", file.path)
    gathered.notes += _answer_notes(subject, [answer for _, answer in answers])


def _refuse_predictions(study: Study, file: StudyFile) -> None:
    """Here they have no task to be applied to."""
    source = Source(study.path_of(file))
    if file.path.endswith((".json", ".jsonl")) and b'"model_patch"' in next(source.chunks(), b"")[:4096]:
        raise source.error(
            "it holds patches, and the study's tasks have no `repo` and `base_commit`",
            "Make the study with `lintlake init STUDY --from INSTANCES`, or add both columns to its tasks.",
        )


def _answer_notes(subject: str, answers: list[Answer]) -> list[Note]:
    task_ids = defaultdict(list)
    for answer in answers:
        for note in answer.notes:
            task_ids[note].append(answer.task_id)
    return [Note(subject, f"{note}: {examples(own)}") for note, own in task_ids.items()]


def _add_folders(study: Study, names: TaskNames, gathered: Gathered, open_code: Opener) -> None:
    grouped: dict[SolutionKey, list[StudyFile]] = defaultdict(list)
    sources: list[StudyFile] = []
    others: dict[str, list[str]] = defaultdict(list)
    for file in study.with_role("code"):
        assert file.subject is not None
        if language_of(file.name):
            sources.append(in_listed_task(file, names))
        else:
            others[file.subject].append(file.path)
    sampled = in_numbered_samples(sources)
    gathered.notes += _guessed_samples(sources, sampled)
    for file in sampled:
        assert file.subject is not None and file.task_id is not None and file.sample is not None
        known = names.find(file.task_id)
        # A name that differs only by case stays apart, to be refused.
        task_id = known if known and known.casefold() != file.task_id.casefold() else file.task_id
        grouped[SolutionKey(file.subject, task_id, file.sample)].append(file)
    for subject, paths in others.items():
        gathered.notes.append(Note(subject, f"not read, not being source code: {examples(paths)}"))
    changed: dict[str, list[str]] = defaultdict(list)
    for key, files in tracked(grouped.items(), "Reading code"):
        try:
            code = _read_code(files, open_code)
        except InputError as error:
            gathered.errors.append(error)
            continue
        answer = Answer(key.task_id, key.sample, code)
        if record := gathered.solutions.get(key):
            # Analysers read the folder; the record still knows the verdict and how the answer ended.
            if record.answer.files and _bare(record.answer.files) != _bare(code):
                changed[key.subject].append(key.task_id)
            has_no_answer = record.answer.status == "empty" and record.answer.response is None
            answer = replace(
                record.answer, files=code, status="unknown" if has_no_answer else record.answer.status
            )
        disk_paths = {composed(file.name): file.path for file in files}
        gathered.solutions[key] = Solution(key, answer, "folder", files[0].path, disk_paths)
    for subject, task_ids in changed.items():
        message = f"the code folder and the record differ for {examples(task_ids)}; the folder is used"
        gathered.notes.append(Note(subject, message))


def _add_repair_records(study: Study, gathered: Gathered) -> None:
    for file in study.with_role("repair"):
        *_, task_folder, sample_folder, _ = file.path.split("/")
        key = SolutionKey(
            file.subject or "", composed(from_folder(task_folder)), sample_of(sample_folder) or 0
        )
        if not (solution := gathered.solutions.get(key)):
            continue
        try:
            record = read_repair_record(study.root / file.path)
            solution.answer = replace(
                solution.answer,
                input_tokens=record.whole("input_tokens"),
                output_tokens=record.whole("output_tokens"),
                other_fields=flattened({"rounds_made": record.whole("rounds")}),
            )
        except InputError:
            gathered.notes.append(Note(file.subject, f"{file.path} is damaged, so its tokens are unknown"))


def _guessed_samples(files: list[StudyFile], sampled: list[StudyFile]) -> list[Note]:
    """`HumanEval/7.py` may be a task, and not the sample that it is read as."""
    bare = {file.path for file in files if not file.sample and file.name[:1].isdigit()}
    guessed = defaultdict(list)
    for file in sampled:
        if file.sample and file.path in bare:
            guessed[file.subject].append(file.path)
    return [
        Note(subject, f"numbers within a task's folder are read as its samples: {examples(paths)}")
        for subject, paths in guessed.items()
    ]


def _read_code(files: list[StudyFile], open_code: Opener) -> tuple[CodeFile, ...]:
    code: dict[str, CodeFile] = {}
    for file in files:
        source, name = open_code(file), composed(file.name)
        if name in code:
            raise source.error(f"its solution has another file called {name}", "Remove one of the two.")
        if len(source.data) > limits.MAX_CODE_BYTES:
            raise source.error(
                f"it is larger than the limit of {limits.MAX_CODE_BYTES // 2**20} MiB for a source file",
                "Split it, or add it to `ignore` under [paths].",
            )
        code[name] = CodeFile(name, source.text)
    return tuple(code.values())


def _bare(files: Iterable[CodeFile]) -> list[str]:
    return sorted("".join(file.code.split()) for file in files)


def _with_prompt(answer: Answer, tasks_prompt: str) -> Answer:
    """A record's own prompt may be a request in words around the task's code, which is what counts."""
    if answer.prompt == tasks_prompt:
        return answer
    if answer.prompt and any(is_code_prompt(answer.prompt, language_of(file.name)) for file in answer.files):
        return answer
    return replace(answer, prompt=tasks_prompt)
