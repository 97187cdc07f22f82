"""An email as a file that a mail program opens as a draft."""

from collections.abc import Mapping

from aftermeet.mime import message_of
from aftermeet_agents.domain.payloads import EmailPayload


def to_eml(payload: EmailPayload, files: Mapping[str, bytes] = {}) -> bytes:
    """`files` holds the bytes of each attachment, by digest. Raises `BadInput` if one is missing."""
    return message_of(payload, files, {"X-Unsent": "1"})
