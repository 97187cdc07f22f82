from hypothesis import given
from hypothesis import strategies as st

from aftermeet.transcripts import read_transcript

TIME = "00:00:01.000 --> 00:00:02.000"


def turns(data):
    return [(turn.speaker, turn.text) for turn in read_transcript(data).turns]


def test_zoom_cues_by_one_speaker_are_one_turn_and_spoken_digits_stay():
    text = f"WEBVTT\n\n1\n{TIME}\nBen | Acme: It costs\n\n2\n{TIME}\n450000\n\n3\n{TIME}\nBen | Acme: won.\n"
    read = read_transcript(text.replace("\n", "\r\n").encode("utf-8-sig"))
    (turn,) = read.turns
    assert (read.format, turn.speaker, turn.start) == ("vtt", "Ben | Acme", 1)
    assert (turn.text, turn.lines) == ("It costs 450000 won.", [5, 9, 13])


def test_digits_stay_where_cues_have_no_numbers():
    assert turns(f"WEBVTT\n\n{TIME}\n450000\n\n{TIME}\n12\n{TIME}\nok") == [(None, "450000 12 ok")]


def test_teams_times_need_no_padding():
    (turn,) = read_transcript("0:1:4.20 --> 0:1:9.5\n<v Park, Jiwoo>I'll call the venue.</v>").turns
    assert (turn.speaker, turn.text, turn.start) == ("Park, Jiwoo", "I'll call the venue.", 64.2)


def test_a_teams_cue_without_a_voice_belongs_to_nobody():
    cues = ["<v Ann>Look,\nBudget: tight</v>", "Good.", "<v Ann>Yes.</v> <v Bo>No.</v>"]
    text = "WEBVTT\n\n" + "\n\n".join(f"ab-cd/{n}-0\n{TIME}\n{cue}" for n, cue in enumerate(cues))
    assert turns(text) == [("Ann", "Look, Budget: tight"), (None, "Good."), ("Ann", "Yes."), ("Bo", "No.")]


def test_webex_names_come_from_the_identifier():
    text = f'WEBVTT\n\n1 "Ann" (11)\n{TIME}\nHello.\n\n2 "Mute" (12)\n{TIME}\n\n3 "Bo" (13)\n{TIME}\nHi.'
    assert turns(text) == [("Ann", "Hello."), ("Bo", "Hi.")]


def test_markup_and_comments_go_but_an_address_stays():
    text = f"WEBVTT\nKind: captions\n\nNOTE a\nb\n\n{TIME} align:start\n<i>R&amp;D</i> is <b@example.org>"
    assert turns(text) == [(None, "R&D is <b@example.org>")]


def test_in_subtitles_a_name_holds_until_the_next():
    cues = ["[SPEAKER_00]: I'll send", "the plan.", "Bob: <i>Good</i>", "[Music]"]
    text = "".join(f"{n}\n00:00:01,000 --> 00:00:02,000\n{cue}\n\n" for n, cue in enumerate(cues, 1))
    assert read_transcript(text).format == "srt"
    assert turns(text + "5") == [("SPEAKER_00", "I'll send the plan."), ("Bob", "Good [Music]")]


@given(
    st.lists(
        st.tuples(st.sampled_from(["Ann", "Park, Jiwoo", "김 대리"]), st.sampled_from(["7", "네", "So: go"])),
        min_size=1,
    ),
    st.sampled_from(
        ["{n}\n{time}\n{name}: {text}", "{time}\n<v {name}>{text}</v>", '{n} "{name}" (5)\n{time}\n{text}']
    ),
    st.sampled_from(["\n", "\n\n", "\n\n\n"]),
)
def test_every_flavour_gives_the_same_speech(said, cue, gap):
    cues = (cue.format(n=n, time=TIME, name=name, text=text) for n, (name, text) in enumerate(said, 1))
    read = read_transcript(gap.join(["WEBVTT", *cues]))
    assert [(turn.speaker, span.text) for turn in read.turns for span in turn.spans] == said
