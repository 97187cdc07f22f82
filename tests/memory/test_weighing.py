"""How a fact and an action are weighed, and how a doubted or overlooked promise gets its card."""

import datetime as dt

import pytest

from aftermeet_agents.memory.comparing import compare, position_of, position_of_errand
from aftermeet_agents.memory.weighing.sides import Tension
from aftermeet_agents.memory.weighing.sorts import trained_sorts
from aftermeet_agents.memory.weighing.usage import fields_of, rarity_of
from aftermeet_agents.memory.weighing.verdict import BAR, BASE, handicap, weigh
from evals.memory import warnings
from evals.memory_fitting import Example, crossed, fit
from tests.memory.meetings import APRIL, MARCH
from tests.office import of, recap_of

THEN = dt.datetime(2026, 3, 2, tzinfo=dt.UTC)
BUDGET = "The offsite budget is capped at $3,000"


def reason(fact, fact_talk, action, talk=""):
    verdict = weigh(position_of(fact, fact_talk, THEN), position_of_errand(action, talk, THEN))
    return verdict.reason if verdict and verdict.score > BAR else None


def test_the_talk_around_each_side_may_name_the_subject():
    earlier = "Who will print the yearbook?\nGo with Jostens."
    later = "The yearbook has to go to print."
    assert reason("Go with Jostens", earlier, "I'll sign with Walsworth.", later) == "Walsworth, not Jostens"
    assert not reason("Go with Jostens", earlier, "I'll sign with Walsworth.", "The gym needs a new floor.")


def test_what_was_asked_about_and_left_out_is_no_breach():
    cap, action = "Parking is capped at $20 a day", "I'll pay $45 a day for airport parking."
    assert reason(cap, f"{cap}.\nEven at the airport?\nYes.", action) == "$45 a day is over the $20 a day limit"
    assert not reason(cap, f"{cap}.\nAnd the airport?\nThat's separate.", action)


@pytest.mark.parametrize(
    ("talk", "is_charged"),
    [
        ("What about the offsite?\nIt comes to $3,600.", True),
        ("The offsite lodge is $3,600.", True),
        ("I'll order the catering for $3,600 by next Friday.", False),
        ("The laptops are $3,600.\nNext, the offsite.", False),
    ],
)
def test_a_price_in_the_talk_counts_only_if_it_is_for_the_action(talk, is_charged):
    action = "I'll book Harbour Lodge for the offsite."
    found = compare(position_of(BUDGET, "", THEN), position_of_errand(action, talk, THEN))
    assert (found.relation == "exceeds") == is_charged
    assert is_charged or not reason(BUDGET, "", action, talk)


@pytest.mark.parametrize(("said", "relation"), [("twelve fifty Euro", "same"), ("fourteen fifty Euro", "clash")])
def test_a_clipped_price_is_read_beside_the_other(said, relation):
    one, other = (position_of(f"The remote sells for {each}.", "", THEN) for each in (said, "twelve and a half Euros"))
    assert compare(one, other).relation == compare(other, one).relation == relation


def test_the_bar_rises_with_the_size_of_the_room_up_to_a_point():
    assert 0 == handicap(1) < handicap(50) < handicap(1000) == handicap(10_000)


@pytest.mark.parametrize(("vendor", "cards"), [("Globex", 1), ("Acme", 0)])
def test_an_overlooked_promise_gets_a_card_only_if_it_contradicts(office, monkeypatch, vendor, cards):
    office.plan("Ana: We decided to order the catering from Acme.", date=MARCH)
    monkeypatch.setattr("aftermeet_agents.meeting.draft.with_overlooked", lambda *_: [])
    plan = office.plan(f"Cy: I'll order the catering from {vendor} by Friday.", date=APRIL)
    assert len(of(plan, "todo")) == len(warnings(plan)) == cards
    assert not cards or "Globex" in recap_of(plan).payload.body


def test_a_suggestion_that_contradicts_becomes_a_card(office, monkeypatch):
    office.plan("Ana: We decided to order the catering from Acme.", date=MARCH)
    doubted = lambda findings, *_: [each.but(confident=False) for each in findings]  # noqa: E731
    monkeypatch.setattr("aftermeet_agents.meeting.draft.with_overlooked", doubted)
    plan = office.plan("Cy: I'll order the catering from Globex.\nBen: I'll water the plants.", date=APRIL)
    assert [each.title for each in of(plan, "todo")] == ["Order the catering from Globex"]
    assert [each.title for each in plan.suggestions] == ["Water the plants"]


def test_fitting_finds_the_tension_that_tells_pairs_apart():
    noise, telling = (Tension("day", "", {BASE: 1, name: 1}) for name in ("noise", "telling"))
    examples = [Example(group, each, telling in each) for group in "ab" * 10 for each in ([noise], [noise, telling])]
    assert fit(examples)["day"]["telling"] > 0
    assert all((score > 0) == example.contradicts for example, score in crossed(examples, "ab"))


@pytest.mark.parametrize(
    ("fact", "fact_talk", "action", "talk", "expected"),
    [
        ("No more than $30 a head for lunch", "", "I'll book lunch for $45 a head.", "", "is over the $30"),
        ("The lunch is $30 a head at the most", "", "I'll book lunch for $25 a head.", "", None),
        ("The logo costs $4,000, with 25% up front", "", "I'll pay $1,000 for the logo.", "", None),
        ("The logo costs $4,000, with 25% up front", "", "I'll pay $5,500 for the logo.", "", "$5,500, not $4,000"),
        ("First prize is $300 and second prize is $100", "", "I'll pay the second prize of $100.", "", None),
        ("Ads are capped at $3,000 a month", "", "I'll book $2,000 of radio ads and $1,800 of print ads.", "", "with"),
        ("The kiosk is off the table", "", "I'll order the kiosk.", "", "rules it out"),
        ("Sign with Lumo", "Who prints our menus?\nSign with Lumo.", "I'll have Inkly print the menus.", "", "Inkly"),
    ],
)
def test_sums_and_bans_are_read_as_they_are_meant(fact, fact_talk, action, talk, expected):
    found = reason(fact, fact_talk, action, talk)
    assert expected in found if expected else found is None


def test_words_of_one_field_touch_in_either_language():
    assert fields_of("payroll") & fields_of("wages") & fields_of("급여일")
    assert not fields_of("payroll") & fields_of("espresso")
    assert rarity_of("week") < rarity_of("invoice") < rarity_of("zzyzx") == 1


@pytest.mark.parametrize(
    ("fact", "sort"),
    [
        ("Every parcel goes with Fleetway", "vendor"),
        ("The picnic is on Saturdays", "day"),
        ("Ninety euros a night, tops", "limit"),
        ("주말 영업은 하지 않기로 결정", "negation"),
        ("송년회는 종로에서 하기로 결정", "place"),
    ],
)
def test_the_sort_of_a_fact_is_told_by_its_words(fact, sort):
    sorts = trained_sorts(position_of(fact, "", THEN))
    assert max(sorts, key=sorts.get) == sort


def test_a_promise_that_names_nobody_gets_a_card_if_it_contradicts(office):
    office.plan("Ana: We decided to order the catering from Acme.", date=MARCH)
    plan = office.plan("Cy: The catering order goes to Globex tomorrow.", date=APRIL)
    assert [each.partition(".")[0] for each in warnings(plan)] == ["Globex, not Acme"]
