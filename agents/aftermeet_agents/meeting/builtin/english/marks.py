"""Names the grammatical traits of an English sentence, for the classifier."""

import re
from itertools import product

from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.english.morphology import is_action, is_gerund, is_participle, verb_of
from aftermeet_agents.meeting.builtin.phrases import words
from aftermeet_agents.meeting.builtin.sentences import Sentence

_TOKEN = re.compile(r"[^\W_]+(?:-[^\W_]+)*|'[a-z]+|[,;:]")
_SUBJECTS = {
    word: kind
    for kind, table in {
        "I": "i",
        "we": "we",
        "you": "you",
        "they": "he she they",
        "someone": "someone somebody anyone anybody who",
        "all": "everyone everybody",
        "it": "it that this there",
    }.items()
    for word in table.split()
}
_MODALS = {
    word: kind
    for kind, table in {
        "will": "will 'll shall going gonna won",
        "can": "can able",
        "could": "could would 'd",
        "might": "might may",
        "should": "should ought better",
        "must": "must need needs gotta",
        "want": "want wants wanna like love happy plan",
        "past": "was were did didn had wasn",
        "perfect": "have has 've haven hasn got",
        "be": "am is are 'm 's 're be been isn aren",
    }.items()
    for word in table.split()
}
_NEGATIONS = words("not 't never cannot")
_SKIPPED = words("to do don does doesn just also then really probably still definitely maybe all um uh actually please")
_QUESTION_WORDS = words("what how why where when who which")
_TABLES = {
    "on the spot": lexicon.ON_THE_SPOT,
    "hedge": lexicon.HEDGES,
    "unreal": lexicon.UNREAL,
    "reported": lexicon.REPORTED,
    "condition": lexicon.CONDITIONS,
    "meeting noun": lexicon.MEETING_NOUNS,
    "gathering": cues.GATHERING,
    "unable": cues.UNABLE,
    "cancel": cues.CANCELLING,
    "moving": cues.MOVING,
    "deciding": cues.DECIDING,
    "choosing": cues.CHOOSING,
    "unresolved": cues.UNRESOLVED,
    "recap": cues.RECAPPING,
}
_OPENINGS = {"yes": cues.YES, "weak yes": cues.WEAK_YES, "no": cues.NO, "taking": cues.TAKING_IT}
_MOST_CLAUSES = 4


def marks(sentence: Sentence, scene: Scene) -> list[str]:
    text = sentence.text[scene.start :]
    found = [name for name, table in _TABLES.items() if table.find(text)]
    found += [f"opens {name}" for name, table in _OPENINGS.items() if table.opens(text)]
    tokens = _TOKEN.findall(lexicon.OPENERS.trim_start(text))
    if len(tokens) > 1 and tokens[1] in ",:" and tokens[0][0].isupper() and scene.cast.knows(tokens[0]):
        found.append("vocative")
        tokens = tokens[2:]
    elif len(tokens) > 1 and tokens[-2] == "," and scene.cast.knows(tokens[-1]):
        found.append("vocative")
    lower = [token.lower() for token in tokens]
    if sentence.is_question:
        found.append("question open" if lower and lower[0] in _QUESTION_WORDS else "question closed")
    if any(not when.past for when in sentence.whens):
        found.append("dated")
    clauses = _clauses(tokens, lower, scene)[:_MOST_CLAUSES]
    crossed = [f"{clause[0]} + {trait}" for clause, trait in product(clauses[:2], found)]
    dated = [f"dated + {trait}" for trait in found] if "dated" in found else []
    plain = [name for clause in clauses for name in clause] or ["no clause"]
    return list(dict.fromkeys([*found, *plain, *crossed, *dated]))


def _clauses(tokens: list[str], lower: list[str], scene: Scene) -> list[list[str]]:
    """For each subject, its person and mood, then the same with the kinds of its verb and object."""
    clauses = []
    if lower[:2] == ["let", "'s"] or lower[:2] == ["let", "me"]:
        clauses.append(_predicate(f"let {lower[1]}", lower, 2))
    elif lower and (is_action(lower[0]) or lower[0] in ("please", "don")):
        clauses.append(_predicate("order", lower, 0))
    for at, word in enumerate(lower[:-1]):
        subject = _SUBJECTS.get(word)
        if not subject and tokens[at][0].isupper() and (lower[at + 1] in _MODALS or lower[at + 1] == "to"):
            is_name = word not in lexicon.NOT_NAMES and not verb_of(word)
            subject = "present" if scene.cast.knows(word) else "name" if is_name else None
        if subject and at and _MODALS.get(lower[at - 1]) in ("will", "can", "could", "should"):
            clauses.append(_predicate(f"{_MODALS[lower[at - 1]]} {subject}", lower, at + 1))
        elif subject and (lower[at + 1] in _MODALS or (subject != "it" and verb_of(lower[at + 1]))):
            clauses.append(_predicate(subject, lower, at + 1))
    return clauses


def _predicate(subject: str, lower: list[str], at: int) -> list[str]:
    mood, negated = "", False
    while at < len(lower) and (lower[at] in _MODALS or lower[at] in _SKIPPED or lower[at] in _NEGATIONS):
        negated = negated or lower[at] in _NEGATIONS
        modal = _MODALS.get(lower[at], "")
        if modal == "perfect" and lower[at + 1 : at + 2] == ["to"]:
            modal = "must"
        mood = (modal or mood) if mood in ("", "be", "perfect") else mood
        at += 1
    verb, following = [*lower[at : at + 2], "", ""][:2]
    root = verb_of(verb)
    kind = (
        "none" if not root else "work" if root in lexicon.WORK_VERBS else "light" if root in lexicon.VERBS else "other"
    )
    kind = "state" if root in lexicon.NOT_WORK else kind
    form = "ing" if is_gerund(verb) else "ed" if is_participle(verb) else "base"
    thing = "pronoun" if following in lexicon.PRONOUNS else "object" if following.isalnum() else "bare"
    head = f"{subject} {mood}{' not' * negated}"
    return [head, f"{head} {kind} {form}", f"{head} {thing}", f"verb {kind} {form} {thing}"]
