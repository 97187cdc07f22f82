"""Reads a turn's sentences by the tables of their language."""

import re
from functools import cached_property, lru_cache

from aftermeet_agents.language.script import language_of
from aftermeet_agents.memory.guiding import cues_en, cues_ko
from aftermeet_agents.policy.cues import pattern, says
from aftermeet_agents.policy.statements import sentences_of

_STRAIGHT = str.maketrans("’‘", "''")
_LONG_WORD = re.compile(r"[가-힣]{2,}|[^\W\d_]{4,}")
LEAST_WORDS, LEAST_LONG_WORDS = 3, 2
VERB_SYLLABLES = 6


class Words:
    """A turn, or one of its sentences."""

    def __init__(self, text: str) -> None:
        self.text = text.translate(_STRAIGHT)
        self.language = language_of(text)
        self._cues = cues_ko if self.language == "ko" else cues_en

    @cached_property
    def sentences(self) -> list["Words"]:
        return list(map(Words, sentences_of(self.text)))

    @cached_property
    def is_question(self) -> bool:
        """Captions often lack the question mark."""
        if self.text.rstrip(" !").endswith("?"):
            return not self._cues.TAGS.closes(self.text) or "," not in self.text
        return bool(self._cues.QUESTION_OPENS.opens(self._bare) or self._cues.QUESTION_CLOSES.closes(self.text))

    @cached_property
    def takes_a_stand(self) -> bool:
        """It proposes, settles or promises something. A mention and a question do not."""
        cues, text = self._cues, self.text
        if self._is_aside:
            return False
        if offer := cues.OFFERS.find(text):
            return not self._is_errand(offer)
        stands = [*re.finditer(cues.STANDS.source.lower(), text.lower()), *pattern("promise").finditer(text)]
        return not self.is_question and bool(cues.ORDERS.opens(self._bare) or not all(map(self._is_errand, stands)))

    @cached_property
    def is_chore(self) -> bool:
        return bool(self._cues.CHORES.find(self.text)) or says("promise", self.text)

    @cached_property
    def schedules(self) -> bool:
        return bool(self._cues.SCHEDULES.find(self.text))

    @cached_property
    def states_a_figure(self) -> bool:
        has_cue = self._cues.COSTS.find(self.text) and self._cues.FIGURES.find(re.sub(r"\d+", " 0 ", self.text))
        return bool(has_cue) and not self.is_question and not self._is_aside

    @cached_property
    def asks_why(self) -> bool:
        return bool(self._cues.WHY.find(self._cues.NOT_WHY.remove(self.text))) and self._asks and not self.asks_sides

    @cached_property
    def asks_sides(self) -> bool:
        return bool(self._cues.SIDES.find(self.text)) and self._asks

    @property
    def request(self) -> str:
        return str(self._cues.ADDRESSES.remove(self._bare)).lstrip(" ,")

    @cached_property
    def says_much(self) -> bool:
        return len(self.text.split()) >= LEAST_WORDS and len(_LONG_WORD.findall(self.text)) >= LEAST_LONG_WORDS

    @cached_property
    def is_work(self) -> bool:
        return bool(self._cues.WORK.find(self.text))

    @cached_property
    def steers(self) -> bool:
        """It gives out work or leads back to it, whatever else it mentions."""
        return bool(self._cues.STEERS.find(self.text))

    @cached_property
    def is_small_talk(self) -> bool:
        return bool(self._cues.SMALL_TALK.find(self.text))

    @property
    def _bare(self) -> str:
        return str(self._cues.LEAD_INS.trim_start(self.text))

    @property
    def _asks(self) -> bool:
        return self.is_question or bool(self._cues.ASKS.find(self.text))

    @cached_property
    def _is_aside(self) -> bool:
        return bool(self._cues.ASIDES.find(self._cues.COURTESIES.remove(self.text)))

    def _is_errand(self, cue: re.Match[str]) -> bool:
        """The verb follows an English cue, and comes just before a Korean one."""
        if self.language == "ko":
            return bool(cues_ko.ERRANDS.find(self.text[max(0, cue.start() - VERB_SYLLABLES) : cue.end()]))
        return bool(cues_en.ERRANDS.opens(self.text[cue.end() :].lstrip()) or cues_en.ERRANDS.closes(cue[0]))


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    return Words(text)
