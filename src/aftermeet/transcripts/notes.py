"""Reads notes and minutes, in which nobody is marked as speaking."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from aftermeet.transcripts import markdown
from aftermeet.transcripts.labels import is_remark, is_topic, split_label
from aftermeet.transcripts.lines import Line, Speech, Turns

# Nobody wraps narrower than this, so a shorter line was ended by its writer.
NARROWEST_WRAP = 36
_LONGEST_HEADING = 55
_ENDS_SENTENCE = re.compile(r"(?:[.?!。…][\"'”’)]?|다|(?<!필)요)$")


def read_notes(lines: Sequence[Line]) -> Speech:
    turns = Turns()
    for block in _blocks(lines):
        width = _wrap_width(block)
        in_bullet = markdown.is_bullet(block[0].text.strip())
        for place, line in enumerate(block):
            if not place or not _continues(block[place - 1].text, line.text, width, in_bullet):
                turns.begin()
            turns.add(line.number, _words(line.text.strip()))
    return turns.speech("notes")


def _words(text: str) -> str:
    """A checkbox stays, since it tells a task from a remark and a finished one from an open one."""
    words = markdown.plain(text).strip("|").replace("\\|", "|")
    box = markdown.checkbox(text)
    return f"{box} {words}" if box and words else words


def _blocks(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Runs of lines that no gap, bullet or heading divides."""
    for is_gap, run in groupby(lines, key=lambda line: not line.text or markdown.is_rule(line.text.strip())):
        if is_gap:
            continue
        block: list[Line] = []
        was_alone = False
        for line in run:
            text = line.text.strip()
            is_alone = _stands_alone(text)
            if block and (was_alone or is_alone or markdown.is_bullet(text) or _opens_remark(text)):
                yield block
                block = []
            block.append(line)
            was_alone = is_alone
        yield block


def _wrap_width(block: Sequence[Line]) -> int | None:
    """Wrapped prose breaks inside its sentences and ends with one. Items typed without bullets do not do both."""
    if not _ends_sentence(block[-1].text) or all(_ends_sentence(line.text) for line in block):
        return None
    width = max(_columns(line.text) for line in block)
    return width if width >= NARROWEST_WRAP else None


def _continues(above: str, text: str, width: int | None, in_bullet: bool) -> bool:
    """Whether a line is the hard-wrapped rest of the one above."""
    if (in_bullet and text[0].isspace()) or above.endswith(","):
        return True
    if width and _columns(above) + 1 + _columns(text.split(maxsplit=1)[0]) > 0.8 * width:
        return True
    # A writer who began with a capital would begin the next item with one too.
    breaks_off = (
        not _ends_sentence(above) and markdown.plain(above.strip())[:1].isupper() and text.lstrip()[0].islower()
    )
    return breaks_off and (len(above) >= NARROWEST_WRAP or _ends_sentence(text))


def _ends_sentence(text: str) -> bool:
    return bool(_ENDS_SENTENCE.search(text[-2:]))


def _columns(text: str) -> int:
    """A Korean syllable is two columns wide, and three bytes long."""
    return (len(text) + len(text.encode())) // 2


def _opens_remark(text: str) -> bool:
    label = split_label(markdown.without_bold(text))
    return bool(label and is_topic(label.name)) and not text[0].islower()


def _stands_alone(text: str) -> bool:
    """A heading or a row of a table."""
    if markdown.is_heading(text) or text.startswith("|"):
        return True
    if len(text) > _LONGEST_HEADING or text[0].islower() or markdown.is_bullet(text):
        return False
    words = markdown.plain(text)
    is_bold = text.startswith("**") and text.endswith("**")
    return (
        is_bold or words.endswith((":", "：")) or (len(words.split()) <= 3 and words[-1:] != "." and is_remark(words))
    )
