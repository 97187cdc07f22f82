"""The runs of words or syllables by which memory's trained models know a sentence, and those models' files."""

import datetime as dt
import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.meeting.builtin.evidence import Features
from aftermeet_agents.meeting.builtin.networks import Lexicon
from aftermeet_agents.memory.comparing.clauses import clauses_in
from aftermeet_agents.memory.comparing.vocabulary import stem

_TOKEN = re.compile(r"[^\W_]+(?:'[a-z]+)?|[?,¤§]")
_NAME = re.compile(r"(?<=[a-z,] )(?!I\b)[A-Z]\w*(?: [A-Z]\w*)*")
_TYPICAL_COUNT = 30


@lru_cache(maxsize=4096)
def grams_of(sentence: str, reference: dt.datetime) -> Mapping[str, float]:
    """Figures, days and names are masked, so that what is learnt holds for any of them."""
    text = sentence
    for clause in clauses_in(sentence, reference):
        for figure in clause.figures:
            text = text.replace(clause.text[figure.start : figure.end], "¤", 1)
        for time in clause.times:
            text = text.replace(time.when.words, "§", 1)
    tokens = _TOKEN.findall(_NAME.sub("N", text.replace("’", "'")).lower())
    grams = sorted(set(_korean(tokens) if has_hangul(text) else _english(tokens)))
    # A long sentence would otherwise outweigh a short one by its length alone.
    return dict.fromkeys(grams, min(1.0, (_TYPICAL_COUNT / max(len(grams), 1)) ** 0.5))


def _english(tokens: list[str]) -> Iterator[str]:
    yield from (f"{stem(token)}-" for token in tokens)
    yield from tokens
    yield from map(" ".join, pairwise(["^", *tokens, "$"]))


def _korean(tokens: list[str]) -> Iterator[str]:
    text = f" {' '.join(token for token in tokens if token != ',')} "
    yield from (text[at : at + size] for size in (2, 3) for at in range(len(text) - size + 1))
    solid = text.replace(" ", "")
    yield from (f"{solid[-size:]}$" for size in range(1, 6))


def hashed(named: Mapping[str, float]) -> Features:
    return {crc32(name.encode()): value for name, value in named.items()}


@cache
def trained(name: str) -> dict[str, NDArray[np.generic]]:
    """`python -m evals.memory_training` writes them."""
    with files("aftermeet_agents.memory").joinpath("weights", f"{name}.npz").open("rb") as file:
        return dict(np.load(file, allow_pickle=False))


@cache
def lexicon(name: str) -> Lexicon:
    return Lexicon(**trained(name))  # type: ignore[arg-type]
