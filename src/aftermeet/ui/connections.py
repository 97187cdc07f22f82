"""The accounts on the Settings page, and the check of the set-up."""

import streamlit as st

from aftermeet.services.connections import SIGN_INS
from aftermeet.ui import notices, text
from aftermeet.ui.labels import PROVIDERS
from aftermeet.ui.session import actor, app
from aftermeet_agents.domain.errors import AftermeetError

PLACE = "connections"


def show() -> None:
    notices.show(PLACE)
    for provider in SIGN_INS:
        with st.container(border=True):
            st.subheader(PROVIDERS[provider], anchor=False)
            try:
                _account(provider)
            except AftermeetError as error:
                text.notes([error.message], "error")
    if st.button("Check the set-up", icon=":material/stethoscope:", help="Nothing is created or sent."):
        with st.spinner("Checking"):
            for check in app().doctor.examine():
                mark = ":green[:material/check:] Works" if check.ok else ":red[:material/error:] Fails"
                st.markdown(f"{mark} · **{text.literal(check.subject)}** · {text.literal(check.detail)}")


def _account(provider: str) -> None:
    connection, name = app().connections.connection(provider), PROVIDERS[provider]
    text.muted(f"Connected as {connection.account}." if connection else "Not connected.")
    text.notes(connection.lacks if connection else (), "warning")
    is_ready = app().connections.is_set_up(provider)
    if provider == "google":
        help_text = "From your Google Cloud project. docs/google.md has the steps."
        st.expander("OAuth client", expanded=not is_ready, type="compact").file_uploader(
            "OAuth client file (credentials.json)", key="google-client", on_change=_store_client, help=help_text
        )
    elif not is_ready:
        st.caption("Choose Microsoft as the provider and save its client id first. docs/microsoft.md has the steps.")
    with st.container(horizontal=True):
        label = f"{'Reconnect' if connection else 'Connect'} {name}"
        st.link_button(label, f"/oauth/{provider}/start", disabled=not is_ready, icon=":material/login:")
        if connection:
            st.button("Disconnect", key=f"disconnect-{provider}", on_click=_disconnect, args=(provider,))


def _store_client() -> None:
    if upload := st.session_state["google-client"]:
        with notices.posting_errors(PLACE):
            app().connections.store_google_client(actor(), upload.getvalue())


def _disconnect(provider: str) -> None:
    with notices.posting_errors(PLACE):
        app().connections.disconnect(provider, actor())
