"""What every reader turns a file into, before it is split into clauses."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "table"]
    text: str
    """A table has one line a row, with the header first."""
    level: int = 0
    """A heading's depth, from 1."""
    label: str | None = None
    """The number of a clause that starts here, such as "4.2" or "제60조(연차 유급휴가)"."""


@dataclass(frozen=True)
class Outline:
    blocks: tuple[Block, ...]
    title: str | None = None
    category: str | None = None
