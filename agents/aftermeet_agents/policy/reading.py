"""Reads a document's rules. A rule may lean on the sentences before it in its section, and on the headings."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from aftermeet_agents.domain.guidelines import Clause
from aftermeet_agents.domain.rules import Rule, Terms
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy.cues import begins_with, find, says
from aftermeet_agents.policy.demands import demands_in
from aftermeet_agents.policy.limits import Limit, limits_in
from aftermeet_agents.policy.measures import bound_in
from aftermeet_agents.policy.phrasing import approver_in, trimmed
from aftermeet_agents.policy.quantities import spans_in, sums_in
from aftermeet_agents.policy.statements import Statement, statements_in
from aftermeet_agents.policy.terms import terms_in, things_in

VERSION = 9
"""Raise it when the same clause would be read differently. Stored rules are then read again."""
MOST_LOOKED_BACK = 20

_ITEM_LABEL = re.compile(r"(?: > )?(?:[①-⑳]|\(?\d+(?:\.\d+)*[.)]?|\([a-z]\))$")


@dataclass
class _Found:
    terms: Terms
    sentence: str
    clause: Clause
    is_authority: bool = False


def rules_in(clauses: Sequence[Clause]) -> list[Rule]:
    """`clauses` are those of one document, in order."""
    rules, seen = [], Counter[str]()
    for section, group in groupby(clauses, lambda clause: _ITEM_LABEL.sub("", clause.section or "")):
        for found in _laddered(_in_section(section, list(group))):
            terms = found.terms
            identity = f"{found.clause.document_id}\n{found.sentence}\n{terms.kind}"
            seen[identity] += 1
            rule_id = "rule-" + hashlib.sha256(ascii((identity, seen[identity])).encode()).hexdigest()[:12]
            clause = found.clause.as_evidence(0, True)
            rules.append(Rule(**dict(terms), rule_id=rule_id, sentence=found.sentence, clause=clause))
    return rules


def _in_section(section: str, clauses: list[Clause]) -> list[_Found]:
    found: list[_Found] = []
    for clause in clauses:
        headings = [*filter(None, reversed(section.split(" > "))), clause.title]
        for statement in filter(_may_hold_a_rule, statements_in(clause.text)):
            recent = found[-MOST_LOOKED_BACK:]
            earlier = recent[-1].terms.subject if recent and recent[-1].terms.kind != "prohibition" else ""
            if sums := sums_in(statement.text):
                limits = [
                    _continuing(each, statement, recent) for each in limits_in(statement, sums, headings, earlier)
                ]
                found += [_Found(limit.terms, statement.written, clause, limit.is_authority) for limit in limits]
            elif not _amends(statement, recent):
                found += [
                    _Found(terms, statement.written, clause) for terms in demands_in(statement, headings, earlier)
                ]
    return found


def _continuing(limit: Limit, statement: Statement, earlier: list[_Found]) -> Limit:
    """After "$180 a night", "$260 in Boston" is for a night too."""
    terms, last = limit.terms, earlier[-1].terms if earlier else None
    if not (last and last.amount and terms.amount) or terms.amount.per or says("whole", statement.text):
        return limit
    things = [set(things_in(terms_in(each.subject))) for each in (terms, last)]
    if things[0] & things[1] and last.amount.value / 3 < terms.amount.value < last.amount.value * 3:
        return Limit(terms.but(amount=terms.amount.but(per=last.amount.per)), limit.is_authority)
    return limit


def _may_hold_a_rule(statement: Statement) -> bool:
    """Most sentences hold none, and this is much quicker than reading them."""
    if says("story", statement.text):
        return False
    return statement.listed or says("any_rule", statement.text) or any(map(str.isdigit, statement.text))


def _amends(statement: Statement, earlier: list[_Found]) -> bool:
    """Applies a sentence such as "Anything above that needs the director's approval" to the rules before it."""
    text = statement.text
    if not earlier:
        return False
    last, asks = earlier[-1], says("consent", text) or (says("consulting", text) and says("role", text))
    if (exempt := _exempted(text)) and not (has_hangul(text) and begins_with("unless", text)):
        for each in (each for each in earlier if each.sentence == last.sentence):
            each.terms = each.terms.but(unless=each.terms.unless or exempt)
        return True
    if (cue := find("permitting", text)) and not last.terms.amount and not asks and not begins_with("unless", text):
        last.terms = last.terms.but(unless=last.terms.unless or trimmed(text[: cue.start()]))
        return True
    if says("absolute", text) and last.terms.amount:
        return True
    is_beyond = says("beyond_it", text) and not bound_in(text)
    if is_beyond or (asks and says("exception", text) and not begins_with("unless", text)):
        things = things_in(terms_in(text))
        priced = [each for each in earlier if each.terms.amount]
        named = [each for each in priced if set(things) & set(things_in(terms_in(each.terms.subject)))]
        for each in (named or priced or [last]) if asks else ():
            if each.terms.kind != "threshold" or (each is last and (each.is_authority or not each.terms.approver)):
                kind = "threshold" if says("beyond_it", text) and each.terms.amount else each.terms.kind
                each.terms, each.is_authority = each.terms.but(kind=kind, approver=approver_in(text)), False
        return True
    if begins_with("unless", text) and says("exempting", text):
        if asks and not last.terms.notice:
            last.terms = last.terms.but(kind="threshold", approver=approver_in(text))
        else:
            last.terms = last.terms.but(unless=trimmed(text[2:].split("경우")[0]))
        return True
    hours = [notice for notice, _, _ in spans_in(text) if notice.unit == "hour"]
    if hours and last.terms.kind == "prohibition" and "flight" in _families(text) & _families(last.terms.subject):
        last.terms = last.terms.but(unless=f"{hours[0].count} hours or more")
        return not asks
    return False


def _exempted(text: str) -> str:
    if cue := find("exempt", text):
        return trimmed(text[: cue.start()])
    return trimmed(text[cue.end() :]) if (cue := find("not_applying", text)) else ""


def _families(text: str) -> set[str]:
    return {"flight" if name.endswith("class") else name for name in things_in(terms_in(text))}


def _is_lifted_by(cap: Terms, other: Terms) -> bool:
    """As "refunds of up to $200" is by "refunds over $200 need approval"."""
    if other.kind != "threshold" or not (cap.amount and other.amount) or cap.amount.value != other.amount.value:
        return False
    things = [set(things_in(terms_in(each.subject))) for each in (cap, other)]
    return cap.subject == other.subject or bool(things[0] & things[1])


def _laddered(found: list[_Found]) -> Iterator[_Found]:
    """Where one person's authority ends, the next one's consent is needed, unless the document says so itself."""
    for at, each in enumerate(found):
        amount = each.terms.amount
        near = found[max(0, at - MOST_LOOKED_BACK) : at + MOST_LOOKED_BACK]
        if each.terms.kind == "cap" and any(_is_lifted_by(each.terms, other.terms) for other in near):
            continue
        if not each.is_authority or amount is None:
            yield each
            continue
        higher = [
            (other.terms.amount.value, other)
            for other in near
            if other is not each and other.terms.kind == "threshold" and other.terms.amount
            if other.terms.amount.value >= amount.value and other.terms.subject == each.terms.subject
        ]
        value, above = min(higher, key=lambda pair: pair[0], default=(amount.value, None))
        if above is None or above.is_authority or value > amount.value + 1:
            approver = above.terms.approver if above and above.is_authority else None
            yield _Found(each.terms.but(approver=approver), each.sentence, each.clause)
