"""Korean phrases that name a day, week, month or year, or a recurrence."""

from collections.abc import Iterable

from aftermeet_agents.language.dates import korean_words as ko
from aftermeet_agents.language.dates.korean_words import END, SINO, START, spaced, tight
from aftermeet_agents.language.dates.rules import NOT_A_DATE, Grammar, Hit, Reading, Weak, any_of, firm_if
from aftermeet_agents.language.dates.said import (
    LAST,
    SATURDAY,
    SUNDAY,
    WORKDAYS,
    Edge,
    Frequency,
    Offset,
    Repeat,
    Said,
)

GRAMMAR = Grammar()
rule = GRAMMAR.rule

_SHIFT = spaced(ko.SHIFTS)
_WEEKDAY = "[월화수목금토일]"
_NTH = rf"(?P<nth>{any_of(ko.ORDINALS)}|(?<!\d)[1-5])_(?:번_)?째?"
_SPELLED_MONTH = "(?:십[일이]?|[일이삼사오육유칠팔구시])"
_MONTH = rf"(?:(?<!\d)\d{{1,2}}_|(?:{START}|(?<=년)){_SPELLED_MONTH})"
_YEAR = rf"(?:(?P<year>(?<!\d)(?:\d{{4}}|\d\d)|{ko.SINO_YEAR})_년도?_[-/,]?_)?"
_WHICH = rf"(?:{START}(?P<which>지난|오는|다가오는|돌아오는|다음|이번)_)?"
# A deadline's particle is among the words, since it is what makes a period a day.
_TAIL = (
    rf"(?:_(?P<tail>말일|마지막_날|첫_날|초순|중순|하순|중반|후반|초반|말|초)(?!고){END}|"
    rf"_(?P<due>{ko.DEADLINE}(?:으로|까지)?){END})?"
)
_EDGES: dict[str, Edge] = {"말": "end", "말일": "end", "마지막날": "end", "첫날": "start", "중순": "middle"}
_COUNTED = (
    r"(?:간|동안|째|치|분(?!기)|씩|차|만에|연속|정도|가량|이상|이하|"
    r"걸|소요|남|짜리|평균|\d{1,2}_[회번식인]|근무|[후뒤]|이내|안에)"
)


def _last_syllables(words: Iterable[str]) -> set[str]:
    return {word[-1] for word in words}


def _lean(hit: Hit) -> Said:
    return Said(lean="past" if hit["which"] == "지난" else "coming" if hit["which"] not in ("", "이번") else None)


def _year(hit: Hit) -> int | None:
    year = ko.number(hit["year"]) if hit["year"] else None
    return year + 2000 if year is not None and year < 100 else year


def _period(hit: Hit, said: Said) -> Said:
    """Adds what follows a period: 말 is its end, 초 is vague, and 까지 or 안에 makes its end a deadline."""
    tail = tight(hit["tail"])
    if tail:
        return said.plus(Said(edge=_EDGES[tail]) if tail in _EDGES else Said(vague=True))
    if hit.after(r"쯤|(?:중에?_)?언제"):
        return said.plus(Said(vague=True))
    # "4월 중에" is some day in April, where "4월 중으로" is a deadline.
    some_day = hit["due"] == "중" and said.week_shift is None and said.month_shift != 0
    return said.plus(Said(edge="end" if hit["due"] and not some_day else None))


@rule(rf"{START}{spaced(ko.DAY_SHIFTS)}{END}", _last_syllables(ko.DAY_SHIFTS))
def _near_day(hit: Hit) -> Reading:
    word = tight(hit[0])
    if (
        hit.after(ko.OWNED_THING)
        or (word == "오늘" and hit.after("날(?!_?[씨짜])"))
        or (word == "그제" and hit.after("[야서]"))
    ):
        return None
    # 낼 is also "will pay" or "will hand in".
    if word == "낼" and (
        hit.after(r"(?:수|것|거|게|까(?!지)|지|때|예정|계획|생각|돈|필요|만)") or hit.before("[을를]")
    ):
        return None
    return Said(day_shift=ko.DAY_SHIFTS[word])


@rule(rf"{START}(?:(어젯밤|간밤)|오늘밤|(?:그_)?(?:다음_날|담날|익일|이튿날)|(?:다음|익)_(영업일))", "밤 날 일")
def _next_day(hit: Hit) -> Reading:
    if hit[0].endswith("밤"):
        return Said(day_shift=-1 if hit[1] else 0, daypart="night")
    if hit.after("짜|배송"):
        return None
    return Said(offset=Offset(((1, "workday" if hit[2] else "day"),), "previous", "KR"))


@rule(rf"{START}(?:전날|하루_전날)", "날")
def _day_before(hit: Hit) -> Reading:
    return Weak(Said(offset=Offset(((-1, "day"),), "anchor", "KR")))


@rule(
    r"(?:퇴근|(?:업무|일과|영업)(?:_시간)?[을를가이]?_(?:종료|마감|마칠|끝날|끝나기))(?:_(?:전|시간|때|무렵|시))",
    "근 업 과",
)
def _end_of_day(hit: Hit) -> Reading:
    return firm_if(hit.after("까지|에|전"), Said(end_of_day=True))


@rule(rf"(?:{START}(?P<which>{_SHIFT})_)?(?P<day>{_WEEKDAY})(?:요일|욜)", "요 욜")
def _weekday(hit: Hit) -> Reading:
    which, said = tight(hit["which"]), Said(weekday=ko.WEEKDAYS[hit["day"]])
    if hit.after(ko.OWNED_THING):
        return None
    if which.endswith("오는"):
        return said.plus(Said(lean="coming"))
    return said.plus(Said(week_shift=ko.SHIFTS.get(which) or None))


@rule(rf"{START}(?:(?:{_SHIFT})_주일(?=[에은날]|까지|(?![가-힣]))|주일(?=날|까지|_(?:예배|미사)))", "주")
def _lords_day(hit: Hit) -> Reading:
    """Churches call Sunday 주일. After a number it is a week."""
    if hit.before(r"\d|(?<![가-힣])[한두세네일이삼사몇]") or hit.after("동안|내내|안에"):
        return None
    return Said(weekday=SUNDAY, lean="past" if hit[0].startswith(("지", "저")) else "coming")


@rule(rf"{START}(?P<day>[수금])요(?=_(?:예배|기도회|미사|철야))", "요")
def _service_day(hit: Hit) -> Reading:
    return Said(weekday=ko.WEEKDAYS[hit["day"]])


@rule(
    r"(?<![\d.])(?P<month>\d{1,2})\._(?P<day>\d{1,2})\.(?=까지|_\([월화수목금토일]\))|"
    r"(?<=(?:기한|마감)\s)(?P<m>\d{1,2})[/.](?P<d>\d{1,2})(?![\d/%]|\.\d)",
    "까 기 마 월 화 수 목 금 토 일",
)
def _minuted_day(hit: Hit) -> Reading:
    """Official minutes write "6. 12.까지" and "기한 7/10"."""
    month, day = int(hit["month"] or hit["m"]), int(hit["day"] or hit["d"])
    return (
        Said(month=month, day_of_month=day) if 1 <= month <= 12 and 1 <= day <= 31 and not hit.before(r"\d\.") else None
    )


@rule(rf"\(_({_WEEKDAY})_\)|(?<=주) ({_WEEKDAY})(?=까지|(?![가-힣]))", ko.WEEKDAYS)
def _short_weekday(hit: Hit) -> Reading:
    return None if hit[2] == "일" else Weak(Said(weekday=ko.WEEKDAYS[hit[1] or hit[2]]))


@rule(rf"{START}(?:(?P<shift>{_SHIFT})_주(?!말)|(?P<word>{any_of(ko.WEEK_SHIFTS)})){_TAIL}{END}", "주")
def _week(hit: Hit) -> Reading:
    word = hit["word"]
    # 금주 is also giving up drink, 차주 a car's owner or a borrower, and 내주다 to hand over.
    if (
        word
        and not hit["due"]
        and hit.after(r"(?:를|가|와|분|님|에게|한테|는|면|지|라|요|인)(?![가-힣])|선언|결심|에게|면서")
        and not hit.after("는_[가-힣]요일")
    ):
        return None
    if hit.after(r"(?<=주)(?:인공|요|도[적하]|의_사항|안점)") and not hit.after(r"요(?![가-힣]|\s[가-힣])"):
        return None
    return _period(hit, Said(week_shift=ko.WEEK_SHIFTS[word] if word else ko.SHIFTS[tight(hit["shift"])]))


@rule(rf"{START}(?:(?P<shift>{_SHIFT})_(?:주_)?)?주말(?P<due>까지|_전)?", "말")
def _weekend(hit: Hit) -> Reading:
    which = tight(hit["shift"])
    shift = 0 if which.endswith("오는") else ko.SHIFTS.get(which, 0)
    if hit.after("마다"):
        return Said(repeat=Repeat("WEEKLY", 1, (SATURDAY, SUNDAY)))
    if hit["due"].endswith("전"):
        return Said(week_shift=shift, edge="end")
    if hit["due"] or hit.after(ko.DEADLINE):
        return Said(week_shift=shift, weekday=SUNDAY)
    if not which and not hit.after("에(?![는도])|동안"):
        return None
    return Said(week_shift=shift, weekday=SATURDAY, through=Said(weekday=SUNDAY))


@rule(rf"{START}주_?(?:중으로|중에|내로|안에)", "주")
def _within_week(hit: Hit) -> Reading:
    return None if hit.before(r"\d|[한두세네이삼몇]") or hit.after("는") else Said(week_shift=0, edge="end")


@rule(
    rf"{START}(?:(?P<shift>{_SHIFT})_달|(?P<word>{any_of(ko.MONTH_SHIFTS)}|이 달)){_TAIL}(?:{END}|(?=[첫둘셋넷마]))",
    "달 월",
)
def _shifted_month(hit: Hit) -> Reading:
    shift = ko.MONTH_SHIFTS[tight(hit["word"])] if hit["word"] else ko.SHIFTS[tight(hit["shift"])]
    return _period(hit, Said(month_shift=shift))


@rule(rf"{START}(?:(?P<word>{spaced(ko.YEAR_SHIFTS)})도?|(?P<year>(?<!\d)20\d\d)_년){_TAIL}", "년 해")
def _shifted_year(hit: Hit) -> Reading:
    said = _period(hit, Said(year=_year(hit), year_shift=ko.YEAR_SHIFTS.get(tight(hit["word"]))))
    return firm_if(said.edge or hit["word"], said)


@rule(rf"{START}(월_?말|말일|연말|연내|분기_?말){END}", "말 내")
def _period_end(hit: Hit) -> Reading:
    word = tight(hit[1])
    if hit.after("정산|결산|보고|평가|모임|행사|파티"):
        return None
    if word == "말일" or hit.before("매[월달]"):
        return Said(day_of_month=LAST)
    period = {"월": Said(month_shift=0), "연": Said(year_shift=0), "분": Said(quarter_shift=0)}[word[0]]
    return period.plus(Said(edge="end"))


@rule(
    rf"{_YEAR}(?:(?<![\d/])(?P<n>[1-4])(?:/4)?_분기|(?P<half>[상하])반기|{START}(?P<shift>{_SHIFT})_분기){_TAIL}", "기"
)
def _quarter(hit: Hit) -> Reading:
    quarter = int(hit["n"]) if hit["n"] else {"상": 2, "하": 4}.get(hit["half"])
    said = _period(hit, Said(year=_year(hit), quarter=quarter, quarter_shift=ko.SHIFTS.get(tight(hit["shift"]))))
    return said if said.edge or hit["shift"] else NOT_A_DATE


@rule(rf"{_WHICH}{_YEAR}(?P<month>{_MONTH})월(?!요일)(?:_달)?{_TAIL}", "월")
def _month(hit: Hit) -> Reading:
    month = ko.number(hit["month"])
    # 이월 is also a carry-over.
    spelled = not hit["month"][0].isdigit()
    if not 1 <= month <= 12 or hit.after("호|분(?!기)|치"):
        return NOT_A_DATE
    said = _period(hit, Said(year=_year(hit), month=month).plus(_lean(hit)))
    return firm_if(not spelled or said.edge, said) if hit.after(END + r"|\d") else None


def _through(hit: Hit, said: Said) -> Said:
    last = int(hit["last"] or 0)
    return said.plus(Said(through=Said(day_of_month=last))) if 1 <= last <= 31 else said


@rule(
    rf"{_WHICH}{_YEAR}(?P<month>{_MONTH})월_(?:달_)?[-/,의]?_(?P<day>\d{{1,2}}|{SINO}|[이삼]?_십_[일이삼사오육칠팔구])"
    r"(?:_[-~]_(?P<last>\d{1,2}))?_일(?!요일)"
    r"(?:,_(?P<late>20\d\d)(?:_년|(?![\d가-힣])|(?=에)))?",
    "월",
)
def _month_and_day(hit: Hit) -> Reading:
    month, day = ko.number(hit["month"]), ko.number(hit["day"])
    if not 1 <= month <= 12 or day == 0:
        return NOT_A_DATE
    return _through(hit, Said(year=int(hit["late"] or 0) or _year(hit), month=month, day_of_month=day).plus(_lean(hit)))


@rule(
    rf"{_WHICH}(?:(?<![\d.,])(?P<day>\d{{1,2}})(?:_[-~]_(?P<last>\d{{1,2}}))?_|{START}(?P<word>{SINO})_?)일(?!요일){END}",
    "일",
)
def _day(hit: Hit) -> Reading:
    day = ko.number(hit["day"] or hit["word"])
    in_month = hit.before("[달월]의?")
    if (
        not 1 <= day <= 31
        or (hit.after(_COUNTED) and not in_month)
        or (hit.before(r"(?:\d_박|(?<![가-힣])(?:주|총|약|최대|최소|하루))") and not hit.before(f"{_SHIFT}_주"))
    ):
        return None
    said = _through(hit, Said(day_of_month=day).plus(_lean(hit)))
    if hit["word"]:
        return firm_if("십" in hit["word"] and hit.after(ko.ON), said) if in_month or "십" in hit["word"] else None
    return None if hit.after("이면|이나_걸|[이은]_(?:걸|필요|지났|남)") and not in_month else said


@rule(rf"{_NTH}_(?:(?P<week>주)(?:_?차)?{END}|(?P<day>{_WEEKDAY})요일)", "주 요")
def _nth(hit: Hit) -> Reading:
    word = hit["nth"]
    nth = int(word) if word.isdigit() else ko.ORDINALS[word]
    ordinal = "째" in hit[0] or word in ("첫", "마지막")
    if not ordinal and not (
        hit["week"] and hit.before("[달월]") and (hit[0].endswith("차") or hit.after(f"{_WEEKDAY}요일"))
    ):
        return None
    if hit["week"]:
        return firm_if(hit.after(f"{_WEEKDAY}요일"), Said(week_of_month=nth))
    return Said(nth=nth, weekday=ko.WEEKDAYS[hit["day"]])


@rule(
    rf"{_WHICH}{_YEAR}(?:{START}|(?<=년|번))(?P<name>{spaced(ko.HOLIDAYS)})(?:_당일)?{END}",
    _last_syllables(ko.HOLIDAYS),
)
def _holiday(hit: Hit) -> Reading:
    name = tight(hit["name"])
    # 새해 is as often the whole year: "새해에는", "새해 계획".
    if name == "새해" and not hit.after("까지|에(?![가-힣])"):
        return None
    if hit.after(ko.NAMED_THING) or (
        name in ("설", "구정", "신정") and not hit.after("까지|전에|전까지|에(?![가-힣])|당일|때|연휴")
    ):
        return None
    if (name == "설" and hit.after("때")) or hit.after("연휴"):
        return NOT_A_DATE
    return Said(holiday=ko.HOLIDAYS[name], year=_year(hit)).plus(_lean(hit))


_DAY_LIST = rf"(?:{_WEEKDAY}(?:요일)?_(?:[,·/]|[과와]|이랑|하고|및)?_){{0,6}}{_WEEKDAY}(?:요일)?{END}"


def _weekdays(words: str) -> tuple[int, ...]:
    return tuple(sorted({ko.WEEKDAYS[name] for name in words.replace("요일", "") if name in ko.WEEKDAYS}))


@rule(rf"{START}(?P<word>{spaced(ko.FREQUENCIES)})(?:(?<=주)(?:로|마다)?_(?P<days>{_DAY_LIST}))?", "매 격 마")
def _every(hit: Hit) -> Reading:
    frequency, interval = ko.FREQUENCIES[tight(hit["word"])]
    if hit.after("경제|신문|유업") or hit.before("평일"):
        return None
    days = _weekdays(hit["days"]) if hit["days"] != "일" else ()
    return Said(
        repeat=Repeat(frequency, interval, days), edge="end" if hit.after("말(?![가-힣])|말에|말까지") else None
    )


@rule(rf"{START}(?:(?P<days>{_DAY_LIST})_마다|(?:매_)?평일(?:_마다|에?_매일)|매_평일)", "마 평")
def _each_weekday(hit: Hit) -> Reading:
    if hit["days"] and len(hit["days"]) < 2:
        return None
    return Said(repeat=Repeat("WEEKLY", 1, _weekdays(hit["days"]) or WORKDAYS))


_EVERY_UNIT: dict[str, Frequency] = {
    "일": "DAILY",
    "주": "WEEKLY",
    "주일": "WEEKLY",
    "달": "MONTHLY",
    "개월": "MONTHLY",
}


@rule(
    rf"((?<!\d)[1-9]\d?|{START}(?:{any_of(ko.NATIVE)}|[일이삼사]))_({any_of(_EVERY_UNIT)})_(?:마다|간격으로|에_한_번씩?)",
    "마 격 번",
)
def _every_few(hit: Hit) -> Reading:
    return Said(repeat=Repeat(_EVERY_UNIT[hit[2]], ko.number(hit[1])))
