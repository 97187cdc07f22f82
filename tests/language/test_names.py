import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet_agents.domain.people import Person
from aftermeet_agents.language.names import bare_name, match_people
from aftermeet_agents.language.script import language_of

PEOPLE = [
    Person(name="Ben Ito", email="ben@example.org", aliases=("Benny",), role="Treasurer"),
    Person(name="Mina Park", role="Design lead"),
    Person(name="Mina Cho"),
    Person(name="José Ruiz"),
    Person(name="김민수", role="대리", aliases=("Min-su Kim",)),
    Person(name="김지은", role="마케팅 과장"),
    Person(name="박서준", role="개발팀 팀장"),
    Person(name="이하늘", role="디자이너"),
    Person(name="남궁도윤", role="부팀장"),
]


def names(spoken, people=PEOPLE):
    return [person.name for person in match_people(spoken, people)]


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        (name, spoken)
        for name, forms in {
            "Ben Ito": "Ben;Ben Ito;ben's;Ben’s;Ito, Ben;Dr. Ito;Ben Ito (Ops);Ben Ito | Acme;Benny;Ben I.;Ben님;Ben이;"
            "BEN@example.org;B <ben@example.org>;the treasurer;@ben;Ben K. Ito;Ben Ito Jr.",
            "José Ruiz": "Jose;Mr Ruiz",
            "김민수": "민수 씨;민수님;민수가;민수 씨가;김 대리님;김대리;김민수 대리;김민수대리님께서;민수 김;Minsu;"
            "영업팀 김민수;김민수/영업;대리 김민수",
            "김지은": "지은;지은이;지은이가;김지은은;김 과장님이",
            "박서준": "팀장님;박 팀장;개발팀장님;개발팀 팀장;서준이한테",
            "이하늘": "이 대리;이 선생님;하늘 님",
            "남궁도윤": "도윤 씨;남궁 부팀장",
        }.items()
        for spoken in forms.split(";")
    ],
)
def test_a_spoken_name_finds_its_person(name, spoken):
    assert names(spoken) == [name]


@pytest.mark.parametrize(
    "spoken",
    ["", "Ben Cho", "Benjamin", "Be", "B", "Ben C.", "Dr.", "design", "ben@other.org", "김 부장", "박민수", "님", "민"],
)
def test_nothing_is_guessed(spoken):
    assert names(spoken) == []


def test_all_who_fit_are_returned():
    assert names("Mina") == ["Mina Park", "Mina Cho"]
    assert names("김 선생님") == ["김민수", "김지은"]


def test_only_the_best_fit_counts():
    assert names("Mina", [*PEOPLE, Person(name="Wilhelmina Roe", aliases=("Mina",))]) == ["Wilhelmina Roe"]
    assert names("김 대리", [*PEOPLE, Person(name="김하나")]) == ["김민수"]
    assert names("Ben Ito", [Person(name="Ben Cho", aliases=("Ben",))]) == []


@pytest.mark.parametrize(
    ("spoken", "label"),
    [
        ("민수 씨", "김민수 대리"),
        ("김 대리님", "김민수 대리"),
        ("팀장님", "박 팀장"),
        ("박팀장님이", "박 팀장"),
        ("Jiwoo", "Park, Jiwoo"),
        ("Mina", "Mina Cho (Ops)"),
        ("speaker 2", "Speaker 2"),
        ("A", "A"),
    ],
)
def test_speaker_labels_serve_as_people(spoken, label):
    labels = ["김민수 대리", "박 팀장", "Park, Jiwoo", "Mina Cho (Ops)", "Speaker 1", "Speaker 2", "A", "Ann"]
    assert names(spoken, [Person(name=name) for name in labels]) == [label]


@pytest.mark.parametrize(
    ("spoken", "bare"),
    [
        ("민수 씨가", "민수"),
        ("민수님", "민수"),
        ("민수가", "민수"),
        ("서준이가", "서준"),
        ("김 대리님은", "김 대리"),
        ("박 팀장이", "박 팀장"),
        ("지은", "지은"),
        ("김정은", "김정은"),
        ("박진아", "박진아"),
        ("김 선생님", "김 선생님"),
        ("Ben Ito (Ops)", "Ben Ito"),
        ("Ben | Acme", "Ben"),
        ("Ben's", "Ben"),
        ("Dr. Ito", "Dr. Ito"),
    ],
)
def test_a_bare_name_has_no_honorific_particle_or_affiliation(spoken, bare):
    assert bare_name(spoken) == bare


@given(st.text(max_size=20) | st.text("김민수님 씨가은대리().|'sB", max_size=8))
def test_the_order_of_the_directory_changes_nothing(spoken):
    assert names(spoken, PEOPLE[::-1]) == names(spoken)[::-1]
    assert isinstance(bare_name(spoken), str)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("", "en"),
        ("I'll ask 민수 about the plan tomorrow.", "en"),
        ("API spec은 제가 review 할게요", "ko"),
        ("여기요 https://example.org/a/b/c/d/e", "ko"),
    ],
)
def test_borrowed_words_do_not_change_the_language(text, language):
    assert language_of(text) == language
