"""What a meeting's talk holds whatever the deeds and the rules: its remarks, exchanges and prices."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from aftermeet_agents.domain.rules import PERCENT, Basis
from aftermeet_agents.domain.transcript import Transcript
from aftermeet_agents.language.amounts import bases_in
from aftermeet_agents.policy.cues import begins_with, says
from aftermeet_agents.policy.exchanges import Exchange, exchanges_in
from aftermeet_agents.policy.prices import Price, may_hold_a_sum, prices_in
from aftermeet_agents.policy.quantities import sums_in
from aftermeet_agents.policy.talk import Remark, remarks_in

NEAR = 8
"""How many remarks away talk can belong to a deed without naming its subject."""


@dataclass(frozen=True)
class Conversation:
    remarks: list[Remark]

    @cached_property
    def on_line(self) -> dict[int, list[int]]:
        """The places of each line's remarks."""
        places: dict[int, list[int]] = {}
        for place, remark in enumerate(self.remarks):
            places.setdefault(remark.line, []).append(place)
        return places

    @cached_property
    def exchanges(self) -> list[Exchange]:
        return list(exchanges_in(self.remarks))

    @cached_property
    def prices(self) -> dict[int, list[Price]]:
        """By place. A bare figure is in the currency that was named last."""
        found: dict[int, list[Price]] = {}
        last, currency, value = -NEAR, None, None
        for place, remark in enumerate(self.remarks):
            if not may_hold_a_sum(remark.text):
                continue
            asked = place > 0 and says("price_asked", self.remarks[place - 1].text)
            for price in prices_in(remark, near=value if place - last < NEAR else None, is_asked=asked):
                last, said, value = place, price.amount.currency, price.amount.value
                currency = said if said not in (None, PERCENT) else currency
                if not price.amount.per and (per := self._basis_after(place)):
                    price = replace(price, amount=price.amount.but(per=per))
                found.setdefault(place, []).append(replace(price, amount=price.amount.but(currency=said or currency)))
        return found

    def _basis_after(self, place: int) -> tuple[Basis, ...]:
        """Where "Is that per head?" follows a price, and the answer is yes."""
        question, answer = [*(each.text for each in self.remarks[place + 1 : place + 3]), "", ""][:2]
        is_confirmed = question.endswith("?") and begins_with("assent", answer) and not sums_in(f"{question} {answer}")
        return (
            bases_in(re.sub("(?:이에|이|예)?요", " ", re.sub(r"\b[Aa] ", "per ", question)))
            if is_confirmed and len(question.split()) < 6
            else ()
        )


def conversation_of(transcript: Transcript) -> Conversation:
    return _read(tuple((span.text, span.line, turn.speaker) for turn in transcript.turns for span in turn.spans))


@lru_cache(maxsize=2)
def _read(spans: tuple[tuple[str, int, str | None], ...]) -> Conversation:
    """A meeting is checked when it is drafted, again when it is reviewed, and after each edit."""
    return Conversation([remark for span in spans for remark in remarks_in(*span)])
