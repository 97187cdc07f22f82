"""Follows the headings, labels and bullets of written notes."""

import re
from collections.abc import Mapping

from aftermeet_agents.meeting.builtin.acts import Scene, Section
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.sentences import Sentence

_BULLET = re.compile(r"(?:(?:[-*•◦▪·○●□■▶※>]|#{1,6}|\d{1,2}[.)]|[가나다라마][.)])\s+|[•□■○▶]){0,3}")
_BOX = re.compile(r"(?:\[ ?\]|☐|(?P<done>\[[xX]\]|☑|✅))\s*")
_LABEL = re.compile(r"[*\[(]{0,2}([^:：\])*]{2,30})(?:\*{0,2}[:：]\*{0,2}|[\])]:?)\s*")


class Outline:
    """Is shown each sentence in order, and says under which heading it stands."""

    def __init__(self, cast: Cast, headings: Mapping[str, Section]) -> None:
        self._cast = cast
        self._headings = {self._key(heading): section for heading, section in headings.items()}
        self._section: Section | None = None

    @staticmethod
    def _key(text: str) -> str:
        return re.sub(r"[\W_]", "", text).casefold()

    def place(self, sentence: Sentence) -> Scene | None:
        """None for a heading or a ticked box, which ask for nothing."""
        text = sentence.text
        if sentence.speaker:
            # A reader of exports cannot tell "Action: ..." from a speaker called Action.
            labelled = self._headings.get(self._key(sentence.speaker))
            listed = labelled or self._section
            if len(text) > 160 or sentence.is_question:
                self._section, listed = None, labelled
            return Scene(self._cast, listed, is_note=labelled is not None)
        bullet = _BULLET.match(text)
        start = bullet.end() if bullet else 0
        if heading := self._headings.get(self._key(text[start:])):
            self._section = heading
            return None
        if box := _BOX.match(text, start):
            return None if box["done"] else Scene(self._cast, Section.ACTIONS, box.end(), is_note=True)
        if (label := _LABEL.match(text, start)) and (section := self._headings.get(self._key(label[1]))):
            return Scene(self._cast, section, label.end(), is_note=True)
        if text.startswith("#") or (text.endswith((":", "**")) and len(text) < 40 and not start):
            self._section = None
            return None
        return Scene(self._cast, self._section, start, is_note=True)
