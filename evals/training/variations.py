"""Cuts and splices written meetings, so that the models also meet a two-line exchange and a very long meeting."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from evals.corpus import Item, WrittenMeeting

EXCERPTS_A_MEETING = 3
MEETINGS_A_SPLICE = 8


def excerpts(meeting: WrittenMeeting) -> Iterator[WrittenMeeting]:
    chance = random.Random(meeting.id)
    numbers = [item.number for item in meeting.items]
    marked = {mark.line for mark in meeting.marks}
    unmarked = [line for line in range(1, len(meeting.lines) + 1) if line not in marked]
    statements = sorted({mark.line for mark in meeting.marks if mark.item is None})
    for _ in range(EXCERPTS_A_MEETING if len(meeting.lines) > 12 else 0):
        lines = _lines_of(meeting, set(chance.sample(numbers, min(len(numbers), chance.choice((0, 1, 1, 1, 2, 3))))))
        lines |= set(chance.sample(unmarked, min(len(unmarked), chance.choice((0, 0, 1, 3) if lines else (1, 2, 4)))))
        lines |= {line for line in statements if chance.random() < 0.3 and _items_on(meeting, {line}) == set()}
        if lines:
            yield _cut(meeting, sorted(lines))
    # A promise or an assignment stands by itself, whatever became of it later.
    openings = [next(mark for mark in meeting.marks if mark.item == number) for number in numbers]
    if alone := [mark for mark in openings if mark.act in "CG" and _items_on(meeting, {mark.line}) == {mark.item}]:
        mark = chance.choice(alone)
        yield replace(_cut(meeting, [mark.line]), items=[Item(mark.item or 0, "todo")])


def splices(meetings: Sequence[WrittenMeeting]) -> Iterator[WrittenMeeting]:
    """Long meetings in which the tasks are as clear as ever, but far between."""
    for at in range(0, len(meetings) - MEETINGS_A_SPLICE + 1, MEETINGS_A_SPLICE):
        group = meetings[at : at + MEETINGS_A_SPLICE]
        chance = random.Random(group[0].id)
        chatter = [
            line
            for meeting in group
            for number, line in enumerate(meeting.lines, 1)
            if ": " in line[:30] and all(mark.line != number for mark in meeting.marks)
        ]
        spliced = WrittenMeeting(group[0].id, group[0].language, group[0].date)
        for place, meeting in enumerate(chance.sample(group, chance.choice((2, 4, 8)))):
            for _ in range(chance.choice((0, 10, 30))):
                start = chance.randrange(len(chatter))
                spliced.lines += chatter[start : start + 5]
            shift, offset = len(spliced.lines), 100 * place
            spliced.lines += meeting.lines
            spliced.marks += [replace(m, line=m.line + shift, item=m.item and m.item + offset) for m in meeting.marks]
            spliced.items += [replace(item, number=item.number + offset) for item in meeting.items]
        yield spliced


def _items_on(meeting: WrittenMeeting, lines: set[int]) -> set[int]:
    return {mark.item for mark in meeting.marks if mark.line in lines and mark.item is not None}


def _lines_of(meeting: WrittenMeeting, items: set[int]) -> set[int]:
    """With every other item that those lines speak of, so that no thread is left in half."""
    lines = {mark.line for mark in meeting.marks if mark.item in items}
    more = _items_on(meeting, lines)
    return lines if more <= items else _lines_of(meeting, more)


def _cut(meeting: WrittenMeeting, lines: Sequence[int]) -> WrittenMeeting:
    renumbered = {line: number for number, line in enumerate(lines, 1)}
    marks = [replace(mark, line=renumbered[mark.line]) for mark in meeting.marks if mark.line in renumbered]
    items = [item for item in meeting.items if item.number in _items_on(meeting, set(lines))]
    return replace(meeting, lines=[meeting.lines[line - 1] for line in lines], marks=marks, items=items)
