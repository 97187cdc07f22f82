"""Reads exports that put a name and a time above each turn: Otter, Teams and Clova Note."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from aftermeet.transcripts import markdown
from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.chats import Message, chat_speech, gathered, is_export
from aftermeet.transcripts.furniture import captured, matches
from aftermeet.transcripts.labels import Likeness, is_numbered, is_remark, likeness, opens_speech, split_label
from aftermeet.transcripts.lines import Line, Speech, seconds

_HEAD = re.compile(
    r"(?:(?P<name>(?>\([^()]{0,60}\)|[^:\t]){1,120}?(?<=\S))(?P<gap>\s{1,8}))?(?P<time>\d{1,3}:\d\d(?::\d\d)?)"
)
_ENDS_IN_TIME = re.compile(r"\d:\d\d$")
_FOOTERS = {"otter": r"Transcribed by (?:https?://)?otter\.ai/?", "clova": r"(?:https?://)?clovanote\.naver\.com/?"}
_FOOTER = re.compile("|".join(f"(?P<{tool}>{footer})" for tool, footer in _FOOTERS.items()))
_BEFORE_A_TIME = frozenset(
    {"at", "by", "from", "until", "around", "to", "오전", "오후", "저녁", "아침", "내일", "오늘"}
)
_DATE_LINE = re.compile(r"(?=.*\d:\d\d)(?=.*(?:\b\d{4}\b|\d{4}년|[•・])).{8,80}")
_DURATION = re.compile(r"(?:\d{1,3} ?(?:h|m|s|min|sec|시간|분|초) ?){1,3}")
_RECORDING = re.compile(r"-\d{8}_\d{6}(?:UTC)?-.*")
_TRANSCRIPTION = re.compile(r"(?i)tran?s[ck]ri")


class _Head(NamedTuple):
    name: str | None
    start: float
    gap: int


def read_stamped(lines: Sequence[Line]) -> Speech | None:
    if not any(_ENDS_IN_TIME.search(line.text[-6:].rstrip("*")) for line in lines):
        return None
    lines = [Line(number, markdown.without_bold(text.strip())) for number, text in lines]
    tool = next((footer.lastgroup for line in lines if (footer := _FOOTER.fullmatch(line.text))), None)
    lines = [line for line in lines if not _FOOTER.fullmatch(line.text)]
    heads = _heads(lines)
    found = [head for head in heads if head]
    above, turns = gathered(lines, (head and Message(head.name, start=head.start) for head in heads))
    if not is_export(above, len(found)) or not (tool or _is_recording(found, turns)):
        return None
    gap = Counter(head.gap for head in found if head.name).most_common(1)
    is_korean = any(not (head.name or "").isascii() for head in found)
    tool = tool or ("teams" if gap and gap[0][0] >= 3 else "clova" if is_korean and gap[0][0] == 1 else "otter")
    if tool == "teams" or any(_is_event(line.text) for line in above):
        tool = "teams"
        for turn in turns:
            turn.lines = [line for line in turn.lines if not _is_event(line.text)]
        if _drop_announcement(above):
            _drop_announcement(turns[-1].lines)
    return replace(chat_speech(tool, [], turns), above=list(_header(above)))


def _heads(lines: Sequence[Line]) -> list[_Head | None]:
    """A line of speech can also end in a time, so a head must be like the others in the file."""
    heads = [_head(line.text) for line in lines]
    named = [head for head in heads if head and head.name]
    counts = Counter(head.name for head in named)
    is_wide = sum(head.gap > 1 for head in named) * 2 > len(named)
    last = 0.0
    for place, head in enumerate(heads):
        if not head:
            continue
        is_set_apart = not place or not lines[place - 1].text
        follows_a_head = place > 0 and bool(heads[place - 1])
        if not head.name:
            is_head = not follows_a_head and head.start >= last and (is_set_apart or not named)
        elif head.gap > 1 or is_numbered(head.name):
            is_head = True
        elif is_wide or not _is_name(head.name):
            is_head = False
        else:
            is_head = counts[head.name] > 1 or (not follows_a_head and head.start >= last and _fits(heads, place))
        if is_head:
            last = head.start
        else:
            heads[place] = None
    return heads


def _head(text: str) -> _Head | None:
    match = _HEAD.fullmatch(text) if _ENDS_IN_TIME.search(text[-4:]) and len(text) < 160 else None
    if not match or markdown.is_bullet(text) or markdown.is_heading(text):
        return None
    gap = (match["gap"] or "").replace("\t", "  ")
    return _Head(match["name"], seconds(match["time"]), len(gap))


def _is_name(name: str) -> bool:
    is_a_date = bool(re.search(r"\d[./월-] ?\d|\d{4}|\d일", name))
    return likeness(name) is not Likeness.NONE and name.split()[-1].casefold() not in _BEFORE_A_TIME and not is_a_date


def _fits(heads: Sequence[_Head | None], place: int) -> bool:
    head, following = heads[place], next(filter(None, heads[place + 1 : place + 40]), None)
    return not head or not following or head.start <= following.start


def _is_recording(heads: Sequence[_Head], turns: Sequence[Message]) -> bool:
    """An agenda also has lines such as "Lunch 12:30", and Google Meet has bare times between labelled lines."""
    openings = [turn.text.partition("\n")[0] for turn in turns if turn.text]
    names = [head.name for head in heads if head.name]
    labelled = sum(bool((label := split_label(text)) and likeness(label.name) is Likeness.STRONG) for text in openings)
    if len(openings) * 2 <= len(turns) or sum(map(markdown.is_bullet, openings)) * 2 > len(openings):
        return False
    if sum(opens_speech(line.text) for turn in turns[:200] for line in turn.lines[:50]) > 2 * len(names[:200]):
        return False
    starts_early = heads[0].start < 5 * 60
    if len(names) * 4 < len(heads):
        return starts_early and len(heads) > 1 and labelled * 4 < len(openings)
    if sum(map(is_remark, names)) * 2 >= len(names):
        return False
    is_padded = sum(head.gap > 1 for head in heads) * 2 > len(heads)
    is_timetable = len(heads) > 1 and all(head.start % 5 == 0 for head in heads) and not starts_early
    rises = sum(one.start <= other.start for one, other in pairwise(heads)) >= 0.8 * (len(heads) - 1)
    is_conversation = len(set(names)) < len(names) or any(map(is_numbered, names))
    return (is_conversation and (rises or is_padded)) or (not is_timetable and (is_padded or (starts_early and rises)))


def _is_event(text: str) -> bool:
    event = matches(text, en.TEAMS_EVENTS, ko.TEAMS_EVENTS) if len(text) < 160 else None
    return bool(event and likeness(captured(event)) is not Likeness.NONE)


def _drop_announcement(lines: list[Line]) -> bool:
    """Teams says in the organiser's language that transcription starts and stops, with no full stop."""
    while lines and not lines[-1].text:
        lines.pop()
    text = lines[-1].text if sum(bool(line.text) for line in lines) > 1 else ""
    is_announcement = len(text) < 160 and bool(_TRANSCRIPTION.search(text)) and text[-1].isalpha()
    if is_announcement:
        lines.pop()
    return is_announcement


def _header(above: Sequence[Line]) -> Iterator[Line]:
    """The tool's header, in the labelled form that people type."""
    previous, is_dated = "", False
    for number, text in (line for line in above if line.text):
        heading, previous = previous, markdown.plain(text).upper()
        if "SUMMARY KEYWORDS" in (heading, previous) or previous == "SPEAKERS":
            continue
        if _DURATION.fullmatch(text) or _is_event(text):
            continue
        label = split_label(text)
        if _DATE_LINE.fullmatch(text) and not (
            label and likeness(label.name) is Likeness.NONE and is_remark(label.name)
        ):
            text, is_dated = f"Date: {text}", True
        elif heading == "SPEAKERS" or (is_dated and not label and len(text) < 40 and _is_name(text)):
            text = f"Attendees: {text}"
        elif recording := _RECORDING.search(text[:300]):
            text = f"Title: {text[: recording.start()]}"
        yield Line(number, text)
