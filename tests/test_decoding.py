import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet.decoding import MOST_TEXT_BYTES, clean_text, decode_text, pasted_text
from aftermeet_agents.domain.errors import BadInput

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
KOREAN = ["김민지: 똠얌꿍 식당은 제가 예약할게요.", "김: 네", "name,email\n김민수,a@example.org", "李 위원: 좋습니다"]
WESTERN = ["Ben: I’ll go", "José: ok", "Müller: Größe", "Zoë: “€5” – it’s fine…", "BM: hello", "Ana: AÇÃO já"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, encoding) for text in KOREAN for encoding in [*UNICODE, "cp949"]]
    + [(text, encoding) for text in WESTERN for encoding in [*UNICODE, "cp1252"]],
)
def test_short_and_long_files_give_their_exact_text(text, encoding):
    for whole in (text, f"{text}\n" * 300):
        assert decode_text(whole.encode(encoding), "a.txt") == whole


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"ID3\x04\0\0\0\0\0\0" + random.Random(1).randbytes(4000), "audio"),
        (b"ID3\x04" + random.Random(1).randbytes(MOST_TEXT_BYTES), "audio"),
        (b"RIFF\x24\0\0\0WAVEfmt " + bytes(500), "audio"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + random.Random(2).randbytes(500), "a picture"),
        (b"%PDF-1.4\n1 0 obj", "a PDF"),
        (b"PK\x03\x04\x14\0\0\0" + random.Random(3).randbytes(500), "zip archive"),
        (random.Random(4).randbytes(3000), "binary"),
        (bytes(100), "binary"),
        ("Иван: привет, я отправлю отчет завтра".encode("cp1251"), "cannot be decoded"),
        ("Ben: hi\n김민지: 제가 예약할게요".encode()[:-1], "line 2 is damaged"),
        (("Ben: see the plan first. " * 9 + "제가 내일까지 꼭 예약할게요").encode("cp949")[:-1], "cannot be decoded"),
        (b"a" * (MOST_TEXT_BYTES + 1), "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_the_file_and_the_cause(data, cause):
    with pytest.raises(BadInput, match=rf"“a\.txt”.*{cause}"):
        decode_text(data, "a.txt")


def test_the_limit_on_pasted_text_counts_bytes():
    assert len(pasted_text("a" * MOST_TEXT_BYTES)) == MOST_TEXT_BYTES
    with pytest.raises(BadInput, match="5 MB"):
        pasted_text("가" * (MOST_TEXT_BYTES // 2))


def test_a_stray_zero_or_colour_code_is_dropped():
    assert decode_text(b"\x1b[32mBen: I will\0 send it.\x1b[0m", "a") == "Ben: I will send it."


def test_cleaning_composes_hangul_and_keeps_emoji_whole():
    text = "\ufeff" + unicodedata.normalize("NFD", "한글") + "\u200b\ud800\r\nB\u200den\u2028x\r👩\u200d🎨"
    assert clean_text(text) == "한글\nBen x\n👩\u200d🎨"


@given(st.lists(st.text(st.characters(exclude_characters="\r\n")), min_size=1), st.sampled_from(["\n", "\r\n", "\r"]))
def test_every_line_keeps_its_number(lines, end):
    cleaned = clean_text(end.join(lines))
    assert cleaned.split("\n") == [clean_text(line) for line in lines]
    assert (cleaned + "x").splitlines() == (cleaned + "x").split("\n")


@given(st.binary(max_size=200))
def test_any_bytes_give_text_or_a_clear_error(data):
    try:
        text = decode_text(data, "a.txt")
    except BadInput as error:
        assert "a.txt" in error.message
    else:
        assert text.strip()
        assert text.encode().decode() == text
