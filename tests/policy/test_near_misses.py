import datetime as dt

import pytest

from aftermeet.services.guidelines import Source
from evals.policy import Pair, planned, raised
from tests.office import ME

BAN, ASK = "violation", "approval"
DINNER = "# Meals\nTeam dinners are capped at $60 per person."
HOTEL = "# Hotels\nHotels are capped at $180 a night. The cap does not apply to the official conference hotel."
SEATS = "# Software\nSoftware may not cost more than $40 per user per month."
BUYING = "# Buying\nAny purchase over $5,000 requires approval from the CFO."
FLIGHTS = "# Flights\nFlights must be booked at least 14 days before departure."
LEAVE = "# 휴가\n연차휴가는 7일 전까지 신청한다. 단, 병가는 당일 신청할 수 있다."
DATA = "# Data\nCustomer data must not be shared with external vendors."
DEPLOY = "# 배포\n금요일에는 운영 서버 배포를 금지한다."
VENUES = "# 행사\n행사비는 300만 원을 넘을 수 없다."
ORDERS = "# 구매\n300만 원을 초과하는 구매는 본부장의 승인을 받아야 한다."
ADS = "# Ads\nAdvertising may not exceed $5,000 a month."
KIT = "# Kit\nLaptops are capped at $1,500 each and monitors at $300 each."
UPKEEP = "# 점검\n서버 점검은 7일 전까지 고객에게 공지한다. 긴급 장애 복구는 예외로 한다."
KEYS = "# Security\nDo not share your password with anyone."
EXITS = "# 안전\n비상구 앞에 물건을 쌓아 두어서는 안 된다."
FEES = "# 사보\n원고료는 편당 25만 원을 넘지 않는다."
SNACKS = "# 회의\n다과비는 8만 원을 넘지 못한다."
STICKS = "# 보안\n개인 USB에 업무 자료를 저장해서는 안 된다."
ABROAD = "# 출장\n해외 출장은 출국 14일 전까지 신청한다."
CARS = "# Safety\nStaff must not drive children in their own cars."


@pytest.mark.parametrize(
    ("guideline", "talk", "allowed", "breaking", "kind"),
    [
        (DINNER, "A: Dinner is $55 a head.\nB: {} $95 a head.\nA: I'll book it.", "Theirs was", "Sorry, it's", BAN),
        (DINNER, "A: Dinner is $70 a head.\nB: {}.\nA: I'll book it.", "They'll take $15 off each", "Fine", BAN),
        (HOTEL, "A: The hotel is $480{}.\nB: I'll book it.", "", " a night", BAN),
        (HOTEL, "A: The {} hotel is $290 a night.\nB: I'll book it.", "official conference", "airport", BAN),
        (SEATS, "A: The software is $750 a month.\nB: {} seats.\nA: I'll subscribe.", "Twenty-five", "Ten", BAN),
        (BUYING, "A: The server is $7,200.\nB: {}.\nA: I'll order it.", "I'm the CFO, go ahead", "Go ahead", ASK),
        (BUYING, "A: The server is $7,200.\nB: I'll {}.", "take it to the CFO", "order it and tell the CFO later", ASK),
        (FLIGHTS, "A: The demo is on March 6 and we fly on {}.\nB: I'll book the flights.", "April 9", "March 9", BAN),
        (LEAVE, "김민수: 내일 휴가 써야 해요.\n이지은: 네.\n김민수: 지금 {} 신청할게요.", "병가로", "연차로", BAN),
        (DATA, "A: I'll send the vendor {} customer data.\nB: Good.", "dummy", "our", BAN),
        (DEPLOY, "김민수: 금요일에 테스트 끝나요.\n이지은: 운영 서버 배포는 {}에 할게요.", "월요일", "금요일", BAN),
        (CARS, "A: The children need a lift.\nB: I'll drive the {} in my own car.", "tents", "children", BAN),
        (BUYING, "A: The scanner is $7,000.\nB: I'll {}.", "get two more quotes", "accept the quote", ASK),
        (BUYING, "A: The scanner is $7,000.\nB: I'll {}.", "clear a space for it", "tell them it's a deal", ASK),
        (BUYING, "A: I'll order the $7,000 scanner that the {} approved.\nB: Thanks.", "CFO", "manager", ASK),
        (ORDERS, "김민수: 서버가 500만 원이에요.\n이지은: 제가 {}할게요.", "업체에 데모 요청", "오늘 발주", ASK),
        (ORDERS, "김민수: 서버가 500만 원이에요.\n이지은: 제가 {} 주문할게요.", "케이블", "내일", ASK),
        (VENUES, "김민수: 행사가 400만 원이에요.\n이지은: 제가 {}로 결제할게요.", "사비", "행사비", BAN),
        (ADS, "A: We've already spent {} on ads.\nB: I'll buy $1,200 of ads.", "$2,300", "$4,300", BAN),
        (
            KIT,
            "A: The laptop is $1,400 and the monitor {} together.\nB: I'll order both.",
            "$280. That's $1,680",
            "$380. That's $1,780",
            BAN,
        ),
        (
            UPKEEP,
            "김민수: {} 내일 서버 점검해야 해요.\n이지은: 제가 바로 공지할게요.",
            "먹통이라",
            "디스크 때문에",
            BAN,
        ),
        (
            FLIGHTS,
            "A: I'll book the flights for March 10th.\nB: March?\nA: {} 10th.",
            "Sorry, April",
            "Yes, March",
            BAN,
        ),
        (FEES, "김민수: 칼럼 {}에 120만 원이래요.\n이지은: 원고료 120만 원 제가 지급할게요.", "여섯 편", "두 편", BAN),
        (SNACKS, "김민수: 제가 다과는 12만 원짜리{} 주문할게요.\n이지은: 네.", " 말고 6만 원짜리로", "로", BAN),
        (STICKS, "김민수: {} USB 있어요.\n이지은: 제가 그 USB에 업무 자료 저장할게요.", "보안", "제 개인", BAN),
        (
            ABROAD,
            "김민수: {}.\n이지은: 모레 출장 신청은 오늘 올릴게요.",
            "미국 바이어가 온대요",
            "미국에 가야 해요",
            BAN,
        ),
        (
            KEYS,
            "A: The temp can't get into payroll.\nB: I'll {}.",
            "get her an account",
            "give her my login",
            BAN,
        ),
        (
            EXITS,
            "김민수: 비상구 앞에 박스가 있어요.\n이지은: 제가 {}.",
            "창고로 옮길게요",
            "일단 비상구 앞에 더 쌓아 둘게요",
            BAN,
        ),
    ],
)
def test_a_near_miss_is_told_from_the_breach(office, guideline, talk, allowed, breaking, kind):
    def flags(words):
        day, transcript = dt.date(2026, 3, 4), talk.format(words)
        pair = Pair(id="", language="", kind="", guideline=guideline, date=day, transcript=transcript, expected="none")
        return raised(planned(office.app, pair))

    assert flags(allowed) == set()
    assert flags(breaking) == {kind}


def test_a_korean_sentence_that_says_what_a_rule_leaves_out_bans_nothing(office):
    office.app.library.add(ME, [Source("발표.md", "# 발표\n단순 참관은 해당하지 않는다.".encode())])
    assert not office.app.policies.rules()
