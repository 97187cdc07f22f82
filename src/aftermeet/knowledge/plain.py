"""Reads structure out of plain lines: headings, numbered clauses, articles, lists and tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from aftermeet.knowledge import english, korean
from aftermeet.knowledge.blocks import Block, Outline

MAX_HEADING = 80
PART_LEVELS = {"편": 1, "장": 2, "절": 3, "관": 4, "part": 1, "chapter": 2}
NUMBERED_LEVEL = 7
"""Below every Markdown heading and every part of a statute."""

_LINKING_WORDS = frozenset(english.STOP_WORDS.split())
_HASHES = re.compile(r"(#{1,6})\s+(\S.*)")
_RULE = re.compile(r"[-=_*─━]{3,}")
_BULLET = re.compile(
    r"[-*+•·▪◦○●■□※]\s|[①-⑳]|\(?(?:[a-z]|[ivx]{1,4}|[가나다라마바사아자차카타파하])[.)]\s|\(\d{1,2}\)\s"
)
_PART = re.compile(r"제\s?\d+\s?([편장절관])(?:의\s?\d+)?(?:\s|$)|(part|chapter)\s(?:\d+|[ivx]+)\b", re.IGNORECASE)
# "제5조에 따라" and "제5조 제2항" cite an article; they do not open one.
_ARTICLE = re.compile(r"제\s?\d+\s?조(?:의\s?\d+)?(?:\s?[(\[【][^)\]】]{1,60}[)\]】]|(?=\s(?!제\s?\d|및|또는)|$))")
_NAMED = re.compile(r"(?:Section|SECTION|Article|ARTICLE|Rule|Clause|§)\s?\d+(?:\.\d+)*(?=[.:)]?(?:\s+[^a-z\s]|$))")
_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2}){1,4}(?=[.)]?\s+[^a-z\s])|\d{1,3}(?=[.)]\s+[^\d\s])")


def read_text(text: str) -> Outline:
    blocks: list[Block] = []
    for filled, lines in groupby(text.splitlines(), key=lambda line: bool(line.strip())):
        if filled:
            blocks.extend(blocks_of(list(lines), guess_headings=True))
    if len(blocks) > 1 and blocks[0].kind == "heading" and not is_numbered(blocks[0].text):
        has_peers = any(block.kind == "heading" and block.level == blocks[0].level for block in blocks[1:])
        if blocks[1].kind == "heading" or not has_peers:
            return Outline(tuple(blocks[1:]), title=blocks[0].text)
    return Outline(tuple(blocks))


def blocks_of(lines: Sequence[str], *, guess_headings: bool) -> Iterator[Block]:
    """The blocks in a run of lines that has no blank one."""
    for tabular, group in groupby(lines, key=lambda line: line.count("|") > 1 or "\t" in line.strip()):
        rows = list(group)
        if tabular and len(rows) > 1 and not _label(rows[0].strip()) and not _BULLET.match(rows[0].strip()):
            cells = (row.strip().strip("|").replace("\t", " | ") for row in rows if row.strip("|-:+= \t"))
            yield Block("table", "\n".join(" ".join(row.split()) for row in cells))
        else:
            yield from _prose([" ".join(row.split()) for row in rows], guess_headings)


def _prose(lines: list[str], guess_headings: bool) -> Iterator[Block]:
    runs: list[list[str]] = []
    closed = True
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if _RULE.fullmatch(line):
            closed = True
            continue
        if guess_headings and closed and _RULE.fullmatch(following) and _reads_as_heading(line):
            line = f"{'#' if following[0] == '=' else '##'} {line}"
        heading = bool(_HASHES.match(line) or (_PART.match(line) and _reads_as_heading(line)))
        if closed or heading or _BULLET.match(line) or _label(line) or _opens_body(runs[-1], line, guess_headings):
            runs.append([])
        runs[-1].append(line)
        closed = heading
    for place, run in enumerate(runs):
        yield _block(run, guess_headings and place == 0)


def _opens_body(run: list[str], line: str, guess_headings: bool) -> bool:
    """Whether the line before is a heading with no blank line under it, rather than a wrapped sentence."""
    if len(run) > 1 or line[0].islower() or not (guess_headings or _label(run[0])):
        return False
    if run[0].endswith(korean.LINKING_ENDINGS) or run[0].rpartition(" ")[2] in _LINKING_WORDS or _BULLET.match(run[0]):
        return False
    return len(run[0]) <= 40 and len(run[0].split()) <= 4 and _reads_as_heading(run[0])


def _block(run: list[str], may_be_heading: bool) -> Block:
    # A line that ends a sentence keeps its break; any other was only wrapped.
    text = "".join(line + ("\n" if line.endswith((".", ":")) else " ") for line in run).strip()
    if hashes := _HASHES.match(text):
        return Block("heading", hashes[2].rstrip("# "), len(hashes[1]))
    short = len(run) == 1 and _reads_as_heading(text)
    if short and (part := _PART.match(text)):
        return Block("heading", text, PART_LEVELS[(part[1] or part[2]).lower()])
    if label := _label(text):
        if label == text or (short and len(text.split()) <= 6 and not label.isdigit()):
            return Block("heading", text, NUMBERED_LEVEL + label.count("."))
        if short and may_be_heading and len(text.split()) <= 6:
            return Block("heading", text, NUMBERED_LEVEL)
        return Block("item" if label.isdigit() else "paragraph", text, label=label)
    if _BULLET.match(text):
        return Block("item", text)
    if short and may_be_heading:
        return Block("heading", text, NUMBERED_LEVEL - 1)
    return Block("paragraph", text)


def _label(line: str) -> str | None:
    found = _ARTICLE.match(line) or _NAMED.match(line) or _NUMBER.match(line)
    return found[0] if found else None


def is_numbered(text: str) -> bool:
    return bool(_label(text) or _PART.match(text))


def _reads_as_heading(line: str) -> bool:
    """Short, and neither a sentence nor a rule in note form such as "Meals: $75" or "식대 3만 원"."""
    if len(line) > MAX_HEADING or line.endswith((".", ",", ";", ":", "!", "다", "함", "것", "금지")):
        return False
    return not re.search(r"[$€£₩%]|\d\s?[만천]?\s?원", line) and any(letter.isalpha() for letter in line)
