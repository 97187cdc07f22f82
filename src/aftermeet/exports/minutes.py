"""A plan as minutes in Markdown."""

import datetime as dt
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from aftermeet.exports.markdown import as_text
from aftermeet_agents.domain.actions import ActionStatus
from aftermeet_agents.domain.analysis import Gap
from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.payloads import CalendarPayload, TodoPayload, day_of
from aftermeet_agents.domain.plan import Plan, PlanStatus
from aftermeet_agents.language.wording import say_moment, say_period


@dataclass(frozen=True)
class _Words:
    summary: str
    decisions: str
    todos: str
    events: str
    open_issues: str
    gaps: str
    gaps_note: str
    line: str
    lines: str
    no_owner: str
    due: str
    repeats: str
    attendees: str
    zone: str
    date_assumed: str
    nothing: str
    not_analysed: str


_WORDS: dict[Language, _Words] = {
    "en": _Words(
        summary="Summary",
        decisions="Decisions",
        todos="To-dos",
        events="Events",
        open_issues="Open issues",
        gaps="Not analysed",
        gaps_note="These minutes leave out whatever was said on these lines of the transcript.",
        line="Line {}",
        lines="Lines {}–{}",
        no_owner="No owner yet",
        due="due {}",
        repeats="recurring",
        attendees="Attendees",
        zone="times in {}",
        date_assumed="date assumed",
        nothing="No decisions, to-dos or events were recorded.",
        not_analysed="The meeting has not been analysed, so these minutes do not show what was agreed.",
    ),
    "ko": _Words(
        summary="요약",
        decisions="결정 사항",
        todos="할 일",
        events="일정",
        open_issues="미결 사항",
        gaps="분석하지 못한 부분",
        gaps_note="녹취록의 다음 부분은 이 회의록에 반영되지 않았습니다.",
        line="{}행",
        lines="{}–{}행",
        no_owner="담당자 미정",
        due="기한 {}",
        repeats="반복 일정",
        attendees="참석자",
        zone="시간대 {}",
        date_assumed="추정 날짜",
        nothing="기록된 결정 사항, 할 일, 일정이 없습니다.",
        not_analysed="회의가 분석되지 않아 이 회의록에는 합의된 내용이 담겨 있지 않습니다.",
    ),
}
_LEFT_OUT = frozenset({ActionStatus.SKIPPED, ActionStatus.UNDONE})


def to_markdown(plan: Plan) -> str:
    """In the plan's language, without empty sections or actions that were skipped or undone."""
    words = _WORDS[plan.language]
    payloads = [action.payload for action in plan.actions if action.status not in _LEFT_OUT]
    todos = [payload for payload in payloads if isinstance(payload, TodoPayload)]
    events = sorted((p for p in payloads if isinstance(p, CalendarPayload)), key=lambda event: day_of(event.start_at))
    moments = [*(todo.due_at for todo in todos), *(event.start_at for event in events)]

    dateline = [say_moment(plan.date, plan.language)]
    if plan.date_assumed:
        dateline.append(words.date_assumed)
    if any(isinstance(moment, dt.datetime) for moment in moments):
        dateline.append(words.zone.format(as_text(plan.timezone)))
    blocks = [f"# {as_text(plan.title)}", " · ".join(dateline)]

    if plan.status in (PlanStatus.ANALYZING, PlanStatus.ANALYSIS_FAILED):
        blocks.append(words.not_analysed)
    elif not (any(decision.confident for decision in plan.decisions) or todos or events or plan.gaps):
        blocks.append(words.nothing)

    gaps = "\n".join(_gap(gap, words) for gap in plan.gaps)
    sections = {
        words.summary: "\n\n".join(as_text(line) for line in plan.summary.splitlines() if line.strip()),
        words.decisions: "\n".join(f"- {as_text(decision.text)}" for decision in plan.decisions if decision.confident),
        words.todos: "\n".join(_todo(todo, plan, words) for todo in todos),
        words.events: "\n".join(_event(event, plan, words) for event in events),
        words.open_issues: "\n".join(f"- {as_text(issue.text)}" for issue in plan.open_issues),
        words.gaps: gaps and f"{words.gaps_note}\n\n{gaps}",
    }
    blocks += [f"## {heading}\n\n{body}" for heading, body in sections.items() if body]
    return "\n\n".join(blocks) + "\n"


def _todo(todo: TodoPayload, plan: Plan, words: _Words) -> str:
    facts = [as_text(todo.owner) if todo.owner else words.no_owner]
    if todo.due_at:
        facts.append(words.due.format(say_moment(_local(todo.due_at, plan), plan.language, this_year=plan.date.year)))
    return f"- [ ] {as_text(todo.title)} — {', '.join(facts)}"


def _event(event: CalendarPayload, plan: Plan, words: _Words) -> str:
    when = say_period(_local(event.start_at, plan), _local(event.end_at, plan), plan.language, this_year=plan.date.year)
    item = f"- {as_text(event.title)} — {when}{f', {words.repeats}' if event.recurrence else ''}"
    if event.attendees:
        item += f"\n  - {words.attendees}: {as_text(', '.join(event.attendees))}"
    return item


def _gap(gap: Gap, words: _Words) -> str:
    """The reason is left out: it is advice for the operator, in the dashboard's language."""
    template = words.line if gap.first_line == gap.last_line else words.lines
    return f"- {template.format(gap.first_line, gap.last_line)}"


def _local(moment: dt.date, plan: Plan) -> dt.date:
    return moment.astimezone(ZoneInfo(plan.timezone)) if isinstance(moment, dt.datetime) else moment
