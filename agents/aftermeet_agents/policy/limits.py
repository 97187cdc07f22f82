"""Reads caps and sign-off thresholds out of a statement that names sums."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from aftermeet_agents.domain.rules import PERCENT, Amount, Basis, Terms
from aftermeet_agents.language.amounts import Sum, bases_in
from aftermeet_agents.language.amounts_en import UNIT_ADVERBS
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.concepts import SHARES
from aftermeet_agents.policy.cues import begins_with, ends_with, pattern, says
from aftermeet_agents.policy.phrasing import (
    approver_in,
    best_of,
    chunks_of,
    heading_subject,
    trimmed,
    without_exemption,
)
from aftermeet_agents.policy.statements import Statement
from aftermeet_agents.policy.subjects import weight_of
from aftermeet_agents.policy.terms import terms_in

LONGEST_NARRATIVE = 30
LONGEST_TERSE = 16

_STRONG_BREAK = re.compile(
    r";|,? (?:but|except|while|whereas|rising to)\b|\((?=[^)]*$)|(?:하고|하며|하되|이며|이고|받고|받으며),? "
)
_WEAK_BREAK = re.compile(r",(?: and| or)? | (?:and|or) (?!more|less|above|over\b(?! ?$)|under|higher)")
_PERIODIC: dict[str, tuple[Basis, ...]] = {UNIT_ADVERBS[each]: (each,) for each in ("day", "night", "week", "month")}

Sense = Literal["cap", "threshold", "authority"]
"""An authority is a sum up to which someone may decide. Consent from higher up starts where it ends."""


@dataclass(frozen=True)
class Limit:
    terms: Terms
    is_authority: bool = False


@dataclass(frozen=True)
class _Piece:
    """A sum with the words that belong to it."""

    before: str
    amount: Amount
    after: str
    opens_range: bool

    @property
    def text(self) -> str:
        return f"{self.before} | {self.after}"


def limits_in(statement: Statement, sums: Sequence[Sum], headings: Sequence[str], earlier: str) -> Iterator[Limit]:
    """`earlier` is the subject of the section's last rule, which a sentence with none of its own continues."""
    pieces = list(_pieces(statement.text, sums))
    if has_hangul(statement.text):
        pieces = [_with_predicate(piece, pieces[-1]) for piece in pieces]
    sense: Sense | None = None
    first_per, first_subject = pieces[0].amount.per, ""
    for piece in pieces:
        sense = _sense(piece, statement, headings[0], sense)
        if sense is None:
            continue
        words, unless = without_exemption(piece.text)
        approver = _approver(piece, statement, len(pieces)) if sense != "cap" else None
        subject, scope = _subject(words, approver, statement, headings, first_subject, earlier)
        if says("narrative", subject):
            subject = _out_of_narrative(subject, statement)
        if not subject or (_is_loose_share(piece, subject) and not says("fee", statement.text)):
            continue
        first_subject = first_subject or subject
        per = (
            piece.amount.per or bases_in(piece.before) or first_per or bases_in(statement.lead) or bases_in(headings[0])
        )
        per = per or (_PERIODIC.get(subject.split()[0].lower(), ()) if sense == "cap" else ())
        terms = Terms(
            kind="cap" if sense == "cap" else "threshold",
            subject=subject,
            amount=piece.amount.but(per=per),
            inclusive=_is_inclusive(piece),
            approver=approver,
            scope=scope,
            unless="" if says("consent", unless) or says("role", unless) else unless,
        )
        if sense == "threshold" and _direction(piece) == "up to" and not says("without", piece.text):
            # Consent is needed for all up to this sum, and someone else's beyond it.
            yield Limit(terms.but(amount=piece.amount.but(value=Decimal(), per=per), inclusive=False))
            yield Limit(terms, True)
        else:
            yield Limit(terms, sense == "authority")


def _out_of_narrative(words: str, statement: Statement) -> str:
    """In "before you buy anything", the buying. A long sentence of that kind only tells how things go."""
    subject, weight = best_of([trimmed(part) for part in pattern("narrative").split(words)])
    return subject if weight in {1, 4} and len(statement.text.split()) <= LONGEST_NARRATIVE else ""


def _is_loose_share(piece: _Piece, subject: str) -> bool:
    """A percentage of something other than a price."""
    return piece.amount.currency == PERCENT and SHARES.isdisjoint(term.name for term in terms_in(subject))


def _pieces(text: str, sums: Sequence[Sum]) -> Iterator[_Piece]:
    start, at = 0, 0
    while at < len(sums):
        own = last = sums[at]
        joint = text[own.end : sums[at + 1].start].strip() if at + 1 < len(sums) else "?"
        is_range = bool(pattern("range").fullmatch(joint)) and (joint != "and" or "between" in text[start:].lower())
        if is_range:
            at += 1
            last = sums[at]
        at += 1
        end = next_start = len(text)
        if at < len(sums):
            end, next_start = _break(text, last.end, sums[at].start)
        before, after = text[start : own.start], text[last.end : end]
        if is_range and not says("consent", text):
            yield _Piece(before, last.amount, after, False)
        else:
            yield _Piece(before, own.amount, f"{joint} | {after}" if is_range else after, is_range)
        start = next_start


def _with_predicate(piece: _Piece, last: _Piece) -> _Piece:
    """In "국내는 10만 원, 해외는 25만 원을 넘을 수 없다" the verb comes once, at the end."""
    return piece if piece.after.strip() else replace(piece, after=last.after)


def _break(text: str, start: int, end: int) -> tuple[int, int]:
    between = text[start:end]
    weak = list(_WEAK_BREAK.finditer(between))
    cut = _STRONG_BREAK.search(between) or (weak[-1 if not has_hangul(between) else 0] if weak else None)
    return (start + cut.start(), start + cut.end()) if cut else (start, start)


def _direction(piece: _Piece) -> Literal["over", "up to"] | None:
    lead_up, after = " ".join(piece.before.split()[-3:]), re.sub(r"^[을를이가] ", "", piece.after)
    if piece.opens_range or begins_with("or_more", after):
        return "over"
    is_over = says("over", lead_up) or ends_with("from", lead_up) or (begins_with("over", after) and has_hangul(after))
    if says(
        "cap", piece.text if not is_over else f"{piece.before[-50:]} {'' if not has_hangul(after) else after[:16]}"
    ):
        return "over" if is_over and says("need", piece.after) and not says("without", piece.after) else "up to"
    return "over" if is_over else "up to" if says("under", f"{lead_up} {after[:12]}") else None


def _sense(piece: _Piece, statement: Statement, heading: str, previous: Sense | None) -> Sense | None:
    text, direction = piece.text, _direction(piece)
    unless = without_exemption(text)[1]
    frame = f"{statement.lead} {heading if statement.listed else ''}"
    if says("no_rule", piece.before if not has_hangul(text) else text):
        return None
    is_banned = says("forbidden", f"{text} {statement.lead}") or says("forbid", text) or text.startswith("No ")
    asks = says("consent", text) or (
        says("role", piece.after if direction == "over" or not statement.listed else text)
        and (says("consent", f"{frame} {statement.text}") or says("need", piece.after))
    )
    is_short = len(statement.text.split()) <= LONGEST_NARRATIVE and not says("usually", text)
    if direction and says("absolute", text):
        return "cap"
    if direction == "over":
        if says("no_consent", text) or (says("paperwork", text) and not says("consent", text)):
            return None
        if asks or (not is_banned and says("consent", frame)):
            return "threshold"
        if is_short and says("role", unless) and is_banned:
            return "threshold"
        if is_banned or says("not_borne", text):
            return "cap"
        if is_short and (says("role", text) or (begins_with("consulting", text) and says("before", text))):
            return "threshold"
        return "threshold" if previous == "threshold" or _shares_predicate(piece, statement) else None
    if direction == "up to" and says("role", unless) and says("without", text):
        return "threshold"
    if says("paperwork", text) and not asks and not says("cap", text.replace("up to", "").replace("까지", "")):
        return None
    if direction == "up to" and says("no_consent", text):
        return "authority" if says("consent", f"{frame} {statement.text}") else None
    if asks and says("without", text):
        return "threshold" if says("role", text) else "authority"
    if asks and direction == "up to":
        if says("beyond_it", piece.after):
            return "threshold"
        if says("exception", text) or (says("cap", text) and re.search(r"\band\b|하며|하고", piece.after)):
            return "cap"
        return "threshold" if says("need", text) and not says("authority", text) else "authority"
    if says("consent", f"{text} {statement.lead}") and not says("cap", frame):
        return "threshold" if direction is None else "authority"
    if direction == "up to" and previous == "authority" and says("role", text):
        return previous
    if direction == "up to":
        is_framed = statement.listed and (len(text.split()) < 7 or says("cap", frame) or has_hangul(text))
        return "cap" if says("cap", text) or says("binding", text) or is_framed or previous or _is_terse(text) else None
    is_implied = (
        says("cap", frame)
        or (says("allowance", f"{text} {frame}") and is_short)
        or (statement.listed and _is_price_tag(piece))
    )
    return previous or ("cap" if is_implied and piece.amount.currency != PERCENT else None)


def _is_terse(text: str) -> bool:
    """A short sentence of a guideline that bounds a sum sets a limit, whatever its verb."""
    return len(text.split()) <= LONGEST_TERSE and not says("usually", text) and not says("condition", text)


def _is_price_tag(piece: _Piece) -> bool:
    """Such as "Desk chair: $400"."""
    return bool(piece.amount.per) or (piece.before.rstrip().endswith(":") and len(piece.text.split()) < 9)


def _shares_predicate(piece: _Piece, statement: Statement) -> bool:
    """As the first sum does in "Laptops over $2,000 and chairs over $500 need approval"."""
    return not piece.after.strip() and says("consent", statement.text)


def _approver(piece: _Piece, statement: Statement, pieces: int) -> str | None:
    own = approver_in(piece.text if says("consent", piece.text) else piece.after)
    return (
        own
        or approver_in(statement.text if pieces == 1 or not piece.after.strip() else "")
        or (approver_in(statement.lead) if says("consent", statement.lead) else approver_in(piece.before))
    )


def _is_inclusive(piece: _Piece) -> bool:
    if _direction(piece) != "over":
        return ends_with("below", piece.before) or piece.after.lstrip().startswith("미만")
    if piece.opens_range:
        return not (ends_with("over", piece.before) or begins_with("over", piece.after))
    return begins_with("or_more", piece.after) or ends_with("from", piece.before)


def _subject(
    words: str, approver: str | None, statement: Statement, headings: Sequence[str], first: str, earlier: str
) -> tuple[str, str]:
    """The subject, and the words that narrow it."""
    # Those who may spend are not what is bought.
    chunks = chunks_of(re.sub(r"^[^|,:]{1,40}? (?:can|may) spend\b", "spending |", words), approver)
    own, weight = best_of(chunks)
    leads = chunks_of(statement.lead, approver_in(statement.lead) if says("consent", statement.lead) else None)
    frame: list[str] = []
    lead, heading = best_of(leads), heading_subject(headings)
    if weight == 4 or (weight == 3 and not first and (not statement.listed or max(lead[1], heading[1]) < 4)):
        subject = own
    elif first and (weight != 2 or not says("consent", words) or weight_of(first) == 1):
        subject = first.rpartition(", ")[2] if says("the_rest", words) else first
    elif statement.listed and max(lead[1], heading[1]) == 4:
        subject = lead[0] if lead[1] == 4 else heading[0]
    elif weight == 2:
        is_any = any(weight_of(chunk) == 1 for chunk in chunks[:1])
        subject = chunks[0] if is_any else f"{own}, {heading[0]}" if heading[1] == 4 else own
    elif weight == 1:
        # Under "Software", "any purchase" is what the section is about, unless it is plainly something else.
        subject, frame = own, [each for each, plain in (lead, heading_subject(headings[:-1])) if plain > 2][:1]
    else:
        fallback = "spending" if not has_hangul(words) else "지출"
        is_any = lead[1] == 1 and heading[1] <= 2
        titled = next(filter(None, (best_of(chunks_of(each))[0] for each in headings)), "")
        subject = lead[0] if lead[1] > 2 or is_any else earlier or heading[0]
        subject = subject or (fallback if says("consent", words) else titled)
    narrowing = [chunk for chunk in chunks if chunk not in subject and (statement.listed or _narrows(chunk))]
    narrowing = [
        *frame,
        *(chunk for chunk in narrowing if weight_of(chunk) != 1 and not pattern("actor").fullmatch(chunk)),
    ]
    narrowing += [chunk for chunk in (*leads, *chunks_of(headings[0])) if chunk not in subject and _frames(chunk)]
    if re.search(r"\b(?:outside|other than)\b|이?외의? 지역|이외", words):
        subject, narrowing = re.split(r" outside\b", subject)[0], [each for each in narrowing if not _has_place(each)]
    return subject, ", ".join(dict.fromkeys(narrowing))


def _has_place(words: str) -> bool:
    return any(term.kind == "place" for term in terms_in(words))


def _narrows(words: str) -> bool:
    return any(term.kind != "word" for term in terms_in(words)) or bool(re.search(r"[A-Z][a-z]|cities", words))


def _frames(words: str) -> bool:
    """A heading such as "Travel abroad" or "Client gifts" narrows all that is under it."""
    names = {term.name for term in terms_in(words)}
    return (
        (weight_of(words) > 2 or "team" not in names)
        and len(names & {"abroad", "domestic", "client", "team"}) == 1
        and not re.search(r"\band\b|및", words)
    )
