"""Checkstyle, and the names of its checks."""

import re
from functools import lru_cache

from lintlake.study.analysers.descriptor import Descriptor, Sarif

# These two modules report nothing but files that could not be parsed.
FAILURE_SOURCES = {"Checker", "TreeWalker"}

# Plain reports, and XML from 8.2 to 12.1, give only a module's id. These are the ids in google_checks.xml.
_GOOGLE_IDS = {
    "AnnotationLocationMostCases": "AnnotationLocation",
    "AnnotationLocationVariables": "AnnotationLocation",
    "LeftCurlyEol": "LeftCurly",
    "LeftCurlyNl": "LeftCurly",
    "RightCurlyAlone": "RightCurly",
    "RightCurlySame": "RightCurly",
    "SeparatorWrapArrayDeclarator": "SeparatorWrap",
    "SeparatorWrapComma": "SeparatorWrap",
    "SeparatorWrapDot": "SeparatorWrap",
    "SeparatorWrapEllipsis": "SeparatorWrap",
    "SeparatorWrapMethodRef": "SeparatorWrap",
    "singleLineCommentStartWithSpace": "MatchXpath",
}
_CLASS = re.compile(r"(?:[a-z_]\w*\.)+([A-Z]\w*?)(?:Check)?")


@lru_cache(maxsize=4096)
def rule_and_module_id(source: str) -> tuple[str, str | None]:
    """From a check's class, `class#id`, a bare id or a bare name."""
    name, _, module_id = source.partition("#")
    if check := _CLASS.fullmatch(name):
        return check[1], module_id or None
    if source in _GOOGLE_IDS:
        return _GOOGLE_IDS[source], source
    return source, None


CHECKSTYLE = Descriptor(
    "checkstyle",
    languages=("java",),
    rule_and_module_id=rule_and_module_id,
    is_failure=lambda rule: rule in FAILURE_SOURCES,
    column_unit="tab8",
    sarif=Sarif(shows_failures=True, column_unit="tab8"),
    lists_clean_files=True,
    signature=rb"<checkstyle[ >]|checkstyle\.checks",
    is_default=True,
)
