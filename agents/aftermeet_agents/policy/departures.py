"""Tells when a deed shares its words with a ban, and yet does something else."""

from aftermeet_agents.domain.rules import Rule
from aftermeet_agents.policy.concepts import DAYS, lineage
from aftermeet_agents.policy.cues import find, says
from aftermeet_agents.policy.forms import clues_in, forms_in, forms_of
from aftermeet_agents.policy.measures import bound_in, units_in
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.subjects import Subject
from aftermeet_agents.policy.terms import Topic, terms_in

_INCIDENTAL = DAYS | {"company_card"}


def departs_from(rule: Rule, scene: Scene) -> bool:
    banned = Topic(terms_in(rule.subject))
    return _mends(rule, banned, scene) or _is_done_otherwise(rule, banned, scene)


def _mends(rule: Rule, banned: Topic, scene: Scene) -> bool:
    """It removes what is banned or tells people about it, and that is not itself the ban."""
    own = [*scene.deed.own, *scene.deed.typed]
    return "delete" not in banned.words and any(
        says(cue, remark.text) and not says(cue, rule.sentence) for cue in ("undoing", "guidance") for remark in own
    )


def _is_done_otherwise(rule: Rule, banned: Topic, scene: Scene) -> bool:
    """The talk names the very thing that takes it out of the rule: another day or card, a colleague, dummy data."""
    own, concepts = [*scene.deed.own, *scene.deed.typed], banned.concepts
    days = [term.name for remark in own for term in remark.affirmed if term.name in DAYS]
    if days and concepts & DAYS and concepts.isdisjoint(lineage(days[-1])):
        return True
    if bound_in(rule.subject) and any(says("spread", each.text) and units_in(each.text) for each in scene.said):
        return not says("whole", rule.sentence)
    if "개인" in rule.subject and any(says("issued", each.text) for each in scene.stated):
        return not any("개인" in remark.text for remark in own)
    if "company_card" in concepts and "personal_card" in scene.around.concepts:
        return True
    if concepts & {"outsider", "vendor"} and any(says("in_house", remark.text) for remark in own):
        return all(term.name != "outsider" for remark in own for term in remark.terms)
    if not concepts & {"data", "alcohol"} or says("harmless", rule.subject):
        return False
    stated = (remark for remark in scene.said if not remark.text.endswith("?") and not says("pressure", remark.text))
    return any((cue := find("harmless", remark.text)) and not remark.denies(cue.start()) for remark in stated)


def turns_away(rule: Rule, scene: Scene) -> bool:
    """Part of what is banned is only in the talk around the deed, whose own words bring up something else."""
    own = scene.deed.pledge
    if not own or scene.deed.drafted_title or scene.deed.typed or bound_in(rule.subject):
        return False
    words = Topic(tuple(term for remark in own for term in remark.affirmed))
    if Subject(rule).is_done(words, words) or any(says("sly", remark.text) for remark in own):
        return False
    ruled = forms_in(rule.subject)
    known = ruled.union(*(remark.forms for remark in scene.talk if scene.is_wide and remark not in own))
    clues = [forms_of([clue]) for remark in own for clue in clues_in(remark.text) if clue.isdisjoint(_INCIDENTAL)]
    new, shared = sum(clue.isdisjoint(known) for clue in clues), sum(not clue.isdisjoint(ruled) for clue in clues)
    if not scene.is_wide and any(says("objection", remark.text) for remark in scene.remarks):
        return True
    if new and any(says("means", remark.text) for remark in own):
        return True
    is_other = new > shared if scene.is_wide else bool(new and shared)
    return is_other and not any(says("it", remark.text) for remark in own)
