"""Korean words for numbers, money and what a price is for."""

from aftermeet_agents.domain.rules import Basis

DIGITS = {digit: value for value, digit in enumerate("일이삼사오육칠팔구", 1)}
SMALL_SCALES = {"십": 10, "백": 100, "천": 1000}
LARGE_SCALES = {"만": 10**4, "억": 10**8}
CURRENCIES = {"원": "KRW", "달러": "USD", "불": "USD", "유로": "EUR", "파운드": "GBP", "엔": "JPY", "위안": "CNY"}
CURRENCIES |= {"바트": "THB", "페소": "MXN", "루피": "INR", "루피아": "IDR", "링깃": "MYR", "프랑": "CHF", "동": "VND"}
CURRENCIES |= {"호주 달러": "AUD", "캐나다 달러": "CAD", "싱가포르 달러": "SGD", "홍콩 달러": "HKD", "대만 달러": "TWD"}
NOT_MONEY = """원칙 원래 원인이 원인을 원인은 원격 원본 원고 원활 원하 원해 원단 원두 불가 불편
불러 불량 불참 엔지 엔진 엔드 동안 동시 동의 동일 동료 프랑스"""
"""Words that only begin like a currency."""
COUNTERS = "명 개 건 회 번 부 장 대 곳 분 뷰 년 월 일 시 박 퍼 % 평 톤 점 권 벌 배 호 층 인 차 주"

UNITS: dict[Basis, str] = {
    "person": "사람 앞에, 1인 기준, 1인당, 일인당, 인당, 1인, 1명당, 명당, 한 명당, 한 명에, 한 사람당, 한 사람에, "
    "사람당, 두당, 한 분당, 한 분에, 인원당, 직원당, 각자, 1명에, 각각, 한 분, 1인분, 인분당, 1인분에, 인원별, "
    "개인당, 학생당, 참석자당",
    "night": "1박당, 1박, 일박, 박당, 하룻밤, 1야당, 한 박",
    "day": "1일당, 1일, 하루, 일당, 일일",
    "week": "주당, 매주",
    "month": "월, 매월, 매달, 한 달, 월간, 월별, 월정액, 1개월",
    "quarter": "분기당, 분기별, 분기, 매 분기",
    "year": "연, 연간, 매년, 1년, 일 년, 한 해",
    "hour": "시간당, 1시간, 한 시간, 시급",
    "item": "1점당, 점당, 편당, 병당, 벌당, 매당, 한 병에, 한 권에, 한 장에, 한 벌에, 한 박스에, 1개에, 1대에, 개당, "
    "1개당, 한 개에, 하나에, 하나당, 대당, 1대당, 한 대에, 권당, 세트당, 한 세트에, 장당, 단가, 계정당, "
    "한 대, 한 개, 한 권, 한 벌, 한 병, 한 세트, 한 켤레, 한 상자, 한 박스",
    "km": "km당, 킬로미터당, 킬로당",
}
SAID: dict[Basis, str] = {
    **{"person": "1인", "night": "1박", "day": "하루", "week": "주당", "month": "월", "quarter": "분기당"},
    **{"year": "연", "hour": "시간당", "item": "개당", "mile": "마일당", "km": "km당"},
}
NOT_UNITS = "건 회 번 차례 행사 식 해 수 담 강 배 할 부 적 상 정 합 성 서 예 학기"
"""Any other noun before "당" is a kind of item, unless it begins like one of these."""
TOTALS = "총 총액 전부 합쳐 합해 합계 전체 모두 통틀어 토탈"
