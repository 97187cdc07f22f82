"""Runs approved actions. Every delivery goes through here, whichever page, command or graph asks."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass

from aftermeet.services.courier import Courier, ProviderFor, lapsed, why_approval_lapsed
from aftermeet.services.heartbeat import holding
from aftermeet.services.outcomes import Pace
from aftermeet.services.sandbox import require_sandbox
from aftermeet.settings import Settings
from aftermeet.store.leases import Lease, Leases
from aftermeet.store.ledger import Ledger
from aftermeet.store.plans import PlanChange, PlanStore
from aftermeet_agents.domain.actions import WAITING_TO_RUN, Action, ActionStatus, Target
from aftermeet_agents.domain.actors import Actor, Role, same_person
from aftermeet_agents.domain.delivery import ProviderError
from aftermeet_agents.domain.errors import AftermeetError, BadInput, Forbidden, Refused
from aftermeet_agents.domain.plan import Plan, PlanStatus

NOTHING_TO_RUN = {
    PlanStatus.ANALYZING: "The meeting is still being analysed.",
    PlanStatus.ANALYSIS_FAILED: "The analysis failed, so there is nothing to run.",
    PlanStatus.NO_ACTIONS: "This plan has no actions.",
    PlanStatus.PENDING_APPROVAL: "Nothing is approved yet. Approve actions first.",
    PlanStatus.REJECTED: "This plan was rejected.",
    PlanStatus.FAILED: "Nothing is left to run. Retry the actions that failed.",
    PlanStatus.PARTIALLY_SUCCEEDED: "Nothing is left to run. Retry the actions that failed.",
    PlanStatus.UNSETTLED: "Nothing is left to run, but an outcome is unknown. Settle it first.",
}


@dataclass(frozen=True)
class Run:
    """The sole right to run some actions of a plan."""

    lease: Lease
    actor: str
    only: frozenset[str]
    plan: Plan | None = None
    """As the claim left it. A run that was handed on reads it again."""


class Execution:
    def __init__(
        self,
        plans: PlanStore,
        ledger: Ledger,
        leases: Leases,
        settings: Callable[[], Settings],
        provider_for: ProviderFor,
        pace: Pace,
    ) -> None:
        self._plans = plans
        self._ledger = ledger
        self._leases = leases
        self._settings = settings
        self._provider_for = provider_for
        self._pace = pace

    def claim(
        self,
        plan_id: str,
        actor: Actor,
        only: Collection[str] | None = None,
        *,
        retry: bool = False,
        flush: bool = True,
    ) -> Run:
        """Quick, so that a page can show a refusal at once and leave `carry_out` to another thread.

        A caller that carries the run out before it answers needs no `flush`, since the first attempt is flushed.
        """
        actor.require(Role.EXECUTOR)
        settings = self._settings()
        if settings.test_mode:
            require_sandbox(settings.sandbox)
        with self._plans.change(plan_id, flush=flush) as change:
            asked, cut_short = _asked_for(change.plan, actor, only, retry, settings), self._was_cut_short(change.plan)
            lease = self._take(change)
            begun = [action for action in change.plan.actions if cut_short and _was_asked_for(action)]
            due, lapse = _release(change, actor, asked, begun, settings.target)
        if not due and (status := change.plan.status) != PlanStatus.EXECUTING:
            self._leases.release(lease)
            raise Refused(lapse or NOTHING_TO_RUN.get(status, "Nothing is left to run: it has all been done."))
        return Run(lease, actor.name, due, change.plan)

    def carry_out(self, run: Run, plan: Plan) -> None:
        """`plan` has been read under the run's lease, which the caller keeps alive meanwhile."""
        courier = self._courier(plan, run.lease, run.actor)
        interrupted = [action.action_id for action in plan.actions if action.status == ActionStatus.EXECUTING]
        due = [action.action_id for action in plan.actions if action.action_id in interrupted or _is_due(action, run)]
        concurrency = self._concurrency()
        _for_each(courier.recover, interrupted, concurrency)
        # The first goes alone: if the sign-in has expired, one refusal then holds the rest.
        _for_each(courier.deliver, due[:1], concurrency)
        _for_each(courier.deliver, due[1:], concurrency)

    def undo(self, plan_id: str, actor: Actor, only: Collection[str] | None = None) -> list[str]:
        """Deletes events and tasks that were delivered. Gives a sentence for each that could not be."""
        actor.require(Role.EXECUTOR)
        with self._sole_access(plan_id) as lease:
            plan = self._plans.get(plan_id)
            chosen = plan.actions if only is None else [plan.action(action_id) for action_id in only]
            undoable = [a for a in chosen if a.status == ActionStatus.SUCCEEDED and a.tool != "email"]
            if not undoable or (only is not None and len(undoable) < len(chosen)):
                raise Refused("Only a delivered event or to-do can be undone. Mail cannot be called back.")
            courier, problems = self._courier(plan, lease, actor.name), []
            for action in undoable:
                try:
                    courier.undo(action.action_id)
                except (ProviderError, BadInput) as error:
                    problems.append(f"“{action.title}” could not be undone. {error.message}")
            return problems

    def settle(self, plan_id: str, actor: Actor, action_id: str, *, done: bool) -> None:
        """Takes a person's word on an outcome that could not be established."""
        actor.require(Role.EXECUTOR)
        with self._sole_access(plan_id) as lease:
            self._courier(self._plans.get(plan_id), lease, actor.name).settle(action_id, done=done)

    def _concurrency(self) -> int:
        try:
            settings = self._settings()
            return self._provider_for(settings.provider, settings).concurrency
        except AftermeetError:
            return 1  # Each action is then held, with the cause.

    def _take(self, change: PlanChange) -> Lease:
        if change.plan.status == PlanStatus.ANALYZING:
            raise Refused(NOTHING_TO_RUN[PlanStatus.ANALYZING])
        lease = self._leases.take_in(change.connection, change.plan.id)
        if lease is None:
            raise Refused(
                f"This plan is already being run. If that process died, try again in {self._leases.seconds:.0f} s."
            )
        return lease

    def _was_cut_short(self, plan: Plan) -> bool:
        """Whoever takes over the lease of such a run has to finish it, since the sweep no longer will."""
        begun = (action for action in plan.actions if action.approval and action.approval.run_by)
        unfinished = plan.status == PlanStatus.EXECUTING or any(each.status == ActionStatus.APPROVED for each in begun)
        return unfinished and plan.id in self._leases.abandoned()

    @contextmanager
    def _sole_access(self, plan_id: str) -> Iterator[Lease]:
        with self._plans.change(plan_id, flush=False) as change:
            if self._was_cut_short(change.plan):
                raise Refused("The last run of this plan was cut short. Run it again first, so that it can finish.")
            if change.plan.status == PlanStatus.EXECUTING:
                raise Refused("This plan is being run. Wait until it has finished.")
            lease = self._take(change)
        try:
            with holding(self._leases, lease):
                yield lease
        finally:
            self._leases.release(lease)

    def _courier(self, plan: Plan, lease: Lease, actor: str) -> Courier:
        return Courier(self._ledger, lease, actor, plan.timezone, self._settings, self._provider_for, self._pace)


def _asked_for(plan: Plan, actor: Actor, only: Collection[str] | None, retry: bool, settings: Settings) -> list[Action]:
    if retry:
        asked = _failed(plan, only)
    else:
        asked = [a for a in plan.actions if a.status in WAITING_TO_RUN and (only is None or a.action_id in only)]
    if actor.is_system:
        return [action for action in asked if _was_asked_for(action)]
    for action in asked if settings.separate_duties else ():
        if action.approval and same_person(action.approval.by, actor.name):
            raise Forbidden(
                f"You approved “{action.title}”, so someone else has to run it.", action_id=action.action_id
            )
    return asked


def _was_asked_for(action: Action) -> bool:
    return action.status in WAITING_TO_RUN and action.approval is not None and action.approval.run_by is not None


def _release(
    change: PlanChange, actor: Actor, asked: list[Action], begun: list[Action], target: Target
) -> tuple[frozenset[str], str | None]:
    """Notes who asked for each action. Gives those that are due, and why an approval has lapsed if one has."""
    changed, reason = {action.action_id: action for action in begun}, None
    for action in asked:
        changed[action.action_id] = action
        if action.approval and not actor.is_system:
            approval = action.approval.but(run_by=actor.name)
            if action.status != ActionStatus.APPROVED:
                change.record(actor.name, "retried", action.title, action)
            changed[action.action_id] = action.afresh(ActionStatus.APPROVED, approval)
    for action in list(changed.values()):
        if why := why_approval_lapsed(action, target):
            reason = f"“{action.title}” was not run. {why}"
            changed[action.action_id] = lapsed(action, why)
            change.record(actor.name, "approval lapsed", f"{action.title}: {why}", action)
    if changed:
        change.plan = change.plan.with_actions(*changed.values()).with_status_of_actions()
    return frozenset(name for name, action in changed.items() if action.status in WAITING_TO_RUN), reason


def _for_each(step: Callable[[str], None], action_ids: list[str], concurrency: int) -> None:
    """With one at a time, this thread does them all. Others inherit its context, which names the request in the log."""
    if min(concurrency, len(action_ids)) <= 1:
        for action_id in action_ids:
            step(action_id)
        return
    with ThreadPoolExecutor(concurrency, "aftermeet-delivery") as pool:
        for future in [pool.submit(copy_context().run, step, action_id) for action_id in action_ids]:
            future.result()


def _failed(plan: Plan, only: Collection[str] | None) -> list[Action]:
    chosen = plan.actions if only is None else [plan.action(action_id) for action_id in only]
    failed = [action for action in chosen if action.status in {ActionStatus.FAILED, ActionStatus.HELD}]
    if not failed or (only is not None and len(failed) < len(chosen)):
        raise Refused("Only an action that failed or is held can be retried. An unknown one is settled first.")
    return failed


def _is_due(action: Action, run: Run) -> bool:
    return action.status in WAITING_TO_RUN and action.action_id in run.only
