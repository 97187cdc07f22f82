"""Finds the agenda item that a Korean sentence announces."""

from aftermeet_agents.language.names_ko import TITLES
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, words_of
from aftermeet_agents.meeting.builtin.korean.people import mentions
from aftermeet_agents.meeting.builtin.korean.words import terms
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.sentences import Sentence

_OPENERS = Phrases(
    """
    (오늘|오늘의|첫|첫 번째|두 번째|세 번째|네 번째|다음|마지막) (안건|주제|의제)[은|는], 다음은, 다음으로, 그다음[은]
    (첫|두|세|네) 번째는, 마지막으로, 의사일정 *항, 안건은
    """,
    spaced=False,
)
_CLOSERS = Phrases(
    """
    [에 대해|에 대해서|부터|을|를] (얘기|이야기|논의)[를|부터] [좀] (하죠|해 보죠|해 봅시다|합시다|할게요|하겠습니다)
    [에 대해|에 대해서|부터|을|를] (얘기|이야기|논의)[를|부터] [좀] (해요|하자|해 보자|해 볼까요|할까요)
    (으로|로) 넘어(가죠|갈게요|가겠습니다|갑시다|가자|갈까요), (을|를) 상정(합니다|하겠습니다)
    부터 (보죠|볼게요|봅시다|보겠습니다|보자|시작하죠|시작할게요|하죠|합시다|갑시다|가죠|할게요)
    [의] (건|안건|얘기|말)(입니다|인데요|인데|이에요), 때문에 (모였|모이자고|모셨|불렀)
    [은|는] 어떻게 (됐|돼 가|되어 가|되고 있|진행되), [은|는] 어디까지 (됐|왔|했)
    (진행 상황|현황) [좀] (공유|보고|말씀)
    """,
    spaced=False,
)
_COPULA = Phrases("입니다, 이에요, 예요, 인데요, 인데, 이요", spaced=False)
_PROCEDURE = words("안건 주제 번째 순서 오늘은")
_MOST_WORDS = 6


def topic(sentence: Sentence) -> str | None:
    text = sentence.text.rstrip(" .?!")
    opener = _OPENERS.find(text)
    start = opener.end() if opener else 0
    closer = _CLOSERS.find(text[start:]) or (opener and _COPULA.closes(text[start:]))
    if not (opener or closer) or cues.UNRESOLVED.find(text):
        return None
    end = start + closer.start() if closer else len(text)
    said = [word for word in words_of(sentence) if start <= word.start < end]
    while said and (said[0].text in lexicon.FILLERS | _PROCEDURE or said[0].is_date):
        said.pop(0)
    if not said or len(said) > _MOST_WORDS or mentions(said, Cast(())) or not all(map(_is_noun, said[:-1])):
        return None
    last = text[said[-1].start : min(end, said[-1].end)]
    if said[-1].is_date or (said[-1].end <= end and not _is_noun(said[-1])) or last in _PROCEDURE | lexicon.EMPTY_NOUNS:
        return None
    named = " ".join([*(word.text for word in said[:-1]), last])
    is_no_subject = last.endswith((*TITLES, "단", "란")) or lexicon.AMOUNT.fullmatch(last)
    return named if len(last) > 1 and terms(last) and not is_no_subject else None


def _is_noun(word: Word) -> bool:
    return not word.verb and word.particle in ("", "의", "와", "과", "랑", "이랑") and word.text not in lexicon.POINTERS
