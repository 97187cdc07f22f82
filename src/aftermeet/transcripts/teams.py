"""Reads the older Teams document, in which each cue is a time range, a name and the speech."""

from collections.abc import Sequence
from dataclasses import replace

from aftermeet.transcripts.captions import TIMING, opens_captions
from aftermeet.transcripts.chats import Message, gathered, is_export
from aftermeet.transcripts.labels import Likeness, likeness
from aftermeet.transcripts.lines import Line, Speech, Turns, seconds


def read_teams_cues(lines: Sequence[Line]) -> Speech | None:
    if not any("-->" in line.text for line in lines[:40]):
        return None
    lines = [Line(number, text.strip()) for number, text in lines if text]
    timings = [TIMING.fullmatch(line.text) for line in lines]
    above, cues = gathered(lines, (timing and Message(None, start=seconds(timing[1])) for timing in timings))
    is_subtitles = any(opens_captions(line.text) for line in above)
    if is_subtitles or not is_export(above, len(cues)):
        return None
    firsts = [cue.lines[0].text for cue in cues if len(cue.lines) > 1]
    names = {text for text in firsts if len(text) <= 120 and "<v" not in text and ": " not in text}
    named = sum(text in names and likeness(text) is not Likeness.NONE and text[-1] not in ".,?!" for text in firsts)
    if named * 2 <= len(cues):
        return None
    turns = Turns()
    for cue in cues:
        speaker = cue.lines[0].text if cue.lines and cue.lines[0].text in names else None
        if speaker != turns.speaker or cue is cues[0]:
            turns.begin(speaker, cue.start)
        for line in cue.lines[1 if speaker else 0 :]:
            turns.add(*line)
    return replace(turns.speech("teams"), above=above)
