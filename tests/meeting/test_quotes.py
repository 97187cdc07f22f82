import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet_agents.domain.transcript import Quote, Span, Transcript, Turn
from aftermeet_agents.meeting.quotes import QuoteFinder


def finder(*lines):
    turns = tuple(Turn(speaker="Ana", spans=(Span(line=2 * n, text=text),)) for n, text in enumerate(lines, 1))
    return QuoteFinder(Transcript(format="dialogue", language="en", turns=turns))


@pytest.mark.parametrize(
    ("claimed", "lines", "text", "found_on"),
    [
        ("I'll send it", (), "I’ll send it.", (2,)),
        ("Ana: i'll SEND it", (99,), "I’ll send it.", (8,)),
        ("send it. Then, the 견적서", (2,), "send it. Then, the 견적서", (2, 4)),
        ("보낼 게요", (2, 4, 6), "보낼게요!", (6,)),
    ],
)
def test_a_quote_comes_back_in_the_transcripts_own_words(claimed, lines, text, found_on):
    found = finder("Well, I’ll send it.", "Then, the 견적서", "제가 보낼게요!", "I’ll send it.").find(
        Quote(text=claimed, lines=lines)
    )
    assert (found.text, found.lines) == (text, found_on)


@pytest.mark.parametrize("claimed", ["I won't send it", "", "...", "I will … it"])
def test_words_that_were_not_said_are_not_found(claimed):
    assert finder("I will send it.").find(Quote(text=claimed, lines=(2,))) is None


def test_a_quote_is_cut_to_four_lines():
    found = finder("one", "two", "three", "four", "five", "six").find(
        Quote(text="one two three four five six", lines=())
    )
    assert (found.text, found.lines) == ("one two three four", (2, 4, 6, 8))


@given(st.lists(st.text(min_size=1), min_size=1, max_size=6), st.data())
def test_whatever_is_found_is_verbatim(lines, data):
    said = " ".join(lines)
    start = data.draw(st.integers(0, len(said) - 1))
    found = finder(*lines).find(Quote(text=said[start : start + 12], lines=(data.draw(st.integers(-1, 20)),)))
    if found:
        assert found.text in " ".join(lines[number // 2 - 1] for number in found.lines)
    else:
        assert not any(character.isalnum() for character in said[start : start + 12]) or "Ana:" in said
