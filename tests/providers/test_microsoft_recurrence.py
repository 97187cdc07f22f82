import datetime as dt
from zoneinfo import ZoneInfo

import pytest

from aftermeet.providers.microsoft.recurrence import recurrence_of
from aftermeet_agents.domain.delivery import NotDelivered

SEOUL = ZoneInfo("Asia/Seoul")
TUESDAY = dt.datetime(2026, 3, 10, 8, tzinfo=SEOUL)
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday"]


@pytest.mark.parametrize(
    ("rule", "kind", "rest"),
    [
        ("DAILY;INTERVAL=3", "daily", {"interval": 3}),
        ("DAILY;BYDAY=MO,TU,WE,TH,FR", "weekly", {"daysOfWeek": WEEKDAYS, "firstDayOfWeek": "monday"}),
        ("WEEKLY;INTERVAL=2;WKST=SU", "weekly", {"interval": 2, "daysOfWeek": ["tuesday"], "firstDayOfWeek": "sunday"}),
        ("MONTHLY;BYDAY=TU", "weekly", {"daysOfWeek": ["tuesday"], "firstDayOfWeek": "monday"}),
        ("MONTHLY", "absoluteMonthly", {"dayOfMonth": 10}),
        ("MONTHLY;BYMONTHDAY=-1", "absoluteMonthly", {"dayOfMonth": 31}),
        ("MONTHLY;BYMONTHDAY=30;COUNT=11", "absoluteMonthly", {"dayOfMonth": 30}),
        ("MONTHLY;BYMONTHDAY=30;UNTIL=20270227", "absoluteMonthly", {"dayOfMonth": 30}),
        ("MONTHLY;BYDAY=2TU", "relativeMonthly", {"daysOfWeek": ["tuesday"], "index": "second"}),
        ("MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", "relativeMonthly", {"daysOfWeek": WEEKDAYS, "index": "last"}),
        ("YEARLY", "absoluteYearly", {"month": 3, "dayOfMonth": 10}),
        ("YEARLY;BYMONTH=4;BYMONTHDAY=-1", "absoluteYearly", {"month": 4, "dayOfMonth": 30}),
        ("YEARLY;BYMONTH=3;BYDAY=+2TU", "relativeYearly", {"month": 3, "daysOfWeek": ["tuesday"], "index": "second"}),
    ],
)
def test_patterns(rule, kind, rest):
    assert recurrence_of(f"FREQ={rule}", TUESDAY, SEOUL)["pattern"] == {"type": kind, "interval": 1, **rest}


@pytest.mark.parametrize(
    ("end", "span"),
    [
        ("COUNT=6", {"type": "numbered", "numberOfOccurrences": 6}),
        ("UNTIL=20260331", {"type": "endDate", "endDate": "2026-03-31"}),
        ("UNTIL=20260330T230000Z", {"type": "endDate", "endDate": "2026-03-31"}),
        ("UNTIL=20260330T225959Z", {"type": "endDate", "endDate": "2026-03-30"}),
    ],
)
def test_series_ends_on_its_last_local_day(end, span):
    assert recurrence_of(f"FREQ=DAILY;{end}", TUESDAY, SEOUL)["range"] == {"startDate": "2026-03-10", **span}


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("HOURLY", "only daily"),
        ("DAILY;INTERVAL=0", "INTERVAL"),
        ("DAILY;INTERVAL=2;BYDAY=MO", "skip days"),
        ("DAILY;COUNT=2;UNTIL=20270101", "UNTIL"),
        ("DAILY;COUNT=2;COUNT=3", "twice"),
        ("DAILY;UNTIL=20250101", "ends before"),
        ("DAILY;UNTIL=SOON", "not a date"),
        ("WEEKLY;BYDAY=2TU", "plain day"),
        ("WEEKLY;BYDAY=", "plain day"),
        ("WEEKLY;BYMONTH=3", "BYMONTH"),
        ("MONTHLY;BYMONTHDAY=1,15", "one number"),
        ("MONTHLY;BYMONTHDAY=30", "no day 30"),
        ("MONTHLY;BYDAY=1MO,3MO", "one day in each month"),
        ("MONTHLY;BYDAY=5FR", "position"),
        ("MONTHLY;BYDAY=FR;BYMONTHDAY=13", "BYMONTHDAY"),
        ("YEARLY;BYDAY=20MO", "needs its month"),
        ("YEARLY;BYMONTH=2;BYMONTHDAY=29", "no day 29"),
    ],
)
def test_rule_that_outlook_would_change_is_refused(rule, cause):
    with pytest.raises(NotDelivered) as refusal:
        recurrence_of(f"FREQ={rule}", TUESDAY, SEOUL)
    assert cause in refusal.value.message.partition(": ")[2]
