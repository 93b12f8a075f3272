"""Languages without a grammar: lintlake can name their files, extract them and align their tokens."""

from lintlake.analysis.languages.language import METHOD_AND_CLASS_CLOSING, Language
from lintlake.analysis.lexing import CLOSED_LITERAL, HASH_COMMENT, SLASH_COMMENT, Lexicon

_HASHES = Lexicon(HASH_COMMENT)
_DASHES = Lexicon(r"--[^\n]*")
_BACKTICKS = Lexicon(literal=f"{CLOSED_LITERAL}|`[^`]*`")
# For languages in which a lone ' opens nothing.
_STRING_OR_CHARACTER = r""""(?:[^"\\]|\\(?s:.))*+"|'\\?.'"""
# Lines that begin a top-level definition.
_IN_C = r"(?:struct|class|enum) (\w+)[^;\n]*$|(?:[\w:<>,*&]+ +)+[*&]*(\w+) ?\([^;\n]*(?:\{.*)?$"
_IN_GO = r"func \([^()\n]*\) \w+|(?:func|type) (\w+)"
_IN_RUST = r"(?:pub )?(?:fn|struct|enum|trait) (\w+)|impl\b[^{\n]*"
_IN_SCRIPT = (
    r"(?:export |default |async )*(?:(?:function\*?|class|interface) (\w+)"
    r"|(?:const|let|var) (\w+) = (?:async )?(?:function\b|(?:\([^()\n]*\)[^=\n]*|\w+ ?)=>))"
)

UNPARSED = (
    Language("c", ("c", "h"), definition=_IN_C),
    Language(
        "cpp",
        ("cpp", "cc", "cxx", "hpp", "hh", "hxx"),
        fence_names=("c++",),
        sign=r"#include ?[<\"]|using namespace \w+;|public:\s*$",
        definition=_IN_C,
    ),
    Language("csharp", ("cs",), ("c#",), sign=r"using System[\w.]*;", closing=METHOD_AND_CLASS_CLOSING),
    Language("php", ("php",), sign=r"<\?php", lexicon=Lexicon(rf"#(?!\[)[^\n]*|{SLASH_COMMENT}")),
    Language(
        "go",
        ("go",),
        ("golang",),
        sign=r"func (?:\([^()\n]*\) )?\w+\(|package \w+\r?\n",
        definition=_IN_GO,
        lexicon=_BACKTICKS,
    ),
    Language(
        "rust",
        ("rs",),
        sign=r"(?:pub )?fn \w+[(<]",
        definition=_IN_RUST,
        lexicon=Lexicon(literal=_STRING_OR_CHARACTER),
    ),
    Language(
        "javascript",
        ("js", "mjs", "cjs", "jsx"),
        sign=r"(?:export |async )*function\*? ?\w*\(|(?:const|let) \w+ = |console\.log\(",
        definition=_IN_SCRIPT,
        lexicon=_BACKTICKS,
    ),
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
    Language("typescript", ("ts", "tsx"), definition=_IN_SCRIPT, lexicon=_BACKTICKS),
)
