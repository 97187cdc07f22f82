"""Rebuilds paragraphs and table rows from where text stands on the pages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from aftermeet.documents.blocks import Block

_MARGIN = 0.1
_PAGE_NUMBER = re.compile(
    r"(?i)\W{0,3}(?:page |p\. ?|페이지 ?)?\d{1,4}(?: ?(?:/|of) ?\d{1,4})?(?: ?쪽| ?페이지)?\W{0,3}"
)
_PRINTED_BY_A_BROWSER = re.compile(r"[\d/., ]{6,16}(?:오[전후] )?\d\d?:\d\d(?: [AP]M)?|(?:https?|file|about):\S+")
_MARK = r"[-–*•◦▪‣·●○■□◆▶※☐☑\ue000-\uf8ff①-⑳]"
_BARE_MARK = re.compile(rf"{_MARK}|[oㅇ]|\(?(?:\d{{1,2}}|[a-z가나다라마바사])[.)]")
_OPENS_ITEM = re.compile(
    rf"{_MARK}|(?:\d{{1,2}}|[가나라마])[.)] |\[|[^\Wa-z\d][^\s:]{{0,20}}(?: [^\sa-z:][^\s:]{{0,20}}){{0,2}} ?: "
)
_ENDS_IN_TIME = re.compile(r"  \d+:\d\d(?::\d\d)? *$")
_HANGUL = re.compile("[가-힣]{2}")


class Piece(NamedTuple):
    text: str
    left: float
    right: float
    top: float
    bottom: float

    @property
    def size(self) -> float:
        return self.bottom - self.top


class Page(NamedTuple):
    width: float
    height: float
    is_picture: bool
    pieces: list[Piece]


Stack = list[Piece]
"""Lines that stand closely under one another."""


def blocks_of(pages: Sequence[Page]) -> list[Block]:
    blocks: list[Block] = []
    columns: list[Piece] = []
    last: Piece | None = None
    bodies = list(_bodies(pages))
    # Korean may wrap inside a word. That shows only where the writer keeps the spaces at the ends of lines.
    keeps_spaces = any(piece.text.endswith(" ") for body in bodies for piece in body)
    for number, (page, body) in enumerate(zip(pages, bodies, strict=True), 1):
        if page.is_picture:
            blocks.append(Block(len(blocks) + 1, unread_page=number))
            last = None
        if not body:
            continue
        edge = max(*(piece.right for piece in body), page.width - 1.3 * min(piece.left for piece in body))
        for row in _rows(body):
            if len(row) > 1:
                columns = columns if len(row) < len(columns) else [stack[0] for stack in row]
                blocks.append(Block(len(blocks) + 1, cells=_cells(row, columns, keeps_spaces)))
                last = None
                continue
            columns = []
            for piece in row[0]:
                is_near = piece is not row[0][0] or piece is body[0]
                if last and is_near and _wraps(last, piece, edge) and len(blocks[-1].text) < 20_000:
                    blocks[-1] = replace(blocks[-1], text=_joined(blocks[-1].text, piece.text, keeps_spaces))
                else:
                    blocks.append(Block(len(blocks) + 1, piece.text))
                last = piece
    return [replace(block, text=block.text.strip()) for block in blocks]


def _bodies(pages: Sequence[Page]) -> Iterator[list[Piece]]:
    """The pages without their numbers and running heads. The first page keeps its head, which may be the title."""

    def key(page: Page, piece: Piece) -> tuple[str, int] | None:
        if page.height * _MARGIN < piece.top and piece.bottom < page.height * (1 - _MARGIN):
            return None
        text = piece.text.strip()
        is_counted = re.search(r"(?i)\bpage \d|\d ?(?:/|of) ?\d+$|\d ?(?:쪽|페이지)|[|–-] ?\d+\W*$", text)
        return re.sub(r"\d+", "0", text) if is_counted else text, round(piece.top / 4)

    counts = Counter(found for page in pages for found in {key(page, piece) for piece in page.pieces})
    for page in pages:
        body: list[Piece] = []
        heads: list[Piece] = []
        printed = {
            round(piece.top)
            for piece in page.pieces
            if not 0.04 < piece.top / page.height < 0.95 and _PRINTED_BY_A_BROWSER.fullmatch(piece.text.strip())
        }
        for piece in (piece for piece in page.pieces if round(piece.top) not in printed):
            found = key(page, piece)
            if not piece.text.strip() or (found and _PAGE_NUMBER.fullmatch(piece.text.strip())):
                continue
            if found and counts[found] >= max(2, len(pages) / 2):
                if page is pages[0] and piece.top < page.height / 2:
                    heads.append(piece)
            elif body and _BARE_MARK.fullmatch(body[-1].text.strip()) and _is_beside([body[-1]], [piece]):
                body[-1] = piece._replace(text=f"- {piece.text}", left=body[-1].left)
            else:
                body.append(piece)
        yield heads + body


def _rows(pieces: Sequence[Piece]) -> list[list[Stack]]:
    """A table is written cell by cell, so its row is a run of stacks, each to the right of the last."""
    rows: list[list[Stack]] = []
    for piece in pieces:
        stack = rows[-1][-1] if rows else []
        if stack and _is_under(stack[-1], piece) and (len(rows[-1]) == 1 or piece.left > rows[-1][-2][0].right):
            stack.append(piece)
        elif stack and _is_beside(stack, [piece]):
            if len(rows[-1]) == 1:
                # What reaches into the next column, or ends well above it, is the text before the table.
                above = [
                    place
                    for place, line in enumerate(stack[:-1], 1)
                    if line.right > piece.left or (line.bottom <= piece.top + 1 and stack[-1].top < piece.top + 1)
                ]
                if above:
                    rows[-1:] = [[stack[: above[-1]]], [stack[above[-1] :]]]
            rows[-1].append([piece])
        else:
            rows.append([[piece]])
    return rows


def _is_under(above: Piece, piece: Piece) -> bool:
    is_close = above.top < piece.top < above.bottom + 0.8 * above.size
    is_alike = abs(above.size - piece.size) < 0.25 * above.size
    return is_close and is_alike and piece.left < above.right and above.left < piece.right


def _is_beside(stack: Stack, other: Stack) -> bool:
    reach = stack[-1].size
    is_level = other[0].top < stack[-1].bottom - reach / 4 and other[0].bottom > stack[0].top - 3 * reach
    return is_level and other[0].left > stack[-1].right


def _cells(row: Sequence[Stack], columns: Sequence[Piece], keeps_spaces: bool) -> tuple[str, ...]:
    """An empty cell leaves no trace, so those of a short row go under the nearest cells of a full one."""
    cells = [""] * len(columns)
    for place, stack in enumerate(row):
        if len(row) < len(columns) < 30:
            gaps = [
                min(abs(c.left - stack[0].left), abs(c.left + c.right - stack[0].left - stack[0].right) / 2)
                for c in columns
            ]
            place = gaps.index(min(gaps))
        for piece in stack:
            is_item = _OPENS_ITEM.match(piece.text)
            cells[place] = (
                f"{cells[place]}\n{piece.text}" if is_item else _joined(cells[place], piece.text, keeps_spaces)
            )
    return tuple(cell.strip() for cell in cells)


def _wraps(above: Piece, piece: Piece, edge: float) -> bool:
    """Whether the first word of `piece` went to a new line only because it did not fit."""
    word = (piece.right - piece.left) * (len(piece.text.split()[0]) + 2) / len(piece.text)
    is_item = _OPENS_ITEM.match(piece.text) or _ENDS_IN_TIME.search(piece.text[-20:])
    return above.right + 1.2 * word > edge and not is_item


def _joined(text: str, more: str, keeps_spaces: bool) -> str:
    is_one_word = re.fullmatch(r"\w-", text[-2:]) or (keeps_spaces and _HANGUL.fullmatch(text[-1:] + more[:1]))
    return text + more if is_one_word else f"{text.rstrip()} {more}"
