import re

import pytest

from aftermeet_agents.language.cues import Cue

ENGLISH, KOREAN = r"(?<![a-z])(?:no more|not)(?![a-z])", "말고|안 ?함"


@pytest.mark.parametrize(
    "text",
    ["NOT that, and no More", "Nothing here", "İİ Not this", "A안 말고 B안, not C", "회식은 안함", "", "knot, not"],
)
def test_a_cue_finds_what_its_whole_pattern_would(text):
    whole, cue = re.compile(f"{ENGLISH}|{KOREAN}", re.IGNORECASE), Cue(ENGLISH, KOREAN)
    assert [(each.span(), each[0]) for each in cue.finditer(text)] == [
        (each.span(), each[0]) for each in whole.finditer(text)
    ]
    assert cue.is_in(text) == bool(whole.search(text))
    assert cue.sub("|", text) == whole.sub("|", text)


def test_a_search_keeps_to_its_stretch():
    cue = Cue(ENGLISH, "")
    assert cue.search("not this, not that", 1).start() == 10
    assert cue.search("not this, not that", 1, 9) is None


def test_a_cue_that_is_written_in_capitals_ignores_case_too():
    assert Cue("CFO", "").is_in("Ask the cfo")
    assert Cue("CFO", "").is_in("Ask the CFO")
