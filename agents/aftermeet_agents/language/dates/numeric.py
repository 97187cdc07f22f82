"""Dates written in digits, which both languages use."""

from aftermeet_agents.language.dates import english_words as en
from aftermeet_agents.language.dates import korean_words as ko
from aftermeet_agents.language.dates.rules import DIGIT, NOT_A_DATE, Grammar, Hit, Reading, firm_if
from aftermeet_agents.language.dates.said import Clock, Said

GRAMMAR = Grammar(r"(?=\d)(?<![a-z0-9])(?<!\d[-/.:,])(?<![/=])(?:{})(?![a-z0-9]|[/.]\d)")
rule = GRAMMAR.rule


def _date(year: int | None, month: int, day: int) -> Said | None:
    return Said(year=year, month=month, day_of_month=day) if 1 <= month <= 12 and 1 <= day <= 31 else None


def _month_first(year: int | None, first: int, second: int) -> Said | None:
    return _date(year, first, second) or _date(year, second, first)


def _is_labelled(hit: Hit) -> bool:
    return hit.before(f"{en.NUMBERED_THING}|{ko.NUMBERED_THING}")


@rule(
    r"((?:19|2\d)\d\d)_([-/.\\]| )_(\d{1,2})_\2_(\d{1,2})"
    r"(?:t([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d{1,6})?)?(z|[+-](?:0\d|1[0-4]):?[0-5]\d)?|\.(?=_[(가-힣]))?",
    DIGIT,
)
def _year_first(hit: Hit) -> Reading:
    said = _date(int(hit[1]), int(hit[3]), int(hit[4]))
    if said is None or _is_labelled(hit):
        return NOT_A_DATE
    if not hit[5]:
        return said
    zone = "UTC" if hit[8] == "z" else None
    if len(hit[8]) > 1:
        zone = str((int(hit[8][1:3]) * 60 + int(hit[8][-2:])) * (-1 if hit[8][0] == "-" else 1))
    return said.plus(Said(clock=Clock(int(hit[5]), int(hit[6]), int(hit[7] or 0), fixed=True), zone=zone))


@rule(r"(20\d\d)(\d\d)(\d\d)", DIGIT)
def _compact(hit: Hit) -> Reading:
    said = _date(int(hit[1]), int(hit[2]), int(hit[3]))
    return said and firm_if(hit.before(en.ON) or hit.after(ko.ON), said)


@rule(r"(\d{1,2})_([-/.\\]| (?=\d\d? 20\d\d))_(\d{1,2})_\2_((?:19|2\d)\d\d|\d\d(?!:))", DIGIT)
def _year_last(hit: Hit) -> Reading:
    first, second, third = int(hit[1]), int(hit[3]), int(hit[4])
    if _is_labelled(hit) or hit.after(r"-\d"):
        return NOT_A_DATE
    if third > 99:
        return _month_first(third, first, second) or NOT_A_DATE
    korean = first > 12 and (hit.after(r"\.?_\(?[가-힣]") or hit.before("[가-힣]:?"))
    said = (
        _date(2000 + first, second, third)
        if korean
        else _month_first(third + (2000 if third < 70 else 1900), first, second)
    )
    return firm_if(hit[2] != "." or korean or hit.before(en.ON), said) if said else NOT_A_DATE


@rule(r"(\d{1,2})_/_(\d{1,2})(?:_[-~]_(\d{1,2})(?![:\d]|_[ap]m))?", DIGIT)
def _slashed(hit: Hit) -> Reading:
    first, second = int(hit[1]), int(hit[2])
    said = _month_first(None, first, second)
    if said is None or (first, second) == (24, 7) or _is_labelled(hit):
        return None
    if hit.after(rf"{en.MEASURE}|{ko.MEASURE}|(?:cups?|inch\w*|done|full|complete\w*|way|stars?|split)\b"):
        return None
    if hit[3] and 1 <= int(hit[3]) <= 31:
        said = said.plus(Said(through=Said(day_of_month=int(hit[3]))))
    fraction = first <= second <= 10 and not hit[0].startswith("0") and hit[2][0] != "0"
    introduced = hit.before(rf"{en.ON}|\bback") or hit.after(ko.ON)
    if fraction and hit.before(r"\b(?:cut|reduc|increas|grew|drop|fell|down|up|shr)\w*(?: \w+){0,2} by"):
        return None
    return firm_if(introduced or (not fraction and hit.after(en.PHRASE_END)), said)


@rule(r"(\d{1,2})([-.])(\d{1,2})(?:\.(?=_\())?", DIGIT)
def _dotted(hit: Hit) -> Reading:
    said = _month_first(None, int(hit[1]), int(hit[3]))
    if said is None or _is_labelled(hit) or hit.after(f"{en.MEASURE}|{ko.MEASURE}|[ap]\\.?m\\b|[시일월]|:\\d"):
        return None
    weekday = hit.after(rf"\(_(?:[월화수목금토일]|{en.WEEKDAY})")
    weekday = weekday or (int(hit[3]) > 12 and int(hit[3]) not in (15, 20, 25, 30) and hit.before(rf"\b{en.WEEKDAY},?"))
    padded = hit[2] == "-" and hit[1][0] == "0" and len(hit[3]) == 2
    introduced = hit.before(en.DUE_ON) or (hit[2] == "-" and hit.before(r"\bon"))
    if hit[2] == "-" and int(hit[3]) > 12 and hit.before(en.ON) and hit.after(r"at \d"):
        return said
    return said if weekday or padded or (introduced and hit.after(en.PHRASE_END)) else None
