"""The days on which named holidays fall."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache

from dateutil.easter import easter
from dateutil.relativedelta import MO, SU, TH, relativedelta


@lru_cache(maxsize=256)
def public_holidays(country: str, year: int) -> frozenset[date]:
    import holidays

    return frozenset(holidays.country_holidays(country, years=year))


@lru_cache(maxsize=256)
def _korean(name: str, year: int) -> date | None:
    import holidays

    days = holidays.country_holidays("KR", years=year, observed=False, language="ko").get_named(name, lookup="exact")
    return min(days, default=None)


_Finder = Callable[[int], date | None]


def _fixed(month: int, day: int) -> _Finder:
    return lambda year: date(year, month, day)


def _floating(month: int, rule: relativedelta, days: int = 0) -> _Finder:
    return lambda year: date(year, month, 1) + rule + timedelta(days)


def _easter(days: int) -> _Finder:
    return lambda year: easter(year) + timedelta(days)


def _lunar(name: str) -> _Finder:
    return lambda year: _korean(name, year)


# Only lunar days need the slow `holidays` import; it also lacks the days that are not public holidays.
_MOVING: dict[str, _Finder] = {
    "mlk": _floating(1, relativedelta(weekday=MO(3))),
    "presidents": _floating(2, relativedelta(weekday=MO(3))),
    "mothers": _floating(5, relativedelta(weekday=SU(2))),
    "memorial": _floating(5, relativedelta(day=31, weekday=MO(-1))),
    "fathers": _floating(6, relativedelta(weekday=SU(3))),
    "labor": _floating(9, relativedelta(weekday=MO(1))),
    "columbus": _floating(10, relativedelta(weekday=MO(2))),
    "thanksgiving": _floating(11, relativedelta(weekday=TH(4))),
    "black_friday": _floating(11, relativedelta(weekday=TH(4)), 1),
    "cyber_monday": _floating(11, relativedelta(weekday=TH(4)), 4),
    "mardi_gras": _easter(-47),
    "ash_wednesday": _easter(-46),
    "palm_sunday": _easter(-7),
    "maundy_thursday": _easter(-3),
    "good_friday": _easter(-2),
    "easter": _easter(0),
    "easter_monday": _easter(1),
    "pentecost": _easter(49),
    "seollal": _lunar("설날"),
    "chuseok": _lunar("추석"),
    "buddha": lambda year: _korean("부처님오신날", year) or _korean("석가탄신일", year),
}


def holiday_in(key: str, year: int) -> date | None:
    """The day of a holiday, whose key is a name above or a fixed "month-day"."""
    finder = _MOVING.get(key) or _fixed(*map(int, key.split("-")))
    return finder(year)
