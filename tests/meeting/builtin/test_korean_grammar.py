import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.breaks_ko import breaks
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import KOREAN
from aftermeet_agents.meeting.builtin.korean.grammar import GRAMMAR
from aftermeet_agents.meeting.builtin.korean.hangul import infinitive
from aftermeet_agents.meeting.builtin.korean.verbs import parse
from aftermeet_agents.meeting.builtin.sentences import split_sentences
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk, Thread

CAST = Cast(["김민수", "박지은", "윤코치"])


def heard(*lines, is_note=False):
    """The last sentence of a meeting on Wednesday 4 March 2026, its scene, and the whole talk."""
    transcript = read_transcript("\n".join(lines if is_note else [f"박지은: {line}" for line in lines]))
    meeting = Meeting(id="m", title="회의", transcript=transcript, date=dt.date(2026, 3, 4), timezone="Asia/Seoul")
    talk = Talk(split_sentences(meeting), CAST)
    return talk.sentences[-1], Scene(CAST, is_note=is_note), talk


def tasks(role, *lines, is_note=False):
    sentence, scene, talk = heard(*lines, is_note=is_note)
    parts = GRAMMAR.parts(sentence, scene, role)
    return [(GRAMMAR.name(Thread([Remark(role, part)], role is Role.MEETING), talk), part) for part in parts]


def items(role, *lines, is_note=False):
    return [
        (task.title, part.person, next((f"{when.day:%m-%d}" for when in part.clause.dates[::-1] if when.day), None))
        for task, part in tasks(role, *lines, is_note=is_note)
    ]


@pytest.mark.parametrize(
    ("stem", "form"), [("받", "받아"), ("올리", "올려"), ("부르", "불러"), ("쓰", "써"), ("모으", "모아"), ("보", "봐")]
)
def test_infinitive(stem, form):
    assert infinitive(stem) == form


@pytest.mark.parametrize(
    ("word", "stem", "kind"),
    [
        ("만드세요", "만들", "final"),
        ("만들게", "만들", "final"),
        ("갈게", "가", "final"),
        ("보내드리겠습니다", "보내", "final"),
        ("실어서", "싣", "step"),
        ("읊을게요", "읊", "final"),
        ("바쁘니까", "바쁘", "background"),
    ],
)
def test_verb_is_parsed(word, stem, kind):
    verb = parse(word)
    assert (verb.stem, verb.kind) == (stem, kind)


@pytest.mark.parametrize("word", ["견적을", "명단은", "홈페이지", "금요일까지만", "사물함"])
def test_noun_is_no_verb(word):
    assert parse(word) is None


@pytest.mark.parametrize(
    ("role", "speech", "title"),
    [
        (Role.COMMIT, "견적서는 제가 모레까지 보내 드리도록 하겠습니다.", "견적서 발송"),
        (Role.COMMIT, "컵밥 업체 견적은 제가 한번 받아 볼게요.", "컵밥 업체 견적 받기"),
        (Role.COMMIT, "관리비는 내가 낼게", "관리비 납부"),
        (Role.COMMIT, "축문은 제가 읊을게요.", "축문 읊기"),
        (Role.COMMIT, "현수막은 지가 맞추겠심더.", "현수막 주문"),
        (Role.COMMIT, "비가 온다니까 제가 우비를 사 올게요.", "우비 구매"),
        (Role.COMMIT, "내가 펜션 알아보고 단톡에 올릴게.", "펜션 알아보기"),
        (Role.REQUEST, "민수야 행주 좀 헹궈 놔라", "행주 헹구기"),
        (Role.REQUEST, "부스 배치도 좀 그려 주실 수 있을까요?", "부스 배치도 그리기"),
        (Role.REQUEST, "다들 자기평가서 제출하는 거 잊지 마세요.", "자기평가서 제출"),
        (Role.COMMIT, "회의록은 제가 드라이브에 올려놓겠습니다.", "회의록 드라이브에 업로드"),
        (Role.NEED, "누군가는 창고 정리를 해야 할 텐데요.", "창고 정리"),
        (Role.NEED, "소화기 점검도 해야 되지 않아요?", "소화기 점검"),
        (Role.NEED, "토너 발주는 넣어야 할 것 같은데.", "토너 발주"),
        (Role.MEETING, "다음 주 화요일 세 시에 예산 조정 회의 한번 하시죠.", "예산 조정 회의"),
        (Role.MEETING, "금요일 두 시에 여기서 다시 봬요.", "후속 회의"),
    ],
)
def test_title_in_each_register(role, speech, title):
    assert [found for found, _, _ in items(role, speech)] == [title]


@pytest.mark.parametrize(
    ("role", "lines", "title"),
    [
        (Role.COMMIT, ("복합기 토너가 떨어졌어요.", "제가 주문할게요."), "복합기 토너 주문"),
        (Role.COMMIT, ("안전 계획서를 내야 합니다.", "양식이 바뀌었어요.", "그건 제가 낼게요."), "안전 계획서 제출"),
        (Role.COMMIT, ("후원자 명단이 엉망이에요.", "명단은 제가 정리할게요."), "후원자 명단 정리"),
        (Role.MEETING, ("신메뉴 시식회는 언제 하죠?", "금요일 세 시 어때요?"), "신메뉴 시식회"),
    ],
)
def test_left_out_object_comes_from_the_talk(role, lines, title):
    assert items(role, *lines)[0][0] == title


def test_title_with_no_object_anywhere_points_back():
    assert tasks(Role.COMMIT, "그건 제가 보낼게요.")[0][0].points_back


@pytest.mark.parametrize(
    ("role", "speech", "wanted"),
    [
        (Role.REQUEST, "민수 씨, 대관료는 금요일까지 입금해 주세요.", [("대관료 입금", "민수 씨", "03-06")]),
        (Role.GIVE, "간판 수리는 총무팀 오 과장한테 맡길게요.", [("간판 수리", "오 과장", None)]),
        (Role.REQUEST, "월요일 행사 명찰 좀 출력해 줘, 금요일까지.", [("행사 명찰 출력", None, "03-06")]),
        (Role.COMMIT, "10일에 장날이니까 그날 모종 사 올게요.", [("모종 구매", None, "03-10")]),
        (
            Role.REQUEST,
            "한 대리는 자재 발주하고, 오 반장은 점검표를 금요일까지 작성해 주세요.",
            [("자재 발주", "한 대리", None), ("점검표 작성", "오 반장", "03-06")],
        ),
        (
            Role.COMMIT,
            "식당은 내가 예약할 테니까 민수는 케이크 좀 주문해 줘.",
            [("식당 예약", "박지은", None), ("케이크 주문", "민수", None)],
        ),
        (
            Role.RECAP,
            "정리하면 민수 씨 내일 포스터 인쇄, 저는 금요일 대관 신청입니다.",
            [("포스터 인쇄", "민수 씨", "03-05"), ("대관 신청", "박지은", "03-06")],
        ),
    ],
)
def test_each_item_has_its_own_person_and_date(role, speech, wanted):
    assert items(role, speech) == wanted


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("견적서 발송 (담당: 김민수, ~3/13)", ("견적서 발송", "김민수", "03-13")),
        ("배수로 점검 - 최도윤 주무관, 3. 12.까지", ("배수로 점검", "최도윤 주무관", "03-12")),
        ("의자 구입 필요 (담당 미정)", ("의자 구입", None, None)),
        ("총무가 회비 장부를 정리하기로 함", ("회비 장부 정리", "총무", None)),
    ],
)
def test_shorthand_of_minutes(line, wanted):
    assert items(Role.GIVE, line, is_note=True) == [wanted]


def test_answer_keeps_only_the_date_that_is_offered():
    sentence, scene, _ = heard("팀장님, 내일은 어렵고 금요일까지 드릴게요.")
    (part,) = GRAMMAR.parts(sentence, scene, Role.WHEN)
    assert ([when.words for when in part.clause.dates], part.person) == (["금요일"], None)


@pytest.mark.parametrize(
    ("speech", "party"), [("견적서는 한빛인쇄에 보낼게요.", ("한빛인쇄",)), ("견적서는 단톡방에 보낼게요.", ())]
)
def test_only_mail_has_a_party_to_write_to(speech, party):
    assert tasks(Role.COMMIT, speech)[0][0].write_to == party


@pytest.mark.parametrize(
    ("role", "lines", "statement"),
    [
        (Role.DECISION, ("그럼 간식은 샌드위치로 가죠.",), "간식은 샌드위치로 결정"),
        (Role.DECISION, ("재고가 많으니까 굿즈는 반값에 파는 걸로 합시다.",), "굿즈는 반값에 팔기로 결정"),
        (Role.DECISION, ("올해는 달력을 만들지 맙시다.",), "올해는 달력을 만들지 않기로 결정"),
        (
            Role.DECISION,
            ("로고는 파란색으로 바꾸는 게 어때요?", "네, 그렇게 합시다."),
            "로고는 파란색으로 바꾸기로 결정",
        ),
        (Role.DECISION, ("신문 광고는 내야죠.", "안 내기로 했어요."), "신문 광고 안 내기로 결정"),
        (Role.OPEN, ("버스로 갈지 기차로 갈지는 아직 모르겠어요.",), "버스로 갈지 기차로 갈지 미정"),
        (Role.OPEN, ("주차 문제는 의견이 갈리니 다음에 얘기하죠.",), "주차 문제는 보류"),
    ],
)
def test_statement_stands_alone(role, lines, statement):
    sentence, scene, talk = heard(*lines)
    assert GRAMMAR.state(sentence, scene, role, talk) == statement


@pytest.mark.parametrize(
    ("speech", "topic"),
    [
        ("다음은 봄 축제 예산입니다.", "봄 축제 예산"),
        ("홈페이지 개편은 어떻게 돼 가요?", "홈페이지 개편"),
        ("다음은 김 과장님입니다.", None),
        ("그건 어떻게 됐어요?", None),
    ],
)
def test_agenda_topic(speech, topic):
    assert KOREAN.topic(heard(speech)[0]) == topic


def test_marks_name_mood_and_person():
    sentence, scene, _ = heard("민수 씨, 내일까지 명단 좀 보내 주세요.")
    assert {"favour + someone present", "work verb", "deadline"} <= set(GRAMMAR.marks(sentence, scene))


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        ("명단은 제가 낼게요 간식은 누가 사요", [10]),
        ("제가 보낼게요 내일", []),
        ("죄송한데요 명단 좀 보내 주세요", []),
        ("제가 할게요 하고 말만 하더라고요", []),
    ],
)
def test_run_on_speech_is_cut_between_sentences_only(text, stops):
    assert list(breaks(text)) == stops


@pytest.mark.parametrize(("said", "label"), [("윤 코치님", "윤코치"), ("민수야", "김민수"), ("최 과장", "최 과장")])
def test_name_finds_its_speaker(said, label):
    assert CAST.label(said) == label


PIECES = [
    "제가",
    "민수 씨",
    "그건",
    "내일",
    "명단을",
    "보내",
    "주세요",
    "하고",
    "걸로",
    "할지",
    "(",
    ",",
    "-",
    "ㅋㅋ",
    "요",
]


@given(
    st.lists(st.sampled_from(PIECES) | st.text("가각갈값했는지요A1", min_size=1), max_size=12), st.sampled_from(Role)
)
def test_any_words_in_any_role_give_a_part_and_a_title(said, role):
    for is_note in (False, True):
        sentence, scene, talk = heard(" ".join(["회의", *said]), is_note=is_note)
        found = tasks(role, " ".join(["회의", *said]), is_note=is_note)
        assert found and all(task.title for task, _ in found)
        assert isinstance(GRAMMAR.state(sentence, scene, role, talk), str)


def named(*remarks, is_meeting=False):
    """The title of a thread. A line with no role is talk around it."""
    _, scene, talk = heard(*(line for _, line in remarks))
    thread = [
        Remark(role, GRAMMAR.parts(sentence, scene, role)[0])
        for (role, _), sentence in zip(remarks, talk.sentences, strict=True)
        if role
    ]
    return GRAMMAR.name(Thread(thread, is_meeting), talk)


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        (["예산 조정 회의도 해야 하는데 금요일 어때요?"], "예산 조정 회의"),
        (["끝으로 신입 보안 교육이요.", "금요일 두 시에 소회의실 비어요."], "신입 보안 교육"),
        (["금요일에 면접 일정 조율 회의가 있겠습니다."], "면접 일정 조율 회의"),
        (["간판 위치 잡아야 되니까 금요일에 현장에서 뵐게요."], "간판 위치 회의"),
        (["금요일 두 시에 다시 모이죠."], "후속 회의"),
    ],
)
def test_meeting_is_named_by_its_subject_wherever_that_was_said(lines, title):
    assert tasks(Role.MEETING, *lines)[0][0].title == title


@pytest.mark.parametrize(
    ("role", "lines", "title"),
    [
        (Role.GIVE, ["복사 용지도 사야 돼요.", "그건 누가 됐든 사 놓는 걸로 하고."], "복사 용지 구매"),
        (Role.GIVE, ["행사 포스터는 홍보 담당 민수 씨가 만드는 걸로 합시다."], "행사 포스터 제작"),
        (Role.GIVE, ["가격표 고치는 건 매장 담당 민수 씨가 하는 걸로 하죠."], "가격표 수정"),
        (Role.REQUEST, ["출장 보고서 써 주세요."], "출장 보고서 작성"),
        (Role.COMMIT, ["협찬 자료는 제가 보낼게요."], "협찬 자료 발송"),
        (Role.NEED, ["단체 문자는 제가 내일 보낼게요.", "멀티탭 하나가 탔던데 새로 사야 돼요."], "멀티탭 구매"),
    ],
)
def test_title_holds_the_object_and_not_the_doer_or_a_verb(role, lines, title):
    assert tasks(role, *lines)[0][0].title == title


@pytest.mark.parametrize(
    "speech", ["팀장님, 예산 건 말씀드려도 될까요?", "하나 여쭤봐도 돼요?", "딴 곳도 알아보고 계시대요."]
)
def test_asking_leave_and_hearsay_are_only_suggestions(speech):
    assert tasks(Role.REQUEST, speech)[0][0].points_back


def test_later_remark_names_the_work_when_the_first_tells_a_state():
    thread = (Role.REQUEST, "지난번 현수막은 너무 작았어요."), (Role.ACCEPT, "배너 시안을 제가 준비하겠습니다.")
    assert named(*thread).title.startswith("배너 시안 준비")


def test_topic_that_only_the_recap_names_is_kept_in_brackets():
    thread = (Role.REQUEST, "큰 사이즈 찾아봐 주세요."), (Role.RECAP, "작업복 내일.")
    assert named(*thread).title == "큰 사이즈 찾아보기 (작업복)"
