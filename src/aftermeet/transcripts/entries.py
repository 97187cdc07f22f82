"""Reads JSON from Fireflies, Whisper and WhisperX."""

import datetime as dt
import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from aftermeet.decoding import called, clean_text
from aftermeet.transcripts.lines import CLOCK, Line, Speech, Turns, seconds
from aftermeet_agents.domain.errors import BadInput

_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:\{\s*["}]|\]\s*$))')
_ABOVE = re.compile(r'(?:[^\n]{0,200}\n){1,5}?(?=\{\s*"|\[\s*\{)')
_WRAPPERS = ("data", "transcript", "transcripts", "result")
_LISTS = ("sentences", "segments", "transcription", "chunks")
_TEXTS = ("text", "sentence", "raw_text")
_STARTS = ("start", "start_time", "startTime")
_MARKS = (*_STARTS, "speaker", "speaker_name", "timestamp", "timestamps")
_BESIDE_WHISPERS_TEXT = frozenset({"text", "language", "duration", "task", "usage"})
# In these hours of UTC it is the same day from Los Angeles to Seoul.
_SAME_DAY_HOURS = range(8, 15)

Entry = Mapping[str, object]


def read_json(text: str, name: str) -> Speech | None:
    # A title or a comment may stand above it, but one value quoted in a conversation is no export.
    above = _ABOVE.match(text)
    top = above[0] if above and not _OPENING.match(text) and not text.lstrip().startswith("[\n") else ""
    text = "\n" * top.count("\n") + text[len(top) :]
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        value = _parsed(text)
    except (ValueError, RecursionError) as error:
        if top or not _OPENING.match(text):
            return None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BadInput(f"{called(name)} is JSON that is damaged or cut off{where}. Export it again.") from error
    meeting, entries = _unwrapped(value, name)
    if entries is None and top and not top.lstrip().startswith("//"):
        return None
    if entries is None:
        raise BadInput(
            f"{called(name)} is JSON, but not a transcript from Fireflies, Whisper or WhisperX. "
            "Export the transcript as text, VTT or SRT."
        )
    turns = Turns()
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict) or not any(key in entry for key in _TEXTS):
            raise BadInput(f"{called(name)} has no “text” in entry {number}. Export it again.")
        speaker = _speaker(entry)
        if speaker != turns.speaker or number == 1:
            turns.begin(speaker, _start(entry))
        turns.add(number, next(filter(None, (_words(entry.get(key)) for key in _TEXTS)), ""))
    is_fireflies = "sentences" in meeting or any(isinstance(one, dict) and "speaker_name" in one for one in entries)
    speech = _described(turns.speech("fireflies" if is_fireflies else "whisper"), meeting)
    # Lines here count entries, so those above have no number of their own.
    return replace(speech, above=[Line(1, text) for text in top.split("\n") if text and not text.startswith("//")])


def _parsed(text: str) -> object:
    """One value, or one entry a line."""
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if not error.msg.startswith("Extra data") or not text.lstrip().startswith("{"):
            raise
        try:
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        except json.JSONDecodeError:
            raise error from None


def _unwrapped(value: object, name: str, depth: int = 0) -> tuple[Entry, Sequence[object] | None]:
    """What describes the meeting, and its entries."""
    if isinstance(value, list) and value and isinstance(first := value[0], dict):
        if any(key in first for key in _TEXTS) and any(key in first for key in _MARKS):
            return {}, value
        if len(value) > 1 and "sentences" in first:
            raise BadInput(f"{called(name)} holds {len(value)} meetings. Export them one at a time.")
        value = first if len(value) == 1 else None
    if not isinstance(value, dict) or depth > len(_WRAPPERS):
        return {}, None
    for key in _LISTS:
        if key in value and isinstance(value[key] or [], list):
            return value, value[key] or []
    if isinstance(value.get("text"), str) and set(value) <= _BESIDE_WHISPERS_TEXT:
        return {}, [value]
    inner = next((value[key] for key in _WRAPPERS if key in value), None)
    meeting, entries = _unwrapped(inner, name, depth + 1)
    return meeting or value, entries


def _words(value: object) -> str:
    is_words = isinstance(value, str | int | float) and not isinstance(value, bool)
    return " ".join(clean_text(str(value)).split()) if is_words else ""


def _speaker(entry: Entry) -> str | None:
    if name := _words(entry.get("speaker_name")) or _words(entry.get("speaker")):
        return f"Speaker {name}" if name.isdigit() and len(name) < 3 else name
    number = _words(entry.get("speaker_id"))
    return f"Speaker {number}" if number else None


def _start(entry: Entry) -> float | None:
    written = next(filter(None, (_words(entry.get(key)) for key in _STARTS)), "")
    if re.fullmatch(CLOCK, written):
        return seconds(written)
    try:
        start = float(written)
    except ValueError:
        return None
    return start if math.isfinite(start) and start >= 0 else None


def _described(speech: Speech, meeting: Entry) -> Speech:
    listed = meeting.get("meeting_attendees")
    people = [person for person in listed if isinstance(person, dict)] if isinstance(listed, list) else []
    names = (_words(person.get("displayName")) or _words(person.get("name")) for person in people)
    speech = replace(speech, title=_words(meeting.get("title")) or None, attendees=tuple(filter(None, names)))
    written = _words(meeting.get("date")) or _words(meeting.get("dateString"))
    if not (moment := _moment(written)):
        return replace(speech, unread_date=written or None)
    if moment.utcoffset() == dt.timedelta() and moment.hour not in _SAME_DAY_HOURS:
        notice = (
            f"The export gives its start only as {moment:%Y-%m-%d %H:%M} UTC. "
            "If that was another day where you met, set the meeting's date."
        )
        speech = replace(speech, notices=(notice,))
    return replace(speech, date=moment.date())


def _moment(written: str) -> dt.datetime | None:
    try:
        if epoch := re.fullmatch(r"(\d{10})(?:\d{3})?(?:\.\d+)?", written):
            return dt.datetime.fromtimestamp(int(epoch[1]), dt.UTC)
        return dt.datetime.fromisoformat(written)
    except ValueError:
        return None
