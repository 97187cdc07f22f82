"""Reads Webex's saved chat."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import replace

from aftermeet.transcripts.chats import Message, chat_speech, gathered, is_everyone, is_export, with_tabs
from aftermeet.transcripts.lines import Line, Speech
from aftermeet.transcripts.written_dates import days_of

_MESSAGE = re.compile(
    r"\s{0,8}(?P<date>[^\t:]{6,40}?)\s{1,8}(?:오[전후] )?\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?\s{1,8}"
    r"(?P<sender>(?:[^\t:]{1,100}? )?from [^\t:]{1,200}) to (?P<recipient>[^\t:]{1,150}):"
)
# Tabs allow any name. A private message that went unrecognised would join the public one above it.
_TABBED = re.compile(
    r"(?P<date>[^\t:]{6,40})\t[^\t]{0,3}\d:\d\d[^\t]{0,7}\t"
    r"(?P<sender>[^\t]{1,300}) to (?P<recipient>[^\t]{1,150}):(?:\t|$)"
)


def read_webex_chat(lines: Sequence[Line]) -> Speech | None:
    lines = with_tabs(lines)
    found = [_TABBED.match(line.text) or _MESSAGE.match(line.text) if "from " in line.text else None for line in lines]
    found = [match if match and sum(map(str.isdigit, match["date"])) >= 4 else None for match in found]
    days = days_of({match["date"] for match in found if match})
    above, messages = gathered(
        lines, (match and _message(line, match, days[match["date"]]) for line, match in zip(lines, found, strict=True))
    )
    if not is_export(above, len(messages)):
        return None
    unread = next((match["date"] for match in found if match and not days[match["date"]]), None)
    return replace(chat_speech("webex-chat", above, messages), unread_date=unread)


def _message(line: Line, match: re.Match[str], day: dt.date | None) -> Message:
    # The name is written twice, and may itself hold "from": Tom from Acme from Tom from Acme.
    twice = re.fullmatch(r"(.+) from \1", match["sender"])
    speaker = twice[1] if twice else match["sender"].split("from ", 1)[-1]
    is_private = not is_everyone(match["recipient"]) or "privat" in match["recipient"].casefold()
    return Message(speaker, [Line(line.number, line.text[match.end() :])], day=day, is_private=is_private)
