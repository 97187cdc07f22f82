"""Turns readable tables of phrases into matchers."""

import re
from functools import cached_property, lru_cache

_WORD = re.compile(r"[\w']+")
_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_WHOLE = re.compile(".*", re.DOTALL)
LABEL_A = re.compile(
    r"(?<=[a-z]{3} )(?<!\bthe )(?<!\band )(?<!\bfor )(?<!\bout )(?<!\bwith )(?<!\bthat )(?<!\bhave )A(?![\w'])"
)
"""The letter in "Hall A" or "plan A", which is no article."""


def words(table: str) -> frozenset[str]:
    return frozenset(table.split())


def _size(entry: str) -> tuple[int, int]:
    return len(re.sub(r"\([^)]*\)|\[[^\]]*\]", "x", entry).split()), len(entry)


@lru_cache(maxsize=1024)
def _lower(text: str) -> str:
    """One character for one: the dotted capital I alone would become two."""
    lower = text.replace("İ", "i").lower()
    for label in LABEL_A.finditer(text) if " A" in text else ():
        lower = f"{lower[: label.start()]}A{lower[label.end() :]}"
    return lower


@lru_cache(maxsize=4096)
def _words_in(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(_lower(text).lower()))


def _spellings(piece: str) -> set[str]:
    """Every way to read its choices and optional parts."""
    if not (part := _INNERMOST.search(piece)):
        return {piece}
    choices = part[1].split("|") if part[1] is not None else ["", *part[2].split("|")]
    return {each for choice in choices for each in _spellings(piece[: part.start()] + choice + piece[part.end() :])}


def _telling_words(entry: str) -> set[str]:
    """Whatever fits the entry has one of these. Long words are preferred, as rare. "" if no word is sure."""
    pieces, depth = [""], 0
    for sign in entry.lower():
        depth += (sign in "([") - (sign in ")]")
        if sign == " " and not depth:
            pieces.append("")
        else:
            pieces[-1] += sign
    choices = (
        {"" if "*" in each else max(_WORD.findall(each), key=len, default="") for each in _spellings(piece)}
        for piece in pieces
    )
    return max(choices, key=lambda choice: min(map(len, choice)))


def _as_written(found: re.Match[str], text: str) -> re.Match[str] | None:
    return _WHOLE.match(text, *found.span())


class Phrases:
    """Phrases separated by commas or line ends; of those that fit, the one of most words wins. Case is ignored.

    `(a|b)` is a choice, `[a|b]` an optional part and `*` any one word. In Korean (`spaced=False`) spaces are
    optional and a phrase may begin or end inside a word.
    """

    def __init__(self, table: str, *, spaced: bool = True) -> None:
        self._entries = [entry.strip() for entry in re.split(r"[,\n]", table) if entry.strip()]
        self._spaced = spaced

    @cached_property
    def source(self) -> str:
        choices = "|".join(self._translate(entry) for entry in sorted(self._entries, key=_size, reverse=True))
        return rf"(?<![\w'])(?:{choices})(?![\w'])" if self._spaced else f"(?:{choices})"

    def _translate(self, entry: str) -> str:
        signs = {"(": "(?:", ")": ")", "|": "|", "[": "(?:", "]": ")?", "*": r"[^\s,]{1,30}"}
        signs[" "] = ",? " if self._spaced else " ?"
        # An optional word takes its space with it.
        entry = re.sub(r" \[([^\]]+)\]", r"[ (\1)]", re.sub(r"^\[([^\]]+)\] ", r"[(\1) ]", entry))
        return "".join(signs.get(sign) or re.escape(sign) for sign in entry)

    @cached_property
    def _anywhere(self) -> re.Pattern[str]:
        """Runs on lower case. Under IGNORECASE, `re` cannot pass over a choice by its first letter."""
        return re.compile(self.source.lower())

    @cached_property
    def _at_end(self) -> re.Pattern[str]:
        return re.compile(self.source.lower() + r"[\s.,!?…~]*$")

    @cached_property
    def _telling(self) -> frozenset[str] | None:
        """A text with none of these words need not be searched."""
        telling = frozenset(word for entry in self._entries for word in _telling_words(entry)) if self._spaced else None
        return None if telling is None or "" in telling else telling

    def find(self, text: str) -> re.Match[str] | None:
        if (telling := self._telling) and telling.isdisjoint(_words_in(text)):
            return None
        return (found := self._anywhere.search(_lower(text))) and _as_written(found, text)

    def opens(self, text: str) -> re.Match[str] | None:
        return (found := self._anywhere.match(_lower(text))) and _as_written(found, text)

    def closes(self, text: str) -> re.Match[str] | None:
        return (found := self._at_end.search(_lower(text), max(0, len(text) - 80))) and _as_written(found, text)

    def is_all(self, text: str) -> bool:
        return self._anywhere.fullmatch(_lower(text).strip(" .,!?…~")) is not None

    def remove(self, text: str) -> str:
        kept, at = [], 0
        for found in self._anywhere.finditer(_lower(text)) if self.find(text) else ():
            kept += text[at : found.start()].split()
            at = found.end()
        return " ".join(kept + text[at:].split())

    def before(self, text: str) -> str:
        """The text up to the first phrase."""
        found = self.find(text)
        return text[: found.start()] if found else text

    def trim_start(self, text: str) -> str:
        return _without_openings(self, text)

    def trim_end(self, text: str) -> str:
        text = text.rstrip(" ,.!?…-–—:;~")
        while found := self.closes(text):
            text = text[: found.start()].rstrip(" ,.!?…-–—:;~")
        return text


@lru_cache(maxsize=256)
def _without_openings(phrases: Phrases, text: str) -> str:
    """Each way of reading a clause begins by asking for this."""
    text = text.lstrip(" ,.…-–—:;")
    while found := phrases.opens(text):
        text = text[found.end() :].lstrip(" ,.!…-–—:;")
    return text
