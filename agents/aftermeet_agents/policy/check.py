"""Finds the rules that each deed breaks, or needs someone's consent under."""

import datetime as dt
from collections.abc import Sequence

from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.rules import Breach, Rule
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.bans import cleared, undertaken
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.concepts import SENSITIVE, is_among, lineage
from aftermeet_agents.policy.consent import is_awaited, is_given, is_involved
from aftermeet_agents.policy.conversation import NEAR, Conversation
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.money import overspent
from aftermeet_agents.policy.notice import too_late
from aftermeet_agents.policy.quantities import spans_in
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.second_look import Suspect, looked_over
from aftermeet_agents.policy.staging import Staging
from aftermeet_agents.policy.subjects import UNTELLING
from aftermeet_agents.policy.suspects import suspects_in
from aftermeet_agents.policy.talk import Deed
from aftermeet_agents.policy.terms import terms_in
from aftermeet_agents.reading import Reading

MOST_A_DEED = 3


def breaches_of(
    deeds: Sequence[Deed],
    conversation: Conversation,
    book: Book,
    people: Sequence[Person],
    reference: dt.datetime,
    reading: Reading,
    beside: Sequence[Deed] = (),
) -> list[list[Breach]]:
    """A list for each deed, the violations first. Those `beside` them take their share of the talk, unchecked."""
    if not deeds:
        return []
    with_prices = bool(book.limits.all)
    staging = Staging(conversation, [*deeds, *beside])
    scenes = {scene.deed: scene for scene in staging.scenes(with_prices=with_prices)}
    found: dict[Deed, list[Breach]] = {}

    def own(deed: Deed) -> list[Breach]:
        if deed not in found:
            found[deed] = _breaches(scenes[deed], book, people, reference)
        return found[deed]

    checked, widest = set(deeds), dict(scenes)
    for exchange in reversed(conversation.exchanges):
        if not book.is_small and not (with_prices and any(place in conversation.prices for place in exchange.places)):
            continue
        bearer = staging.bearer(exchange)
        if bearer is None or bearer not in checked or own(bearer):
            continue
        widest[bearer] = staging.widened(bearer, exchange, with_prices=with_prices)
        if wide := _breaches(widest[bearer], book, people, reference):
            others = (deed for deed in staging.deeds_in(exchange) if deed.is_sure or bearer.is_doubtful)
            borne = {breach.sentence for deed in others for breach in own(deed)}
            borne |= cleared(scenes[bearer], book)
            found[bearer] = [breach for breach in wide if breach.sentence not in borne]
    if not reading.serves(sum(deed.is_sure for deed in scenes)):
        return [own(deed) for deed in deeds]
    # The talk around a breach would make its neighbours look guilty too.
    beside_it = {(at, each.sentence) for deed in deeds for each in own(deed) for at in _around(deed)}
    suspects = [
        Suspect(likeness, deed, breach)
        for deed in deeds
        if not own(deed)
        for likeness, rule, breach in suspects_in(widest[deed], book)
        if beside_it.isdisjoint((at, rule.sentence) for at in deed.anchors)
        if _standing([(rule, breach)], widest[deed], people)
    ]
    looked = looked_over({deed: own(deed) for deed in deeds}, suspects, conversation.remarks, book, reading)
    return [looked[deed] for deed in deeds]


def _around(deed: Deed) -> list[int]:
    return [at for anchor in deed.anchors for at in range(anchor - NEAR, anchor + NEAR + 1)]


def _breaches(scene: Scene, book: Book, people: Sequence[Person], reference: dt.datetime) -> list[Breach]:
    deed = scene.deed
    found = [*(() if deed.only_inquires else overspent(scene, book)), *undertaken(scene, book)]
    if deed.is_decision:
        found = [(rule, breach) for rule, breach in found if rule.amount or _bans_a_thing(rule)]
    elif not deed.only_inquires or says("formality", deed.title.text):
        found += too_late(scene, book, reference)
    return _standing(found, scene, people)


def _standing(found: Sequence[tuple[Rule, Breach]], scene: Scene, people: Sequence[Person]) -> list[Breach]:
    """Without those that an exception, someone's consent or the speaker's own money settles."""
    standing = {
        breach.message: breach
        for rule, breach in found
        if not _is_exempt(rule, scene)
        if not ((rule.kind == "threshold" or rule.approver) and _has_consent_in_hand(rule, scene, people))
    }
    if standing and any(says("own_money", each.text) for each in scene.stated):
        return []
    # Consent to the highest sum covers a rule that asks the same person's at any price.
    asked = {breach.approver for breach in standing.values() if breach.amount}
    kept = [each for each in standing.values() if each.amount or not each.approver or each.approver not in asked]
    return sorted(kept, key=lambda breach: breach.code != "policy_violation")[:MOST_A_DEED]


def _has_consent_in_hand(rule: Rule, scene: Scene, people: Sequence[Person]) -> bool:
    return scene.deed.seeks_consent or is_awaited(scene) or is_involved(rule, scene) or is_given(rule, scene, people)


def _bans_a_thing(rule: Rule) -> bool:
    """A decision is loosely worded, so it is held only to bans that are hard to mistake."""
    return rule.kind == "prohibition" and any(is_among(term.name, SENSITIVE) for term in terms_in(rule.subject))


def _is_exempt(rule: Rule, scene: Scene) -> bool:
    if not rule.unless:
        return False
    if needed := [notice.count for notice, _, _ in spans_in(rule.unless) if notice.unit == "hour"]:
        said = [each.count for remark in scene.remarks for each, _, _ in spans_in(remark.text) if each.unit == "hour"]
        return said[-1] >= needed[0] if said else False
    if most := [each.count for each, _, _ in spans_in(rule.unless) if rule.notice]:
        spans = [each for remark in scene.remarks for each, _, _ in spans_in(remark.text) if each.unit != "hour"]
        days = max((each.count * {"week": 5, "month": 20}.get(each.unit, 1) for each in spans), default=0)
        return days < most[0] + (not has_hangul(rule.unless))
    subject = {name for term in terms_in(rule.subject) for name in lineage(term.name)}
    terms = [term for term in terms_in(rule.unless) if term.name not in subject]
    met = [term for term in terms if scene.around.has(term)]
    if any(term.name == "condolence" for term in terms) and scene.around.concepts & {"funeral", "wedding"}:
        return True
    if says("late", rule.unless) and any(says("late", remark.text) for remark in scene.remarks):
        return True
    return any(term.name not in UNTELLING for term in met) or (bool(met) and 2 * len(met) >= len(terms))
