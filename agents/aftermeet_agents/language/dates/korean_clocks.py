"""Korean phrases for a time of day, a zone, a duration or a distance in time."""

from dataclasses import replace

from aftermeet_agents.language.dates import korean_words as ko
from aftermeet_agents.language.dates.days import elapsed
from aftermeet_agents.language.dates.korean_words import END, SINO, START, spaced, tight
from aftermeet_agents.language.dates.rules import NOT_A_DATE, Grammar, Hit, Reading, Weak, any_of, firm_if, pattern_of
from aftermeet_agents.language.dates.said import LAST_MINUTE, Clock, Offset, Said, Unit

GRAMMAR = Grammar()
rule = GRAMMAR.rule

_DAYPART = any_of(ko.DAYPARTS)
_AFTER_DATE_WORD = r"(?<![가-힣])|(?<=[일늘레낼전후침녁밤벽낮심터])"
_NATIVE_HOUR = any_of(word for word, value in ko.NATIVE.items() if value <= 10 and word not in "석넉")
_HOUR = rf"(?:(?<![\d.])\d{{1,2}}|(?:{_AFTER_DATE_WORD})(?:열_[한두]|{_NATIVE_HOUR}))"
_SIXTY = rf"(?:\d{{1,2}}|{SINO})"
_COUNT = rf"(?:(?<![\d.,])\d{{1,4}}(?:\.\d)?|{any_of(ko.NATIVE)}|{SINO}|반)"
_PARTS = rf"(?:({spaced(ko.DAY_COUNTS)})|({_COUNT})_({any_of(ko.UNITS)}))(_반(?![가-힣])|_반(?=[후뒤동간만정]))?"
_ONE = rf"(?:{spaced(ko.DAY_COUNTS)}|{_COUNT}_{any_of(ko.UNITS)})(?:_반)?"
_AMOUNT = rf"(?:{START}|(?=\d))(?P<work>영업일_(?:기준_)?(?:으로_)?)?(?P<amount>{_ONE}(?:_(?:하고_)?{_ONE}){{0,2}})"
_UNIT_CUES = {word[-1] for word in (*ko.UNITS, *ko.DAY_COUNTS)}


def _in_daypart(clock: Clock, word: str) -> Said:
    if word in ("오전", "오후") and 1 <= clock.hour <= 12:
        # 오전 12시 is midnight on a clock face, and noon to many who say it.
        hour = clock.hour % 12 + (12 if word == "오후" else 0)
        return Said(clock=replace(clock, hour=hour, fixed=True))
    return Said(clock=clock, daypart=ko.DAYPARTS.get(word))


@rule(
    rf"(?:(?P<part>{_DAYPART})에?_)?(?:(?P<first>\d{{1,2}})_[-~]_)?(?P<hour>{_HOUR})_시(?!간)"
    rf"(?:_(?P<half>반){END}|(?:_(?P<minute>{_SIXTY})_분)?(?:_(?P<second>{_SIXTY})_초)?(?:(?<=분)_(?P<to>전)(?!까지|[가-힣](?<![에이으]))|_정각)?)"
    rf"{END}",
    "시",
)
def _time(hit: Hit) -> Reading:
    hour = ko.number(hit["hour"])
    minute, second = 30 if hit["half"] else ko.number(hit["minute"] or "0"), ko.number(hit["second"] or "0")
    if hour > 24 or minute > 59 or second > 59:
        return NOT_A_DATE
    # 한시 also means "temporary" or "a moment", and 24시 "open all night".
    if (hit.after("방향|[가도]_(?:급|바[삐쁘]|잊)|라도") and hour in (1, 3, 9) and not hit["part"]) or (
        hit.after("편의점|영업|운영") and hour == 24
    ):
        return None
    clock = Clock(
        hour,
        0 if hit["to"] else minute,
        second,
        not 1 <= hour <= 12 or hit["hour"][0] == "0",
        minute if hit["to"] else 0,
    )
    if hit["first"] and 1 <= int(hit["first"]) <= 23:
        return _in_daypart(Clock(int(hit["first"]), fixed=int(hit["first"]) > 12), hit["part"]).plus(
            Said(end_clock=clock)
        )
    return _in_daypart(clock, hit["part"])


@rule(rf"(?:{_AFTER_DATE_WORD})(?:정오|자정(?:_전?까지)?){END}", "정")
def _noon(hit: Hit) -> Reading:
    if hit.after("작용|노력|능력|표"):
        return None
    if hit[0].endswith("까지"):
        return Said(clock=LAST_MINUTE)
    return Said(clock=Clock(12 if hit[0] == "정오" else 24, fixed=True))


@rule(rf"(?:{_AFTER_DATE_WORD})({_DAYPART}){END}", {word[-1] for word in ko.DAYPARTS})
def _daypart(hit: Hit) -> Reading:
    return Weak(Said(daypart=ko.DAYPARTS[hit[1]]))


@rule(rf"{START}이따가?", "따")
def _later_today(hit: Hit) -> Reading:
    return Weak(Said(day_shift=0))


@rule(rf"{START}({spaced(ko.ZONES)})_(?:현지_)?(?:시간|시각|표준시)(?:_기준)?", "시")
def _zone(hit: Hit) -> Reading:
    return Weak(Said(zone=ko.ZONES[tight(hit[1])]))


def _amounts(hit: Hit, sign: int = 1) -> tuple[tuple[float, Unit], ...]:
    amounts: list[tuple[float, Unit]] = []
    for days, count, name, half in pattern_of(_PARTS).findall(hit["amount"]):
        unit: Unit = "day" if days else ko.UNITS[name]
        value = (
            ko.DAY_COUNTS[tight(days)]
            if days
            else 0.5
            if count == "반"
            else float(count)
            if "." in count
            else ko.number(count)
        )
        amounts.append((sign * (value + (0.5 if half else 0)), "workday" if hit["work"] and unit == "day" else unit))
    return tuple(amounts)


def _is_amount(hit: Hit) -> bool:
    """Native numerals count people with 분, and 이 is also "this": "두 분", "이 일", "이 시간"."""
    return not pattern_of(
        rf"{any_of(ko.NATIVE)}_(?:분|일|초)|이 (?:일|분)|[이일사오구]_(?:시간|달)|[일구사]분|반_[일주분초]"
    ).match(hit["amount"])


@rule(
    rf"(?P<now>(?:지금|이제)(?:으로|로)?부터_|앞으로_)?{_AMOUNT}_(?:(?:정도|쯤)_)?"
    rf"(?P<way>이?후|뒤|이?내|안(?=에|으로|엔)|전|[이가]?_지나(?:서|면|고)|있다가?|있으면){END}",
    _UNIT_CUES,
)
def _offset(hit: Hit) -> Reading:
    way = hit["way"]
    if not _is_amount(hit) or (hit.before(r"\d_[-~]|몇|[월달]") and not hit.before(r"[한두세]_달")):
        return None
    numbered = pattern_of(r"\d{1,2}_일").fullmatch(hit["amount"]) and not hit["work"]
    # "15일 전까지" and "15일 이후" speak of the 15th.
    if (
        numbered
        and (way == "이후" or (way == "전" and hit.after("까지")))
        and not hit.before(rf"{ko.EVENT}|요일|석|날")
    ):
        return None
    origin_is_event = hit.before(ko.EVENT) and not hit["now"]
    offset = Offset(_amounts(hit, -1 if way == "전" else 1), "anchor" if origin_is_event else "now", "KR")
    return firm_if(not origin_is_event, Said(offset=offset))


@rule(rf"{_AMOUNT}(?:_(?P<mark>(?:정도_|가량_)?(?:간|동안|짜리)|정도|가량))?{END}", _UNIT_CUES)
def _duration(hit: Hit) -> Reading:
    offset, mark = Offset(_amounts(hit), country="KR"), hit["mark"]
    if not _is_amount(hit):
        return None
    if length := elapsed(offset):
        if not mark and hit.after("[전후뒤]"):
            return None
        return firm_if(mark.endswith(("간", "동안", "짜리")), Said(duration=length))
    return Weak(Said(lasting=offset)) if mark.endswith(("간", "동안")) else None
