"""Finds a table's header and rows in a CSV, TSV or xlsx file, however it was saved."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from aftermeet.decoding import called, clean_text, decode_text
from aftermeet.sheets.workbook import MOST_ROWS, Grid, is_workbook, read_workbook, too_many_rows
from aftermeet_agents.domain.errors import BadInput

Columns = Mapping[str, Sequence[str]]
"""For each column that the caller wants, the spellings of its heading, the preferred one first."""

Places = Mapping[str, Sequence[int]]
"""For each column, where the headings that spell it are."""

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_HEADER_WITHIN = 30
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NOTHING = frozenset({"n/a", "#n/a", "null", "none", "없음"})
_END = "\ufeff"  # Cleaned text never holds one.


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it, counting titles and blank rows."""
    cells: Sequence[str]
    places: Places

    def every(self, column: str) -> list[str]:
        """What stands under each heading that spells `column`."""
        found = (self.cells[place] for place in self.places.get(column, ()) if place < len(self.cells))
        return [cell for cell in found if cell.strip("-–— ") and cell.casefold() not in _NOTHING]

    def __getitem__(self, column: str) -> str:
        return next(iter(self.every(column)), "")


def read_table(
    data: bytes, name: str, columns: Columns, without_header: Callable[[Sequence[str]], Places] = lambda _: {}
) -> list[Row]:
    """The rows that are not blank. `without_header` may tell the columns from the first row of a bare list."""
    if data.startswith(_OLD_OFFICE):
        raise BadInput(f"{called(name)} is an old .xls file, or has a password. Save it as plain xlsx or CSV.")
    spellings = {column: [_key(spelling) for spelling in written] for column, written in columns.items()}

    def header_of(grid: Grid) -> tuple[int, Places]:
        """How many rows precede the data, and the columns."""
        top = [[_cell(cell) for cell in row] for row in grid[:_HEADER_WITHIN]]
        best: tuple[int, Places] = (0, {})
        for above, row in enumerate(top):
            if len(places := _places(row, spellings)) > len(best[1]):
                best = (above + 1, places)
            elif bare := without_header(row):
                return best if best[1] else (above, bare)
        return best

    if is_workbook(data):
        grid = max(read_workbook(data, name), key=lambda sheet: min(len(header_of(sheet)[1]), 2), default=[])
    else:
        grid = _separated(decode_text(data, name), name, lambda top: len(header_of(top)[1]))
    above, places = header_of(grid)
    if not places:
        wanted = ", ".join(f"“{written[0]}”" for written in islice(columns.values(), 2))
        raise BadInput(
            f"{called(name)} has no header row that can be recognised. Add one with columns such as {wanted}."
        )
    header = grid[above - 1] if above else None
    rows = (Row(n, [_cell(c) for c in row], places) for n, row in enumerate(grid[above:], above + 1) if row != header)
    return [row for row in rows if any(cell.strip("-:` ") for cell in row.cells)]


def _separated(text: str, name: str, columns_found: Callable[[Grid], int]) -> Grid:
    """The right separator is the one that reveals the header; csv.Sniffer is misled by titles and short rows."""
    separators = _SEPARATORS
    if declared := _SEPARATOR_LINE.match(text):
        separators, text = declared[1], text[declared.end() :]
    try:
        separator = max(separators, key=lambda one: columns_found(list(islice(_rows(text, one), _HEADER_WITHIN))))
        grid = list(islice(_rows(f"{text.rstrip()}\n{_END}", separator), MOST_ROWS + 2))
    except (csv.Error, ValueError) as error:
        raise BadInput(f"{called(name)} cannot be read as a table ({error}). Check its quotation marks.") from error
    if len(grid) > MOST_ROWS + 1:
        raise too_many_rows(name)
    if grid[-1] != [_END]:
        raise BadInput(
            f"{called(name)} has a quotation mark in row {len(grid)} that is never closed. Close or remove it."
        )
    return grid[:-1]


def _rows(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")


def _cell(text: str) -> str:
    return clean_text(text).strip() if text else ""


def _key(heading: str) -> str:
    return "".join(filter(str.isalnum, heading.casefold()))


def _places(row: Sequence[str], spellings: Columns) -> Places:
    # A heading may carry a remark or its translation: "Email (work)", "이름 / Name".
    keys = [(_key(cell), _key(re.split(r"[(\[/\n]", cell)[0])) if "@" not in cell else () for cell in row]
    places = {
        column: list(dict.fromkeys(place for spelling in written for place, key in enumerate(keys) if spelling in key))
        for column, written in spellings.items()
    }
    return {column: found for column, found in places.items() if found}
