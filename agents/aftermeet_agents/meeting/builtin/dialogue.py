"""Follows a conversation in any language: who took what, what was declined, moved, repeated or dropped."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from aftermeet_agents.domain.base import Language
from aftermeet_agents.meeting.builtin.acts import Act, Reader, Reading, Task
from aftermeet_agents.meeting.builtin.agenda import Agenda, Item, State, overlap
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.strength import CONFIDENT, POSSIBLE

# How many sentences back a remark can reach without naming what it is about.
_NEXT_BREATH = 3
_EXCHANGE = 7
_TOPIC = 14

_AGREEMENT = 0.25
"""What a yes adds to the strength of what it answers."""


def _is_other_task(item: Item, reading: Reading) -> bool:
    return not item.is_meeting and item.origin.clause.sentence is not reading.clause.sentence


class Dialogue:
    def __init__(self, sentences: Sequence[Sentence], cast: Cast, readers: Mapping[Language, Reader]) -> None:
        self.agenda = Agenda()
        self.decisions: list[Reading] = []
        self.open_issues: list[Reading] = []
        self._sentences = sentences
        self._cast = cast
        self._readers = readers
        self._motion: Reading | None = None
        self._handlers: dict[Act, Callable[[Reading], None]] = {
            Act.ACCEPTANCE: self._accept,
            Act.REFUSAL: self._refuse,
            Act.CORRECTION: self._correct,
            Act.CANCELLATION: self._cancel,
            Act.DECISION: self._decide,
            Act.OPEN_ISSUE: self.open_issues.append,
        }

    def hear(self, reading: Reading) -> None:
        if reading.act is Act.PROPOSAL and reading.statement:
            self._motion = reading
        if handler := self._handlers.get(reading.act):
            handler(reading)
        elif reading.task and reading.act is Act.MEETING:
            self._meet(reading, reading.task)
        elif reading.task:
            self._raise(reading, reading.task)

    def _raise(self, reading: Reading, task: Task) -> None:
        owner = self._owner(reading)
        if earlier := self._earlier(reading, task, owner):
            self._take_up(earlier, reading, task, owner)
            return
        strength = reading.strength
        if task.points_back and task.generic and (reading.act is Act.PROPOSAL or reading.strength <= POSSIBLE):
            return
        if task.points_back:
            task = self._complete(reading, task)
            is_monologue = (
                self._sentences[max(0, reading.clause.sentence.index - 2)].turn == reading.clause.sentence.turn
            )
            strength -= 0.1 if not reading.clause.dates and (task.generic or is_monologue) else 0
            if not task.points_back and (earlier := self._earlier(reading, task, owner)):
                self._take_up(earlier, reading, task, owner)
                return
        if task.points_back:
            if task.generic:
                return
            strength = min(strength, CONFIDENT - 0.1 if reading.clause.dates else POSSIBLE - 0.1)
        states = {Act.REQUEST: State.ASKED, Act.PROPOSAL: State.PROPOSED, Act.OFFER: State.PROPOSED}
        self.agenda.add(Item(reading, task, states.get(reading.act, State.AGREED), strength, owner))

    def _owner(self, reading: Reading) -> str | None:
        if reading.act in (Act.COMMITMENT, Act.OFFER):
            return reading.clause.sentence.speaker or reading.person
        return self._cast.label(reading.person) if reading.person else None

    def _earlier(self, reading: Reading, task: Task, owner: str | None) -> Item | None:
        """The task that this one answers, hands over or repeats."""
        named = self.agenda.about(task.terms, lambda item: self._repeats(item, reading, task, owner))
        if named or not task.points_back:
            return named
        recent = [item for item in self.agenda.recent(reading, _TOPIC) if not item.is_meeting]
        sentence = reading.clause.sentence
        # "The invoices, yes, I'll do that."
        mentioned = self._readers[sentence.language].terms(sentence.text[: reading.clause.end]) - task.terms
        if fronted := next(
            (i for i in recent if i.is_open and i.task.terms & mentioned and _is_other_task(i, reading)), None
        ):
            return fronted
        for item in recent:
            theirs, near = self._owns(owner, item), item.sentences_before(reading) <= _EXCHANGE
            same_work = task.generic or task.verb == item.task.verb
            if item.is_open and theirs and item.state is State.ASKED:
                return item
            if not near or item.state is State.CANCELLED or self._subject_changed(item, reading):
                continue
            if item.is_open and (same_work or item.turns_before(reading) <= 1):
                return item
            # "I'll send it over tomorrow" finishes the task that its speaker has just taken.
            goes_on = theirs and item.sentences_before(reading) <= _NEXT_BREATH
            if item.strength >= POSSIBLE and (goes_on or (same_work and (theirs or reading.settled or task.generic))):
                return item
        return None

    def _owns(self, person: str | None, item: Item) -> bool:
        return bool(person and item.owner and self._cast.same(person, item.owner))

    def _repeats(self, item: Item, reading: Reading, task: Task, owner: str | None) -> bool:
        if not _is_other_task(item, reading):
            return False
        shared, theirs = overlap(item.task.terms, task.terms), self._owns(owner, item)
        same_verb = task.generic or item.task.generic or task.verb == item.task.verb
        distance = item.sentences_before(reading)
        if item.is_open and distance <= _TOPIC and item.asker != reading.clause.sentence.speaker:
            is_free = theirs or not item.owner or item.state is State.DECLINED or same_verb
            return (shared >= 0.5 and is_free) or (same_verb and theirs)
        if distance > _TOPIC and not theirs and (len(item.task.terms & task.terms) < 2 or item.strength < POSSIBLE):
            return False
        if owner and item.owner and not theirs:
            return shared > 0.7 and same_verb and (item.is_open or reading.settled or task.generic)
        # "The April rota" and "the May rota" each have a word that the other lacks.
        differs = item.task.terms - task.terms and task.terms - item.task.terms
        if same_verb:
            return shared >= (0.6 if differs else 0.5)
        is_recap = distance > _NEXT_BREATH and theirs
        return (is_recap and shared >= (0.6 if differs else 0.5)) or (item.is_open and not item.owner and shared > 0.6)

    def _subject_changed(self, item: Item, reading: Reading) -> bool:
        """Something else has been named since, so "it" no longer means this item."""
        between = self._sentences[item.latest.clause.sentence.index + 1 : reading.clause.sentence.index]
        for sentence in between:
            reader = self._readers[sentence.language]
            explains = item.state is State.ASKED and sentence.turn == item.latest.clause.sentence.turn
            thing = None if explains else reader.referent(sentence)
            if thing and not reader.terms(thing) & item.task.terms:
                return True
        return False

    def _take_up(self, item: Item, reading: Reading, task: Task, owner: str | None) -> None:
        speaker = reading.clause.sentence.speaker
        changes_hands = bool(owner) and not self._owns(owner, item)
        if item.state is State.CANCELLED and reading.act is Act.PROPOSAL:
            return
        if (item.task.points_back or item.task.generic) and not (task.points_back or task.generic):
            item.task = task
        if item.origin.act is Act.PROPOSAL and item.is_open and owner and not task.points_back:
            # "We need a plumber" only set the scene; the task begins with whoever is named.
            item.related.append(item.origin.clause.quote())
            item.origin = reading
            item.task = item.task if task.generic else task
        elif item.task.generic and task.points_back and not task.generic and item.is_open:
            raised = item.origin.clause.sentence
            reader = self._readers[raised.language]
            if raised.language == reading.clause.sentence.language and (thing := reader.referent(raised)):
                item.task = reader.fill(task, thing)
        if reading.act in (Act.COMMITMENT, Act.OFFER, Act.ASSIGNMENT):
            answered = item.is_open and item.asker != speaker
            item.strength = max(item.strength, reading.strength) + (_AGREEMENT if answered else 0)
            item.state = State.AGREED
        elif reading.act is Act.REQUEST and (changes_hands or item.is_open):
            item.state, item.asker = State.ASKED, speaker
            item.strength = max(item.strength, reading.strength)
        if changes_hands or reading.act is Act.COMMITMENT:
            item.owner = owner or item.owner
        self.agenda.note(item, reading)

    def _complete(self, reading: Reading, task: Task) -> Task:
        """Puts what was last spoken of in place of "it"."""
        sentence = reading.clause.sentence
        reader = self._readers[sentence.language]
        said = [replace(sentence, verbatim=sentence.verbatim[: reading.clause.start])] if reading.clause.start else []
        said += reversed(self._sentences[max(0, sentence.index - _NEXT_BREATH) : sentence.index])
        for earlier in said:
            if earlier.language == sentence.language and (thing := reader.referent(earlier)):
                return reader.fill(task, thing)
        return task

    def _decide(self, reading: Reading) -> None:
        """A decision with no words of its own ("That's settled") confirms the motion before it."""
        motion = self._motion
        if reading.statement:
            self.decisions.append(reading)
        elif motion and reading.clause.sentence.index - motion.clause.sentence.index <= _EXCHANGE:
            self.decisions.append(replace(motion, strength=reading.strength))

    def _awaiting(self, reading: Reading) -> list[Item]:
        """What this speaker's yes or no answers: all that one turn asked of them."""
        speaker = reading.clause.sentence.speaker
        found: list[Item] = []
        for item in self.agenda.recent(reading, _TOPIC):
            volunteers = reading.act is Act.ACCEPTANCE and reading.settled and not item.is_meeting
            if not item.is_open or item.asker == speaker or (item.state is State.DECLINED and not volunteers):
                continue
            if found and (item.turns_before(reading) != found[0].turns_before(reading) or item.is_meeting):
                break
            is_next = item.turns_before(reading) <= 1 and item.sentences_before(reading) <= _NEXT_BREATH + 1
            if item.state is State.ASKED and item.owner:
                # "김 대리님" may be anyone's rank, so the one who answers at once is taken to be meant.
                stranger = not self._cast.candidates(item.owner)
                answers = self._cast.could_be(item.owner, speaker) or (stranger and is_next)
            else:
                answers = is_next or (item.is_meeting and item.sentences_before(reading) <= _EXCHANGE)
            if answers:
                found.append(item)
        return found

    def _accept(self, reading: Reading) -> None:
        sentence = reading.clause.sentence
        for item in self._awaiting(reading):
            if item.origin.act is Act.PROPOSAL and item.state is State.PROPOSED and not reading.settled:
                item.strength += 0.05
                continue
            is_theirs = reading.settled or not item.owner or self._cast.could_be(item.owner, sentence.speaker)
            if is_theirs and (item.state is not State.PROPOSED or item.origin.act is Act.PROPOSAL):
                item.owner = sentence.speaker or item.owner
            item.state = State.AGREED
            item.strength += _AGREEMENT * reading.strength
            self.agenda.note(item, reading)
        if self._motion and reading.strength >= CONFIDENT:
            moved = self._motion.clause.sentence
            if moved.speaker != sentence.speaker and sentence.index - moved.index <= _NEXT_BREATH:
                self.decisions.append(replace(self._motion, strength=self._motion.strength + _AGREEMENT))
                self._motion = None

    def _refuse(self, reading: Reading) -> None:
        self._motion = None
        speaker = reading.clause.sentence.speaker
        items = self._awaiting(reading)[:1]
        if not items and reading.settled:
            # "Sure. Oh wait, I can't."
            recent = self.agenda.recent(reading, 2)
            items = [item for item in recent if item.origin.act is Act.REQUEST and item.owner == speaker][:1]
        if not items and (own := self._named(reading)) and own.owner == speaker and not reading.clause.sentence.whens:
            items = [own]
        for item in items:
            item.state = State.DECLINED
            self.agenda.note(item, reading, dates=False)

    def _correct(self, reading: Reading) -> None:
        sentence = reading.clause.sentence
        item = self._redated(reading)
        if item is None or not (item.when or any(when.day for when in reading.clause.dates)):
            return
        is_answer = item.is_open or item.is_meeting or item.owner == sentence.speaker or reading.strength >= CONFIDENT
        if item.when and not (reading.settled or (is_answer and item.sentences_before(reading) <= _NEXT_BREATH)):
            return
        if item.is_meeting and item.is_open:
            agrees = item.state is State.PROPOSED and item.asker != sentence.speaker and not sentence.is_question
            item.state, item.asker = State.AGREED if agrees else State.PROPOSED, sentence.speaker
            item.strength += _AGREEMENT if agrees else 0
        elif item.is_open and item.origin.act is Act.REQUEST and item.asker != sentence.speaker:
            if not item.owner or self._cast.could_be(item.owner, sentence.speaker):
                item.state, item.owner = State.AGREED, sentence.speaker
                item.strength += _AGREEMENT
        elif not item.when:
            item.strength += 0.15
        self.agenda.note(item, reading)

    def _redated(self, reading: Reading) -> Item | None:
        """The item that a date is for: one that the remark or its lead-in names, or else the latest."""
        sentence = reading.clause.sentence
        before = self._sentences[max(0, sentence.index - 1)]
        is_clear = reading.strength >= CONFIDENT or self._readers[before.language].asks_when(before)
        if reading.terms and (item := self._named(reading)):
            return item
        if not is_clear:
            return None
        lead_in = [before, sentence] if before.turn == sentence.turn else [sentence]
        live = [i for i in self.agenda.recent(reading, _TOPIC * 4) if i.strength >= POSSIBLE]
        live = [item for item in live if item.state is not State.CANCELLED]
        if reading.settled and not (live and live[0].latest.clause.sentence in lead_in):
            # "Monday is a holiday. Make it Tuesday."
            old_days = {w.day for said in lead_in for w in said.whens if w.day and w not in reading.clause.dates}
            about = frozenset().union(*(self._readers[said.language].terms(said.text) for said in lead_in))
            agreed = [item for item in live if item.when]
            named = [item for item in agreed if overlap(item.task.terms, about) >= 0.5]
            dated = [item for item in agreed if any(when.day in old_days for when in item.origin.clause.dates)]
            if named or dated:
                return (named or dated)[0]
        reach = _EXCHANGE if reading.settled else _NEXT_BREATH + 1
        return live[0] if live and live[0].sentences_before(reading) <= reach else None

    def _named(self, reading: Reading) -> Item | None:
        def is_live(item: Item) -> bool:
            return item.state is not State.CANCELLED and item.strength >= POSSIBLE

        least = 0.33 if reading.settled else 0.6
        named = self.agenda.about(reading.terms, lambda i: is_live(i) and overlap(i.task.terms, reading.terms) >= least)
        if named or not (reading.of_meeting and reading.settled and len(reading.terms) == 1):
            return named
        recent = self.agenda.recent(reading, len(self._sentences))
        return next((item for item in recent if item.is_meeting and is_live(item)), None)

    def _cancel(self, reading: Reading) -> None:
        latest = next(self.agenda.recent(reading, _NEXT_BREATH + 1), None)
        item = self._named(reading) if reading.terms else latest
        if item and item.origin.clause.sentence is not reading.clause.sentence:
            item.state = State.CANCELLED
            self.agenda.note(item, reading, dates=False)

    def _meet(self, reading: Reading, task: Task) -> None:
        dates, today = reading.clause.dates, reading.clause.sentence.reference.date()
        if dates and all(when.day == today and not when.time for when in dates):
            return  # "Today we have a review" is the meeting that is going on.
        item = self._earlier_meeting(reading, task)
        if item is None:
            state = State.AGREED if reading.settled else State.PROPOSED
            self.agenda.add(Item(reading, task, state, reading.strength, is_meeting=True))
            return
        speaker = reading.clause.sentence.speaker
        if item.task.points_back and not task.points_back:
            item.task = task
        if not item.when and reading.clause.dates:
            item.origin = reading
        if reading.settled:
            item.state = State.AGREED
        elif item.is_open:
            item.state, item.asker = State.PROPOSED, speaker
        item.strength = max(item.strength, reading.strength)
        self.agenda.note(item, reading)

    def _earlier_meeting(self, reading: Reading, task: Task) -> Item | None:
        days = {when.day for when in reading.clause.dates if when.day}

        def same_day(item: Item) -> bool:
            return any(when.day in days for said in (item.origin, item.latest) for when in said.clause.dates)

        for item in self.agenda.recent(reading, len(self._sentences)):
            if not item.is_meeting or item.state is State.CANCELLED:
                continue
            shared = overlap(item.task.terms, task.terms)
            unnamed = task.points_back or item.task.points_back
            near = item.sentences_before(reading) <= _EXCHANGE
            if shared > 0.6 or (same_day(item) and (unnamed or shared)):
                return item
            if near and unnamed and (item.is_open or not days or not item.when):
                return item
        return None
