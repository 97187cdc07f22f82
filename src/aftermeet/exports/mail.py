"""An email as a file that a mail program opens as a draft."""

import base64
from email.header import Header

from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import EmailPayload, address_of

_CRLF = "\r\n"
_LONGEST_PLAIN_SUBJECT = 78 - len("Subject: ")


def to_eml(payload: EmailPayload) -> bytes:
    """ASCII throughout. It has no sender, date or Message-ID: the mail program adds them on sending."""
    # EmailMessage is not used: it decodes what looks like an encoded word in a subject, line breaks included.
    try:
        recipients = f",{_CRLF} ".join(map(address_of, payload.recipients))
    except ValueError as error:
        raise BadInput(f"{error} Correct the recipient and download again.") from error
    headers = [
        "X-Unsent: 1",
        *([f"To: {recipients}"] if recipients else []),
        f"Subject: {_subject(payload.subject)}",
        "MIME-Version: 1.0",
        'Content-Type: text/plain; charset="utf-8"',
        "Content-Transfer-Encoding: base64",
    ]
    body = base64.encodebytes(payload.body.replace("\n", _CRLF).encode()).decode()
    return _CRLF.join([*headers, "", body.replace("\n", _CRLF)]).encode("ascii")


def _subject(text: str) -> str:
    line = " ".join(text.split())
    if line.isascii() and line.isprintable() and "=?" not in line and len(line) <= _LONGEST_PLAIN_SUBJECT:
        return line
    return Header(line, "utf-8", maxlinelen=76, header_name="Subject").encode(linesep=_CRLF)
