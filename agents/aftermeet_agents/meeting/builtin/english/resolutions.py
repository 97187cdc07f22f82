"""Words an English decision or open issue so that it stands alone."""

import re

from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.antecedents import PRONOUN, antecedent
from aftermeet_agents.meeting.builtin.english.clauses import fluent
from aftermeet_agents.meeting.builtin.english.morphology import is_action, is_gerund, verb_of
from aftermeet_agents.meeting.builtin.english.tasks import capitalised, shorten, terms
from aftermeet_agents.meeting.builtin.english.things import things_in
from aftermeet_agents.meeting.builtin.phrases import Phrases
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import Role, Talk

_LONGEST = 150
_LIKELY = 0.15
_CERTAIN = 0.4
_LEAD_INS = Phrases("""
    and, but, so, also, then, now, well, oh, ah, hm, okay, ok, alright, all right, right, yeah, yes, yep, sure, great
    fine, cool, perfect, thanks, anyway, look, sorry, in that case, honestly, like, I (think|guess|suppose|feel like)
    [it] (sounds|seems|looks) like, have it your way, that's it, stuff it, (we're|we are) [all] agreed
    I'm (going to|gonna) say, I'd say, let's say, the (honest|short) answer is [that], we can call (it|that)
    [yeah] nah, no objections, (that|motion|the motion) (passes|carries), it's unanimous, we [all] agree that
    (is that to say|does that mean|are we saying) [that]
    I would say, what we're going to do is, our plan is
    I've decided [that], fair enough, for the (record|minutes)
""")
_SEALS = Phrases("""
    [and|so] (that's|it's|that is) (decided|settled|agreed|final|that|the (decision|plan|rule)), then, okay, ok, right
    yeah, honestly, final, agreed, decided, we are all agreed, I (think|guess), [and] (done|end of story), though
    motion (passes|carries), we [all] agree, I've decided, we're doing it, let's [just] do it, period, new policy, btw
    [and] that's it, [and] we're sticking to it, we're making that policy, that's (the policy|resolved)
    anyway, so, and, but, please, I'm afraid, to be honest
""")
_DECIDED = Phrases("""
    (we|we've|we have) [all] (decided|agreed) (that|to), (the|our) [final] decision is [to|that], [final] decision
    (that's|it's) (decided|settled|agreed) [then], (decided|agreed|settled|resolved) [that|to|then], the plan is to
""")
_WE_WILL = Phrases("""
    let's [just], we'll [just], we will, we're (going to|gonna), we are going to, I (propose|suggest|say) we
    why don't we, shall we
""")
_PROPOSES = Phrases("""
    let's, (we|I) (should|could|can|propose|suggest|move|vote|recommend|say), I'd (say|rather|go|suggest)
    (shall|should|can|could) we, why (don't we|not), (how|what) about, what if we
    (proposal|motion|option|idea|suggestion) is
""")
_PROPOSING = Phrases("""
    (we|I) (should|could|can|propose|suggest|move|vote|recommend) [that] [we|to], (shall|should|can|could) we
    what if we, I'd (say|rather|suggest) [we], (the|my) (proposal|motion|idea|suggestion) is [to|that], maybe, why not
    (how|what) about [we]
""")
_NO_CONTENT = terms("""
    decided settled agreed agree final decision plan go going stick carried carries motion passes passed unanimous
    approved favour favor open undecided unresolved idea answer dunno clue mystery question mark tbd settle solved
    decide leave park table parked depends sounds works deal tell knows unclear air later moment view come hands
""")
_PROCEDURE = Phrases(
    "(move|moving) on, the next (thing|item|issue|topic), wrap up, talk more, get started, get back to you"
)
_IDIOMS = Phrases("(do|make|call) (it|that), like (this|that), (go|going|stick) with that, leave it at")
_REASONS = Phrases("because, 'cause, so that, which (is|means)")
_RESTART = re.compile(r"^(?:[\w']+ ){1,3}(?=I don't know (?:if|whether) )|^[^,]{1,20}, no, (?:okay|wait|sorry), ")
"""A false start that the speaker dropped."""
_QUESTION = re.compile(r"(?i)\b(?:who|what|when|where|which|how|whether|if)\b\S* \w+")
_DUMMY = re.compile(r"(?i)(?:it|that)(?:'s| is) (?:an? |the |(?:not |still )?\w+ (?:to|that|whether|if)\b)")
_POINTING = re.compile(
    r"(?i)^(?:it|that|this)(?= is | was | stays | goes |'s )"
    r"|(?<=\w )(?:it|that one|that|this)(?=$|,| (?:for|to|in|on|as|at|until|open|without)\b)"
)


def state(sentence: Sentence, scene: Scene, role: Role, talk: Talk) -> str:
    text = _cleaned(sentence.text[scene.start :], talk)
    earlier = [each for each in talk.before(sentence, 5) if each.language == "en"]
    if not terms(text) - _NO_CONTENT or (
        role is Role.OPEN and not things_in(text) and len(text.split()) < 9 and not _QUESTION.search(text)
    ):
        text = _from_before(role, earlier, talk)
    elif role is Role.OPEN and len(text.split()) < 4 and not scene.is_note:
        asked = _from_before(role, earlier[:2], talk)
        text = f"{asked} {capitalised(text)}" if asked.endswith("?") else text
    elif (pointing := _pointing(text)) and len(terms(text)) < 6:
        thing = antecedent(
            "it",
            [fluent(each.text) for each in earlier],
            talk.cast,
            apart=text[: pointing.end()],
            bar=_CERTAIN,
        )
        if thing and not terms(thing.text) & terms(text):
            text = text[: pointing.start()] + thing.text + re.sub(r"^'s ", " is ", text[pointing.end() :])
    if role is Role.DECISION and sentence.is_question and re.match(r"(?i)(?:is|are|does|did|who|when|where) ", text):
        return ""
    if role is Role.DECISION:
        text = _as_ruling(_proposed(text) if sentence.is_question else text)
        if text and not things_in(text) and len(text.split()) < 4:
            # "Two weeks" needs to say what for.
            thing = antecedent("", [fluent(each.text) for each in earlier], talk.cast, apart=text, bar=_LIKELY)
            text = f"{thing.text}: {text[0].lower()}{text[1:]}" if thing else text
    elif sentence.is_question and text and not text.endswith("?") and terms(text) <= terms(sentence.text):
        text += "?"
    is_empty = not terms(text) - _NO_CONTENT or (role is Role.DECISION and _PROCEDURE.find(text))
    return "" if is_empty else capitalised(shorten(text, _LONGEST))


def _pointing(text: str) -> re.Match[str] | None:
    """An early "it" that stands for a thing."""
    found = _POINTING.search(text)
    if not found or len(text[: found.start()].split()) > 4 or _DUMMY.match(text):
        return None
    return None if _IDIOMS.find(text[: found.end()]) else found


def _cleaned(text: str, talk: Talk) -> str:
    text = re.sub(r"(?i)^(?:\w+,? ){0,3}what we're going to (?:do|start doing) is,? (\w+ing)\b", _base_form, text)
    text = _LEAD_INS.trim_start(
        re.sub(r"(?i)^(?:good|no|wait|nobody|none), |,? like,", "", _LEAD_INS.trim_start(fluent(text)))
    )
    if (restart := _RESTART.search(text)) and len(text[restart.end() :].split()) > 3:
        text = _LEAD_INS.trim_start(text[restart.end() :])
    first, comma, rest = text.partition(", ")
    if comma and talk.cast.knows(first):
        text = _LEAD_INS.trim_start(rest)
    if len(text) > _LONGEST and (cue := cues.DECIDING.find(text) or cues.UNRESOLVED.find(text) or _WE_WILL.find(text)):
        # In a long ramble the matter is in the clause that holds the cue.
        joints = [joint.end() for joint in re.finditer(r", (?:and|but|so) | (?:but|so) ", text[: cue.start()])]
        text = _LEAD_INS.trim_start(text[joints[-1] :]) if joints else text
    text = _REASONS.before(text) if len(text) > _LONGEST // 2 and len(_REASONS.before(text)) > 25 else text
    while (seal := _SEALS.closes(text)) and (text[: seal.start()].endswith(", ") or seal.group().startswith("then")):
        text = text[: seal.start()].rstrip(" ,")
    return text.rstrip(" ,.!?")


def _base_form(found: re.Match[str]) -> str:
    return verb_of(found[1]) or found[1]


def _from_before(role: Role, earlier: list[Sentence], talk: Talk) -> str:
    """The proposal that "let's go with that" adopts, or the question that "no idea" leaves open."""
    full = [each for each in earlier if len(terms(each.text) - _NO_CONTENT) >= 2]
    if role is Role.DECISION:
        proposal = next((each for each in full if _PROPOSES.find(each.text)), None)
        proposal = proposal or next((each for each in full[:1] if not each.is_question and len(each.text) < 100), None)
        return _proposed(_cleaned(proposal.text, talk)) if proposal else ""
    if question := next((each for each in full[:3] if each.is_question), None):
        return _cleaned(question.text.rpartition(", but ")[2], talk) + "?"
    thing = antecedent("", [fluent(each.text) for each in earlier], talk.cast)
    return f"No answer yet on {thing.text}" if thing else ""


def _proposed(text: str) -> str:
    bare = _PROPOSING.trim_start(text)
    first, _, rest = bare.partition(" ")
    if first == "be":
        return text
    return (
        f"{verb_of(first)} {rest}" if bare != text and text.lower().startswith("what if") and verb_of(first) else bare
    )


def _as_ruling(text: str) -> str:
    """ "We'll keep the hall" is "Keep the hall"."""
    if (decided := _DECIDED.opens(text)) and not re.match(r" (?:on|by|with)\b", text[decided.end() :]):
        text = _LEAD_INS.trim_start(text[decided.end() :]) or text
    if cleft := re.match(r"(?i)(?:our|the) plan\b[^,]{0,80}? is,? (?=we'll |we're going to |we will )", text):
        text = text[cleft.end() :]
    if chosen := re.fullmatch(r"(?i)((?:[\w'-]+ ){1,4})it is", text):
        return f"Go with {chosen[1].strip()}"
    if (so := re.search(r", so (?=let's |we'll )", text)) and things_in(rest := text[so.end() :]):
        # The reason came first, and the ruling needs none of its words.
        text = text if PRONOUN.search(rest) else rest
    if lead := _WE_WILL.opens(text):
        rest = lexicon.ADVERBS.trim_start(text[lead.end() :])
        return re.sub(r",? and we'll ", " and ", rest) if is_action(rest.partition(" ")[0]) else text
    if (plain := re.match(r"(?i)we (?!have|need|do\b)(\w+) ", text)) and is_action(plain[1]) and " we" not in text:
        return text[plain.start(1) :]
    doing = re.match(r"(?i)(?:we're |we are )?(going|sticking|staying|keeping|switching) (?!to\b)(.+)", text)
    return f"{verb_of(doing[1])} {doing[2]}" if doing and is_gerund(doing[1].lower()) else text
