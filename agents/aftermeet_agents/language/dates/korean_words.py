"""Korean date words. In these patterns "_" is optional white space, since spacing is often left out."""

from collections.abc import Iterable

from aftermeet_agents.language.dates.rules import any_of
from aftermeet_agents.language.dates.said import Daypart, Frequency, Unit

WEEKDAYS = {name: number for number, name in enumerate("월화수목금토일")}
DAY_SHIFTS = {
    "그끄저께": -3, "그저께": -2, "그제": -2, "엊그제": -2, "어제": -1, "어저께": -1, "작일": -1,
    "오늘": 0, "금일": 0, "내일": 1, "낼": 1, "명일": 1,
    "모레": 2, "내일모레": 2, "낼모레": 2, "내일모래": 2, "명후일": 2, "글피": 3, "그글피": 4,
}  # fmt: skip
# Before 주, 달 or 분기.
SHIFTS = {
    "지지난": -2, "저저번": -2, "지난": -1, "저번": -1, "이번": 0, "요번": 0, "금번": 0,
    "다음": 1, "담": 1, "오는": 1, "돌아오는": 1, "다가오는": 1, "다다음": 2, "다담": 2, "다다다음": 3,
}  # fmt: skip
WEEK_SHIFTS = {"금주": 0, "차주": 1, "내주": 1, "익주": 1, "차차주": 2}
MONTH_SHIFTS = {"전월": -1, "이달": 0, "금월": 0, "당월": 0, "내달": 1, "익월": 1, "차월": 1, "익익월": 2}
YEAR_SHIFTS = {
    "재작년": -2, "작년": -1, "지난해": -1, "올해": 0, "금년": 0, "내년": 1, "명년": 1, "다음해": 1, "내후년": 2,
}  # fmt: skip
DAY_COUNTS = {
    "하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "엿새": 6, "이레": 7, "여드레": 8, "아흐레": 9, "열흘": 10,
    "보름": 15,
}  # fmt: skip
NATIVE = {
    "한": 1, "두": 2, "세": 3, "석": 3, "네": 4, "넉": 4, "다섯": 5,
    "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9, "열": 10,
    "열한": 11, "열두": 12, "스무": 20,
}  # fmt: skip
SINO_DIGITS = {name: number for number, name in enumerate("일이삼사오육칠팔구", 1)} | {"유": 6}
SINO_POWERS = {"십": 10, "시": 10, "백": 100, "천": 1000}
ORDINALS = {"첫": 1, "둘": 2, "두": 2, "셋": 3, "세": 3, "넷": 4, "네": 4, "다섯": 5, "마지막": -1}
UNITS: dict[str, Unit] = {
    "초": "second", "분": "minute", "시간": "hour", "일": "day", "영업일": "workday", "근무일": "workday",
    "주": "week", "주일": "week", "달": "month", "개월": "month", "년": "year",
}  # fmt: skip
DAYPARTS: dict[str, Daypart] = {
    "새벽": "dawn", "아침": "morning", "오전": "morning", "낮": "midday", "점심": "midday", "오후": "afternoon",
    "저녁": "evening", "밤": "night",
}  # fmt: skip
FREQUENCIES: dict[str, tuple[Frequency, int]] = {
    "매일": ("DAILY", 1), "날마다": ("DAILY", 1), "격일": ("DAILY", 2), "매주": ("WEEKLY", 1), "주마다": ("WEEKLY", 1),
    "격주": ("WEEKLY", 2), "매월": ("MONTHLY", 1), "매달": ("MONTHLY", 1), "달마다": ("MONTHLY", 1),
    "격월": ("MONTHLY", 2), "매분기": ("MONTHLY", 3), "분기마다": ("MONTHLY", 3), "매년": ("YEARLY", 1),
    "해마다": ("YEARLY", 1),
}  # fmt: skip
HOLIDAYS = {
    "새해": "1-1", "어머니의날": "mothers", "아버지의날": "fathers", "마틴루터킹데이": "mlk",
    "메모리얼데이": "memorial", "독립기념일": "7-4", "성금요일": "good_friday",
    "신정": "1-1", "새해첫날": "1-1", "설날": "seollal", "구정": "seollal", "설": "seollal", "삼일절": "3-1",
    "발렌타인데이": "2-14", "밸런타인데이": "2-14", "화이트데이": "3-14", "만우절": "4-1", "식목일": "4-5",
    "부활절": "easter", "근로자의날": "5-1", "노동절": "5-1", "어린이날": "5-5", "어버이날": "5-8", "스승의날": "5-15",
    "부처님오신날": "buddha", "석가탄신일": "buddha", "현충일": "6-6", "제헌절": "7-17", "광복절": "8-15",
    "추석": "chuseok", "한가위": "chuseok", "국군의날": "10-1", "개천절": "10-3", "한글날": "10-9", "핼러윈": "10-31",
    "할로윈": "10-31", "추수감사절": "thanksgiving", "블랙프라이데이": "black_friday", "크리스마스이브": "12-24",
    "크리스마스": "12-25", "성탄절": "12-25",
}  # fmt: skip
_ZONE_NAMES = {
    "Asia/Seoul": "한국 서울", "Asia/Tokyo": "일본 도쿄", "Asia/Shanghai": "중국 베이징 북경 상하이",
    "Asia/Singapore": "싱가포르", "Asia/Ho_Chi_Minh": "베트남 하노이", "Asia/Kolkata": "인도",
    "Europe/London": "영국 런던", "Europe/Berlin": "독일 베를린 프랑스 파리 중부유럽",
    "America/New_York": "뉴욕 동부 미국동부", "America/Chicago": "시카고 미국중부",
    "America/Los_Angeles": "엘에이 la 서부 미국서부 태평양 샌프란시스코", "Australia/Sydney": "시드니",
}  # fmt: skip
ZONES = {name: zone for zone, names in _ZONE_NAMES.items() for name in names.split()}


def spaced(words: Iterable[str]) -> str:
    """A pattern for any of the words, with spaces allowed between syllables of the longer ones."""
    return any_of("_".join(word) if len(word) > 2 else word for word in words)


def tight(words: str) -> str:
    return "".join(words.split())


_D = "[일이삼사오육칠팔구]"
SINO = rf"(?:[이삼사오육칠팔구]?십{_D}?|{_D})"
SINO_YEAR = rf"(?:이천_(?:{SINO})?)"
# The start of a word. Digits may follow a syllable directly, as in "내일3시".
START = r"(?<![가-힣])"
# What may follow a date word: a particle, the copula, or another date word with the space left out.
PARTICLE = (
    r"(?:까지|까진|부터|에|엔|은|는|이|가|을|를|도|만|의|로|으로|쯤|경|께|날|"
    r"중|안|내|전|후|요|예요|입|인|일|임|"
    r"였|나|랑|과|와|하고|밖에|"
    r"마다|말|보다|면|라|죠|지|야|정도|즈음|껜|오전|오후|아침|저녁|밤|새벽|점심|낮|정오|자정|"
    r"퇴근|마감|어때|어떠|괜찮|"
    r"[월화수목금토]요일|[한두세네열]시|다섯|여섯|일곱|여덟|아홉)"
)
END = rf"(?:(?![가-힣])|(?={PARTICLE}))"
ON = r"(?:까지|까진|부터|에|날|이에요|입니다|자로|마감|\(?[월화수목금토일](?:요일|\)))"
DEADLINE = r"(?:까지|중(?![순간국요])|안(?:에|으로|엔)|내(?:에|로|엔|(?![가-힣])(?!\s[가-힣]{1,2}[은는이가]))|이내)"
MEASURE = r"(?:%|퍼센트|프로(?![가-힣])|배|점(?!심)|명|개|원|만(?:큼|_원)|억|정도|수준|가량|이상|이하|버전|지점|밖에)"
NUMBERED_THING = r"(?:버전|비율|점수|평점|전체의|매출의|예산의)"
# An offset after one of these counts from an event, not from the meeting: "출시 2주 후".
EVENT = (
    r"(?:행사|출시|계약|접수|발주|주문|납품|수술|시험|오픈|배포|입금|"
    r"결제|도착|출발|종료|완료|시작|개강|공연|마감|수령|승인|퇴원|체결|"
    r"[가-힣]_후|나서|끝나고|받고|[한된은]_지|로부터)(?:일|날)?"
)
NAMED_THING = r"(?:선물|세트|파티|행사|이벤트|카드|트리|특집|상여|보너스|프로모션|캠페인|기획전|장식|시즌|특가|할인)"
OWNED_THING = r"(?:자_)?(?:회의록|신문|기사|뉴스)"

GLUE = r"(?:으?로부터|일찍|늦게|에는|에|엔|의|은|는|날|쯤|경|인|이고|으로|로|그러니까|한)"
STARTING = r"(?:부터는?|시작해서|시작으로)"
RANGE = r"(?:부터|에서)"
MOVED = r"(?:\)|날)?(?:으로|로)"
MOVED_TO = (
    r"(?:\)|날)?(?:으로|로)_(?:[가-힣]{1,4} )?(?:옮|변경|바꾸|바꿔|바꿀|바뀌|"
    r"미루|미뤄|미룰|미뤘|연기|당기|당겨|당길|조정|하죠|합시다|해요|할게)"
)
CORRECTION = r"(?<![가-힣])(?:아니(?![면가-힣])|아니다|아니요|아니고|아니지|아_참|정정|죄송)"
REFUSED_AFTER = (
    r"(?:까지|에)?(?:은|는|이|가|엔)?_(?:말고|아니라|아니고|아닌|대신|보다|"
    r"(?:제가_|저는_|좀_)?(?:안_[되돼될됩]|어렵|어려|힘들|힘든|곤란|불가))"
)


def number(words: str) -> int:
    """The value of digits, a native numeral or a Sino-Korean one."""
    words = tight(words)
    if words.isdigit():
        return int(words)
    if words in NATIVE:
        return NATIVE[words]
    total = digit = 0
    for syllable in words:
        if syllable in SINO_POWERS:
            total, digit = total + (digit or 1) * SINO_POWERS[syllable], 0
        else:
            digit = SINO_DIGITS[syllable]
    return total + digit
