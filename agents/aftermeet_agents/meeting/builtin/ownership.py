"""Who ends up with a task, and who is asked to a meeting."""

import re
from collections.abc import Sequence

from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.phrases import Phrases
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk

_EVERYONE = Phrases("""
    (everyone|everybody) (please|should|needs|to|can|will|has|must)
    (can|could|would|if|need|want|ask) (everyone|everybody), (so|and|please|okay) (everyone|everybody)
    (all|each) of you, you all, you (could|can) all, all the (clients|teams), each * [*] (to|should|would|needs), y'all
    (all|each) (team|teams), folks, people (should|can)
""")
_EVERYONE_KO = Phrases("다들, 각자, 여러분, 모두들, 전원", spaced=False)
_MYSELF = Phrases("I, I'll, I'm, I've, I'd, me, mine, my, myself, 제가, 내가, 저도, 제, 저는, 난, 저요")
_TAKING_OVER = Phrases(
    "instead, off you, off your (hands|plate), quicker, easier, let me, give (it|that) (to me|here), take over"
)
_TAKING_OVER_KO = Phrases("(저|나)한테 (넘기|넘겨|주세요|줘), (제|내)가 대신, 대신 (제|내)가", spaced=False)
_WE = Phrases("we, we'll, we're, let's")
_THANKS = Phrases("thanks, thank you, cheers, great, perfect, lovely, good, brilliant, appreciate, please")
_ANSWER = Phrases("sure, will do, can do, of course, no problem, on it, yes, yep, yeah, 네, 예, 알겠습니다")
_PERSONAL = re.compile(r"(?:(?:[Aa]nd|[Ss]o) )?(?:[Hh]e|[Ss]he)\b")
_NAME = r"[A-Z][\w'-]+|[Yy]ou"
_WITH_ME = re.compile(rf"\b((?:(?:{_NAME}), ){{0,4}}(?:{_NAME})),? and (?:I|me)\b|\b[Mm]e and ({_NAME})")
_PAIR = re.compile(rf"\b((?:(?:{_NAME}), ){{0,4}}(?:{_NAME}),? and (?:{_NAME})) (?:will|to|are|can|should|meet)\b")
_JUST_US = Phrases("the two of us, just us two, one-on-one, one-to-one, 둘이, 둘이서, 둘만")
_WITH_ME_KO = re.compile(
    r"(?:저|나)(?:랑|하고|와) ([가-힣]{2,4})|([가-힣]{2,4}?)(?: ?[님씨])?(?:이랑|랑|하고|과|와) (?:저|제가|나랑|내가)"
)


def owner_of(remarks: Sequence[Remark], talk: Talk) -> tuple[str | None, bool]:
    """The owner, and whether the label that gave it seems to cover two voices."""
    holding = _Holding(talk)
    for remark in remarks:
        holding.hear(remark)
    return holding.owner, bool(holding.owner) and holding.is_doubtful


class _Holding:
    """Follows a task from hand to hand."""

    def __init__(self, talk: Talk) -> None:
        self.owner: str | None = None
        self.is_doubtful = False
        self._talk, self._cast = talk, talk.cast
        self._request: Remark | None = None
        self._is_taken = False
        self._is_for_all = False
        self._refuser: str | None = None
        self._terms: frozenset[str] = frozenset()

    def hear(self, remark: Remark) -> None:
        speaker, person = remark.sentence.speaker, remark.part.person
        if remark.role is Role.REFUSE:
            if speaker and self.owner and self._cast.same(self.owner, speaker):
                self.owner, self._is_taken, self._refuser = None, False, speaker
        elif remark.role is Role.COMMIT:
            self._commit(remark)
        elif remark.role is Role.ACCEPT:
            self._accept(remark)
        elif remark.role is Role.WHEN:
            self._redate(remark)
        elif remark.role is Role.REQUEST:
            self._ask(remark)
        elif remark.role is not Role.CANCEL and (named := person or self._spoken_of(remark)):
            label = self._cast.label(named)
            is_same = self.owner and self._cast.same(self.owner, named)
            # A recap in passing changes the owner only if it names the task too.
            is_plain = remark.role is Role.GIVE or bool(remark.part.task and remark.part.task.terms & self._terms)
            if not is_same and (not self.owner or is_plain):
                self.owner, self._is_taken, self.is_doubtful = label, True, False
        if remark.part.task:
            self._terms |= remark.part.task.terms

    def _ask(self, remark: Remark) -> None:
        speaker, person, text = remark.sentence.speaker, remark.part.person, remark.sentence.text
        self._request = remark
        self._is_for_all = not person and bool(_EVERYONE.find(text) or _EVERYONE_KO.find(text))
        others = [each for each in self._cast.speakers if each != speaker]
        if person:
            self.owner, self._is_taken = self._cast.label(person), False
            self.is_doubtful = self.owner == speaker
        elif speaker and len(others) == 1 and not (self.owner or self._is_for_all) and re.search(r"\byou\b", text):
            self.owner = others[0]

    def _commit(self, remark: Remark) -> None:
        speaker, task, text = remark.sentence.speaker, remark.part.task, remark.part.clause.text
        if self._is_taken and task and not (task.points_back or task.generic or task.terms & self._terms):
            return
        if remark.part.person:
            self.owner, self._is_taken = self._cast.label(remark.part.person), True
        elif self._request and self._request.sentence.speaker == speaker:
            self._answer_oneself(remark, self._request)
        elif speaker and not (
            _WE.find(text)
            and not _MYSELF.find(text)
            and (self.owner or not self._request)
            and len(self._cast.speakers) > 2
        ):
            self.owner, self._is_taken = speaker, True

    def _accept(self, remark: Remark) -> None:
        speaker, person, task = remark.sentence.speaker, remark.part.person, remark.part.task
        volunteers = bool(person) and (not task or task.points_back or task.generic or bool(task.terms & self._terms))
        if self._is_taken and speaker and speaker != self.owner and person in (None, speaker):
            text = remark.sentence.text
            is_offer = volunteers and not re.search(r"\bI'd (?:take|like|love)", text)
            is_offer = is_offer or bool(_TAKING_OVER_KO.find(text))
            self.owner = speaker if is_offer or (_TAKING_OVER.find(text) and _MYSELF.find(text)) else self.owner
        elif person and person != speaker and (volunteers or not self.owner):
            self.owner, self._is_taken = self._cast.label(person), True
        elif self._request and self._request.sentence.speaker == speaker:
            if not self._is_taken:
                self._answer_oneself(remark, self._request)
        elif self._is_for_all and not volunteers:
            return
        elif speaker and (not self.owner or volunteers or (not self._is_taken and self._may_be_called(speaker))):
            self.owner, self._is_taken, self.is_doubtful = speaker, True, False

    def _may_be_called(self, speaker: str) -> bool:
        """ "Mum" or "Chef" fits no label, so whoever answers is the one who was meant."""
        fitting = self._cast.candidates(self.owner or "")
        return (
            self.is_doubtful or speaker in fitting or self.owner == speaker or not (fitting or _is_anonymous(speaker))
        )

    def _answer_oneself(self, remark: Remark, request: Remark) -> None:
        text = remark.sentence.text
        at_once = remark.sentence.index - request.sentence.index in (1, 2) and request.sentence.is_question
        between = self._talk.sentences[remark.sentence.index - 1]
        if at_once and between.speaker == remark.sentence.speaker and _ANSWER.opens(text) and not _THANKS.find(text):
            self.owner, self.is_doubtful = self.owner or remark.sentence.speaker, True
        elif (
            remark.role is Role.COMMIT
            or remark.part.person
            or (not self.owner and _MYSELF.find(text) and not _THANKS.find(text))
        ):
            self.owner, self._is_taken = remark.sentence.speaker or self.owner, True

    def _redate(self, remark: Remark) -> None:
        speaker = remark.sentence.speaker
        is_asker = self._request and self._request.sentence.speaker == speaker
        if self.owner or self._is_for_all:
            return
        if self._refuser and (is_asker or speaker == self._refuser):
            # It was the day that was refused, not the task.
            self.owner = self._refuser
        elif not is_asker and (self._request or (remark.part.task and _MYSELF.find(remark.sentence.text))):
            self.owner = speaker

    def _spoken_of(self, remark: Remark) -> str | None:
        """The "he" of "He'll fix it", if the sentences before open with just one name."""
        if remark.role is not Role.GIVE or self.owner or not _PERSONAL.match(remark.part.clause.text):
            return None
        before = " ".join(each.text for each in self._talk.before(remark.sentence, 2))
        names = {word for word in re.findall(r"\b[A-Z][a-z]+", before) if self._cast.knows(word)}
        names |= set(re.findall(r"\b(?:to|with|asked|rang|called|told) ([A-Z][a-z]+)\b(?<!day)", before))
        return names.pop() if len(names) == 1 else None


def _is_anonymous(label: str) -> bool:
    return label[-1:].isdigit()


def invited(origin: Remark, remarks: Sequence[Remark], talk: Talk) -> tuple[str, ...]:
    """Empty unless the words limit the meeting to some."""
    text, speaker, cast = origin.sentence.text, origin.sentence.speaker, talk.cast
    answering = next((each.sentence.speaker for each in remarks if each.sentence.speaker != speaker), None)
    if found := _WITH_ME.search(text):
        said = [*_names(found[1] or found[2], answering, cast), speaker]
    elif (found := _WITH_ME_KO.search(text)) and cast.candidates(found[1] or found[2]):
        said = [cast.label(found[1] or found[2]), speaker]
    elif (found := _PAIR.search(text)) and any(cast.knows(word) for word in re.findall(r"\w+", found[1])):
        said = _names(found[1], answering, cast)
    else:
        said = [answering, speaker] if _JUST_US.find(text) else []
    people = tuple(dict.fromkeys(name for name in said if name))
    return people if len(people) > 1 and None not in said else ()


def _names(listed: str, addressed: str | None, cast: Cast) -> list[str | None]:
    *first, last = re.findall(_NAME, listed)
    # What comes before a comma may be "Okay" or "Monday".
    names = [*(name for name in first if cast.knows(name) or f"{name} and" in listed), last]
    addressed = (
        next((cast.label(name) for name in names if cast.knows(name)), addressed) if last == "you" else addressed
    )
    return [addressed if name.lower() == "you" else cast.label(name) for name in names]
