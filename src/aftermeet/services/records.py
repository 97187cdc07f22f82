"""The meeting graph's view of the database."""

from aftermeet.services.people import People
from aftermeet.store.leases import Lease
from aftermeet.store.plans import PlanStore
from aftermeet_agents.domain.actions import Precedent
from aftermeet_agents.domain.errors import Refused
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.plan import Plan, PlanStatus
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.language.counting import count

SYSTEM = "Aftermeet"


class StoredRecords:
    def __init__(self, plans: PlanStore, people: People, lease: Lease | None) -> None:
        self._plans = plans
        self._people = people
        self._lease = lease
        self._meeting: Meeting | None = None

    def plan(self, plan_id: str) -> Plan:
        return self._plans.get(plan_id)

    def meeting(self, plan: Plan) -> Meeting:
        if self._meeting is None or self._meeting.id != plan.meeting_id:
            self._meeting = self._plans.meeting(plan.meeting_id)
        return self._meeting

    def save(self, plan: Plan) -> None:
        with self._plans.change(plan.id, self._lease) as change:
            if change.plan.status != PlanStatus.ANALYZING:
                raise Refused("This meeting has already been analysed. Open its plan, or plan it again.")
            change.plan = plan
            if plan.status == PlanStatus.ANALYSIS_FAILED and plan.failure:
                change.record(SYSTEM, "analysis failed", plan.failure.message)
            elif plan.status != PlanStatus.ANALYZING:
                change.record(SYSTEM, "drafted", f"{count(len(plan.actions), 'action')}, engine {plan.engine}")

    def people(self) -> list[Person]:
        return self._people.everyone()

    def precedents(self, plan: Plan) -> list[Precedent]:
        return self._plans.precedents(plan.id)
