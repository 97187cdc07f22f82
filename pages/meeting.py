"""Paste or upload a transcript; then review, approve and follow its plan."""

import streamlit as st

from aftermeet.ui import intake, review

if plan_id := st.query_params.get("plan"):
    review.show(plan_id)
else:
    intake.show()
