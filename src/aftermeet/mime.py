"""An email as MIME, in which no text of the operator's or the transcript's can become a header or markup."""

import base64
import html
import re
from collections.abc import Mapping, Sequence
from email.header import Header
from urllib.parse import quote

from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import Answering, Attachment, EmailPayload, address_of

_CRLF = "\r\n"
_FOLD = f"{_CRLF} "
_LONGEST_PLAIN_SUBJECT = 78 - len("Subject: ")
_BOLD = re.compile(r"\*\*(?!\s)([^*\n]+)(?<!\s)\*\*")
_COLLAPSING_SPACE = re.compile(r"(?:^|(?<= )) ", re.MULTILINE)
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,980}>")
_PLAIN_FILE_NAME = re.compile(r"[\w .()+,-]{1,60}", re.ASCII)
_ENCODABLE_TYPE = re.compile(r"(?!message/|multipart/)[\w.+-]{1,127}/[\w.+-]{1,127}", re.ASCII | re.IGNORECASE)


def html_of(text: str) -> str:
    """A fragment in which everything is escaped, lines and indents are kept, and **this** is bold."""
    marked = _BOLD.sub(r"<b>\1</b>", html.escape(text))
    spaced = _COLLAPSING_SPACE.sub("&nbsp;", marked.replace("\t", "    "))
    return "<div>" + spaced.replace("\n", "<br>\n") + "</div>"


def message_of(payload: EmailPayload, files: Mapping[str, bytes], headers: Mapping[str, str]) -> bytes:
    """ASCII throughout, with no sender, date or Message-ID: whoever sends it adds them.

    `files` holds the attachments by digest. `headers` are the caller's own, and are written as they are.
    """
    # EmailMessage is not used: it decodes what looks like an encoded word in a header, line breaks included.
    content = _multipart("alternative", [_text("plain", payload.body), _text("html", html_of(payload.body))])
    if payload.attachments:
        content = _multipart("mixed", [content, *(_file(attachment, files) for attachment in payload.attachments)])
    lines = [
        *(f"{name}: {value}" for name, value in headers.items()),
        *([f"To: {_recipients(payload.recipients)}"] if payload.recipients else []),
        f"Subject: {_subject(payload.subject)}",
        *(_reply_headers(payload.answering) if payload.answering else []),
        "MIME-Version: 1.0",
        content,
    ]
    return _CRLF.join(lines).encode("ascii")


def _recipients(written: Sequence[str]) -> str:
    try:
        return f",{_FOLD}".join(map(address_of, written))
    except ValueError as error:
        raise BadInput(f"{error} Correct the recipient and try again.") from error


def _subject(text: str) -> str:
    line = " ".join(text.split())
    if line.isascii() and line.isprintable() and "=?" not in line and len(line) <= _LONGEST_PLAIN_SUBJECT:
        return line
    return Header(line, "utf-8", maxlinelen=76, header_name="Subject").encode(linesep=_CRLF)


def _reply_headers(answering: Answering) -> list[str]:
    """A stranger wrote these ids, so only well-formed ones are repeated."""
    answered = _MESSAGE_ID.findall(answering.message_id) or _MESSAGE_ID.findall(f"<{answering.message_id}>")
    earlier = [found for found in _MESSAGE_ID.findall(" ".join(answering.references)) if found not in answered[:1]]
    chain = [*dict.fromkeys(earlier), *answered[:1]]
    return [
        *([f"In-Reply-To: {answered[0]}"] if answered else []),
        *([f"References: {_FOLD.join(chain)}"] if chain else []),
    ]


def _multipart(kind: str, parts: Sequence[str]) -> str:
    boundary = f"=_{kind}_="  # Every part is base64, which has no underscore.
    body = "".join(f"--{boundary}{_CRLF}{part}{_CRLF}" for part in parts)
    return f'Content-Type: multipart/{kind}; boundary="{boundary}"{_CRLF}{_CRLF}{body}--{boundary}--{_CRLF}'


def _text(kind: str, text: str) -> str:
    return _part([f'Content-Type: text/{kind}; charset="utf-8"'], text.replace("\n", _CRLF).encode())


def _file(attachment: Attachment, files: Mapping[str, bytes]) -> str:
    if attachment.digest not in files:
        raise BadInput(f"The attachment “{attachment.name}” is missing. Attach it again, or remove it from the mail.")
    media_type = attachment.media_type if _ENCODABLE_TYPE.fullmatch(attachment.media_type) else None
    headers = [
        f"Content-Type: {media_type or 'application/octet-stream'}",
        f"Content-Disposition: attachment;{_FOLD}{_file_name(attachment.name)}",
    ]
    return _part(headers, files[attachment.digest])


def _file_name(name: str) -> str:
    """By RFC 2231, in pieces that each end on a whole character."""
    if _PLAIN_FILE_NAME.fullmatch(name):
        return f'filename="{name}"'
    pieces = ["utf-8''"]
    for escaped in (quote(character, safe="") for character in name):
        if len(pieces[-1]) + len(escaped) > 60:
            pieces.append("")
        pieces[-1] += escaped
    if len(pieces) == 1:
        return f"filename*={pieces[0]}"
    return f";{_FOLD}".join(f"filename*{number}*={piece}" for number, piece in enumerate(pieces))


def _part(headers: Sequence[str], data: bytes) -> str:
    body = base64.encodebytes(data).decode().replace("\n", _CRLF)
    return _CRLF.join([*headers, "Content-Transfer-Encoding: base64", "", body])
