"""Which tokens, in any language, tell one piece of code from another."""

PUNCTUATION = frozenset("{}();,.:]")
_KEYWORDS = """
    abstract and as assert async await boolean break byte case catch char class const continue def default
    del do double elif else enum except extends false False final finally float for from func function
    global if implements import in instanceof int interface is lambda let long new None nonlocal not null or
    package pass private protected public raise return self short static super switch synchronized this
    throw throws transient true True try var void volatile while with yield
"""
KEYWORDS = frozenset(_KEYWORDS.split())


def is_name(text: str) -> bool:
    return (text[0].isalpha() or text[0] in "_$") and text not in KEYWORDS and text[-1] not in "'\""


def is_content(text: str) -> bool:
    """A name or a literal, which tells one statement from another of the same form."""
    return (text[0].isalnum() or text[0] in "_$'\"") and text not in KEYWORDS
