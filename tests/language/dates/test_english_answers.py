import datetime as dt

import pytest

from aftermeet_agents.language.dates import combine, find_answers, resolve_date

WEDNESDAY = dt.datetime(2026, 3, 4, 9)


@pytest.mark.parametrize(
    ("text", "words"),
    [("11 works for me.", ["11"]), ("Okay, sixth.", ["sixth"]), ("Five people came.", []), ("First, the rota.", [])],
)
def test_bare_answers_are_found(text, words):
    assert [text[start:end] for start, end in find_answers(text)] == words


def test_bare_number_needs_an_earlier_mention():
    assert combine(["four"], WEDNESDAY) is None
    assert combine(["Monday at 3pm", "four"], WEDNESDAY).time == dt.time(16)


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("I'll ring them straight after this.", dt.date(2026, 3, 4)),
        ("Nothing changes after this release.", None),
        ("I'll finish by twenty-fourth.", dt.date(2026, 3, 24)),
        ("Tuesday at fourteen hundred.", dt.datetime(2026, 3, 10, 14)),
        ("Monday, half four.", dt.datetime(2026, 3, 9, 16, 30)),
        ("Go through them one by one, on Friday.", dt.date(2026, 3, 6)),
    ],
)
def test_spoken_shorthand(text, moment):
    assert resolve_date(text, WEDNESDAY) == moment
