from email import message_from_bytes, policy

import pytest

from aftermeet.exports.mail import to_eml
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import EmailPayload

HEADERS = ["X-Unsent", "To", "Subject", "MIME-Version", "Content-Type", "Content-Transfer-Encoding"]
MAIL = EmailPayload(
    recipients=["김하늘 <sky@example.org>", "b@example.org"], subject="Hi", body="안녕하세요.\n\n감사합니다"
)


def opened(payload):
    return message_from_bytes(to_eml(payload), policy=policy.default)


def test_it_opens_as_an_unsent_draft():
    message = opened(MAIL)
    assert message["X-Unsent"] == "1"
    assert message["To"] == "sky@example.org, b@example.org"
    assert message.get_content() == "안녕하세요.\r\n\r\n감사합니다"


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
