"""The languages that lintlake knows."""

from collections.abc import Mapping

from lintlake.analysis.languages.c import C
from lintlake.analysis.languages.cpp import CPP
from lintlake.analysis.languages.csharp import CSHARP
from lintlake.analysis.languages.go import GO
from lintlake.analysis.languages.java import JAVA
from lintlake.analysis.languages.javascript import JAVASCRIPT
from lintlake.analysis.languages.language import Language
from lintlake.analysis.languages.python import PYTHON
from lintlake.analysis.languages.rust import RUST
from lintlake.analysis.languages.typescript import TYPESCRIPT
from lintlake.analysis.languages.unparsed import UNPARSED

LANGUAGES: dict[str, Language] = {}
_BY_EXTENSION: dict[str, str] = {}
_BY_LABEL: dict[str, str] = {}
_UNKNOWN = Language("", ("txt",))


def register(*languages: Language) -> None:
    for language in languages:
        LANGUAGES[language.name] = language
        _BY_EXTENSION.update(dict.fromkeys(language.extensions, language.name))
        labels = (language.name, *language.extensions, *language.fence_names)
        _BY_LABEL.update(dict.fromkeys(labels, language.name))


# Languages are guessed in this order. Java's sign fits most languages with braces, so it stays last.
register(C, CPP, CSHARP, *UNPARSED, GO, RUST, JAVASCRIPT, TYPESCRIPT)
register(PYTHON)
register(JAVA)


def descriptor(name: str | None) -> Language:
    """A study may name a language that is not registered, and it gets the defaults."""
    return LANGUAGES.get(name or "", _UNKNOWN)


def language_of(file_name: str) -> str | None:
    """The language that a file's extension names; None for what is not source code."""
    _, dot, extension = file_name.rpartition(".")
    return _BY_EXTENSION.get(extension.lower()) if dot else None


def files_in(language: str, files: Mapping[str, str]) -> dict[str, str]:
    return {name: code for name, code in files.items() if language_of(name) == language}


def language_named(label: str) -> str | None:
    """The language that a label such as `Java`, `py` or `c++` means."""
    return _BY_LABEL.get(label.strip().lower())


def parses(code: str, language: str | None) -> bool | None:
    """Whether the language's own tools would read this code; None for a language that is not parsed."""
    return descriptor(language).parses(code)
