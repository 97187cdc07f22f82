import pytest

from aftermeet_agents.domain.analysis import Analysis


def test_microphone_check_gives_nothing(analyse):
    assert analyse("아, 아, 들리세요? 하나 둘 셋.") == Analysis()


@pytest.mark.parametrize(
    "speech",
    [
        "지난주 현황을 말씀드리겠습니다.",
        "화면 공유할게요.",
        "안내문은 어제 보냈습니다.",
        "로또 되면 제가 차 한 대 살게요.",
        "열심히 하겠습니다.",
        "앞으로도 잘 부탁드립니다.",
        "회의 시작하겠습니다.",
        "감기 조심하세요.",
        '사장님이 "내가 알아볼게" 하시더니 소식이 없네요.',
    ],
)
def test_talk_is_no_task(cards, speech):
    assert cards(f"김민수: {speech}", "박지은: 음.") == []


@pytest.mark.parametrize(
    ("speech", "title", "day"),
    [
        ("똠얌꿍 식당은 제가 예약할게요.", "똠얌꿍 식당 예약", None),
        ("견적서는 모레까지 보내겠습니다.", "견적서 발송", "03-06"),
        ("포스터는 내가 다음 주 화요일까지 만들어 볼게", "포스터 제작", "03-10"),
        ("제가 내일 재고를 확인하도록 하겠습니다.", "재고 확인", "03-05"),
        ("I'll send the invoice tomorrow.", "Send the invoice", "03-05"),
    ],
)
def test_commitment_in_each_register(cards, speech, title, day):
    assert cards("박지은: 다들 오셨네요.", f"김민지: {speech}") == [(title, "김민지", day)]


def test_accepted_request_to_write(analyse):
    (finding,) = analyse(
        "박지은: 민수 씨, 견적서를 금요일까지 한빛인쇄에 보내 주실 수 있을까요?", "김민수: 네, 알겠습니다."
    ).findings
    assert (finding.title, finding.owner) == ("견적서 한빛인쇄에 발송", "김민수")
    assert (finding.write_to, finding.message) == (("한빛인쇄",), "견적서")
    assert [quote.lines for quote in finding.related_quotes] == [(2,)]


def test_volunteer_points_back_and_adds_the_date(cards):
    assert cards("박지은: 강당 예약은 누가 할까요?", "이서연: 그건 제가 할게요. 내일까지 해 놓을게요.") == [
        ("강당 예약", "이서연", "03-05")
    ]


def test_declined_request_is_dropped_unless_someone_volunteers(cards):
    asked = ("박지은: 서연 씨, 현수막 디자인도 부탁드려요.", "이서연: 죄송한데 이번 주는 어려울 것 같아요.")
    assert cards(*asked) == []
    assert cards(*asked, "김민수: 그럼 제가 하겠습니다.") == [("현수막 디자인", "김민수", None)]


def test_absent_person_keeps_the_name_as_said(cards):
    assert cards("박지은: 예산안은 최 과장님이 3월 13일까지 검토하기로 했습니다.", "김민수: 네.") == [
        ("예산안 검토", "최 과장님", "03-13")
    ]


def test_two_people_in_one_sentence(cards):
    assert cards(
        "정 소장: 한 대리는 자재 발주하고, 오 반장은 점검표를 금요일까지 작성해 주세요.",
        "한 대리: 네.",
        "오 반장: 알겠습니다.",
    ) == [("자재 발주", "한 대리", None), ("점검표 작성", "오 반장", "03-06")]


def test_date_is_corrected(cards):
    assert cards(
        "김민수: 견적서는 제가 금요일까지 보낼게요.",
        "이서연: 간식은 제가 주문할게요.",
        "김민수: 아, 견적서는 금요일 말고 다음 주 월요일까지 보낼게요.",
    ) == [("견적서 발송", "김민수", "03-09"), ("간식 주문", "이서연", None)]


def test_cancelled_task_is_dropped(cards):
    assert cards("준호: 고기는 내가 살게.", "수빈: 아 고기는 안 사도 돼.") == []


def test_meeting_takes_the_time_that_was_agreed(cards):
    assert cards(
        "한지수: 감리 미팅은 3월 12일 오후 3시 반 어떠세요?",
        "정우진: 그날은 안 돼요. 3월 13일로 하죠.",
        "한지수: 네, 좋습니다.",
    ) == [("감리 미팅", "meeting", "03-13 15:30")]


def test_decisions_and_open_issues(analyse):
    analysis = analyse("박지은: 그럼 간식은 샌드위치로 하기로 했습니다.", "이서연: 주차 문제는 아직 결정이 안 됐어요.")
    assert [decision.text for decision in analysis.decisions] == ["간식은 샌드위치로 결정"]
    assert [issue.text for issue in analysis.open_issues] == ["주차 문제는 미정"]


def test_notes_without_speakers(cards, analyse):
    notes = (
        "## 결정 사항",
        "- 신메뉴는 4월에 출시",
        "## 할 일",
        "- 견적서 발송 (담당: 김민수, ~3/13)",
        "- 냉장고 수리 업체 섭외 - 박지훈",
        "- 재고 조사",
    )
    assert cards(*notes) == [
        ("견적서 발송", "김민수", "03-13"),
        ("냉장고 수리 업체 섭외", "박지훈", None),
        ("재고 조사", None, None),
    ]
    assert [decision.text for decision in analyse(*notes).decisions] == ["신메뉴는 4월에 출시"]


@pytest.mark.parametrize("remark", ["다치지 말고 푹 쉬어.", "제가 금요일에 없어서요."])
def test_passing_remark_leaves_the_task_alone(cards, remark):
    assert cards("현우: 명단은 제가 내일까지 낼게요.", f"지호: {remark}") == [("명단 제출", "현우", "03-05")]


def test_two_steps_of_one_task(cards):
    assert cards("수빈: 다 왔네.", "준호: 내가 펜션 알아보고 모레까지 단톡에 올릴게.") == [
        ("펜션 알아보기", "준호", "03-06")
    ]


def test_the_meeting_is_moved_without_its_name(cards):
    assert cards(
        "지수: 3월 10일 오후 2시에 다시 모입시다.",
        "민호: 네. 간식은 제가 주문할게요.",
        "지수: 아, 회의는 3월 12일로 미루죠.",
    ) == [("후속 회의", "meeting", "03-12 14:00"), ("간식 주문", "민호", None)]


@pytest.mark.parametrize("amount", ["180만 원", "1,200만 원", "삼십만 원", "3억 5천만 원"])
def test_an_amount_in_a_title_keeps_its_value(cards, amount):
    ((title, _, _),) = cards(f"민수: 계약금 {amount}은 제가 내일 송금할게요.")
    assert amount in title
