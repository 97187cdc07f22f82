"""Reads the written corpus. README.md beside this file gives the format."""

import datetime as dt
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

FOLDER = Path(__file__).parent
STATING = frozenset("CRGNM")

Split = Literal["train", "dev", "check"]

_TAGS = re.compile(r"\s*\{([^{}]*)\}")
_TAG = re.compile(r"([CRGNMAFWXP])(\d+)|([DO])\d*")


@dataclass(frozen=True)
class Mark:
    act: str
    item: int | None
    line: int
    before: str
    """The line's text up to the tag, so that it ends with the labelled sentence."""


@dataclass(frozen=True)
class Item:
    number: int
    kind: str
    owner: str | None = None
    when: str | None = None
    title: str = ""
    keywords: tuple[str, ...] = ()


@dataclass
class WrittenMeeting:
    id: str
    language: str
    date: dt.date
    lines: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)

    @property
    def split(self) -> Split:
        """Misses are read on `train` and `dev`. `check` is only ever scored."""
        bucket = zlib.crc32(self.id.encode()) % 20
        return "check" if bucket < 3 else "dev" if bucket < 7 else "train"


def read_corpus(language: str = "*") -> list[WrittenMeeting]:
    return [meeting for path in sorted(FOLDER.glob(f"{language}/*.txt")) for meeting in read_file(path)]


def read_file(path: Path) -> list[WrittenMeeting]:
    meetings: list[WrittenMeeting] = []
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        try:
            if line.startswith("# "):
                meetings.append(_opened(line, path.parent.name))
            elif line.startswith("= "):
                meetings[-1].items.append(_item(line))
            elif line.strip():
                _add_speech(meetings[-1], line)
        except (ValueError, IndexError) as error:
            raise ValueError(f"{path.name}:{number}: {error}: {line}") from error
    return meetings


def faults(meeting: WrittenMeeting) -> Iterator[str]:
    speech = " ".join(meeting.lines).casefold()
    for number in {mark.item for mark in meeting.marks if mark.item} - {item.number for item in meeting.items}:
        yield f"item {number} is tagged but not listed"
    for item in meeting.items:
        if not any(mark.item == item.number and mark.act in STATING for mark in meeting.marks):
            yield f"no sentence states item {item.number} (C, R, G, N or M)"
        if item.kind != "dropped" and not any(keyword.casefold() in speech for keyword in item.keywords):
            yield f"no keyword of item {item.number} is in the speech"
        if item.owner and item.owner.casefold() not in speech:
            yield f"the owner of item {item.number} is not in the speech"
        if item.when and item.when[:10] < meeting.date.isoformat():
            yield f"item {item.number} is dated before the meeting"


def _opened(line: str, language: str) -> WrittenMeeting:
    name, day = (part.strip() for part in line[2:].split("|"))
    date = dt.date.fromisoformat(day[:10])
    if day[10:].strip() != f"{date:%a}":
        raise ValueError(f"that day is a {date:%a}")
    return WrittenMeeting(name, language, date)


def _item(line: str) -> Item:
    number, kind, *rest = (part.strip() for part in line[2:].split("|"))
    if kind == "dropped":
        return Item(int(number), kind)
    if kind not in {"todo", "meeting"}:
        raise ValueError("unknown kind")
    owner, when, title, keywords = rest
    if when != "-":
        dt.datetime.fromisoformat(when)
    words = tuple(word.strip() for word in keywords.split(",") if word.strip())
    return Item(int(number), kind, None if owner == "-" else owner, None if when == "-" else when, title, words)


def _add_speech(meeting: WrittenMeeting, line: str) -> None:
    for tags in _TAGS.finditer(line):
        for written in tags[1].replace(",", " ").split():
            tag = _TAG.fullmatch(written)
            if not tag:
                raise ValueError(f"unknown tag {written}")
            before = _TAGS.sub("", line[: tags.start()])
            meeting.marks.append(
                Mark(tag[1] or tag[3], int(tag[2]) if tag[2] else None, len(meeting.lines) + 1, before)
            )
    meeting.lines.append(_TAGS.sub("", line).rstrip())
