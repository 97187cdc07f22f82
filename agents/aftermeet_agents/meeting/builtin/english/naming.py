"""Gives an English thread its title, with what its remarks leave out taken from the talk before them."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.english import lexicon
from aftermeet_agents.meeting.builtin.english.antecedents import (
    PRONOUN,
    SURE,
    TELLING,
    antecedent,
    context_of,
    echo_of,
    in_full,
    is_party,
    is_vague,
    pronoun_of,
)
from aftermeet_agents.meeting.builtin.english.meeting_names import SIGN_OFF, meeting_name
from aftermeet_agents.meeting.builtin.english.mending import is_scrap, mended
from aftermeet_agents.meeting.builtin.english.morphology import is_action, is_known, is_participle, verb_of
from aftermeet_agents.meeting.builtin.english.pruning import pruned
from aftermeet_agents.meeting.builtin.english.tasks import make_task, shorten, terms, with_mail
from aftermeet_agents.meeting.builtin.english.things import DEFINITE, things_in
from aftermeet_agents.meeting.builtin.english.work import is_idle, is_talk, work_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.threads import STATING, Remark, Role, Talk, Thread

_LONGEST = 76
_BRIEF = 16
_POSSIBLE = 0.12
_LIKELY = 0.22
_CERTAIN = 0.5
_CLEAR = 2.9
_NO_TASK = Task("", points_back=True)
_HAS_MATTER = Phrases("about, for, if, whether, that, what, how, when, where, why, and, on, regarding, to *, the * the")
_HAS_TOPIC = Phrases("about, for, on, of, regarding, if, whether, that, what, how, when, where, why, before, after")
_WORDS_SENT = words("email message note letter notice reminder announcement notification comment text")
_AMOUNT = Phrases("""
    (two|three|four|five|six|ten|twelve|twenty|fifty|a hundred|a few|some) [more|new], more, (a|another) dozen
    a (couple|stack|box|batch)
""")
_TRANSITIVE = words("""
    run send finish fix order book print post deliver submit upload install replace repair prepare bring collect renew
""")
_DONE_TO = words("rewrite clean tidy service repaint overhaul refresh redesign rebuild wash polish")
_TWO_VERBS = re.compile(r"\w+(?: (?:up|out|down|round|over|in))? and \w+ ")
_PARTICLE = re.compile(r" (up|out|off|down)\b(?! of| to the| (?:him|her|them|us)\b)")
_UNMEANT = Phrases(
    "I (don't|do not) think (I|we|I'll|we'll), I wish, if only, (just|only) (kidding|joking), win the lottery"
)
_OWED_VERBS = {
    "call": "Call", "ring": "Call", "email": "Email", "reply": "Reply to", "answer": "Reply to", "reminder": "Remind",
    "apology": "Apologise to", "refund": "Refund", "letter": "Write to",
}  # fmt: skip
_OWED = Phrases(f"((should|must|to) (get|have)|needs|deserves|is owed) (a|an) [*] ({'|'.join(_OWED_VERBS)})")
_SOME_DAY = Phrases("at some point, eventually, (one|some) day, someday, one of these days, in an ideal world")


def name(thread: Thread, talk: Talk) -> Task:
    remarks = [remark for remark in thread.remarks if remark.sentence.language == "en"] or list(thread.remarks)
    origin = next((remark for remark in remarks if remark.role in STATING), remarks[0])
    if thread.is_meeting:
        return meeting_name(remarks, origin, talk)
    context = context_of(origin, talk)
    echo = echo_of(origin, remarks, talk)
    is_idle_talk = len(remarks) == 1 and not origin.part.clause.dates
    if is_idle_talk and _UNMEANT.find(origin.sentence.text):
        return _NO_TASK
    task = _best(remarks, origin, talk)
    if source := next((each for each in remarks if task and each.part.task is task and each is not origin), None):
        context = context_of(source, talk)
        echo = echo_of(source, remarks, talk)
    task = _owed(origin, talk) or task or _implied(origin)
    if task and task.generic and not task.points_back and (doing := _verb_for(remarks)):
        # "We need a case study." "I'll write it."
        task, context = (
            doing,
            [f"The {' '.join(things[0].words)}" for things in [things_in(task.title)] if things] or context,
        )
    is_brief = len(origin.sentence.text.split()) < _BRIEF and not SIGN_OFF.find(origin.sentence.text)
    has_own = origin.role is not Role.COMMIT and _names_its_thing(origin.part.clause.plain)
    if (task and ((task.generic and task.points_back) or is_idle(task))) or (not task and is_brief and not has_own):
        task = _earlier_work(context, talk) or task
    if not task:
        is_taken = any(remark.role is Role.ACCEPT for remark in remarks) or origin.part.clause.is_for_later
        is_worth = is_brief or any(remark.role is Role.ACCEPT for remark in remarks)
        thing = antecedent("", [origin.part.clause.plain, *context], talk.cast, echo=echo) if is_worth else None
        is_taken = is_taken and is_brief
        if not thing:
            return _NO_TASK
        is_lacking = thing.determiner in ("a", "an") and re.search(r"\bneeds?\b", origin.part.clause.plain)
        title = f"Get {thing.determiner} {' '.join(thing.words)}" if is_lacking else f"Follow up on {thing.text}"
        return Task(title, points_back=not is_taken or thing.is_name)
    if is_talk(task) and not any(remark.part.clause.is_for_later for remark in remarks):
        return _NO_TASK
    if is_idle(task) or pruned(task.title) in ("Do", "Get", "Take", "Have"):
        task = replace(task, title="Handle it")
    title = mended(pruned(_resolved(_plain(task), context, talk, echo)))
    is_broken = is_scrap(title)
    title = _with_whose(in_full(title, context, talk.cast), context, talk)
    fuller = mended(_with_topic(title, context, talk, echo, _recapped(remarks)))
    title = fuller if len(fuller) <= _LONGEST else pruned(shorten(title, _LONGEST))
    about = terms(re.sub(r"^\S+(?: a look| care)?", "", title))
    if not about and task.verb not in lexicon.WORK_VERBS and is_idle_talk:
        return _NO_TASK
    pronoun = PRONOUN.search(title)
    dangles = pronoun and not terms(title[: pronoun.start()].partition(" ")[2]) and len(about) < 2
    is_unclear = is_broken or not about or dangles or (is_idle_talk and _SOME_DAY.find(origin.sentence.text))
    return with_mail(Task(title, task.verb, about, points_back=bool(is_unclear), generic=task.generic))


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
            - 2 * (is_scrap(pruned(task.title)) or is_idle(task))
            + 0.5 * (task.verb in lexicon.WORK_VERBS or task.verb in ("change", "try", "put", "open"))
            - 1.3 * _is_preamble(remark, remarks)
        )
        return score - 2 * (remark.role in (Role.REFUSE, Role.CANCEL, Role.WHEN)) - (remark.role is Role.RECAP)

    if named := [remark for remark in remarks if remark.part.task and remark.part.task.verb != "meet"]:
        return max(named, key=merit).part.task
    # It was heard as a meeting, and turned out to be somebody's errand.
    work = work_in(origin.part.clause.plain, talk.cast) if origin.part.task else None
    return work.task if work and work.rank >= _CLEAR else None


def _names_its_thing(text: str) -> bool:
    if re.match(r"(?i)(?:that|it|this)\b", lexicon.OPENERS.trim_start(text)):
        return False
    return any(thing.determiner in DEFINITE and not is_party(thing) for thing in things_in(text))


def _is_preamble(remark: Remark, remarks: list[Remark]) -> bool:
    """ "I'm passing the shop, I'll buy stamps" leads up to its task."""
    return any(
        other.sentence is remark.sentence
        and other.part.clause.start > remark.part.clause.start
        and other.part.task
        and not other.part.task.points_back
        and remark.part.task
        and remark.part.task.verb not in lexicon.WORK_VERBS | {"change", "try"}
        and not lexicon.WORK_PHRASES.opens(remark.part.task.title)
        for other in remarks
    )


def _owed(origin: Remark, talk: Talk) -> Task | None:
    """ "Sam should get a phone call" is "Call Sam"."""
    text = origin.part.clause.plain
    owed = _OWED.find(text)
    party = things_in(f"and {text[: owed.start()]}")[-1:] if owed else ()
    if not owed or not party or not is_party(party[0]) or talk.cast.knows(party[0].words[0]):
        return None
    verb = _OWED_VERBS[owed.group().split()[-1].lower()]
    return Task(f"{verb} {party[0].text}", verb.split()[0].lower(), terms(party[0].text))


def _implied(origin: Remark) -> Task | None:
    """The work in "have Sam redraw it" or in "there are tiles that need replacing"."""
    text = origin.part.clause.plain
    if passed := re.match(r"(?:Have|Let|Get) [A-Z]\w+ (?:to )?(\w+) .+", text):
        return make_task(text[passed.start(1) :]) if is_action(passed[1]) else None
    wanting = re.search(r"\b(?:(?:needs?|wants?) (\w+ing)|due to be (\w+))\b", text)
    verb = verb_of(wanting[1] or wanting[2]) if wanting else None
    return Task(f"{verb.capitalize()} it", verb, points_back=True) if verb and is_action(verb) else None


def _plain(task: Task) -> Task:
    """Words the task as a verb and its pronoun: "get scrubbed out" is "scrub it out"."""
    caused = re.fullmatch(
        r"(?:Get|Have) (\w+)((?: (?:up|out|off|down|in))?(?: (?:before|by|for|after) .*)?)", task.title
    )
    if caused and is_participle(caused[1]) and (root := verb_of(caused[1])):
        return replace(task, title=f"{root.capitalize()} it{caused[2]}", verb=root)
    wanted = re.fullmatch(r"Get an? (?:\w+ )?(\w+)(?:-(up|out))?", task.title)
    if wanted and wanted[1] in _DONE_TO:
        return replace(task, title=f"{wanted[1].capitalize()} it {wanted[2] or ''}".strip(), verb=wanted[1])
    second = re.fullmatch(r"(\w+(?: up| out)? and) (\w+)( up| out)?", task.title)
    if second and is_participle(second[2]):
        return replace(task, title=f"{second[1]} {verb_of(second[2])} it{second[3] or ''}")
    if task.verb in _TRANSITIVE and re.match(r"\w+ (?:when|before|after|to (?:the|all|our)|into)\b", task.title):
        return replace(task, title=task.title.replace(" ", " it ", 1))
    if called := re.fullmatch(r"Give (him|her|them) a (?:bell|buzz|shout)(.*)", task.title):
        return replace(task, title=f"Call {called[1]}{called[2]}", verb="call")
    return task


def _recapped(remarks: list[Remark]) -> frozenset[str]:
    """The words by which a recap calls the work."""
    tasks = (remark.part.task for remark in remarks if remark.role is Role.RECAP)
    return frozenset(term for task in tasks if task for term in task.terms)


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
        found = PRONOUN.search(title)
        if not found:
            break
        pronoun, before, after = pronoun_of(found), title[: found.start()], title[found.end() :]
        is_someone = pronoun in ("him", "her", "they")
        has_object = bool(terms(before.partition(" ")[2])) and not _TWO_VERBS.fullmatch(before)
        has_own = has_object and pronoun != "one" and not before.endswith((" for ", " about ", " on ", " at ", "s of "))
        if has_own and (not is_someone or " and " in before):
            break
        if pronoun in ("that", "one", "some") and re.match(r" (?:the|an?|by one)\b", after):
            break
        thing = antecedent(
            pronoun,
            context,
            talk.cast,
            apart=title,
            echo=echo,
            bar=SURE if has_object else _POSSIBLE * bool(terms(after)),
        )
        if not thing or (pronoun in ("him", "her") and thing.is_name and not thing.words[0].istitle()):
            break
        if (
            pronoun in ("them", "they", "those")
            and before.endswith(" of ")
            and (not thing.is_plural or " the " in before)
        ):
            break
        if (particle := _PARTICLE.match(after)) and len(before.split()) == 1:
            before, after = f"{before}{particle[1]} ", after[particle.end() :]
        is_counted = pronoun == "one" and re.search(r"\b(?:an?|another|the) (?:\w+ )?$", before)
        title = before + (" ".join(thing.words) if is_counted else thing.text) + after
    return title


def _with_whose(title: str, context: list[str], talk: Talk) -> str:
    """ "Her contract" is "Dana's contract" when nobody else was spoken of."""
    whose = re.match(r"\w+ (?:(?:up|out|off|to) )?(his|her) (?=[a-z])", title)
    if not whose or title[whose.end() :].partition(" ")[0] in lexicon.STOP_WORDS | {"about"}:
        return title
    people = {thing.text for text in context for thing in things_in(text) if thing.is_name and not is_known(thing.head)}
    if len(people) != 1 or talk.cast.knows(person := people.pop()):
        return title
    return f"{title[: whose.start(1)]}{person}'s {title[whose.end() :]}"


def _with_topic(title: str, context: list[str], talk: Talk, echo: str, recapped: frozenset[str]) -> str:
    """ "Call the vet" says more as "Call the vet about the limp"."""
    verb, _, rest = title.partition(" ")
    amount = _AMOUNT.opens(rest)
    if amount and re.match(r"$| (?:from|for|off|at|in|down)\b", rest[amount.end() :]):
        counted = antecedent("them", context, talk.cast, apart=title, echo=echo)
        of = " of" * rest.startswith(("a couple", "a stack", "a box", "a batch"))
        return f"{verb} {amount.group()}{of} {' '.join(counted.words)}{rest[amount.end() :]}" if counted else title
    joint, bar = _joint(title)
    if not joint:
        return title
    thing = antecedent("", context, talk.cast, apart=title, echo=echo, bar=bar)
    if not thing and recapped and not recapped & terms(title):
        thing = antecedent("", context, talk.cast, apart=title, echo=echo)
        thing = thing if thing and recapped & terms(thing.text) else None
    if thing and terms(rest) and (terms(thing.text) & terms(title) or (thing.is_person and joint == " about ")):
        return title
    if thing and bar == _CERTAIN and not _is_dwelt_on(thing.head, context, echo, recapped):
        # The title stands already, and "for the ..." would claim a link that nobody made.
        return title
    if thing and terms(rest) and thing.after in ("is", "it's", "that's", "like"):
        return title
    if thing and joint == " about " and thing.is_person and not terms(rest):
        return f"{title} {thing.text}"
    return title + joint + thing.text if thing else title


def _is_dwelt_on(noun: str, context: list[str], echo: str, recapped: frozenset[str]) -> bool:
    """Whether it came up more than once, which a passing remark does not."""
    said = terms(noun)
    return bool(said & recapped) or sum(bool(said & terms(text)) for text in (*context, echo)) > 1


def _joint(title: str) -> tuple[str, float]:
    """The word that would add a topic to the title, and how likely the topic must be."""
    verb, _, rest = title.partition(" ")
    telling = TELLING.opens(title) if verb not in ("Invite", "Pay", "Offer", "Thank") or not rest else None
    if telling and not _HAS_MATTER.find(told := title[telling.end() :]) and len(told.split()) <= 3:
        party = things_in(f"and {told}")
        return ("", 0) if party and not is_party(party[0]) else (" about ", _LIKELY if party else 0)
    if not terms(rest) and not PRONOUN.search(title):
        if "something" in rest:
            return " on ", 0
        if verb.lower() in lexicon.LIGHT_VERBS and not lexicon.WORK_PHRASES.opens(title):
            return "", 0
        return " at " if title.endswith("look") else " ", 0
    things = things_in(f"and {rest}")
    if not things or len(terms(rest)) > 3 or _HAS_TOPIC.find(rest) or " and " in title or PRONOUN.search(title):
        return "", 0
    last = things[-1]
    is_told = verb.lower() in lexicon.SENDING and (last.is_person or last.is_name) and last.after == "to"
    joint = " about " if is_told or last.head in _WORDS_SENT else " for "
    return joint, _LIKELY if is_vague(last) else _CERTAIN
