"""Reads CSV: KakaoTalk's export, and any other table of speakers and speech or of actions."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from aftermeet.decoding import called
from aftermeet.transcripts.chats import Message, chat_speech
from aftermeet.transcripts.kakao import typed
from aftermeet.transcripts.lines import CLOCK, Line, Speech, seconds
from aftermeet.transcripts.notes import read_notes
from aftermeet.transcripts.tables import Places, columns_of, is_action_table, row_lines
from aftermeet.transcripts.written_dates import days_of
from aftermeet_agents.domain.errors import BadInput

_HEADER_WITHIN = 10
_END = "\ufeff"  # Cleaned text never holds one.
_HEADING = re.compile(r"[\w#(][\w ()/#%.-]{0,30}|")

Row = tuple[int, list[str]]


def read_csv(text: str, name: str) -> Speech | None:
    lines = text.split("\n")
    unknown: Sequence[str] = ()
    for place, line in enumerate(lines[:_HEADER_WITHIN]):
        for separator in ",;\t|":
            if separator not in line or len(line) > 2000 or line.startswith("|"):
                continue
            heads = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            places = columns_of(heads)
            is_speech = "speaker" in places and "speech" in places
            is_alone = separator in ",;" and not any(lines[:place]) and separator + " " not in line
            if is_speech or (is_alone and is_action_table(places)):
                rows = _whole(lines, place, separator, name)
                if not is_speech:
                    return read_notes(
                        [Line(n, f"- {said}") for n, row in rows for said in row_lines(row, heads, places)]
                    )
                above = [Line(n, t.strip(separator + '"')) for n, t in enumerate(lines[:place], 1) if "sep=" not in t]
                return _chat([row for row in rows if row[1] != heads], places, above, heads, separator)
            if is_alone and _is_table(heads, lines, place, separator):
                unknown = heads
    if unknown:
        raise BadInput(
            f"{called(name)} is a table, but not a transcript: its columns are {', '.join(filter(None, unknown[:6]))}. "
            "A chat needs the columns Date, User and Message."
        )
    return None


def _rows(lines: Sequence[str], header: int, separator: str) -> Iterator[Row]:
    """Each row under the header, with the line on which it begins."""
    reader = csv.reader((f"{line}\n" for line in lines[header + 1 :]), delimiter=separator, skipinitialspace=True)
    number = header + 2
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield number, cells
        number = header + 2 + reader.line_num


def _whole(lines: Sequence[str], header: int, separator: str, name: str) -> list[Row]:
    try:
        *rows, (number, last) = _rows([*lines, _END], header, separator)
    except csv.Error as error:
        raise BadInput(f"{called(name)} cannot be read as a table ({error}). Check its quotation marks.") from error
    if last != [_END]:
        raise BadInput(f"{called(name)} has a quotation mark on line {number} that is never closed. Export it again.")
    return rows


def _is_table(heads: Sequence[str], lines: Sequence[str], header: int, separator: str) -> bool:
    if len(heads) < 2 or not all(_HEADING.fullmatch(head) and len(head.split()) <= 3 for head in heads):
        return False
    if re.search(r"[^\d,],\d{3}\b|\d,\d{3}\D", lines[header]) and len(heads) == 2:
        return False  # The comma of "Budget 1,200 won".
    try:
        widths = [len(cells) for _, cells in islice(_rows(lines, header, separator), 50)]
    except csv.Error:
        return False
    return bool(widths) and widths.count(len(heads)) >= 0.8 * len(widths)


def _chat(rows: Sequence[Row], places: Places, above: Sequence[Line], heads: Sequence[str], separator: str) -> Speech:
    def cell(cells: Sequence[str], column: str) -> str:
        return cells[places[column]].strip() if places.get(column, len(cells)) < len(cells) else ""

    def date(cells: Sequence[str]) -> str:
        return re.sub(rf"[T ]?(?:오[전후] )?{CLOCK}.*", "", cell(cells, "sent")[:60])

    days = days_of({date(cells) for _, cells in rows})
    messages = []
    for number, cells in rows:
        sent, place = cell(cells, "sent"), places["speech"]
        # A comma that nobody quoted spills the last column into more.
        said = separator.join(cells[place:]).rstrip(separator) if len(cells) > len(heads) == place + 1 else None
        said = said or "".join(cells[place : place + 1]) or (separator.join(cells) if len(cells) == 1 else "")
        lines = [Line(number + below, text) for below, text in enumerate(said.split("\n"))]
        start = seconds(sent) if re.fullmatch(CLOCK, sent) else None
        messages.append(Message(cell(cells, "speaker"), lines, start, days[date(cells)]))
    is_kakao = {"date", "user", "message"} <= {head.strip().casefold() for head in heads}
    speech = chat_speech("kakaotalk" if is_kakao else "csv", above, typed(messages))
    unread = (date(cells) for _, cells in rows if len(cells) > 1 and not days[date(cells)])
    return replace(
        speech, unread_date=next((text for text in unread if not re.fullmatch(r"\d{0,4}(?:\.\d+)?", text)), None)
    )
