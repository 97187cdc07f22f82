"""Finds the people named in a Korean clause, and which of them is to do the work."""

from dataclasses import dataclass
from functools import lru_cache

from aftermeet_agents.language import names_ko
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words
from aftermeet_agents.meeting.builtin.korean.hangul import final
from aftermeet_agents.meeting.builtin.phrases import words

_CASES = {
    "subject": "께서 이가 가 이",
    "topic": "께서는 께서도 이는 이도 은 는 도",
    "dative": "이한테 이에게 한테는 에게는 한테 에게 께 보고 더러",
    "called": "아 야",
    "other": "이랑 하고 랑 와 과 의 을 를",
    "bare": "이요 요 입니다 이고 이고요 고요",
}
_ENDINGS = sorted(((end, case) for case, ends in _CASES.items() for end in ends.split()), key=lambda e: -len(e[0]))
_HONORIFICS = frozenset((*names_ko.HONORIFICS, "샘"))
_NOT_ALONE = _HONORIFICS - {"선생님", "선배님", *names_ko.KIN}
_TITLES = frozenset((*names_ko.TITLES, *names_ko.KIN)) - {"감사", "프로", "리드", "책임", "고문", "대리", "이사"}
_RANKS = (*names_ko.TITLES, *names_ko.OCCUPATIONS, "선생", "쌤")
_NOT_DOERS = ("고객", "손님", "부모", "환자", "회원", "보호자", "날씨", "글씨", "솜씨", "하나님", "부처님", "어르신")
_AFFILIATIONS = (*names_ko.UNIT_ENDINGS, "담당", "실습생", "신입", "알바")
THING_ENDINGS = tuple("실서비장표품료물기액량금증함록판체")
"""A word of three syllables that ends so is seldom a name."""
_YOU = words("너 니가 네가 너가 너는 넌 니 자네 자네가 니는")
_HANDING = words("맡기 시키 넘기")


@dataclass(frozen=True)
class Mention:
    name: str
    case: str
    said: Words


def is_full_name(word: str) -> bool:
    return len(word) == 3 and word[0] in names_ko.SURNAMES and word[1:] not in lexicon.VERBAL_NOUNS


def mentions(said: Words, cast: Cast) -> list[Mention]:
    found: list[Mention] = []
    for at, word in enumerate(said):
        before = said[at - 1] if at and not said[at - 1].pause else None
        following = said[at + 1] if at + 1 < len(said) else None
        if word.is_date or not (mention := _mention(word, before, following, cast)):
            continue
        if found and found[-1].said[-1] is before and len(mention.said) > 1 and found[-1].name in _TITLES:
            found.pop()
        if found and found[-1].said[-1] is before and found[-1].case == "bare" and _is_title(mention.name.split()[-1]):
            is_same = len(mention.said) > 1 or mention.name in _HONORIFICS or not _is_title(found[-1].name)
            if is_same and " " not in found[-1].name:
                first = found.pop()
                mention = Mention(f"{first.name} {mention.name.split()[-1]}", mention.case, (*first.said, word))
        found.append(mention)
    return [mention for mention in found if mention.name not in _NOT_ALONE]


@lru_cache(maxsize=65536)
def _is_title(word: str) -> bool:
    return word in _HONORIFICS or word in _TITLES or word.removesuffix("님") in _RANKS


@lru_cache(maxsize=65536)
def _readings(word: str) -> list[tuple[str, str, str]]:
    """Each way to cut the word into a name and a particle, with the particle's case."""
    cuts = [(word.removesuffix(end), end, case) for end, case in _ENDINGS if word.endswith(end) and word != end]
    return [] if word.startswith(_NOT_DOERS) else [(word, "", "bare"), *cuts]


def _mention(word: Word, before: Word | None, following: Word | None, cast: Cast) -> Mention | None:
    if word.text in lexicon.FILLERS:
        return None
    for core, ending, case in _readings(word.text):
        is_addressed = bool(following and following.text in _YOU)
        case = "called" if case == "bare" and is_addressed else case
        if before and core.endswith("님") and before.text in names_ko.COMMON_SURNAMES - {"이", "한", "오", "안", "전"}:
            return Mention(f"{before.text} {core}", case, (before, word))
        if (
            before
            and before.text in _TITLES
            and case == "subject"
            and len(core) in (2, 3)
            and not cast.knows(before.text)
        ):
            return Mention(core, case, (before, word))
        if _is_title(core):
            if before and _is_name(before, core, cast):
                return Mention(f"{before.text} {core}", case, (before, word))
            if core in _TITLES or core in _HONORIFICS or core.endswith("님") or cast.knows(core):
                return Mention(core, case, (word,))
        elif _is_titled(core) or (len(core) > 1 and cast.knows(core)):
            return Mention(core, "bare" if ending == "이" and cast.knows(core) and len(core) < 3 else case, (word,))
        elif len(core) == 2 and not word.verb and not word.text[:3].endswith(lexicon.NOUNS_LIKE_PARTICLES):
            is_familiar = ending in ("이가", "이는", "이한테") and final(core)
            if is_familiar or (case == "called" and (is_addressed or (ending and word.pause and following))):
                return Mention(core, case, (word,))
    return None


@lru_cache(maxsize=65536)
def _is_titled(word: str) -> bool:
    """김대리, 도윤님 and 민수씨."""
    plain = word.removesuffix("님")
    name = next(plain.removesuffix(rank) for rank in _RANKS if plain.endswith(rank)) if plain.endswith(_RANKS) else ""
    if is_full_name(name) or name in names_ko.COMMON_SURNAMES:
        return word not in lexicon.VERBAL_NOUNS
    return word.endswith(("님", "씨", "쌤")) and len(word) >= 3


def _is_name(word: Word, title: str, cast: Cast) -> bool:
    text = word.text
    if len(text) == 1:
        return text in names_ko.SURNAMES and (text != "나" or title in _RANKS) and title not in names_ko.KIN
    if cast.knows(text):
        return True
    if title.startswith(("형제", "자매")):
        return len(text) <= 4 and text not in lexicon.STOP_TERMS and word.particle in ("", "로")
    if (
        word.is_date
        or (word.verb and (len(text) > 2 or title not in ("씨", "님", "쌤")))
        or text in lexicon.STOP_TERMS
        or text in lexicon.VERBAL_NOUNS
    ):
        return False
    if title in ("씨", "님", "쌤") and (len(text) < 3 or not word.particle or is_full_name(text)):
        return len(text) <= 4 or text.isascii()
    if word.particle and not (word.particle == "은" and len(text) == 2):
        return False
    return is_full_name(text) or (len(text) == 2 and title.removesuffix("님") not in names_ko.TITLES)


def doer(said: Words, cast: Cast, *, is_given: bool = False) -> Mention | None:
    """Who is called or is the subject. With `is_given`, the clause is known to give someone a task."""
    named = mentions(said, cast)
    if hands_over(said):
        given = next((found for found in named if found.case == "dative"), None) or _marked(said, ("한테", "에게"))
        if given and (is_given or any(word.verb and word.verb.stem == "맡기" for word in said)):
            return given
    for case in ("subject", "called", "topic", "bare"):
        for found in named:
            if found.case == case and (case in ("subject", "called") or _stands_out(found, said, cast, is_given)):
                return found
    if is_given:
        bare = next((found for found in named if found.case == "bare"), None)
        return bare or _marked(said, ("이", "가", "께서", "에서")) or _before_handing(said)
    return None


def full_name_as_subject(said: Words) -> Mention | None:
    """Minutes name people with no title: "추성민이 마무리하기로 함"."""
    for word in said:
        if word.particle in ("이", "가") and is_full_name(word.noun) and not word.noun.endswith(THING_ENDINGS):
            return Mention(word.noun, "subject", (word,))
    return None


def without(said: Words, *people: Mention | None) -> list[Word]:
    """Also without what introduces them: 총무팀 남 과장, 우리 조카 병수."""
    starts = {word.start for person in people if person for word in person.said}
    for at in reversed(range(len(said) - 1)):
        word = said[at]
        is_ours = at > 0 and said[at - 1].text in ("우리", "저희", "내", "제") and not word.particle and not word.verb
        if said[at + 1].start in starts and not word.pause and (is_ours or word.text.endswith(_AFFILIATIONS)):
            starts.add(word.start)
    return [word for word in said if word.start not in starts]


def hands_over(said: Words) -> bool:
    """ "…한테 맡길게요", "…하라고 해"."""
    verbs = [word.verb for word in said if word.verb]
    return any(
        v.stem in _HANDING or v.noun == "부탁" or v.ending in ("라고", "달라고") or v.stem == "카" for v in verbs
    )


def _stands_out(found: Mention, said: Words, cast: Cast, is_given: bool) -> bool:
    is_near = bool(cast.candidates(found.name)) or found.name.endswith(("씨", "님", "쌤"))
    if found.case == "topic":
        return is_near or is_given or " " in found.name or found.said[0].text.endswith("이는")
    before = [word for word in said if word.start < found.said[0].start]
    opens = all(word.text in lexicon.FILLERS or word.is_date or word.particle in ("은", "는") for word in before)
    return (opens and (is_near or " " in found.name)) or (found.said[-1].pause and (is_near or opens))


def _marked(said: Words, particles: tuple[str, ...]) -> Mention | None:
    """Someone unknown, a team or a firm, known for a doer only by the particle."""
    for word in reversed(said):
        if word.particle in particles and not word.is_date and word.text not in lexicon.STOP_TERMS:
            is_unit = word.noun.endswith((*names_ko.UNIT_ENDINGS, "부", "과", "실", "업체", "측"))
            if len(word.noun) > 1 and word.noun not in lexicon.STOP_TERMS and (word.particle != "에서" or is_unit):
                return Mention(word.noun, "subject", (word,))
    return None


def _before_handing(said: Words) -> Mention | None:
    """ "영상은 다은이 시킬게"."""
    if len(said) > 1 and said[-1].verb and said[-1].verb.stem in _HANDING and not said[-2].verb:
        return Mention(said[-2].noun, "dative", (said[-2],))
    return None
