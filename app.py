"""The dashboard and the HTTP API: `streamlit run app.py`."""

import streamlit as st

from aftermeet.server import assembly
from aftermeet.ui import door, redirects, session, shell
from aftermeet_agents.domain.actors import Role


def dashboard() -> None:
    st.set_page_config(page_icon=shell.ICON, layout="wide")
    actor = session.admitted()
    page = st.navigation(
        [
            st.Page("pages/meeting.py", title="Meeting", icon=":material/forum:", default=True),
            st.Page("pages/plans.py", title="Plans", icon=":material/checklist:"),
            st.Page("pages/guidelines.py", title="Guidelines", icon=":material/menu_book:"),
            st.Page("pages/ask.py", title="Ask", icon=":material/chat:"),
            st.Page("pages/memory.py", title="Memory", icon=":material/history_edu:"),
            st.Page("pages/outreach.py", title="Outreach", icon=":material/campaign:"),
            st.Page("pages/replies.py", title="Replies", icon=":material/inbox:"),
            st.Page(
                "pages/settings.py",
                title="Settings",
                icon=":material/settings:",
                visibility="visible" if actor and actor.has(Role.ADMIN) else "hidden",
            ),
        ],
        position="top" if actor else "hidden",
    )
    shell.style()
    with st.container(key="unseen"):
        door.watch(actor)
        if actor:
            door.resume_link()
    if actor is None:
        door.show()
        return
    shell.header()
    page.run()
    assembly.hand_over_drawing()


# Without this last line, a deep link into pages/ on a fresh server would skip this file.
app = st.App(
    dashboard,
    routes=redirects.routes(),
    middleware=assembly.middleware(),
    lifespan=assembly.lifespan,
    on_script_error=shell.show_fault,
)
