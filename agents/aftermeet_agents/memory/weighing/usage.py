"""What is known of a word beyond its spelling: the fields that it belongs to, and how rare it is."""

import math
from functools import cache, lru_cache
from importlib.resources import files

from aftermeet_agents.memory.comparing.grams import trained
from aftermeet_agents.memory.comparing.vocabulary import stem

COMMONEST = 1000


@cache
def _fields() -> dict[str, frozenset[int]]:
    """Each line of the file lists the words of one field, in both languages."""
    table: dict[str, frozenset[int]] = {}
    for field, line in enumerate(files(__package__).joinpath("fields.txt").read_text("utf-8").splitlines()):
        for word in map(stem, line.split()):
            table[word] = table.get(word, frozenset()) | {field}
    return table


@cache
def _counts() -> dict[str, int]:
    table = trained("counts")
    return dict(zip(table["words"].tobytes().decode().split("\n"), table["counts"].tolist(), strict=True))


def _stems(text: str) -> list[str]:
    return [stem(part) for part in text.replace("’", "'").partition("'")[0].split()]


@lru_cache(maxsize=20_000)
def fields_of(text: str) -> frozenset[int]:
    """Korean writes compounds without a space, so there each end of a word counts too."""
    table, parts = _fields(), _stems(text)
    if not text.isascii() and text not in table:
        parts += [end for size in (2, 3) for end in (text[:size], text[-size:])]
    return frozenset().union(*(table.get(part, ()) for part in parts))


@lru_cache(maxsize=20_000)
def rarity_of(text: str) -> float:
    """From 0, up to 1 for a word that the written corpus never has."""
    count = min((_counts().get(part, 0) for part in _stems(text)), default=0)
    return 1 - math.log1p(min(count, COMMONEST)) / math.log1p(COMMONEST)
