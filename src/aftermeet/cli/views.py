"""Plans, transcripts and searches as text for a terminal."""

import textwrap
from collections.abc import Iterator

from aftermeet_agents.domain.actions import Action
from aftermeet_agents.domain.guidelines import Evidence, Search
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Transcript
from aftermeet_agents.language.counting import count
from aftermeet_agents.language.wording import say_facts, say_moment


def transcript_text(transcript: Transcript) -> str:
    facts = [
        transcript.format,
        transcript.language,
        str(transcript.date or "no date"),
        count(len(transcript.turns), "turn"),
    ]
    turns = (
        f"{turn.lines[0]:>5}  {f'{turn.speaker}: ' if turn.speaker else ''}{turn.text}" for turn in transcript.turns
    )
    return "\n".join([" · ".join(facts), f"Speakers: {', '.join(transcript.speakers) or 'none'}", *turns])


def plan_text(plan: Plan, *, in_full: bool = False) -> str:
    return "\n".join(_plan_lines(plan, in_full))


def search_text(search: Search) -> str:
    lines = [f"{search.query}" + ("" if search.grounded else "  (no clause clearly bears on this)")]
    for hit in search.hits:
        lines += [
            f"  {hit.similarity_score:.2f}  {place_of(hit)} ({hit.source})",
            f"        {textwrap.shorten(hit.excerpt, 240)}",
        ]
    return "\n".join(lines)


def place_of(clause: Evidence) -> str:
    return " › ".join(filter(None, (clause.title, clause.section))) + (f", page {clause.page}" if clause.page else "")


def _plan_lines(plan: Plan, in_full: bool) -> Iterator[str]:
    assumed = " (assumed)" if plan.date_assumed else ""
    yield f"{plan.id}  {plan.status}  revision {plan.revision}"
    yield f"{plan.title} · {say_moment(plan.date, 'en')}{assumed} · {plan.timezone} · engine {plan.engine}"
    notes = (plan.failure and plan.failure.message, plan.rejection_reason, plan.guidelines_notice, plan.summary)
    yield from (f"\n{note}" for note in notes if note)
    yield from (f"! {notice}" for notice in (plan.policy_notice, plan.memory_notice) if notice)
    for gap in plan.gaps:
        yield f"! Lines {gap.first_line} to {gap.last_line} could not be analysed. {gap.reason}"
    for heading, statements in (("Decisions", plan.decisions), ("Open issues", plan.open_issues)):
        if statements:
            yield f"\n{heading}"
            yield from (f"  - {'' if each.confident else 'Perhaps: '}{each.text}" for each in statements)
    for action in plan.actions:
        yield f"\n{action.action_id}  {action.tool}  {action.status}  {action.title}"
        yield textwrap.indent("\n".join(_action_lines(action, in_full)), "    ")
    if plan.suggestions:
        yield "\nPossible actions, which the dashboard can add"
        for action in plan.suggestions:
            yield f"  - {action.title}"
            yield from (f"    ! {breach.message}" for breach in action.breaches)


def _action_lines(action: Action, in_full: bool) -> Iterator[str]:
    payload = action.payload
    yield say_facts(payload, action.origin.date_words)
    if payload.tool == "email" and in_full:
        yield textwrap.indent(payload.body.rstrip(), "| ", lambda _: True)
    if (lead := action.lead) and lead.page_url:
        yield f"{lead.confidence}: seen at {lead.page_url}, “{lead.context}”"
    if action.quote:
        yield f"Line {action.quote.lines[0]}: “{action.quote.text}”"
    yield from (f"Guideline: {place_of(hit)}" for hit in action.evidence)
    if action.availability and action.availability.state == "not_checked":
        yield f"Calendar not checked. {action.availability.note}"
    yield from (f"! {flag.message}" for flag in action.flags)
    yield from (f"  The rule: “{each.sentence}”" for each in action.breaches if each.sentence not in each.message)
    if action.provider:
        marks = [action.provider, "simulated" * bool(action.simulated), "test mode" * bool(action.test_mode)]
        latency = None if action.latency_ms is None else f"{action.latency_ms} ms"
        yield " · ".join(filter(None, (*marks, action.external_resource_id, action.url, latency)))
    if action.error_message:
        yield f"! {action.error_message}"
