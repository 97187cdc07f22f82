import pytest

from aftermeet_agents.domain.errors import BadInput, Refused
from aftermeet_agents.domain.people import Person
from tests.office import ME


def test_importing_again_updates_and_keeps_what_the_file_leaves_out(office):
    office.add_people("name,email,aliases,role\nBen Ito,ben@example.org,Benny,Designer\nCy Young,,,\n")
    office.add_people("name,email\nBenjamin Ito,BEN@example.org\nCy Young,cy@example.org\nCy Young,cy2@example.org\n")
    assert office.app.people.everyone() == [
        Person(name="Benjamin Ito", email="BEN@example.org", aliases=("Benny",), role="Designer"),
        Person(name="Cy Young", email="cy@example.org"),
        Person(name="Cy Young", email="cy2@example.org"),
    ]


def test_a_bad_row_or_a_stale_table_loses_nothing(office):
    office.add_people()
    before = office.app.people.everyone()
    with pytest.raises(BadInput, match="Row 2"):
        office.app.people.replace(ME, before, [before[0], Person(name="Dee", email="dee at home")])
    with pytest.raises(Refused, match="changed elsewhere"):
        office.app.people.replace(ME, before[:1], [])
    assert office.app.people.everyone() == before


def test_removing_the_samples_leaves_the_operators_own(office):
    office.add_people()
    own = office.app.people.everyone()
    office.app.library.load_samples(ME)
    loaded = office.app.people.everyone()
    office.app.library.load_samples(ME)
    assert office.app.people.everyone() == loaded != own
    office.app.library.remove_samples(ME)
    assert office.app.people.everyone() == own
    assert office.app.guidelines.documents() == []
