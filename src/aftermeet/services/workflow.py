"""Drives a plan's graph, a meeting's or a campaign's: up to the pause for approval, and on through execution."""

import datetime as dt
import logging
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Protocol

from aftermeet.logs import log_event
from aftermeet.services.execution import Execution, Run
from aftermeet.services.grounding import Narrowed, NoGuidelines
from aftermeet.services.heartbeat import holding
from aftermeet.services.intake import Submission, fingerprint, meeting_of, new_meeting_id, new_plan
from aftermeet.services.interpreter import tuned_for_long_work
from aftermeet.services.memory import Memory
from aftermeet.services.people import People
from aftermeet.services.records import StoredRecords, UnkeptRecords
from aftermeet.settings import Engine, Settings
from aftermeet.store.leases import Lease, LeaseLost, Leases
from aftermeet.store.plans import PlanStore
from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.actors import DRAFTERS, SYSTEM, Actor
from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.delivery import Diary
from aftermeet_agents.domain.errors import AftermeetError, Refused
from aftermeet_agents.domain.plan import Failure, Plan, PlanStatus
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.conflicts import ReadDiary
from aftermeet_agents.meeting.state import Reasoning, Tools
from aftermeet_agents.policy.book import Book
from aftermeet_agents.ports import Retriever

if TYPE_CHECKING:
    from langchain_core.callbacks import BaseCallbackHandler
    from langchain_core.runnables import RunnableConfig
    from langgraph.checkpoint.base import BaseCheckpointSaver
    from langgraph.graph.state import CompiledStateGraph

    Graph = CompiledStateGraph[Any, None, Any, Any]

log = logging.getLogger(__name__)

POLL_SECONDS = 0.2

EngineFor = Callable[[str, Settings], Reasoning]


class CampaignGraphs(Protocol):
    def graph(
        self, plan: Plan, lease: Lease, execute: Callable[[], None], saver: "BaseCheckpointSaver[str]"
    ) -> "Graph": ...

    def after_run(self, plan: Plan) -> None: ...

    def is_paused(self, plan: Plan) -> bool: ...


@dataclass(frozen=True)
class Workflow:
    plans: PlanStore
    leases: Leases
    people: People
    execution: Execution
    campaigns: CampaignGraphs
    retriever: Retriever
    rules: Callable[[], Book]
    memory: Memory
    diary: ReadDiary
    settings: Callable[[], Settings]
    engine_for: EngineFor
    checkpoints: "Callable[[], AbstractContextManager[BaseCheckpointSaver[str]]]"
    tracers: "Callable[[], list[BaseCallbackHandler]]"
    now: Callable[[], dt.datetime]

    def open(self, submission: Submission, actor: Actor) -> str:
        """Stores the meeting, and gives the id of its plan: a new one, or the one it already has."""
        actor.require(*DRAFTERS)
        meeting = meeting_of(submission, self.settings().timezone, self.now())
        plan = self._new_plan(meeting, submission.language or meeting.transcript.language, submission.engine, actor)
        plan = plan.but(meeting_id=submission.meeting_id or meeting.id, grounding=submission.grounding)
        plan = plan.but(room_id=self.memory.rooms.enter(actor, submission.room_id).id)
        identity, named = fingerprint(meeting), submission.meeting_id is not None
        plan_id = self.plans.create(plan, meeting, identity, again=submission.again, same_meeting=named)
        if submission.language not in (None, self.plans.get(plan_id).language):
            return self.plans.create(plan, meeting, identity, again=True)
        return plan_id

    def open_again(self, plan_id: str, actor: Actor, engine: Engine | None = None) -> str:
        """A new plan of a stored meeting. It knows what the earlier plans delivered, even if speakers were renamed."""
        actor.require(*DRAFTERS)
        earlier = self.plans.get(plan_id)
        if earlier.source != "transcript":
            raise Refused("This plan has no transcript, so it cannot be planned again.")
        meeting = self.plans.meeting(plan_id).but(id=new_meeting_id())
        plan = self._new_plan(meeting, earlier.language, engine, actor)
        plan = plan.but(meeting_id=earlier.meeting_id, grounding=earlier.grounding)
        plan = plan.but(room_id=self.memory.rooms.enter(actor, earlier.room_id).id)
        return self.plans.create(plan, meeting, self.plans.fingerprint(plan_id), again=True)

    def plan(self, submission: Submission, actor: Actor) -> Plan:
        """Also waits until the meeting is in memory."""
        plan = self.analysed(self.open(submission, actor))
        self.memory.reflection.reflect(plan.room_id, wait=True)
        return plan

    def analysed(self, plan_id: str) -> Plan:
        """Runs the graph up to approval, or waits for the process that is doing so."""
        self.analyse(plan_id)
        while (plan := self.plans.get(plan_id)).status == PlanStatus.ANALYZING:
            if self._is_paused(plan) and not self.leases.is_live(plan_id):
                break
            time.sleep(POLL_SECONDS)
            self.analyse(plan_id)
        return plan

    def preview(self, submission: Submission, actor: Actor) -> Plan:
        """What a plan of this meeting would hold. Nothing is stored, and no guideline, calendar or memory is read."""
        from aftermeet_agents.meeting.graph import build_graph

        actor.require(*DRAFTERS)
        meeting = meeting_of(submission, self.settings().timezone, self.now())
        plan = self._new_plan(meeting, submission.language or meeting.transcript.language, submission.engine, actor)
        records = UnkeptRecords(plan, meeting, self.people.everyone())
        tools = replace(
            self._tools(plan.engine, None, lambda _: None),
            records=records,
            retriever=NoGuidelines(),
            rules=lambda: Book(()),
            look_back=lambda _: lambda current, _meeting, _model: current,
            diary=lambda _period, _guests: Diary(busy=()),
            require_evidence=False,
        )
        build_graph(tools).invoke({"plan_id": plan.id}, self._traced(plan.id))
        return records.current

    def analyse(self, plan_id: str) -> None:
        """Does nothing if the plan is analysed, or another process is analysing it."""
        while self.plans.status(plan_id) == PlanStatus.ANALYZING and (lease := self.leases.take(plan_id)):
            self._analyse(plan_id, lease)
            # A campaign that was resumed while its run was still stopping goes on here.
            if self.plans.status(plan_id) != PlanStatus.ANALYZING:
                return
            if (plan := self.plans.get(plan_id)).source != "outreach" or self._is_paused(plan):
                return

    def analyse_and_remember(self, plan_id: str) -> None:
        self.analyse(plan_id)
        if (plan := self.plans.get(plan_id)).source == "transcript":
            self.memory.reflection.reflect(plan.room_id)

    def _is_paused(self, plan: Plan) -> bool:
        return plan.source == "outreach" and self.campaigns.is_paused(plan)

    def _analyse(self, plan_id: str, lease: Lease) -> None:
        started = time.perf_counter()
        with holding(self.leases, lease), tuned_for_long_work():
            plan = self.plans.get(plan_id)
            try:
                if plan.status == PlanStatus.ANALYZING:
                    self.memory.reflection.expect(plan)
                    self._run_to_approval(plan, lease)
            except LeaseLost:
                log.warning("Another process took over the analysis of %s.", plan_id)
            except AftermeetError as error:
                self._fail(lease, Failure(code=error.code, message=error.message, retryable=error.retryable))
            except Exception as error:
                log.exception("The analysis of %s failed", plan_id)
                message = f"The analysis stopped on an unexpected {type(error).__name__}. The log has the details."
                self._fail(lease, Failure(code="internal_error", message=message))
            latency_ms = round((time.perf_counter() - started) * 1000)
            log_event("analysis", plan_id=plan_id, status=self.plans.status(plan_id), latency_ms=latency_ms)

    def execute(self, plan_id: str, actor: Actor, only: Collection[str] | None = None, *, retry: bool = False) -> Plan:
        self.carry_out(self.execution.claim(plan_id, actor, only, retry=retry, flush=False))
        return self.plans.get(plan_id)

    def carry_out(self, run: Run) -> None:
        """Resumes the graph if it waits at approval. The run's lease keeps two resumes from both going on."""
        with holding(self.leases, run.lease):
            plan = run.plan or self.plans.get(run.lease.subject)
            if plan.source not in {"transcript", "outreach"} or not self._resume(run, plan):
                self.execution.carry_out(run, plan)
                if plan.source == "outreach":
                    self.campaigns.after_run(plan)

    def take_up(self, plan_id: str) -> None:
        """Goes on with a plan whose process died."""
        if self.plans.status(plan_id) == PlanStatus.ANALYZING:
            self.analyse_and_remember(plan_id)
        if plan_id in self.leases.abandoned():
            try:
                self.execute(plan_id, SYSTEM)
            except Refused as refusal:
                log_event("nothing to take up", plan_id=plan_id, error_code=refusal.code)

    def studio_tools(self, actor: Actor) -> Tools:
        """For a host, such as LangGraph Studio, that runs the graph and keeps the checkpoints itself."""
        return self._tools(self.settings().engine, None, lambda plan_id: self._execute_directly(plan_id, actor))

    def _resume(self, run: Run, plan: Plan) -> bool:
        from langgraph.types import Command

        with self._graph(plan, run.lease, lambda: self.execution.carry_out(run, plan)) as graph:
            if graph.get_state(_thread(plan.id)).next != ("approval",):
                return False
            graph.invoke(Command(resume={"run_by": run.actor}), self._traced(plan.id), durability="sync")
        return True

    def _traced(self, plan_id: str) -> "RunnableConfig":
        return {**_thread(plan_id), "callbacks": self.tracers(), "run_name": "meeting"}

    def _new_plan(self, meeting: Meeting, language: Language, engine: Engine | None, actor: Actor) -> Plan:
        settings = self.settings()
        engine = engine or settings.engine
        model = self.engine_for(engine, settings).model
        return new_plan(meeting, language, engine, actor, self.now()).but(model=model.name if model else None)

    def _execute_directly(self, plan_id: str, actor: Actor) -> None:
        run = self.execution.claim(plan_id, actor)
        with holding(self.leases, run.lease):
            self.execution.carry_out(run, self.plans.get(plan_id))

    def _open_pasted(self, text: str) -> str:
        plan_id = self.open(Submission(read_transcript(text), again=True), SYSTEM)
        # The host runs the graph, so the sweep must not take this plan for an abandoned one.
        if lease := self.leases.take(plan_id):
            self.leases.release(lease)
        return plan_id

    def _run_to_approval(self, plan: Plan, lease: Lease) -> None:
        if plan.source == "transcript":
            # The review is to know every meeting that came before, also one whose reflection was cut short.
            self.memory.reflection.reflect(plan.room_id, wait=True)
        with self._graph(plan, lease, lambda: self._execute_directly(plan.id, SYSTEM)) as graph:
            start = None if graph.get_state(_thread(plan.id)).next else {"plan_id": plan.id}
            graph.invoke(start, self._traced(plan.id), durability="sync")

    def _fail(self, lease: Lease, failure: Failure) -> None:
        records = StoredRecords(self.plans, self.people, lease)
        plan = records.plan(lease.subject)
        if plan.status == PlanStatus.ANALYZING:
            records.save(plan.but(status=PlanStatus.ANALYSIS_FAILED, failure=failure, actions=(), suggestions=()))

    def _tools(self, engine: str, lease: Lease | None, execute: Callable[[str], None]) -> Tools:
        settings = self.settings()
        return Tools(
            records=StoredRecords(self.plans, self.people, lease),
            reasoning=self.engine_for(engine, settings),
            retriever=self.retriever,
            rules=self.rules,
            look_back=self.memory.look_back,
            diary=self.diary,
            now=self.now,
            open_plan=self._open_pasted,
            execute=execute,
            require_evidence=settings.require_evidence,
            reader=self.memory.reader(),
        )

    @contextmanager
    def _graph(self, plan: Plan, lease: Lease, execute: Callable[[], None]) -> "Iterator[Graph]":
        from aftermeet_agents.meeting.graph import build_graph

        with self.checkpoints() as saver:
            if plan.source == "outreach":
                yield self.campaigns.graph(plan, lease, execute, saver)
                return
            # Running a plan needs no engine, and so no key.
            tools = self._tools(
                plan.engine if plan.status == PlanStatus.ANALYZING else "builtin", lease, lambda _: execute()
            )
            if plan.grounding:
                tools = replace(tools, retriever=Narrowed(self.retriever, plan.grounding), require_evidence=True)
            yield build_graph(tools, saver)


def _thread(plan_id: str) -> "RunnableConfig":
    return {"configurable": {"thread_id": plan_id}}
