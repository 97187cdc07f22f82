"""Finds what a price is divided among, lengths of time, and percentages."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache, lru_cache

from aftermeet_agents.domain.rules import PERCENT, Amount, Notice
from aftermeet_agents.language.amounts import Sum, any_of, find_amounts
from aftermeet_agents.language.amounts_en import NUMBERS, SCALES
from aftermeet_agents.policy import cues_en, cues_ko
from aftermeet_agents.policy.concepts import INDIVIDUAL, is_among
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.terms import terms_in, things_in

_VALUES = {**NUMBERS, **cues_ko.NUMBERS, **cues_ko.TENS, "a": 1, "dozen": 12}
_PERCENT = re.compile("%|per ?cent|퍼센트|프로")
_WORD = re.compile(any_of(_VALUES))
COUNTED = {
    word: basis for table in (cues_en, cues_ko) for basis, words in table.COUNTED.items() for word in words.split()
}
_NUMBER = (
    rf"(?<![\w$€£₩.,:])(?P<n>\d{{1,3}},\d{{3}}|\d{{1,5}}"
    rf"|(?:(?:a|{any_of(NUMBERS)}) hundred (?:and )?)?{any_of([*NUMBERS, 'dozen'])}"
    rf"(?:[ -]{any_of(NUMBERS)})?(?: hundred| thousand)?\b"
    rf"|{any_of(cues_ko.TENS)} ?{any_of(cues_ko.NUMBERS)}?|{any_of(cues_ko.NUMBERS)})"
)
_UNITS = {unit: f"{words}|{cues_ko.NOTICE_UNITS[unit]}" for unit, words in cues_en.NOTICE_UNITS.items()}
_PATTERNS = {
    "number": _NUMBER,
    "count": rf"{_NUMBER}(?=[ -]?(?P<korean>{any_of(word for word in COUNTED if not word.isascii())})"
    r"|(?P<english>(?:[ -][a-z]+){1,3}))",
    "party": rf"{any_of(cues_en.PARTIES.split(', '))} {_NUMBER}"
    r"(?= ?[,.?]|$| (?:at|on|in|for|coming|going|including|with|and|is|comes)\b)",
    "pack": rf"(?:(?:case|box|pack|crate|carton|bundle|batch|lot) of|[$€£][\d,.]+ for(?= \w+[.,])) {_NUMBER}",
    "span": rf"(?:{_NUMBER}|\ba)(?: \(\d+\))?[ -]?(?P<unit>{'|'.join(_UNITS.values())})s?(?![a-z])['’]?s?(?: 이상)?",
    "measure": rf"{_NUMBER}[ -]?(?:(?:working|business|consecutive|extra|more|overtime|straight) )?"
    r"(?P<unit>[a-z]+|킬로|리터|미터|톤|시간|개월|[일명개대박주회권장단건년달])",
    "percent": rf"(?<![\d.])(?P<n>\d{{1,3}}(?:\.\d+)?|{any_of(NUMBERS)}(?:[ -]{any_of(NUMBERS)})?)"
    rf" ?(?:{_PERCENT.pattern})",
}


@cache
def pattern_for(name: str) -> re.Pattern[str]:
    return re.compile(_PATTERNS[name], re.IGNORECASE)


def value_of(words: str) -> Decimal:
    if words[0].isdigit():
        return Decimal(words.replace(",", ""))
    hundreds, _, rest = words.lower().partition(" hundred ")
    if rest:
        return 100 * value_of(hundreds) + value_of(rest.removeprefix("and "))
    scale = SCALES.get(words.lower().rpartition(" ")[2], 1)
    return Decimal(
        scale
        * sum(_VALUES[word] for word in _WORD.findall(words.lower().removesuffix("thousand").removesuffix("hundred")))
    )


def sums_in(text: str, *, bare: bool = False) -> list[Sum]:
    """Money and percentages."""
    shares = [
        Sum(Amount(value=value_of(match["n"]), currency=PERCENT), *match.span())
        for match in (pattern_for("percent").finditer(text) if _PERCENT.search(text.lower()) else ())
    ]
    starts = {share.start for share in shares}
    money = [each for each in find_amounts(text, bare=bare) if each.start not in starts]
    return sorted([*shares, *money], key=lambda each: each.start)


@lru_cache(maxsize=1024)
def counts_in(text: str) -> dict[str, int]:
    """How many people, nights or items. The last that is said holds."""
    for words, figure in (cues_en.SPOKEN_COUNTS | cues_ko.SPOKEN_COUNTS).items():
        text = text.replace(words, figure)
    text = re.sub(cues_ko.POLITE_COUNT, r"\1명", text)
    counts = {"person": int(value_of(party["n"]))} if (party := pattern_for("party").search(text)) else {}
    counts |= {"item": int(value_of(pack["n"]))} if (pack := pattern_for("pack").search(text)) else {}
    for match in pattern_for("count").finditer(text):
        basis = COUNTED[match["korean"]] if match["korean"] else _counted(re.findall(r"\w+", match["english"].lower()))
        value = int(value_of(match["n"]))
        # "한 명당" and "1박에" say what a price is for.
        if basis and value and not (value == 1 and (match["korean"] or basis == "item")):
            counts[basis] = value
    return counts


def counts_among(talk: Sequence[str]) -> dict[str, int]:
    """Also the bare number that answers "how many?", or that says who is included."""
    counts: dict[str, int] = {}
    for earlier, text in zip(["", *talk], talk, strict=False):
        found = counts_in(text)
        is_answer = says("how_many", earlier) or says("how_many", text) or says("party", text)
        if not found and is_answer and not sums_in(text) and (number := pattern_for("number").search(text)):
            found = {"person": int(value_of(number["n"]))}
        counts |= {basis: count for basis, count in found.items() if count}
        counts |= {"person": 1} if says("alone", text) else {}
    return counts


def closing_number(text: str) -> Decimal | None:
    """The eight of "I'll offer them eight", but not of "I'll call at eight"."""
    last = [*pattern_for("number").finditer(text)][-1:]
    is_closing = (
        last and not text[last[0].end() :].strip(" .!") and not text[: last[0].start()].endswith(("at ", "by "))
    )
    return value_of(last[0]["n"]) if is_closing else None


def _counted(words: list[str]) -> str | None:
    if words[:2] in (["of", "us"], ["of", "them"]):
        return "person" if words[1] == "us" else "item"
    for at, word in enumerate(words):
        if word in COUNTED:
            return COUNTED[word] if at == 0 or COUNTED[word] in {"person", "item"} else None
        terms = terms_in(word)
        if word.endswith("s") and (
            any(is_among(each, INDIVIDUAL) for each in things_in(terms)) or (terms and at < 2 + (words[0] == "new"))
        ):
            return "item"
        if not terms and word not in {"new", "more"}:
            break
    return None


def spans_in(text: str) -> Iterator[tuple[Notice, int, int]]:
    """Each length of time, with its start and end."""
    for word, figure in cues_ko.SPANS.items():
        text = text.replace(word, figure.rjust(len(word)))
    for match in pattern_for("span").finditer(text):
        unit = next(unit for unit, words in _UNITS.items() if re.fullmatch(words, match["unit"], re.IGNORECASE))
        if not text[: match.start()].rstrip().endswith("월"):
            yield Notice.model_validate({"count": value_of(match["n"] or "1"), "unit": unit}), *match.span()
