"""Reads `Name: speech` text."""

import re
from collections.abc import Sequence

from aftermeet.transcripts import markdown
from aftermeet.transcripts.labels import Label, is_remark, sounds_spoken, speakers_among, split_label, split_time
from aftermeet.transcripts.lines import CLOCK, Line, Speech, Turns

# What Google Meet adds around the speech.
_NOTICE = re.compile(
    rf"_?(?:(?:Meeting|Transcription) ended after {CLOCK}\W*"
    r"|This editable transcript was computer generated.*|Transcript)"
)


def read_dialogue(lines: Sequence[Line]) -> Speech | None:
    lines = [Line(number, markdown.without_bold(text.strip())) for number, text in lines]
    lines = [
        line
        for line in lines
        if line.text and not markdown.is_rule(line.text) and not _NOTICE.fullmatch(markdown.plain(line.text))
    ]
    labels = [None if markdown.is_bullet(line.text) else split_label(line.text) for line in lines]
    speakers = speakers_among(labels, len(lines))
    if not _is_dialogue(lines, labels, speakers):
        return None
    turns, mark = Turns(), None
    for line, label in zip(lines, labels, strict=True):
        time, rest = split_time(line.text)
        if label and label.name in speakers:
            turns.begin(label.name, mark if label.start is None else label.start)
            turns.add(line.number, label.speech)
            mark = None
        elif not rest:
            mark = time
        elif _is_nobodys(line, label):
            turns.begin()
            turns.add(line.number, label.speech if label and label.name[0] == "(" else markdown.plain(line.text))
        else:
            if turns.speaker is None and markdown.is_bullet(line.text):
                turns.begin()
            # An unbracketed time may be the first word of the line: "10:30 works for me."
            turns.add(line.number, rest if line.text[0] in "[(" else markdown.plain(line.text))
    return turns.speech("dialogue")


def _is_nobodys(line: Line, label: Label | None) -> bool:
    """A heading or a clerk's remark, which must not become a promise of whoever spoke last."""
    return markdown.is_heading(line.text) or bool(label and is_remark(label.name))


def _is_dialogue(lines: Sequence[Line], labels: Sequence[Label | None], speakers: set[str]) -> bool:
    """Notes also have the odd "Catering: booked" line, but such lines are few, and no label comes back."""
    spoken = [label for label in labels if label and label.name in speakers]
    if not spoken:
        return False
    bullets = sum(markdown.is_bullet(line.text) for line in lines)
    first = labels.index(spoken[0])
    recurs = len(spoken) > len(speakers)
    if sum(sounds_spoken(label.speech) for label in spoken[:100]) * 2 >= len(spoken[:100]):
        return first == 0 or recurs or len(spoken) * 4 >= len(lines)
    # "Action items:" above "Ben: send the deck" makes Ben an owner, not a speaker.
    is_listed = first > 0 and is_remark(markdown.plain(lines[first - 1].text).rstrip(":："))
    if bullets > len(spoken) * (2 if recurs else 1) or (is_listed and not recurs):
        return False
    return recurs or len(spoken) * (3 if first == 0 else 2) >= len(lines)
