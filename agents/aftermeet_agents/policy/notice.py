"""Checks that something is arranged as far ahead as a rule demands."""

import datetime as dt
from collections.abc import Iterator, Sequence

from dateutil.relativedelta import relativedelta

from aftermeet_agents.domain.rules import Breach, Notice, Rule
from aftermeet_agents.language.counting import count
from aftermeet_agents.language.wording import say_moment
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.clues import Likeness, unsaid
from aftermeet_agents.policy.commitment import takes_something_new
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.forms import forms_in
from aftermeet_agents.policy.scenes import Scene
from aftermeet_agents.policy.terms import things_in
from aftermeet_agents.policy.timing import days_of
from aftermeet_agents.policy.wording import say_notice


def too_late(scene: Scene, book: Book, reference: dt.datetime) -> Iterator[tuple[Rule, Breach]]:
    if not book.notices.all or (scene.is_wide and not book.is_small):
        return
    found = _alike(scene, book) if scene.is_wide else _named(scene, book)
    fitting = [(fit, rule, rule.notice) for fit, rule in found if rule.notice]
    about = {form for _, rule, _ in fitting for form in forms_in(rule.subject)}
    if not fitting or _is_another_task(scene, [rule for _, rule, _ in fitting]):
        return
    if not (days := days_of(scene, about, reference)):
        return
    arranged, held = days
    best = max(fit for fit, _, _ in fitting)
    _, rule, notice = max((each for each in fitting if each[0] == best), key=lambda each: _last_day(held, each[2]))
    if arranged > _last_day(held, notice):
        if notice.unit == "working day":
            between = (arranged + dt.timedelta(days=step + 1) for step in range((held - arranged).days))
            left = count(sum(day.weekday() < 5 for day in between), "working day")
        else:
            left = count((held - arranged).days, "day")
        day = say_moment(held, "en", this_year=reference.year)
        message = f"This leaves {left} before {day}, and the rule asks for {say_notice(notice)}."
        yield rule, Breach(code="policy_violation", message=message, sentence=rule.sentence, clause=rule.clause)


def _is_another_task(scene: Scene, rules: Sequence[Rule]) -> bool:
    """As "I'll take her calls" is, after "Jo is on leave tomorrow"."""
    deed = scene.deed
    if deed.is_event or deed.drafted_title or deed.typed or not deed.own or scene.is_unannounced:
        return False
    ruled = {form for rule in rules for form in forms_in(f"{rule.sentence} {rule.clause.section or ''}")}
    if any(remark.forms & ruled for remark in deed.own):
        return False
    if any(remark.spends for remark in deed.own):
        return takes_something_new(scene)
    words = deed.pledge[-1]
    if says("notifying", words.text) or says("giving_notice", words.text):
        return says("writing_up", words.text) or any(term.name == "data" for term in words.terms)
    return any(term.kind == "word" or term.name == "receive" for term in words.terms)


def _named(scene: Scene, book: Book) -> Iterator[tuple[float, Rule]]:
    deed = scene.deed
    is_arranged = deed.is_event or deed.spends or any(says("notifying", each.text) for each in (deed.title, *deed.own))
    if not book.notices.may_concern(deed) or (not is_arranged and book.notices.keys.isdisjoint(deed.things)):
        return
    for subject in book.about(scene.what):
        is_same_step = ("cancel" in scene.what.concepts) == ("cancel" in subject.qualifiers.concepts)
        if (
            subject.rule.notice
            and is_same_step
            and subject.is_named_in(scene.what)
            and (fit := subject.fit(scene.what, scene.around))
        ):
            yield fit, subject.rule


def _alike(scene: Scene, book: Book) -> Iterator[tuple[float, Rule]]:
    for score, each in _scored(scene, book):
        if (surplus := score - book.clues_needed) < 0:
            continue
        if surplus < 2 and not scene.is_unannounced and each.is_ruled_out(things_in(scene.what.terms)):
            continue
        is_same_step = "cancel" not in scene.what.concepts or "cancel" in each.subject.qualifiers.concepts
        if is_same_step and each.subject.admits(scene.around, but_for=unsaid(surplus)):
            yield score, each.subject.rule


def _scored(scene: Scene, book: Book) -> list[tuple[int, Likeness]]:
    """Dates are everywhere, so one word in passing is not enough, unless someone is about to break news."""
    closer = scene.deed.title
    is_telling = says("giving_notice", closer.text) or (says("notifying", closer.text) and not closer.forms)
    if scene.is_unannounced and (is_telling or says("notifying", closer.text)):
        return [(each.to(scene.forms) + (is_telling and len(book.notices.all) == 1), each) for each in book.notices.all]
    if is_telling or closer.spends or scene.is_unannounced:
        return [(score - 1, each) for score, each in book.notices.like(scene.forms)]
    return [(each.to(scene.forms) - 2, each) for score, each in book.notices.like(closer.forms) if score > 1]


def _last_day(held: dt.date, notice: Notice) -> dt.date:
    """Public holidays count as working days, since the place is not known."""
    number = min(notice.count, 1000)
    if notice.unit == "working day":
        for _ in range(number):
            held -= dt.timedelta(days={0: 3, 6: 2}.get(held.weekday(), 1))
        return held
    if notice.unit == "month":
        return held - relativedelta(months=number)
    return held - dt.timedelta(days={"hour": number // 24, "day": number, "week": 7 * number}[notice.unit])
