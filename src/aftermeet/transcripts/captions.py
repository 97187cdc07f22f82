"""Reads WebVTT, as Zoom, Teams and Webex write it, and SRT."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from aftermeet.transcripts.labels import Label, is_remark, sounds_spoken, speakers_among, split_label
from aftermeet.transcripts.lines import CLOCK, Line, Speech, Turns, seconds

TIMING = re.compile(rf"({CLOCK})\s*-->\s*{CLOCK}")
_WEBEX_ID = re.compile(r'\d+\s+"(.*)"(?:\s+\(\d+\))?')
_CUE_ID = re.compile(r"\d+|[0-9a-fA-F-]{36}(?:/\d+)?(?:-\d+)?")
_COMMENT = re.compile(r"NOTE(?:\s|$)|(?:STYLE|REGION)$")
_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,100})?\s([^<>]{1,200})>")
# Only the tags that the two formats define, so that <ben@example.org> stays.
_TAG = re.compile(
    rf"</?(?:[vcibu]|lang|ruby|rt|font)(?:\.[\w.-]{{1,100}})?(?:\s[^<>]{{0,200}})?>|<{CLOCK}>|\{{\\an?\d\}}",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")


@dataclass
class _Cue:
    start: float | None
    speaker: str | None = None
    lines: list[Line] = field(default_factory=list)


def read_captions(lines: Sequence[Line]) -> Speech | None:
    opening = [line.text.strip() for line in lines[:24]]
    is_vtt = any(text.startswith("WEBVTT") for text in opening)
    timing = next(filter(None, map(TIMING.match, opening)), None)
    if not is_vtt and not timing:
        return None
    lines = [Line(number, text.strip()) for number, text in lines]
    cues = [part for cue in _cues(lines) for part in _by_voice(cue)]
    return _turns(cues).speech("srt" if timing and not is_vtt and "," in timing[0] else "vtt")


def opens_captions(text: str) -> bool:
    return text.startswith("WEBVTT") or bool(TIMING.match(text) or _CUE_ID.fullmatch(text) or _WEBEX_ID.fullmatch(text))


def _cues(lines: Sequence[Line]) -> list[_Cue]:
    """Goes by the timing lines, because pasting loses blank lines as readily as it doubles them."""
    cues = [_Cue(None)]
    in_comment, after_blank, last_opened_block, numbered = False, True, False, False
    for line in lines:
        if not line.text:
            in_comment, after_blank = False, True
            continue
        said = cues[-1].lines
        if timing := TIMING.match(line.text):
            last = said[-1].text if said else ""
            webex = _WEBEX_ID.fullmatch(last)
            is_first = len(cues) == 1
            has_id = bool(said) and (
                bool(webex)
                or (last_opened_block and not after_blank and (is_first or len(said) > 1 or numbered))
                or (bool(_CUE_ID.fullmatch(last)) and (is_first or numbered))
            )
            if has_id:
                said.pop()
            numbered = numbered or has_id
            cues.append(_Cue(seconds(timing[1]), webex[1].strip() or None if webex else None))
            in_comment = False
        elif line.text.startswith("WEBVTT") or (after_blank and _COMMENT.match(line.text)):
            in_comment = True
        elif not in_comment or (len(cues) == 1 and opens_captions(line.text)):
            said.append(line)
            last_opened_block = after_blank
        after_blank = False
    if numbered and last_opened_block and cues[-1].lines[1:] and _CUE_ID.fullmatch(cues[-1].lines[-1].text):
        cues[-1].lines.pop()  # The file was cut off between a cue's number and its timing.
    return cues


def _by_voice(cue: _Cue) -> Iterator[_Cue]:
    """The cue without its markup, split wherever a voice tag names a speaker."""
    part = _Cue(cue.start, cue.speaker)
    for number, text in cue.lines:
        for place, piece in enumerate(_VOICE.split(text)):
            piece = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", piece))
            piece = piece.replace("\xa0", " ").replace("\n", " ").strip()
            if place % 2:
                yield part
                part = _Cue(cue.start, piece or None)
            elif piece:
                part.lines.append(Line(number, piece))
    yield part


def _turns(cues: Sequence[_Cue]) -> Turns:
    cues = [cue for cue in cues if cue.lines]
    labels = [
        [None if cue.speaker else split_label(line.text.removeprefix("- ")) for line in cue.lines] for cue in cues
    ]
    speakers = speakers_among((label for of_cue in labels for label in of_cue), len(cues))
    speakers |= _display_names([of_cue[0] for of_cue in labels])
    named = sum(bool(c.speaker or (ls[0] and ls[0].name in speakers)) for c, ls in zip(cues, labels, strict=True))
    # Zoom and Teams name every cue they can, so one without a name is somebody else's. Subtitles name only changes.
    names_every_cue = named >= 0.7 * len(cues)
    turns = Turns()
    for cue, of_cue in zip(cues, labels, strict=True):
        for place, (line, label) in enumerate(zip(cue.lines, of_cue, strict=True)):
            speaker, text = cue.speaker, line.text
            if label and label.name in speakers:
                speaker, text = label.name, label.speech
            elif not speaker and (place or not names_every_cue):
                speaker = turns.speaker
            if speaker != turns.speaker or line is cues[0].lines[0]:
                turns.begin(speaker, cue.start)
            turns.add(line.number, text)
    return turns


def _display_names(labels: Sequence[Label | None]) -> set[str]:
    """Where nearly every cue has a label, it is a name however odd: people type what they like into Zoom."""
    counts = Counter(label.name for label in labels if label and not label.bracketed)
    if len(labels) < 10 or counts.total() < 0.9 * len(labels):
        return set()
    return {
        name
        for name, count in counts.items()
        if count > 1 or not (is_remark(name) or sounds_spoken(name) or len(name.split()) > 6)
    }
