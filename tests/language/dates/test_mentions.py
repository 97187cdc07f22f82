"""Mentions, dialogues and properties, said on Wednesday 2026-03-04."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet_agents.language.dates import combine, find_whens, resolve_date

NOW = datetime(2026, 3, 4, 9)


def test_separate_mentions_keep_their_words_and_order():
    whens = find_whens("I called yesterday; we meet Tuesday, March 10, at 3 and ship 다음 주 금요일에.", NOW)
    assert [(when.words, when.past, when.relative) for when in whens] == [
        ("yesterday", True, True),
        ("Tuesday, March 10, at 3", False, False),
        ("다음 주 금요일", False, True),
    ]


@pytest.mark.parametrize(
    ("text", "hour", "minutes"),
    [
        ("Friday 2 to 3pm", 14, 60),
        ("tomorrow 11-1pm", 11, 120),
        ("at 10 for 90 minutes", 10, 90),
        ("오후 2시부터 4시까지", 14, 120),
        ("내일 3시부터 30분간", 15, 30),
    ],
)
def test_a_range_or_duration_gives_a_length(text, hour, minutes):
    (when,) = find_whens(text, NOW)
    assert (when.time.hour, when.duration) == (hour, timedelta(minutes=minutes))


@pytest.mark.parametrize(
    "text", ["March 10 to 12", "10-12 March", "March 10 through March 12", "3월 10일부터 12일까지"]
)
def test_a_range_of_days_has_a_last_day(text):
    (when,) = find_whens(text, NOW)
    assert (when.day, when.last_day) == (date(2026, 3, 10), date(2026, 3, 12))


@pytest.mark.parametrize(
    ("text", "rule", "day"),
    [
        ("every other Tuesday at 3", "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", 10),
        ("Mondays and Thursdays", "FREQ=WEEKLY;BYDAY=MO,TH", 5),
        ("every Friday starting next week", "FREQ=WEEKLY;BYDAY=FR", 13),
        ("every Monday until March 31", "FREQ=WEEKLY;BYDAY=MO;COUNT=4", 9),
        ("the last Friday of every month", "FREQ=MONTHLY;BYDAY=-1FR", 27),
        ("격주 화요일 10시", "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", 10),
        ("매주 월수금", "FREQ=WEEKLY;BYDAY=MO,WE,FR", 4),
        ("매월 25일", "FREQ=MONTHLY;BYMONTHDAY=25", 25),
        ("매달 둘째 주 화요일", "FREQ=MONTHLY;BYDAY=2TU", 10),
    ],
)
def test_a_series_has_a_rule_and_a_first_day(text, rule, day):
    (when,) = find_whens(text, NOW)
    assert (when.recurrence, when.day) == (rule, date(2026, 3, day))


@pytest.mark.parametrize(
    ("texts", "moment"),
    [
        (["next Tuesday at 2", "at 4"], datetime(2026, 3, 10, 16)),
        (["next week", "Thursday"], date(2026, 3, 12)),
        (["next Tuesday at 2pm", "Wednesday"], datetime(2026, 3, 11, 14)),
        (["March 17", "How about Thursday?"], date(2026, 3, 19)),
        (["April 7", "the 9th"], date(2026, 4, 9)),
        (["Friday at 7pm", "at 8"], datetime(2026, 3, 6, 20)),
        (["Friday", "the day after"], date(2026, 3, 7)),
        (["다음 주 화요일 오후 2시", "3시"], datetime(2026, 3, 10, 15)),
    ],
)
def test_a_later_mention_overrides_only_what_it_names(texts, moment):
    assert combine(texts, NOW).moment(NOW) == moment


@pytest.mark.parametrize(
    "text",
    ["by end of next month", "by next month", "this Friday 2 to 3pm", "이번 달 안에", "sometime next week", "on Sat"],
)
def test_the_words_of_a_mention_mean_the_same_alone(text):
    (when,) = find_whens(text, NOW)
    assert combine([when.words], NOW).moment(NOW) == when.moment(NOW)


def test_minutes_from_an_unknown_start_give_no_time():
    midnight = datetime(2026, 3, 4)
    assert find_whens("in thirty minutes", midnight)[0].moment(midnight) == date(2026, 3, 4)
    assert combine(["in thirty minutes"], midnight).moment(midnight) == date(2026, 3, 4)
    assert combine(["in thirty minutes"], NOW).moment(NOW) == datetime(2026, 3, 4, 9, 30)


@given(st.dates(date(2000, 1, 1), date(2090, 1, 1)), st.integers(0, 360))
def test_a_written_day_is_read_back(today, ahead):
    day = today + timedelta(ahead)
    for text in (f"on {day:%B} {day.day}", f"{day.month}월 {day.day}일에", day.isoformat(), f"in {ahead} days"):
        assert resolve_date(text, datetime(today.year, today.month, today.day)) == day


PIECES = """next last every other Friday sat may March the of at to from in for until 0 3 12 31 2026 9999 14th : / - , .
pm half past twenty one first week month end days hours ago before UTC Eastern noon tonight Christmas not İ
다음 주 달 매주 매월 화요일 3월 31일 0일 세 시 반 분 후 전 부터 까지 말 둘째 추석 이틀 오후 영업일 말고"""


@given(
    st.lists(st.sampled_from(PIECES.split()), max_size=10), st.sampled_from([" ", ""]), st.datetimes(), st.booleans()
)
def test_any_text_gives_verbatim_mentions_in_order(pieces, space, reference, aware):
    text, reference = space.join(pieces), reference.replace(tzinfo=UTC if aware else None)
    position = 0
    for when in find_whens(text, reference):
        assert position <= when.start < when.end
        assert text[when.start : when.end] == when.words
        position = when.end
    resolve_date(text, reference)


def test_one_moment_in_two_zones_is_not_one_reference():
    seoul = datetime(2026, 3, 4, tzinfo=ZoneInfo("Asia/Seoul"))
    days = [find_whens("tomorrow", each)[0].day for each in (seoul, seoul.astimezone(ZoneInfo("Europe/London")))]
    assert [day.day for day in days] == [5, 4]
