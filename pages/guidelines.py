"""Add, browse, search and remove the organisation's rules."""

import streamlit as st

from aftermeet.ui import guidelines, notices

st.title("Guidelines", anchor=False)
st.caption("Your organisation's rules. The clauses that bear on an action appear on its card.")
notices.show()
finding, adding = st.columns([3, 2], gap="large")
with adding:
    guidelines.show_adding()
with finding:
    guidelines.show_library()
