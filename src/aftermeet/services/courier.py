"""Takes one action to its provider, once: record the attempt, call, record the outcome."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from aftermeet.services.sandbox import delivery_for
from aftermeet.settings import Settings
from aftermeet.store.leases import Lease
from aftermeet.store.ledger import Entry, Ledger
from aftermeet_agents.domain.actions import DELIVERED, WAITING_TO_RUN, Action, ActionStatus, Target
from aftermeet_agents.domain.delivery import (
    Attempt,
    NotDelivered,
    OutcomeUnknown,
    ProviderError,
    Receipt,
    SignInNeeded,
)
from aftermeet_agents.domain.errors import AftermeetError
from aftermeet_agents.ports import Provider

log = logging.getLogger(__name__)

MOST_TRIES = 3

ProviderFor = Callable[[str, Settings], Provider]


@dataclass(frozen=True)
class Outcome:
    status: ActionStatus
    receipt: Receipt | None = None
    error: AftermeetError | None = None
    absent: bool = False
    """The reply was lost and the provider provably has nothing, so sending again is safe."""


def why_approval_lapsed(action: Action, target: Target) -> str | None:
    """Turning test mode on keeps an approval, since less then leaves than was approved."""
    if action.approval is None or action.approval.content != action.content:
        return "It has changed since it was approved. Approve it again."
    if action.approval.target.provider != target.provider:
        return f"It was approved for {action.approval.target.provider}, not {target.provider}. Approve it again."
    if action.approval.target.test_mode and not target.test_mode:
        return "It was approved in test mode, which is now off. Approve it again to deliver it for real."
    return None


class Courier:
    """Serves one run of one plan, under that run's lease."""

    def __init__(
        self,
        ledger: Ledger,
        lease: Lease,
        actor: str,
        timezone: str,
        settings: Callable[[], Settings],
        provider_for: ProviderFor,
    ) -> None:
        self._ledger = ledger
        self._lease = lease
        self._actor = actor
        self._timezone = timezone
        self._settings = settings
        self._provider_for = provider_for
        self._signed_out: SignInNeeded | None = None

    def deliver(self, action_id: str) -> None:
        for tries_left in reversed(range(MOST_TRIES)):
            begun = self._begin(action_id)
            if not begun:
                return
            provider, attempt = begun
            started = time.perf_counter()
            outcome = self._call(provider, attempt)
            again = outcome.absent and tries_left > 0
            self._finish(attempt, outcome, latency_ms=round((time.perf_counter() - started) * 1000), again=again)
            if outcome.receipt:
                self._remove_rehearsals(attempt)
            if not again:
                return

    def recover(self, action_id: str) -> None:
        """Asks the provider about an attempt whose process died. If it never arrived, the action waits to run."""
        with self._ledger.entry(self._lease, action_id) as entry:
            attempt = entry.attempts()[-1]
        cause = OutcomeUnknown("interrupted", "Aftermeet stopped while this was being delivered.")
        try:
            outcome = _look_for(self._provider_of(attempt), attempt, cause)
        except AftermeetError as error:
            outcome = Outcome(ActionStatus.UNKNOWN, error=_unsure(attempt, cause, error))
        self._finish(attempt, outcome, latency_ms=None, again=outcome.absent)

    def undo(self, action_id: str) -> None:
        with self._ledger.entry(self._lease, action_id) as entry:
            attempt = next(attempt for attempt in reversed(entry.attempts()) if attempt.status in DELIVERED)
        self._provider_of(attempt).remove(attempt)
        with self._ledger.entry(self._lease, action_id) as entry:
            entry.close_attempt(attempt, ActionStatus.UNDONE)
            entry.action = entry.action.afresh(ActionStatus.UNDONE).but(undos=entry.action.undos + 1)
            entry.record(self._actor, "undone", entry.action.title)

    def _begin(self, action_id: str) -> tuple[Provider, Attempt] | None:
        """The last gate: nothing is called unless this finds a standing approval under the settings of this moment."""
        try:
            if self._signed_out:
                raise self._signed_out
            settings = self._settings()
            provider = self._provider_for(settings.provider, settings)
            account = provider.account()
            settings = self._settings().model_copy(update={"provider": settings.provider})
            with self._ledger.entry(self._lease, action_id) as entry:
                attempt = self._open(entry, settings, account)
        except AftermeetError as error:
            self._hold(action_id, error)
            return None
        return (provider, attempt) if attempt else None

    def _open(self, entry: Entry, settings: Settings, account: str) -> Attempt | None:
        action, target = entry.action, settings.target
        if action.status not in WAITING_TO_RUN:
            return None
        if reason := why_approval_lapsed(action, target):
            entry.action = action.afresh(ActionStatus.PENDING).but(error_code="approval_lapsed", error_message=reason)
            entry.record(self._actor, "approval lapsed", f"{action.title}: {reason}")
            return None
        delivery = delivery_for(action, target, settings.sandbox, self._timezone)
        action = action.afresh(ActionStatus.EXECUTING, action.approval).but(
            provider=target.provider, test_mode=target.test_mode, simulated=target.simulated
        )
        for earlier in entry.attempts():
            if earlier.delivery.key == delivery.key and earlier.status in DELIVERED:
                entry.action = _with_outcome(action, Outcome(earlier.status, earlier.receipt))
                entry.record(self._actor, "already delivered", action.title)
                return None
        entry.action = action.but(attempts=action.attempts + 1)
        return entry.open_attempt(delivery, account)

    def _hold(self, action_id: str, error: AftermeetError) -> None:
        with self._ledger.entry(self._lease, action_id) as entry:
            if entry.action.status in WAITING_TO_RUN:
                entry.action = _with_outcome(entry.action, Outcome(ActionStatus.HELD, error=error))
                entry.record(self._actor, "held", f"{entry.action.title}: {error.message}")

    def _call(self, provider: Provider, attempt: Attempt) -> Outcome:
        try:
            return _arrived(provider.deliver(attempt.delivery))
        except SignInNeeded as error:
            self._signed_out = error
            return Outcome(ActionStatus.HELD, error=error)
        except NotDelivered as error:
            return Outcome(ActionStatus.FAILED, error=error)
        except OutcomeUnknown as error:
            return _look_for(provider, attempt, error)
        except Exception as error:
            # A fault of ours or of a client library. It may have come after the write, so the write is looked for.
            log.exception("Unexpected fault while delivering %s", attempt.delivery.action_id)
            cause = OutcomeUnknown("internal_error", f"The call ended in an unexpected {type(error).__name__}.")
            return _look_for(provider, attempt, cause)

    def _finish(self, attempt: Attempt, outcome: Outcome, *, latency_ms: int | None, again: bool) -> None:
        with self._ledger.entry(self._lease, attempt.delivery.action_id) as entry:
            entry.close_attempt(attempt, outcome.status, outcome.receipt)
            action = _with_outcome(entry.action, outcome).but(latency_ms=latency_ms)
            entry.action = action.but(status=ActionStatus.APPROVED) if again else action
            target = attempt.delivery.target
            where = f"{target.provider}{', test mode' if target.test_mode else ''}"
            cause = f": {outcome.error.message}" if outcome.error else ""
            entry.record(
                self._actor, outcome.status.lower(), f"{action.title} ({where}, attempt {action.attempts}){cause}"
            )

    def _remove_rehearsals(self, latest: Attempt) -> None:
        """A test event or task goes once the real one, or a newer test, exists."""
        action_id = latest.delivery.action_id
        with self._ledger.entry(self._lease, action_id) as entry:
            attempts = [attempt for attempt in entry.attempts() if attempt.id != latest.id]
        for attempt in attempts:
            delivery = attempt.delivery
            if (
                attempt.status != ActionStatus.SUCCEEDED
                or not delivery.target.test_mode
                or delivery.payload.tool == "email"
            ):
                continue
            problem = None
            try:
                self._provider_of(attempt).remove(attempt)
            except AftermeetError as error:
                problem = f"Delivered, but its test copy is still there: delete it by hand. {error.message}"
            with self._ledger.entry(self._lease, action_id) as entry:
                if problem:
                    entry.action = entry.action.but(error_code="test_copy_remains", error_message=problem)
                else:
                    entry.close_attempt(attempt, ActionStatus.UNDONE)
                entry.record(self._actor, "kept a test copy" if problem else "removed a test copy", entry.action.title)

    def _provider_of(self, attempt: Attempt) -> Provider:
        provider = self._provider_for(attempt.delivery.target.provider, self._settings())
        if provider.account() != attempt.account:
            raise SignInNeeded("other_account", f"It was sent from {attempt.account}, which is no longer connected.")
        return provider


def _arrived(receipt: Receipt) -> Outcome:
    return Outcome(ActionStatus.SUCCEEDED if receipt.confirmed else ActionStatus.ACCEPTED, receipt)


def _look_for(provider: Provider, attempt: Attempt, cause: OutcomeUnknown) -> Outcome:
    try:
        receipt = provider.find(attempt)
    except ProviderError as error:
        return Outcome(ActionStatus.UNKNOWN, error=_unsure(attempt, cause, error))
    except Exception:
        log.exception("Unexpected fault while looking for %s", attempt.delivery.action_id)
        return Outcome(ActionStatus.UNKNOWN, error=_unsure(attempt, cause, AftermeetError("Looking for it failed.")))
    return _arrived(receipt) if receipt else Outcome(ActionStatus.FAILED, error=cause, absent=True)


def _unsure(attempt: Attempt, cause: OutcomeUnknown, error: AftermeetError) -> OutcomeUnknown:
    place = {"calendar": "calendar", "todo": "task list", "email": "sent mail"}[attempt.delivery.payload.tool]
    check = f"Look in the {place} of {attempt.account}, then say whether it is there."
    return OutcomeUnknown("outcome_unknown", f"{cause.message} {error.message} {check}")


def _with_outcome(action: Action, outcome: Outcome) -> Action:
    receipt, error = outcome.receipt or Receipt(), outcome.error
    return action.but(
        status=outcome.status,
        external_resource_id=receipt.resource_id,
        url=receipt.url,
        error_code=error.code if error else None,
        error_message=error.message if error else None,
    )
