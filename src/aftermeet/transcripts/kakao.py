"""Reads KakaoTalk's text exports from Windows, Android and iOS."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import replace

from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.chats import Message, chat_speech, is_export
from aftermeet.transcripts.furniture import captured, matches
from aftermeet.transcripts.lines import Line, Speech
from aftermeet.transcripts.written_dates import date_in, days_of

_TIME = r"(?:(?:오[전후]|[AP]M) ?)?\d{1,2}:\d\d(?: ?[APap][Mm])?"
_DATE = (
    r"(?:[A-Z][a-z]{2,8}, )?(?:\d{4}(?:년 ?|\. ?|[-/])\d{1,2}(?:월 ?|\. ?|[-/])\d{1,2}[일.]?"
    r"|[A-Z][a-z]{2,8}\.? \d{1,2}, \d{4}|\d{1,2} [A-Z][a-z]{2,8} \d{4}|\d{1,2}[/.]\d{1,2}[/.]\d{4})"
)
_STAMP = rf"(?P<date>{_DATE}),? (?:at )?{_TIME}"
_DESKTOP = re.compile(rf"\[(?P<name>.{{1,100}}?)\] \[{_TIME}\](?: |$)")
_PHONE = re.compile(rf"(?:{_STAMP}|{_TIME}), (?P<name>.{{1,100}}?) :(?: |$)")
_EVENT = re.compile(rf"{_STAMP}[,:] ")
_DIVIDER = re.compile(
    rf"(?P<dashes>-{{3,40}} ?)?(?P<date>{_DATE})(?: \(?\w요일\)?| \w+day|,? (?:at )?{_TIME})?(?: ?-{{3,40}})?"
)


def read_kakao(lines: Sequence[Line]) -> Speech | None:
    found = [_DESKTOP.match(line.text.lstrip()) or _PHONE.match(line.text.lstrip()) for line in lines]
    if not any(found):
        return None
    stamps = [match.groupdict().get("date") if match else None for match in found]
    days = days_of(set(filter(None, stamps)))
    above: list[Line] = []
    messages: list[Message] = []
    title, day, is_open = None, None, False
    for place, (line, match, stamp) in enumerate(zip(lines, found, stamps, strict=True)):
        text = line.text.lstrip()
        if match:
            day = days[stamp] if stamp else day
            messages.append(Message(match["name"], [Line(line.number, text[match.end() :])], day=day))
            is_open = True
        elif divided := _divider(lines, place, stamps, is_open):
            day, is_open = divided, False
        elif _is_event(text, is_desktop=not any(stamps[max(0, place - 20) : place])) or matches(
            text, en.KAKAO_SAVED, ko.KAKAO_SAVED
        ):
            is_open = False
        elif not is_open and (titled := matches(text, en.KAKAO_TITLES, ko.KAKAO_TITLES)):
            title = title or captured(titled)
        elif not messages:
            above.append(line)
        elif is_open:
            messages[-1].lines.append(line)
        elif text:
            messages.append(Message(None, [line], day=day))
            is_open = True
    if not is_export(above, len(messages)):
        return None
    unread = next((stamp for stamp in stamps if stamp and not days[stamp]), None)
    return replace(chat_speech("kakaotalk", above, typed(messages)), title=title, unread_date=unread)


def typed(messages: Sequence[Message]) -> list[Message]:
    """The messages, emptied where they only stand for a photo or a file, or say who came and went."""
    tables = (en.KAKAO_PLACEHOLDERS, ko.KAKAO_PLACEHOLDERS, en.KAKAO_EVENTS, ko.KAKAO_EVENTS)
    return [
        replace(message, lines=[]) if "\n" not in message.text and matches(message.text, *tables) else message
        for message in messages
    ]


def _is_event(text: str, is_desktop: bool) -> bool:
    """Windows writes these with no time, so only their words tell them from the next line of a message."""
    is_invitation = is_desktop and matches(text, en.KAKAO_INVITATIONS)
    names_only = bool(is_invitation) and all(
        not word[0].islower() or word in ("invited", "and") for word in text.split()
    )
    return bool(_EVENT.match(text) or matches(text, en.KAKAO_EVENTS, ko.KAKAO_EVENTS)) or (
        names_only and not text.startswith(("I ", "We "))
    )


def _divider(lines: Sequence[Line], place: int, stamps: Sequence[str | None], is_open: bool) -> dt.date | None:
    """The day that this line begins. A bare date inside a message is part of the message."""
    match = _DIVIDER.fullmatch(lines[place].text.strip())
    if not match or not (day := date_in(match["date"])):
        return None
    below = next(filter(None, stamps[place + 1 : place + 3]), None)
    above = next(filter(None, reversed(stamps[max(0, place - 20) : place])), None)
    if match["dashes"] or not is_open:
        return day
    if below:
        return day if date_in(below) == day and (date_in(above or "") != day or not lines[place - 1].text) else None
    is_desktop = any(_DESKTOP.match(line.text) for line in lines[max(0, place - 20) : place])
    return day if not lines[place - 1].text and not is_desktop else None
