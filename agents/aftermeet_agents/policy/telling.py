"""Tells a deed to the reader: the words that take it on, among the talk around them."""

from collections.abc import Sequence

from aftermeet_agents.language.excerpts import excerpt
from aftermeet_agents.policy.exchanges import is_promise
from aftermeet_agents.policy.talk import Deed, Remark

BEFORE, AFTER = 6, 1
"""In remarks."""


def told(deed: Deed, remarks: Sequence[Remark], written: Sequence[str]) -> str:
    """Once the deed is no longer as it was heard, what is `written` on its card stands for its words."""
    if not deed.own:
        return excerpt((), " ".join(written), ())
    at = deed.anchors[deed.own.index(deed.pledge[-1])]

    def talk(start: int, end: int) -> list[str]:
        """Another promise would lend the deed its fault."""
        return [each.text for each in remarks[max(start, 0) : end] if each in deed.own or not is_promise(each)]

    if not deed.is_as_heard:
        return excerpt(talk(at - BEFORE, min(at, deed.anchors[0])), " ".join(written), ())
    start = at - (at > 0 and remarks[at - 1].line == remarks[at].line)
    return excerpt(talk(start - BEFORE, start), " ".join(talk(start, at + 1)), talk(at + 1, at + 1 + AFTER))
