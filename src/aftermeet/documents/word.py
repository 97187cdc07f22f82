"""Reads a .docx as a stream, since a tree of its XML takes many times the memory of the file."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from xml.parsers import expat

from aftermeet.decoding import MOST_TEXT_BYTES, called, clean_text, too_long
from aftermeet.documents.blocks import MOST_UNPACKED_BYTES, Block, too_large
from aftermeet_agents.domain.errors import BadInput

_BODY = re.compile(r"word/document\d?\.xml")
_STYLES = "word/styles.xml"
_DEEPEST = 200
_MOST_PARAGRAPHS = 500_000
_SIGNS = {"br": "\n", "cr": "\n", "tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
# Text that was moved away, formatting from before a tracked change, tab stops, and a text box's second copy.
_UNSEEN = frozenset({"del", "moveFrom", "pPrChange", "rPrChange", "tabs", "Fallback"})
_OFF = ("0", "false", "off")
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, RuntimeError, ValueError)


def read_word(data: bytes, name: str) -> list[Block] | None:
    """None for an archive of another kind."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            part = next(filter(_BODY.fullmatch, archive.namelist()), None)
            if not part:
                return None
            # zipfile stops at a member's declared size, so a false one gains nothing.
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise too_large(name)
            styles = _Styles()
            if _STYLES in archive.namelist():
                _parse(archive, _STYLES, styles.open, lambda _: None, lambda _: None)
            body = _Body(styles, name)
            _parse(archive, part, body.open, body.close, body.write)
    except _DAMAGE as error:
        raise BadInput(f"{called(name)} is a damaged Word file or zip archive. Save it again as .docx.") from error
    if not body.blocks:
        raise BadInput(f"{called(name)} is a Word file with no text. If it holds pictures of text, type that instead.")
    return body.blocks


def _parse(
    archive: zipfile.ZipFile,
    part: str,
    on_open: Callable[[str, dict[str, str]], None],
    on_close: Callable[[str], None],
    on_text: Callable[[str], None],
) -> None:
    """Reports the visible elements and their attributes by their local names."""
    depth, unseen_at = 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, unseen_at
        depth += 1
        tag = tag.rpartition(":")[2]
        if depth > _DEEPEST:
            raise ValueError("nested too deeply")
        if not unseen_at and tag in _UNSEEN:
            unseen_at = depth
        if not unseen_at:
            on_open(tag, {key.rpartition(":")[2]: value for key, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth, unseen_at
        if not unseen_at:
            on_close(tag.rpartition(":")[2])
        elif unseen_at == depth:
            unseen_at = 0
        depth -= 1

    def refuse_entities(*_: object) -> None:
        raise ValueError("Word writes no document type")

    # zipfile cannot bound what the other methods give for one read.
    if archive.getinfo(part).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("Word uses no other compression")
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, on_text
    parser.StartDoctypeDeclHandler = refuse_entities
    with archive.open(part) as stream:
        while chunk := stream.read(1024 * 1024):
            parser.Parse(chunk, False)
    parser.Parse(b"", True)


class _Styles:
    """A style's id is in the language of whoever wrote the file, but the names of the built-in ones are English."""

    def __init__(self) -> None:
        self.headings: dict[str, int] = {}
        self.lists: set[str] = set()
        self._id = ""

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "style":
            self._id = attributes.get("styleId", "")
        elif tag == "name" and (named := re.fullmatch(r"(?i)title|heading ([1-9])", attributes.get("val", ""))):
            self.headings[self._id] = int(named[1] or 1)
        elif tag == "numPr":
            self.lists.add(self._id)


@dataclass
class _Paragraph:
    pieces: list[str] = field(default_factory=list)
    heading: int = 0
    is_listed: bool = False


class _Body:
    def __init__(self, styles: _Styles, name: str) -> None:
        self.blocks: list[Block] = []
        self._styles, self._name = styles, name
        self._open = [_Paragraph()]
        self._row: list[list[Block]] | None = None
        self._count = self._size = 0
        self._in_text = self._is_struck = False

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        paragraph, value = self._open[-1], attributes.get("val", "")
        if tag == "t":
            self._in_text = True
        elif tag == "r":
            self._is_struck = False
        elif tag in ("strike", "dstrike", "vanish") and value not in _OFF:
            self._is_struck = True
        elif tag in _SIGNS:
            self._add(_SIGNS[tag])
        elif tag == "p":
            self._open.append(_Paragraph())
        elif tag == "pStyle":
            paragraph.heading = self._styles.headings.get(value, 0)
            paragraph.is_listed = value in self._styles.lists
        elif tag == "numId":
            paragraph.is_listed = value != "0"
        elif tag == "tr":
            # A row that holds a table only lays out the page.
            self.blocks += (block for cell in self._row or () for block in cell)
            self._row = []
        elif tag == "tc" and self._row is not None:
            self._step()
            self._row.append([])

    def write(self, text: str) -> None:
        if self._in_text and not self._is_struck:
            self._add(text)

    def close(self, tag: str) -> None:
        if tag == "t":
            self._in_text = False
        elif tag == "p":
            paragraph = self._open.pop()
            self._count += 1
            self._step()
            if text := clean_text("".join(paragraph.pieces)).strip():
                block = Block(self._count, text, paragraph.heading, paragraph.is_listed)
                (self._row[-1] if self._row else self.blocks).append(block)
        elif tag == "tr" and self._row is not None:
            blocks = [block for cell in self._row for block in cell]
            if len(self._row) > 1 and blocks:
                cells = tuple("\n".join(block.text for block in cell) for cell in self._row)
                blocks = [replace(blocks[0], text="", heading=0, is_listed=False, cells=cells)]
            self.blocks += blocks
            self._row = None

    def _add(self, text: str) -> None:
        self._size += len(text.encode())
        if self._size > MOST_TEXT_BYTES:
            raise too_long(self._name)
        self._open[-1].pieces.append(text)

    def _step(self) -> None:
        if max(self._count, len(self._row or ())) > _MOST_PARAGRAPHS:
            raise BadInput(f"{called(self._name)} has over {_MOST_PARAGRAPHS:,} paragraphs. Split it into parts.")
