"""Reads the title, date, zone and attendees that stand above the speech."""

import dataclasses
import datetime as dt
import re
from collections.abc import Sequence

from aftermeet.transcripts import markdown
from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.captions import opens_captions
from aftermeet.transcripts.labels import (
    Likeness,
    is_remark,
    is_sentence,
    likeness,
    opens_speech,
    sounds_spoken,
    split_label,
)
from aftermeet.transcripts.lines import CLOCK, Line
from aftermeet.transcripts.written_dates import date_in, without_dates, written_date, zone_after_time, zone_in

_LONGEST_TITLE = 120
_LONGEST_FIELD = 5000
_FIELDS = {
    "".join(spelling.split()): field
    for table in (en.HEADER_FIELDS, ko.HEADER_FIELDS)
    for field, spellings in table.items()
    for spelling in spellings
}
_FIELD = re.compile(r"\|?\s?\[?([^:：|\t\]]{1,30}?)\]?(?:\s?\(\d+명?\))?\s*(?:[:：|\t]|(?<=\])|$)(.*)")
_AROUND_A_DATE = re.compile(
    rf"{CLOCK}|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|(?<![a-z])[ap]m\b|\bat\b"
    r"|(?-i:\b[A-Z]{2,3}T\b|\bUTC\b)|[월화수목금토일](?:요일)?|오[전후]|\d+[시분초]?|\W",
    re.IGNORECASE,
)


@dataclasses.dataclass
class Header:
    title: str | None = None
    date: dt.date | None = None
    timezone: str | None = None
    attendees: list[str] = dataclasses.field(default_factory=list)
    unread_date: str | None = None
    """As written. It matters only where `date` could not be set from it."""
    unread_zone: str | None = None


def split_header(lines: Sequence[Line]) -> tuple[Header, list[Line]]:
    """The header, and the lines that are left. It ends where speech begins, so nothing said can change it."""
    header, kept, place = Header(), [], 0
    while place < len(lines):
        written = lines[place].text.strip()
        place += 1
        if not written or markdown.is_rule(written):
            continue
        text = markdown.plain(written)
        field, value = _field(text)
        if field == "attendees" and not value:
            value, place = _list_below(lines, place)
        if field == "officer":
            # "Chair: Ana Ruiz" among other fields says who was there. "Chair: Welcome." is speech.
            is_name = likeness(value) is Likeness.STRONG and not _opens_speech(text)
            field = (
                "attendees" if is_name and (header != Header() or _field_follows(lines[place : place + 4])) else None
            )
        if field == "date" and header.date and date_in(value) not in (None, header.date):
            place -= 1
            break
        if field == "title" and header.title:
            kept.append(lines[place - 1])
        elif field and (value or field == "attendees"):
            _fill(header, field, value)
        elif len(text) <= _LONGEST_TITLE and written_date(text) and not _AROUND_A_DATE.sub("", without_dates(text)):
            _fill(header, "date", text)
        elif not header.title and not kept and _is_title(written, lines[place : place + 40]):
            header.title = text
        elif len(kept) < 5 and not _opens_speech(written) and _field_follows(lines[place : place + 4]):
            kept.append(lines[place - 1])  # Such as "Agenda: budget" between the date and the attendees.
        else:
            place -= 1
            break
    _date_from_title(header)
    return header, [*kept, *lines[place:]]


def split_export_header(lines: Sequence[Line]) -> tuple[Header, list[Line]]:
    """The same for the lines above an export's first turn, where a short first line can only be the title."""
    header, rest = split_header(lines)
    first = next((place for place, line in enumerate(rest) if line.text), None)
    if first is not None and not header.title:
        written = rest[first].text.strip()
        text = markdown.plain(written)
        is_short = len(text) <= _LONGEST_TITLE and len(text.split()) <= 12
        if is_short and not is_sentence(text) and not sounds_spoken(text) and not markdown.is_bullet(written):
            titled = [Line(line.number, f"Title: {text}") if line is rest[first] else line for line in lines]
            return split_header(titled)
    return header, rest


def is_field(text: str) -> bool:
    """Whether a line is labelled as a header's is. A chair can also speak."""
    return _field(text)[0] not in (None, "officer")


def _field(text: str) -> tuple[str | None, str]:
    match = _FIELD.fullmatch(text) if len(text) <= _LONGEST_FIELD else None
    if match and (field := _FIELDS.get("".join(match[1].casefold().split()))):
        return field, match[2].strip(" \t|:")
    return None, ""


def _field_follows(lines: Sequence[Line]) -> bool:
    fields = (_field(markdown.plain(line.text.strip()))[0] for line in lines)
    return any(field in ("date", "timezone", "attendees") for field in fields)


def _opens_speech(text: str) -> bool:
    return opens_captions(text) or opens_speech(text)


def _fill(header: Header, field: str, value: str) -> None:
    if field == "title":
        header.title = header.title or value
    elif field == "date":
        header.date = header.date or date_in(value)
        header.unread_date = header.unread_date or value
    elif field == "timezone":
        header.timezone, header.unread_zone = zone_in(value) or header.timezone, value
    elif field == "attendees":
        header.attendees += _names(value)
    if field in ("date", "time"):
        header.timezone = header.timezone or zone_in(value)
        header.unread_zone = header.unread_zone or zone_after_time(value)


def _date_from_title(header: Header) -> None:
    title = header.title or ""
    header.date = header.date or date_in(title)
    header.unread_date = header.unread_date or written_date(title)
    if zone := zone_after_time(title):
        header.timezone, header.unread_zone = header.timezone or zone_in(zone), header.unread_zone or zone


def _list_below(lines: Sequence[Line], place: int) -> tuple[str, int]:
    """The names under an "Attendees" heading, up to the next gap, and the place after them."""
    found: list[str] = []
    bulleted = False
    while place < len(lines):
        written = lines[place].text.strip()
        if written and not markdown.is_rule(written):
            text = markdown.plain(written)
            names = _names(text) if len(text) <= _LONGEST_FIELD else []
            is_list = sum(likeness(name) is Likeness.STRONG for name in names) * 2 > len(names)
            if not is_list or markdown.is_heading(written) or split_label(text) or _field(text)[0]:
                break
            if found and markdown.is_bullet(written) != bulleted:
                break
            found += names[:1] if markdown.is_bullet(written) and len(names) == 2 and " " in names[0] else names
            bulleted = markdown.is_bullet(written)
        elif found:
            break
        place += 1
    return ";".join(found) + ";", place


def _names(value: str) -> list[str]:
    """With semicolons between the people, a comma belongs to a name: "Park, Jiwoo; Ito, Ben"."""
    separator = ";" if ";" in value else r"[,，、·/\t]|\s(?:and|&|및)\s"
    value = re.sub(r"\((?:총|이상)?\s?\d+\s?명\)|(?:외|총|이상)\s?\d+\s?명", "", value)
    names = (name.strip(" .@") for name in re.split(rf"(?:{separator})(?![^()]{{0,80}}\))", value))
    return [name for name in names if any(map(str.isalpha, name))]


def _is_title(written: str, below: Sequence[Line]) -> bool:
    """A title is lost to the analyst, so a first line is one only when something says so."""
    text = markdown.plain(written)
    following = [line.text.strip() for line in below if line.text.strip()]
    is_words = len(text) <= _LONGEST_TITLE and any(map(str.isalpha, text)) and not text.startswith("|")
    if not following or not is_words or opens_captions(written):
        return False
    words = text.casefold().split()
    names_a_meeting = bool(en.TITLE_WORDS.intersection(words)) or any(w.endswith(ko.TITLE_ENDINGS) for w in words)
    if is_remark(text.rstrip(":：")) and len(words) <= 3 and (not names_a_meeting or words[0] in ("next", "다음")):
        return False
    if markdown.is_heading(written) or markdown.is_rule(following[0]):
        return not split_label(text) or markdown.is_heading(written)
    label = split_label(markdown.without_bold(written))
    if markdown.is_bullet(written) or (label and not (label.bracketed and is_remark(label.name))):
        return False
    first = markdown.plain(following[0])
    if is_sentence(text):
        return False
    if following[0].startswith("WEBVTT") or _field(first)[0]:
        return True
    next_label = split_label(markdown.without_bold(following[0]))
    above_speech = opens_captions(following[0]) or bool(next_label and likeness(next_label.name) is Likeness.STRONG)
    is_set_apart = not below[0].text.strip() or markdown.is_bullet(following[0]) or is_remark(first.rstrip(":："))
    is_a_task = bool({"will", "to", "by", "must", "should"}.intersection(words)) or "까지" in text
    return (
        not is_a_task and len(words) <= 12 and (above_speech or (is_set_apart and (names_a_meeting or text.istitle())))
    )
