"""People, delivery, the engine and the time zone."""

import streamlit as st

from aftermeet.ui import connections, notices, people, preferences

st.title("Settings", anchor=False)
notices.show()
directory, delivery, engine, general = st.tabs(
    ["People", "Delivery", "Engine", "General"], key="tab", bind="query-params"
)
with directory:
    people.show()
with delivery:
    choices, accounts = st.columns(2, gap="large")
    with choices:
        preferences.show_delivery()
    with accounts:
        connections.show()
with engine:
    preferences.show_engine()
with general:
    preferences.show_general()
