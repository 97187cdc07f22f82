"""Reads the sums, counts, days and times of a sentence, and whether each is a limit."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Literal

from aftermeet_agents.domain.rules import PERCENT
from aftermeet_agents.language.amounts import any_of, find_amounts, say_amount
from aftermeet_agents.language.amounts_ko import DIGITS
from aftermeet_agents.language.dates import When, find_whens
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.memory.comparing import words_en, words_ko
from aftermeet_agents.memory.comparing.cues import begins_with, ends_with, says
from aftermeet_agents.memory.comparing.vocabulary import stem, vocabulary
from aftermeet_agents.policy import cues_ko
from aftermeet_agents.policy.quantities import sums_in

Bound = Literal["exact", "most", "least"]
Role = Literal["on", "by", "after", "until", "since"]

LEAST_BARE_SUM = 100
_NATIVE = {**cues_ko.NUMBERS, **cues_ko.TENS, "석": 3, "넉": 4}
_UNITS = {
    word: (unit, int(size))
    for table in (words_en, words_ko)
    for name, words in table.UNITS.items()
    for unit, size in [name.split()]
    for word in words.split()
}
_KOREAN_COUNT = re.compile(
    rf"(?<![\w.,])(?:(?P<figure>\d[\d,]{{0,8}}[천만]?) ?|(?P<native>{any_of(_NATIVE)}{{1,2}}) "
    r"|(?P<sino>(?:[이삼사오육칠팔구]?[십백천만] ?){1,4})(?P<last>[일이삼사오육칠팔구])? )"
    rf"(?P<unit>{any_of(word for word in _UNITS if not word.isascii())})"
    r"(?=$|[^가-힣]|[은는이가을를만도씩으로까에짜간의입넘분라예면밖인이])"
)
_KOREAN_FIGURE = re.compile(
    rf"(?<![\w.,])(\d[\d,]{{0,8}}\d|\d)(?!{any_of(words_ko.NUMBERED.split())})"
    r"([가-힣]{0,3}?)(?=까지|으?로|짜리|[은는이가을를만씩인입]|[^\w,.]|$)[가-힣]*"
)
"""Of whatever it counts: "80구", or nothing, as in "150까지"."""
_SPAN_OF_TIME = re.compile(r"\d+일|\d+ ?(?:분|시간|일|주|개월) ?(?:이내|안).*")
_KOREAN_EACH = re.compile(r"[가-힣]당 ?$")


@dataclass(frozen=True)
class Figure:
    value: Decimal
    unit: str
    """A currency, "%", or what is counted. Empty for a bare number."""
    per: frozenset[str]
    is_money: bool
    text: str
    clause: str
    start: int
    end: int

    @cached_property
    def bound(self) -> Bound:
        before, after = self.clause[: self.start], self.clause[self.end :]
        near = f"{' '.join(before.split()[-4:])} ¤{' '.join(after.split(' ')[:3])}"
        is_denied = says("denial", self.clause)
        if is_denied and says("under", near):
            return "least"
        if is_denied and says("over", near):
            return "most"
        if says("least", near):
            return "least"
        return "most" if says("most", near) or says("ceiling", self.clause) else "exact"


def as_meant(figures: Sequence[Figure], others: Sequence[Figure]) -> list[Figure]:
    """Beside a price of that size, "twelve fifty" is 12.50 and not 1,250."""

    def meant(figure: Figure) -> Figure:
        small, said = figure.value / 100, figure.clause[figure.start : figure.end]
        is_clipped = 1 < small < 100 and said.isascii() and not re.search(r"(?i)\d|hundred|thousand|grand|\bk\b", said)
        if is_clipped and any(each.is_money and small / 4 <= each.value <= small * 4 for each in others):
            return replace(figure, value=small, text=said)
        return figure

    return [*map(meant, figures)]


@dataclass(frozen=True)
class Time:
    when: When
    role: Role
    is_target: bool
    """Something is set for it, as in "book it for Friday"."""

    @property
    def start(self) -> int:
        return self.when.start

    @property
    def end(self) -> int:
        return self.when.end


def figures_in(clause: str, reference: dt.datetime) -> tuple[list[Figure], list[Time]]:
    money = []
    for each in sums_in(clause):
        amount = each.amount
        per = frozenset(amount.per or (("item",) if _KOREAN_EACH.search(clause, 0, each.start) else ()))
        said = say_amount(amount, "en")
        is_money = amount.currency != PERCENT
        money.append(Figure(amount.value, amount.currency or "", per, is_money, said, clause, each.start, each.end))
    whens = [when for when in find_whens(masked(clause, money), reference) if _is_moment(when)]
    times = [Time(when, _role(clause, when), _is_target(clause, when)) for when in whens]
    # "30일" may be a day of the month or a number of days.
    dated = [time for time in times if not _SPAN_OF_TIME.fullmatch(time.when.words)]
    counts = list(_korean_counts(masked(clause, [*money, *dated]), clause))
    counts += _counts(masked(clause, [*money, *times, *counts]), clause)
    for match in _KOREAN_FIGURE.finditer(masked(clause, [*money, *times, *counts])) if has_hangul(clause) else ():
        if not match[0].isascii():
            value, said = Decimal(match[1].replace(",", "")), match[1] + match[2]
            is_money = not match[2] and value >= LEAST_BARE_SUM
            counts.append(Figure(value, match[2], frozenset(), is_money, said, clause, match.start(), match.end(2)))
    # "From 7am to 9pm" is also fourteen hours.
    for when in (when for when in whens if when.said.end_clock and when.duration):
        minutes = Decimal((when.duration or dt.timedelta()) // dt.timedelta(minutes=1))
        counts.append(Figure(minutes, "minute", frozenset(), False, when.words, clause, when.start, when.end))
    return [*money, *counts], times


def masked(text: str, parts: Iterable[Figure | Time]) -> str:
    """With "¤" for each part, and every other word in its place."""
    for part in parts:
        rest = re.match("[가-힣]*", text[part.end :])
        end = part.end + (rest.end() if rest else 0)
        text = text[: part.start] + "¤".ljust(end - part.start) + text[end:]
    return text


@lru_cache(maxsize=1024)
def without_days(text: str, reference: dt.datetime) -> str:
    return masked(text, figures_in(text, reference)[1])


def _is_moment(when: When) -> bool:
    return bool(when.said.slots().keys() - {"duration", "lasting", "daypart"})


def _korean_counts(text: str, clause: str) -> Iterator[Figure]:
    for match in _KOREAN_COUNT.finditer(text) if has_hangul(text) else ():
        if match["native"]:
            value = Decimal(sum(_NATIVE[each] for each in re.findall(any_of(_NATIVE), match["native"])))
        elif sums := find_amounts(f"{match['figure'] or match['sino']} 원"):
            value = sums[0].amount.value + int(DIGITS.get(match["last"], 0))
        else:
            continue
        unit, size = _UNITS[match["unit"]]
        yield Figure(value * size, unit, frozenset(), False, match[0], clause, *match.span())


def _counts(text: str, clause: str) -> Iterator[Figure]:
    known = vocabulary()
    for each in find_amounts(text, bare=True):
        before, said = text[: each.start].split()[-1:], clause[each.start : each.end]
        is_label = before and (stem(before[0]) in known.labelled or (before[0].istitle() and each.start > 12))
        if is_label or known.is_place(said) or (said[-1].isdigit() and re.match("[A-Za-z가-힣]", text[each.end :])):
            continue
        noun = "" if each.amount.per else _counted(text[each.end :])
        unit, size = _UNITS.get(noun.removesuffix("s"), (known.keys.get((stem(noun),), stem(noun)), 1))
        if each.amount.currency == PERCENT or noun == "percent":
            yield Figure(
                each.amount.value, PERCENT, frozenset(), False, f"{each.amount.value}%", clause, each.start, each.end
            )
        elif said.lower() != "one" or noun in _UNITS:
            is_money = not unit and (bool(each.amount.per) or each.amount.value >= LEAST_BARE_SUM)
            value, per = each.amount.value * size, frozenset(each.amount.per)
            # The 만 of "20억만" is "only", and "1억 5천" leaves its last 만 unsaid.
            if said.endswith("억만"):
                value -= 10**4
            elif "억" in said and not said.endswith("만"):
                value += value % 10**4 * (10**4 - 1)
            end = each.end + len(noun) + 1 if size > 1 or unit in {"minute", "day", "time"} else each.end
            yield Figure(value, unit, per, is_money, f"{said} {noun}".strip(), clause, each.start, end)


def _counted(after: str) -> str:
    following = re.match(r"(?:[ -][A-Za-z]+){0,3}", after)
    for word in re.findall("[a-z]+", following[0].lower() if following else ""):
        if word in vocabulary().grammar - {"more"}:
            break
        if word.endswith("s") or word in _UNITS or word == "percent" or after.startswith("-"):
            return str(word)
    return ""


def _is_target(clause: str, when: When) -> bool:
    is_whole = not re.search(r"\w{3}", clause[: when.start] + clause[when.end :])
    return is_whole or ends_with("target", clause[: when.start]) or says("set_for", clause[when.end - 1 :])


def _role(clause: str, when: When) -> Role:
    if when.said.repeat or (says("starting", clause) and not when.said.has("clock")):
        return "on"
    roles: tuple[Role, ...] = ("until", "by", "after", "since")
    for role in roles:
        if when.words.isascii():
            if ends_with(role, clause[: when.start]) or begins_with(role, when.words):
                return role
        elif begins_with(role, clause[when.end :]) or ends_with(role, when.words):
            return role
    return "on"
