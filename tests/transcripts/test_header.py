import datetime as dt

import pytest

from aftermeet.transcripts import read_transcript

DAY = dt.date(2026, 3, 4)
BODIES = ["Ben: I'll go.", "- I'll go.", "WEBVTT\n\n1\n00:01.000 --> 00:02.000\nBen: I'll go."]


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize(
    "header",
    [
        "Spring fair\nDate: 2026-03-04\nTime zone: Asia/Seoul\nAttendees: Ben (Ops, HQ), Mina\n",
        "# Spring fair\n\n**Date:** Wed, March 4, 2026\n**Time:** 2pm KST\n\n## Present\n- Ben (Ops, HQ)\n- Mina\n",
        "회의명: Spring fair\n일 시： 2026년 3월 4일 (수) 14:00\n시간대: 한국 시간\n장소: 3층\n"
        "참석자: Ben (Ops, HQ), Mina 외 2명",
    ],
)
def test_the_header_is_read_and_is_not_speech(header, body):
    text = f"{header}\n{body}"
    read = read_transcript(text, "2020-01-01.txt")
    assert (read.title, read.date, read.timezone) == ("Spring fair", DAY, "Asia/Seoul")
    assert read.attendees == ("Ben (Ops, HQ)", "Mina")
    assert [(turn.text, turn.lines) for turn in read.turns] == [("I'll go.", [text.count("\n") + 1])]


@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("Date: 4 March 2026", DAY),
        ("일시: 2026. 3. 4.(수)", DAY),
        ("Wednesday, March 4th, 2026 at 10:00 AM", DAY),
        ("Weekly sync 2026/03/04", DAY),
        ("Date: 13/03/2026", dt.date(2026, 3, 13)),
        ("Date: 03/04/2026", None),
        ("Date: 2026-02-30", None),
        ("Ben: We launch on 2026-03-04.", None),
        ("Ben: Hello.\nDate: 2026-03-04", None),
    ],
)
def test_the_date_is_taken_only_where_it_is_certain(line, day):
    assert read_transcript(f"{line}\nMina: Yes.").date == day


@pytest.mark.parametrize(
    ("name", "day"),
    [
        ("sync 2026-03-04.txt", DAY),
        ("회의_20260304.txt", DAY),
        ("GMT20260304-010203_Recording.vtt", DAY),
        ("03-04-2026.txt", None),
        ("260304.txt", None),
        ("2026-03-04 and 2026-03-11.txt", None),
        ("2026-03-04/notes.txt", None),
    ],
)
def test_the_file_name_gives_the_date_when_the_text_does_not(name, day):
    assert read_transcript("Ben: Hello.", name).date == day


@pytest.mark.parametrize(
    ("written", "zone"),
    [
        ("america/new york", "America/New_York"),
        ("America/Port-au-Prince", "America/Port-au-Prince"),
        ("KST (UTC+9)", "Asia/Seoul"),
        ("UTC+09:00", "Etc/GMT-9"),
        ("UTC", "UTC"),
        ("UTC+5:30", None),
        ("Mars/Olympus", None),
    ],
)
def test_a_zone_becomes_its_iana_name(written, zone):
    assert read_transcript(f"Time zone: {written}\nBen: Hello.").timezone == zone


@pytest.mark.parametrize("first", ["Ben to send the deck", "Ben will send the deck.", "Action items", "# 결정 사항"])
def test_a_first_line_that_matters_is_not_taken_for_a_title(first):
    read = read_transcript(f"{first}\n\n- Book the hall")
    assert (read.title, read.turns[0].text) == (None, first.removeprefix("# "))


def test_other_lines_inside_the_header_are_kept():
    read = read_transcript("일시: 2026-03-04\n안건: 예산\n참석자: Park, Jiwoo; Ito, Ben\n\n- 예산 확정")
    assert read.attendees == ("Park, Jiwoo", "Ito, Ben")
    assert [turn.text for turn in read.turns] == ["안건: 예산", "예산 확정"]


def test_the_chair_named_in_a_header_attends_but_does_not_speak():
    read = read_transcript("Date: 2026-03-04\nChair: Ana Ruiz\n\nThe budget was approved.")
    assert (read.attendees, read.speakers) == (("Ana Ruiz",), [])
    assert read_transcript("Date: 2026-03-04\nChair: Welcome.\nBen: Thanks.").speakers == ["Chair", "Ben"]


def test_a_second_date_is_content():
    read = read_transcript("Date: 2026-03-04\n\nNext meeting\nDate: 2026-03-11")
    assert (read.date, read.turns[-1].text) == (DAY, "Date: 2026-03-11")


@pytest.mark.parametrize(
    ("line", "quoted"),
    [
        ("Date: 03/04/2026", "03/04/2026"),
        ("03/04/2026", "03/04/2026"),
        ("Weekly sync 03/04/2026", "03/04/2026"),
        ("일시: 3월 4일", "3월 4일"),
        ("Time zone: Mars/Olympus", "Mars/Olympus"),
        ("Date: 2026-03-04 14:00 IST", "IST"),
    ],
)
def test_a_date_or_zone_that_is_not_used_is_reported(line, quoted):
    read = read_transcript(f"{line}\nMina: Yes.")
    (notice,) = read.notices
    assert f"“{quoted}” was not used" in notice
    assert [turn.text for turn in read.turns] == ["Yes."]


def test_a_header_that_is_understood_raises_no_notice():
    assert read_transcript("Date: 2026-03-04 10:00 AM KST\nMina: Yes.").notices == ()
