"""Rewrites the rows of tables in minutes as lines that make sense without their headings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import zip_longest

from aftermeet.transcripts import markdown
from aftermeet.transcripts import words_en as en
from aftermeet.transcripts import words_ko as ko
from aftermeet.transcripts.header import is_field
from aftermeet.transcripts.labels import is_remark
from aftermeet.transcripts.lines import Line

Places = Mapping[str, int]

_BREAK = re.compile(r"<br ?/?>|\n")
_BAR = re.compile(r"(?<!\\)\|")
_NOTHING = frozenset({"", "-", "–", "—", "?", "n/a", "tbd", "tbc", "none", "미정", "없음"})


def as_row(cells: Sequence[str]) -> str:
    """A row in Markdown."""
    return "| " + " | ".join(cell.replace("|", "\\|").replace("\n", "<br>") for cell in cells) + " |"


def columns_of(heads: Sequence[str]) -> Places:
    """Where each known column is, if these are headings."""
    if any(len(head) > 40 for head in heads):
        return {}
    keys = [(_key(head), _key(re.split(r"[(/]", head)[0])) for head in heads]
    ranked = sorted(
        (rank, place, column)
        for place, key in enumerate(keys)
        for form in key
        for rank, column in _spellings().get(form, ())
    )
    return {column: place for _, place, column in reversed(ranked)}


@cache
def _spellings() -> dict[str, list[tuple[int, str]]]:
    """The columns that each heading can name, and how far down their list of spellings it stands."""
    spellings: dict[str, list[tuple[int, str]]] = {}
    for column in en.COLUMNS:
        for rank, spelling in enumerate((*en.COLUMNS[column], *ko.COLUMNS[column])):
            spellings.setdefault(_key(spelling), []).append((rank, column))
    return spellings


def is_action_table(places: Places) -> bool:
    return "task" in places and ("owner" in places or "due" in places)


def without_tables(lines: Sequence[Line]) -> Iterator[Line]:
    """Tables are in Markdown, or have tabs between their cells, as Word pastes them."""
    heads: Sequence[str] = ()
    places: Places = {}
    for line in lines:
        cells = _cells(line.text)
        if not cells and not heads:
            yield line
            continue
        if len(cells) < 2 or markdown.is_rule(line.text.strip()):
            if not markdown.is_rule(line.text.strip()):
                heads, places = (), {}
            yield line
        elif _is_known(found := columns_of(cells) if len(cells) < 30 else {}) and not _is_form(cells):
            heads, places = cells, found
        elif heads:
            yield from (
                Line(line.number, text if "speaker" in places else f"- {text}")
                for text in row_lines(cells, heads, places)
            )
        elif line.text.lstrip().startswith("|") or _is_form(cells):
            yield from (Line(line.number, text) for text in _form_lines(cells, line.text))
        else:
            yield line


def row_lines(cells: Sequence[str], heads: Sequence[str], places: Places) -> Iterator[str]:
    def cell(column: str) -> str:
        text = _one_line(cells[places[column]]) if places.get(column, len(cells)) < len(cells) else ""
        return "" if text.casefold() in _NOTHING else text

    if "speaker" in places and "speech" in places:
        yield f"{cell('speaker')}: {cell('speech')}".removeprefix(": ")
        return
    words = en.ROW if "".join(heads).isascii() and not re.search("[가-힣]", cell("task") + cell("decision")) else ko.ROW
    if decision := cell("decision"):
        yield words["decision"] + decision
    # "Item" beside "Decision" is what was decided on, and no task.
    is_a_subject = "decision" in places and "task" in places and _key(heads[places["task"]]) in ("item", "항목", "내용")
    used = {places.get("decision")}
    if is_action_table(places) and not is_a_subject and (task := cell("task")):
        # One sentence, so that the owner and the date belong to all of it.
        task = re.sub(r"(?<=[a-z가-힣]{4})\. (?=[A-Z가-힣])", "; ", task).rstrip(".")
        details = ", ".join(words[column] + cell(column) for column in ("owner", "due") if cell(column))
        is_closed = cell("status").casefold().strip("✅✔☑ ") in (*en.CLOSED, *ko.CLOSED)
        yield ("[x] " if is_closed else words["task"]) + task + (f" ({details})" if details else "")
        used |= {places.get(column) for column in ("task", "owner", "due", "status")}
    for place, (head, text) in enumerate(zip_longest(heads, map(_one_line, cells), fillvalue="")):
        is_counted = (place == places.get("number") or not _key(head)) and len(text.split()) == 1 and len(text) < 9
        if place not in used and text.casefold() not in _NOTHING and not is_counted:
            # Under a label that asks for nothing, or the heading above the table would make it one more task.
            yield words["other"] + (text if is_remark(head) or not _key(head) else f"{head}: {text}")


def _is_known(places: Places) -> bool:
    return is_action_table(places) or ("speaker" in places and "speech" in places) or "decision" in places


def _cells(text: str) -> list[str]:
    if "|" in text:
        text = text.strip().removeprefix("|").removesuffix("|")
        return [markdown.without_bold(cell.strip()).replace("\\|", "|") for cell in _BAR.split(text)]
    return [cell.strip() for cell in text.split("\t")] if "\t" in text else []


def _is_form(cells: Sequence[str]) -> bool:
    """A row of labels, each with its value beside it: 일시 | 3월 4일 | 장소 | 3층."""
    labels, values = cells[::2], cells[1::2]
    is_labelled = all(
        label and len(label) < 30 and (is_field(f"{label}:") or is_remark(label.rstrip(":"))) for label in labels
    )
    return len(labels) == len(values) and is_labelled and not any(columns_of([value]) for value in values)


def _form_lines(cells: Sequence[str], written: str) -> Iterator[str]:
    if not _is_form(cells):
        if len(cells) == 2 and _BREAK.search(cells[1]):
            yield from (f"- {markdown.plain(text.strip())}" for cell in cells for text in _BREAK.split(cell))
        else:
            yield as_row([_one_line(cell) for cell in cells]) if any(map(_BREAK.search, cells)) else written
        return
    for label, value in zip(cells[::2], cells[1::2], strict=True):
        label, parts = label.rstrip(":： "), [markdown.plain(part.strip()) for part in _BREAK.split(value)]
        if is_field(f"{label}:"):
            yield from [f"{label}: {', '.join(parts)}"] if value else []
        else:
            yield from (f"# {label}", *(f"- {part}" for part in parts))


def _one_line(cell: str) -> str:
    """Without bullets. What opens with a digit is left whole, since "3. 13." is a date."""
    parts = (part.strip() for part in _BREAK.split(cell))
    return " ".join(" ".join(part if part[:1].isdigit() else markdown.plain(part) for part in parts).split())


def _key(heading: str) -> str:
    return "".join(filter(str.isalnum, heading.casefold()))
