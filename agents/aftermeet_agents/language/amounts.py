"""Finds sums of money as people say them, with what each is for, and says them exactly."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

from aftermeet_agents.domain.base import Language
from aftermeet_agents.domain.rules import PERCENT, Amount, Basis
from aftermeet_agents.language import amounts_en as en
from aftermeet_agents.language import amounts_ko as ko
from aftermeet_agents.language.script import has_hangul

REACH = 40
"""How many characters before a sum may say what it is for."""

_FIGURE = r"\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,4})?|\d{1,13}(?:\.\d{1,4})?"
_DIGIT, _LETTERS = re.compile(r"\d"), re.compile("[a-z]+")
_NUMBER_WORDS = frozenset({*en.NUMBERS, *en.SCALES})
_NAMES = {name: code for code, names in en.CURRENCIES.items() for name in (*names.split(", "), code.lower())}
_UNITS = {word: basis for basis, words in en.UNITS.items() for word in words.split()}
_ADVERBS = {word: basis for basis, words in en.UNIT_ADVERBS.items() for word in words.split()}
_KOREAN_UNITS = {word: basis for basis, words in ko.UNITS.items() for word in words.split(", ")}
_SIGN_OF = {"USD": "$", "EUR": "€", "GBP": "£", "KRW": "₩", "JPY": "¥", "INR": "₹"}


@dataclass(frozen=True)
class Sum:
    amount: Amount
    start: int
    end: int
    """Past any words after the figure that say what it is for."""


def any_of(words: Iterable[str]) -> str:
    """A pattern for one of these, the longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")"


class _Patterns:
    def __init__(self) -> None:
        word, scale = any_of(en.NUMBERS), any_of(en.SCALES)
        spelt = rf"(?:{word}|(?:half )?a(?= {scale})|a couple(?: of)?(?= {scale})|hundred(?= and ))\b"
        spelt += rf"(?:[ -](?:and a half|(?:and[ -])?{word}(?![ -](?:way|off|time)\b)|point|{scale})\b){{0,10}}"
        codes = any_of(en.CURRENCIES)
        self.english = re.compile(
            rf"(?:(?P<sign>{any_of(en.SIGNS)}|\b{codes} ?\$?) ?|(?<![A-Za-z\d.,:/]))"
            rf"(?:(?P<figure>{_FIGURE})(?:(?P<short>{any_of(en.SHORT_SCALES)})\b|(?P<scale>(?: {scale}\b){{1,2}}))?"
            rf"|(?P<spelt>{spelt}))(?!\d)(?:[ -]?(?P<name>{any_of(_NAMES)}(?![a-z'’])|[€£₩](?! ?\d)))?",
            re.IGNORECASE,
        )
        self.change = re.compile(rf"(p)(?![\w.]\w|\w)| ?({any_of(en.SMALL_CHANGE.keys() - {'p'})})(?!\w)")
        scales, digit = "[십백천만억]", "[일이삼사오육칠팔구]"
        group = rf"(?:(?:{_FIGURE}) ?|{digit})?{scales}"
        self.korean = re.compile(
            rf"(?:(?<![\d.,])(?=\d)|(?<![가-힣\d]))(?P<number>(?:{group} ?){{0,8}}(?:{_FIGURE})?) ?"
            rf"(?P<name>(?!{any_of(ko.NOT_MONEY.split())}){any_of(ko.CURRENCIES)})?"
        )
        unit = rf"(?:{any_of(en.UNIT_ADJECTIVES.split())} )?({any_of(_UNITS)})\b"
        self.after = re.compile(
            rf"(?: {any_of(en.ASIDES.split(', '))})?(?:,? ?/ ?{unit}|,?[ -](?:per|an?|each|for each|every)[ -]{unit}"
            rf"| ?({any_of(_ADVERBS)}|씩)(?![a-z])| ?[/(] ?({any_of([*_KOREAN_UNITS, '인', '박', '일'])}))",
            re.IGNORECASE,
        )
        self.other_unit = re.compile(
            rf" (?:per|an?) (?!{any_of(en.NOT_UNITS.split())}\b)[a-z]+(?=[.,;!?]|$| (?:per|an?|for|and|at|in|on)\b)"
        )
        no_unit = any_of(ko.NOT_UNITS.split())
        self.korean_other_unit = re.compile(
            rf"(?:[한1] ?(?!{no_unit}[당에])[가-힣]{{1,2}}[당에]|(?<![가-힣])(?!{no_unit})[가-힣]{{1,2}}당) "
            r"(?:최대 |최고 )?$"
        )
        rate = any_of(en.RATE_NOUNS.split())
        self.before = re.compile(
            rf"\bper[ -]{unit}|\b({any_of(_ADVERBS.keys() - {'each'})}) (?:\w+ ){{0,2}}{rate}\b",
            re.IGNORECASE,
        )
        self.korean_before = re.compile(
            rf"(?<![가-힣\d])(?<!\d월 )({any_of(_KOREAN_UNITS)})(?:에는|에|은|는|으로|당|엔)?(?![가-힣])(?! ?\d+일)"
        )
        self.korean_total = re.compile(rf"(?<![가-힣]){any_of(ko.TOTALS.split())}(?:서|은|이)? ?$")


_patterns = cache(_Patterns)


@lru_cache(maxsize=1024)
def _has_number(text: str) -> bool:
    """A digit or an English word for one. Most talk has none, and the patterns for numbers are slow."""
    return _DIGIT.search(text) is not None or not _NUMBER_WORDS.isdisjoint(_LETTERS.findall(text.lower()))


def find_amounts(text: str, *, bare: bool = False) -> list[Sum]:
    """In the order said. With `bare`, also numbers that name no currency, as in "ninety a head" and "30만"."""
    found: list[Sum] = []
    figures = sorted([*_korean(text), *_english(text)], key=lambda each: (each.start, -each.end))
    for figure in figures:
        if (figure.amount.currency or bare) and (not found or figure.start >= found[-1].end):
            found.append(_with_basis(text, figure, found[-1].end if found and found[-1].amount.currency else 0))
    return found


def bases_in(label: str) -> tuple[Basis, ...]:
    """What a column's heading or a list's lead-in says that its sums are for."""
    english = (_basis(match) for match in _patterns().before.finditer(label))
    korean = (_KOREAN_UNITS[match[1]] for match in _patterns().korean_before.finditer(label))
    return tuple(dict.fromkeys([*english, *korean]))


def say_amount(amount: Amount, language: Language) -> str:
    figure = f"{amount.value.normalize():,f}"
    if amount.currency == PERCENT:
        return figure + PERCENT
    if language == "ko":
        name = next((name for name, code in ko.CURRENCIES.items() if code == amount.currency), None)
        if name == "원" and amount.value >= 10**4 and amount.value % 1000 == 0:
            figure = _in_myriads(int(amount.value)) + " "
        money = figure + name if name else f"{figure} {amount.currency or ''}".strip()
        return " ".join([*(ko.SAID[basis] for basis in amount.per), money])
    if len(figure.partition(".")[2]) == 1:
        figure += "0"
    sign = _SIGN_OF.get(amount.currency or "")
    money = sign + figure if sign else f"{figure} {amount.currency or ''}".strip()
    return " ".join([money, *({"item": "each", "hour": "an hour"}.get(basis, f"a {basis}") for basis in amount.per)])


def _in_myriads(value: int) -> str:
    parts = zip((value // 10**8, value // 10**4 % 10**4, value // 1000 % 10), "억만천", strict=True)
    return " ".join(f"{count:,}{scale}" for count, scale in parts if count)


def _english(text: str) -> Iterator[Sum]:
    for match in _patterns().english.finditer(text) if _has_number(text) else ():
        if match["figure"]:
            value = Decimal(match["figure"].replace(",", "")) * en.SHORT_SCALES.get((match["short"] or "").lower(), 1)
            for scale in (match["scale"] or "").lower().split():
                value *= en.SCALES[scale]
        else:
            value = _spelt(match["spelt"].lower())
        name, sign = match["name"] or "", (match["sign"] or "").strip().upper()
        if name.lower().startswith("pound") and text.startswith(" of ", match.end()):
            continue
        currency = _NAMES.get(name.lower()) or en.SIGNS.get(name or sign) or sign[:3] or None
        end = match.end()
        if not currency and value < 100 and (change := _patterns().change.match(text, end)):
            value, currency, end = value / 100, en.SMALL_CHANGE[change[1] or change[2]], change.end()
        # The sign of "₩30만" belongs to the whole Korean number.
        if sign and (myriads := re.match(r"[십백천만억]+", text[end : end + 3])):
            value, end = _sino_korean(f"{value}{myriads[0]}"), end + myriads.end()
        yield Sum(Amount(value=value, currency=currency), match.start(), end)


def _spelt(words: str) -> Decimal:
    total, part, last_scale = Decimal(), Decimal(), 1
    after_point = False
    for word in re.split(
        r"[ -]", words.replace("a couple", "two").replace("half a", "half").replace("and a half", "half")
    ):
        if word in en.SCALES:
            last_scale, after_point = en.SCALES[word], False
            total, part = (
                (total, (part or Decimal(1)) * 100)
                if word == "hundred"
                else (total + (part or 1) * last_scale, 0 * part)
            )
        elif word == "half":
            part += Decimal(last_scale) / 2
        elif word == "point":
            after_point = True
        elif word in en.NUMBERS:
            value = en.NUMBERS[word]
            # "Two fifty" is 250.
            part = part * 100 if 0 < part < 20 and value >= 10 and not after_point else part
            part += Decimal(value) / 10 if after_point else value
    return total + part


def _korean(text: str) -> Iterator[Sum]:
    for match in _patterns().korean.finditer(text) if has_hangul(text) else ():
        number = match["number"].strip()
        # "101동" is a building.
        if match["name"] and number and (match["name"] != "동" or number.endswith(("만", "천", "000"))):
            yield Sum(Amount(value=_sino_korean(number), currency=ko.CURRENCIES[match["name"]]), *match.span())
        elif (
            len(number) > 1
            and (number[-1] in "백천만억" or number[-3::2] == "백십")
            and not text.startswith((*ko.COUNTERS.split(),), match.end())
        ):
            yield Sum(Amount(value=_sino_korean(number)), match.start(), match.start() + len(number))


def _sino_korean(number: str) -> Decimal:
    total = group = figure = Decimal()
    for token in re.findall(r"[\d.]+|[가-힣]", number.replace(",", "")):
        if token in ko.LARGE_SCALES:
            total, group, figure = total + (group + figure or 1) * ko.LARGE_SCALES[token], Decimal(), Decimal()
        elif token in ko.SMALL_SCALES:
            group, figure = group + (figure or 1) * ko.SMALL_SCALES[token], Decimal()
        else:
            figure = Decimal(ko.DIGITS.get(token) or token)
    # "1억 2천" leaves its "만" unsaid.
    return total + (group + figure) * (10**4 if group and not total % 10**8 and total else 1)


def _with_basis(text: str, figure: Sum, earliest: int) -> Sum:
    per, end = [], figure.end
    while match := _patterns().after.match(text, end):
        per.append(_basis(match))
        end = match.end()
    if not per and (match := _patterns().other_unit.match(text, end)):
        per.append("item")
        end = match.end()
        while match := _patterns().after.match(text, end):
            per.append(_basis(match))
            end = match.end()
    lead = re.split(r"[.;!?\n]\s", text[max(earliest, figure.start - REACH) : figure.start])[-1]
    if not _patterns().korean_total.search(lead):
        per = [*bases_in(lead), *per]
        per += ["item"] if not per and _patterns().korean_other_unit.search(lead) else []
    return Sum(figure.amount.but(per=tuple(dict.fromkeys(per))), figure.start, end)


def _basis(match: re.Match[str]) -> Basis:
    word = next(filter(None, match.groups())).lower()
    short: dict[str, Basis] = {"인": "person", "박": "night", "일": "day", "씩": "item"}
    return _UNITS.get(word) or _ADVERBS.get(word) or _KOREAN_UNITS.get(word) or short[word]
