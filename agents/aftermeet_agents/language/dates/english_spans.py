"""English phrases for a distance in time, a duration or a recurrence."""

from aftermeet_agents.language.dates import english_words as en
from aftermeet_agents.language.dates.days import elapsed
from aftermeet_agents.language.dates.rules import NOT_A_DATE, Grammar, Hit, Reading, Weak, any_of, firm_if, pattern_of
from aftermeet_agents.language.dates.said import LAST, SATURDAY, SUNDAY, WORKDAYS, Offset, Repeat, Said, Unit

GRAMMAR = Grammar(r"\b(?:{})(?![a-z0-9])")
rule = GRAMMAR.rule

_LOOSE_COUNT = r"half an?|a half|(?:a )?quarter of an|(?:a )?couple(?: of)?|an?|another"
_COUNT = rf"(?:\d{{1,4}}(?:\.\d{{1,2}})?|{en.NUMBER_WORD}|{_LOOSE_COUNT})"
_UNIT = any_of(en.UNITS)
_HALF = " and a half"
_ONE = rf"{_COUNT}(?:{_HALF})?(?:_|-)(?:more )?{_UNIT}s?\b(?:{_HALF})?"
_PARTS = rf"({_COUNT})({_HALF})?(?:_|-)(?:more )?({_UNIT})s?\b({_HALF})?"
_AMOUNT = rf"(?<![\d.,])(?P<amount>{_ONE}(?:,? (?:and )?{_ONE}){{0,2}})"
_ABOUT = r"(?:(?:about|around|roughly|exactly|just|the next|another|less than|under) )?"
_UNIT_CUES = [word + s for name in en.UNITS for word in name.split()[-1:] for s in ("", "s")]
_WEEKDAY_LIST = rf"{en.WEEKDAY}s?(?:(?:,? and |,_|_[/&]_){en.WEEKDAY}s?\b){{0,6}}"
_PLURAL_WEEKDAYS = [name + "s" for name in en.WEEKDAYS]
_EVERY = rf"(?:every|each) (?:(?P<other>other|second|alternate) |(?P<count>\d{{1,2}}|{en.NUMBER_WORD}) )?"


def _count(words: str) -> float:
    for word, value in (("half", 0.5), ("quarter", 0.25), ("couple", 2)):
        if word in words:
            return value
    return 1 if words in ("a", "an", "another") else float(words) if words[0].isdigit() else en.number(words)


def _amounts(words: str, sign: int = 1) -> tuple[tuple[float, Unit], ...]:
    amounts = []
    for count, half, unit, half_after in pattern_of(_PARTS).findall(words):
        value = (_count(count) + (0.5 if half or half_after else 0)) * (2 if unit == "fortnight" else 1)
        amounts.append((sign * value, en.UNITS[en.plain(unit)]))
    return tuple(amounts)


def _is_loose(hit: Hit) -> bool:
    """A figure of speech or a rough guess: "in a second", "in a week or two"."""
    return en.plain(hit["amount"]) in ("a second", "a sec", "a minute", "a min") or hit.after(r"or (?:two|so|three)\b")


@rule(rf"(?:in|within|after) {_ABOUT}{_AMOUNT}(?:'?s?'? time| from now)?", _UNIT_CUES)
def _from_now(hit: Hit) -> Reading:
    if hit.after(r"(?:from|after|before) (?!now)"):
        return None
    if _is_loose(hit) or hit.after(r"of\b|-|(?:increments|blocks|slots|intervals|ago)\b") or "-" in hit["amount"][-7:]:
        return NOT_A_DATE
    if hit.before(r"\b(?:times|once|twice|hours|days|did it|done that)"):
        return NOT_A_DATE
    return Said(offset=Offset(_amounts(hit["amount"])))


@rule(rf"{_AMOUNT} (?P<way>from now|from today|from here|out|later|hence|ago|earlier)", _UNIT_CUES)
def _away(hit: Hit) -> Reading:
    way = hit["way"]
    if _is_loose(hit) or (way == "out" and not hit.after(en.PHRASE_END)) or hit.after("than"):
        return None
    amounts = _amounts(hit["amount"], -1 if way in ("ago", "earlier") else 1)
    return Said(offset=Offset(amounts, "previous" if way in ("later", "earlier") else "now"))


@rule(
    rf"(?:in |within )?(?:{_AMOUNT}|the (?P<unit>day|week|night)) (?P<way>from|after|before|prior to|ahead of)",
    _UNIT_CUES,
)
def _from_anchor(hit: Hit) -> Reading:
    sign = 1 if hit["way"] in ("from", "after") else -1
    amounts = _amounts(hit["amount"] or ("a week" if hit["unit"] == "week" else "a day"), sign)
    if hit.before(r"\bfor") and hit["way"] == "from":
        return None
    return Weak(Said(offset=Offset(amounts, "anchor")))


@rule(rf"(?P<amount>a week|a fortnight|two weeks)(?= (?:on {en.WEEKDAY}|today|tomorrow)\b)", "week weeks fortnight")
def _week_on(hit: Hit) -> Reading:
    if hit.before(r"\b(?:once|twice|times|for|in|days|hours)"):
        return None
    return Weak(Said(offset=Offset(_amounts(hit["amount"]), "anchor")))


@rule(rf"(?P<for>(?:for|lasting) {_ABOUT})?{_AMOUNT}(?P<long>(?: |-)long)?", _UNIT_CUES)
def _duration(hit: Hit) -> Reading:
    offset = Offset(_amounts(hit["amount"]))
    if _is_loose(hit):
        return None
    if not (length := elapsed(offset)):
        return Weak(Said(lasting=offset)) if hit["for"] else None
    meeting = hit.after(r"(?:meeting|call|session|slot|review|sync|workshop|check|chat|interview|catch)")
    sure = hit["for"] or hit["long"] or meeting or hit.before(r"\b(?:make it|block|book|set aside)")
    return firm_if(sure, Said(duration=length))


def _interval(hit: Hit) -> int:
    return 2 if hit["other"] else max(1, en.number(hit["count"])) if hit["count"] else 1


def _weekdays(words: str) -> tuple[int, ...]:
    return tuple(sorted({en.ALL_WEEKDAYS[name] for name in pattern_of(en.WEEKDAY).findall(words)}))


@rule(rf"(?:{_EVERY}|(?P<alternate>alternat(?:e|ing) ))(?P<days>{_WEEKDAY_LIST})", "every each alternate alternating")
def _every_weekday(hit: Hit) -> Reading:
    if hit.after(r"of (?:the|each|every) month"):
        return None
    return Said(repeat=Repeat("WEEKLY", 2 if hit["alternate"] else _interval(hit), _weekdays(hit["days"])))


@rule(rf"(?={any_of(_PLURAL_WEEKDAYS)})(?P<days>{_WEEKDAY_LIST})", _PLURAL_WEEKDAYS)
def _on_weekdays(hit: Hit) -> Reading:
    fortnightly = r"\b(?:bi-?weekly|fortnightly|every (?:other|two|2) weeks?)"
    if hit.before(rf"{fortnightly},?(?: on)?") and len(days := _weekdays(hit["days"])):
        return Said(repeat=Repeat("WEEKLY", 2, days))
    return Said(repeat=Repeat("WEEKLY", 1, _weekdays(hit["days"])))


@rule(
    rf"(?:(?P<every>every) |the )?(?P<nth>first|second|third|fourth|last|1st|2nd|3rd|4th) (?P<day>{en.WEEKDAY})"
    r"(?P<month> of (?:the|each|every) month)?",
    "every each",
)
def _monthly_weekday(hit: Hit) -> Reading:
    if not hit["every"] and hit["month"].split()[1:] not in (["each", "month"], ["every", "month"]):
        return None
    if hit["nth"] == "second" and not hit["month"]:
        return None
    nth = LAST if hit["nth"] == "last" else en.number(hit["nth"])
    return Said(repeat=Repeat("MONTHLY"), nth=nth, weekday=en.ALL_WEEKDAYS[hit["day"]])


@rule(
    rf"(?:{_EVERY}|once (?:a|per|every) )(?P<unit>weekday|(?:work|working|business)_day|weekend|"
    r"morning|afternoon|evening|night|day|week|fortnight|month|quarter|year)s?|(?:on )?(?P<weekdays>weekdays)",
    "every each once weekdays",
)
def _every_period(hit: Hit) -> Reading:
    unit = hit["unit"]
    if unit in en.DAYPARTS:
        return Said(repeat=Repeat("DAILY", _interval(hit)), daypart=en.DAYPARTS[unit])
    if unit in en.FREQUENCIES:
        frequency, interval = en.FREQUENCIES[unit]
        edge = hit.before(r"\b(?:end|last day) of")
        return Said(repeat=Repeat(frequency, interval * _interval(hit)), edge="end" if edge else None)
    return firm_if(unit, Said(repeat=Repeat("WEEKLY", 1, (SATURDAY, SUNDAY) if unit == "weekend" else WORKDAYS)))


_ADVERBS = [word for word in en.FREQUENCIES if word.endswith("ly")]


@rule(rf"bi-weekly|{any_of(_ADVERBS)}", _ADVERBS)
def _adverb(hit: Hit) -> Reading:
    # "The weekly report" names a report; "meet weekly" and "a weekly sync" set up a series.
    if hit.before(r"\b(?:the|our|my|your|their|this|next)"):
        return None
    meeting = hit.after(r"(?:meeting|call|sync|check|stand|session|catch|review|one)") and hit.before(r"\ba")
    sure = meeting or hit.before(r"\b(?:meet|meeting|sync|check in|it|this|them|repeats?|recurring)")
    return firm_if(sure, Said(repeat=Repeat(*en.FREQUENCIES[hit[0].replace("-", "")])))
