"""Finds the rules with no sum that forbid a deed, or ask for consent to it."""

import re
from collections.abc import Iterator

from aftermeet_agents.domain.rules import Breach, Rule
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.departures import departs_from, turns_away
from aftermeet_agents.policy.measures import COMMON_UNITS, bound_in, is_reached, units_in
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.signals import lead_up, signals_of
from aftermeet_agents.policy.subjects import keys_of
from aftermeet_agents.policy.talk import Remark
from aftermeet_agents.policy.weighing import is_breach
from aftermeet_agents.policy.wording import whose_approval

_VERB_GOES_ON = re.compile(r" 수[는가]? 없|서[는도] ")
PLAINLY_ALIKE = 3
"""Allowed things share a word or two with banned ones: a course with a hobby course."""


def undertaken(scene: Scene, book: Book) -> Iterator[tuple[Rule, Breach]]:
    if says("about_rules", scene.deed.title.text):
        return
    matched = _banned(scene, book)
    # Words that are scattered over a whole exchange are no match.
    for rule in [*(each for each in matched if not (scene.is_wide and is_on_an_act(each))), *_touched_on(scene, book)]:
        if is_reached(rule.subject, [remark.text for remark in scene.said]) is False:
            continue
        if departs_from(rule, scene) or not _is_broken(rule, scene, is_matched=rule in matched):
            continue
        yield rule, ban_breached(rule, is_loose=scene.is_wide)


def ban_breached(rule: Rule, *, is_loose: bool) -> Breach:
    is_ban = rule.kind == "prohibition"
    if is_ban:
        message = "This looks like something that is not allowed" if is_loose else "The guidelines do not allow this"
    else:
        message = f"This {'seems to need' if is_loose else 'needs'} {whose_approval(rule.approver)}"
    return Breach(
        code="policy_violation" if is_ban else "policy_approval_needed",
        message=f"{message}: {_what(rule)}.",
        sentence=rule.sentence,
        clause=rule.clause,
        approver=rule.approver,
    )


def _what(rule: Rule) -> str:
    """A Korean subject that stops inside its verb is given with the rest of the sentence."""
    _, subject, rest = rule.sentence.partition(rule.subject)
    is_cut_short = has_hangul(subject) and not rule.corrected and _VERB_GOES_ON.match(rest)
    return (f"{subject}{rest}".rstrip(". ") if is_cut_short else rule.subject).replace(": ", " ")


def cleared(scene: Scene, book: Book) -> set[str]:
    """The sentences of the bans that the deed itself was found to depart from. No wider reading brings them back."""
    return {rule.sentence for rule in _banned(scene, book) if departs_from(rule, scene) or turns_away(rule, scene)}


def _is_broken(rule: Rule, scene: Scene, *, is_matched: bool) -> bool:
    """A ban on an act is weighed against the talk. A count, or what the operator has typed, needs no weighing."""
    deed, turns = scene.deed, turns_away(rule, scene)
    is_asking = deed.only_inquires and not says("looking", rule.subject)
    is_plain = is_matched and not turns and not is_asking
    if is_asking or not is_on_an_act(rule) or not deed.own or deed.drafted_title or deed.typed or deed.is_decision:
        return is_plain
    if turns and not scene.is_wide:
        return False
    signals = signals_of(rule, scene)
    signals |= {"taken up" if scene.is_wide else "done": 1} if is_matched else {}
    signals |= {"turns away": 1} if turns else {}
    return is_breach(signals, is_matched=is_plain)


def is_on_an_act(rule: Rule) -> bool:
    return rule.kind == "prohibition" and not bound_in(rule.subject)


def _touched_on(scene: Scene, book: Book) -> list[Rule]:
    """The bans with a word in what settles an exchange, or with two in the talk that it leans on."""
    if not (scene.is_wide and book.is_small and book.bans.all):
        return []
    closer = scene.deed.pledge[-1]
    leans = _goes_on(closer) or says("it", closer.text) or not closer.forms
    before = {form for remark in lead_up(scene) for form in remark.forms} if leans else set()
    return [
        ban.subject.rule
        for ban in book.bans.all
        if any(clue & closer.forms for clue in ban.clues)
        or sum(bool(clue & before) for clue in ban.clues) >= min(2, len(ban.clues) or 1)
        if is_on_an_act(ban.subject.rule)
    ]


def _goes_on(closer: Remark) -> bool:
    return says("defiance", closer.text) or (closer.spends and not closer.forms) or says("pointing_back", closer.text)


def _banned(scene: Scene, book: Book) -> list[Rule]:
    if scene.is_wide:
        return _exceeded(scene, book) or _taken_up(scene, book) if book.is_small and book.bans.all else []
    return _done(scene, book) if book.bans.may_concern(scene.deed) else []


def _done(scene: Scene, book: Book) -> list[Rule]:
    keys = book.bans.keys.intersection(keys_of(scene.what))
    about = [each for each in book.under(keys) if not each.rule.amount and not each.rule.notice]
    return [each.rule for each in about if each.is_done(scene.what, scene.around)]


def _exceeded(scene: Scene, book: Book) -> list[Rule]:
    """The rules on a number of hours, people or things."""
    talk = [remark.text for remark in scene.said]
    units = {unit for text in talk if book.measured for unit in units_in(text)} & book.measured.keys()
    return [
        each.subject.rule
        for unit in sorted(units)
        for each in book.measured[unit]
        if each.to(scene.forms) + scene.lacks_consent + (unit not in COMMON_UNITS) >= book.clues_needed
        if is_reached(each.subject.rule.subject, talk)
    ]


def _taken_up(scene: Scene, book: Book) -> list[Rule]:
    """The words that settle it go on with what is banned, and do not turn to something else."""
    closer = scene.deed.title
    is_defiant, goes_on = says("defiance", closer.text), _goes_on(closer)
    alike = book.bans.like(scene.forms if goes_on else closer.forms)
    if not alike or _is_heeded(scene):
        return []
    return [
        ban.subject.rule
        for score, ban in alike
        if (score or goes_on) and (ban.subject.rule.kind == "prohibition" or scene.lacks_consent)
        if ban.subject.is_done(scene.what, scene.around)
        or (
            (is_defiant or (ban.to(closer.forms) and ban.to(scene.forms) >= PLAINLY_ALIKE))
            and ban.is_mostly_done(scene.around, scene.forms, is_defiant=is_defiant)
        )
    ]


def _is_heeded(scene: Scene) -> bool:
    """People who speak of the rule, or of another way, are most likely keeping to it."""
    cues = ("about_rules", "past", "heeding", "objection")
    return any(says(cue, remark.text) for remark in scene.remarks for cue in cues)
