"""Finds the caps and thresholds that are for what a price is for."""

import re
from collections.abc import Iterator

from aftermeet_agents.domain.rules import PERCENT, Rule
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.clues import Likeness, unsaid
from aftermeet_agents.policy.concepts import GIVEN, PRICED, SETTINGS, SHARED, WARES, are_related, is_among
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.forms import forms_in, word_forms
from aftermeet_agents.policy.prices import Price
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.subjects import ANY_SPENDING
from aftermeet_agents.policy.terms import Topic, things_in

DOLLARS = frozenset({"CAD", "AUD", "NZD", "SGD", "HKD"})
"""Where a rule is in one of these, people say just "dollars" for it."""
FAR_OVER = 20
"""A sum so many times a threshold is more likely what is at stake than what is paid."""


def limits_for(price: Price, what: Topic, scene: Scene, book: Book) -> list[tuple[float, Rule]]:
    """Each with how exactly it fits."""
    around = Topic((*scene.around.terms, *what.terms))
    words = " ".join(remark.text for remark in (scene.deed.title, *scene.said))
    named = [
        (fit + subject.is_worded_as(price.words if price.things else words) / 4, subject.rule)
        for subject in book.about(what)
        if subject.rule.amount and same_currency(subject.rule, price) and (fit := subject.fit(what, around))
    ]
    if not scene.is_wide or any(fit >= 1 for fit, _ in named):
        return named
    alike = [*_alike(price, what, scene, book)]
    best = max((fit for fit, _ in alike), default=0)
    # The talk is about one thing, so a rule for another shares its words by chance.
    names = {ANY_SPENDING.name}.union(*(each.names for fit, each in alike if fit == best))
    return [*named, *((fit, each.subject.rule) for fit, each in alike if fit == best or each.names & names)]


def _alike(price: Price, what: Topic, scene: Scene, book: Book) -> Iterator[tuple[float, Likeness]]:
    """Where no rule names the subject, those that share enough words, or the basis, with the exchange."""
    forms = _forms_around(price, scene)
    # In "the printer repair", the printer is not what is paid for.
    named_before = forms_in(price.words) if price.things else frozenset()
    is_bought = says("buying", scene.deed.title.text)
    for likeness in book.limits.all if book.is_small else [each for _, each in book.limits.like(forms)]:
        rule = likeness.subject.rule
        if not rule.amount or not same_currency(rule, price):
            continue
        if price.amount.value >= FAR_OVER * rule.amount.value > 0 and rule.amount.per == price.amount.per:
            continue
        is_same_rate = bool({*rule.amount.per} & {*price.amount.per} - {"item"}) or rule.amount.currency == PERCENT
        is_unasked = rule.kind == "threshold" and scene.lacks_consent
        is_ware = is_bought and not price.things and not WARES.isdisjoint(likeness.names)
        score = likeness.to(forms) + (is_same_rate and not price.stands_apart) + is_unasked + is_ware
        needed = book.clues_needed
        is_other = likeness.is_ruled_out(things_in(what.terms)) or (
            price.things and likeness.is_unlisted and rule.kind == "cap"
        )
        if is_other and not is_unasked and not likeness.is_named(forms - named_before):
            continue
        if score >= needed and likeness.subject.admits(scene.around, but_for=unsaid(score - needed)):
            yield score / (score + 1) / 2, likeness


def _forms_around(price: Price, scene: Scene) -> set[str]:
    """A price with a subject of its own is not for what was spoken of before it, nor for what has another price."""
    remarks = [
        scene.deed.title,
        *(each for each in scene.topical if each is price.remark or not says("budget", each.text)),
    ]
    if price.stands_apart:
        others = {each.remark for each in scene.prices if each.things or each.has_own_subject}
        before = scene.talk[: scene.talk.index(price.remark)] if price.remark in scene.talk else []
        others |= {each for each in before if not each.text.endswith("?") and not each.forms & price.remark.forms}
        remarks = [remark for remark in remarks if remark not in others]
    return {*forms_in(price.words) & price.remark.forms, *(form for remark in remarks for form in remark.forms)}


def bought(price: Price, scene: Scene) -> Topic:
    """Where a deed pays for a flight and a hotel, each price is for one of them."""
    named = [each for each in price.things if each not in SETTINGS]
    known = scene.what.terms
    if says("whole", price.words) and any(not are_related(each, named[0]) for each in named):
        # What the hotel, the coach and the meals come to is the price of the outing.
        occasions = (term for remark in scene.said for term in remark.affirmed if term.name in SETTINGS)
        return Topic((*occasions, ANY_SPENDING))
    if scene.is_wide and price.stands_apart:
        forms = _forms_around(price, scene)
        known = tuple(
            term
            for term in known
            if term.name in forms | {"spending"}
            or (term.kind == "word" and not forms.isdisjoint(word_forms(term.name)))
        )
    if price.stands_apart and not named:
        priced = [thing for each in scene.prices if each.words != price.words for thing in each.things]
        known = tuple(term for term in known if term.name in SETTINGS or term.name not in priced)
    terms = [
        term
        for term in known
        if not (named and things_in([term])) or any(are_related(term.name, each) for each in named)
    ]
    terms += [term for term in price.terms if term.name in price.things or not things_in([term])]
    terms += [ANY_SPENDING._replace(name=each) for each in (*price.things, *_purposes(price, scene))]
    if says("owed", price.words):
        return Topic(tuple(term for term in terms if term.name != ANY_SPENDING.name))
    is_paid = scene.deed.spends or any(is_among(each, PRICED) for each in things_in(terms))
    is_paid = (
        is_paid and not any(term.name in {"discount", "refund", "salary"} for term in terms)
    ) or scene.deed.spends
    return Topic((*terms, ANY_SPENDING) if is_paid and price.amount.currency != PERCENT else tuple(terms))


def _purposes(price: Price, scene: Scene) -> list[str]:
    """A scarf is a gift where it is for someone who retires, and a tablet where the talk is of prizes."""
    if price.remark not in scene.talk or scene.is_retitled or not all(is_among(each, GIVEN) for each in price.things):
        return []
    if len(scene.prices) > 1 or (
        any(is_among(each, SHARED) for each in price.things) and price.amount.per != ("item",)
    ):
        return []
    lead_up = [each for each in scene.talk[: scene.talk.index(price.remark)][-3:] if each in scene.said]
    named = [term.name for each in lead_up for term in each.topical if term.name in {"gift", "bonus"}]
    is_honoured = price.has_own_subject and any(says("honouring", each.text) for each in lead_up)
    return named or ["gift"] * is_honoured


def same_currency(rule: Rule, price: Price) -> bool:
    limit, said = rule.amount.currency if rule.amount else None, price.amount.currency
    if said is None:
        return limit != PERCENT and (limit == "KRW") == has_hangul(price.words)
    if said == "USD" and limit in DOLLARS and not re.search(r"\bU\.?S|American|미국|미화", price.words):
        return True
    return limit == said or (limit is None and said != PERCENT)
