"""Turns readable tables of phrases into matchers."""

import re
from functools import cached_property


def words(table: str) -> frozenset[str]:
    return frozenset(table.split())


def _size(entry: str) -> tuple[int, int]:
    return len(re.sub(r"\([^)]*\)|\[[^\]]*\]", "x", entry).split()), len(entry)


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
        return re.compile(self.source, re.IGNORECASE)

    @cached_property
    def _at_end(self) -> re.Pattern[str]:
        return re.compile(self.source + r"[\s.,!?…~]*$", re.IGNORECASE)

    def find(self, text: str) -> re.Match[str] | None:
        return self._anywhere.search(text)

    def opens(self, text: str) -> re.Match[str] | None:
        return self._anywhere.match(text)

    def closes(self, text: str) -> re.Match[str] | None:
        return self._at_end.search(text, max(0, len(text) - 80))

    def is_all(self, text: str) -> bool:
        return self._anywhere.fullmatch(text.strip(" .,!?…~")) is not None

    def remove(self, text: str) -> str:
        return " ".join(self._anywhere.sub(" ", text).split())

    def before(self, text: str) -> str:
        """The text up to the first phrase."""
        found = self.find(text)
        return text[: found.start()] if found else text

    def trim_start(self, text: str) -> str:
        text = text.lstrip(" ,.…-–—:;")
        while found := self.opens(text):
            text = text[found.end() :].lstrip(" ,.!…-–—:;")
        return text

    def trim_end(self, text: str) -> str:
        text = text.rstrip(" ,.!?…-–—:;~")
        while found := self.closes(text):
            text = text[: found.start()].rstrip(" ,.!?…-–—:;~")
        return text
