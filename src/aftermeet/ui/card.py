"""One action's card: what it is, the words that caused it, its flags, and what became of it."""

import datetime as dt

import streamlit as st

from aftermeet.ui import forms, outcome, text
from aftermeet.ui.labels import TOOLS
from aftermeet.ui.session import actor, app
from aftermeet.ui.view import View
from aftermeet_agents.domain.actions import DELIVERED, FOLLOWERS, Action, Mention
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.language.wording import say_facts, say_moment

MOST_RELATED_QUOTES = 3


def show(view: View, action: Action) -> None:
    with st.container(border=True, key=f"card-{action.action_id}", gap="xsmall"):
        _heading(view, action)
        if forms.is_editing(action) and view.can_change(action):
            forms.show_edit(view, action)
            return
        text.muted(facts(action, view.plan))
        text.quotes(filter(None, [action.quote, *action.related_quotes[:MOST_RELATED_QUOTES]]))
        if action.status not in DELIVERED or view.can_change(action):
            text.notes((flag.message for flag in action.flags), "warning")
        if view.can_change(action):
            _choices(view, action)
            _availability(view, action)
        if (
            action.origin.addressee
            and st.session_state.get(view.tick_key(action))
            and action.action_id not in view.ticked()
        ):
            text.notes(
                [f"None of the to-dos of {action.origin.addressee} is ticked, so this mail is left out."], "warning"
            )
        for clause in action.evidence:
            with st.expander(text.literal(text.citation(clause)), icon=":material/menu_book:", type="compact"):
                text.paragraph(clause.excerpt)
                text.muted(clause.source)
        if action.payload.tool == "email":
            _mail(view, action, action.payload.body)
        outcome.show(view, action)


def facts(action: Action, plan: Plan) -> str:
    return say_facts(action.payload, action.origin.date_words, plan.date.year)


def _heading(view: View, action: Action) -> None:
    title = f"**{text.literal(action.title)}**"
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        if view.can_tick(action):
            st.checkbox(title, key=view.tick_key(action), width="stretch", wrap=True, persist_state="session")
        elif view.can_change(action) and not action.approval:
            st.checkbox(title, key=f"untickable-{action.action_id}", width="stretch", wrap=True, disabled=True)
        else:
            st.markdown(title, width="stretch")
        label, icon = TOOLS[action.tool]
        st.badge(label, icon=icon, color="gray")
        if view.can_change(action) and not forms.is_editing(action):
            key = f"edit-{action.action_id}"
            st.button(
                "Edit",
                key=key,
                on_click=forms.open_edit,
                size="small",
                args=(action,),
                type="tertiary",
                icon=":material/edit:",
            )


def _choices(view: View, action: Action) -> None:
    for index, mention in enumerate(action.origin.mentions):
        if len(mention.candidates) > 1:
            with st.container(horizontal=True):
                for place, person in enumerate(mention.candidates):
                    st.button(
                        text.literal(f"{person.name} ({person.email})" if person.email else person.name),
                        key=f"person-{action.action_id}-{index}-{place}",
                        on_click=_choose,
                        args=(view, action, mention, person),
                        icon=":material/person:",
                    )


def _availability(view: View, action: Action) -> None:
    found = action.availability
    if found is None:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        for slot in found.free_slots:
            label = f"Move to {say_moment(slot, 'en', this_year=view.plan.date.year)}"
            st.button(
                label, key=f"move-{action.action_id}-{slot}", on_click=_move, args=(view, action, slot), size="small"
            )
        if found.state != "busy":
            text.muted(f"{'Your calendar is free.' if found.state == 'free' else 'Calendar not checked.'} {found.note}")
        st.button(
            "Check again", key=f"check-{action.action_id}", on_click=_check, args=(view,), type="tertiary", size="small"
        )


def _mail(view: View, action: Action, body: str) -> None:
    follows = action.origin.kind in FOLLOWERS and view.can_change(action)
    with st.expander("Message", expanded=view.can_tick(action), icon=":material/notes:", type="compact"):
        text.paragraph(body, "am-mail")
        if follows and not action.origin.hand_edited:
            st.caption(
                "This mail lists the actions that you tick."
                if view.ticked()
                else "Once you tick actions, this mail lists only those."
            )
    if follows and action.origin.hand_edited:
        key = f"restore-{action.action_id}"
        st.button(
            "Restore the draft",
            key=key,
            on_click=_restore,
            args=(view, action),
            type="tertiary",
            icon=":material/undo:",
        )


def _choose(view: View, action: Action, mention: Mention, person: Person) -> None:
    with view.changing():
        app().editing.choose_person(view.plan.id, actor(), action.action_id, mention, person)


def _move(view: View, action: Action, start: dt.datetime) -> None:
    with view.changing():
        app().editing.move(view.plan.id, actor(), action, start)


def _check(view: View) -> None:
    app().scheduling.check(view.plan.id)


def _restore(view: View, action: Action) -> None:
    with view.changing():
        app().editing.restore_draft(view.plan.id, actor(), action.action_id)
