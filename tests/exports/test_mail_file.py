from email import message_from_bytes, policy

import pytest

from aftermeet.exports.mail import to_eml
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import Answering, Attachment, EmailPayload

HEADERS = ["X-Unsent", "To", "Subject", "MIME-Version", "Content-Type"]
MAIL = EmailPayload(
    recipients=["김하늘 <sky@example.org>", "b@example.org"], subject="Hi", body="안녕하세요.\n\n감사합니다"
)


def opened(payload, *files):
    return message_from_bytes(to_eml(payload, *files), policy=policy.default)


def test_it_opens_as_an_unsent_draft():
    message = opened(MAIL)
    assert message["X-Unsent"] == "1"
    assert message["To"] == "sky@example.org, b@example.org"
    assert message.get_body("plain").get_content() == "안녕하세요.\r\n\r\n감사합니다"


@pytest.mark.parametrize(
    "subject",
    [
        "[후원 요청] 봄 해커톤",
        "긴 제목 with English 그리고 " * 12 + "끝",
        "x" * 1000,
        "=?utf-8?q?a=0D=0ABcc:_x@example.org?=",
    ],
)
def test_a_subject_decodes_to_itself(subject):
    data = to_eml(MAIL.but(subject=subject))
    assert data.isascii()
    assert max(map(len, data.split(b"\r\n"))) <= 78
    message = opened(MAIL.but(subject=subject))
    assert (message["Subject"], message.keys()) == (subject, HEADERS)


def test_unvalidated_line_breaks_add_no_header():
    assert opened(MAIL.but(subject="Hi\r\nBcc: x@example.org")).keys() == HEADERS
    with pytest.raises(BadInput, match="not an email address"):
        to_eml(MAIL.but(recipients=("a@example.org\r\nBcc: x@example.org",)))


def test_a_draft_may_have_no_recipient():
    assert "To" not in opened(MAIL.but(recipients=()))


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ("**Due**: Friday\n  - hall", "<b>Due</b>: Friday<br>\r\n&nbsp;&nbsp;- hall"),
        ("**결정**은 a < b & c", "<b>결정</b>은 a &lt; b &amp; c"),
        ('**<img src="x">**', "<b>&lt;img src=&quot;x&quot;&gt;</b>"),
        ("2 ** 3 and 4 ** 5, **open", "2 ** 3 and 4 ** 5, **open"),
    ],
)
def test_the_html_alternative_is_the_text_escaped(body, shown):
    message = opened(MAIL.but(body=body))
    assert message.get_body("html").get_content() == f"<div>{shown}</div>"
    assert message.get_body("plain").get_content().splitlines() == body.splitlines()


@pytest.mark.parametrize("name", ["deck.pdf", "제안서.pdf", "후원 제안서 " * 20 + ".pdf", 'a"; x=b.pdf', "100%.pdf"])
def test_an_attachment_keeps_its_name_and_bytes(name):
    data = bytes(range(256)) + b"\r\n--=_mixed_=--\r\n"
    mail = MAIL.but(attachments=(Attachment(name=name, media_type="application/pdf", digest="d", size=len(data)),))
    (file,) = opened(mail, {"d": data}).iter_attachments()
    assert (file.get_filename(), file.get_content_type(), file.get_content()) == (name, "application/pdf", data)
    assert max(map(len, to_eml(mail, {"d": data}).split(b"\r\n"))) <= 78


@pytest.mark.parametrize("media_type", ["message/rfc822", "multipart/mixed", "문서/한글"])
def test_a_type_that_mime_cannot_carry_goes_as_bytes(media_type):
    mail = MAIL.but(attachments=(Attachment(name="a", media_type=media_type, digest="d", size=2),))
    (file,) = opened(mail, {"d": b"hi"}).iter_attachments()
    assert (file.get_content_type(), file.get_content()) == ("application/octet-stream", b"hi")


def test_a_missing_attachment_is_named():
    with pytest.raises(BadInput, match="“deck” is missing"):
        to_eml(MAIL.but(attachments=(Attachment(name="deck", media_type="text/csv", digest="d", size=2),)))


def test_reply_headers_repeat_only_well_formed_ids():
    answering = Answering(thread_id="t", message_id="c@x.example", references=("<a@x.example> 잡음", "<c@x.example>"))
    message = opened(MAIL.but(answering=answering))
    assert (message["In-Reply-To"], message["References"]) == ("<c@x.example>", "<a@x.example> <c@x.example>")
