"""What each of Graph's error replies means for a delivery."""

import re

import httpx

from aftermeet.providers.microsoft.permissions import RECONNECT
from aftermeet.retry_after import seconds_to_wait
from aftermeet_agents.domain.delivery import (
    ConsentMissing,
    NotDelivered,
    OutcomeUnknown,
    OverLimit,
    ProviderError,
    SignInNeeded,
    TryLater,
)

THROTTLED = {"ApplicationThrottled", "MailboxConcurrency", "TooManyRequests", "activityLimitReached"}
DAILY_LIMIT = {"ErrorExceededMessageLimit", "ErrorSubmissionQuotaExceeded"}
NO_CONSENT = {"ErrorAccessDenied", "accessDenied", "Authorization_RequestDenied"}
TOO_LARGE = "It is larger than this mailbox allows. Shorten it or remove an attachment."
EXPLAINED = {
    "MailboxNotEnabledForRESTAPI": "This account has no Exchange Online mailbox. Connect one that has.",
    "ErrorQuotaExceeded": "The mailbox is full. Make room in Outlook, then retry.",
    "ErrorMessageSizeExceeded": TOO_LARGE,
    "ErrorInvalidRecipients": "Outlook does not accept one of the addresses. Correct it, then approve again.",
    "ErrorAccountSuspend": "Microsoft has suspended sending from this account. Open Outlook to verify it, then retry.",
}


class Gone(NotDelivered):
    """Graph has nothing under that id."""


def failure_of(response: httpx.Response) -> ProviderError:
    status = response.status_code
    code, said = _error_in(response)
    if code in DAILY_LIMIT:
        return OverLimit("daily_limit", "This mailbox has reached Microsoft's daily sending limit. Retry tomorrow.")
    wait = seconds_to_wait(response.headers.get("Retry-After"))
    if status == 429 or (status < 500 and code in THROTTLED):
        return TryLater("rate_limited", "Microsoft is limiting requests to this mailbox. Retry in a moment.", wait)
    if status in (408, 504):
        return OutcomeUnknown("timeout", f"Microsoft Graph ran out of time (HTTP {status}).")
    if status >= 500 and status != 507:
        return OutcomeUnknown("server_error", f"Microsoft Graph failed (HTTP {status}).")
    if code == "ErrorDuplicateTransactionId":
        return OutcomeUnknown("duplicate", "Outlook says that it has been given this event before.")
    if code in EXPLAINED or status == 413:
        return NotDelivered("provider_error", EXPLAINED.get(code, TOO_LARGE))
    if status == 401:
        return SignInNeeded("sign_in_expired", f"Microsoft no longer accepts the sign-in. {RECONNECT}")
    if status == 403 and code in NO_CONSENT:
        return ConsentMissing("missing_consent", f"Microsoft denied Aftermeet access to this. {RECONNECT}")
    reason = f"HTTP {status}{f', {code}' if code else ''}{f': {said}' if said else ''}"
    # A bare 404 comes from a proxy or a wrong endpoint, and says nothing about the item.
    kind = Gone if status in (404, 410) and code else NotDelivered
    return kind("provider_error", f"Microsoft Graph refused it ({reason}). Edit it, or run `aftermeet doctor`.")


def _error_in(response: httpx.Response) -> tuple[str, str]:
    try:
        error = response.json()["error"]
        code, said = str(error["code"]), str(error.get("message") or "")
    except (ValueError, LookupError, TypeError):
        return "", ""
    # An upload's address is signed, and an error may quote it.
    words = ["(an address)" if re.search(r"://|token=", word, re.IGNORECASE) else word for word in said.split()]
    return code[:80], " ".join(words)[:200].rstrip(".")
