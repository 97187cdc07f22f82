"""Names the mood in which a Korean clause ends."""

from functools import lru_cache

from aftermeet_agents.meeting.builtin.korean.hangul import final
from aftermeet_agents.meeting.builtin.korean.words import open_ending
from aftermeet_agents.meeting.builtin.phrases import Phrases

_LONGEST_ENDING = 24


def _table(phrases: str) -> Phrases:
    return Phrases(phrases, spaced=False)


_MOODS = {
    "relayed order": _table("""
        (라고|라|달라고) [좀] (해|하세요|해요|하자|하죠|하ㄹ게[요]|하겠습니다|했어[요]|했습니다|해 (줘[요]|주세요)|캐라)
        라고 [좀] 전(해|해 줘[요]|해 주세요|하ㄹ게[요]), (맡기|시키)(ㄹ게[요]|겠습니다|ㅂ시다|죠|자|세요)
    """),
    "arranged": _table("기로 [함|했음|했*|하셨*|하였*], (ㄴ다|겠다)고 (했*|하셨*|함|합니다), (신|준|한|온)대[요]"),
    "settling": _table("""
        (걸로|것으로|기로) [하죠|하ㅂ시다|해요|하자|하겠습니다|하ㄹ게[요]|하고[요]|해|가죠|가ㅂ시다|요]
    """),
    "promise": _table("""
        ㄹ(게|께)[요|여|용|유|예|라], 겠(습니다|슴다|습니더|십니더|심더|어요|어유|음|고요|소), ㄹ 테니[까|까요]
    """),
    "plan": _table("""
        ㄹ (예정|계획)[입니다|이에요|이야|임], ㄹ (거예요|거에요|겁니다|거야|거임), 려고[요| 합니다| 해요], 예정
    """),
    "favour": _table("""
        주(세요|세여|세유|십시오|시고[요]|시죠|고[요]|라|렴|이소|소|쇼|셈|삼|시게), 줘[요|라|유|봐], 좀, 바(랍니다|람)
        요망, 부탁[드립니다|드려요|드리ㄹ게요|드리겠습니다|합니다|해요|해|하ㄹ게[요]|요|함], ㄹ 것, 할 것
        주(시면|면) (됩니다|돼[요]|좋겠*|감사*|고맙*), (주셨|줬)으면 *, 주셔야 *
    """),
    "asking favour": _table("""
        ㄹ래[요], 주실랍니까, 주시겠*, 주시ㄹ까요, ㄹ 수 있*, 가능(하세요|하신가요|하ㄹ까요|하실까요)
        ㄹ (사람|분) [있*|계*]
    """),
    "order": _table("""
        세요, 세유, 십시오, 이소, (해|어|아|여|봐|와|놔|둬|내|려|거|겨)라, 도록 [해|해요|하세요], 시고[요]
    """),
    "necessity": _table("""
        야 (해[요]|합니다|돼[요]|됩니다|겠*|하는데[요]|되는데[요])
        야 (함|됨|죠|지[요]|하ㄹ *|되ㄹ *|되잖*|하잖*|하고[요]|되고[요])
        야 (하|되)ㄹ (것|거) 같*, 필요[해요|합니다|해|함|한데[요]|하겠*]
    """),
    "offer": _table("ㄹ까[요|유], 죠 뭐, 지 뭐"),
    "let us": _table("ㅂ시다, 입시더, 읍시다, (하|가|보|모이|만나|잡|받|두|주|넣|올리|바꾸)(자|죠|시죠)"),
    "how about": _table("어때[요], 어떠(세요|신가요|신지요), 어떨까[요], 어떻습니까, 괜찮(으세요|으신가요|을까요)"),
    "wish": _table("좋겠*, 싶(다|어[요]|네[요]|습니다|은데[요]), 텐데[요]"),
    "guess": _table("(것|거) 같*, 듯[요], 겠(죠|지[요]|네[요]), 나 봐[요]"),
    "explaining": _table("거든[요], 잖아[요], 더라[고|고요], (는|던|은|인|한)데[요], 니까[요], (라|어|아|해)서[요]"),
    "formal question": _table("습니까, 합니까, 입니까, 됩니까"),
    "copula": _table("입니다, 이에요, 예요, 이야, 이요, 임"),
    "going on": _table("고[요], 며"),
    "bare verb": _table("해, 봐, 와, 놔, 둬, 내, 려, 겨, 쳐"),
}  # fmt: skip


@lru_cache(maxsize=1024)
def mood_of(text: str) -> str:
    text = text.rstrip(" .,?!~^…ㅎㅋㅠㅜ")[-_LONGEST_ENDING:]
    opened = open_ending(text)
    endings = [(found.start(), name) for name, table in _MOODS.items() if (found := table.closes(opened))]
    is_past = any(final(sign) == "ㅆ" and sign not in "있겠" for sign in text.rpartition(" ")[2])
    if not endings:
        return "past" if is_past else "polite" if text.endswith(("요", "니다")) else "no ending"
    name = min(endings, key=lambda ending: ending[0])[1]
    return "past" if is_past and name in ("explaining", "going on") else name
