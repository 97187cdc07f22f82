"""Reads notes and minutes, in which nobody is marked as speaking."""

import re
from collections.abc import Sequence

from aftermeet.transcripts import markdown
from aftermeet.transcripts.labels import is_remark, split_label
from aftermeet.transcripts.lines import Line, Speech, Turns

# No editor wraps narrower than this, so a shorter line was ended by its writer.
_NARROWEST_WRAP = 55
_ENDS_SENTENCE = re.compile(r"[.?!。…][\"'”’)]?$")
_ENDS_KOREAN_ITEM = re.compile(r"(?:[다요함음됨임것]|예정|필요|완료|결정|확정)$")


def read_notes(lines: Sequence[Line]) -> Speech:
    turns, above = Turns(), ""
    for number, written in lines:
        text = written.strip()
        if not text or markdown.is_rule(text):
            above = ""
            continue
        if not above or not _continues(above, written):
            turns.begin()
        turns.add(number, markdown.plain(text).strip("|"))
        above = text
    return turns.speech("notes")


def _continues(above: str, written: str) -> bool:
    """Whether a line is the hard-wrapped rest of the one above, or an item that was typed without a bullet."""
    text = written.strip()
    if markdown.is_bullet(text) or _stands_alone(text) or _stands_alone(above):
        return False
    if (label := split_label(markdown.without_bold(text))) and is_remark(label.name) and not text[0].islower():
        return False
    if markdown.is_bullet(above) and written[0].isspace():
        return True
    is_full = len(above) + sum(letter >= "가" for letter in above[:_NARROWEST_WRAP]) >= _NARROWEST_WRAP
    if _ENDS_SENTENCE.search(above[-2:]) or _ENDS_KOREAN_ITEM.search(above[-2:]):
        return False
    return is_full or text[0].islower() or above.endswith(",")


def _stands_alone(text: str) -> bool:
    """A heading or a row of a table."""
    if markdown.is_heading(text) or text.startswith("|"):
        return True
    words = markdown.plain(text)
    is_bold = text.startswith("**") and text.endswith("**")
    is_title = not words[:1].islower() and len(words.split()) <= 3 and is_remark(words.rstrip(":："))
    return len(words) < _NARROWEST_WRAP and (is_bold or (is_title and not words.endswith(".")) or words.endswith(":"))
