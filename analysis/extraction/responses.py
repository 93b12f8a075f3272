"""Code and prose, told apart in a model's raw response."""

import re
from typing import NamedTuple

from lintlake.analysis.extraction.block_choice import choose_blocks
from lintlake.analysis.extraction.fences import fenced_blocks, prose_before_fence
from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.extraction.unwrapping import unwrap
from lintlake.analysis.languages.registry import descriptor, language_named, parses
from lintlake.analysis.lexing import C_LIKE, split_lines

_REFUSAL = re.compile(
    r"\bI(?: (?:really|just|simply))?(?: can ?not| can't| won't| will not| must (?:decline|refuse)"
    r"|(?:'m| am) (?:unable|not able|not going) to) ?(?:\w+ ){0,3}?"
    r"(?:help|assist|provide|write|do|create|generate|comply|fulfil|complete|produce|support|this|that)",
    re.IGNORECASE,
)
_CODE_START = re.compile(
    r"[ \t]*+(?:(?:package|import|from) [\w.]+(?:[;*]| *$| import | as |,| [\w.]+[;*])|@\w+|/[/*]|#include"
    r"|(?:[a-z]+ ){0,4}(?:class|interface|enum|record|def) \w+ *(?:[:({<\[]|$|extends |implements )"
    r"|(?:public|private|protected|static) .*[({;])"
)
_FENCE = re.compile(r" {0,3}```+[ \t]*([\w+#]*).*|[^`]*[^`\s][ \t]?```([\w+#]*)[ \t]*")
_SENTENCE = re.compile(r"(?:[-*\d][*.) ]*+)?[A-Z][\w']*(?:[:.!]\**$|[,:!]? [\w`'*]+[,.:]? [\w`'*(])")


class Extraction(NamedTuple):
    programs: list[str]  # one for each file; none where the response has no code
    language: str | None
    method: str  # how the code was found, such as `fenced`, `unfenced` or `none`
    prose: str | None = None
    left_open: bool = False  # the response ends inside a code block or inside its reasoning
    had_choice: bool = False  # the response holds another program, which was left out


def separate(response: str, language: str | None = None, prompt: str = "") -> Extraction:
    text, is_still_reasoning, has_ended = unwrap(response)
    # A program may hold fences of its own, in a docstring or a comment.
    if not text.lstrip().startswith(("```", "~~~")):
        found = guess_language(text)
        if found and parses(text, language or found):
            return Extraction([text], language or found, "unfenced", "")
    lines = split_lines(text)
    reopened = _with_opening_fence(lines, language)
    lines = reopened or lines
    blocks = fenced_blocks(lines)
    choice = choose_blocks(blocks, lines, language, prompt)
    left_open = is_still_reasoning or bool(blocks and not blocks[-1].is_closed and not has_ended)
    if choice.programs:
        prose = list(lines)
        for block in sorted(choice.blocks, key=lambda block: -block.start):
            prose[block.start : block.end] = filter(None, [prose_before_fence(lines[block.start])])
        method = "unfenced" if reopened else "fenced"
        return Extraction(
            choice.programs, choice.language, method, _joined(prose), left_open, choice.had_choice
        )
    if len(blocks) == 1 and blocks[0].label in ("markdown", "md") and "```" in blocks[0].code:
        return separate(blocks[0].code, language, prompt)
    limit = blocks[0].start if blocks else len(lines)
    start, end, found = _unfenced_code(lines[:limit], language)
    if start == end:
        return Extraction([], language, "none", _joined(lines), left_open)
    closes_code = len(blocks) == 1 and not blocks[0].label and not blocks[0].is_closed
    after = [*lines[end:limit], *lines[limit + 1 :]] if closes_code else lines[end:]
    code = "".join(f"{line}\n" for line in lines[start:end])
    prose = [*lines[:start], *after]
    return Extraction([code], found, "unfenced", _joined(prose), left_open and not closes_code)


def is_refusal(prose: str) -> bool:
    """Whether a response that has no code declines, in English, to write any."""
    return bool(_REFUSAL.search(prose[:600].replace("\u2019", "'")))


def _with_opening_fence(lines: list[str], language: str | None) -> list[str] | None:
    """Where the prompt opened a fence, so that the first one here closes it: the lines, with that opening."""
    fences = [
        (at, found) for at, line in enumerate(lines) if "```" in line if (found := _FENCE.fullmatch(line))
    ]
    labels = [found[1] or found[2] for _, found in fences]
    # Bare fences that pair up are blocks of their own.
    n_bare = next((position for position, label in enumerate(labels) if label), len(labels))
    if n_bare % 2 == 0:
        return None
    closing = fences[0][0]
    head = [*lines[:closing], prose_before_fence(lines[closing])]
    # The prompt may have stopped before the fence's label.
    if named := language_named(head[0]):
        head[0], language = "", named
    start, end, language = _unfenced_code(head, language)
    if start == end or any(line.strip() for line in head[end:]) or head[end - 1].rstrip().endswith(":"):
        return None
    return [*head[:start], f"```{language}", *head[start:end], "```", *lines[closing + 1 :]]


def _unfenced_code(lines: list[str], language: str | None) -> tuple[int, int, str | None]:
    """The range of lines that is code, and its language."""
    found = guess_language("\n".join(lines))
    if found is None:
        return 0, 0, None
    language = language or found
    first = next((at for at, line in enumerate(lines) if line.strip()), 0)
    start = first
    if _SENTENCE.match(lines[first]) and not lines[first].rstrip().endswith((";", "{")):
        starts = (at for at, line in enumerate(lines) if _CODE_START.match(line[:400]))
        signs = (at for at, line in enumerate(lines) if guess_language(line))
        start = min(next(starts, len(lines)), next(signs, len(lines)))
        # The comments above the code belong to it.
        for at in range(start - 1, first, -1):
            if lines[at].startswith("#") and not lines[at].startswith("##"):
                start = at
            elif lines[at].strip():
                break
    lexicon = descriptor(found).lexicon if descriptor(found).grammar else C_LIKE
    bare = lexicon.without_comments_or_literals("\n".join(lines[start:]))
    end = len(lines)
    for at, line in enumerate(bare.split("\n"), start):
        if line[:1].strip() and _SENTENCE.match(lines[at]) and not line.rstrip().endswith(tuple(";{},(")):
            end = at
            break
    while end > start and not lines[end - 1].strip():
        end -= 1
    return start, end, language


def _joined(lines: list[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
