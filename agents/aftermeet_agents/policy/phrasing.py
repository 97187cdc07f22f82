"""Picks the subject, the approver and the exemptions out of a rule's words."""

import re
from collections.abc import Sequence

from aftermeet_agents.language.amounts import any_of
from aftermeet_agents.language.script import has_hangul
from aftermeet_agents.policy import words_en
from aftermeet_agents.policy.cues import find, pattern, says
from aftermeet_agents.policy.subjects import weight_of
from aftermeet_agents.policy.terms import terms_in, things_in

_SMALL = any_of(f"{words_en.PREPOSITIONS} a an the any all and or but their your our is are be per each".split())
_EDGES = re.compile(rf"^(?:{_SMALL}\b|[\s,.:;\"“”–—-])+|(?:\b{_SMALL}|[\s,.:;\"“”–—(-]){{1,12}}$", re.IGNORECASE)
_KOREAN_EDGES = re.compile(
    r"^(?:[은는이가을를의에로인]|으로|에서|에는|하는|한|할|시|시에는|시에|때|땐|때는)(?: |$)"
    r"|(?<=[가-힣]{2})(?:[은는을를]|에는|으로|의)$"
)
_CUTS = ("cap", "over", "or_more", "under", "consent", "predicate", "forbidden", "ahead", "need")


def trimmed(words: str) -> str:
    return _KOREAN_EDGES.sub("", _EDGES.sub("", " ".join(words.split()))).strip()


def approver_in(text: str) -> str | None:
    """The role that is named nearest to the word for consent."""
    consent = find("consent", text)
    at = consent.start() if consent else len(text)
    roles = list(pattern("role").finditer(text))
    if consent and (named := re.match(r"\W*(?:\w+ ){0,3}?(?:from|by|of|with) ", text[consent.end() :] + " ")):
        roles = [role for role in roles if role.start() >= consent.end() + named.end()] or roles
    elif consent and consent[0].endswith((" by", " with", " from")):
        roles = [role for role in roles if role.start() > at] or roles
    nearest = min(roles, key=lambda role: min(abs(role.end() - at), abs(role.start() - at)), default=None)
    person = re.search(r"(?:^Ask|\b(?:from|by|with|to)) ([A-Z][a-z]+(?: [A-Z][a-z]+){0,2})", text)
    return nearest[0].strip() if nearest else person[1] if person and (consent or text.startswith("Ask")) else None


def without_exemption(text: str) -> tuple[str, str]:
    """The rule's own words, and those after "unless"."""
    if (cue := find("unless", text)) and cue.start():
        return text[: cue.start()].rstrip(" (,"), text[cue.end() :].strip(" .)")
    if aside := re.search(r"([가-힣 ]{2,30}?)[을를은는]? 제외(?:하고는?|한(?!다))", text):
        return text[: aside.start()] + text[aside.end() :], aside[1].strip()
    return text, ""


def chunks_of(text: str, approver: str | None = None) -> list[str]:
    """The runs of words that are left once the wording of the rule itself is cut out."""
    if approver:
        text = "|".join(text.rsplit(approver, 1))
    for cue in _CUTS:
        # In "may not accept gifts worth more than", the subject stands inside the cue.
        text = pattern(cue).sub(lambda cut: cut[0] if _hides_a_thing(cut[0]) else "|", text)
    return [chunk for part in re.split(r"[|:;()]", text) if terms_in(chunk := _bare(trimmed(part)))]


def _hides_a_thing(cue: str) -> bool:
    return cue.isascii() and says("over", cue) and bool(things_in(terms_in(cue)))


def _bare(chunk: str) -> str:
    """Without the Korean words at its end that name nothing, as in "노트북은 대당"."""
    if not has_hangul(chunk) or not (terms := terms_in(chunk)):
        return chunk
    words = chunk.split(" ")
    while len(words) > 1 and terms_in(" ".join(words[:-1])) == terms:
        words.pop()
    shorter = re.sub(r"(?<=[가-힣]{2})[은는이가을를]$", "", " ".join(words))
    return shorter if terms_in(shorter) == terms else " ".join(words)


def best_of(chunks: Sequence[str]) -> tuple[str, int]:
    """The first that names a subject most plainly, and its weight."""
    best = max(chunks, key=weight_of, default="")
    return best, weight_of(best)


def heading_subject(headings: Sequence[str]) -> tuple[str, int]:
    """From the nearest heading that names a thing, or any spending. `headings` ends with the document's title."""
    for heading in headings:
        words, weight = best_of(chunks_of(re.sub(r"제\d+[조장절](?:의\d+)?|^[\d. ]+", "", heading)))
        if weight > 2 and re.search(r"\band\b|&|및|·", words) and "spending" in (t.name for t in terms_in(words)):
            return words, 1
        if weight and (weight != 2 or heading is headings[0]) and not says("role", words if weight == 2 else ""):
            return words, weight
    return "", 0
