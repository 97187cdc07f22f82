"""Reads `Name: speech` text."""

from collections.abc import Sequence

from aftermeet.transcripts import markdown
from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.labels import (
    Label,
    is_numbered,
    is_remark,
    is_sentence,
    is_topic,
    sounds_spoken,
    speakers_among,
    split_label,
    split_time,
)
from aftermeet.transcripts.lines import Line, Speech, Turns


def read_dialogue(lines: Sequence[Line]) -> Speech | None:
    lines, labels, speakers = _labelled(lines)
    if not _is_dialogue(lines, labels, speakers):
        return None
    return _turns(lines, labels, speakers).speech("dialogue")


def labelled_turns(lines: Sequence[Line]) -> Turns:
    """The turns of a text that is known to be a dialogue."""
    return _turns(*_labelled(lines))


def _labelled(lines: Sequence[Line]) -> tuple[list[Line], list[Label | None], set[str]]:
    lines = [Line(number, markdown.without_bold(text.strip())) for number, text in lines]
    lines = [
        line
        for line in lines
        if line.text and not markdown.is_rule(line.text) and markdown.plain(line.text) != "Transcript"
    ]
    labels = [None if markdown.is_bullet(line.text) else split_label(line.text) for line in lines]
    return lines, labels, speakers_among(labels, len(lines))


def _turns(lines: Sequence[Line], labels: Sequence[Label | None], speakers: set[str]) -> Turns:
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
    return turns


def _is_nobodys(line: Line, label: Label | None) -> bool:
    """A heading or a clerk's remark, which must not become a promise of whoever spoke last."""
    return markdown.is_heading(line.text) or bool(label and is_remark(label.name))


def _is_dialogue(lines: Sequence[Line], labels: Sequence[Label | None], speakers: set[str]) -> bool:
    """Notes also have the odd "Catering: booked" line, but such lines are few, and no label comes back."""
    spoken = [label for label in labels if label and label.name in speakers]
    if not spoken or _are_topics([label for label in labels if label][:200], spoken[:200]):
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


def _are_topics(labels: Sequence[Label], spoken: Sequence[Label]) -> bool:
    """Whether these are `Topic: remark` notes, in which nobody says "I" and the labels name things."""
    said = [" " + label.speech[:300].casefold().replace("’", "'") for label in spoken]
    personal = sum(
        "?" in text or any(f" {word}" in text for word in en.FIRST_PERSON) or any(w in text for w in ko.FIRST_PERSON)
        for text in said
    )
    if personal * 5 > len(spoken) or any(label.start is not None or is_numbered(label.name) for label in spoken):
        return False
    names = {label.name for label in spoken}
    topics = sum(map(is_topic, names))
    if len(spoken) >= 2 * len(names):
        return topics == len(names) and not personal
    remarks = len({label.name for label in labels if is_remark(label.name)})
    is_conversation = any(sounds_spoken(label.speech) for label in spoken if not is_topic(label.name))
    are_fragments = not any(is_sentence(label.speech) for label in spoken)
    # A full name, an initial or an unlisted Korean word is more often a person.
    are_nouns = all(name.isascii() and len(name) > 3 and not (" " in name and name.istitle()) for name in names)
    is_a_list = are_fragments and (remarks > len(names) or (are_nouns and len(names) == len(spoken) >= 3))
    return topics * 2 > len(names) or (not is_conversation and (topics * 3 >= len(names) or is_a_list))
