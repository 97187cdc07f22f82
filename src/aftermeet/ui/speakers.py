"""Lets the operator give a speaker their real name."""

import streamlit as st

from aftermeet.ui import notices
from aftermeet.ui.session import actor, app
from aftermeet.ui.view import View

PLACE = "speakers"


def show(view: View) -> None:
    speakers = view.meeting.transcript.speakers
    numbered = [speaker for speaker in speakers if any(map(str.isdigit, speaker)) or len(speaker) == 1]
    with st.expander("Rename a speaker", expanded=bool(numbered)), st.form(PLACE, border=False, clear_on_submit=True):
        label, name = st.columns(2)
        label.selectbox("Speaker", list(dict.fromkeys([*numbered, *speakers])), key="old-speaker")
        name.text_input("Is really", key="new-speaker", placeholder="A name")
        notices.show(PLACE)
        st.form_submit_button("Rename", on_click=_rename, args=(view,), help="Owners, guests and recipients follow.")


def _rename(view: View) -> None:
    old, new = st.session_state["old-speaker"], st.session_state["new-speaker"]
    with view.changing(PLACE):
        app().editing.rename_speaker(view.plan.id, actor(), old, new)
