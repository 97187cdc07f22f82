"""Finds the prices that are meant to be paid, among all the sums that people say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from aftermeet_agents.domain.rules import PERCENT, Amount
from aftermeet_agents.language.amounts import Sum
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.concepts import PRICED, SERVICES, SETTINGS, SHARES, are_related, is_among
from aftermeet_agents.policy.cues import begins_with, ends_with, pattern, says
from aftermeet_agents.policy.quantities import counts_in, pattern_for, sums_in
from aftermeet_agents.policy.talk import Remark
from aftermeet_agents.policy.terms import Term, Topic, things_in

SMALLEST_BARE = 10
LATEST_DAY = 31
LATEST_MINUTE = 59
_MAY_HOLD_A_SUM = re.compile(
    r"\d|ty\b|ten\b|teen\b|eleven|twelve|hundred|thousand|grand|dollar|buck|euro|pound|quid|per ?cent"
    r"|[이삼사오육칠팔구일십][백천만억]|[백천만억] ?[원달불엔이오]|[백천][백십만]|달러"
)
_SUBJECT = re.compile("[가-힣]{2,}[이가은는] ")
_BETWEEN_PRICES = re.compile(r"[,;] | (?:and|but|plus|or|while|so) |(?:이고|하고|인데|지만|는데|이랑) ")


@dataclass(frozen=True)
class Price:
    amount: Amount
    remark: Remark
    words: str
    """The part of the remark that is about this price."""
    terms: tuple[Term, ...]
    leading: tuple[Term, ...]
    """Those said before the sum."""

    @cached_property
    def topic(self) -> Topic:
        return Topic(self.terms)

    @cached_property
    def things(self) -> list[str]:
        things = [each for each in things_in(self.terms) if is_among(each, PRICED)]
        if self.amount.currency == PERCENT:
            return [each for each in things if each in SHARES] or ["discount"] * says("money_off", self.words)
        things = [each for each in things if each != "discount" or not says("after_discount", self.remark.text)]
        is_stay = "night" in self.amount.per or says("nights", self.words)
        is_room = is_stay or things[-1:] == ["lodging"]
        if services := [each for each in things if each in SERVICES and not (is_room and each == "venue")]:
            return services
        if is_stay and not {"lodging", "meal", "flight"} & {*things}:
            return ["lodging"]
        return self._heads([each for each in things if each not in SETTINGS]) or things

    def _heads(self, things: list[str]) -> list[str]:
        """In "the taxi to the dinner" and "회식 장소까지 택시비", the price is for the taxi."""
        if len(things) < 2 or says("listing", self.words):
            return things
        head = things[-1] if has_hangul(self.words) else things[0]
        return [
            each
            for each in things
            if not is_among(each, "meal")
            or are_related(each, head)
            or not is_among(head, "transport equipment printing")
        ]

    @property
    def stands_apart(self) -> bool:
        return bool(self.things) or self.has_own_subject

    @cached_property
    def has_own_subject(self) -> bool:
        """As "The carpet is $900" has, and "Luigi's quoted $900" and "It is $900" have not."""
        leading = self.leading
        if len(leading) > 1 and leading[-2].name in SETTINGS and leading[-1].kind == "word":
            return SETTINGS.issuperset(self.things)
        if self.things or says("same_thing", self.words) or says("correction", self.words):
            return False
        if has_hangul(self.words):
            return any(term.kind == "word" and _SUBJECT.match(self.remark.text, term.start) for term in leading[-2:])
        return any(term.kind == "word" and not self.remark.text[term.start].isupper() for term in self.leading)


def may_hold_a_sum(text: str) -> bool:
    return _MAY_HOLD_A_SUM.search(text.lower()) is not None


def prices_in(remark: Remark, *, near: Decimal | None = None, is_asked: bool = False) -> Iterator[Price]:
    """`near` is the price that was named just before, so that "make that sixty" is money too. So is an answer
    where the price `is_asked`.
    """
    text = remark.text
    sums = sums_in(text, bare=True) if may_hold_a_sum(text) else []
    money: list[Sum] = []
    for each in sums:
        if each.amount.currency or _is_money(text, each, money[-1].amount.value if money else near, is_asked):
            money.append(_in_full(each, text, money[-1].amount.value if money else near))
    start = 0
    for at, each in enumerate(money):
        end = len(text)
        if at + 1 < len(money):
            cuts = list(_BETWEEN_PRICES.finditer(text, each.end, money[at + 1].start))
            end = cuts[-1].end() if cuts else each.end
        # In Korean, what becomes of a sum is said after it.
        reach = max(end, money[at + 1].start) if at + 1 < len(money) and has_hangul(text) and end == each.end else end
        if _is_to_be_paid(remark, each, start, reach):
            terms = tuple(term for term in remark.affirmed if start <= term.start < end)
            leading = tuple(term for term in terms if term.start < each.start)
            yield Price(each.amount, remark, text[start:end], terms, leading)
        start = end


def _in_full(number: Sum, text: str, near: Decimal | None) -> Sum:
    """After "165k", "165" is as much. In Korean talk, a bare "칠백" counts in ten thousands."""
    amount = number.amount
    if not amount.currency and has_hangul(text) and amount.value < 10_000:
        return (
            replace(number, amount=amount.but(value=amount.value * 10_000))
            if amount.value < 1000 or "백" in text[number.start : number.end]
            else number
        )
    if not amount.currency and near and near / 3 < amount.value * 1000 < near * 3:
        return replace(number, amount=amount.but(value=amount.value * 1000))
    return number


def _is_money(text: str, number: Sum, near: Decimal | None, is_asked: bool) -> bool:
    before, after, amount = text[: number.start], text[number.end :], number.amount
    if amount.value < SMALLEST_BARE or re.match(r"[:/]|st|nd|rd|th|-\w", after):
        return False
    if not amount.per and any(each.start("n") == number.start for each in pattern_for("party").finditer(text)):
        return False
    if has_hangul(text) and not amount.per and text[number.start : number.end].isascii():
        return amount.value >= LATEST_MINUTE and begins_with("after_price", after) and not says("tally", text)
    if (
        {"person", "night"} & set(amount.per)
        or (amount.per and says("rate", before[-30:]))
        or not text[number.start : number.end].isascii()
    ):
        is_round = amount.value >= 100 and begins_with("after_price", after) and not says("tally", text)
        return amount.value >= 1000 or is_round or text[number.start : number.end].isascii()
    before = pattern("filler").sub("", before[-40:])
    stands_alone = not re.match(r" ?\w", after) or begins_with("after_price", after)
    is_large = bool(re.search(r"k\b", text[number.start : number.end], re.IGNORECASE))
    is_alike = near is not None and any(near / 3 < amount.value * scale < near * 3 for scale in (1, 1000))
    is_offered = says("correction", before) or (ends_with("priced", before) and amount.value > LATEST_DAY)
    corrects = is_alike and is_offered and not ends_with("deadline", before)
    is_scaled = bool(re.search(r"hundred|thousand|million|\d,\d{3}|^[a-z]+-[a-z]+ty", text[number.start : number.end]))
    # "At two thirty" is a time, and "in 2027" a year.
    is_stated = (
        not before.strip() or before.rstrip().endswith(("'s", "’s", ",")) or ends_with("priced", before)
    ) and amount.value > LATEST_DAY
    is_stated = is_stated and (
        is_scaled
        or is_asked
        or (amount.value > LATEST_MINUTE and not re.search(r"\b(?:at|to|of|a) +$", before) and amount.value < 100)
        or (is_alike and not re.search(r"\b(?:at|to) +$", before))
    )
    is_stated = is_stated or (is_scaled and not re.match(r" ?\w", after) and not 1900 < amount.value < 2100)
    if is_large and not counts_in(text[number.start :].replace("k ", "000 ", 1)[:30]).keys() & {"person", "item"}:
        return not says("tally", text)
    if "grand" in text[number.start : number.end]:
        return not re.match(r" (?:total|opening|prize|finale)", after)
    return (stands_alone or bool(amount.per)) and (
        ends_with("price", before) or corrects or is_large or (is_stated and not says("tally", text))
    )


def _is_to_be_paid(remark: Remark, price: Sum, start: int, end: int) -> bool:
    text = remark.text
    opens, closes = remark.clause_at(price.start)
    before, after = text[max(start, opens) : price.start], text[price.end : max(price.end, min(end, closes))]
    clause = f"{before.rstrip()} {text[price.start : price.end]}{after}"
    fronted = text[:opens] if start == 0 and len(text[:opens].split()) <= 4 else ""
    is_commitment = says("commitment", clause)
    if says("past", f"{fronted} {clause}") and not is_commitment and not says("present", before):
        return False
    if says("spent_so_far", clause) and not is_commitment:
        return False
    if (says("limit", before) and not is_commitment) or says("limit", " ".join(after.split()[:3]).removeprefix("over")):
        return says("beyond_limit", clause) and not begins_with("limit", after) and not ends_with("cap_word", before)
    if says("budget", before) and not is_commitment and not {"person", "night", "item"} & set(price.amount.per):
        return False
    if says("would", before) and re.match(r",? but\b", text[price.end :]):
        return False
    if not is_commitment and says("elsewhere", clause if has_hangul(text) else before):
        return False
    is_bound = (
        begins_with("or_more", after)
        or (begins_with("over", after.lstrip("이을 ")) and has_hangul(text))
        or ends_with("over", before)
    )
    if is_bound and says("consent", text) and not is_commitment:
        return False
    if says("income", clause) or says("supposing", clause) or says("refused", text[price.end : end]):
        return False
    if price.amount.currency != PERCENT and (begins_with("difference", after) or ends_with("under", before)):
        return False
    is_denied = says("negation", " ".join(before.split()[-5 if is_commitment else -3 :]))
    return not is_denied and not begins_with("swap", after.lstrip("이가은는 "))
