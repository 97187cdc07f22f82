"""Divides an English sentence among the items that it speaks of."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Clause, Scene, Section, Task
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.clauses import make_clause, split_clauses
from aftermeet_agents.meeting.builtin.english.gatherings import meeting_task
from aftermeet_agents.meeting.builtin.english.morphology import is_action, is_known
from aftermeet_agents.meeting.builtin.english.notes import read_action, tagged_owner
from aftermeet_agents.meeting.builtin.english.people import addressee, leading_name, without_addressee
from aftermeet_agents.meeting.builtin.english.tasks import make_task, terms
from aftermeet_agents.meeting.builtin.english.things import things_in
from aftermeet_agents.meeting.builtin.english.work import Work, is_idle, is_talk, work_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import STATING, Part, Role

_LIST_JOINT = re.compile(r"[,;:] (?:and )?| and (?=[A-Z]|me\b)")
_ERRAND = Phrases("go, come, pop, sit, ask (round|around), have a look, take a look, digest, think, stand, find out if")
_ASKING = words("call phone ring email text contact message")
_STEP = Phrases("ask, get, tell, find out, see, check, let, report, say, confirm")
_PRONOUNS = words("i we you he she they it that this there which what everyone someone somebody")
_SURE = 2.4
_RAMBLING = 110
"""A sentence this long holds verbs of every kind, so a weak frame is no sign of the work."""


def parts(sentence: Sentence, scene: Scene, role: Role) -> list[Part]:
    whole = make_clause(sentence, scene.start, len(sentence.text))
    if role is Role.MEETING or scene.section is Section.NEXT_MEETING:
        return [Part(whole, meeting_task(whole, scene.cast))]
    if role is Role.RECAP and len(listed := _recapped(whole, scene)) > 1:
        return listed
    if scene.section is Section.ACTIONS and not re.match(r"(?i)I\b|we\b", whole.plain):
        action = read_action(whole, scene)
        if action and action.task and action.task.verb and action.person:
            return [Part(whole, action.task, action.person)]
    found = _stated(whole, scene, role)
    if found:
        return found
    person = _called(whole, scene, role) or (_named(whole, scene) if role in (Role.GIVE, Role.RECAP) else None)
    is_listed = role is Role.RECAP or (scene.is_note and role in STATING)
    return [Part(_offered(whole, role), _verbless(whole, person, scene) if is_listed else None, person)]


def _offered(whole: Clause, role: Role) -> Clause:
    """In "I can't do Monday, but Tuesday works" only Tuesday is on offer."""
    if role not in (Role.WHEN, Role.ACCEPT) or len(whole.sentence.whens) < 2:
        return whole
    text = whole.sentence.text
    kept = [
        when
        for when in whole.dates
        if not cues.UNABLE.find(
            re.split(r"[,;]| but | so ", text[: when.start])[-1]
            + when.words
            + re.split(r"[,;]| but | so ", text[when.end :])[0]
        )
    ]
    return replace(whole, dates=tuple(kept))


def _stated(whole: Clause, scene: Scene, role: Role) -> list[Part]:
    found: list[tuple[Clause, Work]] = []
    called = _called(whole, scene, role)
    for clause in split_clauses(whole.sentence, scene.start):
        text = without_addressee(clause.plain, called)
        if scene.is_note:
            text = tagged_owner(text, scene)[1]
        work = work_in(text, scene.cast)
        if work and work.rank >= (1 if role in STATING and len(whole.text) < _RAMBLING else _SURE):
            found.append((clause, work))
    if not found:
        return []
    best = max(found, key=lambda each: each[1].rank)
    items: list[tuple[Clause, Work]] = []
    for clause, work in found:
        if work is not best[1] and (work.rank < _SURE + 0.5 or is_talk(work.task) or is_idle(work.task)):
            continue
        if work is not best[1] and role is Role.COMMIT and best[1].doer == "i" and work.doer in ("it", "they", "you"):
            continue
        if items and (joined := _one_job(items[-1], (clause, work))):
            items[-1] = joined
        else:
            items.append((clause, work))
    if len(items) == 1:
        clause, work = items[0]
        dates = clause.dates or whole.dates
        spanned = replace(clause if len(whole.text) > 200 else whole, dates=dates)
        return [Part(_offered(spanned, role), work.task, _person(spanned, work, scene, role) or called)]
    result: list[Part] = []
    for at, (clause, work) in enumerate(items):
        following = items[at + 1] if at + 1 < len(items) else None
        if (
            following
            and not clause.dates
            and not following[1].doer
            and re.search(r"\b(?:by|before) ", following[0].text)
        ):
            clause = replace(clause, dates=following[0].dates)
        inherited = (result[-1].person if result else called) if work.doer in (None, "you") else None
        result.append(Part(clause, work.task, _person(clause, work, scene, role) or inherited))
    return result


def _one_job(first: tuple[Clause, Work], second: tuple[Clause, Work]) -> tuple[Clause, Work] | None:
    """The two as one, if they are steps of the same job."""
    (clause, work), (next_clause, next_work) = first, second
    one, two = work.task, next_work.task
    if next_work.doer not in (None, work.doer) and work.doer:
        return None
    if clause.dates and next_clause.dates and not (one.points_back or two.points_back):
        return None
    is_lead_up = _ERRAND.opens(one.title) or (one.verb in _ASKING and _STEP.opens(two.title))
    if not (
        is_lead_up
        or one.points_back
        or two.points_back
        or one.terms & two.terms
        or (_STEP.opens(two.title) and not two.terms)
    ):
        return None
    span = make_clause(clause.sentence, clause.start, next_clause.end)
    span = replace(span, dates=next_clause.dates or clause.dates)
    title = f"{one.title} and {two.title[0].lower()}{two.title[1:]}"
    if (one.generic and one.points_back) or (_ERRAND.opens(one.title) and not two.points_back):
        task = two
    elif len(title) > 70 or (two.generic and two.points_back) or one.verb == two.verb:
        task = (
            two
            if one.points_back
            and not two.points_back
            and len(one.title.split()) < 4
            and one.verb not in lexicon.WORK_VERBS
            else one
        )
    else:
        task = replace(one, title=title, terms=one.terms | two.terms)
    return span, replace(work, task=task)


def _called(clause: Clause, scene: Scene, role: Role) -> str | None:
    """Who is spoken to."""
    if role in (Role.COMMIT, Role.MEETING):
        return None
    text = clause.plain
    asking = re.search(r"(?i)\b(?:(?:can|could|would|will|do|are|if) )?(?:you|please)\b", text)
    lead = text[: asking.start()] if asking else text.rpartition(",")[0]
    name = addressee(lead, text, scene.cast) if role is Role.REQUEST else None
    if name and (scene.cast.candidates(name) or not is_known(name)):
        return name
    pieces = (leading_name(lexicon.OPENERS.trim_start(piece), scene.cast) for piece in text.split(","))
    present = [each[0] for each in pieces if each and not each[1].strip(" .?!") and scene.cast.candidates(each[0])]
    if not present and role is Role.REQUEST:
        # Speech-to-text sets no comma after a name.
        said = re.search(r"(?:^|\b(?:so|and|okay|ok) )(\w+) (?:can you|could you|you|please|(\w+))\b", text)
        is_order = said and scene.cast.knows(said[1]) and (not said[2] or is_action(said[2]))
        return said[1] if said and is_order else None
    return present[0] if present and role in (Role.REQUEST, Role.GIVE, Role.RECAP) else None


def _named(clause: Clause, scene: Scene) -> str | None:
    """The person that a sentence is about."""
    text = lexicon.OPENERS.trim_start(clause.plain)
    if scene.is_note and (owner := tagged_owner(text, scene)[0]):
        return owner
    if passed := re.search(
        r"\b(?:[Pp]assed|[Gg]oes|[Gg]iven?|[Aa]ssigned|[Oo]ver|[Ll]eave)(?: \w+)? (?:to|with) (?=[A-Z])", text
    ):
        text = text[passed.end() :]
    named = leading_name(text, scene.cast)
    if named and (scene.cast.knows(named[0]) or not is_known(named[0]) or re.match(r"'s | has | is | said", named[1])):
        return named[0]
    for joint in re.finditer(r"(?:[,:;-]|\b(?:[Aa]ction|one|job) for) (?=[A-Z])", text):
        named = leading_name(text[joint.end() :], scene.cast)
        if named and (scene.cast.knows(named[0]) or not is_known(named[0]) or "for" in joint.group()):
            return named[0]
    return None


def _person(clause: Clause, work: Work, scene: Scene, role: Role) -> str | None:
    doer = work.doer
    if doer == "i" and role is Role.GIVE:
        passed = re.search(r"\b(?:to|ask|get) (?=[A-Z])", clause.plain)
        named = leading_name(clause.plain[passed.end() :], scene.cast) if passed else None
        return named[0] if named else _named(clause, scene)
    if doer == "i":
        return clause.sentence.speaker if role in (Role.RECAP, Role.ACCEPT) else None
    if doer and doer not in _PRONOUNS:
        return doer if role is not Role.NEED or scene.cast.knows(doer) else None
    if doer in ("he", "she") or (not doer and (scene.is_note or role in (Role.GIVE, Role.RECAP))):
        return _named(clause, scene)
    return _called(clause, scene, role) if doer in (None, "you") else None


def _verbless(clause: Clause, person: str | None, scene: Scene) -> Task | None:
    text = tagged_owner(clause.plain, scene)[1] if scene.is_note else clause.plain
    text = cues.RECAPPING.remove(lexicon.OPENERS.trim_start(text))
    text = re.sub(
        rf"^(?:{re.escape(person or 'me')}|me|I)\b(?:'s|'m|'ve)?\W*(?:(?:is|has|got|on|for|with) )*", "", text
    )
    text = re.sub(r" (?:needed|required|outstanding)\b", "", lexicon.OPENERS.trim_start(text))
    if not things_in(text) or not terms(text):
        return None
    first, space, rest = text.partition(" ")
    if first.lower() in lexicon.WORK_VERBS and rest:
        return make_task(text)
    return make_task(f"handle {first.lower() if is_known(first) and not first.isupper() else first}{space}{rest}")


def _recapped(whole: Clause, scene: Scene) -> list[Part]:
    """ "Ana on the list, Ben the leaflet by Friday, me on HR"."""
    sentence, start = whole.sentence, whole.start
    found: list[Part] = []
    waiting: str | None = None
    joints = [joint.span() for joint in _LIST_JOINT.finditer(sentence.text, start)]
    for end, following in [*joints, (whole.end, whole.end)]:
        if any(when.start < end < when.end for when in sentence.whens):
            continue
        clause, start = make_clause(sentence, start, end), following
        plain = cues.RECAPPING.trim_start(lexicon.OPENERS.trim_start(cues.RECAPPING.trim_start(clause.plain)))
        bare = replace(clause, plain=plain)
        named = leading_name(plain, scene.cast)
        person = named[0] if named and (scene.cast.knows(named[0]) or not is_known(named[0])) else None
        person = sentence.speaker if re.match(r"(?:I|[Mm]e|myself)\b", plain) else person
        work = work_in(plain, scene.cast)
        task = work.task if work and work.rank >= _SURE else _verbless(bare, person, scene)
        if task:
            continues = found and work and not work.doer and work.rank >= _SURE
            found.append(Part(clause, task, person or waiting or (found[-1].person if continues else None)))
            waiting = None
        elif person:
            waiting = person
        elif found and clause.dates and not found[-1].clause.dates:
            found[-1] = replace(found[-1], clause=make_clause(sentence, found[-1].clause.start, end))
    return found
