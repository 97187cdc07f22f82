"""English phrases for a time of day, a range of times or a zone."""

from aftermeet_agents.language.dates import english_words as en
from aftermeet_agents.language.dates.rules import (
    DIGIT,
    NOT_A_DATE,
    Grammar,
    Hit,
    Reading,
    Weak,
    any_of,
    firm_if,
    pattern_of,
)
from aftermeet_agents.language.dates.said import LAST_MINUTE, Clock, Said

GRAMMAR = Grammar(r"(?<![a-z0-9])(?:{})(?![a-z0-9])")
rule = GRAMMAR.rule

_HOUR_WORDS = [word for word, value in en.CARDINALS.items() if value <= 12]
_HOUR = rf"(?:\d{{1,2}}|{any_of(_HOUR_WORDS)})"
_MINUTE_WORDS = (
    rf"(?:(?:oh|o) {en.NUMBER_WORD}|(?=ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty){en.NUMBER_WORD})"
)
_MERIDIEM = r"(?:_[ap]_\.?_m\b(?:(?<=\.m)\.)?|(?<=\d)[ap]\b)"
_OCLOCK = r"_o'?_clock"
_TIME = (
    rf"(?:noon|midday|midnight|{_HOUR}(?:[:.]\d\d(?::\d\d)?| (?:00|15|30|45)(?={en.PHRASE_END})|"
    rf"(?: |-){_MINUTE_WORDS}| [0-5]\d(?={_MERIDIEM})|"
    rf"[0-5]\d(?={_MERIDIEM}))?(?:{_OCLOCK})?(?:{_MERIDIEM}| noon| midnight)?)"
)
_TIME_PARTS = (
    rf"(?P<hour>\d{{1,2}}?(?=\d\d\D)|{_HOUR})(?:[:.\s-]{{0,6}}(?P<minute>\d\d|{_MINUTE_WORDS})(?::(?P<second>\d\d))?)?"
    r"(?:_o'?_clock)?_(?P<half>[ap]|noon|midnight)?"
)
_LEAD = (
    r"(?:(?P<lead>at|by|around|about|before|after|until|till|from|for|say|make it|make that|to|@(?=_\d))(?:(?<=@)_| )"
    r"(?:(?:around|about|like|say) )?)?"
)
_START = r"(?<![\d][:.,/])(?<![$€£₩#])"
_CUES = [DIGIT, "noon", "noonish", "midday", "midnight", *_HOUR_WORDS]
_DAYPART = r",?_(?:(?:in the|at|this|tomorrow|that) (?:morning|afternoon|evening|night)|tonight)\b"
_MARKED = r"[ap]_\.?_m\b|\d[ap]\b|clock|noon|mid"


def _clock(words: str) -> Clock | None:
    if words in ("noon", "midday", "midnight"):
        return Clock(24 if words == "midnight" else 12, fixed=True)
    parts = pattern_of(_TIME_PARTS).match(words)
    if parts is None:
        return None
    hour, half = en.number(parts["hour"]), parts["half"]
    minute, second = en.number(parts["minute"] or "0"), int(parts["second"] or 0)
    if hour > 24 or minute > 59 or second > 59 or (half == "a" and hour > 12) or (hour == 24 and minute):
        return None
    if half in ("a", "p") and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    elif half == "midnight":
        hour = 24
    return Clock(hour, minute, second, fixed=bool(half) or not 1 <= hour <= 12 or parts["hour"][0] == "0")


def _has(source: str, words: str) -> bool:
    return pattern_of(source).search(words) is not None


@rule(rf"{_LEAD}{_START}(?P<time>{_TIME})(?:-?ish| sharp)?", _CUES)
def _time(hit: Hit) -> Reading:
    words, lead = hit["time"], en.plain(hit["lead"])
    if (clock := _clock(words)) is None or hit.before(en.NUMBERED_THING):
        return None
    said = Said(clock=LAST_MINUTE if clock.hour == 24 and lead in ("by", "before") else clock)
    if words[-1] in "ap" and words[-2].isdigit():
        return firm_if(lead == "at", said)
    if hit[0].startswith("by one") and hit.before(r"\bone"):
        return None
    if _has(_MARKED, words):
        return None if words.endswith("one am") and not lead else said
    if hit.after(en.MEASURE) or hit.after(r"[-/:.]\d"):
        return None
    if ":" in words:
        return firm_if(lead or (not hit.before(r"[\[(]") and words.count(":") == 1), said)
    if hit.after(_DAYPART) and 1 <= clock.hour <= 12:
        return said
    if not hit.after(en.PHRASE_END) or hit.before(en.NOT_A_TIME_AT) or clock.hour == 0:
        return None
    if hit.before(r"\b(?:dinner|drinks|supper|breakfast)(?: is)?"):
        said = said.plus(Said(daypart="morning" if hit.before("breakfast(?: is)?") else "evening"))
    if lead in ("at", "@"):
        return firm_if(clock.hour <= 12 and ("." not in words or clock.minute % 15 == 0), said)
    if clock.hour > 12 and "." not in words:
        return None
    if lead in ("by", "around", "before", "after", "until", "till", "from", "say", "make it", "make that"):
        verb = hit.before(r"\b(?:meet|start|done|ready|there|back|you|it|over|finish|leave|arrive)")
        grown = hit.before(r"\b(?:increas|reduc|cut|multipl|divid|rais|drop)\w* \w+")
        return firm_if((verb and not grown and lead in ("by", "around", "before")) or lead.startswith("make"), said)
    if hit[0].endswith("ish"):
        return Weak(said)
    if lead:
        return None
    if clock.minute and not words[0].isdigit():
        return Weak(said)
    return (
        Weak(said)
        if hit.before(r"\b(?:tomorrow|tonight|morning|afternoon|evening),?") or hit.after("tomorrow")
        else None
    )


@rule(
    rf"(?:(?P<lead>from|between|at) )?{_START}(?P<first>{_TIME})"
    rf"(?P<link>_[-~]_| (?:to|until|till|til|and) )(?P<last>{_TIME})",
    _CUES,
)
def _range(hit: Hit) -> Reading:
    first, last = _clock(hit["first"]), _clock(hit["last"])
    marked = _has(_MARKED + "|:", hit[0])
    if not first or not last or ("and" in hit["link"]) != (hit["lead"] == "between"):
        return None
    if hit.before(rf"{en.NUMBERED_THING}|\b{en.MONTH}\.?|\d-") or hit.after(rf"[-/]\d|(?:of )?{en.MONTH}\b"):
        return None
    if not marked and (max(first.hour, last.hour) > 12 or not hit.after(en.PHRASE_END)):
        return None
    if hit.before(en.MOVED):
        return firm_if(marked or hit.before(r"\b(?:meeting|call|sync)"), Said(clock=last))
    minutes_to = hit["first"] in ("five", "ten") and hit["link"].strip() == "to"
    if minutes_to and (hit["lead"] == "at" or not (hit["lead"] or marked)):
        return None
    return firm_if(marked or hit.after(_DAYPART), Said(clock=first, end_clock=last))


@rule(
    rf"(?P<at>at |by )?(?:a )?(?P<minutes>half|quarter|five|ten|twenty(?:(?: |-)five)?|\d{{1,2}})"
    rf"(?P<unit> min(?:ute)?s)?(?: (?P<way>past|after|to|till|before|of))? (?P<time>{_TIME})",
    "half quarter past after to till before",
)
def _past_or_to(hit: Hit) -> Reading:
    clock, word, way = _clock(hit["time"]), hit["minutes"], hit["way"]
    minutes = {"half": 30, "quarter": 15}.get(word) or en.number(word)
    if clock is None or clock.minute or minutes > 30 or (word == "half" and way not in ("", "past")):
        return None
    if not _has(_MARKED, hit["time"]) and (clock.hour > 12 or not hit.after(en.PHRASE_END)):
        return None
    plain = way == "past" or (word == "quarter" and way not in ("", "of"))
    if word == "half" and not way and not hit["at"]:
        return firm_if(hit.before(r"\b(?:make (?:it|that)|say|till|until)"), Said(clock=Clock(clock.hour, minutes)))
    if not plain and (not hit["at"] or (not way and word != "half") or (word[0].isdigit() and not hit["unit"])):
        return None
    if way in ("", "past", "after"):
        return Said(clock=Clock(clock.hour, minutes, fixed=clock.fixed))
    return Said(clock=Clock(clock.hour, fixed=clock.fixed, minutes_before=minutes))


@rule(rf"(?P<at>at )?{_START}(?P<hour>[01]\d|2[0-3])h?(?P<minute>[0-5]\d)(?P<unit>_(?:hours|hrs|h)|z)?", DIGIT)
def _military(hit: Hit) -> Reading:
    said = Said(
        clock=Clock(int(hit["hour"]), int(hit["minute"]), fixed=True), zone="UTC" if hit["unit"] == "z" else None
    )
    if hit.after(rf"{any_of(en.BARE_ZONES)}\b") or hit["unit"] == "z" or (hit["at"] and hit["unit"]):
        return said
    if "h" + hit["minute"] in hit[0]:
        return firm_if(hit["at"], said)
    if hit["at"] and hit.after(en.PHRASE_END) and not hit.before(en.NOT_A_TIME_AT):
        return firm_if(hit["hour"][0] == "0", said)
    return None


@rule(rf"(?:at |by )(?:(?:oh|o|zero) )?(?P<hour>{en.NUMBER_WORD}) hundred(?P<unit> hours)?", "hundred")
def _spoken_military(hit: Hit) -> Reading:
    hour = en.number(hit["hour"])
    if hour > 23 or not (hit["unit"] or hit.after(en.PHRASE_END)):
        return None
    # "At fourteen hundred" is as likely a price, unless a day stands beside it.
    return firm_if(hit["unit"], Said(clock=Clock(hour, fixed=True)))


@rule(
    r"(good )?(?:(?:early|late) )?(morning|afternoon|evening|night|lunchtime)s?|first thing",
    [*en.DAYPARTS, "thing", "mornings", "evenings", "afternoons"],
)
def _daypart(hit: Hit) -> Reading:
    if hit[1]:
        return NOT_A_DATE
    return Weak(Said(daypart=en.DAYPARTS[hit[2] or "morning"]))


@rule(
    rf"(?:(?:utc|gmt)_(?P<sign>[+-])(?P<hours>\d{{1,2}})(?::?(?P<minutes>[0-5]\d))?|"
    rf"(?:us )?(?P<name>{any_of(en.ZONES)})(?P<time>(?: standard| daylight| summer)? time)?)",
    {name.split()[-1] for name in en.ZONES},
)
def _zone(hit: Hit) -> Reading:
    if hit["sign"]:
        minutes = int(hit["hours"]) * 60 + int(hit["minutes"] or 0)
        return Weak(Said(zone=str(-minutes if hit["sign"] == "-" else minutes))) if minutes <= 14 * 60 else None
    name = en.plain(hit["name"])
    if not hit["time"] and (
        name not in en.BARE_ZONES or hit.before(r"\b(?:in|at|the)") or hit.after("(?:park|station|office|view)")
    ):
        return None
    return Weak(Said(zone=en.ZONES[name]))
