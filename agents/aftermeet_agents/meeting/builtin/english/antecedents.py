"""Finds the thing that "it", "them" or "him" means, or that the talk is about."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.english import lexicon
from aftermeet_agents.meeting.builtin.english.clauses import fluent
from aftermeet_agents.meeting.builtin.english.morphology import can_be, is_gerund, is_known
from aftermeet_agents.meeting.builtin.english.tasks import terms
from aftermeet_agents.meeting.builtin.english.things import DEFINITE, PERSONS, PREPOSITIONS, Thing, things_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk

SURE = 0.3
"""A thing that the words could do without is added only from this chance."""
PRONOUN = re.compile(
    r"\b(?:(?:all|both|each) of )?(?:(it|them|him|ours|theirs|mine(?<!the mine)(?<!of mine))\b(?!')(?: all| both)?"
    r"|(that|this|those|these|her|one|some)(?: one)?(?<!by one)(?<!to one)(?<!point one)"
    r"(?=$|,| (?:up|out|off|over|back|down|in|into|on|to|with|for|from"
    r"|and|at|about|as|before|after|a|an|the|if|by|know|online|again)\b))"
)
TELLING = Phrases("""
    ask, tell, call, phone, ring, email, text, message, ping, contact, chase [up], remind, warn, notify, inform, nudge
    (write|talk|speak|reply) (to|with), reach out [to], get (on to|onto|in touch with|back to), follow up [with], let
    check with, have a word with, sound [out], invite, thank, offer, pay, answer, find out, ask (around|round)
""")
VAGUE = words("""
    pr issue ticket draft note notes summary list proposal doc document email message request comment comments link
    example update fix change changes edit patch quote quotes price prices numbers plan report details version copy
    writeup write-up feedback review test tests form letter order photos options something application appointment
    estimate estimates figures results paperwork slides timeline count measurements notice announcement answer rewrite
    invoice deposit submission notification date dates pictures sample samples replacement part parts booking
""")
"""Nouns that leave the reader asking "of what?"."""
_LOOKED_BACK = 9
_ASKED_BACK = 4
_NEW_TOPIC = Phrases("(one more|another|last|other|next) (thing|item), moving on, separately, by the way, also")
"""What was said before this is unlikely to be meant."""
_TROUBLE = Phrases("""
    broken, broke, down, leaking, leaks, stuck, missing, overdue, due, expired, expires, late, wrong, out of, low on
    needs, need, still, yet, haven't, hasn't, isn't, doesn't, won't, no, gone, behind, failing, failed, running out
""")
_TAKES_ON = Phrases("I'll, I will, I'm going to, I can, (can|could|would|will) you")
_CARRIES_ON = re.compile(r"(?i)\b(?:it|they|them|he|she)\b")
_PORTIONS = words("""
    bag box pallet pound quid dollar euro inch metre meter mile kilo litre row page pair batch stack piece shift load
    set roll pack case tonne ton
""")
_COUNTS = words("""
    one two three four five six seven eight nine twenty thirty forty fifty first second third fourth fifth sixth seventh
    eighth ninth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
    thirtieth a.m p.m quid
""")
_NO_TOPICS = words("""
    worry worries objection objections guess hope means unless dude darling option difference coming straight
    old clock number questions thoughts concerns
""")
_DESCRIBING = words("long short high low green white red blue black extra final spare good bad right left free")
_DATED = re.compile(r" (on|for|of) (?:last|this|next) (?=\w+'s )")
_NO_NOUN = re.compile(r"(?i)'(?:ve|ll|re|d|m|t)$|sel(?:f|ves)$|^(?:it|that|there|he|she|who|what)'s$")
# Printed by `python -m evals.training.antecedents`.
WEIGHTS: dict[str, float] = {
    "adjective": -0.59, "alone": -0.42, "another task": -0.61, "any": 0.83, "asked": 0.97, "bare": -0.3,
    "beside verb": 0.23, "carried on": 0.28, "compound": 0.61, "counted": -0.08, "definite": 0.32, "distance": -0.58,
    "echoed": 2.12, "event": 0.0, "gerund": -0.22, "located": -0.55, "long word": 0.29, "meeting": -0.39, "name": -0.79,
    "no object": -0.19, "object of pronoun": -0.41, "of another thing": -0.13, "only a noun": 0.23, "opens": 0.4,
    "own sentence": 0.64, "paperwork": 0.14, "party": 0.35, "party met": 0.45, "past a task": -0.71, "person": -0.59,
    "place": -0.44, "plural agrees": 0.71, "portion": -1.08, "possessed": -0.78, "predicate": 0.17, "repeated": 0.13,
    "sentences back": -0.07, "someone as topic": -0.05, "subject": 0.31, "telling": 0.5, "terse": -0.33,
    "title terms": -0.6, "topic": -1.24, "topic echoed": -0.17, "trouble": 0.51, "turn": 0.42, "vague object": 0.32,
    "wanted": 0.4, "wrong number": -0.41,
}  # fmt: skip


def antecedent(
    pronoun: str, context: Sequence[str], cast: Cast, *, apart: str = "", echo: str = "", bar: float = 0
) -> Thing | None:
    """The likeliest meaning in `context`, whose nearest sentence is first. With no pronoun, the topic.

    It shares no word with `apart`, the title that it is for, and is likelier if `echo`, a later remark, repeats it.
    """
    odds = [
        (thing, math.exp(sum(WEIGHTS[name] * value for name, value in traits.items())))
        for thing, traits in candidates(pronoun, context, cast, apart, echo)
    ]
    if not odds:
        return None
    by_head: defaultdict[str, float] = defaultdict(float)
    for thing, each in odds:
        by_head[thing.head] += each
    best, _ = max(odds, key=lambda pair: (by_head[pair[0].head], pair[1]))
    # The 1 stands for none of them.
    if by_head[best.head] / (1 + sum(by_head.values())) < bar:
        return None
    if best.is_name or pronoun in ("him", "her", "they"):
        return best
    fuller = (thing for thing, _ in odds if thing.head == best.head and len(best.words) == 1 < len(thing.words) <= 3)
    return _completed(next(fuller, best), context, cast, apart)


def in_full(title: str, context: Sequence[str], cast: Cast) -> str:
    """ "Order the valve" is "Order the boiler valve" if that is what it was called before."""
    last = things_in(f"and {title.partition(' ')[2] or title}")[:1]
    if not last or last[0].words[1:] or last[0].is_name or last[0].determiner not in ("the", "that", "those", ""):
        return title
    for thing in (thing for text in context for thing in things_in(text) if _trimmed(thing)):
        kinds = thing.words[:-1]
        if thing.head != last[0].head or not 0 < len(kinds) < 3 or terms(" ".join(kinds)) & terms(title):
            continue
        is_kind = all(word.lower() not in lexicon.STOP_WORDS and not can_be(word, "ADJ") for word in kinds)
        if is_kind and not (_is_counted(thing) or kinds[0].endswith("'s") or cast.knows(kinds[0])):
            found = re.search(rf"(?<= ){re.escape(last[0].words[0])}\b", title)
            return title[: found.start()] + " ".join(thing.words) + title[found.end() :] if found else title
    return title


def context_of(remark: Remark, talk: Talk) -> list[str]:
    """The remark's own words before its verb, then the sentences before it."""
    text, task = fluent(remark.sentence.text), remark.part.task
    verb = re.search(rf"(?i)\b{re.escape(task.verb[:4])}", text) if task and task.verb else None
    earlier = [fluent(each.text) for each in talk.before(remark.sentence, _LOOKED_BACK) if each.language == "en"]
    # A verb that the title supplied, as "get" for "needs", is not in the words.
    own = text[: verb.start()] if verb else text
    if remark.role is Role.GIVE:
        # The subject does the work, so it is not the "it" that is worked on.
        own = own[: max(own.rfind(","), own.rfind(":"), 0)]
    return [own, *earlier]


def echo_of(remark: Remark, remarks: Sequence[Remark], talk: Talk) -> str:
    """The thread's other remarks, and what was said between this one and its answer."""
    others = [other for other in remarks if other is not remark]
    at = remark.sentence.index
    answer = next((other.sentence.index for other in others if at < other.sentence.index <= at + _ASKED_BACK), at)
    between = [sentence.text for sentence in talk.sentences[at + 1 : answer]]
    return " ".join([*(other.part.clause.plain for other in others), *between])


def pronoun_of(found: re.Match[str]) -> str:
    """The word that `PRONOUN` found, or "they" for a "them" who are people."""
    before = found.string[: found.start()]
    is_told = TELLING.is_all(before.rpartition(" and ")[2]) or before.endswith((" to ", " with "))
    return "they" if found[1] == "them" and is_told else found[1] or found[2]


def is_party(thing: Thing) -> bool:
    by_trade = thing.head.removesuffix("s").endswith(("er", "or", "ist", "ian", "man")) and thing.determiner
    return bool(thing.is_person or thing.is_name or by_trade or thing.head in ("people", "guy", "folks", "police"))


def candidates(
    pronoun: str, context: Sequence[str], cast: Cast, apart: str, echo: str
) -> Iterator[tuple[Thing, dict[str, float]]]:
    """Each thing that could be meant, with the traits that `WEIGHTS` weighs."""
    wants_party = pronoun in ("him", "her", "they")
    taken, echoed = terms(apart), terms(echo)
    said = Counter(term for text in context for term in terms(text))
    asking = _asking(pronoun, apart)
    distance, carried, is_past_task = 0.0, 0, False
    for number, text in enumerate(context):
        found = [thing for thing in map(_trimmed, things_in(text)) if thing and not _is_present(thing, cast)]
        if not pronoun and number and _is_task(text) and terms(apart.partition(" ")[2]):
            # Those things belong to another task.
            found = [thing for thing in found if terms(thing.head) & echoed]
        around = asking | _of_sentence(text) | {
            "distance": distance,
            "own sentence": number == 0,
            "sentences back": number if not pronoun else 0,
            "past a task": is_past_task,
            "carried on": min(carried, 2),
            "beside verb": bool(taken & terms(text)),
            "alone": len(found) == 1,
        }  # fmt: skip
        for place, thing in enumerate(map(_as_party, found) if wants_party else found):
            head, party = terms(thing.head), is_party(thing)
            if pronoun == "they" and not (party or ((thing.is_plural or thing.is_subject) and not _is_counted(thing))):
                continue
            if (thing.is_person and pronoun in ("it", "that", "this")) or (
                pronoun in ("those", "these") and not thing.is_plural and not thing.is_name
            ):
                continue
            if head & taken or (pronoun in ("him", "her") and (thing.is_plural or not party)):
                continue
            wrong = ("it", "one", "that", "this") if thing.is_plural else ("them", "those", "these", "some")
            yield thing, around | _of_thing(thing, text) | {
                "counted": _is_counted(thing),
                "someone as topic": party and not pronoun,
                "place": min(place, 4),
                "echoed": bool(terms(" ".join(thing.words)) & echoed),
                "topic echoed": not pronoun and bool(head & echoed),
                "repeated": any(said[term] > 1 for term in head),
                "name": thing.is_name and not wants_party,
                "person": thing.is_person and not wants_party,
                "party": party and wants_party,
                "party met": party and bool(asking["meeting"]),
                "wrong number": pronoun in wrong,
                "plural agrees": thing.is_plural and pronoun in ("them", "those", "these", "some"),
                "object of pronoun": bool(pronoun) and not wants_party and thing.after in PREPOSITIONS,
            }  # fmt: skip
        is_past_task = is_past_task or (number > 0 and _is_task(text))
        carried += bool(number and _CARRIES_ON.search(text))
        distance += (1 if found else 0.3) + 3 * bool(found and _NEW_TOPIC.find(text[:40]))


def _asking(pronoun: str, title: str) -> dict[str, float]:
    """How much the title is in want of a thing."""
    rest = title.partition(" ")[2]
    is_meeting = not pronoun and bool(lexicon.MEETING_NOUNS.closes(title) or title.startswith("Meeting"))
    return {
        "any": 1,
        "topic": not pronoun,
        "title terms": min(len(terms(rest) - terms(" ".join(_COUNTS))), 3),
        "no object": not pronoun and not terms(rest),
        "vague object": not pronoun and rest.rpartition(" ")[2].lower() in VAGUE,
        "telling": not pronoun and bool(TELLING.opens(title)),
        "meeting": is_meeting,
    }


@lru_cache(maxsize=256)
def _of_sentence(text: str) -> dict[str, float]:
    turns = bool(re.match(r"(?:And|Now|Next|Also|Right|Okay|So|The)\b", text))
    return {
        "asked": text.endswith("?"),
        "turn": turns,
        "terse": len(text.split()) < 5 and not turns,
        "trouble": bool(_TROUBLE.find(text)),
        "of another thing": bool(re.match(r"(?i)(?:it|they|he|she|that)\b", text)),
        "another task": _is_task(text),
    }


@lru_cache(maxsize=256)
def _is_task(text: str) -> bool:
    taken = _TAKES_ON.find(text)
    return bool(taken and things_in(text[taken.start() :]))


@lru_cache(maxsize=256)
def _of_thing(thing: Thing, text: str) -> dict[str, float]:
    is_awaited = thing.after == "for" and bool(re.search(r"\b(?:ask|wait)\w* for", text))
    return {
        "definite": thing.determiner in DEFINITE,
        "bare": not (thing.determiner or thing.is_plural or thing.is_name),
        "subject": thing.is_subject,
        "compound": len(thing.words) > 1,
        "wanted": thing.after in ("need", "needs", "want", "wants", "about", "no") or is_awaited,
        "located": thing.after in ("in", "at", "from", "by", "into", "near", "under", "like", "than"),
        "adjective": can_be(thing.head, "ADJ"),
        "gerund": is_gerund(thing.head),
        "only a noun": not is_known(thing.head) or not can_be(thing.head, "VERB"),
        "portion": thing.head.removesuffix("s") in _PORTIONS,
        "paperwork": thing.head in VAGUE or thing.head in lexicon.WORK_VERBS,
        "event": bool(lexicon.MEETING_NOUNS.is_all(thing.head)),
        "opens": thing.after in ("", "and", "so", "now", "also"),
        "long word": len(thing.head) > 5,
        "possessed": thing.determiner in ("my", "his", "her", "their", "your"),
        "predicate": thing.after in ("is", "it's", "that's", "was", "are"),
    }


def is_vague(thing: Thing) -> bool:
    """ "Three new quotes" are not said to be for anything."""
    kinds = [word for word in thing.words[:-1] if not can_be(word, "ADJ") and word.lower() not in _COUNTS]
    return thing.head in VAGUE and not kinds


def _is_counted(thing: Thing) -> bool:
    return thing.words[0].lower() in _COUNTS or thing.words[0][0].isdigit()


def _is_present(thing: Thing, cast: Cast) -> bool:
    return cast.knows(thing.words[0].removesuffix("'s")) and not (thing.words[0].endswith("'s") and thing.words[1:])


def _trimmed(thing: Thing) -> Thing | None:
    """None for a run of words that only looked like a noun phrase."""
    is_count = all(part in _COUNTS for part in thing.head.split("-")) or thing.head in _NO_TOPICS
    if not thing.determiner and not thing.words[1:] and thing.head in _DESCRIBING:
        return None
    if thing.words[1:] and thing.words[0] in ("year's", "week's", "month's", "quarter's"):
        thing = replace(thing, words=thing.words[1:], determiner="the")
    return None if is_count or any(_NO_NOUN.search(word) for word in thing.words) else thing


def _as_party(thing: Thing) -> Thing:
    """One rings the printer, not the printer quote."""
    return replace(thing, words=thing.words[:1]) if thing.words[0] in PERSONS and not thing.is_person else thing


def _completed(thing: Thing, context: Sequence[str], cast: Cast, apart: str) -> Thing:
    """ "The hamper" was "a hamper for the raffle"."""
    if len(thing.words) > 2 or len(apart.split()) > 4 or thing.is_person:
        return thing
    is_about = bool(TELLING.opens(apart))
    for text in context:
        dated = next((each for each in _DATED.finditer(text) if text.endswith(thing.words[-1], 0, each.start())), None)
        for other in things_in(text):
            tail = [word for word in (other.after, other.determiner, *other.words) if word]
            is_joined = other.after in ("of", "for", "on") and f"{thing.words[-1]} {' '.join(tail)}" in text
            is_new = not terms(" ".join(other.words)) & terms(apart) and not _is_present(other, cast)
            if dated and text.startswith(other.words[0], dated.end()) and is_new:
                return replace(thing, words=(*thing.words, *text[dated.start(1) : dated.end()].split(), *other.words))
            if other.after == "about" and f"{thing.words[-1]} {' '.join(tail)}" in text and is_about and is_new:
                return other
            if is_joined and is_new and _trimmed(other) and other.determiner in ("", "the", "our", "a", "an"):
                return replace(thing, words=(*thing.words, *tail))
    return thing
