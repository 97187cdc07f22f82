"""Lists of plans, and the audit trail."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

import streamlit as st

from aftermeet.ui import text
from aftermeet.ui.labels import PLAN_STATUSES
from aftermeet.ui.paging import page_of
from aftermeet.ui.session import app
from aftermeet_agents.domain.plan import PlanStatus, PlanSummary
from aftermeet_agents.language.counting import count
from aftermeet_agents.language.wording import say_moment

FINISHED = {PlanStatus.SUCCEEDED, PlanStatus.REJECTED, PlanStatus.NO_ACTIONS}
PLANS_A_PAGE = 20
MOST_EVENTS = 1000


def show_plans() -> None:
    plans = app().plans.summaries()
    if not plans:
        st.info("There are no plans yet. Paste a transcript, or try a sample, on the Meeting page.")
        st.page_link("pages/meeting.py", label="Start with a meeting", icon=":material/arrow_forward:")
    _list("Waiting for you", [plan for plan in plans if plan.status not in FINISHED])
    _list("History", [plan for plan in plans if plan.status in FINISHED])


def show_audit(plan_id: str | None = None) -> None:
    events = app().audit.events(plan_id, MOST_EVENTS)
    if not events:
        st.info("Every approval, edit and delivery will be recorded here, with who did it and when.")
        return
    zone = ZoneInfo(app().configuration.current().timezone)
    titles = {} if plan_id else {plan.id: plan.title for plan in app().plans.summaries()}
    rows = [
        {
            "When": f"{event.at.astimezone(zone):%Y-%m-%d %H:%M:%S}",
            "Who": event.actor,
            "What": event.event,
            **({} if plan_id else {"Meeting": titles.get(event.plan_id or "", "")}),
            "Detail": event.detail,
        }
        for event in events
    ]
    st.dataframe(rows, hide_index=True, alt="The audit trail, the newest first")
    more = " These are the latest; `aftermeet audit` lists all." if len(events) == MOST_EVENTS else ""
    st.caption(f"Times are in {text.literal(zone.key)}. Entries cannot be changed or deleted.{more}")


def _list(heading: str, plans: Sequence[PlanSummary]) -> None:
    if not plans:
        return
    st.subheader(heading, anchor=False)
    for plan in page_of(plans, PLANS_A_PAGE, f"page-{heading}"):
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            st.page_link("pages/meeting.py", label=f"**{text.literal(plan.title)}**", query_params={"plan": plan.id})
            st.space("stretch")
            st.caption(f"{say_moment(plan.date, 'en')} · {count(plan.action_count, 'action')}", width="content")
            label, colour = PLAN_STATUSES[plan.status]
            st.badge(label, color=colour)
