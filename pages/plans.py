"""What waits for attention, the history, the simulated workspace and the audit trail."""

import streamlit as st

from aftermeet.ui import history, workspace

st.title("Plans", anchor=False)
plans, simulated, audit = st.tabs(["Plans", "Simulated workspace", "Audit trail"])
with plans:
    history.show_plans()
with simulated:
    workspace.show()
with audit:
    history.show_audit()
