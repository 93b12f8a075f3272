"""Scenario columns, told apart from a task's prose and code."""

from collections.abc import Iterable

from lintlake.study.answers.fields import shown
from lintlake.study.names import composed
from lintlake.study.tables import name_key

_LONGEST_VALUE = 200
_TEXT_NAMES = """
    prompt declaration signature entry_point starter_code
    canonical_solution buggy_solution solution reference_solution code
    test tests test_list test_code test_imports test_setup_code example_test assertion contract
    base_input plus_input stop_tokens
    title description text docstring instruction question problem_statement
"""
_TEXT_COLUMNS = frozenset(map(name_key, _TEXT_NAMES.split()))


def is_text_column(name: str, column: Iterable[object]) -> bool:
    """By its name, or because some value is long, has several lines, or is a nested structure."""
    if name_key(name) in _TEXT_COLUMNS:
        return True
    for saved in column:
        for item in saved if isinstance(saved, list) else [saved]:
            if isinstance(item, list | dict | tuple | bytes):
                return True
            text = item.strip() if isinstance(item, str) else ""
            if len(text) > _LONGEST_VALUE or "\n" in text or "\r" in text:
                return True
    return False


def scenario_values(saved: object) -> tuple[str, ...]:
    """A cell's values: a list's items, or the parts between semicolons."""
    parts = map(shown, saved) if isinstance(saved, list) else shown(saved).split(";")
    # Labels that look alike must be one scenario, whichever program saved the accent or the space.
    labels = (composed(part).replace("\N{NO-BREAK SPACE}", " ").strip() for part in parts)
    return tuple(dict.fromkeys(filter(None, labels)))
