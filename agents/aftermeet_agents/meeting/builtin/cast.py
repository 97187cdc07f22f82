"""Tells whether a name that was said belongs to someone in the room."""

import re
from collections.abc import Iterable

from aftermeet_agents.language.names import bare_name

_HANGUL_NAME = re.compile("[가-힣]{3,4}")
_RANK = re.compile(
    "(?<=[가-힣]) ?(?:팀장|대리|과장|차장|부장|실장|원장|소장|반장|주임|대표|이사|선생|매니저|사장|교수)"
)


def _keys(label: str) -> set[str]:
    """Every way in which a speaker may be called."""
    parts = re.findall(r"[^\W\d_]+(?:['-][^\W\d_]+)*", label.casefold())
    keys = {label.casefold(), " ".join(parts), *parts} - {"", "speaker", "dr", "mr", "ms", "mrs"}
    if parts and _HANGUL_NAME.fullmatch(parts[0]):
        keys.add(parts[0][-2:])
        keys.update(f"{parts[0][0]} {rank}" for rank in parts[1:])
    if parts and (rank := _RANK.search(parts[0])):
        keys.update({f"{parts[0][: rank.start()]} {rank.group()}", rank.group()})
    return keys


class Cast:
    def __init__(self, speakers: Iterable[str]) -> None:
        self.speakers = tuple(speakers)
        self._by_key: dict[str, list[str]] = {}
        self._by_surname: dict[str, list[str]] = {}
        for speaker in self.speakers:
            for key in _keys(speaker):
                self._by_key.setdefault(key, []).append(speaker)
            if _HANGUL_NAME.fullmatch(speaker):
                self._by_surname.setdefault(speaker[0], []).append(speaker)

    def knows(self, word: str) -> bool:
        return word.casefold() in self._by_key

    def candidates(self, name: str) -> list[str]:
        said = name.casefold().removesuffix("님").strip()
        bare = bare_name(name).casefold()
        for key in (said, _RANK.sub(lambda rank: " " + rank.group().strip(), said), bare, bare.removesuffix("이")):
            if key in self._by_key:
                return self._by_key[key]
        rank = _RANK.search(said)
        return self._by_surname.get(said[: rank.start()] if rank else bare, [])

    def could_be(self, name: str, speaker: str | None) -> bool:
        return name == speaker or speaker in self.candidates(name)

    def same(self, one: str, other: str) -> bool:
        return self.could_be(one, other) or self.could_be(other, one) or bare_name(one) == bare_name(other)

    def label(self, name: str) -> str:
        """The speaker's label where exactly one fits by name, else the name as it was said."""
        found = self.candidates(name)
        by_surname_only = found is self._by_surname.get(name[0])
        return found[0] if len(found) == 1 and not by_surname_only else name
