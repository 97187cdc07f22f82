"""The forms that a model fills in.

Every field is required and none has a length or pattern: that is the JSON Schema which all vendors accept. The fields
are explained in the prompts, since Gemini takes no description beside a reference.
"""

from typing import Literal

from pydantic import BaseModel


class Passage(BaseModel):
    lines: list[int]
    text: str


class Point(BaseModel):
    quote: Passage
    text: str


class Item(BaseModel):
    quote: Passage
    related_quotes: list[Passage]
    kind: Literal["todo", "meeting"]
    title: str
    owner: str | None
    people: list[str]
    write_to: list[str]
    message: str | None
    when: list[Passage]
    confident: bool


class Change(BaseModel):
    quote: Passage
    about: str
    effect: Literal["corrected", "cancelled"]
    owner: str | None
    when: list[Passage]


class Notes(BaseModel):
    items: list[Item]
    decisions: list[Point]
    open_issues: list[Point]
    changes: list[Change]
    summary: str


class Link(BaseModel):
    earlier: int
    later: int


class Overview(BaseModel):
    links: list[Link]
    summary: str
