"""The words that surround a name in Korean."""

# They show respect or closeness, and say nothing about who is meant.
HONORIFICS = ("선생님", "선배님", "선생", "선배", "언니", "누나", "오빠", "님", "씨", "쌤")
# Many given names end in these, so they count only as words of their own.
LONE_HONORIFICS = ("형", "형님", "군", "양")

TITLES = (
    # Company ranks
    "인턴", "사원", "주임", "계장", "대리", "과장", "차장", "부장", "이사", "상무", "전무", "부사장", "사장",
    "부회장", "회장", "부대표", "대표", "대표이사", "선임", "책임", "수석", "매니저", "프로", "리더", "리드",
    # Heads of a unit
    "팀장", "부팀장", "파트장", "그룹장", "실장", "본부장", "센터장", "소장", "국장", "사무국장", "처장", "원장",
    "부원장", "점장", "지점장", "공장장", "반장", "조장", "단장", "관장", "이사장", "편집장",
    # Committees and public bodies
    "위원", "위원장", "부위원장", "위원장대리", "위원장직무대행", "의원", "의장", "간사", "총무", "서기", "감사",
    "고문", "주무관", "사무관", "서기관", "장관", "차관",
    # Professions used as forms of address
    "교수", "박사", "조교", "연구원", "교장", "교감", "변호사", "회계사", "세무사", "노무사", "간호사", "기사",
    "기자", "작가", "감독", "코치", "목사", "약사", "약국장", "셰프", "피디",
    "조리장", "사무장", "시설장", "지휘자", "단무장", "수간호사",
    # Congregations, clubs and villages
    "전도사", "장로", "권사", "집사", "신부", "수녀", "보살", "거사", "이장", "부녀회장",
)  # fmt: skip

# People are called by these too, but may hold a rank as well: 이 대리 can be a 디자이너.
OCCUPATIONS = ("복지사", "사회복지사", "위생사", "영양사", "치료사", "조리사", "보호사", "강사", "디자이너", "관리자")

# Said alone or after a given name, these call a person as a title does.
KIN = (
    "엄마", "아빠", "어머니", "아버지", "어머님", "아버님", "형", "형님", "행님", "누나", "누님", "언니", "오빠",
    "이모", "고모", "삼촌", "할머니", "할아버지", "막내", "첫째", "둘째", "셋째", "형수", "형부", "올케", "자매",
    "형제", "여보", "맘", "스님",
)  # fmt: skip

UNIT_ENDINGS = ("팀", "본부", "사업부", "파트", "센터", "그룹")

PARTICLES = ("께서는", "께서도", "에게는", "한테는", "께서", "에게", "한테", "하고", "께", "도", "의", "만")
PARTICLES_AFTER_VOWEL = ("가", "는", "를", "와", "랑", "야")
PARTICLES_AFTER_CONSONANT = ("이한테", "이에게", "이가", "이는", "이도", "이랑", "이", "은", "을", "과", "아")
# 김정은 and 박진아 are whole names, though they end like a name with a particle.
NAME_LIKE_PARTICLES = ("은", "아", "도", "만", "의")

COMMON_SURNAMES = frozenset("김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노곽차구류")
DOUBLE_SURNAMES = ("남궁", "황보", "제갈", "선우", "독고", "사공", "서문")
SURNAMES = COMMON_SURNAMES | frozenset(
    "하성주우민진나지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육맹모탁국어은편용봉"
)
