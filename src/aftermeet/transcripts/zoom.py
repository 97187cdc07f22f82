"""Reads Zoom's chats, from the cloud or saved, and its saved captions."""

import re
from collections.abc import Sequence
from dataclasses import replace

from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.chats import Message, chat_speech, gathered, is_everyone, is_export, with_tabs
from aftermeet.transcripts.furniture import matches
from aftermeet.transcripts.lines import Line, Speech, Turns, seconds
from aftermeet.transcripts.written_dates import date_in
from aftermeet_agents.domain.transcript import Span, Turn

_TIME = r"\d{1,2}:\d\d:\d\d"
_NAME = r"(?:\([^()]{0,60}\)|[^:])"
_SAVED = re.compile(
    rf"\s{{0,8}}(?:(\d{{4}}-\d\d-\d\d)\s)?{_TIME}(?: [AP]M)?\s{{1,9}}(?:(?i:From)|발신자|시작|보낸 사람)\s"
    rf"({_NAME}{{1,250}}+):"
)
_TO = re.compile(r"\s(?:to|To|수신자|받는 사람)\s")
_PRIVATELY = re.compile(r"\((?:privately|direct message|비공개\w?|개인 메시지|다이렉트 메시지|DM)\) ?:", re.IGNORECASE)
_CLOUD = re.compile(rf"\s{{0,8}}({_TIME})(?: ?\t| {{2,8}})([^\t]{{1,150}}?):(?: ?\t| {{2}}|$)")
# Pasting can turn each tab into one space, which leaves only a reaction to tell a chat from a dialogue.
_FLATTENED = re.compile(rf"\s{{0,8}}({_TIME})\s{{1,8}}({_NAME}{{1,150}}+):(?:\s|$)")
_REPLY = re.compile(rf"\s*(?:{'|'.join((*en.ZOOM_REPLIES, *ko.ZOOM_REPLIES))}) [\"“„«]")
_CAPTION = re.compile(rf"\[(.{{1,150}})\] ({_TIME})")
_DAY = 24 * 3600


def read_zoom_chat(lines: Sequence[Line]) -> Speech | None:
    lines = with_tabs(lines)
    has_reactions = any(': Reacted to "' in line.text or ': Replying to "' in line.text for line in lines)
    cloud = _FLATTENED if has_reactions and not any("\t" in line.text for line in lines) else _CLOUD
    above, messages = gathered(lines, (_saved(line) or _from_cloud(line, cloud) for line in lines))
    if not is_export(above, len(messages)):
        return None
    reacted: dict[str | None, Message] = {}
    for message in messages:
        if matches(message.text, en.ZOOM_REACTIONS, ko.ZOOM_REACTIONS):
            if not message.is_private:
                reacted.setdefault(" ".join((message.speaker or "").split()), replace(message))
            message.lines = []
        elif _REPLY.match(message.text):
            message.lines = _without_quotation(message.lines)
    speech = chat_speech("zoom-chat", above, messages)
    # Whoever only reacted still took part, and gets one turn with no words.
    typed = {turn.speaker for turn in speech.turns}
    wordless = (
        Turn(speaker=name, spans=(Span(line=first.lines[0].number, text=""),), start=first.start, day=first.day)
        for name, first in reacted.items()
        if name not in typed
    )
    return replace(speech, turns=tuple(sorted((*speech.turns, *wordless), key=lambda turn: turn.spans[0].line)))


def _saved(line: Line) -> Message | None:
    if not (match := _SAVED.match(line.text)):
        return None
    *sender, recipient = _TO.split(match[2])
    is_private = bool(_PRIVATELY.search(line.text[:600])) or (bool(sender) and not is_everyone(recipient))
    said = [Line(line.number, line.text[match.end() :])]
    return Message(" to ".join(sender) or recipient, said, day=date_in(match[1] or ""), is_private=is_private)


def _from_cloud(line: Line, pattern: re.Pattern[str]) -> Message | None:
    if not (match := pattern.match(line.text)) or (pattern is _CLOUD and ": " in match[2] and "\t" not in match[0]):
        return None
    return Message(match[2], [Line(line.number, line.text[match.end() :])], seconds(match[1]))


def _without_quotation(lines: Sequence[Line]) -> list[Line]:
    """A reply opens with somebody else's words, which can run over lines."""
    lines = [line for line in lines if line.text.strip()]
    for place, line in enumerate(lines[:12]):
        if line.text.rstrip(": ").endswith(('"', "”", "“", "»")) and (place or not _REPLY.fullmatch(line.text)):
            return lines[place + 1 :]
    reply = re.split(r"(?:\.\.\.|…)?[\"”]:? ", lines[0].text, maxsplit=1)[1:]
    return [*(Line(lines[0].number, text) for text in reply), *lines[1:]]


def read_zoom_captions(lines: Sequence[Line]) -> Speech | None:
    heads = (_CAPTION.fullmatch(line.text.strip()) for line in lines)
    above, captions = gathered(lines, (Message(head[1], start=seconds(head[2])) if head else None for head in heads))
    if not is_export(above, len(captions)):
        return None
    turns, first = Turns(), captions[0].start or 0
    for caption in captions:
        if caption.speaker != turns.speaker:
            turns.begin(caption.speaker, ((caption.start or 0) - first) % _DAY)
        for line in caption.lines:
            turns.add(*line)
    return replace(turns.speech("zoom-captions"), above=above)
