"""Divides a Korean sentence of a known role into the items that it speaks of."""

import re
from dataclasses import dataclass, replace

from aftermeet_agents.language.dates import When
from aftermeet_agents.meeting.builtin.acts import Clause, Scene, Task
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import (
    Word,
    Words,
    clause_of,
    make_clause,
    split_clauses,
    text_of,
    words_of,
)
from aftermeet_agents.meeting.builtin.korean.meetings import meeting_task
from aftermeet_agents.meeting.builtin.korean.moods import mood_of
from aftermeet_agents.meeting.builtin.korean.notes import is_shorthand, noted
from aftermeet_agents.meeting.builtin.korean.people import Mention, doer, hands_over, mentions, without
from aftermeet_agents.meeting.builtin.korean.tasks import Work, fill, make_task, objects_of, titled, work_of
from aftermeet_agents.meeting.builtin.phrases import words
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import STATING, Part, Role

_ASKING = ("favour", "asking favour", "order", "bare verb", "relayed order")
_FITTING = {
    Role.COMMIT: ("promise", "plan", "offer"),
    Role.REQUEST: _ASKING,
    Role.GIVE: ("relayed order", "arranged", "settling", "plan", "favour"),
    Role.NEED: ("necessity", "let us", "wish"),
}
_ACTIVE = frozenset({*(mood for moods in _FITTING.values() for mood in moods)} - {"wish"})
_PREPARING = words("보 가 오 들르 만나 받 알아보 찾아보 찾아뵙 읽 읽어보 물어보 타 끝내 마치 듣 하")
_MOVING = words("변경 연기 옮기기 당기기 앞당기기 조정 잡기 바뀌기 밀리기 잡히기 확정")
_REPORTING = words("연락 공유 안내 보고 전달 회신")
_THEN = re.compile("그 ?날|그 ?때")
_RECAP_OPENERS = ("정리하", "정리할", "요약하", "정리해", "정리합")


@dataclass(frozen=True)
class _Piece:
    said: Words
    work: Work
    task: Task
    person: Mention | None
    mood: str

    @property
    def is_own(self) -> bool:
        return any(word.text in lexicon.FIRST_PERSON for word in self.said)

    @property
    def goes_on(self) -> bool:
        last = self.said[-1]
        return last.verb.kind in ("and", "step") and not last.verb.past if last.verb else last.text.startswith("테니")


def parts(sentence: Sentence, scene: Scene, role: Role) -> list[Part]:
    whole, said = make_clause(sentence, scene.start, len(sentence.text)), words_of(sentence, scene.start)
    if not said:
        return [Part(whole)]
    if role is Role.MEETING:
        return [Part(whole, meeting_task(said, scene.cast))]
    if role is Role.RECAP or _is_roll_call(said, scene) or said[0].text in ("정리하면", "정리하자면"):
        return _recap(sentence, said, scene) or [Part(whole)]
    if (scene.is_note or scene.section) and is_shorthand(said):
        owner, rest = noted(sentence, said, scene.cast)
        if (
            not owner
            and (role is Role.GIVE or (role is Role.ACCEPT and not sentence.speaker))
            and (given := doer(rest, scene.cast, is_given=True))
        ):
            owner, rest = given.name, without(rest, given)
        task = make_task(work_of(rest))
        return [Part(whole, task if task.title else None, owner)]
    pieces = [_piece(sentence, clause, scene, role) for clause in split_clauses(said)]
    if role not in STATING:
        items = _items(pieces, Role.COMMIT) if role in (Role.ACCEPT, Role.WHEN) else []
        found = [_part(sentence, item, pieces, Role.REQUEST) for item in items]
        is_several = len(found) > 1 and all(part.clause.dates for part in found)
        return found if is_several else [_reply(sentence, pieces, scene, role)]
    items = _items(pieces, role)
    found = [_part(sentence, item, pieces, role) for item in items]
    if len(found) == 1:
        return [replace(found[0], clause=replace(whole, dates=_dates(sentence, found[0].clause, pieces)))]
    return _shared(found)


def _piece(sentence: Sentence, said: Words, scene: Scene, role: Role) -> _Piece:
    person = doer(said, scene.cast, is_given=role is Role.GIVE)
    is_own = any(word.text in lexicon.FIRST_PERSON for word in said)
    if person and (is_own or role is Role.COMMIT) and person.case == "bare" and not person.said[-1].pause:
        person = None
    called = [found for found in mentions(said, scene.cast) if found.case == "called"]
    work = work_of(without(said, person, *called))
    if person and work.verb and work.verb.stem in ("맡기", "시키", "넘기") and person.case == "dative":
        work = Work(work.before, None)
    return _Piece(said, work, make_task(work), person, mood_of(text_of(sentence, said)))


def _fit(piece: _Piece, role: Role) -> float:
    fit = 3.0 if piece.mood in _FITTING.get(role, ()) else 1.5 if piece.mood in _ACTIVE else 0.0
    fit += bool(piece.work.verb and piece.work.is_action) + piece.work.is_known / 2 - 2 * (not piece.work.is_action)
    fit += (not piece.task.points_back) + any(word.is_date for word in piece.said) / 2
    fit += 1.5 * bool(role is Role.GIVE and piece.person and piece.person.case == "subject" and piece.work.is_known)
    fit += 1.5 * (piece.is_own if role is Role.COMMIT else bool(piece.person and role is not Role.NEED))
    is_aside = piece.mood in ("past", "explaining", "guess") or bool(cues.CANCELLING.find(_text(piece)))
    return fit - 2 * is_aside - 3 * (not piece.task.title and not piece.work.verb)


def _text(piece: _Piece) -> str:
    return " ".join(word.text for word in piece.said)


def _items(pieces: list[_Piece], role: Role) -> list[list[_Piece]]:
    """The clauses that hold work, grouped by job."""
    best = max(reversed(range(len(pieces))), key=lambda at: _fit(pieces[at], role))
    chosen = {best}
    for at in reversed(range(len(pieces))):
        piece = pieces[at]
        is_work = piece.work.is_action and (piece.work.verb or piece.task.verb) and piece.task.title
        is_parallel = piece.mood == pieces[best].mood and piece.mood in _ACTIVE and not piece.task.points_back
        is_continued = at + 1 in chosen and piece.goes_on
        continues = at - 1 == best and pieces[best].goes_on and piece.mood in _ACTIVE
        is_aside = (
            any(word.text.startswith(("말고", "마시고", "걸로")) for word in piece.said[-2:]) and not piece.person
        )
        if is_work and not is_aside and (is_parallel or is_continued or continues):
            chosen.add(at)
    items: list[list[_Piece]] = []
    for at in sorted(chosen):
        if items and not _is_new_job(items[-1][-1], pieces[at]):
            items[-1].append(pieces[at])
        else:
            items.append([pieces[at]])
    return items


def _is_new_job(first: _Piece, then: _Piece) -> bool:
    if first.task.points_back or then.task.points_back or then.task.terms <= lexicon.OUTCOMES | first.task.terms:
        return False
    if first.said[-1].verb and first.said[-1].verb.kind == "step":
        return False
    is_contrasted = any(word.particle in ("은", "는", "도") and not word.is_date for word in then.work.before)
    both_dated = all(any(word.is_date for word in piece.said) for piece in (first, then))
    if is_contrasted or both_dated or then.person or (then.is_own and first.person) or first.said[-1].pause:
        return True
    verb = first.work.verb
    return bool(
        verb and (verb.noun not in ("확인", "검토", "통화", "파악") if verb.noun else verb.stem not in _PREPARING)
    )


def _part(sentence: Sentence, steps: list[_Piece], pieces: list[_Piece], role: Role) -> Part:
    first, last = steps[0], steps[-1]
    before = [piece for piece in pieces if piece.said[0].start < first.said[0].start]
    person = next((piece.person for piece in steps if piece.person), None)
    if role is not Role.NEED and not person:
        others = (piece.person for piece in (*reversed(before), *reversed(pieces)) if piece.person)
        person = next((other for other in others if role is not Role.COMMIT), None)
    if role is Role.COMMIT and person and (person.case not in ("subject", "topic") or last.mood == "promise"):
        person = None
    is_own = any(piece.is_own for piece in steps) and not any(hands_over(piece.said) for piece in steps)
    owner = sentence.speaker if is_own and first.mood in ("promise", "going on") else person.name if person else None
    task = _joined(steps)
    return Part(clause_of(sentence, (*first.said, *last.said)), task if task.title else None, owner)


def _joined(steps: list[_Piece]) -> Task:
    """ "펜션 알아보고 단톡에 올릴게" is named for the step that has the object."""
    tasks = [step.task for step in steps]
    named = [task for task in tasks if not task.points_back and not task.terms <= lexicon.OUTCOMES]
    if not named:
        return tasks[0] if tasks[0].verb and tasks[-1].verb in _REPORTING else tasks[-1]
    main, last = named[-1], tasks[-1]
    if last.verb == "전달" and main is last and tasks[0].verb in ("구매", "주문"):
        return tasks[0]
    if main is last or not last.verb:
        return replace(main, terms=frozenset().union(*(task.terms for task in tasks)))
    if main.generic or (main.verb == "확인" and last.verb in lexicon.WORK_NOUNS - _REPORTING and not last.terms):
        return fill(last, " ".join(objects_of(main)))
    if last.write_to or (main.verb in lexicon.WORK_NOUNS and last.verb in lexicon.WORK_NOUNS):
        return titled([*main.title.split(), "후", *objects_of(last)], last.verb)
    return main


def _dates(sentence: Sentence, own: Clause, pieces: list[_Piece]) -> tuple[When, ...]:
    """A date outside the task's clause counts if it is a deadline, an afterthought, or what 그날 points to."""
    for piece in reversed(pieces):
        clause = clause_of(sentence, piece.said)
        if not clause.dates or own.start <= clause.start < own.end:
            continue
        if not piece.work.verb and len(piece.work.before) <= 2 and clause.start >= own.end:
            return (*own.dates, *clause.dates)
        is_due = "까지" in clause.text and not _is_obstacle(piece, clause)
        is_step = piece.work.is_action and (piece.goes_on or piece.is_own or piece.mood in _ACTIVE)
        if not own.dates and (is_due or is_step or _THEN.search(own.text)):
            return clause.dates
    return own.dates


def _shared(found: list[Part]) -> list[Part]:
    """A deadline said first holds for the same person's next job."""
    shared = found[:1]
    for part in found[1:]:
        before = shared[-1]
        opens_dated = before.clause.dates and "까지" in before.clause.text and before.person == part.person
        is_topical = any(word.endswith(("은", "는")) for word in part.clause.plain.split())
        inherits = opens_dated and not part.clause.dates and not is_topical
        shared.append(replace(part, clause=replace(part.clause, dates=before.clause.dates)) if inherits else part)
    return shared


def _reply(sentence: Sentence, pieces: list[_Piece], scene: Scene, role: Role) -> Part:
    """An answer, a date or a cancellation. Whoever it calls is only being spoken to."""
    whole = make_clause(sentence, scene.start, len(sentence.text))
    best = max(reversed(pieces), key=lambda piece: _fit(piece, Role.COMMIT))
    dated = [(piece, clause) for piece in pieces if (clause := clause_of(sentence, piece.said)).dates]
    free = [(piece, clause) for piece, clause in dated if not _is_obstacle(piece, clause)]
    meant = [clause for piece, clause in free if piece.mood != "explaining" and not _is_reason(piece)]
    meant = meant or [clause for _, clause in free if role is Role.WHEN or _THEN.search(whole.text)]
    meant = meant or [clause for piece, clause in free if piece.is_own and piece.work.is_action]
    dates = tuple(when for clause in meant for when in clause.dates)
    person = best.person if best.person and best.person.case == "subject" and role is not Role.CANCEL else None
    has_work = best.task.title and best.work.is_action and (best.work.verb or best.task.terms)
    is_named = has_work and not cues.YES.is_all(whole.plain) and (best.mood in _ACTIVE or role is Role.CANCEL)
    volunteers = role is Role.ACCEPT and best.is_own and best.mood in _FITTING[Role.COMMIT]
    owner = sentence.speaker if volunteers else person.name if person else None
    return Part(replace(whole, dates=dates), best.task if is_named else None, owner)


def _is_obstacle(piece: _Piece, clause: Clause) -> bool:
    is_moved = piece.work.verb is not None and piece.work.verb.title in _MOVING
    return not is_moved and (piece.mood == "past" or bool(cues.UNABLE.find(clause.text)))


def _is_reason(piece: _Piece) -> bool:
    verb = piece.said[-1].verb
    return bool(verb and verb.is_state and verb.kind in ("step", "background") and verb.ending not in ("면", "이면"))


def _entries(said: Words, scene: Scene) -> list[list[Word]]:
    """Cuts a list at its commas and verbs, and before each new person."""
    firsts = {found.said[0].start for found in mentions(said, scene.cast) if found.case != "dative"}
    entries: list[list[Word]] = []
    for clause in split_clauses(said):
        entries.append([])
        for word in clause:
            entry = entries[-1]
            is_person = word.start in firsts or word.text in lexicon.FIRST_PERSON
            leads = [other for other in entry if other.text not in lexicon.FILLERS - lexicon.FIRST_PERSON]
            has_lead = bool(leads) and (leads[0].start in firsts or leads[0].text in lexicon.FIRST_PERSON)
            if entry and (entry[-1].pause or (is_person and has_lead and len(leads) > 2)):
                entries.append([])
            entries[-1].append(word)
    return entries


def _is_roll_call(said: Words, scene: Scene) -> bool:
    """ "명단은 지영 씨, 주문은 총무님" hands out work with no verb."""
    named = [found for found in mentions(said, scene.cast) if found.case == "bare" and found.said[-1].pause]
    return len(named) > 1 and sum(word.particle in ("은", "는") for word in said) >= len(named)


def _recap(sentence: Sentence, said: Words, scene: Scene) -> list[Part]:
    found: list[Part] = []
    pending: list[Word] = []
    for entry in _entries(said, scene):
        if not found and entry[-1].text.startswith(_RECAP_OPENERS) and len(entry) <= 4:
            continue
        entry = [*pending, *entry]
        person = doer(entry, scene.cast) or next(iter(m for m in mentions(entry, scene.cast) if m.case == "bare"), None)
        rest = without(entry, person)
        if rest and not rest[-1].is_date and (plain := _without_copula(rest[-1])):
            rest[-1] = plain
        is_meeting = any(lexicon.MEETING_NOUNS.is_all(word.noun) for word in rest[-6:]) and not person
        task = meeting_task(rest, scene.cast) if is_meeting else make_task(work_of(rest))
        clause = clause_of(sentence, entry)
        is_own = any(word.text in lexicon.FIRST_PERSON | {"저", "나"} for word in entry)
        owner = person.name if person else sentence.speaker if is_own else None
        pending = []
        if task.terms or (task.verb and owner):
            found.append(Part(clause, task, owner))
        elif found and not (owner and found[-1].person) and (owner or clause.dates):
            last = found[-1]
            wider = make_clause(sentence, last.clause.start, clause.end)
            found[-1] = Part(wider, last.task, last.person or owner)
        elif owner or clause.dates:
            pending = entry
    return found or ([Part(clause_of(sentence, pending), None, owner)] if pending else [])


def _without_copula(word: Word) -> Word | None:
    if word.verb and word.verb.stem == "이":
        return replace(word, text=word.verb.noun, verb=None) if word.verb.noun else None
    is_polite = not word.verb and word.text.endswith("요") and len(word.text) > 2
    return replace(word, text=word.text.removesuffix("요").removesuffix("고")) if is_polite else None
