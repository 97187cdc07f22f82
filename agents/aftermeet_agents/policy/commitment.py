"""Tells a deed that commits to paying a price from the next task that someone happens to take on."""

import re
from collections.abc import Sequence

from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.concepts import PLAIN_WARES, PRICED, is_among, overlap
from aftermeet_agents.policy.cues import find, says
from aftermeet_agents.policy.forms import forms_in
from aftermeet_agents.policy.prices import Price
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.talk import Remark
from aftermeet_agents.policy.terms import terms_in

_ENGLISH_OBJECT = re.compile(
    r" (?:a|an|some|somewhere|something)\b(?: (?!for|at|to|and|on|in|with|from|of)[a-z-]+){1,3}"
)
_KOREAN_OBJECT = re.compile(r"([가-힣]{2,}?)(?<![서고면까데게며에니해로])(?:[을를만]|으로)? $")


def is_acted_on(price: Price, scene: Scene) -> bool:
    deed = scene.deed
    if deed.only_prepares:
        return False
    if price.remark not in scene.talk or deed.drafted_title or deed.typed:
        return True
    words = deed.pledge[-1]
    if price.remark in deed.pledge:
        is_taken_up = not deed.is_decision and any(map(_is_go_ahead, scene.after))
        return price.remark.spends or _is_undertaking(price.remark) or is_taken_up
    if _are_other_wares(words.things, price.things) or takes_something_new(scene) or says("sparing", words.text):
        return False
    return any(map(_pays, deed.pledge)) or any(map(_is_go_ahead, (*deed.own, *scene.after))) or scene.lacks_consent


def takes_something_new(scene: Scene) -> bool:
    """It books or buys what nobody has spoken of: "I'll order a cable", after the price of a laptop."""
    words = scene.deed.pledge[-1]
    verb = find("acquiring", words.text)
    if not verb or words not in scene.talk:
        return False
    if has_hangul(words.text):
        named = _KOREAN_OBJECT.search(words.text[: verb.start()])
        thing = named[1] if named else ""
    else:
        named = _ENGLISH_OBJECT.match(words.text, verb.end())
        thing = named[0] if named else ""
    if says("same_thing", thing) or says("paying_out", thing) or any(term.kind != "word" for term in terms_in(thing)):
        return False
    forms = forms_in(thing)
    return bool(forms) and all(forms.isdisjoint(each.forms) for each in scene.talk[: scene.talk.index(words)])


def _pays(words: Remark) -> bool:
    """In so many words, or with a bare "will do"."""
    if words.spends or says("paying_out", words.text) or any(is_among(each, PRICED) for each in words.things):
        return True
    return not words.terms and not any(says(cue, words.text) for cue in ("inquiring", "dissent"))


def _is_undertaking(words: Remark) -> bool:
    return any(says(cue, words.text) for cue in ("commitment", "promise", "going_ahead", "request", "wanting"))


def _is_go_ahead(words: Remark) -> bool:
    return words.spends and _is_undertaking(words)


def _are_other_wares(named: Sequence[str], priced: Sequence[str]) -> bool:
    """As the train tickets are, after the price of a hotel."""
    one, other = ([each for each in things if is_among(each, PLAIN_WARES)] for things in (named, priced))
    return bool(one and other) and not overlap(named, priced)
