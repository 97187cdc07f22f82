"""Words with the talk around them, in the form that the reader was tuned on."""

from collections.abc import Sequence

LONGEST, OWN, AFTER = 340, 240, 80
"""In bytes, which follow the reader's time in both languages."""


def excerpt(before: Sequence[str], own: str, after: Sequence[str]) -> str:
    """The words that matter stand in quotation marks, among as many of the nearest remarks as fit."""
    words = _bytes(" ".join(own.split()))[:OWN]
    lead_up = _fitting(before[::-1], LONGEST - len(words))[::-1]
    reply = _fitting(after, min(AFTER, LONGEST - len(words) - len(_bytes("".join(lead_up)))))
    return " ".join((*lead_up, f"“{words.decode('utf-8', 'ignore')}”", *reply))


def _fitting(remarks: Sequence[str], room: int) -> list[str]:
    kept = []
    for remark in remarks:
        if (room := room - len(_bytes(remark))) < 0:
            break
        kept.append(remark)
    return kept


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "replace")
