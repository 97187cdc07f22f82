"""Finds the clauses that bear on each finding, and on the meeting's decisions."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial

from aftermeet_agents.domain.analysis import Finding
from aftermeet_agents.domain.errors import AftermeetError, GuidelinesUnavailable, InsufficientEvidence
from aftermeet_agents.domain.guidelines import Evidence, Search
from aftermeet_agents.domain.plan import Failure, Plan
from aftermeet_agents.language.counting import count
from aftermeet_agents.meeting.reading_ahead import read_ahead
from aftermeet_agents.meeting.state import MeetingState, Tools, report

CLAUSES_A_CARD = 2
MANY_QUERIES = 30
NO_GUIDELINES = "No guidelines have been added, so nothing was checked against them."
NO_EVIDENCE = (
    "No guideline bears on this meeting, and plans are set to need one. "
    "Add guidelines, or turn off AFTERMEET_REQUIRE_EVIDENCE."
)


def retrieve(state: MeetingState, tools: Tools) -> MeetingState:
    plan = tools.records.plan(state["plan_id"])
    findings = [Finding.model_validate(finding) for finding in state["findings"]]
    searched_before = state["history"].count("retrieve") > 1
    evidence: list[list[Evidence]] = [[] for _ in findings]
    if searched_before:
        evidence = [[Evidence.model_validate(clause) for clause in clauses] for clauses in state["evidence"]]
    wanting = [index for index, clauses in enumerate(evidence) if not clauses]
    other_words = state.get("instruction") if searched_before else None
    queries = [f"{findings[index].title}. {other_words or findings[index].quote.text}" for index in wanting]
    queries += [decision.text for decision in plan.decisions if decision.confident]

    problem: AftermeetError = InsufficientEvidence(NO_EVIDENCE)
    notice, searches = None, []
    try:
        if tools.retriever.is_empty():
            notice = NO_GUIDELINES
        elif queries:
            search = partial(tools.retriever.search, queries, top_k=CLAUSES_A_CARD)
            is_long = len(queries) >= MANY_QUERIES and not searched_before
            searches = _beside(search, partial(read_ahead, plan, findings, tools)) if is_long else search()
            notice = searches[0].notice
    except GuidelinesUnavailable as error:
        problem, notice = error, f"Guidelines unavailable, so nothing was checked against them. {error.message}"

    hits = [[hit for hit in search.hits if hit.relevant] for search in searches]
    for index, clauses in zip(wanting, hits, strict=False):
        evidence[index] = clauses
    plan = plan.but(evidence=_distinct([*evidence, *hits[len(wanting) :]]), guidelines_notice=notice, failure=None)
    if tools.require_evidence and not plan.evidence:
        plan = plan.but(failure=Failure(code=problem.code, message=problem.message, retryable=problem.retryable))
    bare = [
        finding.title for finding, clauses in zip(findings, evidence, strict=True) if finding.confident and not clauses
    ]
    report(tools, plan, _outcome(plan, bare) if searches else notice or "There was nothing to look up.")
    return {
        "evidence": [[clause.model_dump(mode="json") for clause in clauses] for clauses in evidence],
        "unsatisfied": bool(searches and bare and not plan.failure),
    }


def _beside(search: Callable[[], list[Search]], other_work: Callable[[], None]) -> list[Search]:
    """An embedder needs no interpreter while it works."""
    with ThreadPoolExecutor(1, "search") as pool:
        searching = pool.submit(copy_context().run, search)
        other_work()
        return searching.result()


def _distinct(groups: Iterable[list[Evidence]]) -> tuple[Evidence, ...]:
    return tuple({clause.chunk_id: clause for clauses in groups for clause in clauses}.values())


def _outcome(plan: Plan, bare: list[str]) -> str:
    outcome = f"Found {count(len(plan.evidence), 'clause')}."
    if bare:
        named = "; ".join(bare[:3]) + (f"; and {len(bare) - 3} more" if len(bare) > 3 else "")
        outcome += f" None for: {named}."
    return outcome
