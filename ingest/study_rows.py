"""Writes a study's settings, tasks and solutions into the raw schema."""

import hashlib
from collections.abc import Iterator
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.analysis.extraction.prompt_lines import leading_lines, prompt_line_numbers
from lintlake.analysis.languages.registry import language_of
from lintlake.ingest import store
from lintlake.study.analysers.registry import with_stored_names
from lintlake.study.answers.scenarios import is_text_column
from lintlake.study.layout import Study
from lintlake.study.solutions import Note, Solution, SolutionKey, examples
from lintlake.study.tasks import Task


def write_settings(connection: DuckDBPyConnection, study: Study) -> None:
    settings = study.settings
    about_files = {"subjects", "paths", "tables", "tasks", "report_tools", "repositories", "reuse"}
    flat = dict(_flattened(settings.model_dump(exclude={*about_files, "cluster"})))
    flat |= {f"stored_as.{rule.lower()}": with_stored_names([rule])[1:] for rule in settings.exclude.rules}
    store.rewrite(connection, "raw.settings", ((key, v) for key, values in flat.items() for v in values))
    store.rewrite(
        connection,
        "raw.subjects",
        (
            (
                name,
                settings.subject(name).repairs,
                study.lineage(name)[0],
                len(study.lineage(name)) - 1,
                name == study.baseline,
                name in settings.exclude.subjects,
            )
            for name in study.subjects
        ),
    )
    store.rewrite(
        connection,
        "raw.target_rules",
        (
            (name, rule)
            for name, own in settings.subjects.items()
            for rule in with_stored_names(own.target_rules)
        ),
    )


def _flattened(section: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in section.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        elif isinstance(value, bool):
            yield prefix + key, [str(value).lower()]
        elif value is not None:
            yield prefix + key, list(map(str, value if isinstance(value, list) else [value]))


def write_tasks(connection: DuckDBPyConnection, tasks: list[Task], solutions: list[Solution]) -> list[Note]:
    listed = {task.task_id for task in tasks}
    solved = {solution.key.task_id for solution in solutions}
    store.rewrite(
        connection, "raw.tasks", ((task_id, task_id in listed) for task_id in sorted(listed | solved))
    )
    values = {
        (t.task_id, name, value, True) for t in tasks for name, own in t.values.items() for value in own
    }
    columns = {name for _, name, _, _ in values}
    values |= {
        (solution.key.task_id, name, value, True)
        for solution in solutions
        for name, value in solution.answer.scenario
        if name not in columns
    }
    values |= {(task.task_id, name, text, False) for task in tasks for name, text in task.texts.items()}
    store.rewrite(connection, "raw.task_values", sorted(values))
    notes = list(_almost_scenarios(tasks))
    if listed and (unlisted := solved - listed):
        notes.append(
            Note(None, f"the tasks file lacks {examples(unlisted)}; they count, but in none of its scenarios")
        )
    return notes


def _almost_scenarios(tasks: list[Task]) -> Iterator[Note]:
    """Columns of labels that a stray long cell turned into text."""
    for name in sorted({name for task in tasks for name in task.texts}):
        cells = {task.task_id: task.texts[name] for task in tasks if name in task.texts}
        long = [task_id for task_id, text in cells.items() if is_text_column(name, [text])]
        if long and len(long) * 5 <= len(cells):
            yield Note(
                None,
                f"the tasks' column '{name}' is no scenario, being long or of several lines for "
                f"{examples(long)}; shorten it there if it should be one",
            )


def write_solutions(connection: DuckDBPyConnection, ids: dict[Solution, int]) -> None:
    store.rewrite(connection, "raw.solutions", (_solution_row(solution, n) for solution, n in ids.items()))
    files = (row for solution, n in ids.items() for row in _file_rows(solution, n))
    store.rewrite(connection, "raw.solution_files", files)
    fields = (
        (n, field.name, field.value, field.shared_by)
        for solution, n in ids.items()
        for field in solution.answer.other_fields
        if field.value is not None
    )
    store.rewrite(connection, "raw.solution_fields", fields)


def _file_rows(solution: Solution, solution_id: int) -> Iterator[tuple[Any, ...]]:
    for name, code in solution.answer.files:
        language, code_hash = language_of(name), hashlib.sha256(code.encode()).hexdigest()
        from_prompt = prompt_line_numbers(solution.answer.prompt, code, language)
        yield solution_id, name, language, code_hash, leading_lines(from_prompt), code, from_prompt


def _solution_row(solution: Solution, solution_id: int) -> tuple[Any, ...]:
    answer = solution.answer
    return (
        solution_id,
        *solution.key,
        solution.origin,
        solution.source_path,
        solution.content_hash if answer.files else None,
        answer.status,
        answer.extraction if answer.files or answer.response is not None else None,
        answer.response,
        answer.prose,
        answer.passed,
        answer.compiled,
        answer.finish_reason,
        answer.model,
        answer.input_tokens,
        answer.output_tokens,
        answer.had_choice,
    )


def write_supplied_facts(
    connection: DuckDBPyConnection, facts: dict[SolutionKey, dict[str, float]], ids: dict[Solution, int]
) -> None:
    by_key = {solution.key: solution_id for solution, solution_id in ids.items()}
    store.rewrite(
        connection,
        "raw.supplied_facts",
        (
            (by_key[key], name, float(value))
            for key in facts
            if key in by_key
            for name, value in facts[key].items()
        ),
    )
