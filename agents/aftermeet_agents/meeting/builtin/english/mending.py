"""Mends an English title that still reads as speech, and knows one that is past mending."""

import re

from aftermeet_agents.meeting.builtin.english import lexicon
from aftermeet_agents.meeting.builtin.english.morphology import can_be, is_action, is_participle, verb_of
from aftermeet_agents.meeting.builtin.english.tasks import capitalised, terms
from aftermeet_agents.meeting.builtin.english.things import things_in
from aftermeet_agents.meeting.builtin.phrases import Phrases, words

_LEFT_HANGING = Phrases("""
    and (get|have|put|take|do|give) (it|that|them|this), and (get on|let|have|go|do so)
    (that|which|who) (I|we|you|they), myself, first thing
    [first thing] in the (morning|afternoon|evening), (that|the same) (day|morning|afternoon|night), today, tonight
    tomorrow, during the week, regardless, once, (for|from|with|to) (you|me), offline, lah, from here
""")
_REWORDINGS = (
    (r"\b(the|an?) (?:the|an?) ", r"\1 "),
    (r"^(?:Go|Come) (?:and |(?=(?:sit|see|get|check|talk|ask|buy|fetch|look|find) ))", ""),
    (r"^(?:Fancy|Prevail on you to|Fix to|Propose to|Plan to|Aim to|Ask (?:is )?that (?:everybody|everyone)) ", ""),
    (
        r"^(Send|Get|Transfer|Give|Bring|Do|Make|Find|Buy|Email|Shoot) (?:you|me|us) "
        r"(?!know|and|to|back|in\b|out|up\b|an? (?:call|hand))",
        r"\1 ",
    ),
    (r" (?:from|with|for) (?:you|me)(?: offline)?(?= (?:for|about|on) )", ""),
    (r"^(?:Take|Have) an?(?:other)? (?:quick |good |closer )?look (at|through|into|over) ", r"Look \1 "),
    (r"^(?:Take|Have) a (?:first )?(?:stab|crack|pass|go) at (?=the |an? )", "Draft "),
    (r"^(?:Take|Own|Take on) (?=the(?: \S+){1,3}$)(?!.* (?:down|up|out|off|in|back|home|away|to)\b)", "Handle "),
    (r"^Have (?=(?:the|an?|two|three|some) (?!look|word|go|chat|think|meeting|call))", "Get "),
    (r"^(\w+) (?:that|which|this) means ", r"\1 "),
    (r"^Get back to you (?=[A-Z])", "Get back to "),
    (r"^Shoot (?=the |those |an? )(?=.*(?:email|note|link|times|numbers|message))", "Send "),
    (r"\blike (?=two|three|four|five|six|ten|\d)", ""),
)
_PARTED = re.compile(
    r"^(Send|Clean|Dig|Sort|Write|Type|Set|Fill|Print) ((?:the|those) (?:[\w-]+ ){0,2}[\w-]+) (up|out)$"
)
_STRAY = words("already unfortunately is are was were im ill ive he's she's it's that's i'm me")
"""After the verb, these show that it was not the start of a task."""
_NO_ERRAND = Phrases("go (from|about), (add|come|live) up to, (let|give) me, (amount|seem|appear) to")
_EMBEDS = Phrases(
    "that, if, whether, what, whatever, who, how, why, when, where, sure, know, tell, say, before, after, until"
)


def mended(title: str) -> str:
    title = re.sub(r"\s+", " ", title).strip(" ,")
    for pattern, plain in _REWORDINGS:
        title = capitalised(re.sub(pattern, plain, title))
    first, _, rest = title.partition(" ")
    if not is_action(first) and (first.endswith("ing") or first == "Has") and (root := verb_of(first)):
        first = root.capitalize()
    rest = re.sub(r"\band (?:to )?(\w+)(?= (?:it|them|for|back)\b)", _in_step, rest)
    if terms(shorter := _LEFT_HANGING.trim_end(rest)) or shorter == "out":
        rest = shorter
    title = _PARTED.sub(r"\1 \3 \2", f"{first} {rest}".strip())
    return re.sub(
        r"\b(?:that|this|those|these) (?=[a-z]{3,}(?: [a-z]+)?$)(?<!say that )(?<!them that )", _article, title
    )


def is_scrap(title: str) -> bool:
    """It does not read as something to do."""
    verb, *rest = title.lower().split() or [""]
    plain = _EMBEDS.before(title).lower().split()[1:]
    if _STRAY & set(plain[:1]) or (_STRAY - {"me"}) & set(plain) or (verb == "get" and "had" in rest):
        return True
    if (len(rest) > 1 and rest[-1] == verb) or _NO_ERRAND.opens(title):
        return True
    if verb in ("the", "a", "an") or re.match(r"\w+ (?:at |through |into )?(?:those|these|them) and \w+$", title):
        return True
    is_light = verb in lexicon.LIGHT_VERBS and not lexicon.WORK_PHRASES.opens(title)
    if not is_light or not rest or _EMBEDS.find(title) or " and " in title:
        return False
    is_only_manner = all(word in lexicon.STOP_WORDS or can_be(word, "ADJ") or can_be(word, "ADV") for word in rest)
    return is_only_manner and not things_in(title) and not lexicon.PRONOUNS & set(rest)


def _in_step(found: re.Match[str]) -> str:
    """ "Fetch the flags and putting them up" goes on as it began."""
    root = verb_of(found[1])
    return f"and {root}" if root and (found[1].endswith("ing") or found[1] == root) else found.group()


def _article(found: re.Match[str]) -> str:
    following = found.string[found.end() :].split()
    is_noun = not any(word in lexicon.STOP_WORDS or is_participle(word) for word in following)
    return "the " if is_noun and not things_in(found.string[: found.start()].partition(" ")[2]) else found.group()
