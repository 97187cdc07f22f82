import re

import pytest

from aftermeet_agents.meeting.builtin.english import cues, lexicon
from aftermeet_agents.meeting.builtin.phrases import Phrases
from evals.corpus import read_corpus


@pytest.mark.parametrize(
    ("table", "text", "found"),
    [
        ("cancel[led] it", "We Cancelled it.", "Cancelled it"),
        ("[just] follow-up", "One follow-up, please", "follow-up"),
        ("(call off|drop) [the] *", "Call off Friday", "Call off Friday"),
        ("* (is|are) off", "Lunch is, off", "Lunch is, off"),
        ("[a] *", "Anything", "Anything"),
        ("I('ll| will) go", "Then I will go", "I will go"),
        ("drop", "Eavesdrop on it", None),
    ],
)
def test_a_phrase_is_found_in_each_of_its_spellings(table, text, found):
    match = Phrases(table).find(text)
    assert (match and match[0]) == found


def test_no_table_passes_over_a_text_that_its_pattern_fits():
    tables = [each for module in (cues, lexicon) for each in vars(module).values() if isinstance(each, Phrases)]
    lines = [line for meeting in read_corpus("en")[::20] for line in meeting.lines if " A" not in line]
    hits = 0
    for table in tables:
        fitting = [*filter(re.compile(table.source.lower()).search, map(str.lower, lines))]
        assert [line for line in fitting if not table.find(line)] == []
        hits += len(fitting)
    assert hits > len(lines)
