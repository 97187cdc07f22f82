"""Email addresses in speech."""

import re

from aftermeet_agents.domain.payloads import address_of

# ASCII only, because a Korean particle follows an address without a space.
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){1,8}", re.ASCII)
_SENDING_WORDS = ("send", "mail", "forward", "write to", "cc ", "보내", "메일", "전달", "발송", "송부")


def addresses_in(text: str) -> list[str]:
    found = []
    for written in _ADDRESS.findall(text) if "@" in text else ():
        try:
            found.append(address_of(written))
        except ValueError:
            continue
    return list(dict.fromkeys(found))


def speaks_of_sending(text: str) -> bool:
    words = _ADDRESS.sub(" ", text).casefold()
    return any(word in words for word in _SENDING_WORDS)
