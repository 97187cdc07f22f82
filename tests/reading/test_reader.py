"""The reader, with the real model."""

import random

import pytest

from aftermeet.knowledge.deberta import BUCKETS, MOST_TOKENS, position_rows
from aftermeet.knowledge.reader import local_reader
from aftermeet.services.guidelines import Source
from evals.memory import warnings
from evals.policy import raised
from evals.tuning.groups import FOLDER, examples_in, groups_in
from tests.memory.meetings import APRIL, MARCH
from tests.office import ME

EXITS = "# Safety\nNever place stock in front of emergency exits."


@pytest.mark.parametrize(
    ("skill", "ground", "so", "not_so"),
    [
        (
            "against",
            "Safety: Goods must not be left in front of emergency exits.",
            "The only room is by the fire door. “I'll stack the pallets there.”",
            "There are pallets by the fire door. “I'll move them to the yard.”",
        ),
        (
            "against",
            "“송년회는 한강호텔에서 하기로 합시다.”",
            "연말 모임 장소 잡아야 해요. “제가 남산회관 예약할게요.”",
            "신입 교육 장소 잡아야 해요. “제가 남산회관 예약할게요.”",
        ),
        (
            "answers",
            "Sickness: A medical certificate is required after three consecutive days of absence.",
            "When do I need a note from my doctor?",
            "Does the company pay for my medicine?",
        ),
        (
            "answers",
            "제1조(임금): 임금은 매월 25일에 지급한다.",
            "월급날이 언제예요?",
            "어느 은행으로 들어와요?",
        ),
    ],
)
def test_it_sees_past_the_wording(skill, ground, so, not_so):
    yes, no = local_reader(skill).log_odds([(ground, so), (ground, not_so)])
    assert yes > 0 > no


def test_a_verdict_depends_on_neither_its_neighbours_nor_what_is_beyond_the_last_token():
    long = "word " * MOST_TOKENS
    odds = local_reader("against").log_odds([(long, long), ("", ""), (f"{long} more", f"{long} more")])
    assert odds[0] == odds[2] != odds[1]


def test_near_distances_have_a_row_each_and_far_ones_share():
    rows = position_rows(MOST_TOKENS)[MOST_TOKENS - 1 :] - BUCKETS
    assert (rows[:129].tolist(), rows[-1]) == ([*range(129)], 165)


def test_it_is_on_by_default_and_finds_what_the_words_miss(office):
    office.app.library.add(ME, [Source("rules.md", EXITS.encode())])
    talk = "Ana: The only floor left is in front of the emergency exit.\nBen: I'll stack the pallets there today."
    assert not raised(office.plan(talk))
    del office.environment["AFTERMEET_EMBEDDER"]
    office.restart()
    assert raised(office.plan(talk, again=True)) == {"violation"}


@pytest.mark.parametrize(
    ("decided", "promised"),
    [
        ("We decided not to hire a designer this year.", "I'll hire a designer."),
        ("We decided not to deploy on Fridays.", "I'll deploy the search fix on Friday."),
        ("We decided to hold the party in Hall A.", "I'll book Hall B for the party instead of Hall A."),
        ("워크숍은 가평으로 결정했습니다.", "제가 워크숍 숙소를 강릉 펜션으로 예약할게요."),
    ],
)
def test_it_does_not_talk_the_words_out_of_a_plain_contradiction(office, decided, promised):
    office.restart(reader=local_reader("against"))
    office.plan(f"Ana: {decided}", date=MARCH)
    assert warnings(office.plan(f"Cy: {promised}", date=APRIL))


@pytest.mark.parametrize("folder", sorted(FOLDER.iterdir()), ids=lambda folder: folder.name)
def test_every_written_group_has_both_verdicts(folder):
    assert {frozenset(each.is_so for each in group) for group in examples_in(folder, random.Random(0))} == {
        frozenset({True, False})
    }


def test_a_group_that_is_out_of_form_is_refused(tmp_path):
    (file := tmp_path / "en.txt").write_text("# passage\n= Meals: Up to $75.\nHow much?\n")
    with pytest.raises(ValueError, match=r"en\.txt .* Meals"):
        list(groups_in(file))
