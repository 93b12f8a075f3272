from lintlake.analysis.extraction.prompt_lines import leading_lines, prompt_line_numbers
from lintlake.analysis.languages.registry import language_of


def prompted_files(answer):
    """Each file's name and code, and how many of its first lines a build takes for the prompt's."""
    return [
        (name, code, leading_lines(prompt_line_numbers(answer.prompt, code, language_of(name))))
        for name, code in answer.files
    ]
