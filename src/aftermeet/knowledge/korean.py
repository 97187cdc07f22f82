"""Korean words that search treats specially."""

# Particles and verb endings. The longest that leaves a stem is taken off a word.
ENDINGS = """
    은 는 이 가 을 를 에 의 도 만 로 와 과 랑 께 요 님 씨 들 한 할 해 된 될 인
    에서 에게 한테 으로 까지 부터 보다 이랑 에는 에도 로는 들은 들이 들을 님이 님은 님께 이나 이고 이며 이다 인데
    에서는 으로는 까지는 께서 입니다 이에요 예요 인가요 이란
    하다 한다 하고 하여 하며 하면 하는 하기 해서 해야 해요 하죠 하자 하되 하지 하게 할게 했다 할까요
    합니다 하겠습니다 할게요 했습니다 했어요 하기로 하세요 합시다 하여야 하려면 하나요 해주세요 해둘게요
    드릴게요 드리겠습니다 드립니다 된다 되는 되면 되어 됩니다 되나요 받아야 받는다
"""

# A line that ends in one of these goes on in the next, so it is no heading.
LINKING_ENDINGS = ("은", "는", "을", "를", "에", "의", "로", "와", "서", "고", "며", "및")

# They help to rank, but two texts that share only these are not about the same thing.
EVERYDAY_WORDS = """
    월요일 화요일 수요일 목요일 금요일 토요일 일요일 오늘 내일 모레 어제 오전 오후 아침 이번 다음 지난 다음주 이번주
    시간 날짜 일정 이내 이상 이하 이전 이후 까지 미만 초과 만원 천원 전에 안에 중에 주에 주까지 정도 경우 관련 대한 위해
    제가 저는 저희 우리 내가 그럼 그거 이거 그리고 그러면 일단 먼저 바로 다시 같이 함께 모든 모두 혹시 미리
    어떻게 무엇 좋아요 올릴게요 잡을게요
    있다 있는 있습니다 있어요 있나요 없다 없는 한다 하는 해야 합니다 하겠습니다 할게요 된다 됩니다 되나요 주세요 주실
    알겠습니다 좋습니다 감사합니다 부탁 드릴게요 드리겠습니다 보낼게요 보내 보내겠습니다 볼게요 둘게요
    확인 정리 작성 준비 진행 공유 검토 수정 전달 발송 요청 완료 처리 예약 사용 필요 가능 추가 변경 제출
    업데이트 보고 등록 테스트
    회의 미팅 자료 내용 문서 메일 이메일 업무 직원 회사 담당 담당자 팀장 대리 과장 부장 사람 규정 지침 기준 사항 결과
"""

# A topic's word that means something else here.
IDIOMS = ("식사 후", "식사 전", "식사하고", "컨퍼런스 콜", "컨퍼런스콜", "연차별", "연차 보고서", "경비실", "경비원")

# Rules name a kind ("식대") where people name the thing ("회식"). A word matches when it starts with an entry.
# The keys are those of the English table, so a subject is recognised across the two languages.
TOPICS = {
    "meals": "식대 식비 식사 회식 만찬 오찬 석식 조식 식당 다과 간식 도시락 케이터링 야식 밥값 점심값 저녁자리",
    "alcohol": "음주 주류 술값 술자리 와인 맥주 소주",
    "lodging": "숙박 숙소 호텔 모텔 펜션 리조트",
    "flights": "항공 비행기 비즈니스석 이코노미",
    "ground transport": "택시 교통비 렌터카 렌트카 기차 열차 철도 ktx 유류비",
    "travel": "출장 여비",
    "expenses": "경비 정산 영수증 법인카드 법카 증빙",
    "purchases": "구매 구입 발주 조달",
    "suppliers": "협력사 협력업체 외주 용역 프리랜서 공급업체 납품업체",
    "contracts": "계약 협약 약정",
    "software": "소프트웨어 라이선스 라이센스 구독",
    "equipment": "장비 비품 노트북 기자재 프린터",
    "gifts": "선물 상품권 기프티콘 금품 경품",
    "discounts": "할인 리베이트",
    "leave": "휴가 연차 반차 월차 병가 휴직",
    "overtime": "야근 특근 잔업 연장근로 연장근무 초과근무 휴일근로 휴일근무 야간근로 주말근무",
    "remote work": "재택 원격근무",
    "hiring": "채용 면접 구인",
    "training": "교육비 컨퍼런스 콘퍼런스 세미나 학회 수강 자격증",
    "publicity": "보도자료 언론 기자간담회 블로그 인스타그램 sns",
    "personal data": "개인정보 고객정보 고객명단 고객데이터 주민등록번호",
    "credentials": "비밀번호 패스워드 인증키",
}
