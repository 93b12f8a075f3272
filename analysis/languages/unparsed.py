"""Languages without a grammar: lintlake can name their files, extract them and align their tokens."""

from lintlake.analysis.languages.language import METHOD_AND_CLASS_CLOSING, Language
from lintlake.analysis.lexing import HASH_COMMENT, SLASH_COMMENT, Lexicon

_HASHES = Lexicon(HASH_COMMENT)
_DASHES = Lexicon(r"--[^\n]*")
# For languages in which a lone ' opens nothing.
_STRING_OR_CHARACTER = r""""(?:[^"\\]|\\(?s:.))*+"|'\\?.'"""

UNPARSED = (
    Language("php", ("php",), sign=r"<\?php", lexicon=Lexicon(rf"#(?!\[)[^\n]*|{SLASH_COMMENT}")),
    Language("dart", ("dart",)),
    Language("groovy", ("groovy",)),
    Language("haskell", ("hs",), lexicon=Lexicon(_DASHES.comment, _STRING_OR_CHARACTER)),
    Language("julia", ("jl",), lexicon=_HASHES),
    Language("kotlin", ("kt", "kts")),
    Language("lua", ("lua",), lexicon=_DASHES),
    Language("ocaml", ("ml",), lexicon=Lexicon(r"\(\*(?s:.*?)(?:\*\)|\Z)", _STRING_OR_CHARACTER)),
    Language("perl", ("pl", "pm"), lexicon=_HASHES),
    Language("r", ("r",), lexicon=_HASHES),
    Language("racket", ("rkt",), lexicon=Lexicon(r";[^\n]*", _STRING_OR_CHARACTER)),
    Language("ruby", ("rb",), lexicon=_HASHES),
    Language("scala", ("scala",), closing=METHOD_AND_CLASS_CLOSING),
    Language("shell", ("sh", "bash"), lexicon=_HASHES, is_for_commands=True),
    Language("sql", ("sql",), lexicon=_DASHES),
    Language("swift", ("swift",)),
)
