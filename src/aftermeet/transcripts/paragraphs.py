"""Turns a document's paragraphs into the lines that its text would have in Markdown."""

from collections.abc import Iterator, Sequence

from aftermeet.documents import Block
from aftermeet.transcripts import markdown
from aftermeet.transcripts.lines import Line
from aftermeet.transcripts.notes import NARROWEST_WRAP
from aftermeet.transcripts.tables import as_row


def lines_of(blocks: Sequence[Block]) -> Iterator[Line]:
    """The lines of one paragraph share its number."""
    above: Block | None = None
    for block in (block for block in blocks if not block.unread_page):
        if above and not _is_one_list(above, block):
            yield Line(above.number, "")
        above = block
        if block.cells:
            yield Line(block.number, as_row(block.cells))
            continue
        mark = "# " if block.heading else "- " if block.is_listed else ""
        for place, text in enumerate(block.text.split("\n")):
            yield Line(block.number, (("  " if block.is_listed else "") if place else mark) + text.strip())


def notices_of(blocks: Sequence[Block]) -> tuple[str, ...]:
    pages = [str(block.unread_page) for block in blocks if block.unread_page]
    listed = ", ".join(pages[:20]) + (" and more" if pages[20:] else "")
    return (f"These pages are pictures with no text, and were not read: {listed}.",) if pages else ()


def _is_one_list(above: Block, block: Block) -> bool:
    """Rows, bullets, or short lines such as the names of attendees. A gap keeps all else from being rewrapped."""

    def kind(one: Block) -> str | None:
        if one.cells or one.is_listed or markdown.is_bullet(one.text):
            return "row" if one.cells else "bullet"
        return "short" if len(one.text) < NARROWEST_WRAP and not one.heading and one.number > 1 else None

    return kind(above) is not None and kind(above) == kind(block)
