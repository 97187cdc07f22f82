"""Finds the work in an English clause that is known to speak of some, and who is to do it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.english import lexicon
from aftermeet_agents.meeting.builtin.english.morphology import can_be, is_action, is_gerund, is_known, verb_of
from aftermeet_agents.meeting.builtin.english.people import leading_name
from aftermeet_agents.meeting.builtin.english.tasks import make_task, terms
from aftermeet_agents.meeting.builtin.english.things import PERSONS, things_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words

_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_ASIDES = Phrases("""
    also, just, then, definitely, certainly, probably, maybe, quickly, personally, still, kindly, really, first, ever
    go ahead and, go and, come and, try and, happily, gladly, possibly, perhaps, now, all, both, like, simply, at least
    obviously, guys, two, lot, properly, finally, either, hopefully, always, even, not
""")
_DOERS = "(I|we|you|he|she|they|someone|somebody|anyone|anybody|everyone|everybody)"
_MODAL = Phrases(f"""
    will, shall, can, could, would, should, must, might, gonna, gotta, wanna, better, please, let's, let (me|us)
    (can|could|would|will|shall|should|might|don't) {_DOERS}, (can|could|would|will) (one|either|any) of you
    (going|need|needs|have|has|got|had|ought|happy|glad|able|willing|like|love|want|wants|plan|planning|meaning) to
    (agreed|offered|volunteer|volunteered|promised|undertook) to
    (is|am|are|down|try|remember|forget|sure|good|great|job|time) to
    (me|you|him|her|someone|somebody|everyone|volunteer|volunteers|action|item) to, (how about|if|sure|suggest) {_DOERS}
""")
_BEFORE_GERUND = Phrases(
    "am, is, are, be, mind, (how|what) about, (up|down|responsible) for, in charge of, start, on, worth"
)
_SUBORDINATE = Phrases("because, 'cause, so that, unless, until, when, once, while, which, whether, before, in case")
_NOT_DOERS = words("it that this there which what it'll that'll that'd it'd there'll it's that's there's what's")
_AUXILIARIES = Phrases("""
    will, shall, can, could, would, should, must, is, are, has, have, was, going, gonna, to, be, need, needs, agreed
    offered, volunteered, promised, undertook, said, says, also, then, kindly, been, asked, happy, down, just, got, now
""")
_DUE = Phrases("""
    (need|needs|want|wants) [to be], (has|have|got|ought|is|are) to be, (should|must|will|can|could) [really|also] be
    (could|can) do with, (is|are) due [for]
""")
_MUST_GO = re.compile(r"(?:has to|have to|needs? to|should|must) go (?=(in|on|out|to|back|up|off|into)\b)")
_NEED = Phrases("(need|needs|want|wants), (I'd|we'd) (like|love), could (do with|use), (could|can) (I|we) (have|get)")
_CHARGES = (
    r"\b[Ll]eave (?P<what>.+?) (?:with|to) \w+",
    r"\b(?:in charge of|responsible for|down for|(?:I'm|you're|is|me|[A-Z]\w+(?:'s)?) on|I've got|owns) (?P<what>.+)",
    r"(?:^|, )(?P<what>[^,]+?)(?:'s| is| are) (?:all )?(?:yours|mine|on me|on you|my job|your job|with me)\b",
)
_OBJECT = re.compile(r" (?:the|an?|it|that|them|those|him|her|me|us|y?our|yourself|my|some|up|out|all|[A-Z]\w+)\b")
_WANTED_OF = re.compile(r"\b(?:[A-Z]\w+|(?:like|want|ask|for) (?:each|every|all|the \w+s)\b(?: \w+){0,2}) to$")
_ASKED_OF = re.compile(r"(?i)\b(?:can|could|would) (?:someone|somebody|each|all|one) (?:\w+ ){0,3}\w+$")
_POSSESSED = (
    r" (?:an? (?:great|good|nice|lovely|wonderful)|for|more|no|any|those|these|enough|time|to|been|something"
    r"|the (?:rights?|time|ability))\b"
)
"""After "have", these are things that one has and not work."""
_CARING = re.compile(r"(?:take care of|take on|handle|see to|see about) (\w+)(?= (?:the|an?|it|them|out|up)\b)")
_MOVEMENT = re.compile(r"(?:go|come|pop|nip|run|drive|head|stop|sit)\b(?: (?!and\b)[\w']+){0,4} (?:and|to) (?=(\w+) )")
_IDLE = Phrases("""
    let, (text|call|ring|tell|email) you, make the call, stop
    let (you|us|everyone|you all) know, report back, keep (you|us) posted, get back to you, make (that|it) work
    do (my|our) best, go (over|round|there|in), knock (it|that) out, do the needful, have (it|that|them) *
    get (to|on) (it|that), have a go, try, go, come, look, check, start, continue, carry on, keep going, make a note
""")


@dataclass(frozen=True)
class Work:
    task: Task
    rank: float
    """How surely this, of all the verbs in the clause, is the work."""
    doer: str | None = None
    """A name, a role or a pronoun in lower case."""


def work_in(text: str, cast: Cast) -> Work | None:
    found = [*_active(text, cast), *_passive(text), *_needed(text), *_charged(text)]
    return max((replace(work, rank=work.rank + _worth(work.task)) for work in found), key=_rank, default=None)


def _rank(work: Work) -> float:
    return work.rank


def is_talk(task: Task) -> bool:
    """Chairing, or something done on the spot."""
    if task.verb == "discuss" and " with " in task.title:
        return False
    return bool(lexicon.ON_THE_SPOT.opens(task.title) or lexicon.CHAIRING.opens(task.title))


def is_idle(task: Task) -> bool:
    """It says that something will be done, but not what."""
    return _IDLE.is_all(task.title) or task.verb in ("owe", "stand", "beg")


def _worth(task: Task) -> float:
    is_work = task.verb in lexicon.WORK_VERBS or lexicon.WORK_PHRASES.opens(task.title)
    idle = is_talk(task) or is_idle(task)
    return (
        0.6 * bool(is_work) + 0.7 * (not task.points_back) - 0.4 * task.generic - 0.6 * (task.verb == "have") - 2 * idle
    )


def _active(text: str, cast: Cast) -> Iterator[Work]:
    taken = 0
    for word in _WORD.finditer(text):
        verb = word.group()
        is_verb = is_action(verb) or is_gerund(verb) or (verb.endswith("s") and verb_of(verb) in lexicon.WORK_VERBS)
        if not (is_verb or _is_coined(verb, text[: word.start()], text[word.end() :])):
            continue
        lead = text[max(0, word.start() - 90) : word.start()]
        lead = lead if lead.rstrip().endswith(",") and _opens(lead, cast) else _ASIDES.trim_end(lead)
        rest = text[word.end() :]
        rank = _lead_rank(lead, verb, rest, cast)
        if not rank or (re.match(r" to\b", rest) and verb in ("have", "going", "got", "try", "plan", "planning")):
            continue
        if _is_frame(verb.lower(), rest, cast):
            continue
        phrase = (verb_of(verb) or verb) + rest
        if (moving := _MOVEMENT.match(phrase)) and is_action(moving[1]) and not phrase.startswith("go through"):
            phrase = phrase[moving.end() :]
        if (caring := _CARING.match(phrase)) and is_gerund(caring[1]):
            phrase = phrase[caring.start(1) :]
        if not (task := make_task(phrase)):
            continue
        doer = _doer(lead, cast)
        last_clause = re.split(r",| so | but | and ", lead)[-1]
        rank -= 1.5 * bool(
            re.search(r"\bif (?:I|we|they)$", lead) or (lead.endswith(("if you", "If you")) and verb == "have")
        )
        rank -= (
            1.2 * bool(_SUBORDINATE.find(last_clause))
            + 2.5 * (doer in _NOT_DOERS and not lead.endswith(" to"))
            + 0.9 * (word.start() < taken)
        )
        rank -= 1.5 * bool(
            re.search(r"(?:n't|\bnot|\bnever) (?:\w+ )?$", text[: word.start()])
            and "why" not in lead.lower()
            and "forget" not in lead
            and "mind" not in lead
        )
        rank -= 1.2 * bool(re.search(r"\b(?:whether|if) (?:they|we|it) \w+$", lead))
        rank += 0.3 * (doer in ("i", "you"))
        if rank >= 2 and not task.generic:
            taken = max(taken, word.start() + len(task.title))
        yield Work(task, rank, doer)


def _is_coined(word: str, lead: str, rest: str) -> bool:
    """Any word is a verb between "I'll" and an object: "I'll overnight the parcel"."""
    if not word.islower() or word in lexicon.STOP_WORDS or word in lexicon.NOT_WORK or word.endswith("ly"):
        return False
    is_led = lead.endswith(("'ll ", "I can ", "I will ", "an you ", "ould you "))
    return is_led and bool(_OBJECT.match(rest) or not is_known(word))


def _is_frame(verb: str, rest: str, cast: Cast) -> bool:
    """The verb only leads to the one that names the work: "let me", "have Ben check", "do me a favour"."""
    if verb == "let":
        return bool(re.match(r" (?:me|us)\b(?! know \w)|(?: me| us) know (?:and|if)", rest))
    if verb in ("volunteer", "offer", "promise", "agree", "aim", "swear"):
        return not rest.strip(" .") or rest.startswith(" to ")
    if verb == "use":
        return bool(re.match(r" (?:an?|some) ", rest)) and len(rest.split()) < 4
    if verb in ("get", "have", "find") and re.match(r" (?:a|the) (?:chance|minute|moment|sec|second|time)\b", rest):
        return True
    if verb == "start":
        return is_gerund(rest.lstrip().partition(" ")[0])
    if verb == "do":
        return bool(re.match(r" (?:is|to|you|we|I|they|not|(?:me|us) a favou?r)\b", rest))
    if verb == "have" and re.match(
        _POSSESSED,
        rest.lower(),
    ):
        return True
    delegated = re.match(r" ([A-Z]\w+) (\w+)", rest)
    return verb == "have" and bool(delegated and is_action(delegated[2]))


def _opens(lead: str, cast: Cast) -> bool:
    """Nothing but "okay" and a name comes before."""
    rest = lexicon.OPENERS.trim_start(lead)
    named = leading_name(rest, cast)
    return not (lexicon.OPENERS.trim_start(named[1]) if named and named[1][:1] in ",:" and named[1] else rest)


def _lead_rank(lead: str, verb: str, rest: str, cast: Cast) -> float:
    last = lead.rpartition(" ")[2]
    has_object = bool(_OBJECT.match(rest))
    by_name = cast.knows(last) and last.lower() not in lexicon.NOT_NAMES
    if is_gerund(verb):
        arranged = _BEFORE_GERUND.closes(lead) or last.endswith(("'m", "'re", "'s")) or by_name
        return 2 if arranged and verb_of(verb) not in lexicon.NOT_WORK else 0
    if verb_of(verb) not in (verb.lower(), None):
        return 2 if by_name or (last[:1].isupper() and has_object) else 0
    if verb[0].isupper() and (rest.startswith(",") or (cast.knows(verb) and not has_object) or not _opens(lead, cast)):
        return 0
    if last.endswith(("'ll", "'d")) or _MODAL.closes(lead):
        return 3
    if re.match(r"(?:'s| is| are| was| were| has| needs?| will)\b", rest):
        return 0
    if _opens(lead, cast):
        return 2.6 if has_object or verb.lower() in lexicon.VERBS or not can_be(verb, "NOUN") else 0.6
    if last == "to" and lexicon.OPENERS.trim_start(lead).lower() == "to":
        return 0
    if last == "to":
        return 2.6 if _WANTED_OF.search(lead) else 1.2 if has_object or verb in lexicon.VERBS else 0
    if re.search(r"\b(?:have [A-Z]\w+|[A-Z]\w+, you)$", lead) or lead.endswith(("do is", "favour and", "favor and")):
        return 3
    if has_object and (_ASKED_OF.search(lead) or (lead.endswith(", so") and verb in lexicon.WORK_VERBS)):
        return 2.5
    if by_name or last.lower() in ("you", "i", "we", "someone", "somebody", "everyone"):
        return 1.8
    after_joint = last in ("and", "so", "then", "but") or not re.search(r"\w $", lead + " ")
    return (
        1.7
        if has_object and (after_joint or verb in lexicon.WORK_VERBS) and last not in ("the", "a")
        else 0.8 * has_object * (last not in ("the", "a"))
    )


def _doer(lead: str, cast: Cast) -> str | None:
    subject = re.sub(r"'(?:ll|d|s|m|re|ve)\b", "", lead)
    subject = _AUXILIARIES.trim_end(re.sub(r"(?<=\w) (?:said|says) s?he\b", "", subject))
    last = subject.rpartition(" ")[2].lower()
    if last in _NOT_DOERS or last in ("i", "we", "you", "he", "she", "they", "everyone", "someone", "somebody"):
        return last
    if last in ("me", "let"):
        return "i" if last == "me" else "we"
    clause = lexicon.OPENERS.trim_start(re.split(r"[,:;]| and | so | but | that ", subject)[-1])
    clause = re.sub(r"(?i)^(?:.*\b(?:have|ask|asked|get|want|need|like|think|can|could|maybe)) (?=\w)", "", clause)
    if (named := leading_name(clause, cast)) and not lead.endswith((",", ", ")):
        is_common = is_known(named[0]) and not cast.knows(named[0]) and bool(named[1].strip())
        is_common = is_common or named[0].lower() in ("aye", "ugh", "ja", "oui")
        return (
            None
            if is_common or (named[0].endswith("s") and is_known(named[0]) and not cast.knows(named[0]))
            else named[0]
        )
    if role := re.fullmatch(r"(?i)(?:my|our|the|his|her) (\w+(?: \w+)?)", clause):
        name = re.search(r" ([A-Z]\w+)$", role[1])
        is_doer = role[1].rpartition(" ")[2].removesuffix("s") in PERSONS or role[1].endswith(("er", "or", "ist"))
        return name[1] if name else role[1] if is_doer else None
    return None


def _subject(text: str) -> str:
    """What a clause is about, from its words before the verb."""
    subject = lexicon.ATTITUDES.trim_start(
        lexicon.OPENERS.trim_start(re.split(r"[,:;]| so | but | and (?=the|it|th)", text)[-1])
    )
    subject = _AUXILIARIES.trim_end(_ASIDES.trim_end(re.sub(r"'(?:ll|d|s|ve)\b(?= *$)", "", subject)))
    subject = re.sub(r" (?:does|do)$| (?:is|are|was|were) .*", "", subject)
    first, space, rest = subject.partition(" ")
    if pronoun := {"they": "them", "he": "him", "she": "her"}.get(subject.lower()):
        return pronoun
    return first.lower() + space + rest if is_known(first) or first.lower() in lexicon.STOP_WORDS else subject


def _passive(text: str) -> Iterator[Work]:
    """ "The gutters need clearing", "That has to go in the log"."""
    if due := _DUE.find(text):
        verb, _, rest = _ASIDES.trim_start(text[due.end() :]).partition(" ")
        verb, subject = verb.strip(",.?!"), _subject(text[: due.start()])
        root = verb_of(verb)
        is_passive = root and root != verb and not verb.endswith("s") and not (is_gerund(verb) and "be" in due.group())
        is_thing = subject.lower() not in ("", "we", "i", "you") and len(subject.split()) < 9
        rest = "" if f"{verb}," in text else rest
        if is_passive and is_thing and (task := make_task(f"{root} {subject} {rest}")):
            yield Work(task, 3)
    if going := _MUST_GO.search(text):
        verb = "put" if going[1] in ("in", "on", "up", "into") else "send"
        if task := make_task(f"{verb} {_subject(text[: going.start()])} {text[going.end() :]}"):
            yield Work(task, 3.8)


def _needed(text: str) -> Iterator[Work]:
    """ "We need a second quote"."""
    need = _NEED.find(text)
    wanted = text[need.end() :].strip() if need else ""
    if need and not re.match(r"(?:to|you|me|someone|somebody|is|from)\b", wanted) and terms(wanted):
        subject = _subject(text[: need.start()])
        is_thing = subject.startswith("the ") and len(subject.split()) < 6
        deed = re.fullmatch(r"an? (?:\w+ )?(\w+)\W*", wanted)
        if is_thing and deed and deed[1] in lexicon.WORK_VERBS and (task := make_task(f"{deed[1]} {subject}")):
            yield Work(task, 3)
        elif things_in(wanted) and (task := make_task(f"get {wanted}")):
            title = f"{task.title} for {subject}" if is_thing and task.verb == "get" else task.title
            yield Work(replace(task, title=title), 2)


def _charged(text: str) -> Iterator[Work]:
    """ "Leave the keys with me", "The deck is yours"."""
    if (owed := re.search(r"\bI (?:still )?owe (you|\w+) (.+)", text)) and (
        task := make_task(f"send {'' if owed[1] == 'you' else owed[1] + ' '}{owed[2]}")
    ):
        yield Work(task, 2.5, "i")
    for pattern in _CHARGES:
        if (
            (found := re.search(pattern, text))
            and not re.search(r"\b(?:on|got) an? ", found.group())
            and (task := make_task(f"handle {_subject(found['what'].split(',')[0])}"))
        ):
            yield Work(task, 3.4 if "eave " in found.group() and found.group().endswith("me") else 1.6)
