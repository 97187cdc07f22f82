"""What a document is made of, and how large it may be."""

from dataclasses import dataclass

from aftermeet.decoding import called
from aftermeet_agents.domain.errors import BadInput

MOST_UNPACKED_BYTES = 50 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, or a row of a table. A line break inside either is "\\n"."""

    number: int
    """Counts paragraphs from 1. A row has the number of its first."""
    text: str = ""
    heading: int = 0
    """The level, or 0 for body text."""
    is_listed: bool = False
    cells: tuple[str, ...] = ()
    unread_page: int | None = None
    """Set, with no text, in place of a PDF's page that is only a picture."""


def too_large(name: str) -> BadInput:
    return BadInput(f"{called(name)} unpacks to over the limit of 50 MB. Copy its text, or split it into parts.")
