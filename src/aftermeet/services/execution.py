"""Runs approved actions. Every delivery goes through here, whichever page, command or graph asks."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace

from aftermeet.services.courier import Courier, ProviderFor, lapsed, why_approval_lapsed
from aftermeet.services.heartbeat import holding
from aftermeet.services.outcomes import Pace
from aftermeet.services.sandbox import require_sandbox
from aftermeet.settings import Settings
from aftermeet.store.leases import Lease, Leases
from aftermeet.store.ledger import Ledger
from aftermeet.store.plans import PlanStore
from aftermeet_agents.domain.actions import WAITING_TO_RUN, Action, ActionStatus
from aftermeet_agents.domain.delivery import ProviderError
from aftermeet_agents.domain.errors import AftermeetError, BadInput, Refused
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
    only: frozenset[str] | None = None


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

    def claim(self, plan_id: str, actor: str, only: Collection[str] | None = None, *, retry: bool = False) -> Run:
        """Quick, so that a page can show a refusal at once and leave `carry_out` to another thread."""
        settings = self._settings()
        if settings.test_mode:
            require_sandbox(settings.sandbox)
        if retry:
            # Before the lease is taken: letting it go again would hide a run that died from the sweep.
            _failed(self._plans.get(plan_id), only)
        cut_short = self._was_cut_short(plan_id)
        run = Run(self._take(plan_id), actor, None if only is None else frozenset(only))
        try:
            if retry:
                run = self._reopen_failed(run)
            if cut_short:
                run = replace(run, only=None)
            self._drop_lapsed_approvals(run, settings)
        except AftermeetError:
            self._leases.release(run.lease)
            raise
        return run

    def carry_out(self, run: Run) -> None:
        """The caller keeps the run's lease alive meanwhile."""
        plan = self._plans.get(run.lease.plan_id)
        courier = self._courier(plan, run.lease, run.actor)
        interrupted = [action.action_id for action in plan.actions if action.status == ActionStatus.EXECUTING]
        due = [action.action_id for action in plan.actions if action.action_id in interrupted or _is_due(action, run)]
        with ThreadPoolExecutor(self._concurrency(), "aftermeet-delivery") as pool:
            list(pool.map(courier.recover, interrupted))
            # The first goes alone: if the sign-in has expired, one refusal then holds the rest.
            list(pool.map(courier.deliver, due[:1]))
            list(pool.map(courier.deliver, due[1:]))

    def undo(self, plan_id: str, actor: str, only: Collection[str] | None = None) -> list[str]:
        """Deletes events and tasks that were delivered. Gives a sentence for each that could not be."""
        with self._sole_access(plan_id) as lease:
            plan = self._plans.get(plan_id)
            chosen = plan.actions if only is None else [plan.action(action_id) for action_id in only]
            undoable = [a for a in chosen if a.status == ActionStatus.SUCCEEDED and a.tool != "email"]
            if not undoable or (only is not None and len(undoable) < len(chosen)):
                raise Refused("Only a delivered event or to-do can be undone. Mail cannot be called back.")
            courier, problems = self._courier(plan, lease, actor), []
            for action in undoable:
                try:
                    courier.undo(action.action_id)
                except (ProviderError, BadInput) as error:
                    problems.append(f"“{action.title}” could not be undone. {error.message}")
            return problems

    def settle(self, plan_id: str, actor: str, action_id: str, *, done: bool) -> None:
        """Takes a person's word on an outcome that could not be established."""
        with self._sole_access(plan_id) as lease:
            self._courier(self._plans.get(plan_id), lease, actor).settle(action_id, done=done)

    def _concurrency(self) -> int:
        try:
            settings = self._settings()
            return self._provider_for(settings.provider, settings).concurrency
        except AftermeetError:
            return 1  # Each action is then held, with the cause.

    def _take(self, plan_id: str) -> Lease:
        if self._plans.get(plan_id).status == PlanStatus.ANALYZING:
            raise Refused(NOTHING_TO_RUN[PlanStatus.ANALYZING])
        lease = self._leases.take(plan_id)
        if lease is None:
            raise Refused(
                f"This plan is already being run. If that process died, try again in {self._leases.seconds:.0f} s."
            )
        return lease

    def _was_cut_short(self, plan_id: str) -> bool:
        """Whoever takes over the lease of such a run has to finish it, since the sweep no longer will."""
        unfinished = {ActionStatus.EXECUTING, ActionStatus.APPROVED}
        return plan_id in self._leases.abandoned() and any(
            action.status in unfinished for action in self._plans.get(plan_id).actions
        )

    @contextmanager
    def _sole_access(self, plan_id: str) -> Iterator[Lease]:
        if self._was_cut_short(plan_id):
            raise Refused("The last run of this plan was cut short. Run it again first, so that it can finish.")
        if self._plans.get(plan_id).status == PlanStatus.EXECUTING:
            raise Refused("This plan is being run. Wait until it has finished.")
        lease = self._take(plan_id)
        try:
            with holding(self._leases, lease):
                yield lease
        finally:
            self._leases.release(lease)

    def _courier(self, plan: Plan, lease: Lease, actor: str) -> Courier:
        return Courier(self._ledger, lease, actor, plan.timezone, self._settings, self._provider_for, self._pace)

    def _reopen_failed(self, run: Run) -> Run:
        with self._plans.change(run.lease.plan_id, run.lease) as change:
            plan = change.plan
            failed = _failed(plan, run.only)
            for action in failed:
                change.record(run.actor, "retried", action.title, action)
            reopened = (action.afresh(ActionStatus.APPROVED, action.approval) for action in failed)
            change.plan = plan.with_actions(*reopened).with_status_of_actions()
        return Run(run.lease, run.actor, frozenset(action.action_id for action in failed))

    def _drop_lapsed_approvals(self, run: Run, settings: Settings) -> None:
        """Raises `Refused` if that leaves nothing to run."""
        reason = None
        with self._plans.change(run.lease.plan_id, run.lease) as change:
            dropped = []
            for action in change.plan.actions:
                if _is_due(action, run) and (why := why_approval_lapsed(action, settings.target)):
                    reason = f"“{action.title}” was not run. {why}"
                    dropped.append(lapsed(action, why))
                    change.record(run.actor, "approval lapsed", f"{action.title}: {why}", action)
            if dropped:
                change.plan = change.plan.with_actions(*dropped).with_status_of_actions()
        plan = change.plan
        if not any(action.status == ActionStatus.EXECUTING or _is_due(action, run) for action in plan.actions):
            raise Refused(reason or NOTHING_TO_RUN.get(plan.status, "Nothing is left to run: it has all been done."))


def _failed(plan: Plan, only: Collection[str] | None) -> list[Action]:
    chosen = plan.actions if only is None else [plan.action(action_id) for action_id in only]
    failed = [action for action in chosen if action.status in {ActionStatus.FAILED, ActionStatus.HELD}]
    if not failed or (only is not None and len(failed) < len(chosen)):
        raise Refused("Only an action that failed or is held can be retried. An unknown one is settled first.")
    return failed


def _is_due(action: Action, run: Run) -> bool:
    return action.status in WAITING_TO_RUN and (run.only is None or action.action_id in run.only)
