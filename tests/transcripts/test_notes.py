import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet.transcripts import read_transcript


def items(text):
    read = read_transcript(text)
    assert (read.format, read.speakers) == ("notes", [])
    return [turn.text for turn in read.turns]


def test_headings_and_bullets_are_turns_without_their_marks():
    text = (
        "## Decisions\n1. Go **ahead**\n\nAction items:\n- [ ] Ben: send the\n  plan\n  * [x] Pay\n• 견적서 발송\n---"
    )
    assert items(text) == ["Decisions", "Go ahead", "Action items:", "[ ] Ben: send the plan", "[x] Pay", "견적서 발송"]


@pytest.mark.parametrize(
    "text",
    [
        "Ben to send the revised budget to the finance team by Friday\nMina to book the hall\ncall the venue",
        "Ben will send the revised budget to the finance team by Friday.\nMina will book the hall.",
        "Action items:\nBen: send the deck\nMina: book the hall",
        "결정 사항\n예산은 500만 원으로 확정\n할 일\n김민수: 견적서 발송\n박 팀장: 보고",
        "Decision: go ahead\nAction: Ben to call",
        "아, 아, 들리세요? 하나 둘 셋.",
        "3.5 million is the cap\n-5 degrees is the limit",
    ],
)
def test_items_typed_without_bullets_stay_apart(text):
    assert items(text) == text.split("\n")


def test_topics_before_a_colon_do_not_make_a_dialogue():
    assert items("Catering: booked\nParking: open\n- Call\n- Pay\n- Print")[:2] == ["Catering: booked", "Parking: open"]


@pytest.mark.parametrize(
    "text",
    [
        "Catering: booked for 80 guests.\nParking: still open.\nSecurity: two guards hired.",
        "Badges: ordered\nStage: half built\nLights: waiting for a quote",
        "Marketing: Ben to send the flyer.\nBudget: approved.",
        "홍보: 다음 주에 시작합니다.\n채용: 두 명을 뽑습니다.",
    ],
)
def test_notes_of_topics_and_remarks_have_no_speakers(text):
    assert items(text) == text.split("\n")


@pytest.mark.parametrize(
    "text", ["Ben: booked\nMina: great\nCy: no objection", "민수: 예약 완료\n지우: 확인\n하늘: 네"]
)
def test_terse_people_are_still_speakers(text):
    assert len(read_transcript(text).speakers) == 3


def test_teams_that_talk_to_each_other_are_speakers():
    assert read_transcript("Marketing: I'll send it.\nDesign: By when?").speakers == ["Marketing", "Design"]


def test_each_row_of_a_table_is_a_turn():
    assert items("| Room | Seats |\n| --- | --- |\n| Oak | 12 |") == ["Room | Seats", "Oak | 12"]


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        (
            "| # | Who | Action | Due date |\n|-|-|-|-|\n| 1 | Ben | Print it. | Friday |",
            ["Action: Print it (owner: Ben, due Friday)"],
        ),
        (
            "Task | Owner | Status\n--|--|--\nPay | Ben | Done\nCall | TBD | Open",
            ["[x] Pay (owner: Ben)", "Action: Call"],
        ),
        ("담당자\t할 일\t기한\n김민수\t견적서 발송\t3. 13.", ["할 일: 견적서 발송 (담당: 김민수, 기한: 3. 13.)"]),
        ("task,owner,notes\nPay,Ben,In cash", ["Action: Pay (owner: Ben)", "Notes: In cash"]),
        ("| Item | Decision | Owner |\n| Hall | Use Oak | |", ["Decision: Use Oak", "Notes: Hall"]),
    ],
)
def test_a_row_of_an_action_table_makes_sense_alone(table, rows):
    assert items(table) == rows


@given(st.integers(45, 100))
def test_a_wrapped_paragraph_is_one_turn(width):
    paragraphs = [
        "We went over the figures for the spring fair. It was agreed that Ben will write to Mina Park by Friday. "
        "The hall is free on March 13, and nobody objected to the price.",
        "봄 행사 예산을 검토한 끝에 김민수 대리가 다음 주 금요일까지 견적서를 받아서 "
        "팀 전체에 공유하기로 했고 장소는 그 뒤에 정한다.",
    ]
    wrapped = [textwrap.fill(paragraphs[0], width), textwrap.fill(paragraphs[1], width * 2 // 3)]
    assert items("\n\n".join(wrapped)) == paragraphs
