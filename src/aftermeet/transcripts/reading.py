"""Chooses the reader for a text by its content, and assembles the transcript."""

from collections.abc import Callable, Sequence

from aftermeet.decoding import called, decode_text, pasted_text
from aftermeet.transcripts.captions import read_captions
from aftermeet.transcripts.dialogue import read_dialogue
from aftermeet.transcripts.header import split_header
from aftermeet.transcripts.lines import Line, Speech, numbered
from aftermeet.transcripts.notes import read_notes
from aftermeet.transcripts.written_dates import date_in_file_name
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.transcript import Transcript
from aftermeet_agents.language.script import language_of

# Strictest layout first. A reader returns None for a text that is not of its family; what none takes is notes.
READERS: tuple[Callable[[Sequence[Line]], Speech | None], ...] = (read_captions, read_dialogue)


def read_transcript(data: bytes | str, name: str = "") -> Transcript:
    """Reads a file's bytes, or pasted text. Raises `BadInput` if there is no speech in it."""
    text = pasted_text(data, name) if isinstance(data, str) else decode_text(data, name)
    header, body = split_header(numbered(text))
    speech = next(filter(None, (read(body) for read in READERS)), None) or read_notes(body)
    said = "\n".join(turn.text for turn in speech.turns)
    if not any(map(str.isalnum, said)):
        raise BadInput(f"{called(name)} holds no speech or notes. Check that it is the whole transcript.")
    return Transcript(
        format=speech.format,
        language=language_of(said),
        turns=speech.turns,
        title=header.title,
        date=header.date or date_in_file_name(name),
        timezone=header.timezone,
        attendees=tuple(dict.fromkeys(header.attendees)),
    )
