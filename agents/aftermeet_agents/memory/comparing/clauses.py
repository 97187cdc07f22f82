"""Reads talk clause by clause: what each holds, and what it rules out."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from aftermeet_agents.meeting.builtin.korean.words import verb_inside
from aftermeet_agents.memory.comparing.choices import THING, Choice, choices_in
from aftermeet_agents.memory.comparing.cues import cue, says
from aftermeet_agents.memory.comparing.figures import Figure, Time, figures_in, masked
from aftermeet_agents.memory.comparing.phrases import Word, words_in
from aftermeet_agents.policy.statements import sentences_of

_PAUSE = re.compile(r"[;:] |, (?!\d{4}|not\b)| [-–—] |—")
_KOREAN_PHRASE = r"(?:\S*[^\s은는을를도] )?\S+"
_ORIGIN = re.compile(rf"\bfrom .+?(?= to )|{_KOREAN_PHRASE}에서(?= .*로 )")
_END_OF_PHRASE = re.compile(r"(?<=\w) (?:for|with|to|we|i|let)\b|$", re.IGNORECASE)


@dataclass(frozen=True)
class Ban:
    words: tuple[Word, ...]
    times: tuple[Time, ...]
    unless: tuple[Word, ...]
    text: str
    is_left: bool
    """It was given up for something else."""
    stops: bool = False
    """It ends something ("cancel"), where another only does not do it."""


@dataclass(frozen=True)
class Clause:
    """Its words, choices, figures and times are those that it does not rule out."""

    text: str
    words: tuple[Word, ...]
    choices: tuple[Choice, ...]
    figures: tuple[Figure, ...]
    times: tuple[Time, ...]
    bans: tuple[Ban, ...]
    is_aside: bool
    """Its sentence asks, or tells of the past."""


def sentences_in(text: str) -> list[str]:
    return [sentence for line in text.splitlines() for sentence in sentences_of(line)]


@lru_cache(maxsize=8192)
def clauses_in(sentence: str, reference: dt.datetime) -> tuple[Clause, ...]:
    is_aside = sentence.endswith("?") or says("past", sentence)
    clauses = [_read(text, reference, is_aside) for text in _parts(sentence) if text]
    # In "Webinars: go with Acme", the first part only says what it is about.
    if clauses and sentence.startswith(f"{clauses[0].text}: "):
        names = tuple(each for each in clauses[0].choices if each.family != THING)
        clauses[0] = replace(clauses[0], choices=() if any(each.choices for each in clauses[1:]) else names)
    return tuple(clauses)


def _parts(sentence: str) -> Iterator[str]:
    start = 0
    for cut in sorted((*_PAUSE.finditer(sentence), *cue("break").finditer(sentence)), key=lambda each: each.start()):
        before = sentence[: cut.start()].rpartition(" ")[2]
        if before.endswith("하고") and not verb_inside(before):
            continue
        if cut.start() > start:
            yield sentence[start : cut.start()].strip()
        start = max(start, cut.end())
    yield sentence[start:].strip()


def _read(text: str, reference: dt.datetime, is_aside: bool) -> Clause:
    figures, times = figures_in(text, reference)
    words = words_in(masked(text, [*figures, *times]))
    left = list(_left(text))
    free = [match.span() for match in cue("free_of").finditer(text)]
    rest = text
    for start, end in left:
        rest = rest[:start] + " " * (end - start) + rest[end:]
    cues = _matches("denial", rest)[:1], _matches("stopping", rest)[:1]
    if cues[0] and cues[1] and cues[0][0].start() < cues[1][0].end() and cues[1][0].start() < cues[0][0].end():
        # "Is off the table" says it once.
        cues[1].clear()
    bans = [_ban(text, span, words, times, is_left=True) for span in left]
    bans += [_ban(text, span, words, times) for span in free]
    spans = [*left, *free]
    # "We won't cancel it" keeps it, and "no more than $500" is a limit.
    if bool(cues[0]) != bool(cues[1]) and all(figure.bound == "exact" for figure in figures):
        span = _scope(text, (cues[0] or cues[1])[0])
        kept = [word for word in words if not any(start <= word.start < end for start, end in left)]
        bans.append(_ban(text, span, kept, times, stops=bool(cues[1])))
        spans.append(span)

    def is_held(part: Word | Figure | Time) -> bool:
        return not spans or not any(start <= part.start < end for start, end in spans)

    held = [word for word in words if is_held(word)]
    return Clause(
        text,
        tuple(word for word in held if not word.is_empty and not _is_cue(word, text)),
        tuple(choices_in(text, held)),
        tuple(filter(is_held, figures)),
        tuple(filter(is_held, times)),
        tuple(bans),
        is_aside,
    )


def _left(text: str) -> Iterator[tuple[int, int]]:
    for match in _matches("left", text):
        if match[0].isascii():
            end = _END_OF_PHRASE.search(text, match.end() + 4)
            yield match.start(), end.start() if end else len(text)
        elif lead := re.search(rf"{_KOREAN_PHRASE} ?$", text[: match.start()]):
            yield lead.start(), match.end()
    if says("moving", text) and (origin := _ORIGIN.search(text)):
        yield origin.span()


def _scope(text: str, denial: re.Match[str]) -> tuple[int, int]:
    """In "order lunch with no pork", the lunch is still ordered."""
    is_partial = says("partial", text[max(0, denial.start() - 5) : denial.end()])
    next_deed = cue("next_deed").search(text, denial.end())
    return denial.start() if is_partial else 0, next_deed.start() if next_deed else len(text)


def _ban(
    text: str,
    span: tuple[int, int],
    words: Sequence[Word],
    times: Sequence[Time],
    *,
    is_left: bool = False,
    stops: bool = False,
) -> Ban:
    start, end = span
    inside = [word for word in words if start <= word.start < end and not word.is_empty and not _is_cue(word, text)]
    unless: list[Word] = []
    if not is_left and (exception := cue("exception").search(text, start, end)):
        if exception[0].isascii():
            unless = [word for word in inside if word.start >= exception.start()]
        else:
            unless = [word for word in inside if word.start < exception.end()][-2:]
    banned = tuple(word for word in inside if word not in unless)
    moments = tuple(time for time in times if start <= time.start < end)
    return Ban(banned, moments, tuple(unless), text[start:end].strip(" .,"), is_left, stops)


def _is_cue(word: Word, text: str) -> bool:
    # The 지 of "받지 않기로" begins the cue.
    last, spans = word.start + len(word.text) - 1, _cue_spans(text)
    return bool(spans) and any(start <= last and word.start < end for start, end in spans)


@lru_cache(maxsize=256)
def _cue_spans(text: str) -> list[tuple[int, int]]:
    return [match.span() for name in ("denial", "stopping", "left") for match in _matches(name, text)]


@lru_cache(maxsize=16)
def _matches(name: str, text: str) -> list[re.Match[str]]:
    return list(cue(name).finditer(text))
