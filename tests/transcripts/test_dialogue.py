import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.errors import BadInput


def turns(text):
    return [(turn.speaker, turn.text) for turn in read_transcript(text).turns]


def test_each_label_opens_a_turn_and_other_lines_continue_it():
    read = read_transcript("Ben: I'll send it\non Friday.\n\n\nBen: And call.\nMina:\nGood.")
    assert read.format == "dialogue"
    assert [(t.speaker, t.text, t.lines) for t in read.turns] == [
        ("Ben", "I'll send it on Friday.", [1, 2]),
        ("Ben", "And call.", [5]),
        ("Mina", "Good.", [7]),
    ]


@pytest.mark.parametrize(
    ("label", "speaker", "start"),
    [
        ("A: ", "A", None),
        ("Mina Park (Ops): ", "Mina Park (Ops)", None),
        ("Park, Jiwoo: ", "Park, Jiwoo", None),
        ("김 대리：", "김 대리", None),
        ("김미정 : ", "김미정", None),
        ("김기한: ", "김기한", None),
        ("[00:01:02] Ben: ", "Ben", 62),
        ("Ben (1:02): ", "Ben", 62),
        ("00:05:00\nBen: ", "Ben", 300),
        ("[2:03 PM] Ben: ", "Ben", None),
        ("**Ben:** ", "Ben", None),
        ("**Ben**: ", "Ben", None),
        ("[Ben] ", "Ben", None),
        ("[SPEAKER_00]: ", "SPEAKER_00", None),
        ("Dr. Ito: ", "Dr. Ito", None),
        ("Tom Price: ", "Tom Price", None),
        ("Product Owner: ", "Product Owner", None),
        ("ben: ", "ben", None),
    ],
)
def test_speaker_labels(label, speaker, start):
    (turn,) = read_transcript(f"{label}10:30 works: I'll come.").turns
    assert (turn.speaker, turn.start, turn.text) == (speaker, start, "10:30 works: I'll come.")


@pytest.mark.parametrize(
    "line",
    [
        "Note: the room changes",
        "Action: Mina to call",
        "Key Decisions: go on",
        "안건: 예산",
        "결정 사항: 진행",
        "http://example.org/a",
        "The problem is this: money",
        "One more thing: the keys",
        "제 생각은: 좋아요",
        "Meet at 10:30",
        "[door closes] sorry",
    ],
)
def test_other_things_before_a_colon_are_not_speakers(line):
    read = read_transcript(f"Ben: Hello.\n{line}\nMina: Yes.\n{line}\nBen: Good.")
    assert read.speakers == ["Ben", "Mina"]
    assert [span.text for turn in read.turns for span in turn.spans if span.line == 2] == [line]


def test_a_remark_is_not_put_in_the_last_speakers_mouth():
    assert turns("김: 네.\n(기록): 1호 안건\nAction: book the hall") == [
        ("김", "네."),
        (None, "1호 안건"),
        (None, "Action: book the hall"),
    ]


def test_korean_windows_text_is_exact():
    read = read_transcript("김민지: 똠얌꿍 식당은 제가 예약할게요.".encode("cp949"), "a.txt")
    assert (read.language, read.speakers, read.turns[0].text) == ("ko", ["김민지"], "똠얌꿍 식당은 제가 예약할게요.")


@pytest.mark.parametrize("text", ["", "WEBVTT\n\n", "Date: 2026-03-04\nAttendees: Ben", "Ben:\nMina:", "---\n- \n..."])
def test_an_input_without_speech_is_refused(text):
    with pytest.raises(BadInput, match=r"empty|no speech"):
        read_transcript(text)


SPEECH = st.lists(st.sampled_from(["I'll", "send", "450000", "10:30", "note:", "견적서", "“it”", "<b>"]), min_size=1)


@given(
    st.lists(st.tuples(st.sampled_from(["A", "Ben Ito", "김 대리", "Zoë (Ops)"]), SPEECH.map(" ".join)), min_size=1),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_how_a_dialogue_is_saved_changes_nothing(said, end, encoding, form):
    text = unicodedata.normalize(form, end.join(f"{name}: {speech}" for name, speech in said))
    assert turns(text.encode(encoding)) == said


PIECES = ["Ben", ":", " ", "\n", "\n\n", "[", "]", "(", ")", "**", "# ", "- "]
PIECES += ["0:01", " --> ", "WEBVTT", "<v A>", "Date", "참석자", "|", "1", "."]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_words_from_their_own_lines_or_a_clear_error(text):
    try:
        read = read_transcript(text)
    except BadInput:
        return
    spans = [span for turn in read.turns for span in turn.spans]
    assert [span.line for span in spans] == sorted(span.line for span in spans)
    for span in spans:
        line = iter(text.split("\n")[span.line - 1])
        assert span.text
        assert all(letter in line for letter in span.text)
