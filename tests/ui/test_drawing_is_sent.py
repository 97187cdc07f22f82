"""A tab's poll can reach a busy server just as that tab's page has been drawn."""

import sys

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.server import Server

# Its event loop comes to a poll only when the drawing under way has ended, or has had time to.
BUSY_SERVER = """
from streamlit.runtime.app_session import AppSession
from aftermeet.cli.main import main

request_rerun = AppSession.request_rerun

def late(session, state):
    if state and state.fragment_id and session._scriptrunner:
        session._scriptrunner._script_thread.join(3)
    request_rerun(session, state)

AppSession.request_rerun = late
main()
"""


def until_finished(socket, status):
    """The polls that the tab is told to make meanwhile."""
    polls = []
    while True:
        message = ForwardMsg.FromString(socket.recv(timeout=120))
        if message.HasField("auto_rerun"):
            polls.append(message.auto_rerun.fragment_id)
        if message.HasField("script_finished") and message.script_finished == status:
            return polls


def test_a_poll_that_arrives_as_a_drawing_ends_does_not_stop_the_tab_from_polling(office):
    plan = office.mail_plan("a@example.org")

    def rerun(fragment_id=""):
        return BackMsg(rerun_script={"query_string": f"plan={plan.id}", "fragment_id": fragment_id}).SerializeToString()

    with (
        Server(office.environment, (sys.executable, "-c", BUSY_SERVER)) as server,
        connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", proxy=None, max_queue=None) as socket,
    ):
        socket.send(rerun())
        (poll,) = until_finished(socket, ForwardMsg.FINISHED_SUCCESSFULLY)
        socket.send(rerun())
        socket.send(rerun(poll))
        assert until_finished(socket, ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY) == [poll]
