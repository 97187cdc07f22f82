import pytest

from aftermeet_agents.domain.analysis import Usage
from aftermeet_agents.domain.errors import ModelFailed
from aftermeet_agents.domain.memory import Edit
from aftermeet_agents.meeting.builtin import BuiltinAnalyst
from aftermeet_agents.meeting.state import Reasoning
from tests.memory.talk import CHAT, EARLIER, PLANNING, PLANNING_KO, say
from tests.office import ME, Office

AGAINST = "Cy: Let's move the party to Hall A."
CHAT_KO = (
    "준호: 어제 야구 보셨어요? 진짜 재밌던데요.",
    "서연: 구회 말에 홈런 나와서 소리 질렀잖아요.",
    "준호: 저는 치킨 먹다가 그 장면을 놓쳤어요.",
    "서연: 이번 주 토요일에 직접 보러 가려고요.",
)
CALLED_FOR = {
    "decision_contradicted": [
        "Let's move the party to Hall A.",
        "I’ll book Hall A for the party tomorrow.",
        "I think we should hold the party in Hall A, let me know what you think.",
        "If nobody objects, the party is in Hall A.",
        "How about we hold the party in Hall C?",
        "I'm going to go ahead and reserve Hall C for the party.",
        "Thanks. The party will be in Hall A, okay?",
        "워크숍 장소는 부산으로 하죠.",
        "워크숍 장소는 제가 부산으로 알아서 예약해 볼게요.",
        "워크숍 장소는 강릉으로 하는 게 어때요?",
    ],
    "constraint_broken": [
        "Let's spend $8,000 on catering.",
        "The catering quote came in at $6,400.",
        "워크숍 예산은 700만 원으로 잡겠습니다.",
        "워크숍 견적이 650만 원 나왔어요.",
    ],
    "rationale": [
        "Why did we pick Hall B?",
        "Aftermeet, remind me why the party is in Hall B.",
        "what was the reason for hall b again",
        "왜 제주로 정했죠?",
        "잠깐만요, 워크숍 장소를 제주로 한 이유가 뭐였죠?",
    ],
    "two_sides": [
        "Who was against Hall B?",
        "Can someone recap the pros and cons of Hall B?",
        "제주에 누가 반대했죠?",
        "워크숍 장소 찬반 의견 좀 정리해 주세요.",
    ],
}
HARMLESS = [
    "Hall A has a nice stage.",
    "Is Hall A free for the party?",
    "What about Hall A?",
    "Last year we held the party in Hall A.",
    "If it floods, we could move the party to Hall A.",
    "I'll tell Hall A that the party is elsewhere.",
    "We won't hold the party in Hall A.",
    "Let's compare Hall A for the party.",
    "We won't do that.",
    "Let's hold the party in Hall B as planned.",
    "Let's hold the board meeting in Hall A.",
    "The catering will cost $4,200.",
    "Would the catering cost $9,000?",
    "Let's spend $8,000 on laptops.",
    "That's why we picked Hall B.",
    "Why is the printer so slow?",
    "Why did we pick the blue logo?",
    "Everything has its pros and cons.",
    "부산도 워크숍 하기 좋은 곳이죠.",
    "워크숍 장소로 부산은 비싼가요?",
    "작년에는 워크숍을 부산에서 하기로 했었죠.",
    "워크숍 견적이 450만 원 나왔어요.",
    "왜냐하면 제주가 넓으니까요.",
]


@pytest.fixture(scope="module")
def remembering(tmp_path_factory):
    office = Office(tmp_path_factory.mktemp("home"))
    for meeting in (PLANNING, PLANNING_KO):
        office.plan(meeting, date=EARLIER)
    yield office
    office.close()


@pytest.fixture
def room(remembering):
    """Each test holds a meeting of its own."""
    sitting = remembering.app.live.begin(ME, "default")
    yield remembering
    remembering.app.archive.delete_sitting(ME, sitting.id)


def kinds(guides):
    return [guide.kind for guide in guides]


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind, texts in CALLED_FOR.items() for text in texts])
def test_a_guide_cites_what_was_said_and_comes_once(room, kind, text):
    (guide,) = say(room, f"Dee: {text}", f"Eve: {text}")
    assert (guide.kind, guide.turn, bool(guide.cited)) == (kind, 1, True)
    assert ("Feb 2026" if text[-2].isascii() else "2026년 2월") in guide.message
    for said in (each.citation for each in guide.cited):
        (line,) = (line for line in (PLANNING + PLANNING_KO).splitlines() if said.quote.text in line)
        assert line.startswith(said.quote.speaker)
        assert said.quote.text in guide.message


@pytest.mark.parametrize("text", HARMLESS)
def test_a_mention_a_question_or_another_subject_gets_none(room, text):
    assert say(room, f"Dee: {text}") == []


def test_both_sides_are_given_with_their_speakers(room):
    (guide,) = say(room, "Dee: What were the pros and cons of Hall B?")
    assert {("for", "Ana"), ("against", "Cy")} <= {(each.part, each.citation.quote.speaker) for each in guide.cited}


def test_a_request_may_point_back_at_the_last_guide(room):
    assert say(room, "Dee: Why did we decide that?") == []
    assert kinds(say(room, AGAINST, "Cy: Oh. Why did we decide that?")) == ["decision_contradicted", "rationale"]


def test_a_request_is_answered_from_turns_not_yet_reflected_on(room):
    (guide,) = say(room, "Ana: We decided to use Zoom because everyone has it.", "Dee: Sorry, why did we choose Zoom?")
    assert "everyone has it" in guide.message


@pytest.mark.parametrize(
    ("opening", "chat"), [("Ana: The party is in Hall B.", CHAT), ("민지: 워크숍 장소는 제주예요.", CHAT_KO)]
)
def test_drift_is_told_once_it_lasts_and_then_not_again(room, opening, chat):
    assert say(room, opening, *chat[:3], opening) == []
    assert kinds(say(room, *chat, *chat, opening, *chat)) == ["drift"]


def test_an_opening_chat_a_new_matter_and_a_clubs_own_subject_are_not_drift(room):
    printer = ["The printer upstairs jams daily.", "Its rollers look badly worn.", "Spare rollers take weeks."] * 2
    assert say(room, *CHAT, "Ana: The party is in Hall B.", *(f"Dee: {text}" for text in printer)) == []
    club = ["Our goalkeeper misses Saturday's football match.", "That football match needs another goalkeeper."] * 3
    assert say(room, "Ana: We need a goalkeeper for Saturday's football match.", *(f"Dee: {t}" for t in club)) == []


def test_the_day_of_a_chore_is_not_the_day_of_its_subject(office):
    office.plan("Ana: We agreed that the launch will be on April 20.", date=EARLIER)
    assert say(office, "Ben: I'll send the launch invitations on April 6.") == []
    assert kinds(say(office, "Ben: I'll move the launch to May 4.")) == ["decision_contradicted"]


def test_only_what_stands_is_defended(office):
    office.plan(PLANNING, date=EARLIER)
    office.plan("Ana: We decided to hold the party in Hall A.", date=EARLIER.replace(day=20))
    assert say(office, AGAINST) == []
    (guide,) = say(office, "Ben: Let's hold the party in Hall B.")
    office.app.memory.edit(ME, "default", Edit(fact_id=guide.cited[0].fact_id, deleted=True))
    assert kinds(say(office, AGAINST)) == ["decision_contradicted"]


def test_rooms_share_no_guides(office):
    office.plan(PLANNING, date=EARLIER)
    assert say(office, AGAINST, room=office.app.rooms.create(ME, "Other").id) == []


class Judge:
    name = "judge"

    def __init__(self, verdict):
        self._verdict = verdict

    def ask(self, _system, _user, reply):
        if self._verdict is None:
            raise ModelFailed("It timed out.")
        return reply(warranted=self._verdict), Usage()


@pytest.mark.parametrize(("verdict", "noticed"), [(True, [False]), (False, []), (None, [True])])
def test_a_model_may_veto_and_its_failure_is_noted(office, verdict, noticed):
    office.plan(PLANNING, date=EARLIER)
    office.environment |= {"AFTERMEET_ENGINE": "gemini", "GEMINI_API_KEY": "unused"}
    office.restart(engine_for=lambda *_: Reasoning(BuiltinAnalyst(), Judge(verdict)))
    assert [bool(guide.notice) for guide in say(office, AGAINST)] == noticed


def test_a_failed_run_is_told_once_and_later_turns_are_guided(office, monkeypatch):
    office.plan(PLANNING, date=EARLIER)
    with monkeypatch.context() as patch:
        patch.setattr(office.app.memory.store, "current", None)
        assert kinds(say(office, AGAINST, AGAINST)) == ["failure"]
    assert kinds(say(office, AGAINST)) == ["decision_contradicted"]
