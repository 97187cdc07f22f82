import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet.knowledge.pinpoint import pinpoint
from aftermeet.knowledge.questions import Question, is_question
from aftermeet.knowledge.sentences import focus, sentences_of, without_markup
from aftermeet.knowledge.words import terms

FILLER = "The office opens at eight on weekdays. Visitors sign in at the front desk and wear a sticker. " * 3


def holding(text):
    return set(terms(text)).__contains__


@pytest.mark.parametrize(
    ("query", "asks"),
    [
        ("Can I fly business class?", True),
        ("how much for lunch", True),
        ("My laptop was stolen. Who do I tell?", True),
        ("다음 달에 퇴사합니다. 남은 연차는 어떻게 되나요", True),
        ("Flying to Boston on Sunday. Does that count as work?", True),
        ("need a second monitor, who do I ask", True),
        ("The printer ate my badge. Help!", True),
        ("휴게시간 규정을 설명해 주세요.", True),
        ("Help Mina with the budget", False),
        ("Book the dinner. Can you book the dinner for Friday?", False),
        ("Do the expense report. I'll do it today.", False),
        ("회식 예약. 회식 예약해 주실 수 있나요?", False),
        ("hotel limit", False),
        ("?!", False),
        ("", False),
    ],
)
def test_an_action_that_quotes_a_question_is_not_one(query, asks):
    assert is_question(query) == asks


@pytest.mark.parametrize(
    ("question", "clause", "worded"),
    [
        ("Must my boss agree?", "A supervisor decides.", "Must my supervisor agree?"),
        ("Must my boss agree?", "The boss or a supervisor decides.", "Must my boss agree?"),
        ("Is the cabin free?", "Take a taxi.", "Is the cabin free?"),
        ("월급은 언제 나와요?", "임금은 매월 지급한다.", "임금은 언제 나와요?"),
    ],
)
def test_a_question_takes_the_words_of_the_clause(question, clause, worded):
    assert Question(question).worded_like(holding(clause)) == worded


def test_only_the_words_that_name_the_subject_are_looked_for():
    assert Question("How often can I expense the gym?").found_in(holding("Expenses are repaid.")) == [True, False]
    assert Question("해고 수당은 얼마나 지급해야 하나요?").found_in(holding("해고할 때 지급한다.")) == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(
    "pieces",
    [
        ["Ask Dr. Lee, e.g. By mail.", "It costs $1.50."],
        ["Bring:", "- a badge", "1. Sign the form.", "2. Send it"],
        ["| City | Cap |", "| Seoul | 120 |"],
        ["① 임금을 지급한다. <개정 2020. 3. 31.>", "② 휴가를 준다.", "다만, 예외가 있다."],
    ],
)
def test_a_clause_is_cut_into_sentences_items_and_rows(pieces):
    text = "\n".join(pieces)
    assert [text[start:end] for start, end in sentences_of(text)] == pieces


def test_addresses_and_tags_are_not_read():
    text = 'See [the form](https://example.com/a) or [this]({% page "/b/" %}) (soon).'
    assert without_markup(text).split() == ["See", "[the", "form]", "or", "[this]", "(soon)."]


def test_a_long_clause_is_read_where_it_meets_the_query():
    read = focus("parking permit", f"{FILLER}A parking permit costs $5. {FILLER}", 100)
    assert "A parking permit costs $5." in read
    assert len(read) <= 100


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("parking permit", "A parking permit costs $5 a month for each car."),
        ("parking permit", "A parking permit costs $5 a month for each car. However, cyclists pay nothing."),
        ("parking permit", "For a parking permit, bring:\n- your licence\n- a photo"),
        ("월급 지급일", "임금은 매월 25일에 근로자의 계좌로 지급한다. 다만, 휴일이면 그 전날로 한다."),
    ],
)
def test_the_answering_sentence_comes_with_those_that_it_needs(query, answer):
    assert pinpoint(query, f"{FILLER}\n\n{answer}\n\n{FILLER}", None) == answer


def test_a_short_clause_is_quoted_whole():
    assert pinpoint("class", "Book economy class. The lead decides.", None) == "Book economy class. The lead decides."


@given(st.lists(st.sampled_from([FILLER, "\n", "- ", "1. ", "|", ":", "?", "① ", "다만, 준다. ", '."', " "])))
def test_what_is_pinpointed_is_in_the_clause_word_for_word(parts):
    text = "".join(parts)
    quote = pinpoint("Where do visitors sign in?", text, None)
    assert quote in text
    assert bool(quote) == bool(text.strip())
