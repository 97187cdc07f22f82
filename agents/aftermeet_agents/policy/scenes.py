"""A deed with its share of the talk: what it is about, and which prices still stand."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile, takewhile, zip_longest

from aftermeet_agents.domain.rules import PERCENT
from aftermeet_agents.policy.concepts import CHANNELS, RIVALS, SENSITIVE, SETTINGS, is_among, lineage, overlap
from aftermeet_agents.policy.cues import begins_with, says
from aftermeet_agents.policy.prices import Price, prices_in
from aftermeet_agents.policy.quantities import closing_number, sums_in
from aftermeet_agents.policy.revisions import are_rivals, corrected, corrects, is_named, replaces
from aftermeet_agents.policy.talk import Deed, Remark
from aftermeet_agents.policy.terms import Term, Topic, stems_in

JUST_BEFORE = 5
"""In remarks."""


@dataclass
class Scene:
    deed: Deed
    gather: Callable[[], list[Remark]]
    """Gives the talk, which most deeds never need."""
    prices: list[Price] = field(default_factory=list)
    shared: list[Remark] = field(default_factory=list)
    """Those of its own remarks that caused another action too."""
    is_wide: bool = False
    """The talk is a whole exchange, and all of it says what the deed is about."""

    @cached_property
    def talk(self) -> list[Remark]:
        """In order, with the deed's own words."""
        return self.gather()

    @cached_property
    def is_retitled(self) -> bool:
        """The operator has made it about something else, so the talk no longer counts."""
        old, new = self.deed.heard_title.things, self.deed.title.things
        return bool(old and new) and not overlap(old, new)

    @cached_property
    def remarks(self) -> list[Remark]:
        """Later ones win."""
        return [*([] if self.is_retitled else self.talk), *self.deed.typed]

    @cached_property
    def after(self) -> list[Remark]:
        """What follows the first of the deed's own words."""
        return [*dropwhile(lambda remark: remark not in self.deed.own, self.remarks)][1:]

    @cached_property
    def what(self) -> Topic:
        """What is to be done. Where the deed says only "book it", the talk before it says what."""
        deed = self.deed
        own = [] if self.is_retitled else deed.own
        terms = [*deed.title.affirmed, *(term for remark in deed.typed for term in remark.affirmed)]
        terms += [term for remark in own for term in remark.affirmed if not self._is_anothers(term, remark)]
        if self.is_wide:
            return self._standing(
                [*terms, *(term for remark in self.said if remark not in self._asked_after for term in remark.topical)]
            )
        things = deed.things
        for remark in reversed(self.remarks):
            if says("limit", remark.text) or says("past", remark.text) or remark in own:
                continue
            if deed.is_elliptic and SETTINGS.issuperset(things) and remark.things:
                things = remark.things
            narrower = [each for each in remark.things if not set(things).isdisjoint(lineage(each))]
            terms += [Term("concept", each, 0) for each in narrower if not remark.text.endswith("?") or not deed.things]
        return self._standing(terms)

    @cached_property
    def _asked_after(self) -> list[Remark]:
        """A question that follows the promise is no part of it."""
        return [remark for remark in self.after if remark.text.endswith("?")]

    @cached_property
    def said(self) -> list[Remark]:
        """Without what is said of the rules or of the past."""
        return [remark for remark in self.topical if not says("limit", remark.text)]

    @cached_property
    def topical(self) -> list[Remark]:
        """Without the past, and without what was turned down."""
        replies = [*(each.text for each in self.remarks[1:]), ""]
        return [each for each, reply in zip(self.remarks, replies, strict=False) if _still_holds(each.text, reply)]

    @cached_property
    def stated(self) -> list[Remark]:
        """A question states something only if the answer is yes."""
        return [
            remark
            for remark, reply in zip_longest(self.remarks, self.remarks[1:])
            if not remark.text.endswith("?") or (reply and begins_with("assent", reply.text))
        ]

    @cached_property
    def forms(self) -> set[str]:
        """Of all the words that say what it is about."""
        return {form for remark in (self.deed.title, *self.topical) for form in remark.forms}

    @cached_property
    def present(self) -> list[Remark]:
        return [remark for remark in self.remarks if not says("past", remark.text)]

    @cached_property
    def is_unannounced(self) -> bool:
        """Someone remarks that others have not been told or asked."""
        near = self.talk[: self.talk.index(self.deed.own[0]) + 1][-JUST_BEFORE:] if self.is_wide else []
        return any(says("unaware", remark.text) for remark in near)

    @cached_property
    def lacks_consent(self) -> bool:
        """Someone asks after an approver, or remarks that none has agreed."""
        doubts = [each.text for each in self.remarks if says("undone", each.text) or each.text.endswith("?")]
        return self.is_unannounced or any(says("role", text) or says("consent", text) for text in doubts)

    @cached_property
    def around(self) -> Topic:
        paying = [Term("concept", "spending", 0)] * self.deed.spends
        return self._standing(
            [
                *paying,
                *self.what.terms,
                *(term for remark in self.said if remark not in self._asked_after for term in remark.affirmed),
            ]
        )

    def _is_anothers(self, term: Term, remark: Remark) -> bool:
        """In "I'll book the room and Bo will buy wine", the wine."""
        if remark not in self.shared:
            return False
        start, end = remark.clause_at(term.start)
        titled = {each.name for each in self.deed.heard_title.terms}
        is_titled = any(each.name in titled for each in remark.terms if start <= each.start < end)
        return not is_titled

    def _standing(self, terms: list[Term]) -> Topic:
        """Without what was taken back later in the talk, or taken out of the title."""
        dropped = self._dropped
        return Topic(
            tuple(
                term for term in terms if not dropped or dropped.isdisjoint(lineage(term.name)[: 1 + _is_rival(term)])
            )
        )

    @cached_property
    def _dropped(self) -> set[str]:
        deed, dropped = self.deed, set[str]()
        remarks = [*self.remarks, *([deed.title] if deed.drafted_title else [])]
        for remark, reply in zip_longest(remarks, remarks[1:]):
            affirmed = {term.name for term in remark.affirmed}
            if reply and remark.text.endswith("?") and begins_with("dissent", reply.text):
                affirmed -= {name for name in affirmed if is_among(name, SENSITIVE) or name in CHANNELS}
                affirmed -= {"cancel"} if says("proposing", remark.text) else set()
            dropped = dropped - affirmed | {term.name for term in remark.terms if term.name not in affirmed}
            dropped |= {RIVALS[chosen] for chosen in RIVALS.keys() & affirmed if not says("limit", remark.text)}
            if not dropped.isdisjoint(RIVALS.values()):
                dropped -= {
                    each for name in affirmed - set(RIVALS) for each in lineage(name) if each in RIVALS.values()
                }
        return dropped | {term.name for term in deed.heard_title.terms} - {term.name for term in deed.title.terms}

    def current_prices(self) -> list[Price]:
        """One for each thing that it pays for."""
        deed = self.deed
        if not self.prices and deed.anchors and not deed.drafted_title and not deed.typed:
            return []
        retyped = [*prices_in(deed.title)]
        if deed.anchors and [each.amount for each in retyped] == [each.amount for each in prices_in(deed.heard_title)]:
            retyped = []
        typed = [price for remark in deed.typed for price in prices_in(remark)]
        heard = [] if self.is_retitled else self._chosen([each for each in self.prices if not self._is_dropped(each)])
        current: list[Price] = []
        for price in [*heard, *typed, *retyped]:
            if len(current) > 1 and price.amount.value == sum(each.amount.value for each in current):
                continue
            same = [each for each in current if replaces(price, each)]
            if same and price in heard and self._is_beside(price, same[-1]):
                continue
            if same and price.remark is same[-1].remark and not corrects(price, same[-1]):
                same = []
            current = [*(each for each in current if each not in same), corrected(price, same[-1]) if same else price]
        return current

    def _is_beside(self, price: Price, earlier: Price) -> bool:
        """A higher price is named for comparison, unless the talk says why the lower one no longer holds."""
        if price.amount.value <= earlier.amount.value or price.amount.per != earlier.amount.per:
            return False
        if earlier.remark.text.endswith("?"):
            return False
        if price.remark in self.deed.pledge or price.remark is earlier.remark or not price.leading:
            return False
        between = [each.text for each in self.talk if earlier.remark.line <= each.line <= price.remark.line]
        return not any(
            says(cue, text) for cue in ("correction", "whole", "addition", "unavailable") for text in between
        )

    def _is_dropped(self, price: Price) -> bool:
        """Someone turns it down, or the deed goes for something else."""
        if price.remark not in self.talk:
            return False
        if price.amount.currency == PERCENT and price.remark not in self.deed.own:
            offered = (value for remark in self.deed.own if (value := closing_number(remark.text)))
            if any(value < price.amount.value for value in offered):
                return True
        later = self.talk[self.talk.index(price.remark) + 1 :]
        replies = list(takewhile(lambda remark: all(each.remark is not remark for each in self.prices), later))
        if any(says("anyway", remark.text) for remark in replies):
            return False
        named = {term.name for term in price.terms if term.kind == "word"}
        turns_away = any(
            says("alternative", remark.text) and named.isdisjoint(term.name for term in remark.affirmed)
            for remark in replies
        )
        return (turns_away and len(self.prices) == 1) or any(says("refused", remark.text) for remark in replies[:2])

    def _chosen(self, prices: list[Price]) -> list[Price]:
        """Of the options that were weighed before the deed's own words, the one that those words pick."""
        own = [remark for remark in self.talk if remark in self.deed.own] or self.deed.own
        options = list(takewhile(lambda price: price.remark not in own and price.remark.line <= own[0].line, prices))
        if len(options) < 2 or len({tuple(price.things) for price in options if price.things}) > 1:
            return prices
        since = [remark for remark in self.talk if remark.line >= options[-1].remark.line]
        choice = [remark for remark in (*since, *own) if remark is not options[-1].remark]
        words = " ".join(remark.text for remark in choice)
        names = {stem for remark in choice for start, stem in stems_in(remark.text) if not remark.denies(start)}
        distinct = [{stem for _, stem in stems_in(price.words)} for price in options]
        common = set.intersection(*distinct)
        votes = [sum(is_named(stem, names) for stem in each - common) for each in distinct]
        if says("cheaper", words) or says("dearer", words):
            pick = (min if says("cheaper", words) else max)(options, key=lambda price: price.amount.value)
        elif says("first", words):
            pick = options[0]
        elif max(votes) and not says("correction", options[-1].remark.text):
            pick = options[max(range(len(options)), key=lambda at: (votes[at], at))]
        elif are_rivals(*options[-2:]) and not says("both", words):
            pick = min(options[-2:], key=lambda price: price.amount.value)
        else:
            return prices
        return [corrected(pick, options[0]), *prices[len(options) :]]


def _still_holds(text: str, reply: str) -> bool:
    """The past may be recalled to say what holds now: "Wasn't her fee $900?" "It is $1,200 now"."""
    is_asked = text.endswith("?")
    if says("past", text):
        return says("spent_so_far", text) or (is_asked and bool(sums_in(reply)))
    if is_asked and says("proposing", text) and begins_with("dissent", reply):
        return False
    return not says("unsuitable", text)


def _is_rival(term: Term) -> bool:
    return not set(RIVALS.values()).isdisjoint(lineage(term.name))
