"""Uses the wait for a search to read the talk that the later checks will ask about."""

from collections.abc import Sequence

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.meeting.directory import Directory
from aftermeet_agents.meeting.draft import Drafter
from aftermeet_agents.meeting.state import Tools
from aftermeet_agents.meeting.writer import Writer


def read_ahead(plan: Plan, findings: Sequence[Finding], tools: Tools) -> None:
    """Holds trial drafts against memory and discards them. What was read stays in caches that go by the words."""
    meeting = tools.records.meeting(plan)
    directory = Directory(tools.records.people(), meeting.transcript)
    drafter = Drafter(meeting, Writer(plan, meeting), directory)
    drafts = [(finding.confident, drafter.actions_for(finding, ())[0]) for finding in findings]
    trial = plan.but(
        actions=tuple(action for is_sure, action in drafts if is_sure),
        suggestions=tuple(action for is_sure, action in drafts if not is_sure),
    )
    tools.look_back(plan)(trial, meeting, None)
