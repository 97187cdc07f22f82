"""People, delivery, the engine and the time zone."""

import streamlit as st

from aftermeet.ui import notices, people, preferences

st.title("Settings", anchor=False)
notices.show()
directory, delivery, engine, general = st.tabs(["People", "Delivery", "Engine", "General"])
with directory:
    people.show()
with delivery:
    preferences.show_delivery()
with engine:
    preferences.show_engine()
with general:
    preferences.show_general()
