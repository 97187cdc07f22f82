import pytest

from aftermeet.knowledge.finding import Finder
from aftermeet.knowledge.questions import Question
from aftermeet.knowledge.weighing import signs_of
from aftermeet_agents.domain.guidelines import Clause


def signs(question, text, logit=0.0):
    clause = Clause(chunk_id="1", document_id="1", source="rules.md", title="Rules", position=0, text=text)
    return signs_of(Question(question), clause, Finder(None, None).ranker([clause], {}), None, logit, 0)


@pytest.mark.parametrize(
    ("question", "text", "lacks"),
    [
        ("What is the maximum parking fee?", "Parking is reimbursed. Taxis cost up to $40.", True),
        ("What is the maximum parking fee?", "Parking is reimbursed up to ten dollars.", False),
        ("Is parking reimbursed?", "Parking is reimbursed.", False),
        ("병가는 며칠인가요?", "병가는 제12조제1항에 따라 준다. <개정 2020. 3. 31.>", True),
        ("병가는 며칠인가요?", "병가는 제12조에 따라 10일을 준다.", False),
    ],
)
def test_a_quantity_is_looked_for_in_the_nearest_sentence(question, text, lacks):
    assert signs(question, text).no_figure == lacks


def test_a_rule_that_leaves_the_matter_to_another_is_noticed():
    text = "병가는 10일로 한다. 출장비의 지급 기준은 따로 정한다."
    assert [signs(question, text).defers for question in ("출장비 기준은요?", "병가는 며칠인가요?")] == [True, False]


def test_a_missing_key_word_counts_only_against_a_high_score():
    text = "Hotel stays are reimbursed."
    assert signs("Is the hotel sauna reimbursed?", text, 4).lacking > 0
    assert signs("Is the hotel sauna reimbursed?", text, -8).lacking == 0
    assert signs("Is the motel reimbursed?", text, 4).lacking == 0
