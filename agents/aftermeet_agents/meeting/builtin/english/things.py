"""Finds the noun phrases of English speech."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from aftermeet_agents.meeting.builtin.english import lexicon
from aftermeet_agents.meeting.builtin.english.morphology import can_be, is_gerund, is_known, is_participle, verb_of
from aftermeet_agents.meeting.builtin.phrases import words

_TOKEN = re.compile(r"(?:Dr|Mrs?|Ms)\.|[^\W_]+(?:[-&./'][^\W_]+)*(?:(?<=s)'(?= \w))?|[,.;:?!()—–]")
DEFINITE = words("the our your my their his her those these")
_DETERMINERS = DEFINITE | words("a an some any another this that")
PREPOSITIONS = words("in on at from with by of to for into since after before than like under over near without")
_BEFORE_VERBS = words("""
    i we you he she they it who to will would can could should must might may not never just also don't doesn't didn't
    can't won't i'll we'll you'll they'll he'll she'll it'll let's i'd we'd please gonna
""")
_COPULAS = words("is are was were be been am i'm we're you're they're it's that's he's she's very too so quite bit")
_MODIFIERS = words("new next last first two little back online outside inside")
_TIMES = words("""
    monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
    october november december today tomorrow tonight yesterday week weekend month year day morning afternoon evening
    night hour minute second moment o'clock ago twice time noon fortnight
""")
_NUMBERS = words("""
    three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand million half dozen couple third fourth fifth sixth seventh eighth ninth tenth percent
""")
_NOT_HEADS = lexicon.STOP_WORDS | words("""
    neither against across along among behind between beyond during inside outside towards under upon via within
    theirs whose whoever whatever online own others ones lots loads plenty less least enough ourselves themselves itself
    im ive ill dont cant thats theres wont didnt aye ugh god mate sir madam ma'am love meself lah kinda sorta wanna
    gotta
""")
_MEASURES = _TIMES | _NUMBERS
_OBJECTS = _DETERMINERS | lexicon.PRONOUNS
_AFTER_VERBS = _DETERMINERS | words("it them us me up out off")
_SELDOM_NOUNS = lexicon.NOT_WORK | lexicon.LIGHT_VERBS - {"note", "change"}
_EMPTY = words("""
    way end rest problem question point idea case fact reason agenda screen people guy folk top bottom meantime chat
    call meeting side part sense course mind look deal item topic update news job worry chance sort type example name
    word only bunch ton hand shout progress best rest link matter luck help trouble favour favor place world life lot
    bit thing one context thought comment answer
""")
_DEPARTMENTS = words("legal finance marketing sales payroll")
PERSONS = _DEPARTMENTS | words("""
    son daughter wife husband partner brother sister mum mom mother dad father uncle aunt cousin nephew niece neighbour
    neighbor friend flatmate boss manager director landlord supplier vendor client customer contractor plumber builder
    electrician engineer technician mechanic accountant lawyer solicitor doctor nurse vet teacher professor student
    parent family patient tenant owner driver inspector auditor rep agent author maintainer reviewer reporter volunteer
    member resident council committee board team company bank insurer caterer printer assistant apprentice intern vicar
    priest chef nanny gang union
    officer secretary treasurer chair coach guest donor sponsor user staff crew kid child man woman
    lady
""")


@dataclass(frozen=True)
class Thing:
    words: tuple[str, ...]
    determiner: str = ""
    after: str = ""
    """The word before the phrase."""
    is_subject: bool = False
    is_name: bool = False

    @cached_property
    def head(self) -> str:
        return self.words[-1].lower()

    @property
    def is_plural(self) -> bool:
        return self.head.endswith("s") and not self.head.endswith(("ss", "us", "is"))

    @property
    def is_person(self) -> bool:
        return bool({self.head, self.head.removesuffix("s")} & PERSONS)

    @property
    def text(self) -> str:
        named = self.is_name or (self.words[0][0].isupper() and any(word.endswith("'s") for word in self.words))
        named = named or (not self.determiner and self.head in _DEPARTMENTS)
        return " ".join(self.words if named else ("the", *self.words))


@lru_cache(maxsize=4096)
def things_in(text: str) -> tuple[Thing, ...]:
    return tuple(_things(_TOKEN.findall(text)))


def _things(tokens: list[str]) -> Iterator[Thing]:
    at = 0
    while at < len(tokens):
        before = tokens[at - 1].lower() if at else ""
        determiner = tokens[at].lower() if tokens[at].lower() in _DETERMINERS else ""
        start = at + bool(determiner)
        end = _end(tokens, start) if determiner or _opens_bare(tokens, at, before) else start
        at = max(end, at + 1)
        phrase = tokens[start:end]
        following = tokens[end].lower() if end < len(tokens) else ""
        if phrase and phrase[-1].endswith("'s"):
            phrase[-1], following = phrase[-1][:-2], "is"
        while phrase and not (_can_head(phrase[-1]) or phrase[1:] == ["A"]):
            phrase.pop()
        if not phrase or {phrase[-1].lower(), phrase[-1].lower().removesuffix("s")} & _MEASURES:
            continue
        if len(phrase) == 1 and {phrase[0].lower(), phrase[0].lower().removesuffix("s")} & _EMPTY:
            continue
        if start == 0 and is_known(phrase[0]) and not (phrase[1:] and phrase[1][0].isupper()):
            phrase[0] = phrase[0] if phrase[0].isupper() else phrase[0].lower()
        is_subject = before not in PREPOSITIONS and bool(verb_of(following.removesuffix("n't")) or following == ":")
        yield Thing(tuple(phrase), determiner, before, is_subject, not determiner and phrase[-1][0].isupper())


@lru_cache(maxsize=8192)
def _can_head(word: str) -> bool:
    if word.lower() in _NOT_HEADS or not word[0].isalpha() or (len(word) < 3 and not word.isupper()):
        return False
    if not is_known(word):
        return word.lower() not in lexicon.NOT_NAMES and "'" not in word.rstrip("'")
    return (
        can_be(word, "NOUN")
        or is_gerund(word)
        or word[0].isupper()
        or word in lexicon.WORK_VERBS
        or word in _DEPARTMENTS
    )


def _opens_bare(tokens: list[str], at: int, before: str) -> bool:
    word = tokens[at]
    following = tokens[at + 1].lower() if at + 1 < len(tokens) else ""
    if word.lower() in lexicon.NOT_NAMES or (word.isdigit() and verb_of(following)):
        return False
    if at and word[0].isupper():
        return True
    if is_participle(word) and before in ("for", "need", "needs", "of"):
        return following.isalpha() and _can_head(following)
    if is_gerund(word) and before in ("about", "on") and following not in _OBJECTS:
        return True
    if verb_of(word) and (before in _BEFORE_VERBS or before.endswith("ly") or following in _OBJECTS):
        return False
    if (
        is_participle(word.lower())
        or (word.endswith("ly") and can_be(word, "ADV"))
        or (before in _COPULAS and (is_gerund(word) or can_be(word, "ADJ")))
    ):
        return False
    return not (verb_of(word) and not can_be(word, "NOUN"))


def _end(tokens: list[str], start: int) -> int:
    for at in range(start, min(len(tokens), start + 5)):
        word, lower = tokens[at], tokens[at].lower()
        if word == "A" and at == start + 1 and _can_head(tokens[start]):
            return at + 1
        if not word[0].isalnum() or (lower in _NOT_HEADS and not (at == start and lower in _MODIFIERS)):
            return at
        if at == start:
            continue
        previous = tokens[at - 1]
        following = tokens[at + 1].lower() if at + 1 < len(tokens) else ""
        if previous.endswith("'s"):
            if is_gerund(word) or is_participle(word) or can_be(word, "ADJ") or not _can_head(word):
                return at
        elif (previous.endswith("s") and not previous.endswith(("ss", "us")) and previous.islower()) or (
            _can_head(previous) and _is_predicate(word, following) and previous not in _NUMBERS
        ):
            return at
    return min(len(tokens), start + 5)


def _is_predicate(word: str, following: str) -> bool:
    """After a noun: the phrase is over and its verb has come."""
    if word.endswith("ly") and not can_be(word, "NOUN"):
        return True
    if word.lower() in _TIMES or is_participle(word):
        return True
    if not word.islower() or not verb_of(word):
        return False
    takes_object = following in _AFTER_VERBS and following != "that"
    is_finite = word.endswith("s") and verb_of(word) in _SELDOM_NOUNS
    return takes_object or is_finite or not (can_be(word, "NOUN") or is_gerund(word) or word in lexicon.WORK_VERBS)
