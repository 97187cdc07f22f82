"""Reads the rules that name no sum: notice periods, prohibitions, and consent that is needed at any price."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from aftermeet_agents.domain.rules import Terms
from aftermeet_agents.language.script import has_hangul, language_of
from aftermeet_agents.policy.concepts import SENSITIVE, is_among
from aftermeet_agents.policy.cues import begins_with, ends_with, find, pattern, says
from aftermeet_agents.policy.measures import measure_in
from aftermeet_agents.policy.periods import notices_in
from aftermeet_agents.policy.phrasing import (
    approver_in,
    chunks_of,
    trimmed,
    without_exemption,
)
from aftermeet_agents.policy.statements import Statement
from aftermeet_agents.policy.subjects import weight_of
from aftermeet_agents.policy.terms import terms_in
from aftermeet_agents.policy.words_en import PREPOSITIONS

MOST_TERMS = 12
LONGEST_LEAD = 14
LONGEST_ACTOR = 4
LONGEST_WITH_CLAUSE = 10
NEAREST = 7
"""How many words may stand between "needs" and "approval", or between that and what it is for."""
_NEEDS = re.compile(
    r"\b(?:must|shall|should|needs?|requires?|ha(?:ve|s) to|(?:is|are) subject to"
    r"|(?:is|are|may) (?:only|allowed|permitted))\b"
)
_CLAUSE_END = re.compile(r"; |(?:하며|하되|이며|하고),? (?=\S+ \S+ \S)")
_KOREAN_VERB = re.compile(r"(?:[을를] |(?:할|될|하여|해|하|되|하는 (?:것|행위)[은을는를]?|[이가은는을를]) ?)$")


def demands_in(statement: Statement, headings: Sequence[str], earlier: str) -> Iterator[Terms]:
    if statement.text.endswith(("?", ":")):
        return
    texts = [*filter(None, _CLAUSE_END.split(statement.text))]
    for at, text in enumerate(texts):
        opening = re.match(r".{2,30}?[은는](?= )", texts[0]) if at and has_hangul(text) else None
        whole = f"{opening[0]} {text}" if opening and not re.search("[은는] ", text) else text
        words, unless = without_exemption(text)
        if notices := list(notices_in(replace(statement, text=whole), headings, earlier)):
            yield from (*notices, *_economy_only(words, ""))
            continue
        asks = says("consent", text)
        if not asks and (most := _most(words, headings[0])):
            yield most
            continue
        banned = _banned(words) or _banned_by_lead(statement, headings[0])
        if banned and asks and says("without", text):
            approver = approver_in(unless or text)
            subject = " ".join(chunks_of(banned.replace("없이", ""), approver)) if has_hangul(banned) else banned
            yield from _checked(Terms(kind="threshold", subject=subject, approver=approver))
        elif banned:
            yield from _checked(_with_hours(Terms(kind="prohibition", subject=banned, unless=unless)))
        elif asks and (subject := _needing_consent(words)):
            yield from _checked(Terms(kind="threshold", subject=subject, approver=approver_in(words), unless=unless))
        elif says("consent", statement.lead) and _opens_list(statement.lead) and statement.is_fragment:
            yield from _checked(Terms(kind="threshold", subject=trimmed(words), approver=approver_in(statement.lead)))
        elif (only := find("only_for", text)) and any(
            is_among(each.name, SENSITIVE) for each in terms_in(text[: only.start()])
        ):
            yield Terms(kind="prohibition", subject=trimmed(text[: only.start()]), unless=trimmed(text[only.end() :]))
        else:
            yield from _economy_only(words, unless)


def _most(words: str, heading: str) -> Terms | None:
    """A cap on hours, days or people is a ban on more of them."""
    if (
        not (
            says("cap", words)
            or (says("under", words) and says("binding", words) and "이내" not in words and "within" not in words)
        )
        or says("ahead", words)
        or not (measure := measure_in(words))
        or says("usually", words)
        or says("narrative", heading)
    ):
        return None
    about = " ".join(chunks_of(words.replace(measure, "|"))[:2]) or heading
    subject = f"{about} {measure} 초과" if has_hangul(words) else f"{about}: more than {measure}"
    return Terms(kind="prohibition", subject=subject) if 0 < len(terms_in(about)) <= NEAREST else None


def _checked(terms: Terms) -> Iterator[Terms]:
    """A subject that points elsewhere, or runs on, cannot be compared with an action."""
    # A short ban may hold a clause of its own: "to people who have unsubscribed".
    is_short = terms.kind == "prohibition" and len(terms.subject.split()) <= LONGEST_WITH_CLAUSE
    words = (
        re.sub(r" (?:who (?:have|has|are)|while \w+(?: \w+)? (?:is|are)) ", " ", terms.subject)
        if is_short
        else terms.subject
    )
    is_narrative = says("narrative", words) or re.search(r"@|^Some |\b[A-Z]\w+ \d", terms.subject)
    if 0 < len(terms_in(terms.subject)) <= MOST_TERMS and not says("pointer", terms.subject) and not is_narrative:
        yield from () if _is_vague(terms.subject) else (terms,)


def _is_vague(subject: str) -> bool:
    """All that can be compared of "working extra hours" or "promote your talk" is a word that is not its point."""
    term, *others = terms_in(subject)
    following = subject[term.start :].split()[1:2]
    if others or not following or has_hangul(subject):
        return False
    return following[0] in {"your", "the", "a"} or (term.kind == "word" and following[0] not in PREPOSITIONS.split())


def _opens_list(lead: str) -> bool:
    """Of things that need consent, rather than of the steps to get it."""
    return says("need", lead) and len(lead.split()) <= LONGEST_LEAD and not says("narrative", lead)


def _banned_by_lead(statement: Statement, heading: str) -> str:
    lead = statement.lead or heading
    bans = says("forbidden", lead) or (says("forbid", lead) and not says("no_ban", lead))
    if bans and statement.is_fragment and not says("condition", lead) and not says("consent", lead):
        return trimmed(without_exemption(_before("aside", statement.text))[0])
    return ""


def _before(cue: str, text: str) -> str:
    match = find(cue, text)
    return text[: match.start()] if match and match.start() else text


def _banned(text: str) -> str:
    """What the words forbid, if anything."""
    if has_hangul(text):
        cue = find("forbidden", text)
        if not cue or (cue[0].startswith("지") and says("no_ban", text[: cue.start()])):
            return ""
        return _korean_deed(text[: cue.start()], cue[0])
    if begins_with("condition", text):
        return ""
    text = re.sub(
        r"^(.+) (?:must|should) (?:stay|be kept) (?:off|out of|away from) ", r"\1 must not be stored on ", text
    )
    text = re.sub(
        r",? (?:including|such as) ([^,]{1,60}(?:, [^,]{1,30}){0,4}?),(?= (?:is|are|may|must|can))", r", \1", text
    )
    if opening := re.match(r"No (?!one\b)(.+?)(?: (?:may|can|shall|should|will|is|are) (?:to )?(?:be )?(.*))?$", text):
        is_ban = not says("no_ban", text) and not says("consent", text) and not re.search("needed|necessary", text)
        return _joined(opening[1], opening[2] or "") if is_ban else ""
    verb, state = (
        find("forbid", text)
        or re.search(r"^(?:No one|Nobody) (?:may|should|shall|can|is (?:allowed |permitted )?to)", text),
        find("forbidden", text),
    )
    if state and (not verb or state.start() < verb.start()):
        return _joined(text[: state.start()], text[state.end() :])
    if not verb:
        return ""
    who, rest = text[: verb.start()].strip(), text[verb.end() :].strip()
    if begins_with("no_ban", rest) or says("condition", who):
        return ""
    if rest.startswith("be "):
        return _joined(who, rest[3:])
    is_description = (
        verb[0].lower().startswith(("do", "will", "won"))
        and who
        and not re.match("reimb|pay|cover|allow|permit", rest)
        and not re.fullmatch("[Ww]e|[Pp]lease", who)
    )
    is_order = (
        len(who.split()) <= LONGEST_ACTOR
        and re.match("must|shall|may|should|are|is", verb[0])
        and not says("pointer", who)
    )
    return "" if is_description or (who and not ends_with("actor", who) and not is_order) else _joined("", rest)


def _korean_deed(words: str, ban: str) -> str:
    """The stem that is left of "받을 수 없다" or "버리지 않는다" becomes a noun."""
    deed = trimmed(_KOREAN_VERB.sub("", words))
    is_stem = (ban.startswith("지") and words.endswith(deed)) or (
        ban.startswith("수") and words.endswith(f" {deed[-1:]}을 ")
    )
    return f"{deed}기" if deed and is_stem else deed


def _joined(thing: str, rest: str) -> str:
    rest = _before("aside", f" {rest}").split(" - ")[0].split(" — ")[0]
    if thing and not terms_in(thing) and not says("actor", thing) and len(terms_in(rest)) < 2:
        return ""
    if not terms_in(rest):
        return trimmed(thing)
    # A verb is a part of its own, since it goes with each of the things that follow it.
    return f"{trimmed(thing)}: {rest.strip(' .,')}" if thing.strip() else rest.strip(" .,")


def _needing_consent(text: str) -> str:
    consent = find("consent", text)
    if not consent or not says("need", text) or says("no_consent", text) or says("exception", text):
        return ""
    if has_hangul(text):
        measure = measure_in(text) if says("over", text) or says("or_more", text) else None
        words = text[: consent.start()].replace(measure, "|") if measure else text[: consent.start()]
        bound = [f"{measure} {'초과' if says('over', text) else '이상'}"] if measure else []
        return " ".join([*chunks_of(words, approver_in(text)), *bound])
    if begins_with("condition", text):
        return ""
    if (needs := _NEEDS.search(text)) and needs.start() < consent.start():
        thing = trimmed(text[: needs.start()])
        if len(text[needs.end() : consent.start()].split()) > NEAREST:
            return ""
        if (terms_in(thing) and not ends_with("actor", thing)) or weight_of(thing) == 4:
            return thing
    elif not begins_with("need", text) and not begins_with("before", text):
        return ""
    if begins_with("before", text):
        return trimmed(pattern("before").sub("", text.partition(",")[0], 1))
    purpose = pattern("before").search(text, consent.end())
    if not purpose or len(text[consent.end() : purpose.start()].split()) > NEAREST:
        return ""
    return trimmed(_before("aside", text[purpose.end() :]))


def _with_hours(terms: Terms) -> Terms:
    """A ban on something "on flights under six hours" exempts longer ones."""
    found = re.search(
        r"(?:under|shorter than|less than) (\w+ hours)|(\d+시간) (?:미만|이하|이내)[의인]?", terms.subject
    )
    if not found:
        return terms
    exempt = f"{found[1]} or more" if found[1] else f"{found[2]} 이상"
    return terms.but(subject=trimmed(terms.subject.replace(found[0], "")), unless=exempt)


def _economy_only(words: str, unless: str) -> Iterator[Terms]:
    is_flying = "economy" in (term.name for term in terms_in(words)) and says("cabin", words)
    is_flying = is_flying and not says("forbid", words)
    if is_flying and (says("need", words) or re.search(r"^(?:Book|Fly)|standard|원칙|한다|합니다|해야", words)):
        subject = "business or first class" if language_of(words) == "en" else "비즈니스석 또는 일등석"
        hours = _with_hours(Terms(kind="prohibition", subject=words)).unless
        approver = approver_in(unless) if says("consent", unless) else None
        kind = "threshold" if says("consent", unless) else "prohibition"
        yield Terms.model_validate({"kind": kind, "subject": subject, "unless": hours or unless, "approver": approver})
