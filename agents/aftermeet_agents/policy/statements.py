"""Cuts a clause into the statements that may each hold a rule: sentences, items of a list and cells of a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from aftermeet_agents.language.amounts import bases_in
from aftermeet_agents.policy.cues import says
from aftermeet_agents.policy.quantities import spans_in, sums_in
from aftermeet_agents.policy.terms import terms_in

LONGEST = 600
"""A longer run of words is not one rule."""

_BAR = re.compile(r"(?<!\\)\|")
_MARKER = re.compile(r"\s*(?:[-*•·▪○]|\(?\d{1,2}[.)]|\(?[a-z가나다라마바사][.)])\s+")
_NUMBERING = re.compile(r"\s*(?:제\d+조(?:의\d+)? ?(?:\([^)]{0,40}\))?|\d+(?:\.\d+)+\.?(?= [^\d%]))?\s*")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[DM]r\.)(?<!\bMs\.)"
    r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bU\.S\.)(?<!\bmax\.)\s+(?![a-z])|\s*[①-⑳]\s*"
)
_MAY_END = re.compile(r"[.!?①-⑳](?:\s|(?<![.!?]))")


@dataclass(frozen=True)
class Statement:
    written: str
    """Word for word."""
    text: str
    lead: str = ""
    """The words that introduce its list or table, and its column's heading."""
    listed: bool = False

    @property
    def is_fragment(self) -> bool:
        """It has no verb of its own, and so says what its lead or heading does."""
        return self.listed and not says("modal", self.text) and not self.text.endswith("다.")


def sentences_of(text: str) -> list[str]:
    if not _MAY_END.search(text):
        return [sentence] if (sentence := text.strip()) else []
    return [sentence for part in _SENTENCE_END.split(text) if (sentence := part.strip())]


def statements_in(clause: str) -> Iterator[Statement]:
    lead, header = "", list[str]()
    for line in clause.split("\n"):
        if " | " in line:
            cells = [
                cell.strip().replace("\\|", "/")
                for cell in _BAR.split(line.strip().removeprefix("|").removesuffix("|"))
            ]
            if not "".join(cells).strip("-: "):
                continue
            if header or sums_in(line):
                yield from _row(line, cells, header, lead) if len(line) <= LONGEST else ()
            header = header or ([] if sums_in(line) else cells)
            continue
        header, marker = [], _MARKER.match(line)
        numbering = _NUMBERING.match(line, marker.end() if marker else 0)
        sentences = sentences_of(line[numbering.end() if numbering else 0 :])
        for at, sentence in enumerate(sentences):
            if len(sentence) <= LONGEST:
                in_list = bool(marker) and at == 0
                yield Statement(sentence, sentence, lead if in_list else "", in_list or ": " in sentence[:40])
        if sentences and (not marker or line.endswith(":")):
            lead = sentences[-1][-LONGEST:]


def _row(line: str, cells: list[str], header: list[str], lead: str) -> Iterator[Statement]:
    headings = [*header, *[""] * len(cells)][: len(cells)]
    cells = [_with_unit(cell, heading) for cell, heading in zip(cells, headings, strict=True)]
    priced = [at for at, cell in enumerate(cells) if sums_in(cell)]
    rest = []
    for at, (cell, heading) in enumerate(zip(cells, headings, strict=True)):
        if at not in priced and says("consent", heading):
            rest.append(f"{cell} approval" if says("role", cell) else "no approval" if priced else "")
        elif at not in priced and any(spans_in(cell)) and not says("ahead", cell):
            rest.append(f"{cell} {'notice' if says('ahead', heading) or '사전' in heading else ''}")
        elif at and not priced and says("forbidden", cell) and terms_in(heading) and not says("verdict", heading):
            rest.append(f"{heading} {cell}")
        elif at not in priced and (at < min(priced, default=2) or says("consent", cell) or says("forbidden", cell)):
            rest.append(cell)
    label = "" if 0 in priced or not rest else rest.pop(0)
    lead = " ".join([lead, *(cell for at, cell in enumerate(cells) if at not in priced and bases_in(cell))])
    for at in priced:
        column = headings[at] if len(priced) > 1 else ""
        yield Statement(line, f"{label}: {column}: {cells[at]} {' '.join(rest)}", f"{lead}: {headings[at]}", True)
    if not priced:
        yield Statement(line, f"{label}: {' '.join(rest)}", "", True)


def _with_unit(cell: str, heading: str) -> str:
    """A column headed "Limit (USD)" or "한도(원)" holds bare figures."""
    unit = re.search(r"\((?:단위: ?)?([^)]{1,6})\)", heading)
    if unit and re.fullmatch(r"[\d,.]+", cell):
        return next((text for text in (f"{cell} {unit[1]}", f"{unit[1]}{cell}") if sums_in(text)), cell)
    return cell
