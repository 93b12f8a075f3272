"""The ids of CodeQL's queries, which its CSV calls only by their titles."""

from lintlake.study.analysers.rule_names import ids_by_name

# Each language's queries have ids of their own, often under the same title.
_PREFIXES = {"python": "py", "javascript": "js", "typescript": "js", "c": "cpp", "csharp": "cs"}


def query_id(title: str, language: str | None) -> str | None:
    return ids_by_name("codeql").get(f"{_PREFIXES.get(language or '', language)}/{title}")
