"""Takes one action to its provider, once: record the attempt, call, record the outcome."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from aftermeet.logs import log_event
from aftermeet.services.outcomes import INTERRUPTED, OVER_LIMIT, Outcome, Overtaken, Pace, call, look_for, unknown
from aftermeet.services.sandbox import delivery_for
from aftermeet.settings import Settings
from aftermeet.store.leases import Lease
from aftermeet.store.ledger import Entry, Ledger
from aftermeet_agents.domain.actions import DELIVERED, WAITING_TO_RUN, Action, ActionStatus, Target
from aftermeet_agents.domain.delivery import Attempt, ConsentMissing, NotDelivered, OverLimit, SignInNeeded
from aftermeet_agents.domain.errors import AftermeetError, Refused
from aftermeet_agents.ports import Provider

ProviderFor = Callable[[str, Settings], Provider]


def why_approval_lapsed(action: Action, target: Target) -> str | None:
    """Turning test mode on keeps an approval, since less then leaves than was approved."""
    if action.approval is None or action.approval.content != action.content:
        return "It has changed since it was approved. Approve it again."
    if action.approval.target.provider != target.provider:
        return f"It was approved for {action.approval.target.provider}, not {target.provider}. Approve it again."
    if action.approval.target.test_mode and not target.test_mode:
        return "It was approved in test mode, which is now off. Approve it again to deliver it for real."
    return None


def lapsed(action: Action, reason: str) -> Action:
    return action.afresh(ActionStatus.PENDING).but(error_code="approval_lapsed", error_message=reason)


@dataclass
class Courier:
    """Serves one run of one plan, under that run's lease, from several threads."""

    ledger: Ledger
    lease: Lease
    actor: str
    timezone: str
    settings: Callable[[], Settings]
    provider_for: ProviderFor
    pace: Pace
    _signed_out: SignInNeeded | None = None

    def deliver(self, action_id: str) -> None:
        for tried in range(self.pace.tries):
            begun = self._begin(action_id)
            if not begun:
                return
            provider, attempt = begun
            started = time.perf_counter()
            outcome = call(provider, attempt, partial(self._proceed, attempt), self.pace)
            # A permission that one tool lacks says nothing of the others.
            if isinstance(outcome.error, SignInNeeded) and not isinstance(outcome.error, ConsentMissing):
                self._signed_out = outcome.error
            wait = self.pace.wait(tried, outcome.error)
            again = outcome.may_repeat and tried + 1 < self.pace.tries and wait <= self.pace.longest_wait
            self._finish(attempt, outcome, latency_ms=round((time.perf_counter() - started) * 1000), again=again)
            if not again:
                return
            time.sleep(wait)

    def recover(self, action_id: str) -> None:
        """Asks the provider about an attempt whose process died. If it never arrived, the action waits to run."""
        with self.ledger.entry(self.lease, action_id) as entry:
            attempt = entry.attempts()[-1]
        try:
            provider = self._provider_of(attempt)
        except AftermeetError as error:
            outcome = unknown(attempt, INTERRUPTED, error)
        else:
            outcome = look_for(provider, attempt, INTERRUPTED, self.pace)
        self._finish(attempt, outcome, latency_ms=None, again=outcome.may_repeat)

    def undo(self, action_id: str) -> None:
        with self.ledger.entry(self.lease, action_id) as entry:
            attempt = next(attempt for attempt in reversed(entry.attempts()) if attempt.status in DELIVERED)
        self._provider_of(attempt).remove(attempt)
        with self.ledger.entry(self.lease, action_id) as entry:
            entry.close_attempt(attempt, ActionStatus.UNDONE)
            entry.action = entry.action.afresh(ActionStatus.UNDONE)
            entry.record(self.actor, "undone", entry.action.title)

    def settle(self, action_id: str, *, done: bool) -> None:
        with self.ledger.entry(self.lease, action_id) as entry:
            if entry.action.status != ActionStatus.UNKNOWN:
                raise Refused(f"The outcome of “{entry.action.title}” is known, so there is nothing to settle.")
            attempt, status = entry.attempts()[-1], ActionStatus.SUCCEEDED if done else ActionStatus.FAILED
            entry.close_attempt(attempt, status)
            if not done:
                # A retry that inherited a draft which cannot be traced would end unknown again, for ever.
                entry.keep_handle(attempt, "")
            entry.action = entry.action.but(
                status=status,
                error_code=None if done else "not_delivered",
                error_message=None if done else f"{self.actor} found that it had not arrived. Retry to send it.",
            )
            entry.record(self.actor, "settled as done" if done else "settled as not done", entry.action.title)
        if done:
            self._remove_rehearsals(attempt)

    def _begin(self, action_id: str) -> tuple[Provider, Attempt] | None:
        """The last gate: nothing is called unless this finds a standing approval under the settings of this moment."""
        try:
            if self._signed_out:
                raise self._signed_out
            settings = self.settings()
            provider = self.provider_for(settings.provider, settings)
            account = provider.account()
            with self.ledger.entry(self.lease, action_id) as entry:
                # Read again, because waiting for the database can take a while.
                attempt = self._open(entry, self.settings().model_copy(update={"provider": settings.provider}), account)
        except AftermeetError as error:
            self._hold(action_id, error)
            return None
        return (provider, attempt) if attempt else None

    def _open(self, entry: Entry, settings: Settings, account: str) -> Attempt | None:
        action, target = entry.action, settings.target
        if action.status not in WAITING_TO_RUN:
            return None
        if reason := why_approval_lapsed(action, target):
            entry.action = lapsed(action, reason)
            entry.record(self.actor, "approval lapsed", f"{action.title}: {reason}")
            return None
        attempts = entry.attempts()
        undos = sum(each.status == ActionStatus.UNDONE and each.delivery.target == target for each in attempts)
        delivery = delivery_for(action, target, undos, settings.sandbox, self.timezone)
        same = [each for each in attempts if each.delivery.key == delivery.key]
        action = action.afresh(ActionStatus.EXECUTING, action.approval)
        action = action.but(provider=target.provider, test_mode=target.test_mode, simulated=target.simulated)
        if earlier := next((each for each in same if each.status in DELIVERED), None):
            entry.action = Outcome(earlier.status, earlier.receipt).on(action)
            entry.record(self.actor, "already delivered", action.title)
            return None
        if not target.test_mode and (reason := entry.why_not_to_mail(target.provider)):
            refusal = NotDelivered("not_to_be_mailed", f"{reason} It was not sent.")
            entry.action = Outcome(ActionStatus.FAILED, error=refusal).on(action)
            entry.record(self.actor, "failed", f"{action.title}: {refusal.message}")
            return None
        cap = settings.mail_cap
        if action.tool == "email" and cap is not None and entry.mails_in_last_day(target.provider, account) >= cap:
            message = f"The cap of {cap} mails in 24 hours is reached. Run it later, or raise the cap in Settings."
            raise OverLimit(OVER_LIMIT, message)
        entry.action = action.but(attempts=action.attempts + 1)
        # A draft is reused only while it is certainly unsent and still addressed as this delivery is.
        inherits = same and (same[-1].account, same[-1].delivery.payload) == (account, delivery.payload)
        return entry.open_attempt(delivery, account, (same[-1].handle or None) if inherits else None)

    def _proceed(self, attempt: Attempt, handle: str) -> None:
        with self.ledger.entry(self.lease, attempt.delivery.action_id) as entry:
            entry.keep_handle(attempt, handle)
        if not attempt.delivery.target.test_mode and self.settings().test_mode:
            raise Overtaken("test_mode", "Test mode was turned on before it was sent.")

    def _hold(self, action_id: str, error: AftermeetError) -> None:
        with self.ledger.entry(self.lease, action_id) as entry:
            if entry.action.status in WAITING_TO_RUN:
                entry.action = Outcome(ActionStatus.HELD, error=error).on(entry.action)
                entry.record(self.actor, "held", f"{entry.action.title}: {error.message}")

    def _finish(self, attempt: Attempt, outcome: Outcome, *, latency_ms: int | None, again: bool) -> None:
        """The next attempt, heartbeat or end of the run flushes this. A power cut before then is met as a crash is."""
        with self.ledger.entry(self.lease, attempt.delivery.action_id, flush=False) as entry:
            entry.close_attempt(attempt, outcome.status, outcome.receipt)
            action = outcome.on(entry.action).but(latency_ms=latency_ms)
            entry.action = action.but(status=ActionStatus.APPROVED) if again else action
            where = f"{attempt.delivery.target.label}, attempt {action.attempts}"
            cause = f": {outcome.error.message}" if outcome.error else ""
            # After a crash another process finishes the run, but it is still that person's.
            runner = (action.approval and action.approval.run_by) or self.actor
            entry.record(runner, outcome.status.lower(), f"{action.title} ({where}){cause}")
        log_event(
            "delivery",
            plan_id=attempt.plan_id,
            action_id=action.action_id,
            tool=action.tool,
            provider=action.provider,
            status=outcome.status,
            error_code=action.error_code,
            latency_ms=latency_ms,
        )
        if outcome.receipt and action.attempts > 1:
            self._remove_rehearsals(attempt)

    def _remove_rehearsals(self, delivered: Attempt) -> None:
        if delivered.delivery.payload.tool == "email":
            return
        with self.ledger.entry(self.lease, delivered.delivery.action_id) as entry:
            earlier = [each for each in entry.attempts() if each.id != delivered.id]
        for other in earlier:
            if other.status in DELIVERED and other.delivery.target.test_mode:
                self._remove_rehearsal(other)

    def _remove_rehearsal(self, attempt: Attempt) -> None:
        """A test event or task goes once the real one, or a newer test, exists."""
        problem = None
        try:
            self._provider_of(attempt).remove(attempt)
        except AftermeetError as error:
            problem = f"Delivered, but its test copy is still there: delete it by hand. {error.message}"
        with self.ledger.entry(self.lease, attempt.delivery.action_id) as entry:
            if problem:
                entry.action = entry.action.but(error_code="test_copy_remains", error_message=problem)
            else:
                entry.close_attempt(attempt, ActionStatus.UNDONE)
            entry.record(self.actor, "kept a test copy" if problem else "removed a test copy", entry.action.title)

    def _provider_of(self, attempt: Attempt) -> Provider:
        provider = self.provider_for(attempt.delivery.target.provider, self.settings())
        if provider.account() != attempt.account:
            raise SignInNeeded("other_account", f"It was sent from {attempt.account}, which is no longer connected.")
        return provider
