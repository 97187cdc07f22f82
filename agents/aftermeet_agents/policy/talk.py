"""The talk of a meeting as remarks, and the deeds that are checked against the rules."""

import datetime as dt
import re
from dataclasses import dataclass, field
from functools import cached_property

from aftermeet_agents.policy.concepts import PRICED, SETTINGS, is_among
from aftermeet_agents.policy.cues import begins_with, ends_with, pattern, says
from aftermeet_agents.policy.forms import clues_at, forms_of
from aftermeet_agents.policy.statements import LONGEST, sentences_of
from aftermeet_agents.policy.terms import Term, terms_in, things_in

_CLAUSE_END = re.compile(r"[,;:] | [-–—] | (?:but|so|because|and (?=I|we))\b|(?:니까|지만|는데|인데|라서|하고|이고) ")


@dataclass(frozen=True)
class Remark:
    """One sentence."""

    text: str
    line: int = 0
    speaker: str | None = None

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return terms_in(self.text)

    @cached_property
    def affirmed(self) -> tuple[Term, ...]:
        """Without what it rules out, as "no wine" does."""
        return tuple(term for term in self.terms if not self.denies(term.start))

    @cached_property
    def things(self) -> list[str]:
        return things_in(self.affirmed)

    @cached_property
    def spends(self) -> bool:
        return says("spend", self.text) or any(term.name == "spending" for term in self.terms)

    @cached_property
    def topical(self) -> tuple[Term, ...]:
        """Without what it puts off, as "gifts are a separate matter" does."""
        return tuple(term for term in self.affirmed if not self._defers(term.start))

    @cached_property
    def forms(self) -> frozenset[str]:
        ruled_out = {term.start for term in self.terms if things_in([term]) and term not in self.affirmed}
        clues = clues_at(self.text).items()
        return forms_of(clue for start, clue in clues if start not in ruled_out and not self._defers(start))

    def _defers(self, place: int) -> bool:
        return says("deferred", self.text) and says("deferred", self.text[slice(*self.clause_at(place))])

    def clause_at(self, place: int) -> tuple[int, int]:
        start, end = 0, len(self.text)
        for cut in _CLAUSE_END.finditer(self.text):
            if cut.end() > place:
                return start, cut.end()
            start = cut.end()
        return start, end

    def denies(self, place: int) -> bool:
        if not self._has_denial:
            return False
        start, end = self.clause_at(place)
        before, after = self.text[start:place].split()[-6:], " ".join(self.text[place:end].split()[:4])
        denial = [*pattern("negation").finditer(lead_up := " ".join(before))]
        if denial and not re.search(r"forget to|no problem|why (?:not|don)|not only", lead_up, re.IGNORECASE):
            return not re.search(r"\b(?:and|just|I['’]ll)\b", lead_up[denial[-1].end() :])
        # In "맥주 말고 음료", only what stands before the denial is ruled out.
        later = pattern("negation_after").search(after, 1)
        if later and later[0] == "없이" and re.match(r"\S+[을를] ", after):
            return False
        return later is not None and (len(after[: later.start()].split()) < 3 or not begins_with("swap", later[0]))

    @cached_property
    def _has_denial(self) -> bool:
        return says("negation", self.text) or says("negation_after", self.text)


def remarks_in(text: str, line: int = 0, speaker: str | None = None) -> list[Remark]:
    sentences = (sentence for part in text.split("\n") for sentence in sentences_of(part))
    return [Remark(each[at : at + LONGEST], line, speaker) for each in sentences for at in range(0, len(each), LONGEST)]


@dataclass(eq=False)
class Deed:
    """An action or a decision."""

    title: Remark
    anchors: list[int] = field(default_factory=list)
    """The places, among the meeting's remarks, of the words that caused it."""
    typed: list[Remark] = field(default_factory=list)
    """What the operator or another program wrote. It wins over the talk."""
    drafted_title: Remark | None = None
    """Set once the operator has changed the title."""
    day: dt.date | None = None
    drafted_day: dt.date | None = None
    is_event: bool = False
    is_decision: bool = False
    is_doubtful: bool = False
    own: list[Remark] = field(default_factory=list)
    """The remarks at `anchors`."""

    @property
    def is_sure(self) -> bool:
        return not self.is_decision and not self.is_doubtful

    @property
    def is_as_heard(self) -> bool:
        """It comes from the talk, and nobody has changed what it says."""
        return bool(self.own) and not (self.drafted_title or self.typed) and self.day == self.drafted_day

    @property
    def heard_title(self) -> Remark:
        return self.drafted_title or self.title

    @cached_property
    def things(self) -> list[str]:
        """As the meeting had it."""
        titled = self.heard_title.things
        said = [thing for remark in self.own for thing in remark.things]
        return titled if any(is_among(each, PRICED) and each not in SETTINGS for each in titled) else titled + said

    @cached_property
    def words(self) -> set[str]:
        return {term.name for term in self.heard_title.terms if term.kind == "word"}

    @cached_property
    def spends(self) -> bool:
        return any(remark.spends for remark in (self.title, *self.own, *self.typed))

    @property
    def is_elliptic(self) -> bool:
        """It says only "book it", and leaves the talk before it to say what."""
        return SETTINGS.issuperset(self.things) and (self.spends or self.is_decision or not self.words)

    @cached_property
    def is_promised(self) -> bool:
        """Someone takes it on in so many words. Otherwise it may be only the lead-up to the next task."""
        return any(says("promise", remark.text) or says("request", remark.text) for remark in self.own)

    @cached_property
    def pledge(self) -> list[Remark]:
        """Its own words without those that only lead up to them or answer them."""
        return [remark for remark in self.own if says("promise", remark.text)] or self.own

    @cached_property
    def only_inquires(self) -> bool:
        """It finds out, writes up or calls off, and so commits to nothing."""
        title = self.title.text
        if self.title in self.own:
            return (says("inquiring", title) or says("writing_up", title)) and not self.title.spends
        if re.search(
            r"\b(?:and|then) (?:book|order|buy|pay|sign|confirm|reserve)|to (?:book|order|buy|confirm)", title
        ):
            return False
        return (
            begins_with("inquiry", title) if title[-1:].isascii() else ends_with("inquiry", title.removesuffix("하기"))
        )

    @cached_property
    def only_prepares(self) -> bool:
        """Quotes, a demo or a proposal come before the choice to spend."""
        texts = [each.text for each in ([self.title] if self.drafted_title else self.pledge[-1:]) + self.typed]
        return any(says("preparing", text) for text in texts) and not any(says("committing", text) for text in texts)

    @cached_property
    def seeks_consent(self) -> bool:
        title = self.title.text
        if any(says("awaiting", remark.text) and not says("defiance", remark.text) for remark in self.own):
            return True
        return (
            says("consent", title)
            and says("asking", title)
            and not says("without", title)
            and not self.is_decision
            and not says("consented", title)
        )
