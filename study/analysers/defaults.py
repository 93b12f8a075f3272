"""Which analysers run unasked."""

from collections.abc import Collection, Iterable

from lintlake.analysis.languages.registry import language_of
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.analysers.registry import DESCRIPTORS


def default_tools(pieces: Iterable[Iterable[str]], stated: Collection[str | None] = ()) -> list[Descriptor]:
    """`pieces` are the file names of each solution or patch, and `stated` the languages that a study names.

    A study of Java or Python must not gain an analyser, and so other figures, through a few stray files.
    """
    defaults = [tool for tool in DESCRIPTORS if tool.is_default]
    first = {language for tool in defaults if not tool.ignores_strays for language in tool.given_languages}
    languages = [own for names in pieces if (own := set(filter(None, map(language_of, names))))]
    is_mostly_other = 2 * sum(own.isdisjoint(first) for own in languages) > len(languages)
    return [
        tool
        for tool in defaults
        if not tool.ignores_strays or is_mostly_other or any(one in stated for one in tool.given_languages)
    ]
