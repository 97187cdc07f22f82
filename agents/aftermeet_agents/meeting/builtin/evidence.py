"""What the classifier is told about each sentence: its words, its grammar, and those of its neighbours."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, repeat
from zlib import crc32

from aftermeet_agents.meeting.builtin.acts import Act, Scene
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.languages import GRAMMARS, READERS
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import Talk

Features = dict[int, float]
"""By the CRC-32 of a feature's name, which is the same in every process."""

_TOKEN = re.compile(r"[^\W_]+(?:'[a-z]+)?|[?,\"]")
_DIGITS = re.compile(r"\d+")
_HESITATIONS = frozenset({"um", "uh", "er", "erm", "eh", "ah", "mm", "hmm", "음", "어"})
_NAME, _DATE = "Ｎ", "Ｄ"
_TYPICAL_COUNT = 40
_NEIGHBOUR = 0.4
_WARNINGS = (
    {"reported", "quoted"},
    {"unreal"},
    {"on the spot"},
    {"hedge"},
    {"condition"},
    {"cancel"},
    {"unable"},
    {"meeting noun"},
)
"""Marks that are too rare for a lexicon to trust, but that the networks can weigh against everything else."""
_ACTS = tuple(Act)
REPORTED, UNREAL, MOTION = 0, 1, -2
_NO_CUES = (0.0,) * (len(_WARNINGS) + len(Act) + 2)


@dataclass(frozen=True)
class Observed:
    features: Features
    cues: tuple[float, ...]
    """The warnings; the strength of each act by the cue tables; whether a yes would decide it; the best task's."""
    length: int


def cue_column(act: Act) -> int:
    return len(_WARNINGS) + _ACTS.index(act)


def observe(talk: Talk, scenes: Sequence[Scene | None]) -> Iterator[Observed]:
    sentences = talk.sentences
    tokens = [_tokens(sentence, talk.cast) for sentence in sentences]
    traits = [_traits(sentence, scene) for sentence, scene in zip(sentences, scenes, strict=True)]
    for at, sentence in enumerate(sentences):
        fluent = [token for token in tokens[at] if token not in _HESITATIONS]
        words = set(_korean_words(fluent) if sentence.language == "ko" else _english_words(fluent))
        # A long sentence would otherwise outweigh a short one by its length alone.
        features = dict.fromkeys(_keys(words), min(1.0, (_TYPICAL_COUNT / max(len(words), 1)) ** 0.5) * 0.6)
        features.update(dict.fromkeys(_keys([*traits[at][0], f"length {min(len(fluent), 24) // 3}"]), 1.0))
        for side, other in (("before", at - 1), ("after", at + 1)):
            if 0 <= other < len(sentences):
                place = f"{side} {sentences[other].speaker == sentence.speaker}"
                edge = [*tokens[other][:2], *(token[-2:] for token in tokens[other][-2:])]
                features.update(dict.fromkeys(_keys(("", *traits[other][0], *edge), f"{place} "), _NEIGHBOUR))
        yield Observed(features, traits[at][1], len(fluent))


def _keys(names: Iterable[str], prefix: str = "") -> Iterator[int]:
    return map(crc32, map(str.encode, names), repeat(crc32(prefix.encode())))


def _traits(sentence: Sentence, scene: Scene | None) -> tuple[list[str], tuple[float, ...]]:
    if scene is None:
        return ["heading"], _NO_CUES
    readings = READERS[sentence.language].read(sentence, scene)
    marks = GRAMMARS[sentence.language].marks(sentence, scene)
    names = [f"mark {mark}" for mark in marks]
    for reading in readings:
        names += [f"cue {reading.act.name}", f"cue {reading.act.name} {int(reading.strength * 4)}"]
    today = sentence.reference.date()
    for when in sentence.whens:
        names.append("date past" if when.past else "date later" if when.day and when.day > today else "date today")
        names += ["date time"] * bool(when.time) + ["date series"] * bool(when.recurrence)
    names += [f"section {scene.section.name}"] if scene.section else []
    names += ["note"] * scene.is_note
    warnings = [float(not warning.isdisjoint(marks)) for warning in _WARNINGS]
    strengths = [0.0] * len(_ACTS)
    for each in sorted(readings, key=lambda each: each.strength):
        strengths[_ACTS.index(each.act)] = each.strength
    is_motion = any(each.act is Act.PROPOSAL and each.statement for each in readings)
    return names, (
        *warnings,
        *strengths,
        float(is_motion),
        max((reading.strength for reading in readings if reading.task), default=0),
    )


def _tokens(sentence: Sentence, cast: Cast) -> list[str]:
    """Names and dates are masked, so that what is learnt holds for any of them."""
    text = sentence.text
    for when in reversed(sentence.whens):
        text = f"{text[: when.start]}{_DATE}{text[when.end :]}"
    tokens = []
    for word in _TOKEN.findall(_DIGITS.sub("0", text)):
        if word[0] >= "가" and _DATE not in word:
            size = next((size for size in (3, 2) if len(word) >= size and cast.knows(word[:size])), 0)
            tokens.append(_NAME + word[size:] if size else word)
        elif word[0].isupper() and len(word) > 1 and cast.knows(name := word.partition("'")[0]):
            tokens.append(_NAME + word[len(name) :])
        else:
            tokens.append(word if _DATE in word else word.lower())
    return tokens


def _english_words(tokens: Sequence[str]) -> list[str]:
    padded = ["^", *[token for token in tokens if token != ","], "$"]
    return [
        *tokens,
        *[f"{token[:5]}-" for token in tokens if len(token) > 5],
        *map(" ".join, pairwise(padded)),
        *map(" ".join, zip(padded, padded[1:], padded[2:], strict=False)),
        *map(" _ ".join, zip(padded, padded[2:], strict=False)),
    ]


def _korean_words(tokens: Sequence[str]) -> Iterator[str]:
    """Korean grammar is in the endings, so these are runs of syllables, and the sentence's last ones count apart."""
    words = [token for token in tokens if token not in ',"']
    text = f" {' '.join(words)} "
    yield from (text[at : at + size] for size in (2, 3, 4) for at in range(len(text) - size + 1))
    yield from (f"{first[-1:]}|{second[-2:]}" for first, second in pairwise(words))
    solid = "".join(words)
    yield from (f"{solid[-size:]}$" for size in range(1, 7))
    yield from (f"^{solid[:size]}" for size in range(1, 4))
    # The final consonant carries tense and mood: ㅆ is past, and ㄹ looks ahead.
    ending = solid[-5:]
    yield from (f"{(ord(one) - 0xAC00) % 28}+{two}" for one, two in pairwise(f"{ending}$") if "가" <= one <= "힣")
