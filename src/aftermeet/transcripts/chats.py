"""What the readers of typed chats share: messages that run over lines, and may be private."""

import csv
import datetime as dt
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.labels import opens_speech
from aftermeet.transcripts.lines import Line, Speech, Turns

_LONGEST_HEADER = 12
_RESAVED = re.compile(r'(?:"?[\d/.-]{6,10}"?[,;\t])?"?\d\d?:\d\d:\d\d(?:"(\t)|"?([,;])(?!\d))')


@dataclass
class Message:
    speaker: str | None
    lines: list[Line] = field(default_factory=list)
    start: float | None = None
    day: dt.date | None = None
    is_private: bool = False

    @property
    def text(self) -> str:
        return "\n".join(line.text.strip() for line in self.lines).strip()


def is_everyone(recipient: str) -> bool:
    return " ".join(recipient.partition("(")[0].casefold().split()) in (*en.EVERYONE, *ko.EVERYONE)


def with_tabs(lines: Sequence[Line]) -> list[Line]:
    """Undoes the commas and quotation marks that a spreadsheet gives a chat when it saves it again."""
    return [
        Line(line.number, "\t".join(next(csv.reader([line.text], delimiter=match[1] or match[2]))).rstrip())
        if (match := _RESAVED.match(line.text)) and len(line.text) < csv.field_size_limit()
        else line
        for line in lines
    ]


def is_export(above: Sequence[Line], entries: int) -> bool:
    """False where a few lines of some layout are only quoted in a dialogue or in notes."""
    written = [line.text.strip() for line in above if line.text]
    if not entries or len(written) > max(_LONGEST_HEADER, entries):
        return False
    return sum(map(opens_speech, written)) < entries


def gathered(lines: Sequence[Line], openings: Iterable[Message | None]) -> tuple[list[Line], list[Message]]:
    """The lines above the first message, and the messages, each with the lines under it that open none."""
    above: list[Line] = []
    messages: list[Message] = []
    for line, message in zip(lines, openings, strict=True):
        if message:
            messages.append(message)
        else:
            (messages[-1].lines if messages else above).append(line)
    return above, messages


def chat_speech(format: str, above: Sequence[Line], messages: Sequence[Message]) -> Speech:
    turns = Turns()
    for message in messages:
        if not message.is_private:
            turns.begin(" ".join((message.speaker or "").split()) or None, message.start, message.day)
            for line in message.lines:
                turns.add(*line)
    private = sum(message.is_private for message in messages)
    counted = "1 private message was" if private == 1 else f"{private} private messages were"
    notices = (f"{counted} left out, so that nothing said in private reaches a recap.",) if private else ()
    first_day = min((message.day for message in messages if message.day), default=None)
    return replace(turns.speech(format), above=above, date=first_day, notices=notices)
