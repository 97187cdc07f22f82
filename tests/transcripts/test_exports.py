import datetime as dt
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.errors import BadInput

DAY = dt.date(2026, 5, 19)
NEXT_DAY = dt.date(2026, 5, 20)

# The format, what stands above the turns, one turn, and what follows them.
LAYOUTS = [
    ("zoom-chat", "", "00:01:{s}\t{name}:\t{text}\n", ""),
    ("zoom-chat", "", "09:30:{s}\t From {name} : {text}\n", ""),
    ("zoom-chat", "", "09:30:{s} From  {name}  to  Everyone: {text}\n", ""),
    ("zoom-chat", "", "2026-05-19 09:30:{s} From {name} to Everyone:\n\t{text}\n\n", ""),
    ("zoom-captions", "", "[{name}] 09:30:{s}\n{text}\n\n", ""),
    ("teams", "", "0:1:{s}.40 --> 0:1:59.0\n{name}\n{text}\n", ""),
    (
        "teams",
        "Fair\nMay 19, 2026, 9:30AM\n12m 3s\n\nIda Roe started transcription\n",
        "\n{name}   1:{s}\n{text}\n",
        "Ida Roe stopped transcription",
    ),
    ("meet", "Fair - Transcript\nAttendees\nIda Roe\nTranscript\n", "{name}: {text}\n", "Meeting ended after 00:09:00"),
    ("otter", "", "{name}  1:{s}  \n{text}\n\n", "Transcribed by https://otter.ai"),
    (
        "clova",
        "정기 모임\n2026.05.19 화 오전 9:30 ・ 12분 3초\n한여름\n\n",
        "{name} 01:{s}\n{text}\n",
        "\nclovanote.naver.com",
    ),
    ("webex-chat", "", "19/05/2026\t09:30:{s}\t{name} from {name} to Everyone:\t{text}\n", ""),
    ("webex-chat", "", "May 19, 2026    9:{s} AM    from {name} to everyone:    {text}\n", ""),
    (
        "kakaotalk",
        "행사 님과 카카오톡 대화\n저장한 날짜 : 2026-06-01 10:00:00\n\n----- 2026년 5월 19일 화요일 -----\n",
        "[{name}] [오전 9:{s}] {text}\n",
        "",
    ),
    ("kakaotalk", "----- Tuesday, May 19, 2026 -----\n", "[{name}] [9:{s} AM] {text}\n", ""),
    ("kakaotalk", "2026년 5월 19일 오전 9:00\n", "2026년 5월 19일 오전 9:{s}, {name} : {text}\n", ""),
    ("kakaotalk", "", "May 19, 2026, 9:{s} AM, {name} : {text}\n", ""),
    (
        "kakaotalk",
        "Talk_2026.6.1 10:00-1.txt\n저장한 날짜 : 2026. 6. 1. 10:00\n\n2026년 5월 19일 화요일\n",
        "2026. 5. 19. 09:{s}, {name} : {text}\n",
        "",
    ),
    ("kakaotalk", "Date,User,Message\n", '2026-05-19 09:{s}:00,"{name}","{text}"\n', ""),
]
WORDS = ["I'll", "send", "450000", "at 10:30", "note:", "견적서를", "‘it’", "Friday,", "[sic]"]
SAID = st.lists(
    st.tuples(
        st.sampled_from(["Ida Roe", "Roe, Ida", "참석자 1", "참석자 11", "Lev (Ops)", "한여름"]),
        st.lists(st.sampled_from(WORDS), min_size=1, max_size=8).map(lambda words: " ".join(words) + "."),
    ),
    min_size=1,
    max_size=12,
).map(lambda said: [turn for place, turn in enumerate(said) if not place or turn[0] != said[place - 1][0]])
ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp949"])


def turns(source):
    return [(turn.speaker, turn.text) for turn in read_transcript(source).turns]


@pytest.mark.parametrize(("format", "top", "turn", "end"), LAYOUTS)
@given(SAID, ENCODINGS, st.sampled_from(["\n", "\r\n"]))
def test_every_layout_gives_back_what_was_said(format, top, turn, end, said, encoding, line_end):
    text = top + "".join(turn.format(s=10 + n, name=name, text=words) for n, (name, words) in enumerate(said)) + end
    text = text.replace("・", "·") if encoding == "cp949" else text
    read = read_transcript(text.replace("\n", line_end).encode(encoding), "export.bin")
    assert (read.format, [(turn.speaker, turn.text) for turn in read.turns]) == (format, said)
    assert (read.date, read.notices) == (DAY if "2026" in text else None, ())
    assert read == read_transcript(text)
    assert all(span.text in text.split("\n")[span.line - 1] for turn in read.turns for span in turn.spans)


@given(SAID, ENCODINGS, st.sampled_from(["api", "download", "whisperx"]), st.booleans())
def test_json_gives_back_what_was_said(said, encoding, shape, escaped):
    value = {
        "api": {
            "data": {"transcript": {"sentences": [{"speaker_name": n, "text": t, "start_time": "61"} for n, t in said]}}
        },
        "download": [{"speaker_name": n, "sentence": t, "startTime": "01:01"} for n, t in said],
        "whisperx": {"segments": [{"speaker": n, "text": f" {t}", "start": 61.0} for n, t in said]},
    }[shape]
    read = read_transcript(json.dumps(value, ensure_ascii=escaped).encode(encoding))
    assert [(t.speaker, t.text, t.start, t.lines) for t in read.turns] == [(*t, 61, [n]) for n, t in enumerate(said, 1)]


@given(st.lists(st.sampled_from([line for layout in LAYOUTS for part in layout[1:] for line in part.split("\n")])))
def test_layouts_mixed_up_give_rising_lines_or_a_clear_error(lines):
    try:
        read = read_transcript("\n".join(lines).format(s=10, name="Ida", text="Yes."))
    except BadInput:
        return
    numbers = [span.line for turn in read.turns for span in turn.spans]
    assert numbers == sorted(numbers)


def test_zoom_reactions_and_quotations_are_not_speech():
    chat = (
        '00:01:00\tIda:\tI will pay\n00:01:05\tLev:\tReacted to "I will\npay" with 👍\n'
        '00:01:09\tUma:\tReplying to "I will pay"\n\nGood\n00:01:20\tUma:\tRemoved a 👍 reaction from "I will pay"\n'
        "00:02:00\tFireflies.ai Notetaker Ida:\tI will take notes\n"
    )
    assert turns(chat) == turns(chat.replace("\t", " ")) == [("Ida", "I will pay"), ("Lev", ""), ("Uma", "Good")]


@pytest.mark.parametrize(
    "chat",
    [
        "19/05/2026\t09:30:00\tIda from Ida to Lev:\tsecret\nplan\n19/05/2026\t09:31:00\tLev from Lev to Everyone:\tHi",
        "May 19, 2026  9:30 AM  from Ida to Lev (privately):  secret\nMay 19, 2026  9:31 AM  from Lev to everyone:  Hi",
        "19/05/2026\t09:29:00\tLev from Lev to Everyone:\tHi\n19/05/2026\t09:30:00\tA :) from A :) to Lev:\tsecret",
        "09:29:00 From Lev to Everyone: Hi\n09:30:00 From A :) to Lev (Privately): secret",
        '19/05/2026,09:29:00,Lev from Lev to Everyone:,Hi\n19/05/2026,09:30:00,Ida from Ida to Lev:,"a, secret"',
        "09:30:00 From Ida to Lev(Direct Message):\n\tsecret\n09:31:00 From Lev to Everyone:\n\tHi",
    ],
)
def test_private_messages_are_left_out_and_counted(chat):
    assert turns(chat) == [("Lev", "Hi")]
    assert read_transcript(chat).notices[0].startswith("1 private message was left out")


def test_a_webex_date_that_reads_two_ways_is_settled_by_another_or_reported():
    message = "{}\t09:30:00\tIda from Ida to Everyone:\tHi\n".format
    alone = read_transcript(message("05/12/2026"))
    assert alone.date is None
    assert "05/12/2026" in alone.notices[0]
    assert read_transcript(message("05/12/2026") + message("05/13/2026")).date == dt.date(2026, 5, 12)


@pytest.mark.parametrize(
    "chat",
    [
        "--- 2026년 5월 19일 화요일 ---\n[여름] [오후 1:00] 마감은\n2026년 6월 5일 금요일\n가을님이 들어왔습니다.\n"
        "[가을] [오후 1:01] 사진 2장\n--- 2026년 5월 20일 수요일 ---\n[가을] [오전 9:00] 내일 봐요",
        "2026년 5월 19일 오후 1:00, 여름 : 마감은\n2026년 6월 5일 금요일\n"
        "2026년 5월 19일 오후 1:01, 가을님이 들어왔습니다.\n"
        "2026년 5월 19일 오후 1:01, 가을 : 이모티콘\n\n2026년 5월 20일 오전 9:00\n"
        "2026년 5월 20일 오전 9:00, 가을 : 내일 봐요",
        'Date,User,Message\n2026-05-19 13:00:00,여름,"마감은\n2026년 6월 5일 금요일"\n2026-05-19 13:01:00,가을,사진\n'
        "2026-05-20 09:00:00,가을,내일 봐요",
    ],
)
def test_each_kakaotalk_message_has_its_own_day(chat):
    read = read_transcript(chat, "KakaoTalk_20260601.txt")
    assert read.date == DAY
    assert [(turn.speaker, turn.text, turn.day) for turn in read.turns] == [
        ("여름", "마감은 2026년 6월 5일 금요일", DAY),
        ("가을", "내일 봐요", NEXT_DAY),
    ]


GEMINI = "📝 Notes\nMay 19, 2026\nFair\nSummary\nIda: will buy a boat.\nYou should review Gemini's notes.\n"


def test_geminis_notes_are_skipped():
    read = read_transcript(
        f"{GEMINI}📖 Transcript\nMay 19, 2026\nFair - Transcript\n### 00:00:11\n**Ida Roe:** I'll pay.\n"
        "### Transcription ended after 00:01:00\n*This editable transcript was computer generated.*"
    )
    assert (read.title, read.date) == ("Fair", DAY)
    assert [(turn.speaker, turn.text, turn.start) for turn in read.turns] == [("Ida Roe", "I'll pay.", 11)]


def test_meets_header_gives_the_zone_and_the_people():
    read = read_transcript(
        "Fair: stalls (2026-05-19 09:30 GMT+9) - Transcript\nAttendees\n"
        "Ida Roe, Ida Roe's Presentation, Lev Orr, Read.ai Notes\nTranscript\nIda Roe: Hello."
    )
    assert (read.date, read.timezone, read.attendees) == (DAY, "Etc/GMT-9", ("Ida Roe", "Lev Orr"))


def test_otters_keywords_are_skipped_and_a_bare_time_is_somebody_else():
    text = (
        "Fair\nTue, May 19, 2026 9:30AM • 12:03\nSUMMARY KEYWORDS\nhall, pay\nSPEAKERS\nIda Roe, Lev Orr\n\n"
        "Ida Roe  0:01\nWe open on\nFair Day 10:30\n\n0:09\nGood.\n\nLev Orr  1:00:09\nBye."
    )
    read = read_transcript(text)
    assert (read.title, read.date, read.attendees) == ("Fair", DAY, ("Ida Roe", "Lev Orr"))
    assert turns(text) == [("Ida Roe", "We open on Fair Day 10:30"), (None, "Good."), ("Lev Orr", "Bye.")]


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("Welcome 9:00\nCoffee in the hall\nKeynote 9:30\nIda speaks\nLunch 12:30\nOutside", "notes"),
        ("Ida: It said this.\n09:30:00 From Lev to Everyone: hi\nUma: I see.", "dialogue"),
        ("00:00:00\nIda: Hello.\n00:05:00\nLev: Bye.", "dialogue"),
        ("[Ida] I'll pay.\n[Lev] Good.", "dialogue"),
        ("Budget 1,200 won\nHall 3,400 won", "notes"),
    ],
)
def test_what_only_resembles_an_export_is_not_read_as_one(text, format):
    assert read_transcript(text).format == format


def test_an_odd_name_in_a_zoom_transcript_stays_apart():
    names = ["Ida"] * 10 + ["phone in the van"]
    cues = (f"{n}\n00:00:{n + 10}.000 --> 00:01:00.000\n{name}: Yes.\n" for n, name in enumerate(names))
    assert read_transcript("WEBVTT\n\n" + "\n".join(cues)).speakers == ["Ida", "phone in the van"]


def test_fireflies_gives_its_date_and_not_its_summary():
    sentences = [{"text": "Hi.", "speaker_name": None, "speaker_id": n} for n in (0, 1)]
    meeting = {"title": "Fair", "date": 1779233400000, "summary": {"overview": "Boats"}, "sentences": sentences}
    read = read_transcript(json.dumps({"data": {"transcript": meeting}}))
    assert (read.title, read.date, read.speakers) == ("Fair", DAY, ["Speaker 0", "Speaker 1"])
    assert "23:30 UTC" in read.notices[0]


def test_a_segment_with_no_speaker_is_not_given_to_the_last_one():
    segments = [{"text": "Hi.", "speaker": "SPEAKER_00"}, {"text": "I'll pay."}]
    assert turns(json.dumps({"segments": segments})) == [("SPEAKER_00", "Hi."), (None, "I'll pay.")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "fair"}', "JSON, but not a transcript"),
        ("[1, 2]", "JSON, but not a transcript"),
        ('{"segments": [\n{"text": "Hi', "cut off at line 2"),
        ('{"a":' * 100_000, "damaged"),
        ('{"segments": [{"text": "Hi"}, 4]}', "entry 2"),
        ('{"segments": []}', "no speech"),
        ("name,email\nIda,ida@example.org", "not a transcript"),
        ('Date,User,Message\n2026-05-19 09:00:00,Ida,"Hi', "line 2 that is never closed"),
        (GEMINI, "only Gemini's summary"),
    ],
    ids=lambda value: value[:20],
)
def test_other_data_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_transcript(text)


@pytest.mark.parametrize("wrapping", ["```\n{}\n```\n", "Spring Fair\n\n{}"])
@pytest.mark.parametrize(
    "export",
    [
        '{"segments": [{"speaker": "Ida", "text": "Hi."}]}',
        "Date,User,Message\n2026-05-19 09:00:00,Ida,Hi.",
        "00:01:00\tIda:\tHi.",
    ],
)
def test_a_fence_or_a_title_around_an_export_is_not_speech(wrapping, export):
    assert turns(wrapping.format(export)) == [("Ida", "Hi.")]


def test_a_title_row_above_a_chat_is_not_its_header():
    assert turns("Fair,,\n,,\nDate,User,Message\n2026-05-19 09:00:00,Ida,Hi.") == [("Ida", "Hi.")]


def test_many_brackets_before_a_time_are_read_as_text():
    assert turns("Ida: " + "(a)" * 38 + ": 0:01\n" + "(a)" * 38 + ": 0:01")[0][0] == "Ida"


@pytest.mark.parametrize(
    "text",
    [
        "Fair - Transcript\n\nAttendees\n\nida roe\n\nTranscript\n\nLev: Hi.",
        "Fair\n2026.05.19 화 오전 9:30 ・ 12분\nida roe\n\nLev 00:00\nHi.",
    ],
)
def test_a_name_in_lower_case_in_an_exports_header_is_an_attendee(text):
    assert (read_transcript(text).attendees, turns(text)) == (("ida roe",), [("Lev", "Hi.")])
