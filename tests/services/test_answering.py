"""Questions, with the real models."""

import pytest

from aftermeet.knowledge.answering import UNREFEREED
from aftermeet.knowledge.download import ModelFiles
from aftermeet.knowledge.embedding import LocalEmbedder
from aftermeet.knowledge.judge import ROLE, LocalJudge, local_judge
from aftermeet.knowledge.multilingual import multilingual_embedder
from aftermeet.knowledge.published import SAFETENSORS
from aftermeet.services.grounding import BySubject
from aftermeet.services.guidelines import Guidelines, Source
from aftermeet.store.database import Database
from aftermeet.store.guidelines import GuidelineStore
from aftermeet_agents.domain.errors import GuidelinesUnavailable

TRAVEL = Source(
    "travel.md",
    b"# Travel policy\n## Meals\nMeals are reimbursed up to $75 per person.\n"
    b"## Lodging\nHotel stays may not exceed $200 a night.\n## Badges\nReport a lost badge to reception within a day.",
)
LEAVE = Source(
    "leave.md",
    b"# Time off\n## Annual leave\nEmployees receive 20 days of annual leave.\n"
    b"## Sickness\nA medical certificate is required after three consecutive days of absence.",
)
RULES_KO = Source(
    "규칙.txt",
    "취업 규칙\n\n제1조(임금) 임금은 매월 25일에 지급한다.\n제2조(휴게) 휴게시간은 12시부터 1시간으로 한다.\n"
    "제3조(숙박비) 숙박비는 1박 12만 원 이내로 한다.".encode(),
)
LOCAL = LocalEmbedder()


class AbsentJudge:
    calls = 0

    def logits(self, pairs):
        self.calls += 1
        raise GuidelinesUnavailable("The judge is away.")


class AbsentReferee:
    calls = 0

    def logits(self, pairs):
        return local_judge().logits(pairs)

    def readings(self, pairs):
        return local_judge().readings(pairs)

    def opinions(self, pairs):
        self.calls += 1
        raise GuidelinesUnavailable("The referee is away.")


@pytest.fixture
def library_of(tmp_path):
    database = Database(tmp_path / "library.db")

    def open_(*sources, embedder=LOCAL, judge=None):
        library = Guidelines(GuidelineStore(database), lambda: embedder, judge=lambda: judge or local_judge())
        library.add(sources)
        return library

    yield open_
    database.close()


def answering(search):
    assert search.grounded == any(hit.relevant for hit in search.hits)
    scores = [hit.similarity_score for hit in search.hits]
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in scores)
    return [hit.section for hit in search.hits if hit.relevant][:1]


@pytest.mark.parametrize(
    ("source", "question", "sections"),
    [
        (TRAVEL, "What's the hotel cap?", ["Lodging"]),
        (TRAVEL, "How much can I spend on dinner?", ["Meals"]),
        (TRAVEL, "Does the hotel have a pool?", []),
        (TRAVEL, "Are taxis reimbursed?", []),
        (RULES_KO, "월급은 언제 나와요?", ["제1조(임금)"]),
        (RULES_KO, "임금피크제는 몇 살부터 적용되나요?", []),
    ],
)
def test_a_clause_on_the_subject_is_not_enough_to_answer(library_of, source, question, sections):
    [search] = library_of(source).search([question])
    assert (answering(search), search.notice) == (sections, None)


@pytest.mark.parametrize(
    ("question", "sections"),
    [
        ("I've had the flu since Monday. Do I need a doctor's note?", ["Sickness"]),
        ("My grandmother died last night. How many days can I have for the funeral?", []),
    ],
)
def test_a_question_in_everyday_words_is_told_from_a_near_miss(library_of, question, sections):
    [search] = library_of(LEAVE).search([question])
    assert (answering(search), search.notice) == (sections, None)


def test_only_a_doubtful_question_needs_the_referee_and_its_absence_is_told(library_of):
    judge = AbsentReferee()
    library = library_of(TRAVEL, judge=judge)
    plain, unrelated = library.search(["Where do I report a lost badge?", "How many moons has Mars?"])
    assert (answering(plain), answering(unrelated), judge.calls) == (["Badges"], [], 0)
    [doubtful] = library.search(["Does the hotel have a pool?"])
    assert (answering(doubtful), doubtful.hits[0].section) == ([], "Lodging")
    assert doubtful.notice == f"{UNREFEREED} The referee is away."


def test_the_referee_sees_past_wording_and_misses_what_a_clause_does_not_name():
    rule = "Staff may take their children to a physician during working hours."
    asked = ("Can I bring my kid to the doctor?", "Can I bring my kid to the casino?", "Is the bridge closed?")
    same, near, far = local_judge().opinions([(question, rule) for question in asked])
    assert same.likeness > near.likeness > far.likeness
    assert same.weakest > near.weakest
    assert same.answerable > far.answerable


def test_in_a_small_library_a_clause_that_shares_no_word_is_read_too(library_of):
    [search] = library_of(RULES_KO).search(["밥은 언제 먹어요?"])
    assert len(search.hits) == 3


def test_without_the_judge_a_question_is_matched_by_subject_and_says_so(library_of):
    library = library_of(TRAVEL, judge=AbsentJudge())
    [search] = library.search(["What's the hotel cap?"])
    assert answering(search) == ["Lodging"]
    assert search.notice == "Clauses were matched by subject, and may not answer the question. The judge is away."
    filler = "The office opens at eight on weekdays. " * 9
    rule = "Hotel stays may not exceed $200 a night in any city."
    assert library.pinpoint("What's the hotel cap?", filler + rule) == rule


def test_a_plan_never_calls_the_judge(library_of):
    (search,) = BySubject(library_of(TRAVEL, judge=AbsentJudge())).search(["How much can a hotel cost?"])
    assert search.hits and search.notice is None


def test_a_judge_that_cannot_be_loaded_names_itself_and_the_remedy(tmp_path):
    folder = tmp_path / "models--some--judge"
    (folder / "snapshots/abc").mkdir(parents=True)
    (folder / "refs").mkdir()
    (folder / "refs/main").write_text("abc")
    for name in SAFETENSORS:
        (folder / "snapshots/abc" / name).write_text("damaged")
    judge = LocalJudge(english=ModelFiles("some/judge", SAFETENSORS, role=ROLE, cache=tmp_path))
    with pytest.raises(GuidelinesUnavailable, match=r"judges answers could not be loaded.*Delete .*some--judge "):
        judge.logits([("Why?", "Because.")])


def test_an_action_never_waits_for_the_judge(library_of):
    judge = AbsentJudge()
    [search] = library_of(TRAVEL, judge=judge).search(["Book the hotel. Can you book the hotel for Tuesday?"])
    assert (answering(search), judge.calls) == (["Lodging"], 0)


def test_an_attachment_is_searched_like_the_library(library_of):
    library = library_of(TRAVEL)
    document = library.documents()[0].document_id
    clauses, questions = library.clauses(document), ["I can't find my key card. What now?", "Is there a gym?"]
    stored = library.search(questions)
    library.remove(document)
    assert [library.search_among(clauses, question) for question in questions] == stored
    assert [search.hits[0].section for search in stored if search.grounded] == ["Badges"]
    assert library.search_among([], "Is there a gym?").hits == ()


@pytest.mark.parametrize(
    ("source", "question", "sections"),
    [
        (TRAVEL, "출입증을 잃어버리면 어디에 신고하나요?", ["Badges"]),
        (TRAVEL, "연차는 며칠인가요?", []),
        (RULES_KO, "When are wages paid?", ["제1조(임금)"]),
        (RULES_KO, "Can I bring my dog?", []),
    ],
)
def test_the_multilingual_embedder_answers_across_languages(library_of, source, question, sections):
    [search] = library_of(source, embedder=multilingual_embedder()).search([question])
    assert (answering(search), search.notice) == (sections, None)
