"""Who holds a role, and whether the talk says that they have consented."""

import re
from collections.abc import Sequence
from itertools import pairwise

from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.rules import Rule
from aftermeet_agents.language.names import match_people
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.cues import ends_with, find, pattern, says
from aftermeet_agents.policy.quantities import sums_in
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.talk import Remark

SAME_ROLES = {
    "chief financial officer": "cfo",
    "chief executive officer": "ceo",
    "chief technology officer": "cto",
    "chief operating officer": "coo",
    "vice president": "vp",
    "대표이사": "ceo",
    "대표": "ceo",
    "사장": "ceo",
    "본부장": "director",
    "부서장": "manager",
    "팀장": "manager",
    "supervisor": "manager",
    "comms": "communications",
    "human resources": "hr",
    "boss": "manager",
}
RANKS = ("lead", "manager", "head", "director", "vp", "cfo", "ceo", "board")
_UNSAID = frozenset({"of", "the", "team", "department", "s", "line", "direct", "담당", "소속"})


def _words(role: str) -> set[str]:
    role = role.casefold()
    for name, same in SAME_ROLES.items():
        role = role.replace(name, f" {same} ")
    return set(re.findall(r"\w+", role)) - _UNSAID


def holder_of(role: str | None, people: Sequence[Person]) -> Person | None:
    """If the directory has exactly one. "Your manager" is not whoever has "manager" in their title."""
    wanted = _words(role or "")
    exact = [person for person in people if wanted and _words(person.role or "") == wanted]
    wider = [person for person in people if wanted and wanted < _words(person.role or "")]
    fitting = exact or ([] if len(wanted) == 1 and wanted <= set(RANKS[:4]) else wider)
    return fitting[0] if len(fitting) == 1 else None


def is_given(rule: Rule, scene: Scene, people: Sequence[Person]) -> bool:
    """Consent from someone lower, or to a smaller sum, does not count."""
    given = False
    cost = max((price.amount.value for price in scene.current_prices()), default=0)
    was_changed = cost > max((price.amount.value for price in scene.prices), default=0)
    for remark in scene.deed.typed if was_changed and scene.deed.anchors else [*scene.remarks, scene.deed.title]:
        if not (cue := find("consented", remark.text)) or remark.text.endswith("?"):
            continue
        start, end = remark.clause_at(cue.start())
        clause = remark.text[start:end]
        # In "I'll order the desk that she approved", the promise is not of the consent.
        lead_up = re.split(r" (?:that|which) (?=(?:\w+ ){1,3}$)", remark.text[start : cue.start()])[-1]
        if says("not_yet", clause if has_hangul(clause) else lead_up + remark.text[cue.start() : cue.end() + 3]):
            continue
        roles = [role[0] for role in pattern("role").finditer(clause)]
        names = [remark.speaker or ""] if re.search(r"\bI approve|승인합니다|승인할게요", clause) else clause.split()
        roles += [person.role for name in names if not roles for person in match_people(name, people) if person.role]
        covers = all(each.amount.value >= cost or each.amount.per for each in sums_in(clause))
        given = given or (covers and (not roles or any(_suffices(role, rule.approver) for role in roles)))
    return given or (not was_changed and _is_affirmed(rule, scene, people))


def _is_affirmed(rule: Rule, scene: Scene, people: Sequence[Person]) -> bool:
    """By a plain yes: to the question whether it was approved, or from the approver, once the price is known."""
    priced = max((price.remark.line for price in scene.prices), default=0)
    cost = max((price.amount.value for price in scene.current_prices()), default=0)
    for asked, reply in pairwise(scene.remarks):
        if says("undone", reply.text) or says("deferred", reply.text) or reply.text.endswith("?"):
            continue
        is_asked = asked.text.endswith("?") and says("consent", asked.text) and not says("needless", asked.text)
        is_asked = is_asked and all(each.amount.value >= cost for each in sums_in(asked.text))
        if is_asked and says("affirming", reply.text) and not says("commitment", reply.text):
            return True
        if reply.line < priced:
            continue
        roles = _roles_of(reply, scene, people)
        if says("first_hand", reply.text) and (not roles or any(_suffices(role, rule.approver) for role in roles)):
            return True
        is_approver = any(
            _words(role) & _words(rule.approver or "") and _suffices(role, rule.approver) for role in roles
        )
        if is_approver and says("granting", reply.text):
            return True
    return False


def _roles_of(remark: Remark, scene: Scene, people: Sequence[Person]) -> list[str]:
    """Its speaker's, by their label, the directory or their own account."""
    speaker = remark.speaker or ""
    roles = [role[0] for role in pattern("role").finditer(speaker)]
    roles += [person.role for person in match_people(speaker, people) if person.role]
    return roles + [
        role[0]
        for each in scene.remarks
        if each.speaker == remark.speaker
        for role in pattern("role").finditer(each.text)
        if ends_with("being", each.text[: role.start()].removesuffix("the "))
    ]


def is_awaited(scene: Scene) -> bool:
    """Someone says that it waits for consent, and nobody that it goes ahead all the same."""
    texts = [remark.text for remark in scene.remarks]
    return any(says("awaiting", text) for text in texts) and not any(
        says(cue, text) for text in texts for cue in ("passing_over", "defiance")
    )


def is_involved(rule: Rule, scene: Scene) -> bool:
    """The matter goes to the approver, or they are spoken of and nothing says that they are passed over."""
    wanted = _words(rule.approver or "")
    for remark in scene.said:
        text = remark.text
        if not any(wanted and wanted <= _words(role[0]) for role in pattern("role").finditer(text)):
            continue
        if text.endswith("?") or any(says(cue, text) for cue in ("passing_over", "without", "unaware", "consented")):
            continue
        if remark in scene.deed.own and says("referring", text):
            return True
        is_doubted = scene.lacks_consent or any(says("passing_over", each.text) for each in scene.remarks)
        if not is_doubted and not says("consent", text) and not sums_in(text):
            return True
    return False


def _suffices(role: str, needed: str | None) -> bool:
    have, want = _words(role), _words(needed or "")
    ranks = [max((RANKS.index(word) for word in words if word in RANKS), default=-1) for words in (have, want)]
    if min(ranks) >= 0:
        return ranks[0] >= ranks[1] or bool(have & want - set(RANKS))
    return not want or bool(have & want) or ranks[0] >= RANKS.index("cfo") or any(w in h for w in want for h in have)
