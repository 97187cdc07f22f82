"""Repeats that only the talk around two actions shows, or rules out."""

import datetime as dt

import pytest

from aftermeet_agents.domain.commitments import Commitment
from aftermeet_agents.memory.duplicates import Duplicates
from tests.memory.meetings import MARCH

LATER = MARCH + dt.timedelta(days=7)


def first_actions(office, earlier, later):
    return office.plan(earlier, date=MARCH).actions[0], office.plan(later, date=LATER).actions[0]


@pytest.mark.parametrize(
    ("earlier", "later", "expected"),
    [
        (
            "Ana: The boiler in the annex leaks.\nBen: I'll call the plumber about the boiler.",
            "Ana: The annex boiler is still leaking.\nBen: Sorry. I'll get a plumber in for the boiler.",
            True,
        ),
        (
            "수진: 소식지에 행사 사진이 빠졌어요.\n민호: 제가 소식지에 행사 사진 추가하겠습니다.",
            "수진: 소식지에 아직 사진이 없네요.\n민호: 죄송합니다. 내일까지 행사 사진 넣겠습니다.",
            True,
        ),
        (
            "Ana: Pump 3 is rattling.\nBen: I'll replace the bearing.",
            "Ana: Pump 8 has seized.\nBen: I'll replace the bearing.",
            False,
        ),
        (
            "Ana: Mrs Lowe has asked for a refund.\nBen: I'll send the refund form.",
            "Ana: Mr Quinn has asked for a refund.\nBen: I'll send the refund form.",
            False,
        ),
        ("Ben: I'll renew my parking permit.", "Cy: I'll renew my parking permit.", False),
        (
            "수진: 하린 님이 곧 입사해요.\n민호: 제가 노트북 주문하겠습니다.",
            "수진: 태오 님도 입사해요.\n민호: 제가 노트북 주문하겠습니다.",
            False,
        ),
    ],
)
def test_the_talk_says_whether_it_is_the_same_work(office, earlier, later, expected):
    old, new = first_actions(office, earlier, later)
    assert (old.tool, new.tool, new.is_duplicate) == ("todo", "todo", expected)


def test_an_action_that_was_stored_without_its_talk_is_compared_by_title(office):
    old, new = first_actions(office, "Ben: I'll book the offsite hall.", "Cy: I'll reserve the hall for the offsite.")
    bare = old.but(origin=old.origin.but(talk=""))
    held = Commitment(action=bare, plan_id="p", meeting="Kick-off", date=MARCH, timezone="UTC")
    assert Duplicates([held], LATER).of(new).code == "duplicate"


def test_a_new_title_is_compared_without_the_talk(office):
    old, new = first_actions(office, "Ben: I'll book the offsite hall.", "Ben: I still have to book the offsite hall.")
    duplicates = Duplicates([Commitment(action=old, plan_id="p", meeting="M", date=MARCH, timezone="UTC")], LATER)
    retitled = new.but(payload=new.payload.but(title="Book the bus"), origin=new.origin.but(drafted_title=new.title))
    assert duplicates.of(new) and not duplicates.of(retitled)
