"""An XML report as a stream of elements, so that its size does not matter. No entity is ever expanded."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NoReturn
from xml.parsers import expat

from lintlake.ingest.reports import xml_entries
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.unread import refuse_findings_around
from lintlake.study import limits

START = r"<(?:\?xml\s|!DOCTYPE\s|[A-Za-z])"

_ROOT = re.compile(r"<!--.*?(?:-->|\Z)|<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?([A-Za-z][\w.-]*)", re.DOTALL)
_CHUNK_BYTES = 2**20


@dataclass(slots=True)
class Element:
    """It knows its parent but not its children, so that what has been read can be freed."""

    name: str
    fields: dict[str, str]
    parent: "Element | None"
    text: str = ""

    def is_in(self, name: str) -> bool:
        return self.parent is not None and self.parent.name == name

    @property
    def parent_fields(self) -> dict[str, str]:
        return self.parent.fields if self.parent else {}


class XmlDocument:
    """The document that starts at `start` in `text`. Names are local names."""

    def __init__(self, text: str, start: int) -> None:
        self._text, self._start = text, start
        self.root = next((match[1] for match in _ROOT.finditer(text, start) if match[1]), "")
        self.root_fields: dict[str, str] = {}  # filled by `elements`
        self.around = text[:start]  # the log lines outside it; `elements` adds those after it

    def elements(self, with_text: Collection[str] = ()) -> Iterator[Element]:
        """Each element as it closes, so children come before their parent."""
        opened: list[Element] = []
        closed: list[Element] = []
        pieces: list[str] = []
        root_closed = False
        entries = xml_entries.BY_ROOT.get(self.root)
        # The text is decoded already, whatever its declaration says.
        parser = expat.ParserCreate("utf-8")

        def start(tag: str, fields: dict[str, str]) -> None:
            if len(opened) >= limits.MAX_NESTING:
                raise DamageError(f"its XML nests deeper than the limit of {limits.MAX_NESTING}")
            if not opened:
                self.root_fields = fields
            name = tag.rpartition(":")[2]
            if entries and opened and entries.is_unknown(name, fields, opened[-1].name):
                line = parser.CurrentLineNumber + self._text.count("\n", 0, self._start)
                raise DamageError(f"the <{name}> at line {line} looks like an entry, but is not known")
            opened.append(Element(name, fields, opened[-1] if opened else None))
            if name in with_text:
                parser.CharacterDataHandler = pieces.append

        def end(_tag: str) -> None:
            nonlocal root_closed
            element = opened.pop()
            if element.name in with_text:
                parser.CharacterDataHandler = None
                element.text = "".join(pieces).strip()
                pieces.clear()
            closed.append(element)
            root_closed = not opened

        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.EntityDeclHandler = parser.SkippedEntityHandler = _refuse_entity
        data = self._text[self._start :].encode(errors="replace")
        try:
            for offset in range(0, len(data), _CHUNK_BYTES):
                parser.Parse(data[offset : offset + _CHUNK_BYTES], offset + _CHUNK_BYTES >= len(data))
                yield from closed
                closed.clear()
        except expat.ExpatError as error:
            if not root_closed:
                line = error.lineno + self._text.count("\n", 0, self._start)
                raise DamageError(
                    f"it is cut off or not well-formed XML ({expat.ErrorString(error.code)}, line {line})",
                    "Run the tool again, and check that it ends without an error.",
                ) from error
            # The parser may have stopped some way into the first line after the document.
            after = data.rfind(b">", 0, parser.ErrorByteIndex) + 1
            self.around += data[after:].decode(errors="replace")
            yield from closed
        refuse_findings_around(self.around, "XML")


def _refuse_entity(name: str, *_details: object) -> NoReturn:
    raise DamageError(
        f"its XML has the entity '{name}', and entities are never expanded",
        "No analyser writes them: save the tool's output unchanged.",
    )
