"""Plans whose actions another program has drafted. They wait for approval like any other."""

import datetime as dt
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from aftermeet.services.guidelines import Guidelines
from aftermeet.services.intake import LONGEST_TITLE, meeting_without_speech, new_plan
from aftermeet.services.scheduling import Scheduling
from aftermeet.settings import Settings
from aftermeet.store.plans import PlanStore
from aftermeet_agents.domain.actions import Action, Origin
from aftermeet_agents.domain.actors import DRAFTERS, Actor
from aftermeet_agents.domain.errors import DuplicateAction, InsufficientEvidence
from aftermeet_agents.domain.payloads import Payload
from aftermeet_agents.domain.plan import Plan, PlanStatus, Source
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.compliance import Checker
from aftermeet_agents.meeting.flags import flagged
from aftermeet_agents.meeting.precedents import Precedents
from aftermeet_agents.meeting.retrieve import NO_EVIDENCE
from aftermeet_agents.meeting.state import LookBack

ENGINE = "api"


@dataclass(frozen=True)
class GivenPlans:
    plans: PlanStore
    guidelines: Guidelines
    checker: Callable[[], Checker]
    look_back: Callable[[Plan], LookBack]
    scheduling: Scheduling
    settings: Callable[[], Settings]
    now: Callable[[], dt.datetime]

    def create(
        self,
        actor: Actor,
        meeting_id: str,
        payloads: Sequence[tuple[str, Payload]],
        chunk_ids: Sequence[str] = (),
        *,
        title: str | None = None,
        source: Source = "api",
    ) -> Plan:
        """`payloads` pairs each action's id with its content."""
        actor.require(*DRAFTERS)
        if twice := [name for name, times in Counter(name for name, _ in payloads).items() if times > 1]:
            raise DuplicateAction(f"The action id “{twice[0]}” is given twice.", action_ids=twice)
        settings, cited = self.settings(), tuple(dict.fromkeys(chunk_ids))
        evidence = self.guidelines.cited(cited) if cited else ()
        if settings.require_evidence and not evidence:
            raise InsufficientEvidence(NO_EVIDENCE)
        missing = [name for name in cited if name not in {clause.chunk_id for clause in evidence}]
        actions = [Action(action_id=name, payload=payload, origin=Origin(kind="manual")) for name, payload in payloads]
        plan, meeting = self._new(actor, title or meeting_id, actions, source, settings.timezone)
        plan = plan.but(
            meeting_id=meeting_id,
            evidence=evidence,
            cited_chunk_ids=cited,
            guidelines_notice=f"Cited, but not among the guidelines: {', '.join(missing)}." if missing else None,
        )
        return self._store(plan, meeting)

    def of_actions(self, actor: Actor, title: str, actions: Sequence[Action], source: Source, summary: str) -> Plan:
        """For what Aftermeet itself has drafted outside a meeting. Each action brings its origin and its clauses."""
        actor.require(*DRAFTERS)
        plan, meeting = self._new(actor, title[:LONGEST_TITLE], actions, source, self.settings().timezone)
        clauses = {clause.chunk_id: clause for action in actions for clause in action.evidence}
        return self._store(plan.but(summary=summary, evidence=tuple(clauses.values())), meeting)

    def _new(
        self, actor: Actor, title: str, actions: Sequence[Action], source: Source, timezone: str
    ) -> tuple[Plan, Meeting]:
        now = self.now()
        meeting = meeting_without_speech(title, [action.title for action in actions], timezone, now)
        plan = new_plan(meeting, meeting.transcript.language, ENGINE, actor, now)
        return plan.but(source=source, status=PlanStatus.PENDING_APPROVAL, actions=tuple(actions)), meeting

    def _store(self, plan: Plan, meeting: Meeting) -> Plan:
        now = plan.created_at
        checked = (self.scheduling.checked(action, plan.timezone) for action in plan.actions)
        plan = self.checker().checked(plan.but(actions=tuple(checked)), meeting)
        plan = self.look_back(plan)(plan, meeting, None)
        drafts, suggestions = (
            tuple(flagged(action, plan, Precedents(()), now) for action in group)
            for group in (plan.actions, plan.suggestions)
        )
        plan = plan.but(actions=drafts, suggestions=suggestions)
        self.plans.create(plan, meeting, secrets.token_hex(32), again=True)
        return plan
