"""The reflection graph: hear, sift, merge, link, file, summarise, write, read ahead."""

from functools import cache

import numpy as np
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from aftermeet_agents.domain.errors import ModelFailed
from aftermeet_agents.domain.memory import Claim, Topic
from aftermeet_agents.meeting.analyze import SHORTEST_QUOTE
from aftermeet_agents.meeting.quotes import QuoteFinder
from aftermeet_agents.memory.filing import centroid_of, file
from aftermeet_agents.memory.hearing import claims_by_model, claims_in
from aftermeet_agents.memory.linking import link
from aftermeet_agents.memory.merging import merge
from aftermeet_agents.memory.state import ReflectionState, Vectors
from aftermeet_agents.memory.topics import described
from aftermeet_agents.memory.weighing.preparing import prepare

NO_MODEL = "The model could not read this meeting for memory, so the built-in reading stands."


def hear(state: ReflectionState) -> ReflectionState:
    batch = state["batch"]
    if batch.passage is None:
        return {"claims": {}, "notice": None}
    notice = None
    if batch.model:
        try:
            return {"claims": dict(enumerate(claims_by_model(batch.passage, batch.model))), "notice": None}
        except ModelFailed as error:
            notice = f"{NO_MODEL} {error.message}"
    return {"claims": dict(enumerate(claims_in(batch.passage))), "notice": notice}


def sift(state: ReflectionState) -> ReflectionState:
    """Whoever heard it, a claim needs a quote that is in the turns, and enough confidence."""
    batch = state["batch"]
    if batch.passage is None:
        return {}
    finder = QuoteFinder(batch.passage.meeting.transcript)
    kept: dict[int, Claim] = {}
    for index, claim in state["claims"].items():
        quote = finder.find(claim.quote)
        if (
            quote
            and len(quote.text) >= SHORTEST_QUOTE
            and claim.text.strip()
            and claim.confidence >= batch.bars.confidence
        ):
            kept[index] = claim.but(quote=quote, text=" ".join(claim.text.split()))
    return {"claims": kept}


def summarise(state: ReflectionState) -> ReflectionState:
    """A new fact can change what stands in another topic, so each topic in which a status moved is described too."""
    batch, news = state["batch"], state["news"]
    before = batch.memory
    news.topics = [Topic(id=topic, name="") for topic in {topic for *_, topic in news.facts} - before.topics.keys()]
    after = before.after(news, before.version)
    changed = {fact.topic_id for fact in after.facts.values() if before.facts.get(fact.id) is not fact}
    touched = sorted({*changed, *batch.stale_topics})
    news.topics = [described(topic, after) for topic in touched if topic in after.topics]
    centroids: dict[str, Vectors | None] = {
        topic: centroid_of(np.array(batch.vectors(after.by_topic[topic]))) if topic in after.topics else None
        for topic in touched
    }
    settled = [fact for fact in after.standing if before.facts.get(fact.id) is not fact]
    return {"news": news, "centroids": centroids, "settled": settled}


def write(state: ReflectionState) -> ReflectionState:
    state["batch"].write(state["news"], state["centroids"], state["notice"])
    return {}


def read_ahead(state: ReflectionState) -> ReflectionState:
    for fact in state["settled"]:
        prepare(fact)
    return {}


@cache
def reflection_graph() -> CompiledStateGraph[ReflectionState, None, ReflectionState, ReflectionState]:
    graph = StateGraph(ReflectionState).add_sequence([hear, sift, merge, link, file, summarise, write, read_ahead])
    return graph.add_edge(START, "hear").add_edge("read_ahead", END).compile(checkpointer=False, name="reflection")
