"""Names the grammatical traits of a Korean sentence, as evidence for the classifier."""

import re

from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.people import doer
from aftermeet_agents.meeting.builtin.korean.words import has_tense, open_ending, predicate
from aftermeet_agents.meeting.builtin.phrases import Phrases, words
from aftermeet_agents.meeting.builtin.sentences import Sentence


def _table(phrases: str) -> Phrases:
    return Phrases(phrases, spaced=False)


_MOODS = {
    "relayed order": _table("""
        (라고|라|달라고) [좀] (해|하세요|해요|하자|하죠|하ㄹ게[요]|하겠습니다|했어[요]|했습니다|해 (줘[요]|주세요)|캐라)
        라고 [좀] 전(해|해 줘[요]|해 주세요|하ㄹ게[요]), (맡기|시키)(ㄹ게[요]|겠습니다|ㅂ시다|죠|자|세요)
    """),
    "arranged": _table("기로 [함|했음|했*|하셨*|하였*], (ㄴ다|겠다)고 (했*|하셨*|함|합니다), (신|준|한|온)대[요]"),
    "settling": _table("(걸로|것으로|기로) [하죠|하ㅂ시다|해요|하자|하겠습니다|하ㄹ게[요]|하고[요]|해|가죠|가ㅂ시다|요]"),
    "promise": _table("ㄹ(게|께)[요|여|용|유|예|라], 겠(습니다|슴다|습니더|십니더|심더|어요|어유|음|고요|소), ㄹ 테니[까|까요]"),
    "plan": _table("ㄹ (예정|계획)[입니다|이에요|이야|임], ㄹ (거예요|거에요|겁니다|거야|거임), 려고[요| 합니다| 해요], 예정"),
    "favour": _table("""
        주(세요|세여|세유|십시오|시고[요]|시죠|고[요]|라|렴|이소|소|쇼|셈|삼|시게), 줘[요|라|유|봐], 좀, 바(랍니다|람), 요망
        부탁[드립니다|드려요|드리ㄹ게요|드리겠습니다|합니다|해요|해|하ㄹ게[요]|요|함], ㄹ 것, 할 것
        주(시면|면) (됩니다|돼[요]|좋겠*|감사*|고맙*), (주셨|줬)으면 *, 주셔야 *
    """),
    "asking favour": _table("ㄹ래[요], 주시겠*, 주시ㄹ까요, ㄹ 수 있*, 가능(하세요|하신가요|하ㄹ까요|하실까요), ㄹ (사람|분) [있*|계*]"),
    "order": _table("세요, 세유, 십시오, 이소, (해|어|아|여|봐|와|놔|둬|내|려|거|겨)라, 도록 [해|해요|하세요], 시고[요]"),
    "necessity": _table("""
        야 (해[요]|합니다|돼[요]|됩니다|겠*|하는데[요]|되는데[요]|함|됨|죠|지[요]|하ㄹ *|되ㄹ *|되잖*|하잖*|하고[요]|되고[요])
        야 (하|되)ㄹ (것|거) 같*, 필요[해요|합니다|해|함|한데[요]|하겠*]
    """),
    "offer": _table("ㄹ까[요|유], 죠 뭐, 지 뭐"),
    "let us": _table("ㅂ시다, 입시더, 읍시다, (하|가|보|모이|만나|잡|받|두|주|넣|올리|바꾸)(자|죠|시죠)"),
    "how about": _table("어때[요], 어떠(세요|신가요|신지요), 어떨까[요], 어떻습니까, 괜찮(으세요|으신가요|을까요)"),
    "wish": _table("좋겠*, 싶(다|어[요]|네[요]|습니다|은데[요]), 텐데[요]"),
    "guess": _table("(것|거) 같*, 듯[요], 겠(죠|지[요]|네[요]), 나 봐[요]"),
    "explaining": _table("거든[요], 잖아[요], 더라[고|고요], (는|던|은|인|한)데[요], 니까[요], (라|어|아|해)서[요]"),
    "copula": _table("입니다, 이에요, 예요, 이야, 이요, 임"),
    "going on": _table("고[요], 며"),
    "bare verb": _table("해, 봐, 와, 놔, 둬, 내, 려, 겨, 쳐"),
}  # fmt: skip
_ANYWHERE = {
    "no": cues.NO,
    "unable": cues.UNABLE,
    "cancel": cues.CANCELLING,
    "correct": cues.MOVING,
    "unresolved": cues.UNRESOLVED,
    "handover": cues.HANDOVER,
    "on the spot": lexicon.ON_THE_SPOT,
    "hedge": lexicon.HEDGES,
    "unreal": lexicon.UNREAL,
    "condition": lexicon.CONDITIONS,
    "meeting noun": lexicon.MEETING_NOUNS,
    "gathering": _table("만나, 만납, 만날, 모이, 모여, 모입, 모일, 뵙, 봬, 뵈, 봅시다, 다 같이"),
    "recap": _table("정리(하면|하자면|할게|하겠|해 보면|합니다), 요약(하면|하자면), 다시 한 번 (확인|말씀)"),
    "deadline": _table("까지, 중으로, 안으로, 내로, 중에, 안에, 전에"),
    "decide": _table("결정, 확정, 합의, 의결, 가결, 채택, 통과, 정(했|합시다|하죠|하자|한 거)"),
    "undecided": _table("아직, 모르겠, 미정, 보류, 추후, 나중에, 다음에, (할|될|일|을|는)지"),
    "habit": _table("항상, 원래, 매번, 맨날, 평소, 보통, 앞으로"),
    "already": _table("이미, 벌써, 아까, 어제, 지난, 저번, 방금"),
    "now": _table("지금, 잠깐, 잠시"),
    "quoted": _table("(다|라|냐|자)(고|더라|던데|면서|길래), (대|래)요"),
}
_PERSONS = {
    "I": words("제가 내가 저는 나는 난 전 저도 나도 지가"),
    "we": words("저희가 우리가 저희는 우리는"),
    "you": words("네가 니가 너가 너는 넌 너 니는 자네가 당신이"),
    "anyone": words("누가 누구 아무나"),
    "everyone": words("다들 모두 각자 여러분"),
}
_NEGATIONS = words("안 못")
_WORD = re.compile(r"[^\W_]+")


def marks(sentence: Sentence, scene: Scene) -> list[str]:
    text = sentence.text[scene.start :].rstrip(" .,?!~^…ㅎㅋㅠㅜ")
    said = _WORD.findall(text)
    person, rest = doer(text, scene.cast)
    mood, head = _mood(rest, said)
    subject = _subject(sentence, scene, person, said)
    verb = predicate(head)
    work = "no verb" if not verb else "work verb" if verb.known and verb.verb else "other verb"
    timing = _timing(sentence)
    found = [name for name, table in _ANYWHERE.items() if table.find(text)]
    found += [f"inner {_mood(piece, piece.split())[0]}" for piece in text.split(", ")[:-1][:4] if " " in piece]
    traits = {
        "question": sentence.is_question,
        "yes": (yes := cues.YES.opens(text)) and not text[yes.end() : yes.end() + 1].isalpha(),
        "only yes": cues.YES.is_all(text),
        "taking it": cues.TAKING_IT.closes(text),
        "chosen": cues.CHOSEN.closes(open_ending(text)),
        "negated": not _NEGATIONS.isdisjoint(said) or "않" in text,
        "pointer": not lexicon.POINTERS.isdisjoint(said),
        "work noun": any(word[:2] in lexicon.WORK_NOUNS for word in said),
        "courtesy": any(word[:2] in lexicon.NOT_WORK for word in said[-3:]),
        "no object": verb and not verb.before.strip(),
    }
    found += [name for name, holds in traits.items() if holds]
    paired = [name for name in found if name in ("question", "meeting noun", "gathering", "condition", "deadline")]
    found += [f"{mood} + {other}" for other in (subject, work, timing, *paired)]
    return [*found, mood, subject, work, timing, f"{subject} + {work}", f"{subject} + {timing}", f"{work} + {timing}"]


def _mood(text: str, said: list[str]) -> tuple[str, str]:
    """The mood of the last verb, and the text before its ending."""
    opened = open_ending(text)
    endings = [(found.start(), name) for name, table in _MOODS.items() if (found := table.closes(opened[-24:]))]
    is_past = bool(said) and any(has_tense(sign) and sign not in "있겠" for sign in said[-1])
    if not endings:
        return "past" if is_past else "polite" if text.endswith(("요", "니다")) else "no ending", text
    start, name = min(endings, key=lambda ending: ending[0])
    is_report = is_past and name in ("explaining", "going on")
    return "past" if is_report else name, opened[: max(0, len(opened) - 24) + start]


def _subject(sentence: Sentence, scene: Scene, person: str | None, said: list[str]) -> str:
    spoken = next((name for name, table in _PERSONS.items() if not table.isdisjoint(said)), None)
    if person and spoken != "I":
        is_present = any(speaker != sentence.speaker for speaker in scene.cast.candidates(person))
        return "someone present" if is_present else "someone absent"
    return spoken or "no subject"


def _timing(sentence: Sentence) -> str:
    coming = [when for when in sentence.whens if not when.past]
    if not coming:
        return "past date" if sentence.whens else "undated"
    return "clock" if any(when.time for when in coming) else "day"
