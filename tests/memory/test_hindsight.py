"""What the cards of a later meeting say about earlier ones."""

import datetime as dt

import pytest

from aftermeet_agents.domain.analysis import Usage
from aftermeet_agents.domain.errors import ModelFailed
from aftermeet_agents.domain.payloads import TodoPayload
from aftermeet_agents.memory.hindsight import KNOWINGLY, NO_OPINION, Hindsight
from aftermeet_agents.memory.opinion import Contradictions
from aftermeet_agents.reading import Reading
from evals.memory import Pair, planned, score, warnings
from tests.memory.meetings import APRIL, HALL_A, MARCH, remembered
from tests.office import ME, of, recap_of

BOOKING = "Cy: I'll book Hall B for the summer party by Friday."
CAP = "Ana: We decided to keep the catering under $500."


def after(office, earlier, later):
    office.plan(earlier, date=MARCH, title="Kick-off")
    return office.plan(later, date=APRIL)


def said(action, code="contradicts_decision"):
    return [flag.message for flag in action.flags if flag.code == code]


def edited(office, plan, action, **changes):
    office.app.editing.edit(plan.id, ME, action.action_id, action.payload.but(**changes))
    return office.reload(plan).action(action.action_id)


def test_the_flag_gives_the_reason_the_quote_its_speaker_and_its_date(office):
    (message,) = said(of(after(office, HALL_A, BOOKING), "todo")[0])
    assert message.startswith("Hall B, not Hall A. In “Kick-off” on Wed 4 Mar 2026, Ben said: “We decided to hold")
    assert KNOWINGLY not in message


def test_a_change_of_mind_is_flagged_as_one(office):
    plan = after(office, HALL_A, "Cy: I'll book Hall B for the summer party instead of Hall A.")
    assert said(of(plan, "todo")[0])[0].endswith(KNOWINGLY)


def test_a_decision_with_no_action_is_flagged_on_the_recap(office):
    plan = after(office, HALL_A, "Cy: We decided to hold the summer party in Hall B.")
    assert said(recap_of(plan))[0].startswith("This mail announces the decision")


def test_a_decision_that_an_action_carries_out_is_flagged_once(office):
    plan = after(office, HALL_A, f"Ana: We decided to hold the summer party in Hall B.\n{BOOKING}")
    assert (len(said(of(plan, "todo")[0])), said(recap_of(plan))) == (1, [])


def test_a_typed_title_wins_over_the_talk(office):
    plan = after(office, HALL_A, BOOKING)
    mended = edited(office, plan, of(plan, "todo")[0], title="Book Hall A for the summer party")
    assert not said(mended)
    assert said(edited(office, plan, mended, title="Book Hall C"))[0].startswith("Hall C, not Hall A")


def test_a_typed_price_wins_over_the_talk(office):
    plan = after(office, CAP, "Cy: I'll order the catering for $900.")
    (todo,) = of(plan, "todo")
    assert said(todo)[0].startswith("$900 is over the $500 limit")
    assert not said(edited(office, plan, todo, description="The price is now $450."))


def test_a_typed_day_wins_over_the_talk(office):
    earlier = "Ana: We decided to hold the budget review on May 12."
    plan = after(office, earlier, "Cy: Let's meet on May 14 at 3pm for the budget review.\nBen: Works for me.")
    (event,) = of(plan, "calendar")
    assert said(event)
    days = dt.timedelta(2)
    assert not said(
        edited(office, plan, event, start_at=event.payload.start_at - days, end_at=event.payload.end_at - days)
    )


def test_an_action_that_was_added_by_hand_is_checked(office):
    plan = after(office, CAP, "Ana: Hello, can everyone hear me?")
    office.app.editing.add(plan.id, ME, TodoPayload(title="Order the catering", description="It costs $900."))
    assert said(of(office.reload(plan), "todo")[0])


@pytest.mark.parametrize(
    ("earlier", "later", "expected"),
    [
        (HALL_A, "Cy: I'll book Hall A for the summer party.", False),
        (HALL_A, "Cy: I'll cancel the Hall B booking for the summer party.", False),
        (HALL_A, "Cy: I'll book Hall B for the board dinner.", False),
        (HALL_A, "Cy: I'll check with Dana about the summer party.", False),
        (CAP, "Ben: The catering quote is $750.\nCy: Fine, I'll accept the quote today.", True),
        (CAP, "Ben: Last year the catering was $750.\nCy: I'll order the catering today.", False),
        ("Ana: We decided to hold the gala on May 30.", "Cy: I'll book the band for the gala on Friday.", False),
        ("Ana: We decided to hold the gala on May 30.", "Cy: I'll book the band for the gala on June 6.", True),
        ("Ana: We decided not to deploy on Fridays.", "Cy: I'll deploy the search fix on Friday.", True),
        ("Ana: We decided not to deploy on Fridays.", "Cy: I'll deploy the search fix on Thursday.", False),
        ("Ana: We decided to freeze hiring until April.", "Cy: I'll hire a second designer.", False),
        ("Ana: We decided to freeze hiring until July.", "Cy: I'll hire a second designer.", True),
        ("Ana: We decided not to hire a designer this month.", "Cy: I'll hire a designer.", False),
        ("Ana: We decided not to hire a designer this year.", "Cy: I'll hire a designer.", True),
        (HALL_A, "Cy: I'll order the flowers for the summer party from Bloom House.", False),
        ("Ana: We decided to hold the gala on June 10.", "Cy: I'll close gala ticket sales on June 1.", False),
        ("Ana: We decided to drop the loyalty card.", "Cy: I'll write an FAQ about the loyalty card.", False),
        ("Ana: We decided to drop the loyalty card.", "Cy: I'll order more loyalty cards.", True),
        ("Ana: We decided to buy the chairs from Herman Miller.", "Cy: I'll order twenty Steelcase chairs.", True),
        ("Ana: We decided to buy the chairs from Herman Miller.", "Cy: I'll order Maria's chair.", False),
        ("Ana: We decided to keep the phone line.", "Cy: I'll disconnect the phone line.", True),
        ("민수: 워크숍은 가평으로 결정했습니다.", "지영: 제가 워크숍 숙소를 강릉 펜션으로 예약할게요.", True),
        ("민수: 워크숍은 가평으로 결정했습니다.", "지영: 송년회는 제가 강릉 펜션으로 예약할게요.", False),
    ],
)
def test_only_what_goes_against_a_decision_is_flagged(office, earlier, later, expected):
    pair = Pair(
        id="room",
        language="",
        kind="",
        earlier_date=MARCH,
        earlier=earlier,
        later_date=APRIL,
        later=later,
        expected="none",
    )
    plan = planned(office.app, pair)
    assert of(plan, "todo")
    assert bool(warnings(plan)) == expected
    assert score([(pair, expected)]).endswith("0.000 (0/1)" if expected else "precision none")


def test_a_duplicate_names_the_earlier_to_do_and_follows_its_state(office):
    first = office.plan("Ben: I'll book the hall for the offsite.", date=MARCH, title="Kick-off")
    (todo,) = of(office.plan("Cy: I'll reserve the offsite hall.", date=APRIL), "todo")
    assert said(todo, "duplicate") == [
        "The to-do “Book the hall for the offsite” for Ben already covers this. "
        "It comes from “Kick-off” on Wed 4 Mar 2026, and waits for approval."
    ]
    office.run(first, *of(first, "todo"))
    (todo,) = of(office.plan("Dee: I'll book the offsite hall.", date=MARCH + dt.timedelta(1)), "todo")
    assert said(todo, "duplicate")[0].endswith("was delivered in the simulated workspace.")


@pytest.mark.parametrize(
    ("earlier", "later", "expected"),
    [
        ("Ben: I'll send the weekly report by Friday.", "Ben: I'll send the weekly report by Friday.", False),
        ("Ben: I'll submit my timesheet by May 1.", "Cy: I'll submit my timesheet by May 1.", False),
        ("Ben: I'll paint the fence by Friday.", "Ben: I'll paint the fence by Friday.", True),
        (
            "Ben: Let's meet on May 12 at 3pm to review the budget.",
            "Cy: Let's hold the budget review on May 12 at 4pm.",
            True,
        ),
        (
            "Ben: Let's meet on May 12 at 3pm to review the budget.",
            "Cy: Let's hold the budget review on May 19 at 3pm.",
            False,
        ),
        (
            "Ben: Let's meet on May 12 at 3pm to review the budget.",
            "Cy: Let's hold the fire drill on May 12 at 3pm.",
            False,
        ),
        (
            "Ben: Let's hold the design review every Tuesday at 3pm.",
            "Cy: Let's hold the design review on May 12 at 3pm.",
            True,
        ),
    ],
)
def test_only_the_same_work_or_occasion_is_a_duplicate(office, earlier, later, expected):
    plan = after(office, f"{earlier}\nAna: Great.", f"{later}\nAna: Good.")
    assert bool(said(plan.actions[0], "duplicate")) == expected
    assert plan.actions[0].tool != "email"


class Judge:
    def __init__(self, **finding):
        self.finding = {"action": 0, "fact": 0, "reason": "A marquee is not Hall A."} | finding

    def ask(self, _system, _user, _form):
        if "quote" not in self.finding:
            raise ModelFailed("The model is away.")
        return Contradictions(contradictions=[self.finding]), Usage(calls=1)


@pytest.fixture
def judged(office):
    plan = after(office, HALL_A, "Cy: I'll order a marquee for the lawn.")
    hindsight, meeting = Hindsight(remembered(office), [], Reading(None, 0)), office.app.plans.meeting(plan.id)
    return lambda model, current=plan: hindsight.checked(current, meeting, model)


@pytest.mark.parametrize(
    "finding", [{"quote": "the party is outdoors"}, {"quote": "A"}, {"quote": "party in Hall A", "fact": 9}]
)
def test_a_models_finding_counts_only_if_it_quotes_a_given_fact(judged, finding):
    assert not of(judged(Judge(**finding)), "todo")[0].echoes


def test_a_models_finding_outlasts_a_check_without_it(judged):
    plan = judged(Judge(quote="party in Hall A"))
    (todo,) = of(judged(None, plan), "todo")
    assert [(echo.judged, echo.date) for echo in todo.echoes] == [(todo.content, MARCH)]
    assert plan.usage.calls == 1


def test_a_models_failure_is_noted_until_it_answers(judged):
    plan = judged(Judge())
    assert plan.memory_notice == f"{NO_OPINION} The model is away."
    assert judged(Judge(quote="nothing of the kind"), plan).memory_notice is None
