"""The meeting graph: a supervisor, four workers, a pause for approval, and execution."""

from typing import Literal

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import interrupt

from aftermeet_agents.meeting.analyze import analyze
from aftermeet_agents.meeting.draft import draft
from aftermeet_agents.meeting.retrieve import retrieve
from aftermeet_agents.meeting.review import review
from aftermeet_agents.meeting.state import MeetingState, Tools
from aftermeet_agents.meeting.supervisor import MOST_TURNS, supervise

MeetingGraph = CompiledStateGraph[MeetingState, None, MeetingState, MeetingState]

RECURSION_LIMIT = 2 * MOST_TURNS + 4
WORKERS = {"analyze": analyze, "retrieve": retrieve, "draft": draft, "review": review}


def build_graph(tools: Tools, checkpointer: BaseCheckpointSaver[str] | None = None) -> MeetingGraph:
    def entry(state: MeetingState) -> Literal["supervisor", "intake"]:
        return "supervisor" if state.get("plan_id") else "intake"

    def intake(state: MeetingState) -> MeetingState:
        return {"plan_id": tools.open_plan(state.get("transcript", "")), "transcript": ""}

    def approval(state: MeetingState) -> MeetingState:
        # LangGraph reruns this node on resuming, so it has no side effect. What it is resumed with grants
        # nothing: approvals are in the database, where the execution service reads them.
        interrupt({"plan_id": state["plan_id"], "waiting_for": "approval in the dashboard or by `aftermeet approve`"})
        return {}

    def execute(state: MeetingState) -> MeetingState:
        tools.execute(state["plan_id"])
        return {}

    graph = StateGraph(MeetingState)
    graph.add_node("intake", intake)
    graph.add_node("supervisor", lambda state: supervise(state, tools), destinations=(*WORKERS, "approval", END))
    for name, worker in WORKERS.items():
        graph.add_node(name, lambda state, worker=worker: worker(state, tools))
        graph.add_edge(name, "supervisor")
    graph.add_node("approval", approval)
    graph.add_node("execute", execute)
    graph.add_conditional_edges(START, entry)
    graph.add_edge("intake", "supervisor")
    graph.add_edge("approval", "execute")
    graph.add_edge("execute", END)
    return graph.compile(checkpointer).with_config(recursion_limit=RECURSION_LIMIT)
