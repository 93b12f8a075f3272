"""The size and complexity of one source file. docs/code-metrics.md defines each measure."""

from typing import NamedTuple

from lintlake.analysis.java_metrics import java_structure
from lintlake.analysis.lexing import lines_of_code, split_lines
from lintlake.analysis.python_metrics import python_structure
from lintlake.analysis.syntax import PARSED_LANGUAGES, parse
from lintlake.analysis.validity import is_python_module, java_unit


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


def measure(code: str, language: str) -> CodeMetrics:
    lines, loc = len(split_lines(code)), lines_of_code(code, language)
    if not loc or language not in PARSED_LANGUAGES:
        return CodeMetrics(loc > 0, None, lines, loc)
    if language == "java":
        root = java_unit(code)
    else:
        root = parse(code, language).root_node if is_python_module(code) else None
    if root is None or root.has_error:
        return CodeMetrics(True, root is not None, lines, loc)
    structure = java_structure(root) if language == "java" else python_structure(root)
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
