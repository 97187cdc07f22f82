"""Calls a provider once and establishes what became of the call."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from aftermeet_agents.domain.actions import Action, ActionStatus
from aftermeet_agents.domain.delivery import (
    Attempt,
    NotDelivered,
    OutcomeUnknown,
    OverLimit,
    ProviderError,
    Receipt,
    SignInNeeded,
    TryLater,
)
from aftermeet_agents.domain.errors import AftermeetError
from aftermeet_agents.ports import Provider

log = logging.getLogger(__name__)

OVER_LIMIT = "daily_cap"
INTERRUPTED = OutcomeUnknown("interrupted", "Aftermeet stopped while this was being delivered.")
PLACES = {"calendar": "calendar", "todo": "task list", "email": "sent mail"}


@dataclass(frozen=True)
class Pace:
    """Times are in seconds."""

    tries: int = 4
    first_wait: float = 0.5
    longest_wait: float = 120
    """When a provider asks for longer, the operator is told rather than kept waiting."""
    looks: int = 4
    quiet: float = 2
    """How long after a lost reply a write that is not there counts as absent."""
    quiet_after_timeout: float = 20
    """Longer, because a provider that never answered may still be at work."""
    quiet_after_crash: float = 8
    """The same case, less the 12 seconds or more that the dead process's lease took to run out."""

    def quiet_after(self, cause: OutcomeUnknown) -> float:
        return {"timeout": self.quiet_after_timeout, INTERRUPTED.code: self.quiet_after_crash}.get(
            cause.code, self.quiet
        )

    def wait(self, tried: int, error: AftermeetError | None = None) -> float:
        asked = error.wait if isinstance(error, TryLater) else None
        return max(asked or 0, self.first_wait * 2.0**tried)


@dataclass(frozen=True)
class Outcome:
    status: ActionStatus
    receipt: Receipt | None = None
    error: AftermeetError | None = None
    may_repeat: bool = False
    """The provider certainly has nothing, and another try may go better."""

    def on(self, action: Action) -> Action:
        receipt = self.receipt or Receipt()
        return action.but(
            status=self.status,
            external_resource_id=receipt.resource_id,
            url=receipt.url,
            error_code=self.error.code if self.error else None,
            error_message=self.error.message if self.error else receipt.note,
        )


class Overtaken(NotDelivered):
    """The settings changed between the two steps of a write, so it starts again under the new ones."""


def call(provider: Provider, attempt: Attempt, gate: Callable[[str], None], pace: Pace) -> Outcome:
    def proceed(handle: str) -> None:
        nonlocal attempt
        attempt = attempt.but(handle=handle)
        gate(handle)

    try:
        return _arrived(provider.deliver(attempt, proceed))
    except SignInNeeded as error:
        return Outcome(ActionStatus.HELD, error=error)
    except OverLimit as error:
        return Outcome(ActionStatus.HELD, error=OverLimit(OVER_LIMIT, error.message))
    except NotDelivered as error:
        return Outcome(ActionStatus.FAILED, error=error, may_repeat=isinstance(error, TryLater | Overtaken))
    except OutcomeUnknown as error:
        return look_for(provider, attempt, error, pace)
    except AftermeetError:
        raise
    except Exception as error:
        # A fault of ours or of a client library. It may have come after the write, so the write is looked for.
        log.exception("Unexpected fault while delivering %s", attempt.delivery.action_id)
        cause = OutcomeUnknown("internal_error", f"The call ended in an unexpected {type(error).__name__}.")
        return look_for(provider, attempt, cause, pace)


def look_for(provider: Provider, attempt: Attempt, cause: OutcomeUnknown, pace: Pace) -> Outcome:
    trusted_from = time.monotonic() + pace.quiet_after(cause)
    # A provider that refuses second copies makes sending again safe. But should those tries fail too, the action
    # would count as failed while the write that timed out could still land.
    may_hurry = cause.code != "timeout" or attempt.delivery.target.simulated
    failures = 0
    while True:
        try:
            is_proof = time.monotonic() >= trusted_from or (may_hurry and provider.is_once_only(attempt))
            if receipt := provider.find(attempt):
                return _arrived(receipt)
        except ProviderError as error:
            wait, failures = pace.wait(failures, error), failures + 1
            if failures >= pace.looks or isinstance(error, SignInNeeded) or wait > pace.longest_wait:
                return unknown(attempt, cause, error)
            time.sleep(wait)
        except Exception:
            log.exception("Unexpected fault while looking for %s", attempt.delivery.action_id)
            return unknown(attempt, cause, AftermeetError("Looking for it failed."))
        else:
            if is_proof:
                return Outcome(ActionStatus.FAILED, error=cause, may_repeat=True)
            time.sleep(max(0, min(trusted_from - time.monotonic(), max(pace.quiet, 0.1))))


def unknown(attempt: Attempt, cause: OutcomeUnknown, error: AftermeetError) -> Outcome:
    check = f"Look in the {PLACES[attempt.delivery.payload.tool]} of {attempt.account}, then say whether it is there."
    message = " ".join(dict.fromkeys((cause.message, error.message, check)))
    return Outcome(ActionStatus.UNKNOWN, error=OutcomeUnknown("outcome_unknown", message))


def _arrived(receipt: Receipt) -> Outcome:
    return Outcome(ActionStatus.SUCCEEDED if receipt.confirmed else ActionStatus.ACCEPTED, receipt)
