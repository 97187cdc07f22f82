"""Gives an English meeting its title, from whichever remark names it best."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Clause, Task
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.antecedents import SURE, antecedent, context_of, in_full, is_party
from aftermeet_agents.meeting.builtin.english.clauses import make_clause
from aftermeet_agents.meeting.builtin.english.gatherings import FOLLOW_UP, event_in, meeting_task
from aftermeet_agents.meeting.builtin.english.mending import is_scrap
from aftermeet_agents.meeting.builtin.english.morphology import can_be, is_action, verb_of
from aftermeet_agents.meeting.builtin.english.tasks import capitalised, make_task, shorten, terms
from aftermeet_agents.meeting.builtin.english.things import Thing, things_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk

SIGN_OFF = Phrases("see (you|everyone|everybody|y'all), talk (to you|soon), catch you, (good)bye, bye, until next")
_LONGEST = 76
_RAMBLE = 32
_LIKELY = 0.22
_PLAIN = terms("""
    meeting call follow-up sync session meet catch-up check-in chat regroup next lunch breakfast dinner coffee review
    talk visit
""")
_NAMED_BY_VERB = (
    (Phrases("regroup, regrouping"), "Regroup"),
    (Phrases("(check|checking) in"), "Check-in"),
    (Phrases("(catch|catching) up"), "Catch-up"),
    (Phrases("sync"), "Sync"),
    (Phrases("review, reviewing"), "Review"),
    (Phrases("interview, interviewing"), "Interview"),
    (Phrases("rehearse, rehearsing"), "Rehearsal"),
    (Phrases("debrief"), "Debrief"),
    (Phrases("brainstorm"), "Brainstorm"),
    (Phrases("(meet|meeting) on site"), "Site meeting"),
    (Phrases("visit, visiting, come (out|round|over)"), "Visit"),
)
_PROPOSES = Phrases("""
    let's, (shall|should|can|could) we, we (should|need|must|ought|could|have to), we'd better, we'll have to
    (I'd|we'd|would) like, (want|wants) to, (need|needs) (a|an), (are|when are) we, (how|what) about
""")
_COMES = Phrases("""
    (coming|comes|come|visiting|visits|meeting|due), (is|are|be) (in|here), wants [to] (a|an|meet|see|talk|come)
    (would|they'd|she'd|he'd) like, (see|meet|seeing) (us|me), offered, (has|have) given us
""")
_HOURS = Phrases("one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, half, noon")
_FETCHED = Phrases("together, in, round, over, out, along")
_NOT_EVENTS = words("reminder note date update okay plan idea room office hall zoom")
_LEADS_ON = r"(?i)\b(?:talk|speak|chat|go|run|walk|going|talking) (?:\w+ )?(?:about|over|through) |\bdiscuss(?:ing)? "


def meeting_name(remarks: list[Remark], origin: Remark, talk: Talk) -> Task:
    context = context_of(replace(origin, part=replace(origin.part, task=None)), talk)
    said = [make_clause(origin.sentence, origin.part.clause.start, origin.part.clause.end)]
    said += [each.part.clause for each in remarks if each is not origin and each.role in (Role.MEETING, Role.RECAP)]
    task = _best([_read(clause, talk.cast) for clause in said])
    if task.points_back and SIGN_OFF.find(origin.sentence.text.replace("to see you", "")):
        has_time = any(when.time for remark in remarks for when in remark.part.clause.dates)
        return replace(task, title="Next meeting", points_back=not has_time)
    if task.points_back and len(origin.sentence.text.split()) > _RAMBLE:
        return task
    title = in_full(task.title, context, talk.cast) if task.title.startswith("Next ") else task.title
    if not terms(title) - _PLAIN and not title.startswith("Next "):
        title = _from_elsewhere(title, origin, talk)
    if not title.startswith("Next ") and title.count(" on ") + title.count(" with ") < 2:
        title = _with_party(title, context, talk.cast)
        echo = " ".join(each.part.clause.plain for each in remarks if each is not origin)
        title = _with_subject(title, context, talk.cast, echo)
    if title == "Review" and not event_in(context[0]):
        # Made from "let's review it", the word alone names nothing.
        title = FOLLOW_UP
    return replace(task, title=shorten(title, _LONGEST), terms=terms(title), points_back=False)


def _best(tasks: list[Task]) -> Task:
    best = min(tasks, key=lambda each: (not terms(each.title) - _PLAIN, each.points_back, each.generic))
    fuller = (each for each in tasks if terms(each.title) > terms(best.title) and not each.generic)
    named = (each for each in tasks if terms(re.split(" on | with ", each.title)[0]) - _PLAIN and event_in(each.title))
    return next(fuller, None) or (next(named, best) if best.generic else best)


def _read(clause: Clause, cast: Cast) -> Task:
    task, text = meeting_task(clause, cast), lexicon.OPENERS.trim_start(clause.plain)
    if is_scrap(task.title) and is_action(task.title.partition(" ")[0]) and not event_in(task.title):
        task = Task(FOLLOW_UP, "meet", points_back=True, generic=True)
    title = task.title
    if not terms(title) - _PLAIN and (kind_of := re.search(rf"\b([\w-]{{3,}}s) {lexicon.MEETING_NOUNS.source}", text)):
        # A plural ends a noun phrase, except in "renewals review".
        title = capitalised(kind_of.group()) if can_be(kind_of[1], "NOUN") and terms(kind_of[1]) else title
    label = _label(text, cast)
    is_event = event_in(title) and not title.startswith(("Meeting", FOLLOW_UP))
    if label and is_event and not event_in(label) and not terms(title) < terms(label):
        label = None
    if label and (not terms(title) - _PLAIN or terms(title) < terms(label) or task.generic or is_scrap(title)):
        title = label
    elif title == FOLLOW_UP or title.startswith("Meeting on "):
        title = _occasion(text) or title
    kind = next((name for verbs, name in _NAMED_BY_VERB if verbs.find(text)), None)
    if kind and (title == FOLLOW_UP or title.startswith(("Meeting on ", "Meeting with "))):
        title = kind + title.removeprefix(FOLLOW_UP).removeprefix("Meeting")
    if " with " not in title and (guest := _guest(text, cast)) and not terms(guest.head) & terms(title):
        title = _joined(title, "with", guest.text)
    if (
        not terms(title.partition(" with ")[0]) - _PLAIN
        and " on " not in title
        and (lead := re.search(_LEADS_ON, text))
    ):
        matter = next(iter(things_in(f"on {text[lead.end() :]}")), None)
        title = _joined(title, "on", matter.text) if matter and matter.after == "on" else title
    if title == task.title:
        return task
    is_plain = not terms(title) - _PLAIN
    return replace(task, title=title, points_back=is_plain and task.points_back, generic=is_plain)


def _label(text: str, cast: Cast) -> str | None:
    """The words that head "Fire drill, Monday at ten"."""
    head = re.split(r"[,:]| [–—-] | (?:is|are|will be)\b", text)[0].strip(" .?!")
    things = things_in(f"the {head[:1].lower()}{head[1:]}" if not re.match(r"(?i)(?:the|an?|our) ", head) else head)
    if not things or _HOURS.opens(head) or cast.knows(head.partition(" ")[0]) or things[-1].head in _NOT_EVENTS:
        return None
    named = {word.lower() for thing in things for word in thing.words} | words("the a an our all with for of on")
    is_phrase = all(word.lower() in named for word in head.split()) and head.lower().split()[0] not in ("with", "on")
    is_order = is_action(head.partition(" ")[0]) and re.match(r"\w+ (?:the|an?|our) ", head)
    if not is_phrase or is_order or (" " not in head and not event_in(f"the {head.lower()}")):
        return None
    name = capitalised(re.sub(r"(?i)^(?:the|an?|our) ", "", head))
    is_guest = len(things) == 1 and is_party(things[0]) and not event_in(f"the {things[0].head}")
    return f"Meeting with {things[0].text}" if is_guest else name


def _occasion(text: str) -> str | None:
    """What is to be held, or to be done together."""
    if held := re.search(r"(?i)\b(?:to|should|let's|we) (?:hold|do) (?=\w)(?!it|that|this)", text):
        event = things_in(f"of {text[held.end() :]}")[:1]
        if event and event[0].after == "of" and terms(event[0].head) - _PLAIN and event[0].head not in _NOT_EVENTS:
            return capitalised(" ".join(event[0].words))
    asked = re.match(r"(?i)when (?:are|do|shall|can|should) we (.+)", text)
    work = make_task(asked[1]) if asked else None
    return work.title if work and not work.points_back and work.verb not in ("meet", "do", "have", "see") else None


def _guest(text: str, cast: Cast) -> Thing | None:
    """Whoever is coming, is to be seen, or is to be got together."""
    for thing in things_in(text):
        if cast.knows(thing.words[0]) or thing.head in _NOT_EVENTS:
            continue
        after = text.partition(thing.words[-1])[2].removeprefix("'s")
        is_fetched = thing.after in ("get", "all", "bring", "have") and _FETCHED.opens(after.lstrip())
        is_seen = verb_of(thing.after) in ("see", "meet", "invite", "interview") or thing.after == "with"
        is_coming = thing.after in ("", "and", "so") and (_COMES.find(after[:45]) or after.startswith(" here"))
        is_someone = is_party(thing) and not event_in(f"the {thing.head}")
        if (is_fetched and (is_someone or thing.is_plural)) or (is_someone and (is_seen or is_coming)):
            return thing
    return None


def _from_elsewhere(title: str, origin: Remark, talk: Talk) -> str:
    """ "Monday at three?" answers a proposal that was made just before."""
    for distance, sentence in enumerate(talk.before(origin.sentence, 3)):
        if sentence.language != "en" or sentence.whens:
            continue
        is_proposal = _PROPOSES.find(sentence.text) or cues.GATHERING.find(sentence.text)
        event = event_in(sentence.text)
        is_proposed = is_proposal and (distance == 0 or event or _guest(sentence.text, talk.cast))
        if not is_proposed and not (
            event and (" " in event or (distance == 0 and (sentence.is_question or event.isupper())))
        ):
            continue
        earlier = _read(make_clause(sentence, 0, len(sentence.text)), talk.cast).title
        if earlier != FOLLOW_UP and (title == FOLLOW_UP or terms(title) < terms(earlier)):
            return earlier
        if earlier.startswith(("Meeting with ", "Meeting on ")):
            return title + earlier.removeprefix("Meeting")
    return title


def _with_party(title: str, context: list[str], cast: Cast) -> str:
    met = re.search(r"\b(?:(?:see|meet|with|to|get|invite|interviewing) (them|him|her)\b(?! \w+ing))", context[0])
    comes = re.search(r"(?i)\b(he|she|they)(?:'s|'re|'ll|'d|'ve| is| are| can| wants?)\b", context[0])
    found = met or (comes if _COMES.find(context[0]) else None)
    if " with " in title or not found or len(terms(title) - _PLAIN) > 2:
        return title
    party = antecedent(
        "they" if found[1].lower() in ("they", "them") else "him", context[:5], cast, apart=title, bar=SURE
    )
    return _joined(title, "with", party.text) if party and is_party(party) else title


def _with_subject(title: str, context: list[str], cast: Cast, echo: str) -> str:
    own = terms(title) - _PLAIN
    if " on " in title or len(own) > 1 or (own and " " in title and " with " not in title):
        return title
    bar = SURE if own else _LIKELY
    topic = antecedent("", context, cast, apart="Meeting" if title == FOLLOW_UP else title, echo=echo, bar=bar)
    if not topic or terms(topic.text) & terms(title) or topic.head in _NOT_EVENTS or topic.after in ("in", "at"):
        return title
    if _HOURS.opens(topic.words[0]):
        return title
    if lexicon.MEETING_NOUNS.closes(topic.head):
        return capitalised(" ".join(topic.words)) if title == FOLLOW_UP else title
    return _joined(
        title, "with" if (topic.is_person or topic.head == "people") and " with " not in title else "on", topic.text
    )


def _joined(title: str, joint: str, addition: str) -> str:
    name, on, subject = ("Meeting" if title == FOLLOW_UP else title).partition(" on ")
    return f"{name} {joint} {addition}{on}{subject}"
