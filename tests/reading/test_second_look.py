"""What the checks do with the reader's verdicts, with a reader that is told what to say."""

import pytest

from aftermeet.cli.views import _plan_lines
from aftermeet.services.guidelines import Source
from aftermeet.services.memory import BY_WORDS
from aftermeet_agents.domain.errors import GuidelinesUnavailable
from aftermeet_agents.language.excerpts import LONGEST, excerpt
from aftermeet_agents.meeting.compliance import UNREAD
from aftermeet_agents.reading import Reading
from tests.memory.meetings import APRIL, HALL_A, MARCH
from tests.office import ME, codes, of

CATERER = "Ana: Who caters the open house?\nBen: We decided that Olive Tree does the food."
BUFFET = "Ben: Ninety guests have said yes.\nCy: I'll order the buffet from Marco's Deli by Friday."
BOOKING = "Cy: I'll book Hall B for the summer party by Friday."
EXITS = "# Safety\nNever place stock in front of emergency exits."
PALLETS = "Ana: The pallets have come.\nBen: I'll stack them by the fire door by Friday."
WREATHS = "# Courtesies\nFloral tributes are capped at $100."


class Told:
    def __init__(self, odds):
        self.odds, self.pairs, self.prepared = odds, [], False

    def prepare(self):
        self.prepared = True
        self.log_odds([])

    def log_odds(self, pairs):
        if self.odds is None:
            raise GuidelinesUnavailable("The reader is away.")
        self.pairs += pairs
        return [self.odds] * len(pairs)


def reading(office, odds, rules=None):
    office.restart(reader=(reader := Told(odds)))
    if rules:
        office.app.library.add(ME, [Source("rules.md", rules.encode())])
    return reader


def after(office, earlier, later):
    office.plan(earlier, date=MARCH)
    return office.plan(later, date=APRIL)


def flags(plan, code):
    return [flag.message for action in plan.actions for flag in action.flags if flag.code == code]


@pytest.mark.parametrize(("odds", "count"), [(9, 1), (-1, 0)])
def test_a_decision_that_is_broken_in_other_words_is_flagged_with_its_quote(office, odds, count):
    reader = reading(office, odds)
    found = flags(after(office, CATERER, BUFFET), "contradicts_decision")
    assert ["Olive Tree does the food.”" in each for each in found] == [True] * count
    assert reader.pairs[0][1] == "Ninety guests have said yes. “I'll order the buffet from Marco's Deli by Friday.”"


@pytest.mark.parametrize(("odds", "count"), [(3, 1), (-1, 1), (-9, 0)])
def test_only_a_clear_objection_overrules_the_words_about_a_decision(office, odds, count):
    reading(office, odds)
    assert len(flags(after(office, HALL_A, BOOKING), "contradicts_decision")) == count


@pytest.mark.parametrize(("odds", "count"), [(9, 1), (1, 0)])
def test_a_ban_that_is_broken_in_other_words_needs_a_sure_reader(office, odds, count):
    reader = reading(office, odds, EXITS)
    assert len(flags(office.plan(PALLETS), "policy_violation")) == count
    assert reader.pairs[0][0].endswith("Never place stock in front of emergency exits.")


@pytest.mark.parametrize(("price", "expected"), [("$140", ["$140 is over the $100 limit."]), ("$90", []), ("€140", [])])
def test_the_reader_says_what_a_price_is_for_and_code_compares_it(office, price, expected):
    reading(office, 9, WREATHS)
    plan = office.plan(f"Ana: The lilies are {price}.\nBen: I'll order them by Friday.")
    assert flags(plan, "policy_violation") == expected


def test_a_sure_reader_does_not_revive_a_ban_that_has_run_out(office):
    reading(office, 9)
    plan = after(office, "Ana: We decided not to hire a designer this month.", "Cy: I'll hire a designer.")
    assert not flags(plan, "contradicts_decision")


def test_a_sure_reader_does_not_overrule_consent_that_was_given(office):
    reading(office, 9, "# Buying\nAny purchase over $5,000 requires approval from the CFO.")
    plan = office.plan("Ana: I'll order the $7,000 scanner that the CFO approved.\nBen: Thanks.")
    assert not flags(plan, "policy_approval_needed")


def test_a_price_for_the_very_subject_of_a_cap_is_not_put_to_the_reader(office):
    reader = reading(office, -9, "# Meals\nTeam dinners are capped at $75 per person.")
    plan = office.plan("Ben: I'll book the team dinner at $90 a head by Friday.\nAna: Thanks.")
    assert (flags(plan, "policy_violation"), reader.pairs) == (["$90 a person is over the $75 limit."], [])


@pytest.mark.parametrize(("odds", "count"), [(0, 1), (-9, 0)])
def test_the_reader_can_overrule_a_loose_match_with_a_ban(office, odds, count):
    reading(office, odds, "# Support\nNever write customers' card numbers in support tickets.")
    talk = "Ana: Our agents are new.\nBen: I'll run a session about keeping card numbers out of tickets."
    plan = office.plan(talk)
    assert len({*flags(plan, "policy_violation")}) == count


def test_a_day_that_code_has_counted_is_not_put_to_the_reader(office):
    reader = reading(office, -9, "# Flights\nFlights must be booked at least 14 days before departure.")
    plan = office.plan("Ana: We fly on March 9.\nBen: I'll book the flights.")
    assert (len(flags(plan, "policy_violation")), reader.pairs) == (1, [])


def test_an_edited_action_is_read_by_what_was_typed(office):
    reader = reading(office, 9, EXITS)
    plan = office.plan(PALLETS)
    todo, reader.odds = of(plan, "todo")[0], -9
    office.app.editing.edit(plan.id, ME, todo.action_id, todo.payload.but(title="Move the pallets to the yard"))
    assert "policy_violation" not in codes(office.reload(plan).action(todo.action_id))
    assert reader.pairs[-1][1] == "The pallets have come. “Move the pallets to the yard”"


def test_without_the_reader_the_words_decide_and_the_plan_says_so_until_it_is_back(office):
    reader = reading(office, None, EXITS)
    plan = after(office, HALL_A, f"{BOOKING}\n{PALLETS}")
    notices = [f"{UNREAD} The reader is away.", f"{BY_WORDS} The reader is away."]
    assert len(flags(plan, "contradicts_decision")) == 1
    assert [plan.policy_notice, plan.memory_notice] == notices
    assert {f"! {each}" for each in notices} <= set(_plan_lines(plan, False))
    reader.odds = 3
    office.app.editing.check_rules(plan.id, ME)
    assert (office.reload(plan).policy_notice, office.reload(plan).memory_notice) == (None, None)


def test_with_no_rule_and_no_earlier_decision_the_reader_is_not_loaded(office):
    reader = reading(office, 9)
    office.app.editing.check_rules(office.plan(BOOKING).id, ME)
    assert (reader.prepared, reader.pairs) == (False, [])


def test_a_plan_with_very_many_cards_is_checked_by_words_alone(office, monkeypatch):
    monkeypatch.setattr("aftermeet_agents.reading.MOST_CARDS", 0)
    reader = reading(office, -9, EXITS)
    assert len(flags(after(office, HALL_A, f"{BOOKING}\n{PALLETS}"), "contradicts_decision")) == 1
    assert not reader.pairs


def test_one_check_reads_only_so_many_pairs_and_none_twice():
    reader = Told(1)
    check = Reading(reader, 3)
    check.of([("a", "1"), ("a", "1"), ("a", "2")])
    assert list(check.of([("a", "2"), ("a", "3"), ("a", "4")])) == reader.pairs == [("a", "1"), ("a", "2"), ("a", "3")]


def test_an_excerpt_keeps_the_promise_and_the_nearest_talk():
    assert excerpt(["x" * LONGEST, "Near."], "I'll\ndo it.", ["Good."]) == "Near. “I'll do it.” Good."
    assert len(excerpt(["가" * 30] * 9, "나" * 500, ["다" * 20]).encode()) < LONGEST + 10


def test_a_korean_ban_is_named_by_a_whole_phrase(office):
    office.app.library.add(ME, [Source("규정.md", "# 카드\n유흥주점에서는 법인카드를 쓸 수 없다.".encode())])
    plan = office.plan("김민수: 제가 금요일에 유흥주점에서 법인카드로 결제할게요.\n이지은: 네.")
    assert flags(plan, "policy_violation")[0].endswith(": 유흥주점에서는 법인카드를 쓸 수 없다.")
