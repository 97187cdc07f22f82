"""Gives an English thread its title, with what its remarks leave out taken from the talk before them."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.english import lexicon
from aftermeet_agents.meeting.builtin.english.antecedents import SURE, antecedent
from aftermeet_agents.meeting.builtin.english.clauses import fluent, make_clause
from aftermeet_agents.meeting.builtin.english.gatherings import FOLLOW_UP, event_in, meeting_task
from aftermeet_agents.meeting.builtin.english.morphology import is_participle
from aftermeet_agents.meeting.builtin.english.pruning import pruned
from aftermeet_agents.meeting.builtin.english.tasks import capitalised, shorten, terms, with_mail
from aftermeet_agents.meeting.builtin.english.things import things_in
from aftermeet_agents.meeting.builtin.english.work import is_idle, is_talk, work_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.threads import STATING, Remark, Role, Talk, Thread

_LOOKED_BACK = 7
_LONGEST = 76
_BRIEF = 16
_CLEAR = 2.9
_NO_TASK = Task("", points_back=True)
_PRONOUN = re.compile(
    r"\b(?:(?:all|both|each) of )?(?:(it|them|him)\b(?!')(?: all| both)?"
    r"|(that|this|those|these|her|one|some)(?: one)?(?<!by one)"
    r"(?=$|,| (?:up|out|off|over|back|down|in|into|on|to|with|for|from"
    r"|and|at|about|as|before|after|a|an|the|if|by|know)\b))"
)
_TELLING = Phrases("""
    ask, tell, call, phone, ring, email, text, message, ping, contact, chase [up], remind, warn, notify, inform, nudge
    (write|talk|speak|reply) (to|with), reach out [to], get (on to|onto|in touch with|back to), follow up [with], let
    check with, have a word with, sound [out], invite, thank, offer, pay, answer, find out, ask (around|round)
""")
_HAS_MATTER = Phrases("about, for, if, whether, that, what, how, when, where, why, and, on, regarding, to *, the * the")
_VAGUE = words("""
    pr issue ticket draft note notes summary list proposal doc document email message request comment comments link
    example update fix change changes edit patch quote quotes price prices numbers plan report details version copy
    writeup write-up feedback review test tests form letter order photos options something
""")
_AMOUNT = Phrases("""
    (two|three|four|five|six|ten|twelve|twenty|fifty|a hundred|a few|some) [more|new], more, (a|another) dozen
    a (couple|stack|box|batch)
""")
_PARTICLE = re.compile(r" (up|out|off|down)\b(?! of| to the)")
_UNMEANT = Phrases(
    "I (don't|do not) think (I|we|I'll|we'll), I wish, if only, (just|only) (kidding|joking), win the lottery"
)
_SOME_DAY = Phrases("at some point, eventually, (one|some) day, someday, one of these days, in an ideal world")
_SIGN_OFF = Phrases("see (you|everyone|everybody|y'all), talk (to you|soon), catch you, (good)bye, bye, until next")


def name(thread: Thread, talk: Talk) -> Task:
    remarks = [remark for remark in thread.remarks if remark.sentence.language == "en"] or list(thread.remarks)
    origin = next((remark for remark in remarks if remark.role in STATING), remarks[0])
    context = _context(origin, talk)
    if thread.is_meeting:
        return _meeting(remarks, origin, context, talk)
    echo = " ".join(remark.part.clause.plain for remark in remarks if remark is not origin)
    is_idle_talk = len(remarks) == 1 and not origin.part.clause.dates
    if is_idle_talk and _UNMEANT.find(origin.sentence.text):
        return _NO_TASK
    task = _best(remarks, origin, talk)
    if source := next((each for each in remarks if task and each.part.task is task and each is not origin), None):
        context, echo = _context(source, talk), origin.part.clause.plain
    if task and task.generic and not task.points_back and (doing := _verb_for(remarks)):
        # "We need a case study." "I'll write it."
        task, context = (
            doing,
            [f"The {' '.join(things[0].words)}" for things in [things_in(task.title)] if things] or context,
        )
    is_brief = len(origin.sentence.text.split()) < _BRIEF and not _SIGN_OFF.find(origin.sentence.text)
    if (task and ((task.generic and task.points_back) or is_idle(task))) or (not task and is_brief):
        task = _earlier_work(context, talk) or task
    if not task:
        is_taken = any(remark.role is Role.ACCEPT for remark in remarks) or origin.part.clause.is_for_later
        is_worth = is_brief or any(remark.role is Role.ACCEPT for remark in remarks)
        thing = antecedent("", [origin.part.clause.plain, *context], talk.cast, echo=echo) if is_worth else None
        is_taken = is_taken and is_brief
        return Task(f"Follow up on {thing.text}", points_back=not is_taken) if thing else _NO_TASK
    if is_talk(task) and not any(remark.part.clause.is_for_later for remark in remarks):
        return _NO_TASK
    if is_idle(task) or pruned(task.title) in ("Do", "Get", "Take", "Have"):
        task = replace(task, title="Handle it")
    title = _with_topic(pruned(_resolved(task, context, talk, echo)), context, talk, echo)
    title = _polished(title) if len(title) <= _LONGEST else pruned(shorten(_polished(title), _LONGEST))
    about = terms(re.sub(r"^\S+(?: a look| care)?", "", title))
    if not about and task.verb not in lexicon.WORK_VERBS and is_idle_talk:
        return _NO_TASK
    pronoun = _PRONOUN.search(title)
    dangles = pronoun and not terms(title[: pronoun.start()].partition(" ")[2]) and len(about) < 2
    is_vague = not about or dangles or (is_idle_talk and _SOME_DAY.find(origin.sentence.text))
    return with_mail(Task(title, task.verb, about, points_back=bool(is_vague), generic=task.generic))


def _context(origin: Remark, talk: Talk) -> list[str]:
    """The origin's own words before its verb, then the sentences before it."""
    text, task = fluent(origin.sentence.text), origin.part.task
    verb = re.search(rf"(?i)\b{re.escape(task.verb[:4])}", text) if task and task.verb else None
    earlier = [fluent(each.text) for each in talk.before(origin.sentence, _LOOKED_BACK) if each.language == "en"]
    own = text[: verb.start()] if verb else ""
    if origin.role is Role.GIVE:
        # The subject does the work, so it is not the "it" that is worked on.
        own = own.rpartition(",")[0]
    return [own, *earlier]


def _best(remarks: list[Remark], origin: Remark, talk: Talk) -> Task | None:
    def merit(remark: Remark) -> float:
        task = remark.part.task
        assert task
        score = (
            (2 if not task.points_back else 1.8 * (bool(task.terms) and task.verb in lexicon.WORK_VERBS))
            + 1.2 * (not task.generic)
            + 0.1 * min(len(task.terms), 4)
        )
        score += (
            1.2 * (remark is origin and not (task.generic and remark.role is Role.NEED))
            + 0.6 * (remark.role in STATING)
            - 3 * is_talk(task)
        )
        return score - 2 * (remark.role in (Role.REFUSE, Role.CANCEL, Role.WHEN)) - (remark.role is Role.RECAP)

    if named := [remark for remark in remarks if remark.part.task and remark.part.task.verb != "meet"]:
        return max(named, key=merit).part.task
    # It was heard as a meeting, and turned out to be somebody's errand.
    work = work_in(origin.part.clause.plain, talk.cast) if origin.part.task else None
    return work.task if work and work.rank >= _CLEAR else None


def _verb_for(remarks: list[Remark]) -> Task | None:
    tasks = (remark.part.task for remark in remarks if remark.role in (Role.COMMIT, Role.ACCEPT, Role.REQUEST))
    return next(
        (
            task
            for task in tasks
            if task and not task.generic and re.fullmatch(r"\w+ (?:it|that|them|one)(?: up)?", task.title)
        ),
        None,
    )


def _earlier_work(context: list[str], talk: Talk) -> Task | None:
    """What "I'll do it" takes on."""
    for text in context[:4]:
        work = work_in(text, talk.cast)
        if (
            work
            and work.rank >= _CLEAR
            and not is_talk(work.task)
            and not (work.task.generic and work.task.points_back)
        ):
            return work.task
    return None


def _resolved(task: Task, context: list[str], talk: Talk, echo: str) -> str:
    title = task.title
    for _ in range(2):
        found = _PRONOUN.search(title)
        if not found:
            break
        pronoun, before, after = found[1] or found[2], title[: found.start()], title[found.end() :]
        is_party = pronoun in ("him", "her") or (
            pronoun == "them" and (_TELLING.is_all(before) or before.endswith((" to ", " with ")))
        )
        has_object = bool(terms(before.partition(" ")[2]))
        has_own = has_object and pronoun != "one" and not before.endswith((" for ", " about ", " on ", " at ", "s of "))
        if has_own and (not is_party or " and " in before):
            break
        if pronoun in ("that", "one", "some") and re.match(r" (?:the|an?|by one)\b", after):
            break
        wanted = "they" if is_party and pronoun == "them" else pronoun
        thing = antecedent(
            wanted, context, talk.cast, apart=title.partition(" ")[2], echo=echo, bar=SURE if has_object else 0
        )
        if not thing or (pronoun in ("him", "her") and thing.is_name and not thing.words[0].istitle()):
            break
        if (particle := _PARTICLE.match(after)) and len(before.split()) == 1:
            before, after = f"{before}{particle[1]} ", after[particle.end() :]
        is_counted = pronoun == "one" and re.search(r"\b(?:an?|another|the) (?:\w+ )?$", before)
        title = before + (" ".join(thing.words) if is_counted else thing.text) + after
    return title


def _with_topic(title: str, context: list[str], talk: Talk, echo: str) -> str:
    """ "Call the vet" says more as "Call the vet about the limp"."""
    rest = title.partition(" ")[2]
    if _AMOUNT.is_all(rest) and (counted := antecedent("them", context, talk.cast, echo=echo)):
        return (
            f"{title}{' of' * rest.startswith(('a couple', 'a stack', 'a box', 'a batch'))} {' '.join(counted.words)}"
        )
    telling = _TELLING.opens(title)
    if telling and not _HAS_MATTER.find(title[telling.end() :]) and len(title[telling.end() :].split()) <= 3:
        party = things_in(f"and {title[telling.end() :]}")
        if party and not (party[0].is_person or party[0].is_name or party[0].head.endswith(("er", "or"))):
            return title
        joint = " about "
    elif not terms(rest) and not _PRONOUN.search(title) and "something" not in rest:
        if title.partition(" ")[0].lower() in lexicon.LIGHT_VERBS and not lexicon.WORK_PHRASES.opens(title):
            return title
        joint = " at " if title.endswith("look") else " "
    elif len(terms(rest)) == 1 and title.rpartition(" ")[2].lower() in _VAGUE:
        joint = " for "
    elif rest.startswith("something") and not terms(rest):
        joint = " on "
    else:
        return title
    thing = antecedent("", context[:5], talk.cast, apart=title, echo=echo, bar=SURE if terms(rest) else 0)
    return title + joint + thing.text if thing else title


def _polished(title: str) -> str:
    title = re.sub(
        r"^(?:Take|Own|Take on) (?=the(?: \S+){1,3}$)(?!.* (?:down|up|out|off|in|back|home|away|to)\b)",
        "Handle ",
        title,
    )
    title = re.sub(r"^Have a look at", "Look at", re.sub(r"^Take a look at", "Look at", title))
    title = re.sub(r"^Have (?=(?:the|an?|two|three|some) (?!look|word|go|chat|think|meeting|call))", "Get ", title)
    title = re.sub(
        r"\b(?:that|this|those|these) (?=[a-z]{3,}(?: [a-z]+)?$)(?<!say that )(?<!them that )", _article, title
    )
    return capitalised(re.sub(r"\s+", " ", title).strip(" ,"))


def _article(found: re.Match[str]) -> str:
    following = found.string[found.end() :].split()
    is_noun = not any(word in lexicon.STOP_WORDS or is_participle(word) for word in following)
    return "the " if is_noun and not things_in(found.string[: found.start()].partition(" ")[2]) else found.group()


def _meeting(remarks: list[Remark], origin: Remark, context: list[str], talk: Talk) -> Task:
    whole = make_clause(origin.sentence, origin.part.clause.start, origin.part.clause.end)
    said = [
        whole,
        *(
            remark.part.clause
            for remark in remarks
            if remark is not origin and remark.role in (Role.MEETING, Role.RECAP)
        ),
    ]
    tasks = [meeting_task(clause, talk.cast) for clause in said]
    task = min(tasks, key=lambda each: (each.points_back, each.generic))
    if task.points_back and _SIGN_OFF.find(origin.sentence.text.replace("to see you", "")):
        has_time = any(when.time for remark in remarks for when in remark.part.clause.dates)
        return replace(task, title="Next meeting", points_back=not has_time)
    if task.points_back and len(origin.sentence.text.split()) > 2 * _BRIEF:
        return task
    if task.title.lower().startswith("next ") or not (task.points_back or task.generic or " " not in task.title):
        return replace(task, points_back=False)
    earlier = next((event for text in context[1:4] if (event := event_in(text)) and " " in event), None)
    if task.points_back and earlier:
        return replace(task, title=capitalised(earlier), terms=terms(earlier), points_back=False)
    if re.search(r"(?i)\b(?:again|same time|reconvene)\b", origin.sentence.text) and task.points_back:
        return replace(task, points_back=False)
    met = re.search(r"\b(?:see|meet|with|to|get|invite) (them|him|her)\b", origin.sentence.text)
    title = task.title
    if (
        met
        and " with " not in title
        and (party := antecedent(met[1].replace("them", "they"), context, talk.cast, apart=title, bar=SURE))
    ):
        title = f"{'Meeting' if title == FOLLOW_UP else title} with {party.text}"
    if topic := antecedent("", [whole.plain, *context[1:6]], talk.cast, apart=f"{title} room office", bar=SURE):
        joint = "with" if topic.is_person and " with " not in title else "on"
        title = f"{'Meeting' if title == FOLLOW_UP else title} {joint} {topic.text}"
    return replace(task, title=shorten(title, _LONGEST), terms=terms(title), points_back=False)
