"""The bar under the review screen. Its one button says what will happen."""

from collections import Counter

import streamlit as st

from aftermeet.services.approval import Shown
from aftermeet.ui import forms, notices, text
from aftermeet.ui.labels import ACTION_STATUSES, PROVIDERS
from aftermeet.ui.session import actor, app
from aftermeet.ui.view import BAR, View
from aftermeet_agents.domain.actions import WAITING_TO_RUN, Target
from aftermeet_agents.domain.plan import PlanStatus
from aftermeet_agents.language.counting import count

UNSAVED = "A ticked action is open for editing. Save or cancel that first."


def show(view: View) -> None:
    plan, ticked = view.plan, view.ticked()
    editing = any(forms.is_editing(action) for action in plan.actions if action.action_id in ticked)
    with st.bottom:
        notices.show(BAR)
        if not plan.actions or plan.status == PlanStatus.REJECTED:
            return
        with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="right", key="approval"):
            with st.container():
                text.muted(UNSAVED if editing else _consequence(view.target) if ticked else _tally(view))
            if not plan.has_run:
                with st.popover("Reject", disabled=view.busy), st.form("reject", border=False):
                    st.text_input("Reason", key="rejection-reason", placeholder="Kept in the audit trail")
                    st.form_submit_button("Reject the plan", on_click=_reject, args=(view,))
            waiting = [
                action for action in plan.actions if action.status in WAITING_TO_RUN and not view.can_tick(action)
            ]
            if waiting and not view.busy:
                st.button(f"Run {count(len(waiting), 'approved action')}", on_click=_run, args=(view,))
            if any(view.can_tick(action) for action in plan.actions) or plan.status == PlanStatus.PENDING_APPROVAL:
                label = f"Approve and run {count(len(ticked), 'action')}" if ticked else "Tick actions to approve"
                st.button(
                    label,
                    key="approve",
                    type="primary",
                    on_click=_approve,
                    args=(view,),
                    disabled=editing or not ticked,
                )


def _consequence(target: Target) -> str:
    if target.simulated:
        return "They go to the simulated workspace. Nothing leaves this machine."
    if target.test_mode:
        return f"They go to {PROVIDERS[target.provider]} as tests. Only the sandbox address is mailed or invited."
    return f"They go to {PROVIDERS[target.provider]} for real. Mail cannot be undone."


def _tally(view: View) -> str:
    counts = Counter(action.status for action in view.plan.actions)
    tally = [f"{counts[status]} {words[0].lower()}" for status, words in ACTION_STATUSES.items() if counts[status]]
    return " · ".join(tally) or "Nothing leaves until you tick and approve it."


def _approve(view: View) -> None:
    ticked = view.ticked()
    actions = [action for action in view.previewed().actions if action.action_id in ticked]
    if not actions:
        return
    with notices.posting_errors(BAR):
        duplicates = frozenset(action.action_id for action in actions if action.is_duplicate)
        shown = Shown(view.target, {action.action_id: action.content for action in actions}, duplicates)
        app().approvals.approve(view.plan.id, actor(), ticked, revision=view.plan.revision, shown=shown)
        for action in actions:
            st.session_state[view.tick_key(action)] = False
        app().background.carry_out(app().execution.claim(view.plan.id, actor(), ticked))


def _run(view: View) -> None:
    with notices.posting_errors(BAR):
        app().background.carry_out(app().execution.claim(view.plan.id, actor()))


def _reject(view: View) -> None:
    with notices.posting_errors(BAR):
        app().approvals.reject(view.plan.id, actor(), st.session_state["rejection-reason"])
