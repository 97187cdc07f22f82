"""One campaign: its run as it goes, each row's address, and the way on to approval."""

from collections.abc import Mapping
from functools import partial
from html import escape
from pathlib import PurePath
from zoneinfo import ZoneInfo

import streamlit as st

from aftermeet.ui import notices, text
from aftermeet.ui.campaign_list import go_to, show_status
from aftermeet.ui.labels import ACTION_STATUSES, CONFIDENCES
from aftermeet.ui.session import actor, admitted, app, count_request
from aftermeet_agents.domain.actions import Action, ActionStatus
from aftermeet_agents.domain.actors import DRAFTERS
from aftermeet_agents.domain.campaigns import Campaign, Prospect
from aftermeet_agents.domain.plan import Plan, PlanStatus

POLL_SECONDS = 1.0
LOG_LINES = 200


def show(campaign_id: str) -> None:
    campaign = app().campaigns.get(actor(), campaign_id)
    status = app().campaigns.status(campaign)
    _heading(campaign, status)
    notices.show()
    notices.show_backlog()
    text.notes(campaign.sheet_notes[:5], "warning")
    mails: dict[str | None, Action] = {}
    if campaign.plan_id and status not in (None, PlanStatus.ANALYZING):
        _outcome(campaign, plan := app().archive.plan(actor(), campaign.plan_id))
        mails = {action.action_id: action for action in plan.actions}
    is_live = bool(campaign.plan_id and app().leases.is_live(campaign.plan_id))
    seen = (actor(), campaign, status, is_live)

    @st.fragment(
        run_every=POLL_SECONDS if is_live or (status == PlanStatus.ANALYZING and not campaign.stopped) else None
    )
    def follow() -> None:
        current = app().campaigns.get(actor(), campaign_id)
        is_live = bool(current.plan_id and app().leases.is_live(current.plan_id))
        if (admitted(), current, app().campaigns.status(current), is_live) != seen:
            st.rerun()
        _progress(campaign, mails, is_running=status == PlanStatus.ANALYZING)

    follow()


def _heading(campaign: Campaign, status: PlanStatus | None) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(text.literal(campaign.pitch.event), anchor=False, width="content")
        show_status(campaign, status)
        st.space("stretch")
        is_running = status == PlanStatus.ANALYZING and not campaign.stopped
        if actor().has(*DRAFTERS):
            if status == PlanStatus.ANALYZING:
                label, icon = ("Stop", "stop") if is_running else ("Resume", "play_arrow")
                st.button(label, on_click=_set_stopped, args=(campaign, is_running), icon=f":material/{icon}:")
            if not is_running:
                st.button("Edit", on_click=go_to, args=(campaign.id, True), icon=":material/edit:")
                again = "Reads the sheet afresh. Whoever has been mailed is left out."
                st.button("Draft again" if status else "Draft the mails", on_click=_start, args=(campaign,), help=again)
        st.button("All campaigns", on_click=go_to, args=(None,), type="tertiary")
    pitch, source = campaign.pitch, campaign.source
    text.muted(
        " · ".join(
            filter(
                None,
                (pitch.sender, pitch.organisation, pitch.date, source.file.name if source.file else "Google Sheet"),
            )
        )
    )


def _outcome(campaign: Campaign, plan: Plan) -> None:
    if plan.failure:
        text.notes([plan.failure.message], "error")
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        with st.container():
            text.paragraph(
                plan.summary.removesuffix(plan.failure.message if plan.failure else "") or "Nothing was drafted."
            )
        if campaign.source.file:
            sheets, viewer, name = app().campaigns.sheets, actor(), PurePath(campaign.source.file.name)
            make = partial(lambda campaign_id: sheets.download(viewer, campaign_id)[1], campaign.id)
            st.download_button(
                "Download the sheet",
                make,
                f"{name.stem}-filled{name.suffix}",
                on_click="ignore",
                icon=":material/download:",
            )
        elif actor().has(*DRAFTERS):
            st.button("Write to the sheet again", on_click=_write_back, args=(campaign,))
        if plan.has_run:
            st.page_link(
                "pages/replies.py", label="Replies", query_params={"campaign": campaign.id}, icon=":material/inbox:"
            )
        if plan.actions and st.button("Open the mails" if plan.has_run else "Review and approve", type="primary"):
            st.switch_page("pages/meeting.py", query_params={"plan": plan.id})


def _progress(campaign: Campaign, mails: Mapping[str | None, Action], *, is_running: bool) -> None:
    prospects = app().campaigns.prospects(actor(), campaign.id)
    if is_running and prospects:
        done = sum(
            bool(each.address or each.left_out or each.searches) + bool(each.draft or each.left_out)
            for each in prospects
        )
        st.progress(done / (2 * len(prospects)), "You can leave this page. A run goes on after a restart.")
    rows = [_row(each, mails.get(each.action_id)) for each in prospects]
    rows += [{"Row": each.row, "Company": each.name, "Note": each.reason} for each in campaign.skipped]
    if not rows:
        return
    # While it runs the log is what moves, so it comes first.
    log, table = (st.container(), st.container())[:: 1 if is_running else -1]
    table.dataframe(
        sorted(rows, key=lambda row: int(row["Row"])), hide_index=True, placeholder="", alt="Each row of the sheet"
    )
    zone = ZoneInfo(app().configuration.current().timezone)
    lines = (
        f'<div class="am-line"><span class="am-muted am-time">{line.at.astimezone(zone):%H:%M:%S}</span>'
        f"<span>{escape(line.text)}</span></div>"
        for line in app().campaigns.log(actor(), campaign.id, LOG_LINES)
    )
    with log.container(height=260):
        st.caption("Log, the latest first")
        st.html("".join(lines) or "<div>Waiting to start.</div>")


def _row(prospect: Prospect, mail: Action | None) -> dict[str, str | int]:
    lead = prospect.lead
    found = (
        "Search failed"
        if lead and lead.failed and not lead.address
        else CONFIDENCES[lead.confidence][0]
        if lead
        else ""
    )
    return {
        "Row": prospect.company.row,
        "Company": prospect.company.name,
        "Address": prospect.address or "",
        "Found": found,
        "Note": prospect.left_out or _fate(mail) or ("Drafted" if prospect.draft else "Waiting"),
    }


def _fate(mail: Action | None) -> str:
    if mail is None or mail.status not in ACTION_STATUSES:
        return ""
    if mail.status != ActionStatus.SUCCEEDED:
        return ACTION_STATUSES[mail.status][0]
    return ("Test copy sent to the sandbox" if mail.test_mode else "Sent") + (" (simulated)" if mail.simulated else "")


def _start(campaign: Campaign) -> None:
    with notices.posting_errors():
        count_request()
        app().background.analyse(app().campaigns.start(actor(), campaign.id))


def _set_stopped(campaign: Campaign, stopped: bool) -> None:
    with notices.posting_errors():
        plan_id = app().campaigns.set_stopped(actor(), campaign.id, stopped).plan_id
        if plan_id and not stopped:
            app().background.analyse(plan_id)


def _write_back(campaign: Campaign) -> None:
    with notices.posting_errors():
        if not app().campaigns.write_back(actor(), campaign.id):
            notices.post("The sheet is up to date.")
