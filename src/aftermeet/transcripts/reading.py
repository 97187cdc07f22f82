"""Chooses the reader for an input by its content, and assembles the transcript."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from aftermeet.decoding import called, decode_text, pasted_text
from aftermeet.documents import read_document
from aftermeet.transcripts import markdown
from aftermeet.transcripts.captions import read_captions
from aftermeet.transcripts.dialogue import read_dialogue
from aftermeet.transcripts.entries import read_json
from aftermeet.transcripts.furniture import is_bot, people_among
from aftermeet.transcripts.header import Header, split_export_header, split_header
from aftermeet.transcripts.kakao import read_kakao
from aftermeet.transcripts.lines import Line, Speech, numbered
from aftermeet.transcripts.meet import is_gemini_summary, read_meet
from aftermeet.transcripts.notes import read_notes
from aftermeet.transcripts.paragraphs import lines_of, notices_of
from aftermeet.transcripts.separated import read_csv
from aftermeet.transcripts.stamped import read_stamped
from aftermeet.transcripts.tables import without_tables
from aftermeet.transcripts.teams import read_teams_cues
from aftermeet.transcripts.webex import read_webex_chat
from aftermeet.transcripts.written_dates import date_in_file_name
from aftermeet.transcripts.zoom import read_zoom_captions, read_zoom_chat
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.transcript import Transcript
from aftermeet_agents.language.script import language_of

# Strictest layout first. A reader takes every line, and returns None for a text that is not of its family.
EXPORTS: tuple[Callable[[Sequence[Line]], Speech | None], ...] = (
    read_webex_chat,
    read_kakao,
    read_zoom_chat,
    read_zoom_captions,
    read_teams_cues,
    read_meet,
    read_stamped,
)


def read_transcript(data: bytes | str, name: str = "") -> Transcript:
    """Reads a file's bytes, or pasted text. Raises `BadInput` if there is no speech in it."""
    if isinstance(data, bytes) and (blocks := read_document(data, name)):
        header, speech = _read_lines(list(lines_of(blocks)), name)
        speech = replace(speech, notices=(*speech.notices, *notices_of(blocks)))
    else:
        text = pasted_text(data, name) if isinstance(data, str) else decode_text(data, name)
        text = markdown.without_fence(text)
        data_file = read_json(text, name) or read_csv(text, name)
        header, speech = _with_header(data_file) if data_file else _read_lines(numbered(text), name)
    turns = tuple(turn for turn in speech.turns if not (turn.speaker and is_bot(turn.speaker)))
    said = "\n".join(turn.text for turn in turns)
    if not any(map(str.isalnum, said)):
        advice = " ".join((*speech.notices, "Check that it is the whole transcript."))
        raise BadInput(f"{called(name)} holds no speech or notes. {advice}")
    return Transcript(
        format=speech.format,
        language=language_of(said),
        turns=turns,
        title=header.title or speech.title,
        date=speech.date or header.date or date_in_file_name(name),
        timezone=header.timezone,
        attendees=people_among((*header.attendees, *speech.attendees)),
        notices=(*_doubts(header, speech), *speech.notices),
    )


def _read_lines(lines: Sequence[Line], name: str) -> tuple[Header, Speech]:
    is_vtt = any(line.text.lstrip().startswith("WEBVTT") for line in lines[:24])
    if not is_vtt and (export := next(filter(None, (read(lines) for read in EXPORTS)), None)):
        return _with_header(export)
    if is_gemini_summary(lines):
        raise BadInput(
            f"{called(name)} holds only Gemini's summary, not what was said. "
            "Download the document with its Transcript tab, or paste that tab."
        )
    header, body = split_header(lines)
    if captions := read_captions(body):
        return header, captions
    header, body = split_header(list(without_tables(lines)))
    return header, read_dialogue(body) or read_notes(body)


def _with_header(speech: Speech) -> tuple[Header, Speech]:
    """What stands above an export's speech and is no header was typed there by somebody, and is kept as notes."""
    header, typed = split_export_header(speech.above)
    return header, replace(speech, turns=(*read_notes(typed).turns, *speech.turns))


def _doubts(header: Header, speech: Speech) -> list[str]:
    doubts = []
    if date := speech.unread_date or (None if header.date or speech.date else header.unread_date):
        doubts.append(
            f"The date “{date[:60]}” was not used, because it does not name one certain day. "
            "Check the meeting's date, or write it as year-month-day."
        )
    if header.unread_zone and not header.timezone:
        doubts.append(
            f"The time zone “{header.unread_zone[:60]}” was not used, because it is unknown or ambiguous. "
            "Check the meeting's zone, or write it as a name such as Asia/Seoul."
        )
    return doubts
