"""Reads Google Meet's transcript, alone or under the notes that Gemini writes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from aftermeet.transcripts import markdown
from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.dialogue import labelled_turns
from aftermeet.transcripts.furniture import matches
from aftermeet.transcripts.header import is_field
from aftermeet.transcripts.labels import Likeness, likeness, split_label
from aftermeet.transcripts.lines import Line, Speech
from aftermeet.transcripts.written_dates import date_in

_WORD = r"(?:Transcript|스크립트)"
_SIGN = re.compile(r"[Tt]ranscript|ended after|스크립트|종료")
_HEADING = re.compile(rf"(📖 ?)?{_WORD}")
_TITLE = re.compile(rf"(.{{1,300}}) [-–—] {_WORD}")
_ATTENDEES = ("Attendees", "참석자")
_NOTES = re.compile(r"📝 ?(?:Notes|회의록|메모)")
_GEMINI = re.compile(r"review Gemini['’]s notes|how Gemini takes notes|Notes by Gemini|Gemini가 작성한 회의록")
_MARK = re.compile(r"(\d\d:\d\d:\d\d)(?: \{#[^{}]*\})?")
_ESCAPE = re.compile(r"\\([-.!#*_+()\[\]>~=&])")


def read_meet(lines: Sequence[Line]) -> Speech | None:
    if not any(_SIGN.search(line.text) for line in lines):
        return None
    bare = [_bare(line.text) for line in lines]
    heading = next((place for place, text in enumerate(bare) if text[:1] == "📖" and _HEADING.fullmatch(text)), None)
    ends = {place for place, text in enumerate(bare) if matches(text, en.MEET_ENDS, ko.MEET_ENDS)}
    has_notes = any(map(_NOTES.fullmatch, bare[:6])) or any(_GEMINI.search(text) for text in bare)
    if heading is None and has_notes:
        heading = next((place for place, text in enumerate(bare) if _TITLE.fullmatch(text)), None)
        heading = heading if heading is None else heading - 1
    if heading is None and not ends and not any(map(_TITLE.fullmatch, bare[:3])):
        return None
    above: list[Line] = []
    body: list[Line] = []
    for place in range(0 if heading is None else heading + 1, len(lines)):
        (number, written), text = lines[place], bare[place]
        if heading is not None and body and _NOTES.fullmatch(text):
            break
        if place in ends or _HEADING.fullmatch(text):
            continue
        is_listing = not body and bool(above) and _bare(above[-1].text) in _ATTENDEES
        if mark := _MARK.fullmatch(text):
            body.append(Line(number, mark[1]))
        elif not body and (title := _TITLE.fullmatch(text)):
            above.append(Line(number, f"Title: {title[1]}"))
        elif is_listing and text and not markdown.is_bullet(written.strip()) and not _is_speech(text):
            above[-1] = Line(number, f"Attendees: {markdown.plain(written.strip())}")
        elif body or _is_speech(text):
            body.append(Line(number, _ESCAPE.sub(r"\1", written)))
        elif text or not is_listing:
            above.append(Line(number, written))
    speech = labelled_turns(body).speech("meet")
    if not any(turn.speaker for turn in speech.turns):
        return None
    notes_day = next(filter(None, map(date_in, bare[: min(max(heading or 0, 0), 6)])), None)
    if notes_day and not any(date_in(line.text) for line in above):
        speech = replace(speech, date=notes_day)
    return replace(speech, above=above)


def is_gemini_summary(lines: Sequence[Line]) -> bool:
    """Whether these are Gemini's notes. They say so at their end."""
    is_headed = any(_NOTES.fullmatch(_bare(line.text)) for line in lines[:6])
    return is_headed and any(_GEMINI.search(line.text) for line in lines)


def _bare(text: str) -> str:
    return _ESCAPE.sub(r"\1", markdown.plain(text.strip()[:400])).strip("_* ")


def _is_speech(text: str) -> bool:
    label = split_label(text)
    return bool(label and likeness(label.name) is not Likeness.NONE and not is_field(text))
