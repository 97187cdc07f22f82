"""Reading ahead, during reflection and during a search, changes no result."""

from aftermeet.services.guidelines import Source
from aftermeet_agents.domain.errors import GuidelinesUnavailable
from aftermeet_agents.meeting import retrieve
from aftermeet_agents.memory.comparing import position_of_fact
from aftermeet_agents.memory.weighing.sorts import trained_sorts
from tests.memory.meetings import APRIL, HALL_A, MARCH, remembered
from tests.office import ME, codes

RULES = b"# Events\n\n## Badges\n\nOrder badges from the approved printer only.\n"
LATER = "Cy: I'll book Hall B for the summer party by Friday.\nBen: I'll order the badges by Monday."


def cards(plan):
    return [(each.payload, codes(each), each.evidence) for each in (*plan.actions, *plan.suggestions)]


def test_a_plan_is_the_same_when_its_talk_is_read_during_the_search(office, monkeypatch):
    office.app.library.add(ME, [Source("events.md", RULES)])
    for room in ("one", "other"):
        office.app.rooms.create(ME, room)
        office.plan(HALL_A, date=MARCH, room_id=room)
    plain = office.plan(LATER, date=APRIL, room_id="one")
    monkeypatch.setattr(retrieve, "MANY_QUERIES", 1)
    ahead = office.plan(LATER, date=APRIL, room_id="other")
    assert cards(ahead) == cards(plain)
    assert "contradicts_decision" in codes(ahead.actions[0])
    assert [clause.section for clause in ahead.actions[1].evidence] == ["Badges"]


def test_a_search_that_fails_in_its_own_thread_is_reported(office, monkeypatch):
    def broken(*_, **__):
        raise GuidelinesUnavailable("The index will not open.")

    office.app.library.add(ME, [Source("events.md", RULES)])
    office.app.guidelines.search = broken
    monkeypatch.setattr(retrieve, "MANY_QUERIES", 1)
    assert office.plan().guidelines_notice.endswith("The index will not open.")


def test_reflection_leaves_a_decision_ready_to_be_weighed(office):
    trained_sorts.cache_clear()
    office.plan(HALL_A, date=MARCH)
    (fact,) = remembered(office).standing
    read = trained_sorts.cache_info().misses
    trained_sorts(position_of_fact(fact))
    assert trained_sorts.cache_info().misses == read
