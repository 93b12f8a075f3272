"""The size and complexity of one source file. docs/code-metrics.md defines each measure."""

from typing import NamedTuple

from lintlake.analysis.languages.registry import descriptor
from lintlake.analysis.lexing import split_lines


class CodeMetrics(NamedTuple):
    """None is unknown: the file has no code, does not parse, or is in a language that is not parsed."""

    has_code: bool
    parses: bool | None
    lines: int
    loc: int
    cyclomatic: int | None = None
    cognitive: int | None = None
    max_cyclomatic: int | None = None
    max_cognitive: int | None = None
    max_nesting: int | None = None
    classes: int | None = None
    methods: int | None = None
    fields: int | None = None
    public_fields: int | None = None
    is_in_doubt: bool = False  # the grammar cannot read it, and the compiler may


def measure(code: str, language_name: str) -> CodeMetrics:
    language = descriptor(language_name)
    lines, loc = len(split_lines(code)), len(language.code_lines(code))
    if not loc or not language.grammar:
        return CodeMetrics(loc > 0 and language.has_code(code), None, lines, loc)
    root = language.valid_tree(code)
    if root is None:
        is_broken = language.is_broken(code)
        return CodeMetrics(True, False if is_broken else None, lines, loc, is_in_doubt=not is_broken)
    if root.has_error or not language.structure:
        return CodeMetrics(True, True, lines, loc)
    structure = language.structure(root)
    functions = structure.functions
    return CodeMetrics(
        has_code=True,
        parses=True,
        lines=lines,
        loc=loc,
        cyclomatic=sum(function.cyclomatic for function in functions),
        cognitive=sum(function.cognitive for function in functions),
        max_cyclomatic=max((function.cyclomatic for function in functions), default=0),
        max_cognitive=max((function.cognitive for function in functions), default=0),
        max_nesting=max((function.nesting for function in functions), default=0),
        classes=structure.classes,
        methods=structure.methods,
        fields=structure.fields,
        public_fields=structure.public_fields,
    )
