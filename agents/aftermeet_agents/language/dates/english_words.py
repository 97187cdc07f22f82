"""English date words. In these patterns a space is white space, and "_" is optional white space."""

from aftermeet_agents.language.dates.rules import any_of
from aftermeet_agents.language.dates.said import Daypart, Frequency, Unit


def _numbered(lines: str, first: int) -> dict[str, int]:
    return {word: number for number, words in enumerate(lines.split(), first) for word in words.split("/")}


WEEKDAYS = _numbered("monday tuesday wednesday thursday friday saturday sunday", 0)
SHORT_WEEKDAYS = _numbered("mon tue/tues wed/weds thu/thur/thurs fri sat sun", 0)
ALL_WEEKDAYS = WEEKDAYS | SHORT_WEEKDAYS
MONTHS = _numbered(
    "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sep/sept "
    "october/oct november/nov december/dec",
    1,
)
# Also verbs, nouns or people's names.
AMBIGUOUS = {"mon", "wed", "sat", "sun", "may", "march", "mar", "jan", "april", "june", "august"}

CARDINALS = _numbered(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    1,
)
ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    1,
) | {"thirtieth": 30}
TENS = {word: 10 * n for word, n in _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 2).items()}

DAY_SHIFTS = {
    "today": 0, "tomorrow": 1, "tomorow": 1, "tommorow": 1, "tommorrow": 1, "tmr": 1, "tmrw": 1, "tmw": 1,
    "yesterday": -1,
}  # fmt: skip
SHIFTS = {
    "this": 0, "current": 0, "the current": 0, "this current": 0,
    "next": 1, "following": 1, "the following": 1, "coming": 1, "the coming": 1, "this coming": 1, "upcoming": 1,
    "the upcoming": 1, "this upcoming": 1, "this next": 1,
    "last": -1, "previous": -1, "the previous": -1, "past": -1, "this past": -1,
}  # fmt: skip
UNITS: dict[str, Unit] = {
    "second": "second", "sec": "second", "minute": "minute", "min": "minute", "hour": "hour", "hr": "hour",
    "h": "hour",
    "day": "day", "calendar day": "day", "business day": "workday", "working day": "workday", "workday": "workday",
    "work day": "workday", "weekday": "workday", "week": "week", "wk": "week", "fortnight": "week",
    "month": "month", "year": "year", "yr": "year",
}  # fmt: skip
DAYPARTS: dict[str, Daypart] = {
    "morning": "morning", "breakfast": "morning", "lunch": "midday", "lunchtime": "midday",
    "afternoon": "afternoon", "evening": "evening", "dinner": "evening", "night": "night",
}  # fmt: skip
FREQUENCIES: dict[str, tuple[Frequency, int]] = {
    "day": ("DAILY", 1), "daily": ("DAILY", 1), "nightly": ("DAILY", 1),
    "week": ("WEEKLY", 1), "weekly": ("WEEKLY", 1),
    "fortnight": ("WEEKLY", 2), "fortnightly": ("WEEKLY", 2), "biweekly": ("WEEKLY", 2),
    "month": ("MONTHLY", 1), "monthly": ("MONTHLY", 1), "quarter": ("MONTHLY", 3), "quarterly": ("MONTHLY", 3),
    "year": ("YEARLY", 1), "yearly": ("YEARLY", 1), "annually": ("YEARLY", 1),
}  # fmt: skip

# Written without apostrophes, which are optional. A fixed day is "month-day".
HOLIDAYS = {
    "new years day": "1-1", "new year day": "1-1", "new years": "1-1", "new years eve": "12-31",
    "new year": "1-1", "new year eve": "12-31", "valentines day": "2-14",
    "st patricks day": "3-17", "saint patricks day": "3-17",
    "april fools day": "4-1", "april fools": "4-1", "earth day": "4-22", "may day": "5-1", "cinco de mayo": "5-5",
    "international womens day": "3-8", "international workers day": "5-1", "groundhog day": "2-2",
    "flag day": "6-14", "canada day": "7-1", "bastille day": "7-14", "australia day": "1-26", "anzac day": "4-25",
    "remembrance day": "11-11", "guy fawkes night": "11-5", "all souls day": "11-2", "womens day": "3-8",
    "juneteenth": "6-19", "independence day": "7-4", "halloween": "10-31", "all saints day": "11-1",
    "veterans day": "11-11", "christmas eve": "12-24", "christmas": "12-25", "christmas day": "12-25",
    "xmas": "12-25", "boxing day": "12-26",
    "mlk day": "mlk", "martin luther king day": "mlk", "martin luther king jr day": "mlk",
    "presidents day": "presidents", "mothers day": "mothers", "fathers day": "fathers", "memorial day": "memorial",
    "labor day": "labor", "columbus day": "columbus", "indigenous peoples day": "columbus",
    "thanksgiving": "thanksgiving", "thanksgiving day": "thanksgiving",
    "thanks giving": "thanksgiving", "thanks giving day": "thanksgiving", "labour day": "labor",
    "washingtons birthday": "presidents", "chinese new year": "seollal",
    "black friday": "black_friday",
    "cyber monday": "cyber_monday", "mardi gras": "mardi_gras", "ash wednesday": "ash_wednesday",
    "palm sunday": "palm_sunday", "maundy thursday": "maundy_thursday", "good friday": "good_friday",
    "easter": "easter", "easter day": "easter", "easter sunday": "easter", "easter monday": "easter_monday",
    "pentecost": "pentecost", "lunar new year": "seollal", "seollal": "seollal", "chuseok": "chuseok",
}  # fmt: skip

# People say "EST" all year, so an abbreviation stands for its region's clocks, summer time included.
_ZONE_NAMES = {
    "UTC": "utc/gmt/zulu",
    "America/New_York": "et/est/edt/eastern/new york/boston/toronto/east coast",
    "America/Chicago": "ct/cst/cdt/central/chicago",
    "America/Denver": "mt/mst/mdt/mountain/denver",
    "America/Los_Angeles": "pt/pst/pdt/pacific/la/los angeles/san francisco/seattle/california/west coast",
    "America/Anchorage": "akst/akdt/alaska",
    "Pacific/Honolulu": "hst/hawaii",
    "America/Sao_Paulo": "brt/sao paulo",
    "Europe/London": "bst/uk/london/british",
    "Europe/Berlin": "cet/cest/central european/berlin/paris/amsterdam/madrid/zurich/german",
    "Europe/Athens": "eet/eest/eastern european",
    "Asia/Dubai": "dubai",
    "Asia/Kolkata": "ist/india/indian",
    "Asia/Singapore": "sgt/singapore",
    "Asia/Hong_Kong": "hkt/hong kong",
    "Asia/Shanghai": "china/beijing/shanghai",
    "Asia/Seoul": "kst/korea/korean/seoul",
    "Asia/Tokyo": "jst/japan/tokyo",
    "Australia/Sydney": "aest/aedt/sydney/melbourne",
    "Pacific/Auckland": "nzst/nzdt/new zealand/auckland",
}
ZONES = {name: zone for zone, names in _ZONE_NAMES.items() for name in names.split("/")}
# Other names need "time" after them: "3pm London" may be where the meeting is.
BARE_ZONES = {"eastern", "central", "mountain", "pacific", "zulu"} | {
    name for name in ZONES if len(name) <= 4 and name[-1] in "tc"
}

WEEKDAY = any_of(ALL_WEEKDAYS)
MONTH = any_of(MONTHS)
_DIGIT_WORD = any_of(word for word, n in CARDINALS.items() if n < 10)
NUMBER_WORD = rf"(?:{any_of(TENS)}(?:(?: |-){_DIGIT_WORD}\b)?|{any_of(CARDINALS)})"
ORDINAL_WORD = rf"(?:(?:twenty|thirty)(?: |-)?{any_of(w for w, n in ORDINALS.items() if n < 10)}|{any_of(ORDINALS)})"
ORDINAL = rf"(?:\d{{1,2}}_(?:st|nd|rd|th)|{ORDINAL_WORD})"

# After one of these a number is a count or a measure.
MEASURE = (
    r"(?:%|(?:percent|per cent|times|x|k|million|billion|thousand|hundred|dollars?|euros?|pounds?|bucks|cents?|won|"
    r"points?|people|persons?|users?|items?|things?|options?|miles?|km|kg|degrees?|pages?|of|out of|"
    r"(?:second|sec|minute|min|hour|day|week|month|year)s?)\b)"
)
# A bare number is an hour or a day only if the phrase ends there or goes on with one of these.
_FOLLOWERS = """
    on in at to for with and or but so then if when because as after before until till by from the this next that
    today tomorrow tonight sharp instead please works would will should is was are i we you he she they it okay ok
    right though too again every each ish not no let's sounds suits might could can does doesn't over via here there
    now anyway maybe actually rather latest like um uh yeah yes unless since once about starting work
"""
PHRASE_END = (
    r"(?:\Z|[,.:](?!\d)|[!?;)\n\"]|-(?!\w)|[가-힣]|"
    + any_of([*_FOLLOWERS.split(), *ALL_WEEKDAYS, *BARE_ZONES])
    + rf"\b|{any_of(ZONES)} time\b)"
)
# Before one of these, "at 3" is a place or an amount.
NOT_A_TIME_AT = (
    r"\b(?:look(?:s|ed|ing)?|stand(?:s|ing)?|stood|sit(?:s|ting)|priced?|valued?|rated?|capp?(?:ed)?(?: it)?|"
    r"peak(?:s|ed)|stuck|hover(?:s|ing)|aim(?:s|ed|ing)?|scored?|sells?|sold|(?:we|they)(?:'re| are)(?: now| still)?)"
)
NUMBERED_THING = (
    r"(?:[$€£₩#]|\b(?:version|v|release|build|python|ios|android|room|page|slide|section|chapter|item|step|number|"
    r"no\.|figure|table|issue|ticket|ratio|score[ds]?|rated|rating|verse|psalm|john|luke|matthew|genesis|scale|"
    r"size|phase|option|floor|gate|grade|level|sprint|clause|article))"
)
ON = r"\b(?:on|by|due|until|till|before|after|from|for|through|since|starting|deadline(?: is)?:?|date:?)"
DUE_ON = r"\b(?:due|deadline(?: is)?|(?:done|due|meet|back|held|finished|ready|delivered|scheduled|leave|it) (?:on|by))"
DEADLINE = r"\b(?:by|within|due|no later than|later)"
VAGUE = r"(?:some_time|at some point|early|earlier|late|around)(?: in| during)?(?:-| )"
# "Friday's notes" names the notes, where "Friday's meeting" and "Friday's fine" name the day.
OWNED_THING = (
    r"'s (?:\w{1,20} ){0,2}?(?:notes|minutes|recording|transcript|numbers|figures|results|slides|agenda|report|"
    r"paper|email|data|news|topic|sales|episode|issue|outage|incident|discussion|menu|special|world|market)\b"
)
# A weekday or holiday that only names something: "Sunday school", "the Christmas party".
NAMED_THING = (
    r"(?:school|roast|times|party|parties|cards?|gifts?|presents?|trees?|lights|sales?|campaigns?|costumes?|"
    r"decorations?|eggs?|bonus|market|concert|promo\w*|season|rush|resolutions?|island|menu|fair)\b"
)

GLUE = (
    r"(?:\b(?:on|at|of|the|in|for|by|from|around|about|before|say|maybe|starting|that's|which is|it's|is it)\b|"
    r"(?<=[a-z]{3})(?<!day)\.(?= \d))"
)
STARTING = r"\b(?:beginning|effective|as of|with|commencing)\b"
RANGE = r",?_(?:to|until|till|til|through|thru|through to)(?: the)?"
_MOVE = r"\b(?:mov|push|shift|chang|reschedul|postpon|bump|switch|delay|slip|extend|pull|bring|brought|defer)\w{0,4}"
MOVED = rf"{_MOVE}\b[^.!?;]{{0,45}}"
MOVED_TO = rf"{MOVED}\b(?:to|until|till)(?: the)?"
CORRECTION = (
    r"\b(?:no(?=\s?[,.-]| wait)|sorry|actually|i mean|i meant|make (?:it|that)|scratch that|or rather|correction)\b"
)
REFUSED_BEFORE = (
    r"(?:\bnot|n't|\binstead of|\brather than|\bexcept|\b(?:can't|cannot|can not|won't) (?:do|make)(?: it)?|"
    r"\b(?:away|out|off|busy|originally|supposed to be))(?: (?:on|at|by|the|for)){0,2}"
)
REFUSED_AFTER = (
    r"(?:(?:doesn't|does not|won't|will not|wouldn't) (?:work|do|suit)|"
    r"(?:is|'s) (?:out|bad|no good|not|off|too|full)|isn't)\b"
)


def number(words: str) -> int:
    """The value of digits or number words, cardinal or ordinal."""
    if words[0].isdigit():
        return int(words.rstrip("stndrh \t\r\n\f\v"))
    for tens in ("twenty", "thirty"):
        words = words.replace(tens, tens + " ")
    return sum(
        CARDINALS.get(word) or ORDINALS.get(word) or TENS.get(word, 0) for word in words.replace("-", " ").split()
    )


def plain(words: str) -> str:
    """The words as the tables spell them."""
    return " ".join(words.replace("'", "").replace(".", "").split())


# After a day's number, a time may follow with nothing between: "the 24th six pm".
DAY_END = (
    rf"{PHRASE_END}|"
    rf"(?:\d{{1,2}}|{NUMBER_WORD})(?::\d\d|_[ap]\.?m\b|_o'?clock)|(?:morning|afternoon|evening|noon)\b"
)
