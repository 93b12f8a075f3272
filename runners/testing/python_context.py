"""The code that a benchmark puts before a Python solution: its prompt's imports and helpers."""

from lintlake.analysis.extraction.continuations import is_code_prompt
from lintlake.analysis.languages.python import PYTHON
from lintlake.analysis.lexing import with_line_feeds
from lintlake.study.solutions import Solution

# A prompt may stop at a signature, in a docstring, or at `return`.
_ENDINGS = ("", "\n" + " " * 16 + "pass", " None", '"""', "'''")


def python_files(solution: Solution) -> dict[str, str]:
    """A function's body, saved without its head, is joined to the prompt."""
    prompt = solution.answer.prompt
    files = {name: code for name, code, _ in solution.answer.files if name.lower().endswith(".py")}
    for name, code in files.items():
        if prompt and len(files) == 1 and PYTHON.is_fragment(code):
            joined = prompt + code if prompt.endswith("\n") else f"{prompt}\n{code}"
            if PYTHON.parses(joined):
                return {name: joined}
    return files


def context(prompt: str, code: str) -> str:
    """The prompt as a program of its own. Empty where the code holds it already."""
    prompt = with_line_feeds(prompt)
    if prompt.strip() in with_line_feeds(code) or not is_code_prompt(prompt, "python"):
        return ""
    return next((prompt + ending for ending in _ENDINGS if PYTHON.parses(prompt + ending)), "")


def module_names(solution: Solution) -> set[str]:
    """What an import could reach in it: its files and folders, at any depth."""
    names = (name for name, _, _ in solution.answer.files if name.lower().endswith(".py"))
    return {part for name in names for part in name[: -len(".py")].split("/")}
