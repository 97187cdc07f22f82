import datetime as dt
import io
import textwrap
import zipfile
import zlib

import pytest

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.errors import BadInput

STYLES = '<w:styles><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style></w:styles>'
HEADING = '<w:pStyle w:val="1"/>'
LISTED = '<w:numPr><w:numId w:val="2"/></w:numPr>'


def docx(*body, prolog=""):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/styles.xml", STYLES)
        archive.writestr("word/document.xml", f"{prolog}<w:document><w:body>{''.join(body)}</w:body></w:document>")
    return file.getvalue()


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text.replace(chr(10), '</w:t><w:br/><w:t>')}</w:t></w:r>"


def p(text, look=""):
    return f"<w:p><w:pPr>{look}</w:pPr>{run(text)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{''.join(map(p, cell.split(';')))}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def pdf(*pages, trailer=""):
    """Each page is its content, or a list of (x, y from the top, text)."""
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"", b"<</Type/Font/Subtype/Type1/BaseFont/Courier>>"]
    for page in pages:
        if not isinstance(page, bytes):
            page = "".join(f"BT /F 10 Tf {x} {792 - y} Td ({text}) Tj ET\n" for x, y, text in page).encode()
        packed = zlib.compress(page, 1)
        objects.append(b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(packed), packed))
        objects.append(
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>>"
            % len(objects)
        )
    kids = b" ".join(b"%d 0 R" % (5 + 2 * place) for place in range(len(pages)))
    objects[1] = b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(pages))
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % numbered for numbered in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + f"trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def texts(data):
    return [turn.text for turn in read_transcript(data, "minutes").turns]


def test_a_teams_document_is_numbered_by_paragraph_and_reads_as_its_pasted_text():
    paragraphs = [
        "Fair-20260519_093000-Meeting Recording",
        "May 19, 2026, 9:30AM",
        "4m 2s",
        "\nIda Roe started transcription",
        "\nIda Roe   0:04\nI'll pay.\nToday.",
        "\nLev Orr   0:09\nGood.",
        "\nIda Roe stopped transcription",
    ]
    read = read_transcript(docx(*map(p, paragraphs)))
    assert (read.format, read.title, read.date) == ("teams", "Fair", dt.date(2026, 5, 19))
    assert [(t.speaker, t.lines) for t in read.turns] == [("Ida Roe", [5]), ("Lev Orr", [6])]
    assert texts(docx(*map(p, paragraphs))) == texts("\n".join(paragraphs)) == ["I'll pay. Today.", "Good."]


def test_an_older_teams_document_joins_the_cues_of_a_speaker():
    cues = ["0:0:1.0 --> 0:0:2.5\nIda Roe\nI'll pay", "0:0:3.0 --> 0:0:4.0\nIda Roe\n450000"]
    (turn,) = read_transcript(docx(*map(p, cues))).turns
    assert (turn.speaker, turn.text, turn.lines) == ("Ida Roe", "I'll pay 450000", [1, 2])


def test_minutes_in_word_keep_their_headings_lists_and_tables():
    data = docx(
        p("봄 행사", HEADING),
        table(
            ["일시", "2026. 5. 19.", "장소", "3층"], ["참석자", "한여름;이가을"], ["결정 사항", "예산 확정;장소 변경"]
        ),
        p("논의", HEADING),
        p("현수막은 재사용", LISTED),
        table(["번호", "내용", "담당", "기한"], ["1", "견적서;발송", "한여름", "5/22"]),
    )
    read = read_transcript(data)
    assert (read.title, read.date, read.attendees) == ("봄 행사", dt.date(2026, 5, 19), ("한여름", "이가을"))
    assert texts(data) == [
        *("결정 사항", "예산 확정", "장소 변경", "논의", "현수막은 재사용"),
        "할 일: 견적서 발송 (담당: 한여름, 기한: 5/22)",
    ]


def test_what_was_deleted_or_struck_out_is_not_read():
    changes = f"<w:del>{run('Ida')}</w:del>{run('Uma', '<w:strike/>')}<w:ins>{run('Lev')}</w:ins>"
    assert texts(docx(f"<w:p>{changes}{run(' will pay.')}</w:p>")) == ["Lev will pay."]


def test_a_pdf_loses_its_running_heads_and_its_wrapping():
    long = "It was agreed that the stalls will stand along the north wall, and that " * 3 + "Ida Roe will pay."
    lines = textwrap.wrap(long, 78)
    first = [(72, 680 + 12 * place, line) for place, line in enumerate(lines[:2])]
    second = [(72, 100 + 12 * place, line) for place, line in enumerate([*lines[2:], "- Call the hall"])]
    pages = [
        [(72, 40, "Fair Minutes"), *page, (280, 760, f"Page {n} of 2")] for n, page in enumerate([first, second], 1)
    ]
    assert read_transcript(pdf(*pages)).title == "Fair Minutes"
    assert texts(pdf(*pages)) == [long, "Call the hall"]


def test_a_table_in_a_pdf_keeps_wrapped_and_empty_cells_in_their_columns():
    page = [(72, 100, "Task"), (250, 100, "Owner"), (400, 100, "Due")]
    page += [(72, 120, "Send the floor plan"), (72, 132, "to the caterer"), (250, 120, "Ida"), (400, 120, "Friday")]
    page += [(72, 152, "Order badges"), (400, 152, "May 22")]
    assert texts(pdf(page)) == [
        "Action: Send the floor plan to the caterer (owner: Ida, due Friday)",
        "Action: Order badges (due May 22)",
    ]


def test_a_scanned_page_among_others_is_reported():
    (notice,) = read_transcript(pdf([(72, 100, "Ida will pay.")], b"0 0 99 99 re f")).notices
    assert notice.endswith("not read: 2.")


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pdf(b"0 0 99 99 re f"), "no text, such as a scan"),
        (lambda: pdf([(72, 100, "Hello")], trailer=LOCK), "password"),
        (lambda: b"%PDF-1.4\nnothing", "damaged PDF"),
        (lambda: pdf(b" " * 51 * 2**20), "limit of 50 MB"),
        (lambda: pdf(*[b""] * 1001), "1,000 pages"),
        (lambda: docx(" " * 51 * 2**20), "limit of 50 MB"),
        (lambda: docx(p("a" * 6 * 2**20)), "5 MB of text"),
        (lambda: docx(p("Hello"))[:-40], "damaged"),
        (lambda: docx(p("&a;"), prolog='<!DOCTYPE d [<!ENTITY a "b">]>'), "damaged"),
        (lambda: docx("<a>" * 500, p("Hello"), "</a>" * 500), "damaged"),
        (lambda: docx(p(" ")), "no text"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "has a password"),
    ],
)
def test_a_document_that_cannot_be_read_is_refused_with_its_cause(make, cause):
    with pytest.raises(BadInput, match=cause):
        read_transcript(make(), "minutes")
