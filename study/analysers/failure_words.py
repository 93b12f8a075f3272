"""How tools say that they could not read a file, for those whose own words lintlake does not know."""

import re

_RULE = re.compile(
    r"(?:.*[./:])?(?:"
    r"(?:css)?(?:syntax|pars(?:e|er|ing)|lex(?:er|ical)?|compil(?:e|er|ation)|fatal|internal|clang-diagnostic)"
    r"[-_ ]?(?:errors?|failure|exception)"
    r"|invalid[-_ ]?syntax|syntax|parse|fatal|typecheck|E999|E0001|SC10(?:09|72|73))",
    re.IGNORECASE,
)
# Narrow, since an ordinary rule may speak of a syntax error in a regular expression or a query.
_MESSAGE = re.compile(
    r"(?:Syntax ?error|Pars(?:e|ing) ?error)(?:[:.,]| at | on line | while |$)|Unexpected token\b"
    r"|(?:Failed to|Unable to|Could not|Cannot) parse (?:the |this )?(?:file|source|module)\b",
    re.IGNORECASE,
)
_TROUBLE = re.compile(
    r"syntax ?error|invalid syntax|(?:pars(?:e|er|ing)|lexical) ?(?:error|fail|exception)|partial ?parsing"
    r"|(?:failed to|unable to|not(?: be)?) (?:parse|analy[sz]e|scan|read|extract)|extraction (?:failed|error)"
    r"|unexpected token|not a valid \w+ file|time(?:d )?out|out ?of ?memory|stack ?overflow"
    r"|file ignored|skipp(?:ed|ing) (?:the )?(?:file|\S+\.\w+)",
    re.IGNORECASE,
)


def rule_means_failure(rule: str) -> bool:
    return _RULE.fullmatch(rule) is not None


def message_means_failure(message: str) -> bool:
    """For an entry that has a rule, and so may be a finding."""
    return _MESSAGE.match(message) is not None


def tells_of_trouble(notice: str) -> bool:
    """For what a tool says of its run, and for an entry without a rule."""
    return _TROUBLE.search(notice) is not None
