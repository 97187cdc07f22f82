"""Lists the rules that a deed would break if they were about it, which its words leave open."""

from collections.abc import Iterator

from aftermeet_agents.domain.rules import Breach, Rule
from aftermeet_agents.policy.bans import ban_breached, is_on_an_act
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.clues import Likenesses
from aftermeet_agents.policy.departures import departs_from
from aftermeet_agents.policy.money import possibly_overspent
from aftermeet_agents.policy.scenes import Scene

FEW = 4
"""Up to so many bans, or limits, each is a suspect even if it shares no word with the talk."""
LEAD_UP = 3


def suspects_in(scene: Scene, book: Book) -> Iterator[tuple[int, Rule, Breach]]:
    """Each with how much it has in common with the talk. The deed's own words count double."""
    deed = scene.deed
    if deed.is_decision or deed.only_inquires or (deed.is_as_heard and not deed.is_promised):
        return
    own = {form for remark in (deed.title, *deed.own, *deed.typed) for form in remark.forms}
    before = scene.talk[: scene.talk.index(deed.own[0])] if deed.own and not scene.is_retitled else []
    talk = own.union(*(remark.forms for remark in before[-LEAD_UP:]))

    def near(rules: Likenesses) -> dict[Rule, int]:
        is_few = len(rules.all) <= FEW and book.is_small
        alike = [(each.to(talk), each) for each in rules.all] if is_few else rules.like(talk)
        return {each.subject.rule: some + each.to(own) for some, each in alike if is_few or some >= book.clues_needed}

    for rule, likeness in near(book.bans).items():
        if is_on_an_act(rule) and not departs_from(rule, scene):
            yield likeness, rule, ban_breached(rule, is_loose=True)
    if scene.prices and deed.is_as_heard and (limits := near(book.limits)):
        yield from ((limits[rule], rule, breach) for rule, breach in possibly_overspent(scene, book, [*limits]))
